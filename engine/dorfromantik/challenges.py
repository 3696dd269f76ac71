"""The challenges that a campaign's boxes hold. This file spoils it."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from engine.dorfromantik.scoring import flags, heart_points, longest, sheet
from engine.dorfromantik.tiles import NAMES, STREAM, TRACK, Terrain
from engine.dorfromantik.unlocks import DOUBLERS
from engine.dorfromantik.view import View


class Condition(NamedTuple):
    """Its name and text never give its reward away."""

    box: str
    """The unlock that it comes with."""
    reward: str
    name: str
    text: str
    met: Callable[[View], bool]


def _red_hearts(view: View) -> list[int]:
    return [heart_points(view.map, laid) for laid in view.map.landmarks if laid.heart == "red"]


def _total(points: int, view: View) -> bool:
    return sheet(view).total >= points


def _thirty_from(terrain: Terrain, view: View) -> bool:
    return sum(task.number for task in view.completed if task.terrain == terrain) >= 30


def _long_line(terrain: Terrain, view: View) -> bool:
    return _total(180, view) and longest(view.map, terrain) >= 12


def _three_flags(view: View) -> bool:
    flown = flags(view.map)
    shares = ([other.points for other in flown if other.territory == flag.territory] for flag in flown)
    return any(len(points) >= 3 and sum(points) >= 40 for points in shares)


CONDITIONS = (
    Condition("box-1", "box-4", "A perfect fit", "score 6 with one red heart", lambda view: 6 in _red_hearts(view)),
    Condition("box-2", "box-5", "Two hundred", "score a total of 200 or more", partial(_total, 200)),
    *(
        Condition(
            "box-4",
            reward,
            f"Master of the {NAMES[terrain]}",
            f"score 30 or more from {NAMES[terrain]} tasks",
            partial(_thirty_from, terrain),
        )
        for terrain, reward in DOUBLERS.items()
    ),
    *(
        Condition(
            "box-5",
            reward,
            f"A long {NAMES[terrain]}",
            f"score 180 or more with a {NAMES[terrain]} of at least 12 tiles",
            partial(_long_line, terrain),
        )
        for terrain, reward in ((TRACK, "train-station"), (STREAM, "harbour"))
    ),
    Condition(
        "box-5",
        "construction-site",
        "Hard at work",
        "complete tasks whose numbers add up to 157 or more",
        lambda view: sum(task.number for task in view.completed) >= 157,
    ),
    Condition("box-5", "balloon-launch-site", "Three hundred", "score a total of 300 or more", partial(_total, 300)),
    Condition(
        "box-5",
        "golden-heart",
        "Well loved",
        "score 18 or more from red hearts",
        lambda view: sum(_red_hearts(view)) >= 18,
    ),
    Condition(
        "box-5", "flag-festival", "Three flags", "score 40 or more from one territory with three flags", _three_flags
    ),
)


def still_open(unlocks: Collection[str]) -> list[Condition]:
    """Those that a game with these unlocks can be played for."""
    return [condition for condition in CONDITIONS if condition.box in unlocks and condition.reward not in unlocks]


def met_in(view: View) -> list[Condition]:
    """The conditions that a finished game met, among those whose box was open when it began."""
    return [condition for condition in CONDITIONS if condition.box in view.unlocks and condition.met(view)]
