"""The computer player: it tries every legal placement, and takes the one that leaves the best outlook."""

from random import Random

from engine.computer import Advice, Computer, Strength
from engine.dorfromantik.computer import greedy
from engine.dorfromantik.computer.evaluation import Outlook, shape
from engine.dorfromantik.computer.landmarks import heart_gain
from engine.dorfromantik.computer.reasons import reason
from engine.dorfromantik.notation import DRAW, STORE, Placement, parse_move
from engine.dorfromantik.placing import can_store, legal_hearts, legal_places, legal_turns
from engine.dorfromantik.view import View

Move = Placement | str

_TYPICAL_TILE = 4.5
"""About what the best placement of a fresh landscape tile adds to the outlook."""
_STORED_TILE = 1.5
"""How far short of that a tile must fall to be stored, and how far beyond it to be taken out again."""
_DRAWS_A_TASK = 1.7
_COMING_TASK = 0.9
"""The share of its number that a task still in the pile adds to the final score, if there is time to draw it."""


def _gains(view: View, outlook: Outlook) -> dict[Move, float]:
    """What each legal move adds to the outlook, the best first."""
    tile = view.tile
    if tile is None:
        raise ValueError("nobody is on turn in this view")
    gains: dict[Move, float] = {}
    for place in legal_places(view):
        for turns in legal_turns(view, place):
            turned = tile.turned(turns)
            gain = gains[Placement(place.label, turns)] = outlook.gain(place, turned) + shape(place, turned.edges)
            for heart in legal_hearts(view):
                gains[Placement(place.label, turns, heart)] = gain + heart_gain(view, place, turned.edges, heart)
    # Drawing the last landscape tile ends the game, and whatever is in the warehouse is then lost.
    wasted = max(gains.values(), default=0.0) - _TYPICAL_TILE
    if view.phase == "choose":
        gains[DRAW] = _TYPICAL_TILE + _STORED_TILE if view.landscapes_left > 1 else wasted
    elif can_store(view):
        gains[STORE] = _TYPICAL_TILE - _STORED_TILE if view.landscapes_left > 1 else wasted
    # Rounding keeps the last bits of a float from choosing between equal moves.
    return dict(sorted(((move, round(gain, 6)) for move, gain in gains.items()), key=lambda pair: -pair[1]))


def _still_to_come(view: View) -> float:
    """Roughly what the tasks not yet on the map will score."""
    numbers = sum(map(sum, view.unseen.markers.values()))
    drawn = min(1, (view.landscapes_left + 1) / _DRAWS_A_TASK / max(view.tasks_left, 1))
    return _COMING_TASK * numbers * drawn


class DorfromantikComputer(Computer[View]):
    """Its work is one valuation for each legal placement, and it needs no chance."""

    def choose(self, view: View, rng: Random, strength: Strength) -> tuple[str, ...]:
        if strength == "easy":
            return (greedy.choose(view),)
        return (str(next(iter(_gains(view, Outlook(view))))),)

    def advise(self, view: View, rng: Random, count: int, played: tuple[str, ...] = ()) -> list[Advice]:
        outlook = Outlook(view)
        gains = _gains(view, outlook)
        # The best turn at each place comes before a second turn at any, so that hints show different ideas.
        ideas: dict[str, Move] = {}
        for move in gains:
            ideas.setdefault(move.label if isinstance(move, Placement) else move, move)
        wanted = {*list(dict.fromkeys([*ideas.values(), *gains]))[:count], *map(parse_move, played)}
        base = outlook.worth + _still_to_come(view)
        return [
            Advice((str(move),), round(base + gain, 2), reason(view, outlook, move))
            for move, gain in gains.items()
            if move in wanted
        ]


COMPUTER = DorfromantikComputer()
