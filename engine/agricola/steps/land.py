"""Cards' work on the land: laying, stacking, turning and removing tiles, leaving goods on it, and adding to it."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Deposit, Farm
from engine.agricola.basics.goods import Goods, counted, listed, words
from engine.agricola.core.card import CARDS, credit
from engine.agricola.core.flow import Question, Steps
from engine.agricola.core.triggers import FENCED, TURNED, Deed
from engine.agricola.state import State, Step
from engine.agricola.steps.fences import fences_left, fences_needed
from engine.agricola.steps.fields import by_fields, unsown
from engine.agricola.steps.ground import deposited, occupy, reshaped
from engine.agricola.steps.supply import receive
from engine.agricola.steps.tiles import OnCells, cell_offer
from engine.agricola.view import Offer

Terrain = Literal["forest", "moor", "field"]


class CellWork(OnCells, frozen=True):
    """Something done to one cell, which knows where it can be done."""

    @abstractmethod
    def sites(self, state: State, seat: int) -> int:
        """The cells that it could be done to now."""

    def possible(self, state: State, seat: int) -> bool:
        return bool(self.cells & self.sites(state, seat))

    def tell(self, state: State, seat: int, clause: str) -> None:
        """Log a clause that has ``{}`` where the cell's name goes."""
        state.say(seat, clause.format(grid.NAME[self.cells]) + credit(self.card))


class Sites(Question, tag="sites", frozen=True):
    """Choose cells one at a time. The first of the steps is the ``CellWork``, and all are taken for each cell."""

    prompt: str
    steps: tuple[Step, ...]
    most: int | None = 1
    """With None, there is no limit."""
    may_stop: bool = True
    begun: bool = False

    reason = "Your farm has no place for it."

    @property
    def optional(self) -> bool:
        return self.may_stop

    def choices(self, state: State, seat: int) -> Iterator[str]:
        work = self.steps[0]
        assert isinstance(work, CellWork)
        for name in grid.names(work.sites(state, seat)):
            yield f"cell {name}"
        if self.may_stop:
            yield "done"

    def do(self, state: State, seat: int, move: str) -> Steps:
        if move == "done":
            return ()
        cell = grid.CELL[move.split()[1]]
        follows = [replace(part, cells=cell) if isinstance(part, OnCells) else part for part in self.steps]
        return follows if self.most == 1 else [*follows, replace(self, most=self.most and self.most - 1, begun=True)]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        if move == "done":
            return Offer(move, "Done" if self.begun else "No, thanks", groups.FINISH, declines=not self.begun)
        return cell_offer(state.players[seat], move.split()[1])

    def proposal(self, state: State, seat: int) -> str | None:
        return "done" if self.may_stop else None

    def title(self, state: State, seat: int) -> str:
        return f"{CARDS[self.card].name}: {self.prompt}"

    def detail(self, state: State, seat: int) -> str:
        if self.most is None:
            return "Choose as many as you like."
        if self.begun:
            return f"You may choose {self.most} more."
        return f"Choose up to {self.most}." if self.most > 1 else ""


def on_a_space(title: str, work: CellWork, *after: Step) -> Sites:
    """Do the work on one cell of the seat's choice. It is impossible if there is none."""
    return Sites(title, (work, *after), may_stop=False)


def on_up_to(most: int, title: str, work: CellWork, *after: Step) -> Sites:
    """Do the work on this many cells of the seat's choice, or on fewer, or on none."""
    return Sites(title, (work, *after), most)


def on_any_number(title: str, work: CellWork, *after: Step) -> Sites:
    return Sites(title, (work, *after), None)


def arable(farm: Farm, tiles: int) -> int:
    """Those of these forests or moors that could be turned into a field."""
    return tiles & by_fields(farm) & ~farm.stacks & ~farm.reserves


def lift(state: State, seat: int, cell: int) -> None:
    """Take the top forest or moor off a cell."""
    farm = state.players[seat].farm
    farm.forests = farm.forests & ~cell | farm.covered_forests & cell
    farm.moors = farm.moors & ~cell | farm.covered_moors & cell
    farm.covered_forests &= ~cell
    farm.covered_moors &= ~cell
    if farm.reserves & cell & ~farm.tiled:
        farm.reserves &= ~cell
        farm.pastures = tuple(sorted([*farm.pastures, cell]))
        state.say(seat, f"now has a pasture at {grid.NAME[cell]}")
    reshaped(state, seat, cell)


def _put(farm: Farm, what: Terrain, cells: int) -> None:
    if what == "forest":
        farm.forests |= cells
    elif what == "moor":
        farm.moors |= cells
    else:
        farm.fields |= cells


class Place(CellWork, tag="place", frozen=True):
    """Put a tile on an unused cell. A field goes beside another, as a ploughed one does."""

    what: Terrain
    apart: bool = False
    """The field must touch no other instead."""

    def sites(self, state: State, seat: int) -> int:
        farm = state.players[seat].farm
        if self.what != "field":
            return farm.unused
        return farm.unused & (~grid.beside(farm.fields) if self.apart else by_fields(farm))

    def run(self, state: State, seat: int) -> Steps:
        self.tell(state, seat, f"put a {self.what} on {{}}")
        follows = occupy(state, seat, self.cells)
        _put(state.players[seat].farm, self.what, self.cells)
        return follows


