"""The computer player: it takes a first look at every legal placement, and a close look at the best few."""

from random import Random
from typing import TypeVar

from engine.computer import Advice, Computer, Strength
from engine.dorfromantik.computer import greedy
from engine.dorfromantik.computer.close_look import CloseLook
from engine.dorfromantik.computer.evaluation import Outlook
from engine.dorfromantik.computer.landmarks import heart_gain
from engine.dorfromantik.computer.reasons import reason
from engine.dorfromantik.notation import DRAW, STORE, Placement, parse_move
from engine.dorfromantik.placing import can_store, check, lay, legal_hearts, legal_places, legal_turns, task_changes
from engine.dorfromantik.view import View

Move = Placement | str
M = TypeVar("M", bound=Move)

_SHORTLIST = 16
"""The most placements that get a close look."""
_MARGIN = 1.2
"""And how many points behind the best the first look may put them."""
_TYPICAL_TILE = 4.5
"""About what the best placement of a fresh landscape tile adds to the outlook."""
_STORED_TILE = 1.5
"""How far short of that a tile must fall to be stored, and how far beyond it to be taken out again."""
_IN_HAND = 1.5
"""For each task completed once no more can be drawn. The networks can be too sure of completing an easy one later.
Before then it may pay to wait, since completing one brings on the next."""


class _Thoughts:
    """What each of a view's legal moves would add to its worth."""

    def __init__(self, view: View) -> None:
        self.outlook = Outlook(view)
        self._close_look = CloseLook(self.outlook)
        self.worth = self._close_look.worth(self.outlook)
        self._corrections: dict[tuple[str, int], float] = {}
        self.first_gains = _best_first(_first_gains(view, self.outlook))
        """Of every placement, by the first look."""
        gains: dict[Move, float] = {}
        least = max(self.first_gains.values(), default=0.0) - _MARGIN
        for placement, gain in self.first_gains.items():
            if gain < least or len(self._corrections) == _SHORTLIST:
                break
            gains[placement] = self.gain(placement)
        # Drawing the last landscape tile ends the game, and whatever is in the warehouse is then lost.
        wasted = max(gains.values(), default=0.0) - _TYPICAL_TILE
        if view.phase == "choose":
            gains[DRAW] = _TYPICAL_TILE + _STORED_TILE if view.landscapes_left > 1 else wasted
        elif can_store(view):
            gains[STORE] = _TYPICAL_TILE - _STORED_TILE if view.landscapes_left > 1 else wasted
        self.gains = _best_first(gains)
        """Of the moves that it chooses among."""

    def gain(self, placement: Placement) -> float:
        """By the close look, which is the same with a heart as without."""
        key, view = (placement.label, placement.turns), self.outlook.view
        if key not in self._corrections:
            after = Outlook(lay(view, *check(view, placement)), self.outlook)
            self._corrections[key] = (self._close_look.worth(after) - self.worth) - (after.worth - self.outlook.worth)
        return self.first_gains[placement] + self._corrections[key]


def _first_gains(view: View, outlook: Outlook) -> dict[Placement, float]:
    tile = view.tile
    if tile is None:
        raise ValueError("nobody is on turn in this view")
    gains = {}
    task_exits = {cell for task in view.active for cell in view.map.territory(task.cell, task.terrain).exits}
    for place in legal_places(view):
        for turns in legal_turns(view, place):
            turned = tile.turned(turns)
            gain = outlook.gain(place, turned)
            if view.landscapes_left and not view.tasks_left and (tile.task or place.cell in task_exits):
                gain += _IN_HAND * len(task_changes(view, place, turned).completed)
            gains[Placement(place.label, turns)] = gain
            for heart in legal_hearts(view):
                gains[Placement(place.label, turns, heart)] = gain + heart_gain(view, place, turned.edges, heart)
    return gains


def _best_first(gains: dict[M, float]) -> dict[M, float]:
    # Rounding keeps the last bits of a float from choosing between equal moves.
    return dict(sorted(((move, round(gain, 6)) for move, gain in gains.items()), key=lambda pair: -pair[1]))


class DorfromantikComputer(Computer[View]):
    """Its work is a first look at each legal placement and a close look at a few. It needs no chance."""

    def choose(self, view: View, rng: Random, strength: Strength) -> tuple[str, ...]:
        if strength == "easy":
            return (greedy.choose(view),)
        return (str(next(iter(_Thoughts(view).gains))),)

    def advise(self, view: View, rng: Random, count: int, played: tuple[str, ...] = ()) -> list[Advice]:
        thoughts = _Thoughts(view)
        gains, best = dict(thoughts.gains), max(thoughts.gains.values())
        # The best turn at each place comes before a second turn at any, so that hints show different ideas.
        ranked = [*gains, *thoughts.first_gains]
        ideas: dict[str, Move] = {}
        for move in ranked:
            ideas.setdefault(move.label if isinstance(move, Placement) else move, move)
        wanted = [*list(dict.fromkeys([*ideas.values(), *ranked]))[:count], *map(parse_move, played)]
        for move in wanted:
            if isinstance(move, Placement) and move not in gains:
                # The close look has learnt little about what the first look dislikes, and may overrate it.
                gains[move] = min(thoughts.gain(move), best)
        return [
            Advice((str(move),), round(thoughts.worth + gain, 2), reason(view, thoughts.outlook, move))
            for move, gain in _best_first(gains).items()
            if move in wanted
        ]


COMPUTER = DorfromantikComputer()
