"""What each thing on the land is, and how big, for a finger to ask. It names nothing that is not in play."""

from collections.abc import Iterator
from functools import cache, lru_cache

from bot.panels.dorfromantik.wording import TERRITORIES
from bot.panels.touch import Point, Polygon, Region
from engine.dorfromantik.forecast import task_name
from engine.dorfromantik.grid import Cell
from engine.dorfromantik.map import Laid, Map, Territory
from engine.dorfromantik.scoring import SPECIAL_POINTS, Flag, heart_points, longest
from engine.dorfromantik.tiles import FOREST, GRAIN, LINES, MEADOW, NAMES, STREAM, TRACK, VILLAGE, Terrain
from engine.dorfromantik.unlocks import HEART_POINTS, UNLOCKS
from engine.dorfromantik.view import Task, View
from engine.wording import counted
from render.dorfromantik import lines
from render.dorfromantik.hexes import hexagon, luck
from render.dorfromantik.land import heartland
from render.dorfromantik.marks import badge_drop
from render.dorfromantik.outlines import trace
from render.dorfromantik.panes import UNITS, scene, window
from render.dorfromantik.scene import marked_task_tiles
from render.outlines import rectangle, with_holes

_HALF_WIDTH = 0.2
"""Of a track or stream, in radii."""


def regions(view: View) -> list[Region]:
    """In the order in which the land is painted, so that the one on top is the one that is seen."""
    land = view.map
    # A meadow's extent matters only to the shepherdess.
    meadow = [MEADOW] if "shepherdess" in view.unlocks else []
    found = [region for terrain in (*meadow, VILLAGE, GRAIN, FOREST) for region in _areas(view, terrain)]
    found += [region for terrain in (STREAM, TRACK) for region in _lines(view, terrain)]
    found += [region for laid in land.landmarks for region in _landmarks(view, laid)]
    if view.balloon:
        balloon = hex_at(view.balloon, 0.4, (0.12, -0.55))
        found.append(Region([balloon], "Balloon", UNLOCKS["balloon-launch-site"].text))
    if view.over:
        return found + [Region([_badge(land, task.cell, 0.42)], *task_words(task)) for task in view.completed]
    rule = f"{UNLOCKS['hill'].name}: {UNLOCKS['hill'].text}"
    found += [Region([_badge(land, cell, 0.3)], "Task tile", rule) for cell in marked_task_tiles(view)]
    return found + list(_tasks(view))


def _tasks(view: View) -> Iterator[Region]:
    """Each one's badge, and the dot on its tile."""
    shown = scene(view)
    left, top, width, height = window(view.map).scaled(UNITS.radius)
    across, down = width / shown.size[0], height / shown.size[1]
    for (task, callout), box in zip(shown.tasks, shown.boxes, strict=True):
        badge = [(round(left + x * across), round(top + y * down)) for x, y in rectangle(box)]
        yield Region([badge, hex_at(task.cell, 0.2, callout.aim)], *task_words(task))


def _badge(land: Map, cell: Cell, size: float) -> Polygon:
    return hex_at(cell, size, (0, badge_drop(land.at[cell])))


def task_words(task: Task) -> tuple[str, str]:
    """A label and a note, for a task that is active or completed."""
    label, land = f"{task_name(task).capitalize()} task", TERRITORIES[task.terrain]
    if task.size == task.number:
        return label, f"Completed, for {task.number}{' twice over' if task.doubled else ''}."
    need = counted(task.number - task.size, "more tile")
    return label, f"Its {land} has {task.size} and needs exactly {need}. It fails if it overshoots or is closed short."


@lru_cache(maxsize=256)
def _hexagon(size: float, offset: tuple[float, float]) -> Polygon:
    return [(round((x + offset[0]) * UNITS.radius), round((y + offset[1]) * UNITS.radius)) for x, y in hexagon(size)]


def _moved(shape: Polygon, cell: Cell) -> list[Point]:
    x, y = UNITS.centre(cell)
    return [(x + across, y + down) for across, down in shape]


