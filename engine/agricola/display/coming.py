"""The rounds that are still to come, and the action cards that each may bring."""

from functools import lru_cache

from engine.agricola.course.board import SPACES, round_cards
from engine.agricola.state import HARVESTS, ROUNDS
from engine.agricola.view import ComingCard, ComingRound


@lru_cache(maxsize=64)
def coming_rounds(now: int, revealed: tuple[str, ...], *, moor: bool) -> tuple[ComingRound, ...]:
    """``revealed`` has the round cards so far, with any that were turned over early."""
    rounds = []
    for number in range(now + 1, ROUNDS + 1):
        keys = revealed[number - 1 : number] or round_cards(number, revealed, moor=moor)
        cards = tuple(ComingCard(SPACES[key].name, SPACES[key].icon) for key in keys)
        rounds.append(ComingRound(number, cards, number in HARVESTS))
    return tuple(rounds)
