"""Where a view's tile may go, and what laying it does. Any seat's view will do, or the room's."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from engine.dorfromantik.grid import SIDES, Cell, distance, neighbours, opposite
from engine.dorfromantik.map import Heart, Laid, Map, Place, Territory
from engine.dorfromantik.notation import Placement
from engine.dorfromantik.tiles import EMPTY, NAMES, TASK_TERRAINS, Tile, clash, fitting_turns, rotations, turn
from engine.dorfromantik.unlocks import DOUBLERS
from engine.dorfromantik.view import Last, Task, View
from engine.errors import IllegalMove


class TaskChanges(NamedTuple):
    """What one tile does to the tasks, its own included. Each task has its new size."""

    active: tuple[Task, ...]
    """All that are left."""
    completed: tuple[Task, ...]
    failed: tuple[Task, ...]
    advanced: tuple[Task, ...]
    """Those still active that are new or have grown."""


def fails(number: int, territory: Territory) -> bool:
    """Whether a task can no longer have exactly its number of tiles."""
    return territory.size > number or (territory.closed and territory.size < number)


def legal_turns(view: View, place: Place) -> tuple[int, ...]:
    """The distinct turns at which the view's tile may be laid on a place."""
    tile = view.tile
    if tile is None:
        return ()
    fitting = fitting_turns(tile.edges, place.facing)
    if not tile.task:
        return fitting
    return tuple(
        turns
        for turns in fitting
        if not fails(view.marker, view.map.after(place, turn(tile.edges, turns), tile.task)[0])
    )


def legal_places(view: View) -> list[Place]:
    """The places where the view's tile fits in some way, in the order of their labels."""
    return [place for place in _in_order(view) if legal_turns(view, place)]


def placements(view: View) -> list[Placement]:
    """Every distinct legal placement without a heart, by label and then by turns."""
    return [Placement(place.label, turns) for place in _in_order(view) for turns in legal_turns(view, place)]


def _in_order(view: View) -> list[Place]:
    return sorted(view.map.places.values(), key=lambda place: (len(place.label), place.label))


def takes_heart(tile: Tile) -> bool:
    """Only an ordinary landscape tile does."""
    return not tile.task and not tile.special


def legal_hearts(view: View) -> tuple[Heart, ...]:
    """The kinds of heart that may go on the view's tile, wherever it is laid."""
    return tuple(dict.fromkeys(view.hearts)) if view.tile and takes_heart(view.tile) else ()


def can_store(view: View) -> bool:
    """Whether the drawn tile may go into the warehouse."""
    free = "warehouse" in view.unlocks and view.stored is None
    return free and view.drawn is not None and not view.drawn.task and view.landscapes_left > 0


def check_fit(view: View, place: Place, tile: Tile) -> None:
    """Raise IllegalMove, naming the rule, unless a tile may lie on a place with its edges as they are."""
    side = clash(tile.edges, place.facing)
    if side is not None:
        own, other = NAMES[tile.edges[side]], NAMES[place.facing[side]]
        raise IllegalMove(
            f"Track must meet track and stream must meet stream, but the {own} on the {SIDES[side]} edge meets {other}."
        )
    if tile.task and fails(view.marker, territory := view.map.after(place, tile.edges, tile.task)[0]):
        fault = "already have" if territory.size > view.marker else "be closed at"
        raise IllegalMove(
            f"A new task may not fail at once, but the {NAMES[tile.task]} task of {view.marker} would {fault} "
            f"{territory.size} {'tile' if territory.size == 1 else 'tiles'}."
        )


def check_heart(tile: Tile, heart: Heart) -> None:
    """Raise IllegalMove if there is a heart and the tile cannot take it."""
    if heart and not takes_heart(tile):
        raise IllegalMove("A heart goes only on an ordinary landscape tile.")


