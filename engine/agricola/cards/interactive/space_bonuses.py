"""Cards that add to what their owner gets from an action space."""

from engine.agricola.basics.goods import plus, words
from engine.agricola.cards.basic.space_bonuses import DOUBLED, double_for_a_fee, from_pile, leave
from engine.agricola.cards.interactive.deck import ANIMAL_SPACES, minor, occupation
from engine.agricola.cards.majors import MAY_BAKE
from engine.agricola.cards.patterns import at, on_space, on_taking
from engine.agricola.core.card import Me, credit
from engine.agricola.core.flow import Automatic, Steps
from engine.agricola.core.queries import SPACE_ACTION
from engine.agricola.core.triggers import ROUND_END, USED, Deed, for_seat
from engine.agricola.state import State, Step
from engine.agricola.steps.control import Tally, seq
from engine.agricola.steps.fields import Plough
from engine.agricola.steps.menus import may, offer
from engine.agricola.steps.preludes import Prepared
from engine.agricola.steps.supply import Gain, gain, pay, receive

# Crops and animals

minor("Grain Cart", "The Grain space gives you 2 more grain.", on_space("grain", gain(grain=2)))
minor("Threshing Board", "After using a ploughing space, you may also bake.", on_space("ploughing", MAY_BAKE))
occupation(
    "Field Watchman",
    "After using the Grain space, you may plough a field.",
    on_space("grain", may("Plough a field?", Plough())),
)


def _cry_wares(me: Me) -> Step:
    shares = [for_seat(other, gain(grain=1)) for other in me.opponents]
    return offer("Take 1 more grain and 1 vegetable", gain(grain=1, vegetable=1), *shares)


occupation(
    "Market Crier",
    "On the Grain space you may take 1 more grain and 1 vegetable. If you do, each opponent gets 1 grain.",
    on_space("grain", _cry_wares),
)
occupation("Cowherd", "The Cattle space gives you 1 more cattle.", on_space("cattle", gain(cattle=1)))


def _deal(me: Me, deed: Deed) -> Step | None:
    if deed.key not in ANIMAL_SPACES:
        return None
    return offer(f"Pay 1 food for 1 more {deed.key}", pay(food=1), gain({deed.key: 1}))


occupation(
    "Animal Dealer",
    "On the Sheep, Boar or Cattle space, you may pay 1 food for 1 more of that animal.",
    USED.own(_deal),
)


def _ride_ahead(me: Me, action: Step, key: str) -> Step:
    newest = key in me.state.rounds[me.round - 1 : me.round]
    return Prepared((Gain({"grain": 1}, card=me.card), action)) if newest else action


occupation(
    "Outrider",
    "When you use the space that opened in this round, first get 1 grain.",
    SPACE_ACTION.own(_ride_ahead),
)

# Building resources

minor(
    "Wood Cart",
    "When you take a pile of wood, get 2 more.",
    on_taking("wood", lambda me, deed: gain(wood=2) if "wood" in deed.source else None),
)
occupation(
    "Pig Catcher",
    "When you take a pile of wood, you may leave 2 of it there and get 1 boar.",
    on_taking("wood", lambda me, deed: leave(deed, {"wood": 2}, {"boar": 1})),
)
minor(
    "Wooden Crane",
    "West Stone and East Stone give you 1 more stone, and you may pay 1 food for another.",
    on_space("stone", seq(gain(stone=1), offer("Pay 1 food for 1 more stone", pay(food=1), gain(stone=1)))),
)

# Food

minor(
    "Fish Trap",
    "Get 1 food when you use Fishing, or when one of your people takes reed from a space.",
    on_space("fishing", gain(food=1)),
    on_taking("reed", lambda me, deed: gain(food=1)),
)

_NET_CAST = "round/net cast"


class Haul(Automatic, tag="net-fisherman", frozen=True):
    def run(self, state: State, seat: int) -> Steps:
        pile = state.piles.get("fishing", {})
        if not (catch := plus({}, {"food": pile.get("food", 0)})):
            return ()
        state.piles["fishing"] = plus(pile, catch, -1)
        state.say(seat, f"took {words(catch)} from Fishing{credit(self.card)}")
        return receive(state, seat, catch, self.card)


occupation(
    "Net Fisherman",
    "If one of your people takes reed from a space, get all the food that is left on Fishing when that round's work "
    "is over.",
    on_taking("reed", lambda me, deed: Tally(_NET_CAST)),
    at(ROUND_END, lambda me: Haul() if _NET_CAST in me.player.marks else None),
    note=lambda me: "The net is out" if _NET_CAST in me.player.marks and me.state.phase == "work" else "",
)

_PERFORMERS = ("conjurer", "storyteller", "dancer", "puppeteer", "street-musician")
_PERFORMERS_OF_THE_COMPLEX_DECK = ("acrobat", "magician", "animal-trainer")


def _juggle(me: Me, deed: Deed) -> Step | None:
    if "dancer" in me.player.cards and deed.source.get("food", 0) <= 2:
        return None  # the Dancer gives as much, and for no fee
    return double_for_a_fee(me, deed, _PERFORMERS + _PERFORMERS_OF_THE_COMPLEX_DECK, Tally(DOUBLED))


occupation(
    "Juggler",
    "You may double the Travelling Players' food, in place of using your Dancer. Then pay each opponent 1 food for "
    "each Conjurer, Storyteller, Dancer, Puppeteer, Street Musician, Acrobat, Magician and Animal Trainer of theirs.",
    from_pile("players", _juggle),
)
