"""A careful player who looks no further than the tile in hand, and sees only a view."""

from collections.abc import Mapping
from functools import lru_cache

from engine.dorfromantik.grid import Cell, neighbours
from engine.dorfromantik.map import Place, Territory
from engine.dorfromantik.notation import DRAW, Placement
from engine.dorfromantik.placing import facing_after, fails, legal_hearts, legal_turns, territory_after
from engine.dorfromantik.scoring import flags, longest, matching_edges
from engine.dorfromantik.tiles import EMPTY, LINES, Terrain, Tile, fitting_turns, rotations
from engine.dorfromantik.view import Task, View

# Every weight is in points.
_FREED_SLOT = 3.0
_STEP = 1.3
_STUCK = 3.0
_MATCH = 0.12
_TOUCH = 0.1
_LINE = 0.7
_OPEN_FLAG = 0.45
_FLAG_EXIT = 0.25
_WORTH_LAYING_STORED = 2.0


def choose(view: View) -> str:
    """A legal move for the seat on turn. The same view always gives the same move."""
    tile = view.tile
    if tile is None:
        raise ValueError("nobody is on turn in this view")
    options = [(place, turns) for place in view.map.places.values() for turns in legal_turns(view, place)]
    if not options:
        return DRAW
    turned = rotations(tile.edges)
    judge = _Judge(view, tile)
    worth = [judge.worth(place, turned[turns]) for place, turns in options]
    place, turns = options[worth.index(max(worth))]
    if view.phase == "choose" and max(worth) < _WORTH_LAYING_STORED:
        return DRAW
    hearts = legal_hearts(view)
    # A heart waits for a well-matched tile, but not so long that it is never placed.
    enough = 4 if view.landscapes_left > 3 * len(view.hearts) else 2
    heart = hearts[-1] if hearts and matching_edges(turned[turns], place.facing) >= enough else ""
    return str(Placement(place.label, turns, heart))


class _Judge:
    """Weighs the placements of one tile, each by how much better it leaves the position."""

    def __init__(self, view: View, tile: Tile) -> None:
        self.view = view
        self.tile = tile
        self.flags = [flag for flag in flags(view.map) if not flag.territory.closed]
        self.longest = {line: longest(view.map, line) for line in LINES}
        self.hopes = {task: self._hope(task, view.map.territory(task.cell, task.terrain), {}) for task in view.active}
        exits = {task: view.map.territory(task.cell, task.terrain).exits for task in view.active}
        self.near = {task: cells.union(*map(neighbours, cells)) for task, cells in exits.items()}

    def worth(self, place: Place, edges: str) -> float:
        land = self.view.map
        worth = _MATCH * matching_edges(edges, place.facing) + _TOUCH * (6 - place.facing.count(EMPTY))
        tasks = [task for task, near in self.near.items() if place.cell in near]
        if self.tile.task:
            tasks.append(Task(place.cell, self.tile.task, self.view.marker, 0))
        facing = facing_after(land, place, edges) if tasks else {}
        for task in tasks:
            worth += self._hope(task, territory_after(self.view, task, place, edges), facing) - self.hopes.get(task, 0)
        for line in LINES:
            if line in edges and line in place.facing:
                size = land.after(place, edges, line)[0].size
                worth += _LINE * (size - self.longest[line] if size > self.longest[line] else 0.3)
        for flag in self.flags:
            if place.cell in flag.territory.exits:
                changed = land.after(place, edges, flag.territory.terrain)
                worth += _flag_hope(next(found for found in changed if flag.cell in found.cells))
                worth -= _flag_hope(flag.territory)
        return worth + sum(_flag_hope(land.after(place, edges, terrain)[0]) for terrain in self.tile.flags)

    def _hope(self, task: Task, territory: Territory, facing: Mapping[Cell, str]) -> float:
        """What a task is worth: more as it nears its number, and as more tiles could still extend it."""
        if territory.size == task.number:
            return task.number + _FREED_SLOT
        if fails(task.number, territory):
            return -_STEP * task.number - _FREED_SLOT
        places = self.view.map.places
        blocked = 1.0
        for cell in sorted(territory.exits):
            blocked *= 1 - _share_that_extends(task.terrain, facing.get(cell) or places[cell].facing)
        return task.number - (task.number - territory.size) * (_STEP + _STUCK * blocked**3)


def _flag_hope(territory: Territory) -> float:
    return territory.size if territory.closed else _OPEN_FLAG * territory.size - _FLAG_EXIT * len(territory.exits)


# Stand-ins for the kinds of tile in a deck, with X for the terrain in question.
_AREA_TILES = ("XXMMMM", "XXXMMM", "XMMMMM", "XXMMMM", "XMTMMT", "XMSMMS", "XXMTTM", "XXMSSM", "XXXTMT", "XXXSMS")
_LINE_TILES = ("XMMXMM", "XMMXMM", "XMXMMM", "XXMMMM")


@lru_cache(maxsize=8192)
def _share_that_extends(terrain: Terrain, facing: str) -> float:
    """Roughly how many of the tiles that show a terrain could join it from a place, scaled to at most 0.8."""
    kinds = [kind.replace("X", terrain) for kind in (_LINE_TILES if terrain in LINES else _AREA_TILES)]
    joining = sum(
        any(
            (terrain, terrain) in zip(rotations(kind)[turns], facing, strict=True)
            for turns in fitting_turns(kind, facing)
        )
        for kind in kinds
    )
    return 0.8 * joining / len(kinds)
