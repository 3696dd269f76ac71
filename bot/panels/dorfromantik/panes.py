"""The land, and beside it the tasks or the final score, as the map page shows them to everyone."""

from collections.abc import Sequence
from functools import partial
from threading import Lock

from cachetools import LRUCache, cached
from msgspec import msgpack
from msgspec.structs import replace

from bot.panels.dorfromantik.regions import regions, task_words
from bot.panels.touch import Box, Pane, Region
from engine.dorfromantik.descriptions import tile_name
from engine.dorfromantik.map import Map
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.tiles import Tile
from engine.dorfromantik.unlocks import HEART_POINTS, UNLOCKS
from engine.dorfromantik.view import Unseen, View
from engine.wording import counted
from render.dorfromantik import board, captions, ending
from render.dorfromantik import panes as art
from render.dorfromantik.colours import SKY
from render.dorfromantik.scene import marked_task_tiles
from render.outlines import rectangle


def panes(view: View, names: Sequence[str]) -> Sequence[Pane]:
    return _panes(replace(view, seat=None), tuple(names))


@cached(LRUCache(8), key=lambda room, names: msgpack.encode((room, names)), lock=Lock())
def _panes(room: View, names: tuple[str, ...]) -> Sequence[Pane]:
    """Kept, because every seat asks again for each place that it tries."""
    return _land(room), _score(room, names) if room.over else _tasks(room)


def _land(view: View) -> Pane:
    # Without the tiles in hand, the picture is the same before and after one is drawn or stored.
    bare = View(
        phase="over" if view.over else "between",
        unlocks=view.unlocks,
        map=view.map,
        last=view.last,
        balloon=view.balloon,
        active=view.active,
        completed=view.completed,
        failed=view.failed,
    )
    box = Box(*art.window(view.map).scaled(art.UNITS.radius))
    picture = partial(art.land, bare, tuple(marked_task_tiles(view)))
    return Pane("map", "Map", picture, captions.map_twin(view), regions(view), box, SKY)


def _tasks(view: View) -> Pane:
    found = [Region([rectangle(board.task_box(slot))], *task_words(task)) for slot, task in enumerate(view.active)]
    if view.tile:
        role = "In the warehouse" if view.phase == "choose" else "Drawn"
        label = f"{role}: {tile_name(view.tile, view.marker)}"
        found.append(Region([rectangle(board.TRAY_BOX)], label, _rule(view.tile)))
    if board.shows_shelf(view):
        label = f"In the warehouse: {tile_name(view.stored)}" if view.stored else "The warehouse is empty"
        found.append(Region([rectangle(board.SHELF_BOX)], label, UNLOCKS["warehouse"].text))
    total = sheet(view).total
    if view.hearts:
        rules = (f"A {it} heart scores {HEART_POINTS[it]} for each matching edge." for it in dict.fromkeys(view.hearts))
        note = " ".join(["One may go on an ordinary landscape tile as it is laid.", *rules])
        label = f"{counted(len(view.hearts), 'heart')} still to place"
        found.append(Region([rectangle(board.hearts_box(view, total))], label, note))
    note = f"The game ends when the landscapes run out. Markers still to come: {captions.markers_left(view)}."
    found.append(Region([rectangle(board.PILES_BOX)], captions.piles(view), note))
    bare = replace(view, map=Map(), last=None, completed=(), failed=(), unseen=Unseen(tasks=view.unseen.tasks))
    return Pane("score", "Tasks", partial(art.tasks, bare, total), captions.score_twin(view), found)


def _rule(tile: Tile) -> str:
    return UNLOCKS[tile.special].text if tile.special else f"Clockwise from the top: {captions.edges(tile)}."


def _score(view: View, names: tuple[str, ...]) -> Pane:
    found = [
        Region(
            [rectangle(box)],
            f"{line.label}: {line.points}",
            UNLOCKS[line.key].rule if line.key in UNLOCKS else line.note,
        )
        for line, box in ending.account_boxes(view)
    ]
    return Pane("score", "Score", partial(art.account, view, names), captions.score_twin(view), found)
