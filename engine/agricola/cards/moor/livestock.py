"""Cards that buy, swap, house and rest animals."""

from itertools import combinations_with_replacement, pairwise

from engine.agricola.basics.goods import ANIMALS, Goods, code, counted, covers, plus, tally, words
from engine.agricola.cards.moor.deck import majors, minor
from engine.agricola.core.card import FIRST, LAST, Me, Need
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.queries import GIFTS, GOES_LAST, PENS, POINTS, Gift, Pen
from engine.agricola.farm.animals import arrange, herd, pens
from engine.agricola.farm.lodging import boarders, stabling
from engine.agricola.state import ROUNDS, State, Step
from engine.agricola.steps.herd import LayDown
from engine.agricola.steps.menus import may, offer, one_of, option
from engine.agricola.steps.supply import Convert, gain, pay, schedule_offer
from engine.values import who

minor(
    "Large Livestock Market",
    "You may swap 2 sheep for 1 cattle and a horse.",
    on_play=offer("Swap 2 sheep for 1 cattle and a horse", pay(sheep=2), gain(cattle=1, horse=1)),
    travels=True,
)

_ONE_UP = dict(pairwise(ANIMALS))


def _trade_up(me: Me) -> Step:
    animals, places = herd(me.goods), pens(me.state, me.seat)
    ways = []
    for count in (1, 2, 3):
        for sold in combinations_with_replacement(_ONE_UP, count):
            give, get = tally(sold), tally(_ONE_UP[kind] for kind in sold)
            if covers(animals, give) and not arrange(places, plus(plus(animals, give, -1), get))[1]:
                ways.append(option(code(give), f"Swap {words(give)} for {words(get)}", Convert(give, get)))
    return may("Swap some animals?", *ways)


def _dearest_five(goods: Goods) -> Goods:
    return tally([kind for kind in reversed(ANIMALS) for _ in range(goods.get(kind, 0))][:5])


minor(
    "Livestock Market",
    "Swap up to 3 animals at once, each for the next in this row: sheep, boar, cattle, horse. They must all fit "
    "afterwards.",
    on_play=_trade_up,
    needs=(Need("5 animals", lambda me: sum(herd(me.goods).values()) >= 5),),
    kept=_dearest_five,
    travels=True,
)


class BookAnimal(Automatic, tag="cattle-stall", frozen=True):
    """Choose one of these kinds for this round, and then the others for every second round after it."""

    kinds: tuple[str, ...]
    round: int

    def run(self, state: State, seat: int) -> Steps:
        ways = []
        for kind in self.kinds if self.round <= ROUNDS else ():
            animal = words({kind: 1})
            sale = offer(f"Pay 1 food for {animal}", pay(food=1), gain({kind: 1}))
            rest = BookAnimal(tuple(it for it in self.kinds if it != kind), self.round + 2)
            ways.append(option(kind, kind.capitalize(), schedule_offer([self.round], f"{animal} to buy", sale), rest))
        return [stamped(one_of(f"Choose the animal for round {self.round}", *ways), self.card)]


minor(
    "Cattle Stall",
    "Put a sheep, a boar, cattle and a horse in any order. They come up in 2, 4, 6 and 8 rounds' time, and you may "
    "then buy each for 1 food.",
    on_play=lambda me: BookAnimal(ANIMALS, me.round + 2),
)


def _common(me: Me, known: list[Pen], _: None) -> list[Pen]:
    if me.subject == me.seat:
        return [*known, Pen("card", 3, card=me.card, mixes=ANIMALS)]
    chosen = me.state.players[me.subject].lodged
    return [*known, Pen("card", 1, card=me.card, only=(chosen,) if chosen else (), host=me.seat)]


def _grazing(me: Me) -> str:
    own: Goods = next(there for pen, there in stabling(me.state, me.seat)[0] if pen.card == me.card)
    theirs = [f"{who(seat)}'s {kind}" for seat, kind in boarders(me.state, me.seat).items()]
    return ", ".join([words(own), *theirs] if own else theirs) or "Empty"


minor(
    "Night Pasture",
    "It houses 3 of your animals of any kinds, and 1 of each opponent's that fits nowhere else. All of them count for "
    "your breeding and nobody else's, and you breed last.",
    PENS.anyone(_common, FIRST),
    GOES_LAST.own(lambda me, last, part: last or part == "breeding"),
    note=_grazing,
)


def _rest(me: Me, known: list[Gift], _: Goods) -> list[Gift]:
    standing = me.goods["horse"] - len(me.player.lying)
    return [*known, Gift(me.card, {"fuel": 2}, LayDown(), standing)] if standing > 0 else known


def _half_points(me: Me, points: dict[str, int], counts: dict[str, int]) -> dict[str, int]:
    lying = len(me.player.lying)
    return {**points, "horse": counts["horse"] - lying + lying // 2} if lying else points


minor(
    "Bog Pony",
    "At any time, lay a standing horse down for 2 fuel. It no longer breeds and scores only half a point, but it still "
    "needs room and is a horse in every other way.",
    GIFTS.own(_rest, LAST),
    POINTS.own(_half_points, FIRST),
    needs=(majors(1),),
    note=lambda me: f"{counted(len(me.player.lying), 'horse')} lying down" if me.player.lying else "",
)
