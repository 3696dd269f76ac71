"""Cards that house, bring and breed animals."""

from collections.abc import Callable
from itertools import combinations

from engine.agricola.basics.goods import ANIMALS, plus, words
from engine.agricola.cards.basic.deck import minor, occupation
from engine.agricola.cards.patterns import at, scores
from engine.agricola.core.card import FIRST, LAST, Hook, Me, Need, credit
from engine.agricola.core.flow import Automatic
from engine.agricola.core.queries import EXCHANGES, PENS, YOUNG, Exchange, Pen, Reckoning
from engine.agricola.core.triggers import BUILT, FEEDING_START, FENCED, GAINED, GAME_END, USED, Deed
from engine.agricola.farm.animals import herd
from engine.agricola.farm.lodging import breeders
from engine.agricola.farm.scoring import LADDERS, sheet
from engine.agricola.state import State, Step
from engine.agricola.steps.control import Count, Report, once, seq
from engine.agricola.steps.supply import Store, gain, spend

FARM_ANIMALS = ("sheep", "boar", "cattle")

# Housing


def _each_pen(change: Callable[[Pen], Pen]) -> Hook:
    return PENS.own(lambda me, pens, _: [change(pen) for pen in pens])


def _is_grazing(pen: Pen) -> bool:
    return pen.kind == "pasture" or pen.card == "animal-yard"


def _piped(pen: Pen) -> Pen:
    sheep = 2 if _is_grazing(pen) else int(pen.kind == "stable" and pen.size == 1)
    return pen._replace(extra=("sheep", sheep)) if sheep else pen


def _one_big_stable(me: Me, pens: list[Pen], _: None) -> list[Pen]:
    first = next((pen for pen in pens if pen.kind == "stable"), None)
    return [pen._replace(size=3) if pen is first else pen for pen in pens]


minor(
    "Animal Yard",
    "This card houses 2 animals of any kinds. It does not score as a pasture.",
    PENS.own(lambda me, pens, _: [*pens, Pen("card", 2, card=me.card, mixes=ANIMALS)], FIRST),
)
minor(
    "Drinking Trough",
    "Each of your pastures, and your Animal Yard, holds 2 more animals.",
    _each_pen(lambda pen: pen._replace(size=pen.size + 2) if _is_grazing(pen) else pen),
)
minor(
    "Shepherd's Pipe",
    "Each pasture of sheep, and your Animal Yard, holds 2 more sheep. An unfenced stable holds 2 sheep.",
    _each_pen(_piped),
    needs=(Need("1 sheep", lambda me: me.goods["sheep"]),),
    kept={"sheep": 1},
)
occupation(
    "Stablemaster", "One of your unfenced stables holds 3 animals of one kind.", PENS.own(_one_big_stable, FIRST)
)
occupation(
    "Animal Keeper",
    "Sheep, boar and cattle may share your pastures.",
    _each_pen(lambda pen: pen._replace(mixes=FARM_ANIMALS) if pen.kind == "pasture" else pen),
)
minor(
    "House Goat",
    "Get 1 food in each feeding phase. Your house holds no animal.",
    at(FEEDING_START, gain(food=1)),
    PENS.own(lambda me, pens, _: [pen for pen in pens if pen.kind != "house"]),
    needs=(Need("a house without the Chief's Dog", lambda me: "chiefs-dog" not in me.player.cards),),
)

# More animals


def _pellets(me: Me, known: list[Exchange], _: None) -> list[Exchange]:
    return known + [Exchange(me.card, {"vegetable": 1}, {kind: 1}, "harvest", 1) for kind in herd(me.goods)]


def _flock(me: Me) -> int:
    return breeders(me.state, me.seat).get("sheep", 0)


def _twins_born(me: Me, deed: Deed) -> Step | None:
    bred = me.state.phase == "feeding" and deed.card == "" and deed.goods.get("sheep") == 2
    return Report("had twin lambs") if bred else None


def _farmer(me: Me, deed: Deed) -> Step:
    return once("turn", me.card, gain(cattle=1) if me.counter else gain(boar=1), Count(1))


def _stock_stable(me: Me, deed: Deed) -> Step | None:
    if deed.key != "stable" or deed.n == 1:
        return None
    animal = {FARM_ANIMALS[4 - deed.n]: 1}
    # On the building space they wait on the card, since the next stable may be what houses them.
    return gain(animal) if deed.card else Store(animal)


def _release_stock(me: Me) -> Step | None:
    return seq(Store({kind: -n for kind, n in me.store.items()}), gain(me.store)) if me.store else None


minor(
    "Feed Pellets",
    "Once a harvest, when feeding, trade 1 vegetable for 1 animal of a kind that you keep.",
    EXCHANGES.own(_pellets),
)
occupation(
    "Shepherd",
    "When you breed with at least 4 sheep, you get 2 lambs if they fit.",
    YOUNG.own(lambda me, young, _: plus(young, {"sheep": 1}) if _flock(me) >= 4 else young),
    GAINED.own(_twins_born),
)
occupation(
    "Farmer",
    "In the first turn in which you build fences, get 1 boar. In each later one, get 1 cattle.",
    FENCED.own(_farmer, LAST),
    note=lambda me: f"Next: {'cattle' if me.counter else 'boar'}",
)
occupation(
    "Stockman",
    "When you build your second stable get 1 cattle, your third 1 boar, and your fourth 1 sheep.",
    BUILT.own(_stock_stable),
    at(USED, _release_stock),
)


def _withheld(me: Me, reckoning: Reckoning) -> int:
    """Until the loan is settled, an animal counts as kept if it is missing or if its category would fall without it."""
    if me.card in me.player.notes:
        return len(me.player.notes[me.card])
    return sum(me.goods[kind] in (0, *LADDERS[kind][: max(1, reckoning.points[kind])]) for kind in FARM_ANIMALS)


def repay(state: State, seat: int, card: str, kinds: tuple[str, ...]) -> State:
    spend(state, seat, dict.fromkeys(kinds, 1))
    state.players[seat].notes[card] = tuple(kind for kind in FARM_ANIMALS if kind not in kinds)
    return state


class SettleLoan(Automatic, tag="tenant-farmer", frozen=True):
    """Give back whichever animals leave the best score, and no more."""

    def possible(self, state: State, seat: int) -> bool:
        return self.card not in state.players[seat].notes

    def run(self, state: State, seat: int) -> None:
        held = [kind for kind in FARM_ANIMALS if state.players[seat].goods[kind]]
        ways = [kinds for size in range(len(held) + 1) for kinds in combinations(held, size)]
        best = max(ways, key=lambda kinds: sheet(repay(state.fork(), seat, self.card, kinds), seat).total)
        repay(state, seat, self.card, best)
        state.say(seat, f"gave back {words(dict.fromkeys(best, 1))}{credit(self.card)}")


occupation(
    "Tenant Farmer",
    "Get 1 sheep, 1 boar and 1 cattle now. At the end, give one of each back, or lose 1 point for each withheld.",
    at(GAME_END, SettleLoan()),
    scores(lambda me, reckoning: -_withheld(me, reckoning), FIRST),
    on_play=gain(dict.fromkeys(FARM_ANIMALS, 1)),
)
