"""Fencing, a pasture at a time and cell by cell. Fences are not stored: they are the outlines of what they enclose."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Farm
from engine.agricola.basics.goods import Goods, counted, plus, price_words
from engine.agricola.core.flow import Automatic, Question, Steps, stamped
from engine.agricola.core.queries import FENCE_STOCK, Purchase
from engine.agricola.core.triggers import FENCED, Deed
from engine.agricola.farm.paying import Purse
from engine.agricola.state import MAX_FENCES, State, Step
from engine.agricola.steps.ground import occupy
from engine.agricola.steps.house import prices
from engine.agricola.steps.supply import pay_price
from engine.agricola.view import Offer


def fence_edges(pastures: tuple[int, ...], reserves: int = 0) -> int:
    return grid.union(map(grid.outline, (*pastures, *grid.each(reserves)) if reserves else pastures))


def built_fences(farm: Farm) -> int:
    """The edges that have a fence."""
    return fence_edges(farm.pastures, farm.reserves)


def fence_stock(state: State, seat: int) -> int:
    """How many fences the seat may have standing."""
    return FENCE_STOCK.ask(state, seat, MAX_FENCES, None)


def fences_left(state: State, seat: int) -> int:
    return max(0, fence_stock(state, seat) - built_fences(state.players[seat].farm).bit_count())


def fences_needed(farm: Farm, cells: int) -> int:
    """How many more it takes to enclose these cells."""
    return (grid.outline(cells) & ~built_fences(farm)).bit_count()


@lru_cache(maxsize=64)
def _within(cells: int) -> list[tuple[int, int]]:
    blocked = ~cells
    return [it for it in grid.enclosable(MAX_FENCES, grid.reach(cells)) if not it[0] & blocked]


@lru_cache(maxsize=256)
def new_pastures(
    clear: int, pastures: tuple[int, ...], reserves: int = 0, stock: int = MAX_FENCES
) -> dict[int, list[int]]:
    """By the number of fences that it adds, each pasture that could come next on the cells that have no tile.

    It is new ground beside the old pastures, or a part of one of them. No ring of pastures fits in 15 fences, so
    nothing is ever enclosed by accident.
    """
    built = fence_edges(pastures, reserves)
    fenced = sum(pastures)
    near = grid.beside(fenced) if pastures else clear
    shapes = [it for it in _within(clear & ~fenced) if it[0] & near]
    shapes += [it for old in pastures if old & old - 1 for it in _within(old) if it[0] != old]
    left = stock - built.bit_count()
    found: dict[int, list[int]] = {}
    for shape, edges in shapes:
        if (needed := (edges & ~built).bit_count()) <= left:
            found.setdefault(needed, []).append(shape)
    return dict(sorted(found.items()))


class Fence(Question, tag="fence", frozen=True):
    """Fence any number of pastures."""

    free: int = 0
    """If any, up to this many fences are built for nothing, and no more."""
    single: bool = False
    """Exactly one cell that is not yet in a pasture."""
    chosen: int = 0
    """The cells of the pasture being chosen."""
    built: int = 0
    """The fences built so far in this action."""
    apart: bool = False
    """The single cell touches no pasture, where usually it must touch one."""

    heading = "Choose the cells of a pasture"
    settles = False

    def _costs(self, state: State, seat: int, more: int) -> list[Goods]:
        if self.free:
            return [{}] if self.built + more <= self.free else []
        # Discounts are for the whole action, so each pasture costs what it adds to the total.
        player = state.players[seat]
        standing = built_fences(player.farm).bit_count() - self.built if player.cards else 0
        total = prices(state, seat, [{"wood": self.built + more}], Purchase("fences", "", self.built + more, standing))
        if not self.built:
            return total
        paid = prices(state, seat, [{"wood": self.built}], Purchase("fences", "", self.built, standing))[0]
        return [plus(cost, paid, -1) for cost in total]

    def _open(self, state: State, seat: int) -> dict[int, list[int]]:
        """As :func:`new_pastures`, whatever they cost."""
        farm = state.players[seat].farm
        if not self.apart:
            return new_pastures(farm.untiled, farm.pastures, farm.reserves, fence_stock(state, seat))
        cells = grid.each(farm.untiled & ~farm.fenced & ~grid.beside(farm.fenced))
        counts = range(1, min(4, fences_left(state, seat)) + 1)
        return {needed: [cell for cell in cells if fences_needed(farm, cell) == needed] for needed in counts}

    def shapes(self, state: State, seat: int) -> Iterator[int]:
        return chain.from_iterable(self._by_price(state, seat))

    def _by_price(self, state: State, seat: int) -> Iterator[list[int]]:
        farm = state.players[seat].farm
        purse = Purse(state, seat)
        if not any(map(purse.affords, self._costs(state, seat, 1 if farm.pastures or farm.reserves else 4))):
            return
        for needed, shapes in self._open(state, seat).items():
            if not any(map(purse.affords, self._costs(state, seat, needed))):
                return
            yield [it for it in shapes if it in grid.NAME and not it & farm.fenced] if self.single else shapes

    def possible(self, state: State, seat: int) -> bool:
        return bool(self.built) or any(self.shapes(state, seat))

    def choices(self, state: State, seat: int) -> Iterator[str]:
        chosen = self.chosen
        shapes = [shape for shape in self.shapes(state, seat) if shape & chosen == chosen]
        if chosen in shapes:
            yield "fence"
        for cell in grid.each(grid.union(shapes) & (grid.beside(chosen) if chosen else grid.ANYWHERE)):
            yield f"cell {grid.NAME[cell]}"
        if self.built and not chosen:
            yield "done"

    def do(self, state: State, seat: int, move: str) -> Steps:
        if move == "done":
            return [FENCED.step(Deed("paid" if self.card and not self.free else "", self.card, self.built))]
        if move != "fence":
            return [replace(self, chosen=self.chosen | grid.CELL[move.split()[1]])]
        needed = fences_needed(state.players[seat].farm, self.chosen)
        payment = pay_price(
            state, seat, lambda it: self._costs(it, seat, needed), f"fenced {' '.join(grid.names(self.chosen))}"
        )
        onward: Step = replace(self, chosen=0, built=self.built + needed)
        if self.single:
            onward = FENCED.step(Deed(card=self.card, n=needed))
        return [stamped(payment, self.card), Enclosed(self.chosen), onward]

    def _price(self, state: State, seat: int, cells: int) -> str:
        needed = fences_needed(state.players[seat].farm, cells)
        if cells not in self.shapes(state, seat):
            return "Needs more cells"
        return f"{counted(needed, 'fence')} for {price_words(self._costs(state, seat, needed))}"

    def explain(self, state: State, seat: int, move: str) -> Offer:
        if move == "done":
            return Offer(move, "Done fencing", groups.FINISH)
        if move == "fence":
            names = grid.names(self.chosen)
            price = self._price(state, seat, self.chosen)
            return Offer(move, f"Fence {' '.join(names)}", groups.ENCLOSE, price, cells=names)
        name = move.split()[1]
        label = f"Add {name}" if self.chosen else f"Start a pasture at {name}"
        return Offer(move, label, groups.CELLS, self._price(state, seat, self.chosen | grid.CELL[name]), cells=(name,))

    def proposal(self, state: State, seat: int) -> str:
        return "done" if self.built and not self.chosen else next(self.choices(state, seat))

    def detail(self, state: State, seat: int) -> str:
        left = fences_left(state, seat)
        so_far = f"{' '.join(grid.names(self.chosen))}: {self._price(state, seat, self.chosen).lower()}. "
        return f"{so_far if self.chosen else ''}You have {counted(left, 'fence')} left."

    def obstacle(self, state: State, seat: int) -> str:
        needed = min(self._open(state, seat), default=0)
        if not needed or self.free:
            return "You have no place or too few fences for a pasture."
        return f"The cheapest pasture costs {price_words(self._costs(state, seat, needed))}."


class Enclosed(Automatic, tag="enclosed", frozen=True):
    cells: int

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        follows = occupy(state, seat, self.cells)
        rest = [part for old in player.farm.pastures for part in grid.parts(old & ~self.cells)]
        player.farm.pastures = tuple(sorted([*rest, self.cells]))
        player.crowded = True
        return follows
