"""Cards that leave goods or markers on bare ground, fence it in odd ways, or keep animals on it."""

from engine.agricola.basics import grid
from engine.agricola.basics.goods import Goods
from engine.agricola.cards.moor.deck import house_of, minor
from engine.agricola.cards.patterns import scores
from engine.agricola.core.card import FIRST, Hook, Me, Need
from engine.agricola.core.flow import Steps
from engine.agricola.core.queries import FENCE_STOCK, PENS, Pen
from engine.agricola.core.triggers import OCCUPIED, SPECIAL, Deed
from engine.agricola.state import State, Step
from engine.agricola.steps.fences import Fence, fences_left
from engine.agricola.steps.ground import untilled
from engine.agricola.steps.land import CellWork, Collect, LeaveGoods, Reserve, on_a_space
from engine.agricola.steps.menus import may, offer
from engine.agricola.steps.tiles import Lay, choose_cells

# Goods that wait


def _leaves(goods: Goods, *actions: str) -> tuple[Hook, Hook]:
    return (
        SPECIAL.own(lambda me, deed: LeaveGoods(goods, cells=deed.cells) if deed.key in actions else None),
        OCCUPIED.own(lambda me, deed: Collect(cells=deed.cells)),
    )


minor(
    "Arid Field",
    "When you Cut Peat, 1 fuel and 1 food go on the cleared space. You get them when you next use that space.",
    *_leaves({"fuel": 1, "food": 1}, "cut-peat"),
)
minor(
    "Fallow Land",
    "When Fell Trees or Cut Peat leaves a space bare, 1 food goes on it. You get it when you next use that space.",
    *_leaves({"food": 1}, "fell-trees", "cut-peat"),
)

# Markers

_A_POINT_EACH = scores(lambda me, _: me.tile.bit_count())


def _bury(me: Me) -> Step:
    place = choose_cells("Choose its space", grid.each(me.farm.unused), Lay(noun="a tombstone"))
    return may("Put a tombstone on an unused space?", place)


minor(
    "Family Burial Plot",
    "You may put a tombstone on an unused space. It uses that space for good, and scores 1 point at the end.",
    _A_POINT_EACH,
    needs=(house_of("stone"),),
    on_play=_bury,
)


class MarkDig(CellWork, tag="moor-archaeology", frozen=True):
    def sites(self, state: State, seat: int) -> int:
        return state.players[seat].farm.unused if fences_left(state, seat) else 0

    def run(self, state: State, seat: int) -> Steps:
        return [Lay(noun="a fence to mark a dig", cells=self.cells, card=self.card)]


def _dig(me: Me, deed: Deed) -> Step | None:
    if deed.key != "cut-peat":
        return None
    return offer(f"Mark a dig at {grid.NAME[deed.cells]} with a fence", MarkDig(cells=deed.cells))


minor(
    "Moor Archaeology",
    "After you Cut Peat, you may mark a dig on the cleared space with one of your unbuilt fences. Each dig uses its "
    "space for good, and scores 1 point at the end.",
    SPECIAL.own(_dig),
    FENCE_STOCK.own(lambda me, stock, _: stock - me.tile.bit_count()),
    _A_POINT_EACH,
    needs=(house_of("clay"),),
)

# Fences and animals

_A_PASTURE = Need("a pasture", lambda me: me.farm.pastures)

minor(
    "Special Pasture",
    "Fence one space that touches none of your pastures, using no more wood. Later pastures may go beside it.",
    needs=(_A_PASTURE,),
    on_play=Fence(free=4, single=True, apart=True),
)
minor(
    "Nature Reserve",
    "Fence in a forest or moor beside a pasture, using no wood. It becomes a pasture once it is cleared, and can never "
    "be a field.",
    needs=(_A_PASTURE,),
    on_play=on_a_space("Choose a forest or moor to fence in", Reserve()),
)


def _glades(me: Me, pens: list[Pen], _: None) -> list[Pen]:
    kinds = ("boar", "cattle", "horse")
    return pens + [Pen("card", 1, cell, me.card, only=kinds) for cell in grid.each(me.farm.forests)]


def _trough(me: Me, pens: list[Pen], _: None) -> list[Pen]:
    near = me.farm.unused & grid.beside(me.farm.rooms)
    if not near:
        return pens
    cell = grid.each(near & ~untilled(me.player) or near)[0]
    return [*pens, Pen("card", 2, cell, me.card, only=("horse",))]


minor("Home Wood", "Each of your forest spaces houses 1 boar, cattle or horse.", PENS.own(_glades, FIRST))
minor(
    "Horse Trough",
    "It houses 2 horses for as long as you have an unused space beside a room. That space still counts as unused.",
    PENS.own(_trough, FIRST),
)
