"""Cards for ploughing and sowing."""

from msgspec.structs import replace

from engine.agricola.basics import grid
from engine.agricola.basics.goods import CROPS
from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.cards.field_patterns import STANDING_TIMBER, card_fields, plough_card, ploughs_more, stacks_note
from engine.agricola.cards.majors import MAY_BAKE
from engine.agricola.cards.moor.deck import MAY_SOW, holding
from engine.agricola.cards.patterns import on_space
from engine.agricola.core.card import FIRST, Me, Need, owned
from engine.agricola.core.flow import stamped
from engine.agricola.core.queries import PENS, PLOTS, SPACE_ACTION, YIELD, Pen
from engine.agricola.core.triggers import SOWN, USED, Deed
from engine.agricola.course.board import is_space
from engine.agricola.farm.animals import herd
from engine.agricola.state import ROUNDS, Step
from engine.agricola.steps.control import Report, once
from engine.agricola.steps.fields import Plough, TopDress
from engine.agricola.steps.menus import offer, one_of, option, recurring, up_to
from engine.agricola.steps.preludes import Prepared
from engine.agricola.steps.supply import Convert, gain, pay, schedule_offer

# Ploughing

for _name, _times, _uses in (("Swing Plough", "Twice", 2), ("Crooked Plough", "Once", 1)):
    minor(
        _name,
        f"{_times} in the game, the Plough space (not Plough and Sow) lets you plough up to 3 fields instead of 1. "
        "Use only one such plough in an action.",
        ploughs_more(2, _uses, "plough"),
        **plough_card(_uses),
    )


def _plough_up_to(fields: int) -> Step | None:
    return up_to(fields, "Plough a field?", Plough()) if fields else None


minor(
    "Yoke",
    "You may plough 1 field now for each plough or Harrow that anyone has in play.",
    on_play=lambda me: _plough_up_to(sum(len(owned(it, "plough", "harrow")) for it in me.state.players)),
    **holding(cattle=1),
)
minor(
    "Ox Team",
    "You may plough 1 field now for each round that is still to come, up to 3.",
    on_play=lambda me: _plough_up_to(min(3, ROUNDS - me.round)),
    **holding(cattle=2),
)
_BUY_A_FIELD = recurring(offer("Pay 1 food to plough a field", pay(food=1), Plough()))
occupation(
    "Ploughman",
    "In 4, in 7 and in 10 rounds' time, you may pay 1 food to plough a field.",
    on_play=lambda me: schedule_offer((me.round + 4, me.round + 7, me.round + 10), "a field to buy", _BUY_A_FIELD),
)
minor("Flail", "After using Plough or Plough and Sow, you may bake.", on_space("ploughing", MAY_BAKE))

# Fields on cards

minor(
    "Acreage",
    "This card is 2 fields for grain. The grain scores, but the fields count only for prerequisites.",
    card_fields("grain", 2),
    note=stacks_note,
)
minor(
    "Turnip Field",
    "You can sow vegetables on this card. They score, but it does not count as a field. You may sow any of your "
    "fields now.",
    card_fields("vegetable"),
    on_play=MAY_SOW,
)
occupation(
    "Forester",
    "You can sow wood on this card like grain, in up to 3 stacks. Until it is harvested, it counts only for the points "
    "of a Joinery or Sawmill.",
    card_fields("wood", 3),
    STANDING_TIMBER,
    note=stacks_note,
)

# Sowing

minor(
    "Liquid Manure",
    "Whatever you sow grows 1 more.",
    YIELD.own(lambda me, grown, _: grown + 1),
    SOWN.own(lambda me, deed: Report("made it grow 1 more")),
    needs=(Need("4 animals", lambda me: sum(herd(me.goods).values()) >= 4),),
)


def _is_small(me: Me) -> bool:
    plots = PLOTS.ask(me.state, me.seat, {}, None)
    on_cards = sum(place not in grid.CELL and goods[0] in CROPS for place, goods in plots.items())
    return me.farm.open_fields.bit_count() + on_cards <= 2


def _one_space_pastures(me: Me, pens: list[Pen], _: None) -> list[Pen]:
    small = [
        pen for pen in pens if pen.kind == "pasture" and pen.cells in grid.NAME and not pen.cells & me.farm.stables
    ]
    return [pen._replace(size=pen.size + 1) if pen in small else pen for pen in pens]


def _tended(me: Me, deed: Deed) -> Step | None:
    return Report("made it grow 1 more") if not deed.goods.keys().isdisjoint(CROPS) and _is_small(me) else None


occupation(
    "Smallholder",
    "Each pasture of one space with no stable holds 3 animals. While you have at most 2 fields, counting those on "
    "cards, the grain and vegetables that you sow grow 1 more.",
    PENS.own(_one_space_pastures, FIRST),
    YIELD.own(lambda me, grown, sown: grown + (sown[1] in CROPS and _is_small(me))),
    SOWN.own(_tended),
)


def _seed_first(me: Me, action: Step, key: str) -> Step:
    if key != "sow":
        return action
    seeds = {
        ("grain", "Take 1 grain"): gain(grain=1),
        ("vegetable", "Swap 1 grain for 1 vegetable"): Convert({"grain": 1}, {"vegetable": 1}),
    }
    ways = [option(*names, Prepared((stamped(seed, me.card), action))) for names, seed in seeds.items()]
    return replace(one_of("Choose your seed", *ways), card=me.card)


occupation(
    "Serf",
    "On Sow and Bake, first take 1 grain, or swap 1 of your grain for 1 vegetable.",
    SPACE_ACTION.own(_seed_first),
)


def is_for_growth(me: Me, key: str) -> bool:
    """Whether this is a family growth space. The one that is also a school is not until round 5."""
    return is_space(key, "growing") and (key != "occupation-5p" or me.round >= 5)


def _clap(me: Me) -> Step:
    places = tuple(place for place, (good, _) in sorted(me.player.crops.items()) if good != "vegetable")
    return once("turn", me.card, TopDress(places))


def _clap_now(me: Me) -> Step | None:
    return _clap(me) if any(is_for_growth(me, it.place) for it in me.player.people + me.player.guests) else None


minor(
    "Clapper",
    "Whenever you use a family growth space, add 1 to each stack that you have sown, except of vegetables. Do so now "
    "if you have used one in this round.",
    USED.own(lambda me, deed: _clap(me) if is_for_growth(me, deed.key) else None),
    on_play=_clap_now,
)
