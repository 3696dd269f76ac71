"""Cards that trade, give, take, foresee and score."""

from engine.agricola.basics.goods import CROPS, RESOURCES, Goods, listed, plus
from engine.agricola.cards.expansion.deck import against_disasters, in_company, minor, occupation, on_the_moor
from engine.agricola.cards.patterns import at, converts, scores
from engine.agricola.core.card import CARDS, FIRST, Me, credit, owned
from engine.agricola.core.flow import Automatic, Steps, Wait, stamped
from engine.agricola.core.luck import draw
from engine.agricola.core.queries import BONUS, ON_SALE, SEES, Reckoning
from engine.agricola.core.triggers import (
    ANY_TIME,
    BAKED,
    FEEDING_START,
    HARVEST_START,
    ROUND_START,
    THREATENED,
    Deed,
    for_seat,
)
from engine.agricola.farm.paying import Purse
from engine.agricola.state import Player, State, Step
from engine.agricola.steps.card_play import builds_majors
from engine.agricola.steps.control import Bonus, Count, Unveil, if_able, seq
from engine.agricola.steps.disaster import Shield
from engine.agricola.steps.hand import DrawMinor
from engine.agricola.steps.menus import may, one_of, option, recurring
from engine.agricola.steps.supply import Store, gain, pay, spend
from engine.values import who

_AFTER_ALL_OTHERS = 99


class PayExactly(Automatic, tag="pay-exactly", frozen=True):
    """Pay with nothing converted and nothing standing in."""

    good: str
    count: int

    def possible(self, state: State, seat: int) -> bool:
        return state.players[seat].goods[self.good] >= self.count

    def run(self, state: State, seat: int) -> None:
        spend(state, seat, {self.good: self.count})
        state.say(seat, f"paid {self.count} {self.good}{credit(self.card)}")


_FUEL_PRICES = [(1, {"wood": 2}), (1, {"clay": 2}), (4, {"reed": 2}), (4, {"stone": 2})]
_FUEL_PRICES += [(2, {"grain": 1}), (3, {"vegetable": 1})]
occupation(
    "Fuel Trader",
    "At any time, trade 1 fuel for 2 wood or 2 clay, 2 for a grain or to draw a minor improvement, 3 for a vegetable, "
    "or 4 for 2 reed or 2 stone. Wood cannot stand in.",
    converts(*(({"fuel": fuel}, goods) for fuel, goods in _FUEL_PRICES)),
    at(ANY_TIME, seq(PayExactly(good="fuel", count=2), DrawMinor())),
    dealt=on_the_moor,
)
minor(
    "Chimney Flue",
    "Whenever you bake, get 1 fuel for each grain baked.",
    BAKED.own(lambda me, deed: gain(fuel=deed.n)),
    dealt=on_the_moor,
)


def _covered_too(me: Me, cards: list[str], action: str) -> list[str]:
    return [key for stack in me.state.stacks for key in stack] if builds_majors(action) else cards


occupation(
    "Developer",
    "You may build major improvements that lie under others.",
    ON_SALE.own(_covered_too),
    dealt=on_the_moor,
)


def _tribute(me: Me) -> Step | None:
    payer = me.state.starting
    goods = me.state.players[payer].goods
    if payer == me.seat or (me.state.rules.revision < 2 and not (goods["food"] or goods["fuel"])):
        return None
    worth = {"food": "food", "fuel": "fuel", "wood": "fuel"} if me.state.rules.moor else {"food": "food"}
    payments: dict[str, Step] = {good: PayExactly(good=good, count=1) for good in worth if goods[good]}
    if not payments:
        purse = Purse(me.state, payer).without_harvest()
        payments = {good: pay({good: 1}) for good in dict.fromkeys(worth.values()) if purse.affords({good: 1})}
    if not payments:
        return None
    ways = [
        option(
            good,
            f"Give 1 {good}" if good == worth[good] else f"Give 1 {good} as {worth[good]}",
            payment,
            for_seat(me.seat, gain({worth[good]: 1})),
        )
        for good, payment in payments.items()
    ]
    return if_able(for_seat(payer, recurring(one_of(f"Choose what to give {who(me.seat)}", *ways))), Wait())


occupation(
    "Chief's Brother",
    "At the start of each feeding phase, the starting player gives you 1 food or 1 fuel, as they choose, "
    "if they can pay it.",
    FEEDING_START.own(lambda me, deed: _tribute(me), FIRST),
    dealt=in_company,
)


