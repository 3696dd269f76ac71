"""Pictures of a game in progress: the board, a suggestion, the close-up of a placement, and the tiles in hand."""

from collections.abc import Sequence

from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.forecast import Forecast
from engine.dorfromantik.grid import ORIGIN, Cell
from engine.dorfromantik.map import Laid, Map
from engine.dorfromantik.placing import legal_turns
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.tiles import NAMES, Tile
from engine.dorfromantik.view import Task, View
from render.cache import fleeting
from render.canvas import Box, frame, paste, plate
from render.dorfromantik import captions, marks
from render.dorfromantik.colours import DEEP, HAZE, SKY
from render.dorfromantik.hexes import RADII, Layout, centred_on, fitted
from render.dorfromantik.land import draw_land, draw_specks
from render.dorfromantik.landmarks import figure
from render.dorfromantik.marks import LEGIBLE
from render.lettering import fit, measure, short_names, shorten, signed, write
from render.names import player_names
from render.palette import BAD, CARD, GHOST, GOOD, INK, MARK, MUTED, PAPER, RULE, WHITE, Colour

WIDTH = 1050
HEAD = 250
MAP_HEIGHTS = range(460, 1300)
_STRIP = 106
_MARGIN = 26
_TRAY, _SHELF = 264, 176
"""The widths of the drawn tile's place and the warehouse's."""
TRAY_BOX = (WIDTH - _TRAY - 14, 10, WIDTH - 14, HEAD - 10)
SHELF_BOX = (TRAY_BOX[0] - _SHELF - 16, 10, TRAY_BOX[0] - 16, HEAD - 10)
PILES_BOX = (_MARGIN, 186, SHELF_BOX[0] - 8, HEAD - 10)
_CLOSE_UP = 840
_INSET = 220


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
        badge = marks.pill(str(marker), 50, DEEP[tile.task], tile.task)
        paste(tray, badge, layout.x, layout.y + (0.5 * radius if tile.special else 0), centred=True)
    if caption:
        write(tray, caption, width // 2, 26, LEGIBLE, INK, align="centre")
    return tray


def _set_in(picture: Image, inset: Image, left: int, top: int, colour: Colour, width: int = 3) -> None:
    picture.paste(inset, (left, top))
    frame(picture, (left - 3, top - 3, left + inset.width + 3, top + inset.height + 3), colour, width + 3, 14)


def hearts_box(view: View, total: int) -> Box:
    """The stretch beside the score in which :func:`draw_hand` puts the hearts."""
    left = _MARGIN + sum(measure(digit, 108, "Black") for digit in str(total)) + 14 + measure("points", 38)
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
        x += write(picture, "points", x, 148, 38, MUTED)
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


def _scene(view: View, layout: Layout, height: int, ghost: Forecast | None) -> Image:
    """The map with its open places and tasks, and the last tile or the ghost outlined."""
    scene = Images.new("RGB", (WIDTH, height), SKY)
    shown = ghost.view if ghost else view
    open_places = (place for cell, place in view.map.places.items() if cell not in shown.map.at)
    places = [place for place in open_places if layout.within(place.cell, scene.size, layout.radius)]
    fitting = {place.cell for place in places if legal_turns(view, place)}
    marks.draw_plots(scene, layout, places, fitting)
    draw_land(scene, layout, shown.map, shown.balloon, grid=True)
    if shown.last:
        marks.ring(scene, layout, shown.last.cell, GHOST if ghost else MARK)
    marks.draw_exits(scene, layout, shown)
    marks.draw_labels(scene, layout, places, fitting)
    marks.draw_tasks(scene, layout, shown, settling=ghost is not None)
    return scene


def whole_map(view: View) -> tuple[Layout, int]:
    """The layout that shows every tile and open place, and its height."""
    return fitted([*view.map.at, *view.map.places], WIDTH, MAP_HEIGHTS, RADII[1], 8)


def _page(scene: Image, view: View, caption: str, ghost: Forecast | None) -> Image:
    picture = Images.new("RGB", (WIDTH, HEAD + _STRIP + scene.height), PAPER)
    picture.paste(scene, (0, HEAD + _STRIP))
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


def draw_board(view: View, names: Sequence[str]) -> Image:
    name = short_names(player_names(names, view.seats), 230, LEGIBLE, "Bold")[view.turn]
    return _page(_scene(view, *whole_map(view), None), view, f"{name}: {captions.duty(view)}", None)


def draw_suggestion(view: View, ghost: Forecast, label: str) -> Image:
    return _page(_scene(view, *whole_map(view), ghost), view, f"Suggestion: place {label}", ghost)


def _draw_inset(scene: Image, layout: Layout, land: Map, cell: Cell) -> None:
    """The whole map in miniature, in the corner where it hides least."""
    inset = Images.new("RGB", (_INSET, _INSET), WHITE)
    small, _ = fitted(land.at, _INSET, range(_INSET, _INSET), 12, 10)
    draw_specks(inset, small, land)
    marks.ring(inset, small, cell, GHOST)
    centres = [layout.centre(near) for near in (*land.at, *land.places)]
    reach = _INSET / 2 + layout.radius * 0.6

    def hidden(corner: tuple[int, int]) -> int:
        middle = corner[0] + _INSET / 2, corner[1] + _INSET / 2
        return sum(abs(x - middle[0]) < reach and abs(y - middle[1]) < reach for x, y in centres)

    corners = [(x, y) for y in (14, scene.height - _INSET - 14) for x in (WIDTH - _INSET - 14, 14)]
    _set_in(scene, inset, *min(corners, key=hidden), MUTED, 1)


def draw_close_up(view: View, ghost: Forecast, label: str) -> Image:
    """The neighbourhood of a placement, at the same size however large the map is."""
    cell = ghost.view.map.tiles[-1].cell
    layout = centred_on(cell, RADII[0], WIDTH // 2, _CLOSE_UP // 2)
    scene = _scene(view, layout, _CLOSE_UP, ghost)
    if any(not (0 <= x < WIDTH and 0 <= y < _CLOSE_UP) for x, y in map(layout.centre, view.map.at)):
        _draw_inset(scene, layout, ghost.view.map, cell)
    return _page(scene, view, f"If laid at {label}", ghost)


def draw_hand(view: View, total: int) -> Image:
    """The board without its map, which the view need not have, at this score."""
    picture = Images.new("RGB", (WIDTH, HEAD + _STRIP), PAPER)
    _draw_head(picture, view, total, view.tile, f"To do: {captions.duty(view)}")
    _draw_strip(picture, [(task, "") for task in view.active])
    return picture
