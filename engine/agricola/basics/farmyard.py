"""A farmyard as the state holds it: what lies on each cell."""

from msgspec import Struct

from engine.agricola.basics.goods import Goods
from engine.agricola.basics.grid import YARD


class Cache(Struct, frozen=True):
    """Goods that lie on a gravel tile."""

    cell: int
    good: str
    count: int
    card: str = ""
    """They go if this card leaves play."""
    kept: bool = True
    """Clearing the gravel gains them; otherwise it forfeits them."""


class Deposit(Struct, frozen=True):
    """Goods that wait on a field until it is sown, or on an unused space until it is used."""

    cell: int
    goods: Goods
    card: str
    """They go if this card leaves play."""


class Farm(Struct, omit_defaults=True):
    """A farmyard. Each int is a mask of cells. Of the tiles on top, only gravel overlaps another: a field under it."""

    house: str = "wood"
    rooms: int = 0
    fields: int = 0
    stables: int = 0
    forests: int = 0
    moors: int = 0
    """Those in sight. A covered moor counts for nothing."""
    water: int = 0
    gravel: int = 0
    pastures: tuple[int, ...] = ()
    tiles: tuple[tuple[str, int], ...] = ()
    """Cards' own tiles: the card and its cells."""
    caches: tuple[Cache, ...] = ()
    """Bottom first."""
    added: int = 0
    """The cells that it has beyond the usual 15."""
    covered_forests: int = 0
    covered_moors: int = 0
    """Like ``covered_forests``, tiles that lie under one of ``forests``."""
    reserves: int = 0
    """Forests and moors that are each fenced in. One becomes a pasture when its last tile goes."""
    deposits: tuple[Deposit, ...] = ()

    @property
    def yard(self) -> int:
        """All its cells."""
        return YARD | self.added

    @property
    def fenced(self) -> int:
        return sum(self.pastures)

    @property
    def tiled(self) -> int:
        """The cells with any tile on them."""
        cells = self.rooms | self.fields | self.forests | self.moors | self.water | self.gravel
        for _, tile in self.tiles:
            cells |= tile
        return cells

    @property
    def unused(self) -> int:
        return (YARD | self.added) & ~(self.tiled | self.stables | sum(self.pastures))

    @property
    def untiled(self) -> int:
        """The cells that could be in a pasture."""
        return (YARD | self.added) & ~self.tiled

    @property
    def stacks(self) -> int:
        """The cells where a forest lies on another tile."""
        return self.covered_forests | self.covered_moors

    @property
    def forest_count(self) -> int:
        """What cards mean by "forests": a forest on a forest is two."""
        return self.forests.bit_count() + self.covered_forests.bit_count()

    @property
    def forest_spaces(self) -> int:
        return self.forests.bit_count()

    @property
    def moor_count(self) -> int:
        return self.moors.bit_count()

    def tile(self, card: str) -> int:
        """The cells of a card's own tiles."""
        return sum(cells for key, cells in self.tiles if key == card)

    @property
    def open_fields(self) -> int:
        return self.fields & ~self.gravel
