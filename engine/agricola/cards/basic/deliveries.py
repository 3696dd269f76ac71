"""Cards that bring goods once, or on set rounds."""

from engine.agricola.cards.basic.deck import minor, occupation
from engine.agricola.cards.patterns import at, from_round, next_rounds
from engine.agricola.core.card import Me
from engine.agricola.core.triggers import ACTED, BUILT, RENOVATED
from engine.agricola.state import Step
from engine.agricola.steps.control import once
from engine.agricola.steps.supply import gain, gain_one_of, schedule

minor("Building Material", "Get 1 wood or 1 clay.", on_play=gain_one_of({"wood": 1}, {"clay": 1}), travels=True)
minor("Helpful Neighbours", "Get 1 stone or 1 reed.", on_play=gain_one_of({"stone": 1}, {"reed": 1}), travels=True)
minor("Market Stall", "Get 1 vegetable.", on_play=gain(vegetable=1), travels=True)
minor("Cattle Market", "Get 1 cattle.", on_play=gain(cattle=1), travels=True)

minor("Animal Pen", "Get 2 food at the start of every later round.", on_play=from_round(1, food=2))
minor("Carp Pond", "Get 1 food at the start of every later odd round.", on_play=from_round(1, 2, food=1))
minor("Private Forest", "Get 1 wood at the start of every later even round.", on_play=from_round(2, 2, wood=1))
minor("Fruit Tree", "Get 1 food at the start of each of rounds 8 to 14 still to come.", on_play=from_round(8, food=1))
minor("Dovecote", "Get 1 food at the start of each of rounds 10 to 14 still to come.", on_play=from_round(10, food=1))
minor(
    "Sack Cart",
    "Get 1 grain at the start of each of rounds 5, 8, 11 and 14 still to come.",
    on_play=from_round(5, 3, grain=1),
)
minor("Reed Pond", "Get 1 reed at the start of each of the next 3 rounds.", on_play=next_rounds(3, reed=1))
occupation("Reed Collector", "Get 1 reed at the start of each of the next 4 rounds.", on_play=next_rounds(4, reed=1))
occupation("Master Shepherd", "Get 1 sheep at the start of each of the next 3 rounds.", on_play=next_rounds(3, sheep=1))
occupation(
    "Clay Deliveryman",
    "Get 1 clay at the start of each of rounds 6 to 14 still to come.",
    on_play=from_round(6, clay=1),
)
occupation(
    "Cattle Whisperer",
    "Get 1 cattle at the start of the fifth round from now, and 1 at the start of the ninth.",
    on_play=lambda me: schedule((me.round + 5, me.round + 9), cattle=1),
)


def _maid(me: Me) -> Step | None:
    return None if me.farm.house == "wood" else once("game", me.card, from_round(1, food=1))


occupation(
    "Maid",
    "Once your house is clay or stone, get 1 food at the start of every later round.",
    at(RENOVATED, _maid),
    on_play=_maid,
)


def _pastor(me: Me, _: object = None) -> Step | None:
    small = [seat for seat, player in enumerate(me.state.players) if player.farm.rooms.bit_count() == 2]
    return once("game", me.card, gain(wood=3, clay=2, reed=1, stone=1)) if small == [me.seat] else None


occupation(
    "Pastor",
    "Once, as soon as you are the only player with exactly 2 rooms, get 3 wood, 2 clay, 1 reed and 1 stone.",
    BUILT.anyone(_pastor),
    ACTED.anyone(_pastor),  # a Disaster can take rooms away
    on_play=_pastor,
)
