"""Cards for ploughing and sowing."""

from engine.agricola.cards.basic.deck import minor, occupation
from engine.agricola.cards.field_patterns import card_fields, plough_card, ploughs_more
from engine.agricola.cards.patterns import at
from engine.agricola.core.queries import YIELD
from engine.agricola.core.triggers import PLOUGHED, REAPED, ROUND_START, SOWN
from engine.agricola.steps.control import Report, seq
from engine.agricola.steps.fields import Plough, Sow
from engine.agricola.steps.menus import may, offer, recurring
from engine.agricola.steps.supply import gain, pay


def _plough_card(name: str, times: str, uses: int) -> None:
    minor(
        name,
        f"{times} in the game, a ploughing space lets you plough up to 3 fields instead of 1. "
        "Use only one such plough in an action.",
        ploughs_more(2, uses),
        **plough_card(uses),
    )


_plough_card("Riding Plough", "Twice", 2)
_plough_card("Turnwrest Plough", "Once", 1)
minor("Field", "Plough a field.", on_play=Plough(), travels=True)

_BUY_A_FIELD = offer("Pay 1 food to plough a field", pay(food=1), Plough())
occupation(
    "Plough Maker",
    "When you plough on a ploughing space, you may pay 1 food to plough 1 more field.",
    PLOUGHED.own(lambda me, deed: _BUY_A_FIELD if deed.card == "" else None),
)
occupation(
    "Plough Driver",
    "At the start of each round, if your house is stone, you may pay 1 food to plough a field.",
    at(ROUND_START, lambda me: recurring(_BUY_A_FIELD) if me.farm.house == "stone" else None),
)

_VEGETABLE_PLOT = card_fields("vegetable")
_PLOT_TEXT = "You can sow vegetables on this card. They score, but it does not count as a field."
_SALAD = recurring(offer("Turn the vegetable into 4 food", pay(vegetable=1, convert=False), gain(food=4)))

minor("Bean Field", _PLOT_TEXT, _VEGETABLE_PLOT)
minor(
    "Lettuce Patch",
    f"{_PLOT_TEXT} As you harvest one from it, you may turn it into 4 food.",
    _VEGETABLE_PLOT,
    REAPED.own(lambda me, deed: _SALAD if deed.key == me.card else None),
)
minor(
    "Potato Dibber",
    "Each vegetable that you sow grows 1 more.",
    YIELD.own(lambda me, grown, sown: grown + (sown[1] == "vegetable")),
    SOWN.own(lambda me, deed: Report("put 1 more vegetable on the field") if "vegetable" in deed.goods else None),
)
occupation(
    "Hobby Farmer",
    "Get 1 vegetable now. You may sow it at once.",
    on_play=seq(gain(vegetable=1), may("Sow the vegetable?", Sow("vegetable"))),
)