def hex_at(cell: Cell, size: float, offset: tuple[float, float] = (0, 0)) -> Polygon:
    """A hexagon on a cell. Its size and its offset from the middle are in radii."""
    return _moved(_hexagon(size, offset), cell)


def _territory(view: View, area: Territory, shapes: list[Polygon]) -> Region:
    land, terrain = view.map, area.terrain
    notes = ["Closed." if area.closed else f"Open at {counted(len(area.exits), 'place')}."]
    notes += [f"Task: {task.progress}." for task in view.active if task.terrain == terrain and task.cell in area.cells]
    if flown := sum(terrain in laid.tile.flags and laid.cell in area.cells for laid in land.landmarks):
        notes.append(f"It has {counted(flown, 'flag')}.")
    if terrain == MEADOW:
        notes.append(f"It has {sum(land.at[cell].tile.sheep for cell in area.cells)} sheep.")
    if terrain in LINES:
        most = longest(land, terrain)
        notes.append("None is longer." if area.size == most else f"The longest has {most}.")
    return Region(shapes, f"{TERRITORIES[terrain].capitalize()}, {counted(area.size, 'tile')}", " ".join(notes))


def _areas(view: View, terrain: Terrain) -> Iterator[Region]:
    land = view.map
    loops: dict[Territory, list[Polygon]] = {}
    for cell, corners in trace({laid.cell: laid.tile.edges for laid in land.tiles}, terrain, UNITS):
        # The art doubles a corner to keep it sharp.
        loop = list(dict.fromkeys([(round(x), round(y)) for x, y in corners]))
        loops.setdefault(land.territory(cell, terrain), []).append(loop)
    return (_territory(view, area, with_holes(own)) for area, own in loops.items())


@cache
def _band(way: lines.Course) -> Polygon:
    """A strip along one tile's track or stream, which widens at a dead end to take in its pond or buffers."""
    path = list(lines.poses(way)[:: lines.STEPS // 3])
    halves = [_HALF_WIDTH] * len(path)
    if len(way.sides) == 1:
        end = path[-1]
        path = [*path[:-1], end._replace(x=end.x + 0.25 * end.across, y=end.y + 0.25 * end.down)]
        halves[-2:] = 0.3, 0.3
    banks = [[pose.aside(side * half) for pose, half in zip(path, halves, strict=True)] for side in (-1, 1)]
    return [(round(x * UNITS.radius), round(y * UNITS.radius)) for x, y in banks[0] + banks[1][::-1]]


def _lines(view: View, terrain: Terrain) -> Iterator[Region]:
    land = view.map
    bands: dict[Territory, list[Polygon]] = {}
    for laid in land.tiles:
        if terrain in laid.tile.edges:
            band = _band(lines.course(laid.tile.edges, terrain, luck(laid.cell)))
            bands.setdefault(land.territory(laid.cell, terrain), []).append(_moved(band, laid.cell))
    return (_territory(view, line, own) for line, own in bands.items())


def _landmarks(view: View, laid: Laid) -> Iterator[Region]:
    land, special = view.map, laid.tile.special
    if special:
        worth = SPECIAL_POINTS.get(special)
        note = UNLOCKS[special].text + (f" It is worth {worth(view, laid.cell)}." if worth else "")
        yield Region([hex_at(laid.cell, 0.6)], UNLOCKS[special].name, note)
    for terrain in laid.tile.flags:
        flag, (x, y) = Flag(laid.cell, land.territory(laid.cell, terrain)), heartland(laid.tile.edges, terrain)
        name, size = TERRITORIES[terrain], flag.territory.size
        note = f"Its {name} is closed, so it scores {size}."
        note = note if flag.points else f"It scores 1 for each tile of its {name}, {size} so far, once that is closed."
        yield Region([hex_at(laid.cell, 0.34, (x + 0.06, y - 0.16))], f"{NAMES[terrain].capitalize()} flag", note)
    if laid.heart:
        note = f"It scores {HEART_POINTS[laid.heart]} for each matching edge of its tile."
        note += f" It is worth {heart_points(land, laid)}."
        yield Region([hex_at(laid.cell, 0.34)], f"{laid.heart.capitalize()} heart", note)
