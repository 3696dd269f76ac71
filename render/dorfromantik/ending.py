"""A finished map: no open places, a small badge on whatever scored, and the score sheet below."""

from collections.abc import Iterator, Sequence
from random import Random

from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.campaign_path import rank
from engine.dorfromantik.grid import Cell
from engine.dorfromantik.scoring import SPECIAL_POINTS, flags, heart_points, sheet
from engine.dorfromantik.tiles import FOREST, LINES, MEADOW, STREAM, TASK_TERRAINS, TRACK
from engine.dorfromantik.view import View
from engine.values import Line
from engine.wording import counted, listed
from render.cache import sprite
from render.canvas import Box, Canvas, paste, plate
from render.dorfromantik import marks
from render.dorfromantik.board import HEAD, MAP_HEIGHTS, MOST_LAND, WIDTH, points_word
from render.dorfromantik.colours import DEEP, GROUND, SKY
from render.dorfromantik.hexes import Layout, fitted, luck
from render.dorfromantik.land import draw_land, heartland, pieces
from render.dorfromantik.landmarks import figure
from render.dorfromantik.marks import LEGIBLE
from render.dorfromantik.props import haystack, windmill
from render.lettering import fit, measure, short_names, write
from render.motifs import animals, buildings, plants
from render.names import player_names
from render.palette import CARD, GOLD, GRASS, INK, MUTED, PAPER, WHEAT, WHITE, lighter

_TASK_ROW, _ROW = 100, 70
_EMBLEMS = {"flags": f"flag {FOREST}", "track": TRACK, "stream": STREAM}
_EMBLEMS |= {"red-hearts": "red heart", "golden-heart": "golden heart", "balloon-launch-site": "balloon"}


@sprite
def vignette() -> Image:
    """A mill above a hamlet, for a heading's right-hand side."""
    canvas = Canvas(400, HEAD, ground=PAPER)
    canvas.circle(130, 128, 46, lighter(GOLD, 0.25))
    canvas.ellipse(330, 290, 210, 135, WHEAT)
    windmill(canvas.at(318, 176, 1.5), 28)
    haystack(canvas.at(378, 196, 0.26))
    canvas.ellipse(160, 300, 175, 112, GRASS)
    for x, y, scale in ((84, 214, 0.66), (58, 228, 0.5), (112, 208, 0.5)):
        plants.pine(canvas.at(x, y, scale))
    plants.tree(canvas.at(236, 208, 0.66), Random(2))
    buildings.house(canvas.at(168, 214, 0.8))
    canvas.ellipse(320, 300, 230, 80, GROUND[MEADOW])
    animals.sheep(canvas.at(270, 242, 0.42))
    animals.sheep(canvas.at(340, 240, 0.38, flip=True))
    return canvas.finish()


