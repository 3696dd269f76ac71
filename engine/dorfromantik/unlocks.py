"""Everything that a campaign can add. This file spoils it."""

import re
from collections.abc import Collection
from typing import NamedTuple

from engine.dorfromantik.map import Heart
from engine.dorfromantik.tiles import CLOUD, FOREST, GRAIN, MEADOW, NAMES, STREAM, TRACK, VILLAGE, Terrain
from engine.errors import BadInput
from engine.wording import counted


class Unlock(NamedTuple):
    """Its words name no other unlock that might still be locked."""

    name: str
    box: int
    text: str
    tile: bool = True
    """It is one tile, whose ``special`` is its key."""
    needs: Terrain = ""
    """The terrain that its tile must show for its rule to work."""
    heart: Heart = ""

    @property
    def rule(self) -> str:
        """Its text, and how the heart that it brings is played."""
        return f"{self.text} {_HEART.format(HEART_POINTS[self.heart])}" if self.heart else self.text


HEART_POINTS: dict[Heart, int] = {"red": 1, "golden": 2}
"""For each matching edge."""
RED_HEART = "red-heart"
DOUBLERS = {
    FOREST: "forest-cabin",
    GRAIN: "harvest-festival",
    VILLAGE: "watchtower",
    TRACK: "locomotive",
    STREAM: "ship",
}
"""The tile that doubles each terrain's tasks."""

_HEART = "As you lay an ordinary landscape tile you may put a heart on it. At the end the heart scores {} for each \
of that tile's edges that meets the same terrain, meadow included."
_ANOTHER_HEART = Unlock("Red Heart", 3, "One more red heart for every game.", tile=False, heart="red")


def _tunnel(terrain: Terrain) -> Unlock:
    land = NAMES[terrain]
    text = f"A straight track runs beneath four edges of {land}, which count as one territory and carry a flag."
    return Unlock(f"{land.title()} Tunnel", 3, text, needs=terrain)


def _seven(name: str, terrain: Terrain) -> Unlock:
    land = NAMES[terrain]
    return Unlock(name, 3, f"One more {land} task tile, and a 7 among the {land} markers.", needs=terrain)


def _doubler(name: str, terrain: Terrain) -> Unlock:
    land = NAMES[terrain]
    return Unlock(
        name, 4, f"A {land} task scores twice if its {land} includes this tile when completed.", needs=terrain
    )


def _terminus(name: str, terrain: Terrain) -> Unlock:
    return Unlock(name, 5, f"Scores 1 for each tile of its {NAMES[terrain]}, if that is closed.", needs=terrain)


UNLOCKS = {
    "box-1": Unlock(
        "Box 1",
        1,
        "Five more task tiles, another 4 among each type's markers, and a red heart.",
        tile=False,
        heart="red",
    ),
    "box-2": Unlock("Box 2", 2, "Five more landscape tiles, three of them with flags.", tile=False),
    "warehouse": Unlock(
        "Warehouse",
        3,
        "While it is empty you may store a landscape tile that you have drawn, and draw another. On any later "
        "landscape turn the player may lay the stored tile instead of drawing. It is lost if the game ends first.",
        tile=False,
    ),
    "circus": Unlock("Circus", 3, "Scores 10 if there are tiles on all six sides of it."),
    "grain-tunnel": _tunnel(GRAIN),
    "signalman": Unlock(
        "Signalman", 3, "Scores 2 for each level crossing, with red and white gates, on his track.", needs=TRACK
    ),
    "deer": _seven("Deer", FOREST),
    "heart-2": _ANOTHER_HEART,
    "heart-3": _ANOTHER_HEART,
    "heart-4": _ANOTHER_HEART,
    "village-tunnel": _tunnel(VILLAGE),
    "shepherdess": Unlock("Shepherdess", 3, "Scores 1 for each sheep in her meadow.", needs=MEADOW),
    "castle": _seven("Castle", VILLAGE),
    "forest-tunnel": _tunnel(FOREST),
    "hill": Unlock("Hill", 3, "Scores 2 for each task tile exactly two steps away. A grey T marks a task tile."),
    "farm": _seven("Farm", GRAIN),
    "clouds": Unlock(
        "Clouds",
        3,
        "Any edge may meet this tile, and counts as matching for a heart. It joins no territory, and closes the "
        "edges that it touches.",
        needs=CLOUD,
    ),
    "box-4": Unlock("Box 4", 4, "Five new challenges, each with a reward.", tile=False),
    "forest-cabin": _doubler("Forest Cabin", FOREST),
    "harvest-festival": _doubler("Harvest Festival", GRAIN),
    "watchtower": _doubler("Watchtower", VILLAGE),
    "locomotive": _doubler("Locomotive", TRACK),
    "ship": _doubler("Ship", STREAM),
    "box-5": Unlock("Box 5", 5, "Six new challenges, each with a reward.", tile=False),
    "train-station": _terminus("Train Station", TRACK),
    "harbour": _terminus("Harbour", STREAM),
    "construction-site": Unlock(
        "Construction Site",
        5,
        "Scores 7 for each of forest, grain and village that has a territory of 7 or more tiles on or against it.",
    ),
    "balloon-launch-site": Unlock(
        "Balloon Launch Site",
        5,
        "The balloon starts here. It drifts onto any tile laid beside it that is farther from the site, and scores "
        "2 for each step between it and the site.",
    ),
    "golden-heart": Unlock("Golden Heart", 5, "A heart of gold.", tile=False, heart="golden"),
    "flag-festival": Unlock("Flag Festival", 5, "A tile with forest, grain and village, and a flag on each."),
}


def rules_in_play(keys: Collection[str]) -> dict[str, Unlock]:
    """These unlocks by key, with the red hearts as one more, ``RED_HEART``, however many there are."""
    reds = sum(UNLOCKS[key].heart == "red" for key in keys)
    text = f"The team has {counted(reds, 'red heart')} for the game."
    found = {RED_HEART: _ANOTHER_HEART._replace(box=1, text=text)} if reds else {}
    return found | {key: unlock for key, unlock in UNLOCKS.items() if key in keys and unlock is not _ANOTHER_HEART}


def parse_unlocks(text: str) -> tuple[str, ...]:
    """The keys that ``none``, ``all`` or a list such as ``box-1+box-2`` stands for, in order. Raises BadInput."""
    words = [word for word in re.split(r"[+,\s]+", text.lower()) if word]
    if words == ["none"]:
        return ()
    if words == ["all"]:
        return tuple(UNLOCKS)
    for word in words or [""]:
        if word not in UNLOCKS:
            raise BadInput(f"option unlocks cannot be '{word[:40]}'; choose from none, all")
    return tuple(key for key in UNLOCKS if key in words)


def write_unlocks(keys: Collection[str]) -> str:
    """The canonical value of the option."""
    ordered = [key for key in UNLOCKS if key in keys]
    return "all" if len(ordered) == len(UNLOCKS) else "+".join(ordered) or "none"
