"""Whether animals fit. Only totals are stored, so any arrangement will do, and this finds the best."""

from functools import lru_cache

from engine.agricola.basics import grid
from engine.agricola.basics.goods import ANIMALS, Goods
from engine.agricola.core.queries import PENS, Pen
from engine.agricola.state import State

_Herd = tuple[int, ...]
_DEAREST_FIRST = (3, 2, 1, 0)


def pens(state: State, seat: int) -> tuple[Pen, ...]:
    farm = state.players[seat].farm
    found = [Pen("house", 1, farm.rooms, mixes=ANIMALS)]
    found += [Pen("pasture", 2 * it.bit_count() << (it & farm.stables).bit_count(), it) for it in farm.pastures]
    found += [Pen("stable", 1, cell) for cell in grid.each(farm.stables & ~farm.fenced)]
    return tuple(PENS.ask(state, seat, found, None))


def herd(goods: Goods) -> Goods:
    """The animals among these goods."""
    return {kind: goods[kind] for kind in ANIMALS if goods.get(kind)}


def arrange(places: tuple[Pen, ...], animals: Goods) -> tuple[list[Goods], Goods]:
    """Who stands in each pen, and who is left over: as few as possible, sparing the last of a kind and the dearest."""
    placed, left = _arrange(places, tuple([animals.get(kind, 0) for kind in ANIMALS]))
    return [_goods(it) for it in placed], _goods(left)


def homeless(state: State, seat: int) -> Goods:
    animals = herd(state.players[seat].goods)
    return arrange(pens(state, seat), animals)[1] if animals else {}


def _goods(counts: _Herd) -> Goods:
    return {kind: count for kind, count in zip(ANIMALS, counts, strict=True) if count}


@lru_cache(maxsize=256)
def _arrange(places: tuple[Pen, ...], animals: _Herd) -> tuple[tuple[_Herd, ...], _Herd]:
    # Each pen is given to one kind, or to all that may share it. Of the ways that leave the same animals and the same
    # shared pens, one is enough.
    ways: dict[tuple[_Herd, tuple[int, ...]], dict[int, list[int]]] = {(animals, ()): {}}
    for index in sorted(range(len(places)), key=lambda it: -places[it].size):
        pen = places[index]
        mixes = () if pen.only else ANIMALS if pen.size == 1 and not pen.extra[1] else pen.mixes
        further: dict[tuple[_Herd, tuple[int, ...]], dict[int, list[int]]] = {}
        for (left, shared), placed in ways.items():
            extra = [
                min(count, pen.extra[1]) * (kind == pen.extra[0]) for kind, count in zip(ANIMALS, left, strict=True)
            ]
            uses = [(extra, (*shared, index) if mixes else shared)]
            for at, kind in enumerate(ANIMALS):
                if left[at] and kind not in mixes and kind in (pen.only or ANIMALS):
                    alone = [min(left[at], pen.size + extra[at]) * (other == at) for other in range(len(ANIMALS))]
                    uses.append((alone, shared))
            # Farms can have many such pens, and leaving one empty never helps.
            for taken, pools in (pen.only and uses[1:]) or uses:
                rest = tuple([count - gone for count, gone in zip(left, taken, strict=True)])
                further.setdefault((rest, pools), {**placed, index: taken})
        ways = further
    finished = [_share(places, animals, left, shared, placed) for (left, shared), placed in ways.items()]
    return min(finished, key=lambda it: _harm(animals, it[1]))


def _share(
    places: tuple[Pen, ...], animals: _Herd, left: _Herd, shared: tuple[int, ...], placed: dict[int, list[int]]
) -> tuple[tuple[_Herd, ...], _Herd]:
    """Fill the shared pens, the choosiest first and the house last."""
    rest = list(left)
    filled = [list(placed[index]) for index in range(len(places))]
    for index in sorted(shared, key=lambda it: (len(places[it].mixes or ANIMALS), places[it].kind == "house")):
        mixes = places[index].mixes or ANIMALS
        for _ in range(places[index].size):
            kinds = [at for at in _DEAREST_FIRST if rest[at] and ANIMALS[at] in mixes]
            if not kinds:
                break
            at = next((at for at in kinds if rest[at] == animals[at]), kinds[0])
            rest[at] -= 1
            filled[index][at] += 1
    return tuple(map(tuple, filled)), tuple(rest)


def _harm(animals: _Herd, left: _Herd) -> tuple[int, int, _Herd]:
    wiped_out = sum(0 < count == gone for count, gone in zip(animals, left, strict=True))
    return sum(left), wiped_out, left[::-1]
