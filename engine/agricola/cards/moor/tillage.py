"""Cards that make fields, sow them, or add to what grows."""

from msgspec.structs import replace

from engine.agricola.basics import grid
from engine.agricola.basics.goods import CROPS
from engine.agricola.cards.moor.deck import MAY_SOW, fields, majors, minor, moors
from engine.agricola.cards.patterns import at, on_space, on_special
from engine.agricola.core.card import FIRST, Me, Need
from engine.agricola.core.flow import Automatic, Question
from engine.agricola.core.queries import BEFORE_PLOUGHING, PLOTS, SPACE_ACTION
from engine.agricola.core.triggers import ANY_TIME, PLOUGHED, SOWN, SPECIAL, TURNED, Deed
from engine.agricola.farm.paying import Purse
from engine.agricola.state import State, Step
from engine.agricola.steps.control import once, seq
from engine.agricola.steps.fields import Plough, Sow, TopDress
from engine.agricola.steps.ground import untilled
from engine.agricola.steps.land import Collect, LeaveGoods, Place, Replace, Sites, on_a_space, on_up_to
from engine.agricola.steps.menus import Menu, may
from engine.agricola.steps.supply import gain

# New fields

_DRAIN = Replace("moor", "field")
_MAY_DRAIN = on_up_to(1, "Turn a moor into a field?", _DRAIN)

minor(
    "Peat Burn-off",
    "Get 1 fuel. You may turn a moor into a field, if a field fits there.",
    on_play=seq(gain(fuel=1), _MAY_DRAIN),
    travels=True,
)
minor(
    "Moor Fire",
    "At any time when you have exactly 1 moor, you may turn it into a field, if a field fits there.",
    at(ANY_TIME, lambda me: on_a_space("Choose the moor", _DRAIN) if me.farm.moor_count == 1 else None),
    needs=(moors(2),),
)


class DrainFirst(Replace, tag="deep-plough", frozen=True):
    """Only where the ploughing that must follow will still have a place."""

    def sites(self, state: State, seat: int) -> int:
        farm = state.players[seat].farm
        open_ = grid.each(super().sites(state, seat))
        return grid.union(cell for cell in open_ if grid.beside(farm.fields | cell) & farm.unused)


class DrainToSow(Replace, tag="deep-plough-to-sow", frozen=True):
    """Where no ploughing could follow, for a seat that has something to sow instead."""

    def sites(self, state: State, seat: int) -> int:
        purse = Purse(state, seat)
        if f"turn/{self.card}" in state.players[seat].marks or not any(purse.affords({it: 1}) for it in CROPS):
            return 0
        return super().sites(state, seat) & ~DrainFirst(self.what, self.into).sites(state, seat)


def _drain_to_sow(me: Me, action: Step, space: str) -> Step:
    if space != "plough-sow":
        return action
    assert isinstance(action, Menu)
    steps = (DrainToSow("moor", "field", card=me.card), once("turn", me.card), Sow())
    drain = Sites("Choose a moor", steps, may_stop=False, card=me.card)
    return replace(action, steps=(*action.steps, drain), repeats=(*action.repeats, False))


def _drained(me: Me) -> bool:
    """Or has had the chance to."""
    return f"turn/{me.card}" in me.player.marks


def _drain_first(me: Me, known: list[Question], _: None) -> list[Question]:
    steps = (DrainFirst("moor", "field", card=me.card), once("turn", me.card))
    return known if _drained(me) else [*known, Sites("Choose a moor", steps, may_stop=False, card=me.card)]


minor(
    "Deep Plough",
    "You may put a moor on an unused space now. Each time you use Plough or Plough and Sow, you may also turn a "
    "moor into a field, if one fits there.",
    BEFORE_PLOUGHING.own(_drain_first),
    SPACE_ACTION.own(_drain_to_sow, FIRST),
    PLOUGHED.own(lambda me, deed: None if deed.card or _drained(me) else _MAY_DRAIN),
    PLOUGHED.own(lambda me, deed: None if deed.card else once("turn", me.card)),
    on_space("ploughing", lambda me: None if _drained(me) else _MAY_DRAIN),
    on_play=on_up_to(1, "Put a moor on an unused space?", Place("moor")),
)
minor(
    "Wild Fields",
    "Put up to 2 fields on unused spaces where they touch no other field. Later fields may go beside them.",
    needs=(fields(2),),
    on_play=on_up_to(2, "Put a field where it touches no other?", Place("field", apart=True)),
)


def _yoke(me: Me) -> Step | None:
    return may("Plough another field?", Plough()) if me.goods["cattle"] else None


minor(
    "Cattle Collar",
    "After Slash and Burn, or ploughing on a ploughing space, you may plough 1 more field if you have cattle.",
    PLOUGHED.own(lambda me, deed: None if deed.card else _yoke(me)),
    on_special("slash-and-burn", _yoke),
    needs=(Need("round 8 or later", lambda me: me.round >= 8),),
    tags=("extra-field",),
)

# Sowing

minor(
    "Peat Fertilizer",
    "After you Cut Peat, you may sow as many fields as you like.",
    on_special("cut-peat", MAY_SOW),
    needs=(fields(2),),
)


def _sow_at_once(cell: int) -> Step:
    return may(f"Sow the new field at {grid.NAME[cell]}?", Sow(field=cell))


def _made_by_a_card(me: Me, deed: Deed) -> Step | None:
    return _sow_at_once(deed.cells) if deed.key == "field" else None


minor(
    "Nature's Fertilizer",
    "Whenever you turn a forest or a moor into a field, you may sow that field at once.",
    SPECIAL.own(lambda me, deed: _sow_at_once(deed.cells) if deed.key == "slash-and-burn" else None),
    TURNED.own(_made_by_a_card),
    needs=(majors(1),),
)


class Enrich(Automatic, tag="peat-ash-fertilizer", frozen=True):
    def run(self, state: State, seat: int) -> None:
        places = tuple(place for place, (good, _) in state.players[seat].crops.items() if good in CROPS)
        TopDress(places, card=self.card).run(state, seat)


minor(
    "Peat Ash Fertilizer",
    "Each time you Cut Peat, every place where you already have grain or vegetables sown gains 1 more.",
    SPECIAL.own(lambda me, deed: Enrich() if deed.key == "cut-peat" else None, FIRST),
)


def _bare_plots(me: Me, plots: dict[str, tuple[str, ...]], _: None) -> dict[str, tuple[str, ...]]:
    sown = untilled(me.player)
    return plots | dict.fromkeys(grid.names(me.farm.unused if sown.bit_count() < 2 else sown), CROPS)


minor(
    "No-Till Farming",
    "You may sow unused spaces like fields, up to 2 at a time. They still count as unused, and you lose the crops on "
    "one if you use it.",
    PLOTS.own(_bare_plots),
    needs=(fields(2),),
)
minor(
    "Fallow Fields",
    "Put 2 food on each of up to 3 of your unsown fields. You get a field's food when you sow it.",
    SOWN.own(lambda me, deed: Collect(cells=deed.cells) if deed.cells else None),
    on_play=on_up_to(3, "Put 2 food on an unsown field?", LeaveGoods({"food": 2}, "field")),
)
