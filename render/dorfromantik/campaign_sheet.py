"""The campaign sheet, as a picture and in words."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.campaign_sheet import CampaignSheet, Challenge, Result, Road, Stop
from engine.dorfromantik.tiles import CLOUD, FOREST, MEADOW, VILLAGE
from engine.wording import counted
from render.art import Picture
from render.cache import sprite
from render.canvas import Canvas, Point, bezier, paste, plate
from render.dorfromantik.board import HEAD, WIDTH
from render.dorfromantik.colours import DEEP, GROUND
from render.dorfromantik.ending import vignette
from render.dorfromantik.hexes import hexagon, luck, tile_canvas
from render.dorfromantik.landmarks import FIGURES, figure
from render.dorfromantik.marks import LEGIBLE, pill
from render.dorfromantik.props import KINDS, prop
from render.lettering import fit, wrap, write
from render.names import spelling
from render.palette import CARD, GOLD, GOOD, INK, MARK, MUTED, PAPER, RULE, SAND, WHITE, WOOD, darker, rgb

RECENT = 8
_LAWN = rgb("#c3dc8e")
_STOP = 54
_SIGN = 78
_PATH = 1290
_ROWS = (88, 88, 88, 270, 470, 700, 940, 1170)
"""The y of each row of stops. The first three share one, running from left to right."""
_FIRST_XS = (78, 262, 525)
_LANE = 205
_LINE = 38


def _spot(stop: Stop) -> Point:
    return _FIRST_XS[stop.row] if stop.row < len(_FIRST_XS) else WIDTH / 2 + stop.lane * _LANE, _ROWS[stop.row]


def _way(start: Stop, end: Stop, circles: int) -> list[Point]:
    """A road between two stops, with as much of a bend as its circles need."""
    (ax, ay), (bx, by) = _spot(start), _spot(end)
    if ax == bx:
        side = (-1 if start.lane > 0 else 1) * (90 + 13 * circles)
        return bezier((ax, ay), (ax + side * 1.15, ay - 20), (bx + side * 0.75, by - 125), (bx, by), steps=60)
    if end.row == len(_ROWS) - 1:
        return bezier((ax, ay), (ax - (bx - ax) * 0.25, ay + 130), (ax + (bx - ax) * 0.1, by + 20), (bx, by), steps=60)
    if ay == by:
        return bezier((ax, ay), ((ax + bx) / 2, ay - 18 * circles + 36), (bx, by), steps=60)
    return bezier((ax, ay), (ax + (bx - ax) * 0.7, ay + (by - ay) * 0.15), (bx, by), steps=60)


def stones(sheet: CampaignSheet, road: Road) -> list[Point]:
    """Where each of a road's circles lies, evenly spaced between its stops."""
    way = _way(sheet.stops[road.start], sheet.stops[road.end], len(road.marked))
    clear = [point for point in way if min(math.dist(point, way[0]), math.dist(point, way[-1])) > _STOP - 4]
    # A stop's name hangs below it.
    clear = [(x, y) for x, y in clear if abs(x - way[0][0]) > _STOP or y > way[0][1] + _SIGN or y < way[0][1] + 40]
    legs = list(pairwise(clear))
    step = sum(math.dist(*leg) for leg in legs) / len(road.marked)
    found, ahead = [], step / 2
    for (ax, ay), (bx, by) in legs:
        length = math.hypot(bx - ax, by - ay)
        while ahead <= length:
            found.append((ax + (bx - ax) * ahead / length, ay + (by - ay) * ahead / length))
            ahead += step
        ahead -= length
    return found


@sprite
def _dot(radius: int, marked: bool | None) -> Image:
    """A circle of the path; with None, a dab of the road under it."""
    canvas = tile_canvas(radius)
    canvas.circle(0, 0, 1, SAND if marked is None else darker(MARK, 0.35) if marked else darker(SAND, 0.4))
    if marked is not None:
        canvas.circle(0, 0, 0.82, MARK if marked else WHITE)
    return canvas.finish()


@sprite
def _hex(reached: bool) -> Image:
    canvas = tile_canvas(_STOP, 1.2)
    canvas.at(0, 0.14).polygon(hexagon(1.04), darker(WOOD, 0.2))
    canvas.polygon(hexagon(1.04), GOLD if reached else DEEP[FOREST])
    canvas.polygon(hexagon(0.92), CARD if reached else rgb("#3f8a4a"))
    return canvas.finish()