class Stack(CellWork, tag="stack", frozen=True):
    """Put a forest on a tile that has none under it."""

    on: Literal["forest", "moor"]

    def sites(self, state: State, seat: int) -> int:
        farm = state.players[seat].farm
        return farm.moors if self.on == "moor" else farm.forests & ~farm.stacks

    def run(self, state: State, seat: int) -> None:
        farm = state.players[seat].farm
        farm.covered_forests |= farm.forests & self.cells
        farm.covered_moors |= farm.moors & self.cells
        farm.moors &= ~self.cells
        farm.forests |= self.cells
        state.touch(seat, self.cells)
        self.tell(state, seat, f"stacked a forest on the {self.on} at {{}}")


class Replace(CellWork, tag="replace-tile", frozen=True):
    """Turn a tile that is not part of a stack into another, or with no ``into`` remove it."""

    what: Literal["forest", "moor"]
    into: Literal["moor", "field", ""] = ""

    def sites(self, state: State, seat: int) -> int:
        farm = state.players[seat].farm
        tiles = farm.moors if self.what == "moor" else farm.forests & ~farm.stacks
        return arable(farm, tiles) if self.into == "field" else tiles

    def run(self, state: State, seat: int) -> Steps:
        farm = state.players[seat].farm
        if self.into:
            self.tell(state, seat, f"turned the {self.what} at {{}} into a {self.into}")
            farm.forests &= ~self.cells
            farm.moors &= ~self.cells
            _put(farm, self.into, self.cells)
            reshaped(state, seat, self.cells)
        else:
            self.tell(state, seat, f"removed the {self.what} at {{}}")
            lift(state, seat, self.cells)
        return TURNED.fire(state, seat, Deed(self.into, self.card, cells=self.cells))


class Reserve(CellWork, tag="reserve", frozen=True):
    """Fence in a forest or moor beside a pasture, for no wood."""

    def sites(self, state: State, seat: int) -> int:
        farm, left = state.players[seat].farm, fences_left(state, seat)
        wild = (farm.forests | farm.moors) & ~farm.reserves & grid.beside(farm.fenced)
        return grid.union(cell for cell in grid.each(wild) if fences_needed(farm, cell) <= left)

    def run(self, state: State, seat: int) -> Steps:
        farm = state.players[seat].farm
        needed = fences_needed(farm, self.cells)
        farm.reserves |= self.cells
        state.touch(seat, self.cells)
        self.tell(state, seat, f"put {counted(needed, 'fence')} round {{}}")
        return [FENCED.step(Deed(card=self.card, n=needed))]


class LeaveGoods(CellWork, tag="deposit", frozen=True):
    """Leave goods on an unsown field or a cell with no tile, for :class:`Collect`, if the card has none there."""

    goods: Goods
    on: Literal["field", "ground"] = "ground"

    def sites(self, state: State, seat: int) -> int:
        player = state.players[seat]
        taken = grid.union(it.cell for it in player.farm.deposits if it.card == self.card)
        return (unsown(player) if self.on == "field" else player.farm.untiled) & ~taken

    def run(self, state: State, seat: int) -> Steps:
        farm = state.players[seat].farm
        farm.deposits += (Deposit(self.cells, self.goods, self.card),)
        if self.cells & farm.fenced:  # a reserve that has just been cleared is in use already
            return [Collect(cells=self.cells, card=self.card)]
        state.touch(seat, self.cells)
        self.tell(state, seat, f"put {words(self.goods)} on {{}}")
        return ()


class Collect(OnCells, tag="collect", frozen=True):
    """Gain what the card left on the cells."""

    def _found(self, farm: Farm) -> tuple[Deposit, ...]:
        return tuple(it for it in farm.deposits if it.card == self.card and it.cell & self.cells)

    def possible(self, state: State, seat: int) -> bool:
        return bool(self._found(state.players[seat].farm))

    def run(self, state: State, seat: int) -> Steps:
        farm = state.players[seat].farm
        found = self._found(farm)
        goods = deposited(Farm(deposits=found), self.cells)
        farm.deposits = tuple(it for it in farm.deposits if it not in found)
        state.say(seat, f"got {words(goods)}{credit(self.card)}")
        return receive(state, seat, goods, self.card)


_SIDES = ("above", "to the right of", "below", "to the left of")
_EXTENSIONS = {
    "-".join(grid.names(pair)): (pair, f"{side} {listed(grid.names(grid.beside(pair) & grid.YARD))}")
    for side, cells in zip(_SIDES, grid.sides(grid.ANYWHERE), strict=True)
    for pair in grid.shapes(2, cells & ~grid.YARD)
}
"""By the word that picks it, each pair of cells that could be added, and where it lies."""


class Extend(Question, tag="extend", frozen=True):
    """Add two neighbouring cells along one side of the usual 15."""

    moors: bool = False
    """Each has a moor on it."""

    def choices(self, state: State, seat: int) -> Iterator[str]:
        added = state.players[seat].farm.added
        return (f"pick {key}" for key, (pair, _) in _EXTENSIONS.items() if not pair & added)

    def do(self, state: State, seat: int, move: str) -> Steps:
        farm = state.players[seat].farm
        pair, where = _EXTENSIONS[move.split()[1]]
        farm.added |= pair
        if self.moors:
            farm.moors |= pair
        state.touch(seat, pair)
        state.say(seat, f"added 2 {'moors' if self.moors else 'spaces'} {where}{credit(self.card)}")
        return ()

    def explain(self, state: State, seat: int, move: str) -> Offer:
        pair, where = _EXTENSIONS[move.split()[1]]
        names = grid.names(pair)
        return Offer(move, where.capitalize(), groups.OPTIONS, f"Adds {listed(names)}", cells=names)

    def title(self, state: State, seat: int) -> str:
        return f"{CARDS[self.card].name}: Choose where the 2 new spaces go"
