"""Choosing cells, laying tiles on them, and losing what was there."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Cache, Farm
from engine.agricola.basics.goods import Goods, listed, plus, words
from engine.agricola.core.card import CARDS, credit
from engine.agricola.core.flow import Automatic, Question, Steps
from engine.agricola.core.triggers import WRECKED, Deed
from engine.agricola.state import Player, State, Step
from engine.agricola.steps.fences import built_fences, fence_edges, fence_stock
from engine.agricola.steps.ground import deposited, occupy
from engine.agricola.steps.supply import receive
from engine.agricola.view import Offer


class OnCells(Automatic, frozen=True, kw_only=True):
    """A step that acts on some cells. As a part of :func:`choose_cells` it is given those that were chosen."""

    cells: int = 0


Barred = tuple[tuple[int, str], ...]
"""Shapes that may not be chosen, each with a reason that completes "Not a1: ..."."""


def choose_cells(title: str, shapes: Iterable[int], *steps: Step, reason: str = "", barred: Barred = ()) -> Question:
    """Choose one of these equally large shapes, cell by cell, and then take the steps."""
    return Cells(title, tuple(shapes), steps, reason, barred=barred)


def empty_shapes(farm: Farm, size: int = 1) -> list[int]:
    """The connected sets of this many unused cells."""
    used = ~farm.unused
    return [shape for shape in grid.shapes(size, farm.yard) if not shape & used]


def ground(farm: Farm, cell: int) -> str:
    """What is on a cell, in a word or two."""
    layers = [(CARDS[card].name, cells) for card, cells in farm.tiles]
    layers += [("gravel on a field", farm.gravel & farm.fields)]
    layers += [("forest on a forest", farm.covered_forests), ("forest on a moor", farm.covered_moors)]
    layers += [("gravel", farm.gravel), ("water", farm.water), ("room", farm.rooms), ("field", farm.fields)]
    layers += [("forest", farm.forests), ("moor", farm.moors), ("stable", farm.stables), ("pasture", farm.fenced)]
    return next((name for name, cells in layers if cells & cell), "empty")


def cell_offer(player: Player, name: str) -> Offer:
    """The move that chooses this cell."""
    farm, cell = player.farm, grid.CELL[name]
    goods = plus(dict([player.crops[name]]) if name in player.crops else cached(farm, cell), deposited(farm, cell))
    note = f"Holds {words(goods)}" if goods else ""
    return Offer(f"cell {name}", f"{name} ({ground(farm, cell)})", groups.CELLS, note, cells=(name,))


class Cells(Question, tag="cells", frozen=True):
    prompt: str
    shapes: tuple[int, ...]
    steps: tuple[Step, ...]
    refusal: str = ""
    """What the player is told if there is no shape."""
    chosen: int = 0
    barred: Barred = ()

    heading = "Choose a cell"

    def choices(self, state: State, seat: int) -> Iterator[str]:
        shapes = [shape for shape in self.shapes if shape & self.chosen == self.chosen]
        for cell in grid.each(grid.union(shapes) & ~self.chosen)[: 1 if len(shapes) == 1 else None]:
            yield f"cell {grid.NAME[cell]}"

    def possible(self, state: State, seat: int) -> bool:
        return bool(self.shapes)

    def do(self, state: State, seat: int, move: str) -> Steps:
        cells = self.chosen | grid.CELL[move.split()[1]]
        if cells in self.shapes:
            return [replace(part, cells=cells) if isinstance(part, OnCells) else part for part in self.steps]
        return [replace(self, chosen=cells)]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        return cell_offer(state.players[seat], move.split()[1])

    def _closed(self) -> dict[int, str]:
        """By cell, why it cannot be the next."""
        left = grid.union(shape for shape in self.shapes if shape & self.chosen == self.chosen) | self.chosen
        near = [(shape, why) for shape, why in self.barred if shape & self.chosen == self.chosen]
        return {cell: why for shape, why in near for cell in grid.each(shape & ~left)}

    def why_not(self, state: State, seat: int, move: str) -> str:
        verb, _, name = move.partition(" ")
        why = verb == "cell" and self._closed().get(grid.CELL[name])
        return f"Not {name}: {why}." if why else ""

    def detail(self, state: State, seat: int) -> str:
        cells: dict[str, int] = {}
        for cell, why in self._closed().items():
            cells[why] = cells.get(why, 0) | cell
        return " ".join(f"Not {listed(grid.names(where), 'or')}: {why}." for why, where in cells.items())

    def title(self, state: State, seat: int) -> str:
        return f"{CARDS[self.card].name}: {self.prompt}" if self.card else self.prompt

    def obstacle(self, state: State, seat: int) -> str:
        return self.refusal or "Your farm has no place for it."


def cached(farm: Farm, cell: int, *, kept_only: bool = False) -> Goods:
    """The goods on a gravel tile."""
    goods: Goods = {}
    for cache in farm.caches:
        if cache.cell == cell and (cache.kept or not kept_only):
            goods = plus(goods, {cache.good: cache.count})
    return goods


class Lay(OnCells, tag="lay", frozen=True):
    """Put water, gravel or the card's own tile on the cells. Gravel may cover a field."""

    ground: Literal["water", "gravel", "tile"] = "tile"
    noun: str = ""
    """What the log calls the card's tile, if not by the card's name: "a tombstone"."""

    def run(self, state: State, seat: int) -> Steps:
        farm = state.players[seat].farm
        where = listed(grid.names(self.cells))
        if self.cells and self.ground != "tile":
            state.say(seat, f"got {self.ground} on {where}{credit(self.card)}")
        elif self.noun:
            state.say(seat, f"put {self.noun} on {where}{credit(self.card)}")
        elif self.cells:
            state.say(seat, f"put the {CARDS[self.card].name} on {where}")
        follows = occupy(state, seat, self.cells)
        if self.ground == "water":
            farm.water |= self.cells
        elif self.ground == "gravel":
            farm.gravel |= self.cells
        else:
            farm.tiles += ((self.card, self.cells),)
        return follows