@sprite
def _tick(met: bool) -> Image:
    canvas = Canvas(34, 34)
    canvas.rect(1, 1, 33, 33, GOOD if met else MUTED, 8)
    if met:
        canvas.line([(9, 18), (15, 24), (25, 10)], WHITE, 4.5)
    else:
        canvas.rect(4, 4, 30, 30, WHITE, 5)
    return canvas.finish()


def _draw_country(scene: Image, busy: Sequence[Point]) -> None:
    """Copses, hamlets and flowers, wherever the path leaves room."""
    for row in range(_PATH // 26):
        for column in range(WIDTH // 30 + 1):
            bits = luck((column, row))
            x, y = column * 30 + row % 2 * 15 + bits % 9, 20 + row * 26 + (bits >> 4) % 9
            lie = math.sin(x / 83 + 1) + math.sin(y / 71) + math.sin((x + y) / 130)
            terrain = FOREST if lie > 0.8 else VILLAGE if lie < -1.7 and (row + column) % 2 else MEADOW
            sparse = terrain == MEADOW and bits >> 20 & 7
            if not sparse and all(abs(x - a) > 52 or abs(y - b) > 52 for a, b in busy):
                paste(scene, prop(terrain, (bits >> 8) % KINDS, 104), x, y, centred=True)


def _draw_path(sheet: CampaignSheet) -> Image:
    scene = Images.new("RGB", (WIDTH, _PATH), _LAWN)
    ways = [_way(sheet.stops[road.start], sheet.stops[road.end], len(road.marked)) for road in sheet.roads]
    signs = [(x + aside, y + 62) for x, y in map(_spot, sheet.stops) for aside in (-55, 0, 55)]
    _draw_country(scene, [*(point for way in ways for point in way[::6]), *signs])
    for x, y in (point for way in ways for point in way):
        paste(scene, _dot(20, None), x, y, centred=True)
    for road in sheet.roads:
        for index, ((x, y), marked) in enumerate(zip(stones(sheet, road), road.marked, strict=True)):
            if index == road.heart:
                paste(scene, _dot(21, marked), x, y, centred=True)
                paste(scene, figure("red heart", 28), x, y + 1, centred=True)
            else:
                paste(scene, _dot(13, marked), x, y, centred=True)
    for stop in sheet.stops:
        x, y = _spot(stop)
        paste(scene, _hex(stop.reached), x, y, centred=True)
        if not stop.reached:
            write(scene, stop.label, x, y, 56, WHITE, "Black", "centre")
            continue
        name = stop.key if stop.key in FIGURES else "box" if stop.key else "hiker"
        if name == "clouds":
            paste(scene, _sky(), x, y, centred=True)
        paste(scene, figure(name, 74), x, y - 3, centred=True)
        paste(scene, pill(stop.name or "Start", 29, DEEP[FOREST]), x, y + _STOP + 6, centred=True)
    return scene


@sprite
def _sky() -> Image:
    canvas = tile_canvas(_STOP)
    canvas.polygon(hexagon(0.92), GROUND[CLOUD])
    return canvas.finish()


def _challenge(challenge: Challenge) -> str:
    return challenge.text + (f": {challenge.reward}" if challenge.reward else "")


def _draw_boxes(picture: Image, top: int, boxes: Sequence[bool]) -> None:
    step = (WIDTH - 14) // len(boxes)
    for index, opened in enumerate(boxes):
        left = 12 + index * step
        plate(picture, (left, top, left + step - 10, top + 84), CARD if opened else RULE, 16)
        paste(picture, figure("box", 56) if opened else _tick(False), left + 42, top + 40, centred=True)
        write(picture, f"Box {index + 1}", left + 82, top + 26, 33, INK, "Bold")
        write(picture, "open" if opened else "sealed", left + 82, top + 59, LEGIBLE, GOOD if opened else MUTED)


def _draw_results(picture: Image, top: int, results: Sequence[Result]) -> None:
    write(picture, "Latest scores", 26, top + 26, 36, INK, "Bold")
    recent, best = results[-RECENT:], max(1, *(result.score for result in results))
    step = (WIDTH - 40) // RECENT
    for index, result in enumerate(recent):
        left, foot = 26 + index * step, top + 200
        peak = foot - 8 - round(100 * result.score / best)
        plate(picture, (left, peak, left + step - 16, foot), GOLD if result.score == best else GROUND[MEADOW], 8)
        middle = left + (step - 16) // 2
        write(picture, str(result.score), middle, peak - 22, 38, INK, "Black", "centre")
        write(picture, f"#{len(results) - len(recent) + index + 1}", middle, foot + 24, LEGIBLE, MUTED, align="centre")


def _summary(sheet: CampaignSheet) -> str:
    if not sheet.results:
        return "No games yet"
    best = max(sheet.results, key=lambda result: result.score)
    return f"{counted(len(sheet.results), 'game')}, best {best.score}: {best.title}"


def _marked(sheet: CampaignSheet) -> str:
    circles = [marked for road in sheet.roads for marked in road.marked]
    return f"{sum(circles)} of {len(circles)} circles marked"


def draw(sheet: CampaignSheet, name: str) -> Picture:
    """The sheet of the campaign with this name, which people typed."""
    title = spelling(name) or "Campaign"
    notes = [(bool(each.reward), wrap(_challenge(each), WIDTH - 110, LEGIBLE)) for each in sheet.challenges]
    listing = 56 + sum(len(lines) * _LINE + 8 for _, lines in notes) if notes else 0
    picture = Images.new("RGB", (WIDTH, HEAD + _PATH + 112 + listing + (256 if sheet.results else 0)), PAPER)
    paste(picture, vignette(), WIDTH - vignette().width, 0)
    heading, size = fit(title, 860, 64, 40, "Black")
    write(picture, heading, 26, 48, size, DEEP[FOREST], "Black")
    write(picture, fit(_summary(sheet), 680, 34, 34)[0], 26, 122, 34, INK)
    if sheet.unspent:
        paste(picture, pill(f"{counted(sheet.unspent, 'circle')} to spend", 46, MARK), 22, 168)
    else:
        write(picture, _marked(sheet), 26, 192, 34, MUTED)
    picture.paste(_draw_path(sheet), (0, HEAD))
    y = HEAD + _PATH + 14
    _draw_boxes(picture, y, sheet.boxes)
    y += 98
    if notes:
        write(picture, "Challenges, each within one game", 26, y + 22, 36, INK, "Bold")
        y += 56
    for met, lines in notes:
        paste(picture, _tick(met), 26, y)
        for index, line in enumerate(lines):
            write(picture, line, 74, y + 17 + index * _LINE, LEGIBLE, GOOD if met else INK)
        y += len(lines) * _LINE + 8
    if sheet.results:
        _draw_results(picture, y, sheet.results)
    reached = ", ".join(stop.name for stop in sheet.stops if stop.name) or "nothing yet"
    alt = f"The campaign sheet of {title}. {_summary(sheet)}. {_marked(sheet)}, {sheet.unspent} to spend."
    return Picture(picture, f"{alt} Reached: {reached}.")


def _stop_name(stop: Stop) -> str:
    return stop.name or (f"hex {stop.label}" if stop.label else "Start")


def _road(sheet: CampaignSheet, road: Road) -> str:
    ends = " to ".join(_stop_name(sheet.stops[end]) for end in (road.start, road.end))
    heart = "" if road.heart is None or road.marked[road.heart] else f", a red heart on circle {road.heart + 1}"
    return f"- {ends}: {sum(road.marked)} of {len(road.marked)}{heart}"


def text(sheet: CampaignSheet) -> str:
    """The picture's twin. Of the roads, it gives those that can be marked now."""
    opened = ", ".join(str(number) for number, is_open in enumerate(sheet.boxes, 1) if is_open)
    lines = [f"{_summary(sheet)}.", f"{_marked(sheet)}, {sheet.unspent} to spend. Boxes open: {opened or 'none'}."]
    ahead = [
        _road(sheet, road)
        for road in sheet.roads
        if not all(road.marked) and (sheet.stops[road.start].reached or sheet.stops[road.end].reached)
    ]
    first = max(0, len(sheet.results) - RECENT)
    sections = {
        "The path ahead": ahead,
        "Earned": [", ".join(earned.name for earned in sheet.earned)] if sheet.earned else [],
        "Challenges, each within one game": [
            f"- {'Met' if each.reward else 'Open'}: {_challenge(each)}" for each in sheet.challenges
        ],
        "Latest scores": [
            f"- Game {number}: {result.score}, {result.title}"
            for number, result in enumerate(sheet.results[first:], first + 1)
        ],
    }
    return "\n".join([*lines, *(line for title, body in sections.items() if body for line in (f"**{title}**", *body))])
