"""Keeping clear of begging at the first three harvests, whatever prize is on the board."""

from collections.abc import Sequence

from engine.agricola.computer.drafting import Drafter, Line
from engine.agricola.farm.paying import Purse
from engine.agricola.state import HARVESTS, State
from engine.agricola.steps.feeding import food_needed

_CARD = 3.0


def shortfall(drafter: Drafter, state: State) -> int:
    """The begging cards that the seat would take if the harvest came now and it ate all that it could."""
    seat, harvest = drafter.seat, state.fork()
    harvest.phase = "feeding"
    player = harvest.players[seat]
    player.goods["food"] += drafter.evaluator.abilities(state, seat).income
    for good, _ in player.crops.values():
        player.goods[good] += 1
    purse, needed = Purse(harvest, seat), food_needed(state, seat)
    return next(short for short in range(needed + 1) if purse.affords({"food": needed - short}))


def forbidden(state: State) -> bool:
    """Whether this is the work of a round that ends in one of them. Later, a card can be worth its 3 points."""
    return state.round in HARVESTS[:3] and state.phase == "work"


def fed_first(lines: Sequence[Line], shortfalls: Sequence[int]) -> list[Line]:
    """The drafts, with each one that begs more than it must put below the best that does not."""
    least = min(shortfalls)
    fed = max(line.value for line, short in zip(lines, shortfalls, strict=True) if short == least)
    return [
        line._replace(value=min(line.value, fed - _CARD * (short - least)))
        for line, short in zip(lines, shortfalls, strict=True)
    ]
