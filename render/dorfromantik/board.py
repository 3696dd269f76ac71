"""Pictures of a game in progress: the board, the panel's map, a suggestion, a close-up, and the tiles in hand."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.forecast import Forecast
from engine.dorfromantik.grid import ORIGIN, Cell, distance
from engine.dorfromantik.map import Laid, Map
from engine.dorfromantik.numbering import numbered
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.tiles import NAMES, Tile
from engine.dorfromantik.unlocks import UNLOCKS
from engine.dorfromantik.view import Task, View
from render.cache import fleeting
from render.canvas import Box, frame, paste, plate
from render.dorfromantik import captions, marks
from render.dorfromantik.callouts import LETTERING, Callout, Obstacle
from render.dorfromantik.colours import DEEP, HAZE, SKY
from render.dorfromantik.hexes import RADII, Layout, centred_on, fitted
from render.dorfromantik.land import draw_land, draw_specks
from render.dorfromantik.landmarks import figure
from render.dorfromantik.marks import LEGIBLE
from render.dorfromantik.scene import Scene, marked_task_tiles
from render.lettering import fit, measure, short_names, shorten, signed, write
from render.names import player_names
from render.palette import BAD, CARD, GHOST, GOOD, INK, MUTED, PAPER, RULE, WHITE, Colour

WIDTH = 1050
HEAD = 250
MAP_HEIGHTS = range(460, 1300)
MOST_LAND = 700_000
"""Pixels. Land is what takes bytes and time, so a map that is nearly all land is drawn a size smaller."""
_STRIP = 106
_MARGIN = 26
_TRAY, _SHELF = 264, 176
"""The widths of the drawn tile's place and the warehouse's."""
TRAY_BOX = (WIDTH - _TRAY - 14, 10, WIDTH - 14, HEAD - 10)
SHELF_BOX = (TRAY_BOX[0] - _SHELF - 16, 10, TRAY_BOX[0] - 16, HEAD - 10)
PILES_BOX = (_MARGIN, 186, SHELF_BOX[0] - 8, HEAD - 10)
_CLOSE_UP = 640
"""Tall enough for a tile and its neighbours."""
_INSET = 220
_KEY = 56


@fleeting
def _tray(tile: Tile | None, marker: int, width: int, radius: int, caption: str = "") -> Image:
    """A tile off the map, with its marker."""
    tray = Images.new("RGB", (width, HEAD - 20), SKY)
    caption_height = 36 if caption else 0
    layout = Layout(radius, width // 2, (tray.height - 20 + caption_height) // 2)
    if tile:
        draw_land(tray, layout, Map((Laid(ORIGIN, tile),)))
    else:
        write(tray, "empty", layout.x, layout.y, LEGIBLE, MUTED, align="centre")
    if tile and tile.task:
        # In the corners that a hexagon leaves free.
        paste(tray, figure(tile.task, 46), 28, 28, centred=True)
        paste(tray, marks.pill(str(marker), 48, DEEP[tile.task]), width - 32, 32, centred=True)
    if caption:
        write(tray, caption, width // 2, 26, LEGIBLE, INK, align="centre")
    return tray


def _set_in(picture: Image, inset: Image, left: int, top: int, colour: Colour, width: int = 3) -> None:
    picture.paste(inset, (left, top))
    frame(picture, (left - 3, top - 3, left + inset.width + 3, top + inset.height + 3), colour, width + 3, 14)


def points_word(total: int) -> str:
    return "point" if total == 1 else "points"


def hearts_box(view: View, total: int) -> Box:
    """The stretch beside the score in which :func:`draw_hand` puts the hearts."""
    left = _MARGIN + sum(measure(digit, 108, "Black") for digit in str(total)) + 14 + measure(points_word(total), 38)
    return left + 12, 104, (SHELF_BOX if shows_shelf(view) else TRAY_BOX)[0] - 8, 172


def shows_shelf(view: View) -> bool:
    """While the warehouse's tile is on offer, it is shown as the tile to lay instead."""
    return "warehouse" in view.unlocks and view.phase != "choose"


def task_box(slot: int) -> Box:
    width = (WIDTH - 22 - 2 * 12) // 3
    left = 11 + slot * (width + 12)
    return left, HEAD + 2, left + width, HEAD + _STRIP - 12