def check(view: View, placement: Placement) -> tuple[Place, Tile]:
    """A legal placement's place, and the tile as it would lie. Raises IllegalMove, naming the rule."""
    if view.tile is None:
        raise IllegalMove("There is no tile to lay.")
    place = view.map.place(placement.label)
    if place is None:
        raise IllegalMove(f"There is no open place {placement.label}.")
    tile = view.tile.turned(placement.turns)
    check_fit(view, place, tile)
    distinct = len(rotations(tile.edges))
    if placement.turns >= distinct:
        raise IllegalMove(
            f"The tile looks the same turned less, so play `{placement._replace(turns=placement.turns % distinct)}`."
        )
    if placement.heart and placement.heart not in view.hearts:
        raise IllegalMove("The team has no such piece to place.")
    check_heart(tile, placement.heart)
    return place, tile


def task_changes(view: View, place: Place, tile: Tile) -> TaskChanges:
    """What a tile that fits would do to the tasks, worked out without laying it."""
    tasks = (*view.active, Task(place.cell, tile.task, view.marker, 0)) if tile.task else view.active
    active, completed, failed, advanced = [], [], [], []
    for task in tasks:
        territory = territory_after(view, task, place, tile.edges)
        now = task if territory.size == task.size else replace(task, size=territory.size)
        if territory.size == task.number:
            completed.append(replace(now, doubled=doubles(territory, (*view.map.landmarks, Laid(place.cell, tile)))))
        elif fails(task.number, territory):
            failed.append(now)
        else:
            active.append(now)
            if now.size > task.size:
                advanced.append(now)
    return TaskChanges(tuple(active), tuple(completed), tuple(failed), tuple(advanced))


def territory_after(view: View, task: Task, place: Place, edges: str) -> Territory:
    """A task's territory once these edges lie on a place."""
    if task.cell != place.cell:
        before = view.map.territory(task.cell, task.terrain)
        if place.cell not in before.exits:
            return before
    return next(found for found in view.map.after(place, edges, task.terrain) if task.cell in found.cells)


def facing_after(land: Map, place: Place, edges: str) -> dict[Cell, str]:
    """What the empty cells beside a place would face once these edges lie on it."""
    facing, places = {}, land.places
    for side, beyond in enumerate(neighbours(place.cell)):
        if place.facing[side] == EMPTY:
            known, back = places.get(beyond), opposite(side)
            before = known.facing if known else EMPTY * 6
            facing[beyond] = before[:back] + edges[side] + before[back + 1 :]
    return facing


def doubles(territory: Territory, landmarks: Iterable[Laid]) -> bool:
    """Whether one of these tiles makes a task completed in the territory score twice."""
    key = DOUBLERS[territory.terrain]
    return any(laid.tile.special == key and laid.cell in territory.cells for laid in landmarks)


def closed_by(view: View, place: Place, tile: Tile) -> list[Territory]:
    """The territories other than meadow that a tile would close."""
    touched = [terrain for terrain in TASK_TERRAINS if terrain in place.facing or terrain in tile.edges]
    return [found for terrain in touched for found in view.map.after(place, tile.edges, terrain) if found.closed]


def _balloon_after(view: View, new: Laid) -> Cell | None:
    if new.tile.special == "balloon-launch-site":
        return new.cell
    if view.balloon is None or distance(view.balloon, new.cell) != 1:
        return view.balloon
    site = next(laid.cell for laid in view.map.landmarks if laid.tile.special == "balloon-launch-site")
    return new.cell if distance(site, new.cell) > distance(site, view.balloon) else view.balloon


def lay(view: View, place: Place, tile: Tile, heart: Heart = "") -> View:
    """The view with a checked tile laid and its tasks settled, before anything new is drawn."""
    changes = task_changes(view, place, tile)
    laid = Laid(place.cell, tile, heart)
    hearts = list(view.hearts)
    if heart:
        hearts.remove(heart)
    return replace(
        view,
        phase="between",
        map=view.map.with_tile(laid),
        last=Last(view.turn, place.cell, changes.completed, changes.failed),
        drawn=None,
        marker=0,
        stored=None if view.phase == "choose" else view.stored,
        hearts=tuple(hearts),
        balloon=_balloon_after(view, laid),
        active=changes.active,
        completed=view.completed + changes.completed,
        failed=view.failed + changes.failed,
    )