def _draw_clouds(scene: Image, layout: Layout, view: View, height: int) -> None:
    """A few in the open sky, well clear of the land."""
    centres = [layout.centre(cell) for cell in view.map.at]
    for index in range(14):
        bits = luck((index, len(centres)))
        x, y, size = 60 + bits % (WIDTH - 120), HEAD + 70 + (bits >> 12) % (height - 120), (90, 120, 150)[index % 3]
        if all(abs(x - a) > 90 + layout.radius or abs(y - b) > 60 + layout.radius for a, b in centres):
            paste(scene, figure("cloud", size), x, y - size // 5, centred=True)
            centres += [(x - 80, y), (x + 80, y)]


def bonuses(view: View) -> Iterator[tuple[Cell, tuple[float, float], int]]:
    """What scored besides tasks: a tile, where on it in radii, and the points."""
    land = view.map
    flown = flags(land)
    for laid in land.landmarks:
        worth = SPECIAL_POINTS.get(laid.tile.special)
        points = heart_points(land, laid) + (worth(view, laid.cell) if worth else 0)
        points += sum(flag.points for flag in flown if flag.cell == laid.cell)
        if points:
            lowest = max((piece for piece in pieces(laid) if "sheep" not in piece.name), key=lambda piece: piece.y)
            yield laid.cell, (lowest.x, lowest.y + lowest.size / 2 + 0.2), points
    for terrain in LINES:
        if longest := land.largest(terrain):
            cells = sorted(longest.cells)
            busy = {laid.cell for laid in land.landmarks} | {task.cell for task in view.completed}
            free = [cell for cell in cells if cell not in busy] or cells
            cell = free[len(free) // 2]
            yield cell, heartland(land.at[cell].tile.edges, terrain), longest.size


def draw_badges(scene: Image, layout: Layout, view: View) -> None:
    size = max(20, min(32, layout.size // 2))
    for task in view.completed:
        text = f"{task.number}×2" if task.doubled else str(task.number)
        marks.pin(scene, layout, view, task.cell, marks.pill(text, size, DEEP[task.terrain]))
    for cell, (across, down), points in bonuses(view):
        x, y = layout.centre(cell)
        badge = marks.pill(f"+{points}", size, WHITE, ink=INK)
        paste(scene, badge, x + across * layout.radius, y + down * layout.radius, centred=True)


def _listed_lines(view: View) -> tuple[Sequence[Line], Sequence[Line]]:
    """The tasks' lines, and those of the rest that are worth the room."""
    lines, count = sheet(view).lines, len(TASK_TERRAINS)
    return lines[:count], [line for line in lines[count:] if line.points or not view.unlocks]


def _sheet_height(others: Sequence[Line]) -> int:
    return 16 + _TASK_ROW + -(-len(others) // 3) * _ROW


def _line_box(top: int, index: int) -> Box:
    width = (WIDTH - 24 - 20) // 3
    left, top = 12 + index % 3 * (width + 10), top + _TASK_ROW + index // 3 * _ROW
    return left, top, left + width, top + _ROW - 8


def _draw_sheet(picture: Image, top: int, tasks: Sequence[Line], others: Sequence[Line]) -> None:
    plate(picture, (12, top, WIDTH - 12, top + _TASK_ROW - 10), CARD, 16)
    write(picture, "Tasks", 32, top + 45, 36, INK, "Bold")
    for index, (terrain, line) in enumerate(zip(TASK_TERRAINS, tasks, strict=True)):
        x = 196 + index * 176
        paste(picture, figure(terrain, 68), x, top + 45, centred=True)
        write(picture, str(line.points), x + 44, top + 45, 52, DEEP[terrain], "Black")
    for index, line in enumerate(others):
        left, y, right, _ = box = _line_box(top, index)
        plate(picture, box, CARD, 14)
        paste(picture, figure(_EMBLEMS.get(line.key, line.key), 48), left + 33, y + 31, centred=True)
        taken = write(picture, str(line.points), right - 12, y + 31, 38, INK, "Black", "right")
        label = "Balloon" if line.key == "balloon-launch-site" else line.label
        label, size = fit(label, right - left - taken - 84, LEGIBLE, 25)
        write(picture, label, left + 64, y + 31, size, MUTED)


def _byline(tiles: int, team: Sequence[str], room: int) -> str:
    """It names everyone or counts them, so that nobody is cut off."""
    laid = counted(tiles, "tile")
    if not team:
        return laid
    for width in range(room, 120, -30):
        byline = f"{laid} laid by {listed(short_names(team, width, 32))}"
        if measure(byline, 32) <= room:
            return byline
    return f"{laid} laid by a team of {len(team)}"


def _draw_head(picture: Image, view: View, names: Sequence[str]) -> None:
    total = sheet(view).total
    paste(picture, vignette(), WIDTH - vignette().width, 0)
    write(picture, rank(total).title, 26, 44, 48, DEEP[FOREST], "Black")
    write(
        picture, points_word(total), 40 + marks.spell(picture, str(total), 26, 130, 112, INK, "Black"), 152, 38, MUTED
    )
    marks.spell(
        picture, _byline(len(view.map.tiles), player_names(names, min(len(names), view.seats)), 630), 26, 214, 32, MUTED
    )


def draw_ending(view: View, names: Sequence[str], *, scores: bool = True) -> Image:
    """A finished game, or a log typed from a real table. Without ``scores`` it is a postcard of the land alone."""
    tasks, others = _listed_lines(view)
    cells = view.map.at or view.map.places
    layout, height = fitted(cells, WIDTH, MAP_HEIGHTS, (MOST_LAND / 2.6 / len(cells)) ** 0.5, 30)
    layout = layout._replace(y=layout.y + HEAD)
    foot = _sheet_height(others) if scores else 0
    picture = Images.new("RGB", (WIDTH, HEAD + height + foot), SKY)
    _draw_clouds(picture, layout, view, height)
    draw_land(picture, layout, view.map, view.balloon, bold_flags=True)
    if scores and layout.size >= 20:
        draw_badges(picture, layout, view)

    picture.paste(PAPER, (0, 0, WIDTH, HEAD))
    picture.paste(PAPER, (0, HEAD + height, WIDTH, picture.height))
    _draw_head(picture, view, names)
    if scores:
        _draw_sheet(picture, HEAD + height + 12, tasks, others)
    return picture


def draw_account(view: View, names: Sequence[str]) -> Image:
    """The ending without its map."""
    tasks, others = _listed_lines(view)
    picture = Images.new("RGB", (WIDTH, HEAD + _sheet_height(others)), PAPER)
    _draw_head(picture, view, names)
    _draw_sheet(picture, HEAD + 12, tasks, others)
    return picture


def account_boxes(view: View) -> list[tuple[Line, Box]]:
    """Where :func:`draw_account` puts each line."""
    (tasks, others), top = _listed_lines(view), HEAD + 12
    boxes = [(156 + index * 176, top, 324 + index * 176, top + _TASK_ROW - 10) for index in range(len(tasks))]
    boxes += [_line_box(top, index) for index in range(len(others))]
    return list(zip([*tasks, *others], boxes, strict=True))