def _draw_head(
    picture: Image, view: View, total: int, tile: Tile | None, caption: str, gain: int | None = None
) -> None:
    """The tile to lay and the warehouse on the right; the caption, score, hearts and piles on the left."""
    right = TRAY_BOX[0]
    _set_in(picture, _tray(tile, view.marker, _TRAY, RADII[0]), right, 10, HAZE if gain is None else GHOST, 1)
    if shows_shelf(view):
        right = SHELF_BOX[0]
        _set_in(picture, _tray(view.stored, 0, _SHELF, 72, "Warehouse"), right, 10, HAZE, 1)
    text, size = fit(caption, right - _MARGIN - 16, 40, LEGIBLE, "Bold")
    marks.spell(picture, text, _MARGIN, 42, size, INK if gain is None else GHOST, "Bold")
    x = _MARGIN + marks.spell(picture, str(total), _MARGIN, 126, 108, INK, "Black") + 14
    if gain:
        x += write(picture, signed(gain), x, 140, 64, GOOD if gain > 0 else BAD, "Black")
    else:
        x += write(picture, points_word(total), x, 148, 38, MUTED)
    step = min(54, (right - x - 80) // max(1, len(view.hearts) - 1))
    for index, heart in enumerate(view.hearts):
        paste(picture, figure(f"{heart} heart", 48), x + 42 + index * step, 138, centred=True)
    marks.spell(picture, shorten(captions.piles(view), right - _MARGIN - 12, 32), _MARGIN, 212, 32, MUTED)


def _draw_strip(picture: Image, tasks: Sequence[tuple[Task, str]]) -> None:
    """A card for each of three tasks, with ``scores`` or ``fails`` for one that a placement would settle."""
    for slot in range(3):
        left, top, right, _ = box = task_box(slot)
        if slot >= len(tasks):
            frame(picture, box, RULE, 3, 16)
            write(picture, "no task", (left + right) // 2, top + 46, LEGIBLE, MUTED, "Regular", "centre")
            continue
        task, fate = tasks[slot]
        colour = {"scores": GOOD, "fails": BAD}.get(fate, DEEP[task.terrain])
        plate(picture, box, CARD, 16)
        if fate:
            frame(picture, box, colour, 5, 16)
        paste(picture, figure(task.terrain, 68), left + 50, top + 46, centred=True)
        name = (fate or NAMES[task.terrain]).title()
        write(picture, name, left + 98, top + 34, 35, colour if fate else INK, "Bold")
        write(picture, task.progress, right - 16, top + 34, 48, colour, "Black", "right")
        marks.draw_pips(picture, left + 98, right - 16, top + 70, task, colour, RULE)


def whole_map(view: View, *, places: bool = True) -> tuple[Layout, int]:
    """The layout that shows every tile, and its height. Without the open ``places``, there is room for arrows."""
    land = view.map
    if places or not land.tiles:
        return fitted([*land.at, *land.places], WIDTH, MAP_HEIGHTS, RADII[1], 8)
    return fitted(land.at, WIDTH, MAP_HEIGHTS, min(RADII[0], (MOST_LAND / 2.6 / len(land.tiles)) ** 0.5), 56)


def plain_scene(view: View) -> Scene:
    """The whole land, for looking at."""
    layout, height = whole_map(view, places=False)
    return Scene(view, layout, (WIDTH, height), task_tiles=marked_task_tiles(view))


def with_key(scene: Image, key: Sequence[tuple[Image, str]], above: int = 0) -> Image:
    """The scene over a line that says what some of its marks mean, and under so many pixels of blank paper."""
    if not key and not above:
        return scene
    foot = above + scene.height
    picture = Images.new("RGB", (WIDTH, foot + (_KEY if key else 0)), PAPER)
    picture.paste(scene, (0, above))
    x, y = _MARGIN, foot + _KEY // 2
    for mark, meaning in key:
        paste(picture, mark, x + mark.width / 2, y, centred=True)
        x += mark.width + 44 + write(picture, meaning, x + mark.width + 10, y, LEGIBLE, MUTED)
    return picture


def _task_tile_key(scene: Scene) -> list[tuple[Image, str]]:
    shown = any(scene.layout.within(cell, scene.size, 0) for cell in scene.task_tiles)
    return [(marks.task_tile_mark(RADII[1]), "A task tile: worth 2 to the Hill if two steps from it")] if shown else []


def _page(scene: Scene, view: View, caption: str, ghost: Forecast | None = None, land: Image | None = None) -> Image:
    """The scene, or the ``land`` that has been drawn from it, under the score and the tasks."""
    picture = with_key(land or scene.draw(), _task_tile_key(scene), HEAD + _STRIP)
    if ghost is None:
        _draw_head(picture, view, sheet(view).total, view.tile, caption)
        _draw_strip(picture, [(task, "") for task in view.active])
        return picture
    _draw_head(picture, view, sheet(view).total, ghost.view.map.tiles[-1].tile, caption, ghost.points)
    fates = {"": ghost.view.active, "scores": ghost.completed, "fails": ghost.failed}
    order = {task.cell: slot for slot, task in enumerate(view.active)}
    tasks = [(task, fate) for fate, group in fates.items() for task in group]
    _draw_strip(picture, sorted(tasks, key=lambda pair: order.get(pair[0].cell, len(order))))
    return picture


def _duty(view: View, names: Sequence[str]) -> str:
    name = short_names(player_names(names, view.seats), 230, LEGIBLE, "Bold")[view.turn]
    return f"{name}: {captions.duty(view)}"


def draw_board(view: View, names: Sequence[str]) -> Image:
    scene = plain_scene(view)
    land = scene.draw()
    if not view.map.tiles:
        write(land, "The first tile goes here", WIDTH // 2, land.height // 2, 40, MUTED, align="centre")
    return _page(scene, view, _duty(view, names), land=land)


def places_scene(view: View) -> Scene:
    layout, height = whole_map(view)
    return Scene(view, layout, (WIDTH, height), list(numbered(view).values()), task_tiles=marked_task_tiles(view))


def draw_places(view: View, names: Sequence[str]) -> Image:
    """The board with a number on each place where the tile fits."""
    return _page(places_scene(view), view, _duty(view, names))


def draw_suggestion(view: View, ghost: Forecast, number: int) -> Image:
    scene = replace(plain_scene(ghost.view), trying=True)
    return _page(scene, view, f"If laid at {number}", ghost)


def _inset_corner(size: tuple[int, int], layout: Layout, land: Map) -> tuple[int, int]:
    """Where the whole map in miniature hides least."""
    centres = [layout.centre(near) for near in (*land.at, *land.places)]
    reach = _INSET / 2 + layout.radius * 0.6

    def hidden(corner: tuple[int, int]) -> int:
        middle = corner[0] + _INSET / 2, corner[1] + _INSET / 2
        return sum(abs(x - middle[0]) < reach and abs(y - middle[1]) < reach for x, y in centres)

    return min([(x, y) for y in (14, size[1] - _INSET - 14) for x in (WIDTH - _INSET - 14, 14)], key=hidden)


def _inset(land: Map, cell: Cell) -> Image:
    inset = Images.new("RGB", (_INSET, _INSET), WHITE)
    small, _ = fitted(land.at, _INSET, range(_INSET, _INSET), 12, 10)
    draw_specks(inset, small, land)
    marks.ring(inset, small, cell, GHOST)
    return inset


def name_badges(land: Map) -> list[Callout]:
    """For the special tiles."""
    return [
        Callout(laid.cell, marks.pill(UNLOCKS[laid.tile.special].name, LEGIBLE, WHITE, ink=INK), INK, (0, 0.45))
        for laid in land.landmarks
        if laid.tile.special
    ]


def draw_close_up(view: View, ghost: Forecast, number: int) -> Image:
    """The neighbourhood of a placement, at the same size however large the map is."""
    land, size = ghost.view.map, (WIDTH, _CLOSE_UP)
    cell = land.tiles[-1].cell
    layout = centred_on(cell, RADII[0], WIDTH // 2, _CLOSE_UP // 2)
    others = [it for it in numbered(view).values() if it.place.cell != cell]
    names = [badge for badge in name_badges(land) if 0 < distance(badge.cell, cell) <= 2]
    scene = Scene(ghost.view, layout, size, others, trying=True, task_tiles=marked_task_tiles(view), notes=names)
    if all(layout.within(near, size, 0) for near in view.map.at):
        return _page(scene, view, f"If laid at {number}", ghost)
    left, top = _inset_corner(size, layout, land)
    scene = replace(scene, obstacles=[Obstacle((left + _INSET / 2, top + _INSET / 2), 0.75 * _INSET, LETTERING)])
    picture = scene.draw()
    _set_in(picture, _inset(land, cell), left, top, MUTED, 1)
    return _page(scene, view, f"If laid at {number}", ghost, picture)


def draw_hand(view: View, total: int) -> Image:
    """The board without its map, which the view need not have, at this score."""
    picture = Images.new("RGB", (WIDTH, HEAD + _STRIP), PAPER)
    _draw_head(picture, view, total, view.tile, f"To do: {captions.duty(view)}")
    _draw_strip(picture, [(task, "") for task in view.active])
    return picture