def _alms(me: Me) -> Step:
    """The first of the poorest goes unnumbered, so that a standing answer holds when another becomes the poorest."""
    wealth = {other: sum(me.state.players[other].goods[good] for good in RESOURCES) for other in me.opponents}
    poorest = [other for other, resources in wealth.items() if resources == min(wealth.values())]
    gifts = [
        option(
            good if other == poorest[0] else f"{good}-{other + 1}",
            f"Give {who(other)} 1 {good}",
            pay({good: 1}),
            Bonus(1),
            for_seat(other, gain({good: 1})),
        )
        for other in poorest
        for good in (("food", "fuel") if me.state.rules.moor else ("food",))
    ]
    return recurring(may("Give alms for 1 point?", *gifts))


occupation(
    "Philanthropist",
    "In each feeding phase, you may give 1 food or 1 fuel to an opponent with the fewest building resources, "
    "to earn 1 point.",
    at(FEEDING_START, _alms),
    dealt=in_company,
)


def _container(player: Player, card: str) -> list[str]:
    """The card's notes are the goods that have been won, and its store those drawn in vain."""
    out = (*player.notes.get(card, ()), *player.stores.get(card, {}))
    return [good for good in (*RESOURCES, *CROPS) if good not in out]


class Wish(Automatic, tag="wishing-well", frozen=True):
    good: str

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        drawn = draw(state, self.card, _container(player, self.card))
        if drawn != self.good:
            player.stores[self.card] = plus(player.stores.get(self.card, {}), {drawn: 1})
            state.say(seat, f"wished for {self.good} but drew {drawn}{credit(self.card)}")
            return ()
        player.stores.pop(self.card, None)
        player.notes[self.card] = (*player.notes.get(self.card, ()), drawn)
        state.say(seat, f"wished for {drawn}")
        return [stamped(gain({drawn: 1}), self.card)]


def _wishes(me: Me) -> Step | None:
    wishes = [option(good, f"Wish for {good}", Wish(good)) for good in _container(me.player, me.card)]
    return recurring(one_of("Make a wish", *wishes)) if wishes else None


minor(
    "Wishing Well",
    "It holds a wood, clay, reed, stone, grain and vegetable. As each round and harvest starts, name one and draw one. "
    "If they match, keep it and put earlier misses back; if not, set it aside.",
    at(ROUND_START, _wishes),
    at(HARVEST_START, _wishes),
    note=lambda me: f"In the well: {listed(_container(me.player, me.card))}",
)


def _precautions(me: Me, deed: Deed) -> Step:
    def precaution(goods: Goods) -> tuple[Step, ...]:
        return pay(goods, convert=False), Store(goods), Shield(deed.key)

    ways = [option(it, f"Put 1 {it} on the card", *precaution({it: 1})) for it in RESOURCES if it not in me.store]
    return may("Escape this Disaster?", *ways)


occupation(
    "Disaster Manager",
    "Put 1 of your wood on this card. When an opponent plays a Disaster, you may add a building resource that is not "
    "on it yet, to be immune. It does not protect the action board.",
    THREATENED.own(_precautions),
    surcharge={"wood": 1},
    on_play=Store({"wood": 1}),
    dealt=against_disasters,
)
occupation(
    "Prophet",
    "You can see the Disasters in your opponents' hands.",
    SEES.own(lambda me, kinds, _: (*kinds, "disaster") if me.counter else kinds),
    on_play=seq(Unveil(), Count(1)),
    dealt=against_disasters,
)


def _civic_pride(me: Me, _: Reckoning) -> int:
    """A minor improvement that counts as a major does so only with the Moor."""
    return min(4, sum(me.state.rules.moor or CARDS[key].kind == "major" for key in owned(me.player, "major")))


occupation(
    "Mayor",
    "At the end, each of your major improvements scores 1 more point, up to 4 in all.",
    scores(_civic_pride),
)


def _landscape(me: Me, _: Reckoning) -> int:
    farm = me.farm
    return (farm.tiled & ~farm.rooms & ~farm.open_fields).bit_count() - farm.unused.bit_count()


occupation(
    "Landscaper",
    "At the end, each space with forest, moor, water, gravel or a card's tile scores 1 point, "
    "and each unused space costs 1 more.",
    scores(_landscape),
)


def _wisdom(me: Me, points: dict[str, int], _: Reckoning) -> dict[str, int]:
    return {**points, me.card: sum(points.get(card, 0) > 0 for card in me.player.cards if card != me.card)}


occupation(
    "Philosopher",
    "At the end, score 1 point for each of your other cards in play that scores bonus points.",
    BONUS.own(_wisdom, _AFTER_ALL_OTHERS),
)
