"""What may be done at any time. It is offered before a turn and while feeding, and elsewhere when it helps to pay."""

from collections.abc import Iterator

from engine.agricola import groups
from engine.agricola.core.card import CARDS, listeners
from engine.agricola.core.flow import Steps, stamped
from engine.agricola.core.triggers import ANY_TIME, Deed
from engine.agricola.farm.paying import Purse, trade_move
from engine.agricola.state import State, Step
from engine.agricola.steps.supply import convert, trade_offer, traded
from engine.agricola.view import Offer

VERBS = ("trade ", "use ")


def _abilities(state: State, seat: int, moment: str) -> dict[str, Step]:
    steps = {me.card: hook.function(me, Deed(moment)) for me, hook in listeners(state, seat, ANY_TIME.name)}
    return {card: stamped(step, card) for card, step in steps.items() if step and step.possible(state, seat)}


def choices(state: State, seat: int, moment: str) -> Iterator[str]:
    yield from map(trade_move, Purse(state, seat).trades())
    for card in _abilities(state, seat, moment):
        yield f"use {card}"


def do(state: State, seat: int, moment: str, move: str) -> Steps:
    if move.startswith("use"):
        return [_abilities(state, seat, moment)[move.split()[1]]]
    return convert(state, seat, traded(Purse(state, seat), move))


def explain(state: State, seat: int, move: str) -> Offer:
    if move.startswith("use"):
        card = CARDS[move.split()[1]]
        return Offer(move, f"Use {card.name}", groups.ANY_TIME, card.text, card=card.key)
    return trade_offer(Purse(state, seat), move)
