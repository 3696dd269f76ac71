"""Choosing cells, laying tiles on them, and losing what was there."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from engine.agricola.basics import grid
from engine.agricola.basics.goods import Goods, listed, plus, words
from engine.agricola.core.card import CARDS, credit
from engine.agricola.core.flow import Question, Steps, automatic
from engine.agricola.core.triggers import WRECKED, Deed
from engine.agricola.state import Cache, Farm, State, Step
from engine.agricola.steps.fences import fence_edges
from engine.agricola.steps.supply import receive
from engine.agricola.view import Offer


def choose_cells(title: str, shapes: Iterable[int], *steps: Step, reason: str = "") -> Step:
    """Choose one of these equally large shapes, cell by cell. Each of the steps then gets it as its ``cells``."""
    return Step("cells", key=reason, label=title, shapes=tuple(shapes), steps=steps)


def empty_shapes(farm: Farm, size: int = 1) -> list[int]:
    """The connected sets of this many unused cells."""
    used = ~farm.unused
    return [shape for shape in grid.shapes(size) if not shape & used]


def ground(farm: Farm, cell: int) -> str:
    """What is on a cell, in a word or two."""
    layers = [(CARDS[card].name, cells) for card, cells in farm.tiles]
    layers += [("gravel", farm.gravel), ("water", farm.water), ("room", farm.rooms), ("field", farm.fields)]
    layers += [("forest", farm.forests), ("moor", farm.moors), ("stable", farm.stables), ("pasture", farm.fenced)]
    return next((name for name, cells in layers if cells & cell), "empty")


class Cells(Question):
    kind = "cells"
    heading = "Choose a cell"

    def choices(self, state: State, seat: int, step: Step) -> Iterator[str]:
        shapes = [shape for shape in step.shapes if shape & step.cells == step.cells]
        for cell in grid.each(grid.union(shapes) & ~step.cells)[: 1 if len(shapes) == 1 else None]:
            yield f"cell {grid.NAME[cell]}"

    def possible(self, state: State, seat: int, step: Step) -> bool:
        return bool(step.shapes)

    def do(self, state: State, seat: int, step: Step, move: str) -> Steps:
        cells = step.cells | grid.CELL[move.split()[1]]
        if cells in step.shapes:
            return [replace(part, cells=cells) for part in step.steps]
        return [replace(step, cells=cells)]

    def explain(self, state: State, seat: int, step: Step, move: str) -> Offer:
        name = move.split()[1]
        farm = state.players[seat].farm
        crops = state.players[seat].crops
        goods = dict([crops[name]]) if name in crops else cached(farm, grid.CELL[name])
        note = f"Holds {words(goods)}" if goods else ""
        return Offer(move, f"{name} ({ground(farm, grid.CELL[name])})", "Cells", note, cells=(name,))

    def title(self, state: State, seat: int, step: Step) -> str:
        return f"{CARDS[step.card].name}: {step.label}" if step.card else step.label

    def obstacle(self, state: State, seat: int, step: Step) -> str:
        return step.key or "Your farm has no place for it."


def cached(farm: Farm, cell: int, *, kept_only: bool = False) -> Goods:
    """The goods on a gravel tile."""
    goods: Goods = {}
    for cache in farm.caches:
        if cache.cell == cell and (cache.kept or not kept_only):
            goods = plus(goods, {cache.good: cache.count})
    return goods


@automatic("lay")
def lay(state: State, seat: int, step: Step) -> None:
    """``lay(key=...)``: put "water", "gravel" or with no key the card's own tile on ``cells``.

    Gravel may cover a field.
    """
    farm = state.players[seat].farm
    if step.key == "water":
        farm.water |= step.cells
    elif step.key == "gravel":
        farm.gravel |= step.cells
    else:
        farm.tiles += ((step.card, step.cells),)
    state.touch(seat, step.cells)
    where = listed(grid.names(step.cells))
    if step.cells and step.key:
        state.say(seat, f"got {step.key} on {where}{credit(step.card)}")
    elif step.cells:
        state.say(seat, f"put the {CARDS[step.card].name} on {where}")


@automatic("bury")
def bury(state: State, seat: int, step: Step) -> None:
    """``bury(goods=...)``: put these on each of the gravel ``cells``. With ``key="forfeit"``, clearing loses them.

    They are tied to the card only while it is in play, so those of a travelling card stay.
    """
    player = state.players[seat]
    card = step.card if step.card in player.cards else ""
    player.farm.caches += tuple(
        Cache(cell, good, count, card, step.key != "forfeit")
        for cell in grid.each(step.cells)
        for good, count in step.goods.items()
    )
    state.touch(seat, step.cells)
    each = "each of " * (step.cells.bit_count() > 1)
    state.say(seat, f"put {words(step.goods)} on {each}{listed(grid.names(step.cells))}{credit(step.card)}")


def _buried(state: State, seat: int, step: Step) -> list[Cache]:
    return [it for it in state.players[seat].farm.caches if (it.card, it.good) == (step.card, step.key)]


@automatic("unearth", _buried)
def unearth(state: State, seat: int, step: Step) -> Steps:
    """``unearth(key=GOOD)``: gain one of that good from the card's gravel."""
    farm = state.players[seat].farm
    found = _buried(state, seat, step)[0]
    caches = [replace(it, count=it.count - 1) if it is found else it for it in farm.caches]
    farm.caches = tuple(it for it in caches if it.count)
    state.say(seat, f"got {words({step.key: 1})}{credit(step.card)}")
    return receive(state, seat, {step.key: 1}, step.card)


def _without(pastures: tuple[int, ...], cells: int) -> tuple[int, ...]:
    return tuple(sorted(part for old in pastures for part in grid.parts(old & ~cells)))


def wreckable(farm: Farm, shapes: Iterable[int]) -> list[int]:
    """The shapes that a farm may give up: never its last room, nor needing more fences unless all of them do."""
    spared = [shape for shape in shapes if farm.rooms & ~shape]
    built = fence_edges(farm.pastures).bit_count()
    return [it for it in spared if fence_edges(_without(farm.pastures, it)).bit_count() <= built] or spared


@automatic("wreck")
def wreck(state: State, seat: int, step: Step) -> Steps:
    """``wreck(key=...)``: replace whatever is on ``cells`` with "gravel" or "water".

    One good is saved from each sown cell, fences close up, and a card's tile goes whole, with the goods on it.
    """
    player = state.players[seat]
    farm, cells = player.farm, step.cells
    lost = listed(f"{grid.NAME[cell]} ({ground(farm, cell)})" for cell in grid.each(cells))
    state.say(seat, f"turned {lost} into {step.key}{credit(step.card)}")
    if step.key == "water":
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
    farm.pastures = _without(farm.pastures, cells)
    farm.rooms &= ~cells
    farm.fields &= ~cells
    farm.stables &= ~cells
    farm.forests &= ~cells
    farm.moors &= ~cells
    farm.water = farm.water | cells if step.key == "water" else farm.water & ~cells
    farm.gravel = farm.gravel | cells if step.key == "gravel" else farm.gravel & ~cells
    player.crowded = True
    state.touch(seat, step.cells)
    if saved:
        state.say(seat, f"saved {words(saved)}")
    return [*WRECKED.fire(state, seat, Deed(card=step.card, cells=cells)), *receive(state, seat, saved, step.card)]
