"""Cards that bring goods once, on set rounds, or as a round starts."""

from engine.agricola.basics.goods import Goods, ordered, plus, words
from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.cards.field_patterns import sown_fields
from engine.agricola.cards.patterns import at, for_sale, from_round, next_rounds, once_stone
from engine.agricola.core.card import Me, Need, credit
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.luck import draw
from engine.agricola.core.triggers import GAINED, RENOVATED, ROUND_START, WORK_START
from engine.agricola.state import State
from engine.agricola.steps.control import mark, seq
from engine.agricola.steps.supply import Store, gain, schedule

minor("Lumber", "Get 3 wood.", on_play=gain(wood=3), travels=True)
minor("Corn Sheaf", "Get 1 grain.", on_play=gain(grain=1), travels=True)
minor("Boar Breeding", "Get 1 boar.", on_play=gain(boar=1), travels=True)
minor("Stone Exchange", "Get 2 stone.", on_play=gain(stone=2), travels=True)

minor("Beehive", "Get 2 food at the start of every later even round.", on_play=from_round(2, 2, food=2))
minor("Stone Cart", "Get 1 stone at the start of every later even round.", on_play=from_round(2, 2, stone=1))
minor("Duck Pond", "Get 1 food at the start of each of the next 3 rounds.", on_play=next_rounds(3, food=1))
minor("Swan Lake", "Get 1 food at the start of each of the next 5 rounds.", on_play=next_rounds(5, food=1))
minor(
    "Herb Garden",
    "Get 1 food at the start of each of the next 5 rounds.",
    on_play=next_rounds(5, food=1),
    needs=(Need("a field of vegetables", lambda me: sown_fields(me.player, "vegetable")),),
)
minor(
    "Granary",
    "Get 1 grain at the start of each of rounds 8, 10 and 12 still to come.",
    on_play=schedule((8, 10, 12), grain=1),
)
occupation(
    "Wood Deliveryman",
    "Get 1 wood at the start of each of rounds 8 to 14 still to come.",
    on_play=from_round(8, wood=1),
)
occupation(
    "Pig Whisperer",
    "Get 1 boar in 4, in 7 and in 10 rounds' time.",
    on_play=lambda me: schedule((me.round + 4, me.round + 7, me.round + 10), boar=1),
)
_FLOCK = once_stone(from_round(1, sheep=1))
occupation(
    "Shepherd Boy",
    "Once your house is stone, get 1 sheep at the start of every later round.",
    at(RENOVATED, _FLOCK),
    on_play=_FLOCK,
    tags=("drover",),
)

minor(
    "Greenhouse",
    "In 4 and in 7 rounds' time, you may buy 1 vegetable for 1 food.",
    on_play=lambda me: for_sale((me.round + 4, me.round + 7), 1, vegetable=1),
)
occupation(
    "Animal Handler",
    "For 1 food each, you may buy a sheep as round 7 starts, a boar in round 10 and cattle in round 14, if those "
    "rounds are still to come.",
    on_play=seq(for_sale([7], 1, sheep=1), for_sale([10], 1, boar=1), for_sale([14], 1, cattle=1)),
)

_STOCKPILES = {"wood": 8, "clay": 7, "reed": 6, "stone": 5}
occupation(
    "Storehouse Clerk",
    "At the start of each round, get 1 wood if you have at least 8, 1 clay if you have 7, 1 reed if you have 6, and "
    "1 stone if you have 5.",
    at(ROUND_START, lambda me: gain({good: 1 for good, least in _STOCKPILES.items() if me.goods[good] >= least})),
)
occupation(
    "Weaver",
    "As each work phase starts, get 1 food if you have at least 2 sheep.",
    at(WORK_START, lambda me: gain(food=1) if me.goods["sheep"] >= 2 else None),
)


class DrawPair(Automatic, tag="veterinarian", frozen=True):
    """The goods on the card are its bag."""

    def possible(self, state: State, seat: int) -> bool:
        return sum(state.players[seat].stores.get(self.card, {}).values()) >= 2

    def run(self, state: State, seat: int) -> Steps:
        bag = [kind for kind, count in ordered(state.players[seat].stores[self.card]) for _ in range(count)]
        first = draw(state, self.card, bag)
        bag.remove(first)
        second = draw(state, self.card, bag)
        state.say(seat, f"drew {words(plus({first: 1}, {second: 1}))} from the bag{credit(self.card)}")
        return [stamped(seq(Store({first: -1}), gain({first: 1})), self.card)] if first == second else ()


occupation(
    "Veterinarian",
    "Fill a bag with 4 sheep, 3 boar and 2 cattle. At the start of each round, draw 2. If they are alike, you keep "
    "one. The rest go back.",
    at(ROUND_START, DrawPair()),
    on_play=Store({"sheep": 4, "boar": 3, "cattle": 2}),
)

_STOCK = ("wood", "clay", "reed", "clay", "stone", "clay", "stone")


class Release(Automatic, tag="resource-seller", frozen=True):
    """Each kind of good that has been gained releases at most one item. The card's own number is those released.

    What cards add to an action may be taken in any order, so such a kind waits in the turn's marks for its moment.
    """

    goods: Goods
    by_card: bool

    def run(self, state: State, seat: int) -> Steps:
        player, acting = state.players[seat], f"turn/{self.card}"
        kinds = set(self.goods) | {good for good in _STOCK if player.marks.pop(f"{acting} {good}", 0) and self.by_card}
        items = []
        while (sold := player.counts.get(self.card, 0)) < len(_STOCK) and _STOCK[sold] in kinds:
            kinds.remove(_STOCK[sold])
            items.append(stamped(gain({_STOCK[sold]: 1}), self.card))
            player.counts[self.card] = sold + 1
        if not self.by_card and state.turn == seat:
            mark(player, acting)
        elif acting in player.marks:
            for good in sorted(kinds.intersection(_STOCK)):
                mark(player, f"{acting} {good}")
        return items


def _stock_left(me: Me) -> str:
    return f"Left: {', '.join(_STOCK[me.counter :])}" if me.counter < len(_STOCK) else "Sold out"


occupation(
    "Resource Seller",
    f"It holds these in order: {', '.join(_STOCK)}. Whenever you get goods of the next one's kind, take it as well.",
    GAINED.own(lambda me, deed: None if deed.card == me.card else Release(deed.goods, deed.card != "")),
    note=_stock_left,
)
