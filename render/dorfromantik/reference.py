"""Pictures that are asked for: territories' sizes with the markers to come, and the special tiles' names and rules."""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace

from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.map import Territory
from engine.dorfromantik.tiles import TASK_TERRAINS
from engine.dorfromantik.unlocks import UNLOCKS
from engine.dorfromantik.view import View
from engine.wording import listed
from render.art import Picture
from render.canvas import Point, paste, plate
from render.dorfromantik import captions, marks
from render.dorfromantik.board import WIDTH, name_badges, plain_scene, with_key
from render.dorfromantik.colours import DEEP, SKY
from render.dorfromantik.hexes import Layout
from render.dorfromantik.land import draw_land, heartland
from render.dorfromantik.landmarks import figure
from render.dorfromantik.marks import LEGIBLE
from render.lettering import wrap, write
from render.palette import CARD, INK, MUTED, PAPER, WHITE

_HEADING, _MARKER_ROW, _SIZE, _LINE, _EMBLEM = 70, 62, 34, 34, 96


def _size_badge(area: Territory) -> Image:
    colour, text = DEEP[area.terrain], str(area.size)
    ground, ink = (WHITE, colour) if area.closed else (colour, WHITE)
    return marks.pill(text, _SIZE, ground, area.terrain, ink)


def _size_badges(view: View, layout: Layout) -> Iterator[tuple[Territory, Point]]:
    """Each on its own territory: as near to the middle as the others leave room for."""
    land = view.map
    taken: list[Point] = []
    areas = [area for terrain in TASK_TERRAINS for area in land.territories(terrain) if area.size > 1]
    # A small territory has the fewest places for its badge, so it chooses first.
    for area in sorted(areas, key=lambda area: area.size):
        middle, points = layout.centre(area.middle), []
        for cell in sorted(area.cells):
            (x, y), (across, down) = layout.centre(cell), heartland(land.at[cell].tile.edges, area.terrain)
            points.append((x + across * layout.radius, y + down * layout.radius))
        points.sort(key=lambda point: math.dist(point, middle))
        points += [(x, y + nudge * _SIZE) for nudge in (0.6, -0.6, 1.2, -1.2) for x, y in points]
        taken.append(max(points, key=lambda point: _room(point, taken)))
        yield area, taken[-1]


def _room(point: Point, taken: Collection[Point]) -> float:
    """1 if a badge here would touch none of the others, and less the more it would."""
    return min([1, *(max(abs(point[0] - x) / (2.6 * _SIZE), abs(point[1] - y) / (1.3 * _SIZE)) for x, y in taken)])


def _markers(view: View) -> Image:
    half = (WIDTH - 24) // 2
    picture = Images.new("RGB", (WIDTH, _HEADING + 3 * _MARKER_ROW + _HEADING), PAPER)
    write(picture, "Markers still to come", 26, _HEADING / 2 + 2, 40, INK, "Bold")
    for index, terrain in enumerate(TASK_TERRAINS):
        left, top = 12 + index % 2 * half, _HEADING + index // 2 * _MARKER_ROW
        plate(picture, (left, top, left + half - 8, top + _MARKER_ROW - 6), CARD, 14)
        y, numbers = top + _MARKER_ROW // 2 - 3, view.unseen.markers.get(terrain, ())
        paste(picture, figure(terrain, 48), left + 38, y, centred=True)
        if not numbers:
            write(picture, "none", left + 82, y, LEGIBLE, MUTED)
        step = min(56, (half - 130) / max(1, len(numbers) - 1))
        for place, number in enumerate(numbers):
            paste(picture, marks.pill(str(number), 38, DEEP[terrain]), left + 100 + place * step, y, centred=True)
    write(picture, "Tiles in each territory", 26, picture.height - _HEADING / 2, 40, INK, "Bold")
    return picture


def _stacked(upper: Image, lower: Image) -> Image:
    picture = Images.new("RGB", (WIDTH, upper.height + lower.height))
    picture.paste(upper, (0, 0))
    picture.paste(lower, (0, upper.height))
    return picture


def sizes(view: View) -> Picture:
    scene = plain_scene(view)
    land = Images.new("RGB", scene.size, SKY)
    draw_land(land, scene.layout, view.map, view.balloon, grid=True, bold_flags=True)
    for area, point in _size_badges(view, scene.layout):
        paste(land, _size_badge(area), *point, centred=True)
    key = [(marks.pill("3", _SIZE, INK), "can still grow"), (marks.pill("3", _SIZE, WHITE, ink=INK), "closed")]
    words = captions.as_alt(*captions.markers(view), *captions.sizes(view)).replace("**", "")
    return Picture(_stacked(_markers(view), with_key(land, key)), words)


def specials_twin(view: View) -> list[str]:
    return [
        f"**{unlock.name}**, {captions.whereabouts(view, laid)}. {unlock.text}"
        for laid in view.map.landmarks
        if (unlock := UNLOCKS.get(laid.tile.special))
    ]


def specials(view: View, only: str = "") -> Picture:
    """The map with the name of each special tile on it, or of ``only`` the one with this key."""
    land = view.map
    badges = [badge for badge in name_badges(land) if only in ("", land.at[badge.cell].tile.special)]
    bare = View(map=land, balloon=view.balloon)
    picture = replace(plain_scene(bare), notes=badges).draw()
    named = [land.at[badge.cell] for badge in badges]
    told = (f"{UNLOCKS[laid.tile.special].name}, {captions.whereabouts(view, laid)}." for laid in named)
    return Picture(picture, captions.as_alt("The map with special tiles named.", *told))


def legend(keys: Collection[str]) -> Picture:
    """What each of these special tiles looks like, its name and its rule."""
    across = 2 if len(keys) > 3 else 1
    width = (WIDTH - 16) // across
    cards = [(key, wrap(UNLOCKS[key].text, width - _EMBLEM - 26, LEGIBLE - 1, "Regular")) for key in keys]
    columns, placed = [12] * across, []
    for key, lines in cards:
        column = columns.index(min(columns))
        height = max(_EMBLEM + 8, 56 + _LINE * len(lines))
        placed.append((key, lines, 12 + column * width, columns[column], height))
        columns[column] += height + 8
    picture = Images.new("RGB", (WIDTH, max(columns) + 4), PAPER)
    for key, lines, left, top, height in placed:
        plate(picture, (left, top, left + width - 8, top + height), CARD, 14)
        plate(picture, (left + 4, top + 4, left + _EMBLEM + 4, top + _EMBLEM + 4), SKY, 12)
        paste(picture, figure(key, _EMBLEM - 14), left + _EMBLEM / 2 + 4, top + _EMBLEM / 2 + 4, centred=True)
        write(picture, UNLOCKS[key].name, left + _EMBLEM + 14, top + 28, 34, INK, "Bold")
        for row, line in enumerate(lines):
            write(picture, line, left + _EMBLEM + 14, top + 64 + row * _LINE, LEGIBLE - 1, INK, "Regular")
    names = listed([UNLOCKS[key].name for key in keys])
    return Picture(picture, captions.as_alt(f"The rules of these special tiles, each also in the menu: {names}."))
