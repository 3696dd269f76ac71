"""Cards that add to what a person brings back from an action space."""

from itertools import combinations

from engine.agricola.basics.goods import CROPS, RESOURCES, Goods, words
from engine.agricola.cards.basic.space_bonuses import from_pile
from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.cards.patterns import converts, on_space, on_taking
from engine.agricola.core.card import CARDS, FIRST, LAST, Me
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.triggers import GAINED, TOOK, Deed
from engine.agricola.course.turn import placements
from engine.agricola.state import State, Step
from engine.agricola.steps.menus import may, option
from engine.agricola.steps.supply import gain, gain_one_of, pay

minor("Clay Pit", "Day Labourer also gives you 3 clay.", on_space("day-labourer", gain(clay=3)))
occupation(
    "Seed Seller",
    "Get 1 grain now. The Grain space gives you 1 more grain.",
    on_space("grain", gain(grain=1)),
    on_play=gain(grain=1),
)
occupation(
    "Clay Worker",
    "When one of your people takes wood or clay from a space, get 1 clay.",
    TOOK.own(lambda me, deed: gain(clay=1) if deed.goods.keys() & {"wood", "clay"} else None),
)
occupation(
    "Storehouse Keeper",
    "When one of your people takes both reed and stone from a space, get 1 clay or 1 grain.",
    on_taking("reed", lambda me, deed: gain_one_of({"clay": 1}, {"grain": 1}) if "stone" in deed.goods else None),
)
occupation(
    "Sheep Farmer",
    "When one of your people takes sheep from a space, get 1 more. At any time but while breeding, trade 3 sheep for "
    "1 boar and 1 cattle.",
    on_taking("sheep", lambda me, deed: gain(sheep=1)),
    converts(({"sheep": 3}, {"boar": 1, "cattle": 1})),
)


def _from_a_minor(me: Me, deed: Deed) -> Step | None:
    # What the Irrigation System gives has been sown.
    bought = deed.card not in ("", "irrigation-system") and CARDS[deed.card].kind == "minor"
    return gain(grain=2) if bought and "vegetable" in deed.goods else None


occupation(
    "Market Woman",
    "When a space or a minor improvement gives you vegetables, get 2 grain. Harvests do not count.",
    on_taking("vegetable", lambda me, deed: gain(grain=2)),
    GAINED.own(_from_a_minor),
)

_BULKY = ("wood", "clay", "stone")


class Haul(Automatic, tag="landing-net", frozen=True):
    before: Goods
    """The wood, clay and stone that the seat had before the action. Other cards may since have added to them."""

    def run(self, state: State, seat: int) -> Steps:
        laden = any(state.players[seat].goods[good] > count for good, count in self.before.items())
        return [stamped(gain(food=1 if laden else 2), self.card)]


def _net(me: Me, deed: Deed) -> Step:
    return Haul({good: me.goods[good] for good in _BULKY}) if deed.goods.keys().isdisjoint(_BULKY) else gain(food=1)


minor(
    "Landing Net",
    "When one of your people takes reed from a space, get 2 food, or 1 if wood, clay or stone comes with it.",
    TOOK.own(lambda me, deed: _net(me, deed) if "reed" in deed.goods else None, LAST),
)


def _piecework(me: Me, deed: Deed) -> Step | None:
    kinds = [good for good in (*RESOURCES, *CROPS) if good in deed.goods]
    ways = []
    for count in range(1, len(kinds) + 1):
        for bought in combinations(kinds, count):
            goods, food = dict.fromkeys(bought, 1), count + ("vegetable" in bought)
            ways.append(option("-".join(bought), f"Pay {food} food for {words(goods)}", pay(food=food), gain(goods)))
    return may("Buy more?", *ways) if ways else None


occupation(
    "Pieceworker",
    "When one of your people takes building resources or crops from a space, you may buy 1 more of each kind, for "
    "1 food each or 2 for a vegetable.",
    TOOK.own(_piecework, FIRST),
)

# Travelling Players


def _last_act(me: Me, deed: Deed) -> Step | None:
    return gain(grain=1, food=1) if not placements(me.state, me.seat) else None


occupation(
    "Magician",
    "When the last person that you place in a round takes the Travelling Players' food, get 1 grain and 1 food.",
    from_pile("players", _last_act),
)

_ANIMAL_PRICES = {"sheep": 2, "boar": 2, "cattle": 3}


class Train(Automatic, tag="animal-trainer", frozen=True):
    space: str
    food: int
    """What is left of the food that lay on the space. Any that has been put back there was not taken."""

    def run(self, state: State, seat: int) -> Steps:
        left = self.food - state.piles.get(self.space, {}).get("food", 0)
        ways = [
            option(
                kind,
                f"Pay {price} food for {words({kind: 1})}",
                pay(food=price, convert=False),
                gain({kind: 1}),
                Train(self.space, self.food - price),
            )
            for kind, price in _ANIMAL_PRICES.items()
            if price <= left
        ]
        return [stamped(may(f"Spend any of the {left} food on animals?", *ways), self.card)]


occupation(
    "Animal Trainer",
    "You may spend the food that you take from Travelling Players on animals at once: 2 for each sheep or boar, and "
    "3 for cattle.",
    from_pile("players", lambda me, deed: Train(deed.key, deed.source.get("food", 0)), LAST),
)
