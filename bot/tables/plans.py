"""A seat's queue as plain values: its turns, and what would become of each plan in it."""

from collections.abc import Sequence
from enum import StrEnum, auto
from itertools import groupby
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.store.model import Plan
from engine.errors import MoveError
from engine.game import AnyGame


class Verdict(StrEnum):
    GOOD = auto()
    IMPOSSIBLE = auto()
    WORSE = auto()
    """It gives less or costs more than its owner saw."""
    HARMFUL = auto()
    """It is otherwise as good, but does more harm."""


class Outlook(NamedTuple):
    """How a queue would go if nobody else moved. Both lists stop at the first turn that could not be played."""

    grounds: list[Any]
    """The state that each turn is planned on, and one more if a further turn could be queued."""
    verdicts: list[list[Verdict]]


def by_turn(plans: Sequence[Plan]) -> list[list[Plan]]:
    """For each queued turn, its first choice and then its fallbacks."""
    return [list(choices) for _, choices in groupby(plans, lambda plan: plan.turn)]


def from_turns(turns: Sequence[Sequence[Plan]]) -> list[Plan]:
    return [replace(plan, turn=turn) for turn, choices in enumerate(filter(None, turns)) for plan in choices]


def judge(game: AnyGame, state: Any, seat: int, plan: Plan) -> Verdict:
    try:
        now = game.preview(state, seat, plan.moves)
    except MoveError:
        return Verdict.IMPOSSIBLE
    if not now.complete:
        return Verdict.IMPOSSIBLE
    if any(now.gains.get(key, 0) < plan.gains.get(key, 0) for key in now.gains | plan.gains):
        return Verdict.WORSE
    if plan.harms is None:
        return Verdict.HARMFUL if now.warnings else Verdict.GOOD
    if any(count > plan.harms.get(key, 0) for key, count in now.harms.items()):
        return Verdict.HARMFUL if now.warnings else Verdict.WORSE
    return Verdict.GOOD


def outlook(game: AnyGame, state: Any, seat: int, plans: Sequence[Plan]) -> Outlook:
    """Each turn is planned on the result of the one before: of its first choice that is still good."""
    found = Outlook([], [])
    ground = game.suppose(state, seat)
    for choices in by_turn(plans):
        if ground is None:
            break
        verdicts = [judge(game, ground, seat, plan) for plan in choices]
        found.grounds.append(ground)
        found.verdicts.append(verdicts)
        if Verdict.GOOD not in verdicts:
            return found
        ground = game.suppose_after(ground, seat, choices[verdicts.index(Verdict.GOOD)].moves)
    if ground is not None:
        found.grounds.append(ground)
    return found
