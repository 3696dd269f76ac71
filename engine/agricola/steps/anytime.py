"""What may be done at any time. It is offered before a turn, while feeding, out of turn, and when it helps to pay."""

from collections.abc import Iterator

from engine.agricola.core.card import listeners
from engine.agricola.core.flow import Steps, stamped
from engine.agricola.core.triggers import ANY_TIME, Deed
from engine.agricola.farm.paying import Purse, trade_move
from engine.agricola.state import ROUNDS, State, Step
from engine.agricola.steps.disaster import Unleash
from engine.agricola.steps.reprieve import CookFirst, reprieve_offer
from engine.agricola.steps.supply import convert, take_gift, trade_offer, traded, use_offer
from engine.agricola.steps.transfers import takes_from
from engine.agricola.view import Offer

VERBS = ("trade ", "use ")
OUT_OF_TURN = "out-of-turn"


def _abilities(state: State, seat: int, moment: str) -> dict[str, Step]:
    steps = {me.card: hook.function(me, Deed(moment)) for me, hook in listeners(state, seat, ANY_TIME.name)}
    steps |= {gift.card: take_gift(gift) for gift in Purse(state, seat).gifts()}
    if reprieve := state.players[seat].reprieve:
        steps[reprieve.card] = CookFirst()
    return {card: stamped(step, card) for card, step in steps.items() if step and step.possible(state, seat)}


def closed_out_of_turn(state: State, seat: int) -> str:
    """Why a seat that is not being asked anything may not convert goods or use a card now, or ""."""
    if state.rules.revision < 2:
        return "This game began under rules that allow that only on your turn and while feeding."
    if state.players[seat].todo:
        return "Your own action is not over yet."
    if state.phase in ("packs", "over") or (state.phase == "feeding" and state.round == ROUNDS):
        return "That is not possible at this stage of the game."
    if any(isinstance(step, Unleash) for player in state.players for step in player.todo):
        return "Nothing can be converted while a Disaster is on its way."
    if any(takes_from(step, seat) for player in state.players for step in player.todo):
        return "Another player is deciding whether to buy some of your goods."
    return ""


def choices(state: State, seat: int, moment: str) -> Iterator[str]:
    purse = Purse(state, seat)
    yield from map(trade_move, (purse.without_harvest() if moment == OUT_OF_TURN else purse).trades())
    for card in _abilities(state, seat, moment):
        yield f"use {card}"


def do(state: State, seat: int, moment: str, move: str) -> Steps:
    if move.startswith("use"):
        return [_abilities(state, seat, moment)[move.split()[1]]]
    return convert(state, seat, traded(Purse(state, seat), move))


def explain(state: State, seat: int, move: str) -> Offer:
    reprieve = state.players[seat].reprieve
    if reprieve and move == f"use {reprieve.card}":
        return reprieve_offer(state, seat, move, reprieve)
    return use_offer(move) if move.startswith("use") else trade_offer(move)
