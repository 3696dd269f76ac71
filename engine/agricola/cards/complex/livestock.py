"""Cards that house and breed animals, and one that scores how they are kept."""

from functools import lru_cache

from engine.agricola.basics.goods import ANIMALS, plus
from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.cards.patterns import at, housed_note, scores
from engine.agricola.core.card import FIRST, Me
from engine.agricola.core.queries import PENS, Pen, Reckoning
from engine.agricola.core.triggers import ROUND_END
from engine.agricola.farm.animals import arrange, pens
from engine.agricola.steps.herd import Breed
from engine.agricola.steps.supply import gain

_BOUNDLESS = 99


minor(
    "Forest Pasture",
    "This card houses any number of boar. It does not score as a pasture.",
    PENS.own(lambda me, known, _: [*known, Pen("card", _BOUNDLESS, card=me.card, only=("boar",))], FIRST),
    note=housed_note,
)


def _a_pet_a_room(me: Me, known: list[Pen], _: None) -> list[Pen]:
    return [pen._replace(size=me.farm.rooms.bit_count()) if pen.kind == "house" else pen for pen in known]


occupation("Animal Tamer", "Your house holds 1 animal in each room, of any kinds.", PENS.own(_a_pet_a_room, FIRST))
occupation(
    "Cattle Breeder",
    "Get 1 cattle now. Your cattle also breed at the end of round 12.",
    at(ROUND_END, lambda me: Breed(only="cattle") if me.round == 12 else None),
    on_play=gain(cattle=1),
)

_SPARE = 3
_Herd = tuple[int, ...]
_Way = tuple[_Herd, _Herd, tuple[Pen, ...]]
"""By kind, the animals that still need a place and those that no scoring pasture relies on; and the pens for them."""


def _less(animals: _Herd, at: int, count: int) -> _Herd:
    return (*animals[:at], max(0, animals[at] - count), *animals[at + 1 :])


def _uses(pen: Pen, way: _Way) -> list[_Way]:
    """What can be done with one more pasture. One in which kinds mix is left for ``arrange`` to fill."""
    left, unclaimed, shared = way
    ways = [(left, unclaimed, tuple(sorted((*shared, pen))) if pen.mixes else shared)]
    for index, kind in enumerate(ANIMALS):
        if kind not in (pen.only or ANIMALS):
            continue
        size = pen.size + (pen.extra[1] if kind == pen.extra[0] else 0)
        ways.append((_less(left, index, size), unclaimed, shared))
        if size > _SPARE and unclaimed[index]:
            claimed = _less(unclaimed, index, 1)
            ways.append((_less(left, index, size - _SPARE), claimed, shared))
            if kind in pen.mixes and size > _SPARE + 1:
                rest = Pen("pasture", size - _SPARE - 1, mixes=pen.mixes)
                ways.append((_less(left, index, 1), claimed, tuple(sorted((*shared, rest)))))
    return ways


@lru_cache(maxsize=64)
def _roomy_pastures(places: tuple[Pen, ...], animals: _Herd) -> int:
    """The most pastures that can each hold an animal and have 3 places free, with every animal housed."""
    grazing = [pen for pen in places if pen.kind == "pasture" or pen.card in ("animal-yard", "forest-pasture")]
    others = tuple(pen for pen in places if pen not in grazing)
    ways: set[_Way] = {(animals, animals, ())}
    for pen in grazing:
        ways = {further for way in ways for further in _uses(pen._replace(cells=0), way)}
    for left, unclaimed, shared in sorted(ways, key=lambda it: (sum(it[1]), sum(it[0]))):
        if not arrange(others + shared, plus({}, dict(zip(ANIMALS, left, strict=True))))[1]:
            return sum(animals) - sum(unclaimed)
    return 0


def _free_range(me: Me, reckoning: Reckoning) -> int:
    return _roomy_pastures(pens(me.state, me.seat), tuple(reckoning.counts.get(kind, 0) for kind in ANIMALS))


occupation(
    "Organic Farmer",
    "At the end, score 1 point for each pasture that has an animal and room for 3 more. The Animal Yard and Forest "
    "Pasture count too. Your animals are arranged for the best score.",
    scores(_free_range),
)