class Bury(OnCells, tag="bury", frozen=True):
    """Put these goods on each of the cells, which are gravel.

    They are tied to the card only while it is in play, so those of a travelling card stay.
    """

    goods: Goods
    kept: bool = True
    """Clearing the gravel gains them. Otherwise it forfeits them."""

    def run(self, state: State, seat: int) -> None:
        player = state.players[seat]
        card = self.card if self.card in player.cards else ""
        player.farm.caches += tuple(
            Cache(cell, good, count, card, self.kept)
            for cell in grid.each(self.cells)
            for good, count in self.goods.items()
        )
        state.touch(seat, self.cells)
        each = "each of " if self.cells.bit_count() > 1 else ""
        state.say(seat, f"put {words(self.goods)} on {each}{listed(grid.names(self.cells))}{credit(self.card)}")


class Unearth(Automatic, tag="unearth", frozen=True):
    """Gain one of this good from the card's gravel."""

    good: str

    def _buried(self, state: State, seat: int) -> list[Cache]:
        return [it for it in state.players[seat].farm.caches if (it.card, it.good) == (self.card, self.good)]

    def possible(self, state: State, seat: int) -> bool:
        return bool(self._buried(state, seat))

    def run(self, state: State, seat: int) -> Steps:
        farm = state.players[seat].farm
        found = self._buried(state, seat)[0]
        caches = [replace(it, count=it.count - 1) if it is found else it for it in farm.caches]
        farm.caches = tuple(it for it in caches if it.count)
        state.say(seat, f"got {words({self.good: 1})}{credit(self.card)}")
        return receive(state, seat, {self.good: 1}, self.card)


def _without(pastures: tuple[int, ...], cells: int) -> tuple[int, ...]:
    return tuple(sorted(part for old in pastures for part in grid.parts(old & ~cells)))


def wreckable(state: State, seat: int, shapes: Iterable[int], *, fresh: bool = False) -> tuple[list[int], Barred]:
    """The shapes that a farm may give up, and those that it may not.

    It keeps its last room. The fences that close up its pastures must not run out, unless they always would.
    With ``fresh``, a shape must hold as little gravel as any.
    """
    farm = state.players[seat].farm
    fences = fence_stock(state, seat)
    too_few = f"closing up the pasture would take more than all {fences} fences"
    if state.rules.revision < 2:
        fences, too_few = built_fences(farm).bit_count(), "closing up the pasture would take more fences"
    allowed = list(shapes)
    barred: list[tuple[int, str]] = []

    def narrow(kept: list[int], why: str) -> None:
        barred.extend((shape, why) for shape in allowed if shape not in kept)
        allowed[:] = kept

    narrow([it for it in allowed if farm.rooms & ~it], "you must keep a room")
    edges = {it: fence_edges(_without(farm.pastures, it), farm.reserves & ~it) for it in allowed}
    narrow([it for it in allowed if edges[it].bit_count() <= fences] or allowed, too_few)
    if fresh and allowed:
        least = min((it & farm.gravel).bit_count() for it in allowed)
        narrow([it for it in allowed if (it & farm.gravel).bit_count() == least], "other spaces hold less gravel")
    return allowed, tuple(barred)


class Wreck(OnCells, tag="wreck", frozen=True):
    """Replace whatever is on the cells.

    One good is saved from each sown cell, fences close up, and a card's tile goes whole, with the goods on it.
    A stack goes whole too. A field that lies under gravel survives new gravel.
    """

    into: Literal["water", "gravel"]

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        farm, cells = player.farm, self.cells
        lost = listed(f"{grid.NAME[cell]} ({ground(farm, cell)})" for cell in grid.each(cells))
        state.say(seat, f"turned {lost} into {self.into}{credit(self.card)}")
        if self.into == "water":
            cells &= ~farm.water
        saved: Goods = {}
        for name in grid.names(cells):
            if name in player.crops:
                saved = plus(saved, {player.crops.pop(name)[0]: 1})
        for card, tile in farm.tiles:
            if tile & cells:
                player.stores.pop(card, None)
                state.touch(seat, tile)
        farm.tiles = tuple(it for it in farm.tiles if not it[1] & cells)
        farm.caches = tuple(it for it in farm.caches if not it.cell & cells)
        farm.deposits = tuple(it for it in farm.deposits if not it.cell & cells)
        farm.pastures = _without(farm.pastures, cells)
        farm.reserves &= ~cells
        farm.rooms &= ~cells
        buried = farm.fields & farm.gravel & cells if self.into == "gravel" and state.rules.revision >= 2 else 0
        farm.fields &= ~cells | buried
        farm.stables &= ~cells
        farm.forests &= ~cells
        farm.moors &= ~cells
        farm.covered_forests &= ~cells
        farm.covered_moors &= ~cells
        farm.water = farm.water | cells if self.into == "water" else farm.water & ~cells
        farm.gravel = farm.gravel | cells if self.into == "gravel" else farm.gravel & ~cells
        player.crowded = True
        state.touch(seat, self.cells)
        if buried:
            state.say(seat, f"kept the field under {listed(grid.names(buried))}")
        if saved:
            state.say(seat, f"saved {words(saved)}")
        return [*WRECKED.fire(state, seat, Deed(card=self.card, cells=cells)), *receive(state, seat, saved, self.card)]
