"""What a position would score if the game ended now."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from engine.dorfromantik.grid import Cell, distance, neighbours, two_away
from engine.dorfromantik.map import Heart, Laid, Map, Territory
from engine.dorfromantik.tiles import (
    AREAS,
    CLOUD,
    EMPTY,
    FOREST,
    GRAIN,
    LINES,
    MEADOW,
    NAMES,
    STREAM,
    TASK_TERRAINS,
    TRACK,
    VILLAGE,
    Terrain,
)
from engine.dorfromantik.unlocks import DOUBLERS, HEART_POINTS, UNLOCKS
from engine.dorfromantik.view import View
from engine.values import Line, Sheet


class Flag(NamedTuple):
    """A flag on the map."""

    cell: Cell
    territory: Territory

    @property
    def points(self) -> int:
        return self.territory.size if self.territory.closed else 0


def flags(land: Map) -> list[Flag]:
    return [Flag(laid.cell, land.territory(laid.cell, flag)) for laid in land.landmarks for flag in laid.tile.flags]


def longest(land: Map, terrain: Terrain) -> int:
    found = land.largest(terrain)
    return found.size if found else 0


@lru_cache(maxsize=1024)
def matching_edges(edges: str, facing: str) -> int:
    """How many edges count for a heart."""
    return sum(other in (own, CLOUD) for own, other in zip(edges, facing, strict=True))


def heart_points(land: Map, laid: Laid) -> int:
    """What the heart on this tile scores; 0 without one."""
    return HEART_POINTS[laid.heart] * matching_edges(laid.tile.edges, land.facing(laid.cell)) if laid.heart else 0


def _circus(view: View, cell: Cell) -> int:
    return 0 if EMPTY in view.map.facing(cell) else 10


def _signalman(view: View, cell: Cell) -> int:
    at = view.map.at
    return 2 * sum(at[other].tile.crossings for other in view.map.territory(cell, TRACK).cells)


def _shepherdess(view: View, cell: Cell) -> int:
    at = view.map.at
    return sum(at[other].tile.sheep for other in view.map.territory(cell, MEADOW).cells)


def _hill(view: View, cell: Cell) -> int:
    at = view.map.at
    return 2 * sum(1 for other in two_away(cell) if other in at and at[other].tile.task)


def _terminus(terrain: Terrain, view: View, cell: Cell) -> int:
    territory = view.map.territory(cell, terrain)
    return territory.size if territory.closed else 0


def site_sizes(view: View, cell: Cell) -> list[int]:
    """For each area, the size of its largest territory that includes a tile or touches it with one of its own edges."""
    own = [(cell, edge) for edge in view.map.at[cell].tile.edges]
    pieces = [*own, *zip(neighbours(cell), view.map.facing(cell), strict=True)]
    return [
        max((view.map.territory(where, area).size for where, edge in pieces if edge == area), default=0)
        for area in AREAS
    ]


def _construction_site(view: View, cell: Cell) -> int:
    return 7 * sum(size >= 7 for size in site_sizes(view, cell))


def _balloon(view: View, cell: Cell) -> int:
    return 2 * distance(cell, view.balloon or cell)


SPECIAL_POINTS: dict[str, Callable[[View, Cell], int]] = {
    "circus": _circus,
    "signalman": _signalman,
    "shepherdess": _shepherdess,
    "hill": _hill,
    "train-station": partial(_terminus, TRACK),
    "harbour": partial(_terminus, STREAM),
    "construction-site": _construction_site,
    "balloon-launch-site": _balloon,
}
"""What each special tile that scores is worth, given its cell."""

TASK_KEYS: dict[Terrain, str] = {
    FOREST: "forest-tasks",
    GRAIN: "grain-tasks",
    VILLAGE: "village-tasks",
    TRACK: "track-tasks",
    STREAM: "stream-tasks",
}
"""The key of the score line for each terrain's tasks."""
LONGEST_KEYS: dict[Terrain, str] = {TRACK: "track", STREAM: "stream"}
"""The keys of the score lines for the longest track and stream."""
_HEART_LINES: dict[Heart, tuple[str, str]] = {
    "red": ("red-hearts", "Red hearts"),
    "golden": ("golden-heart", "Golden Heart"),
}


def sheet(view: View) -> Sheet:
    """The team's score.

    The lines' keys are ``forest-tasks`` and its four fellows, ``flags``, ``track`` and ``stream``; then, only for
    unlocks in play, ``red-hearts`` and the key of each unlock that scores.
    """
    land = view.map
    numbers: dict[Terrain, list[int]] = {terrain: [] for terrain in TASK_TERRAINS}
    again = dict.fromkeys(TASK_TERRAINS, 0)
    for task in view.completed:
        numbers[task.terrain].append(task.number)
        if task.doubled:
            again[task.terrain] += task.number
    lines = [
        Line(TASK_KEYS[terrain], f"{NAMES[terrain].title()} tasks", sum(done), " + ".join(map(str, done)))
        for terrain, done in numbers.items()
    ]
    lines.append(Line("flags", "Flags", sum(flag.points for flag in flags(land))))
    lines += [Line(LONGEST_KEYS[terrain], f"Longest {NAMES[terrain]}", longest(land, terrain)) for terrain in LINES]

    hearts = {UNLOCKS[key].heart for key in view.unlocks}
    for heart, (key, label) in _HEART_LINES.items():
        if heart in hearts:
            points = sum(heart_points(land, laid) for laid in land.landmarks if laid.heart == heart)
            lines.append(Line(key, label, points))
    lines += [Line(key, UNLOCKS[key].name, again[terrain]) for terrain, key in DOUBLERS.items() if key in view.unlocks]
    cells = {laid.tile.special: laid.cell for laid in land.landmarks}
    lines += [
        Line(key, UNLOCKS[key].name, worth(view, cells[key]) if key in cells else 0)
        for key, worth in SPECIAL_POINTS.items()
        if key in view.unlocks
    ]
    return Sheet(tuple(range(view.seats)), tuple(lines))
