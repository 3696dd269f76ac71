"""How people are told where a place is: by a number for the tile in hand, and by a point of the compass.

A place's letters are what moves and records hold, but they are handed out as places appear, so neighbours' letters have
nothing in common. Its number follows the map. It holds for one tile only, so it is never stored and is not a move.
"""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.dorfromantik.grid import Cell, neighbours
from engine.dorfromantik.map import Map, Place
from engine.dorfromantik.placing import legal_turns
from engine.dorfromantik.scoring import Flag, flags
from engine.dorfromantik.tiles import Tile
from engine.dorfromantik.view import Task, View

_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")


class Numbered(NamedTuple):
    """A place where the view's tile fits."""

    number: int
    place: Place
    bearing: str
    tasks: tuple[Task, ...]
    """The active tasks that could grow there."""
    flags: tuple[Flag, ...]
    """The flags whose territories are open there."""


def numbered(view: View) -> Mapping[str, Numbered]:
    """By their letters, and in order from 1: each task's places, then the flags', then the rest round the coast."""
    return _numbered(view.map, view.tile, view.marker, view.active)


@lru_cache(maxsize=8)
def _numbered(land: Map, tile: Tile | None, marker: int, active: tuple[Task, ...]) -> Mapping[str, Numbered]:
    """Kept, because a list of moves asks once for each."""
    view = View(phase="place", map=land, drawn=tile, marker=marker, active=active)
    flown, middle = flags(land), _middle(land)
    growing = [land.territory(task.cell, task.terrain).exits for task in active]
    wanted = [*growing, *(flag.territory.exits for flag in flown)]
    fitting = [cell for cell in coast(land) if legal_turns(view, land.places[cell])]
    fitting.sort(key=lambda cell: next((rank for rank, exits in enumerate(wanted) if cell in exits), len(wanted)))
    return {
        land.places[cell].label: Numbered(
            number,
            land.places[cell],
            _bearing(cell, middle),
            tuple(task for task, exits in zip(active, growing, strict=True) if cell in exits),
            tuple(flag for flag in flown if cell in flag.territory.exits),
        )
        for number, cell in enumerate(fitting, 1)
    }


def coast(land: Map) -> list[Cell]:
    """Every open place: clockwise round the map from its top, and then those of each hole in it, from the top down."""
    walked: set[tuple[Cell, int]] = set()
    found: list[Cell] = []
    for cell in sorted(land.at, key=lambda cell: (2 * cell[1] + cell[0], cell[0])):
        for side, beyond in enumerate(neighbours(cell)):
            if beyond not in land.at:
                found += _shore(land, cell, side, walked)
    return list(dict.fromkeys(found or land.places))


def _shore(land: Map, cell: Cell, side: int, walked: set[tuple[Cell, int]]) -> Iterator[Cell]:
    """What each open edge faces, following them from this one with the land on the right."""
    while (cell, side) not in walked:
        walked.add((cell, side))
        yield neighbours(cell)[side]
        ahead = neighbours(cell)[(side + 1) % 6]
        cell, side = (ahead, (side - 1) % 6) if ahead in land.at else (cell, (side + 1) % 6)


def bearing(land: Map, cell: Cell) -> str:
    """Such as ``north-east``, or ``middle``."""
    return _bearing(cell, _middle(land))


def _middle(land: Map) -> tuple[float, float]:
    cells = land.at or land.places
    return sum(q for q, _ in cells) / len(cells), sum(r for _, r in cells) / len(cells)


def _bearing(cell: Cell, origin: tuple[float, float]) -> str:
    across, down = cell[0] - origin[0], cell[1] - origin[1]
    x, y = 1.5 * across, math.sqrt(3) * (down + across / 2)
    return _COMPASS[round(math.atan2(y, x) / (math.pi / 4)) % 8] if math.hypot(x, y) > 1 else "middle"
