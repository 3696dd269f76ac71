"""The computer player: it tries every legal placement, and takes the one that leaves the best outlook."""

from random import Random

from engine.computer import Advice, Computer, Strength
from engine.dorfromantik.computer import greedy
from engine.dorfromantik.computer.evaluation import Outlook
from engine.dorfromantik.computer.landmarks import heart_gain
from engine.dorfromantik.computer.reasons import reason
from engine.dorfromantik.notation import DRAW, STORE, Placement, parse_move
from engine.dorfromantik.placing import can_store, legal_hearts, legal_places, legal_turns, task_changes
from engine.dorfromantik.view import View

Move = Placement | str

_TYPICAL_TILE = 4.5
"""About what the best placement of a fresh landscape tile adds to the outlook."""
_STORED_TILE = 1.5
"""How far short of that a tile must fall to be stored, and how far beyond it to be taken out again."""
_IN_HAND = 0.6
"""For each task completed now. The network can be too sure that an easy task will be completed later."""


def _gains(view: View, outlook: Outlook) -> dict[Move, float]:
    """What each legal move adds to the outlook, the best first."""
    tile = view.tile
    if tile is None:
        raise ValueError("nobody is on turn in this view")
    gains: dict[Move, float] = {}
    task_exits = {cell for task in view.active for cell in view.map.territory(task.cell, task.terrain).exits}
    for place in legal_places(view):
        for turns in legal_turns(view, place):
            turned = tile.turned(turns)
            gain = outlook.gain(place, turned)
            if view.landscapes_left and (tile.task or place.cell in task_exits):
                gain += _IN_HAND * len(task_changes(view, place, turned).completed)
            gains[Placement(place.label, turns)] = gain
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
        return [
            Advice((str(move),), round(outlook.worth + gain, 2), reason(view, outlook, move))
            for move, gain in gains.items()
            if move in wanted
        ]


COMPUTER = DorfromantikComputer()
