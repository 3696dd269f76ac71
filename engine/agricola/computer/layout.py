"""Where things should go on a farm, and the few ways of fencing it that are worth trying."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Farm
from engine.agricola.state import MAX_FENCES
from engine.agricola.steps.fences import new_pastures

_MEADOW = 8
"""About the most cells that the fences can enclose and still divide."""
_PREFERRED = {
    "room": "a1 b3 b2 b1 a2 a3 c3 c2 c1 d3 d2 d1 e3 e2 e1",
    "plough": "b1 c1 c2 b2 c3 d1 a1 b3 a2 a3 e1 d2 d3 e2 e3",
    "stable": "e3 e1 d3 d1 e2 d2 c3 c2 c1 b3 b2 b1 a1 a2 a3",
}
"""Other things being equal: rooms by the house, pastures far from it, and fields between."""


class Fencing(NamedTuple):
    shapes: tuple[int, ...]
    """In the order to fence them."""
    pastures: tuple[int, ...]
    fences: int
    merit: float


@lru_cache(maxsize=2)
def _compact(yard: int) -> dict[int, int]:
    """The shapes that take no more fences than the rectangle around them and nearly fill it, largest first."""
    found = {}
    for shape, edges in sorted(grid.enclosable(MAX_FENCES, yard), key=lambda it: -it[0].bit_count()):
        size, (rows, columns) = shape.bit_count(), grid.extent(shape)
        gaps = rows * columns - size
        if size <= 10 and edges.bit_count() == 2 * (rows + columns) and gaps <= 1 + (size > 3):
            found[shape] = gaps
    return found


@lru_cache(maxsize=1024)
def meadow(clear: int, fenced: int) -> int:
    """The best ground for all the pastures, old and new, among the cells without a tile."""
    compact = _compact(grid.reach(clear))
    fitting = [(shape, gaps) for shape, gaps in compact.items() if not shape & ~clear and shape & fenced == fenced]
    best = max(fitting, key=lambda it: (min(it[0].bit_count(), _MEADOW) - it[1] / 2, -it[0].bit_count()), default=None)
    return best[0] if best else fenced


def _reach(start: int, over: int) -> int:
    """How many of these cells could be added, one beside another."""
    near = grid.beside(start) & over
    return (near | grid.beside(near) & over).bit_count()


def elbow_room(farm: Farm) -> float:
    """How well the house, the fields and the pastures could each still grow."""
    unused = farm.unused
    pasture = meadow(farm.untiled, farm.fenced)
    rooms = min(_reach(farm.rooms, unused), max(0, 4 - farm.rooms.bit_count()))
    wanted = max(0, 5 - farm.fields.bit_count())
    fields = min(_reach(farm.fields, unused & ~pasture | farm.forests), wanted) if farm.fields else wanted
    return min(pasture.bit_count(), 6) + 1.5 * rooms + 0.5 * fields


def out_of_the_way(farm: Farm, shapes: list[int]) -> list[int]:
    """Places for a tile, those that leave the most elbow room first."""
    return sorted(shapes, key=lambda shape: -elbow_room(replace(farm, water=farm.water | shape)))


def best_site(farm: Farm, verb: str, names: list[str]) -> str:
    """The cell for a "room", a "stable" or to "plough"."""
    order = [*_PREFERRED[verb].split(), *grid.names(farm.added)]

    def merit(name: str) -> tuple[float, int]:
        cell = grid.CELL[name]
        if verb == "stable":
            around = next((pasture for pasture in farm.pastures if pasture & cell), 0)
            inside = bool(cell & meadow(farm.untiled, farm.fenced))
            fenced = 2 + (not around & farm.stables) * 2 + min(around.bit_count(), 2) / 2 if around else 0
            in_the_way = bool(cell & grid.beside(farm.rooms)) * 1.5 + bool(cell & grid.beside(farm.fields)) / 2
            return fenced + inside - in_the_way * (not around), -order.index(name)
        after = replace(farm, rooms=farm.rooms | cell) if verb == "room" else replace(farm, fields=farm.fields | cell)
        return elbow_room(after), -order.index(name)

    return max(names, key=merit)


def _merit(pastures: tuple[int, ...], stables: int, by_house: int) -> float:
    cells = sum(pastures)
    room = sum([min(8, 2 * it.bit_count() << (it & stables).bit_count()) ** 0.5 for it in pastures])
    blocked = by_house and not by_house & ~cells
    points = cells.bit_count() + min(4, len(pastures)) + (cells & stables).bit_count()
    return points + room / 2 - 0.3 * (cells & by_house).bit_count() - 2 * blocked + cells % 32 / 1000


@lru_cache(maxsize=64)
def fencings(
    clear: int, pastures: tuple[int, ...], stables: int, by_house: int, reserves: int, stock: int
) -> list[Fencing]:
    """For each number of new pastures and of fences, a good layout. ``by_house`` is better left for rooms."""
    compact = _compact(grid.reach(clear))
    found: list[Fencing] = []
    layer = [Fencing((), pastures, 0, 0.0)]
    for _ in range(max(1, 4 - len(pastures))):
        best: dict[int, Fencing] = {}
        for plan in layer:
            fenced = sum(plan.pastures)
            for needed, shapes in new_pastures(clear, plan.pastures, reserves, stock).items():
                fences = plan.fences + needed
                for shape in shapes:
                    if shape not in compact:
                        continue
                    rest = plan.pastures
                    if shape & fenced:
                        rest = tuple([part for old in rest for part in grid.parts(old & ~shape)])
                    merit = _merit((*rest, shape), stables, by_house)
                    if fences not in best or merit > best[fences].merit:
                        best[fences] = Fencing((*plan.shapes, shape), tuple(sorted((*rest, shape))), fences, merit)
        layer = list(best.values())
        found += layer
    return sorted(found, key=lambda it: (-it.merit, it.fences))
