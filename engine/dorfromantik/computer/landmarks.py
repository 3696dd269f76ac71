"""What hearts and special tiles have scored, and what more they may. This file spoils the campaign."""

from collections.abc import Callable
from functools import partial

from engine.dorfromantik.grid import Cell, distance, neighbours, two_away
from engine.dorfromantik.map import Heart, Place
from engine.dorfromantik.scoring import SPECIAL_POINTS, heart_points, matching_edges, site_sizes
from engine.dorfromantik.tiles import EMPTY, MEADOW, STREAM, TRACK, Terrain
from engine.dorfromantik.unlocks import HEART_POINTS
from engine.dorfromantik.view import View

_LATER_MATCH = 0.65
"""The chance that a heart's open edge is matched in the end."""
_KEPT_HEART = 4.9
"""The edges that a heart can expect if it waits for a good place."""


def _time(view: View) -> float:
    """From nearly 1 with most of the game to come, to 0 at its end."""
    return view.landscapes_left / (view.landscapes_left + 4)


def _circus(view: View, cell: Cell) -> float:
    empty = view.map.facing(cell).count(EMPTY)
    return 10 * (0.85 * _time(view)) ** empty if empty else 0


def _hill(view: View, cell: Cell) -> float:
    empty = sum(other not in view.map.at for other in two_away(cell))
    return empty * view.tasks_left / (view.tasks_left + 20)


def _still_growing(terrain: Terrain, view: View, cell: Cell) -> float:
    return min(len(view.map.territory(cell, terrain).exits), 3) * view.landscapes_left / 40


def _terminus(terrain: Terrain, view: View, cell: Cell) -> float:
    territory = view.map.territory(cell, terrain)
    return 0 if territory.closed else (0.5 * territory.size + 1) * _time(view)


def _construction_site(view: View, cell: Cell) -> float:
    return sum(5 * (size / 7) ** 2 for size in site_sizes(view, cell) if size < 7) * _time(view)


def _balloon(view: View, cell: Cell) -> float:
    balloon = view.balloon or cell
    farther = [other for other in neighbours(balloon) if distance(cell, other) > distance(cell, balloon)]
    return min(sum(other not in view.map.at for other in farther), 2) * view.landscapes_left / 10


_HOPES: dict[str, Callable[[View, Cell], float]] = {
    "circus": _circus,
    "signalman": partial(_still_growing, TRACK),
    "shepherdess": partial(_still_growing, MEADOW),
    "hill": _hill,
    "train-station": partial(_terminus, TRACK),
    "harbour": partial(_terminus, STREAM),
    "construction-site": _construction_site,
    "balloon-launch-site": _balloon,
}
"""What each special tile that scores may add to its present points, given its cell."""


def landmark_worth(view: View) -> float:
    """Of the hearts and special tiles on the map."""
    worth = 0.0
    for laid in view.map.landmarks:
        if laid.heart:
            open_edges = view.map.facing(laid.cell).count(EMPTY)
            worth += heart_points(view.map, laid) + HEART_POINTS[laid.heart] * open_edges * _LATER_MATCH * _time(view)
        elif laid.tile.special in SPECIAL_POINTS:
            worth += SPECIAL_POINTS[laid.tile.special](view, laid.cell) + _HOPES[laid.tile.special](view, laid.cell)
    return worth


def heart_gain(view: View, place: Place, edges: str, heart: Heart) -> float:
    """How much better it is to put a heart on this tile than to keep it."""
    now = matching_edges(edges, place.facing) + place.facing.count(EMPTY) * _LATER_MATCH * _time(view)
    spare_turns = max(view.landscapes_left - 2 * (len(view.hearts) - 1), 0)
    return HEART_POINTS[heart] * (now - _KEPT_HEART * spare_turns / (spare_turns + 2))
