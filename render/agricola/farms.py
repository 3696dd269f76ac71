"""Players and their farms, as bands: one farm large, one beside its goods, or several side by side."""

from collections.abc import Sequence
from math import ceil

from PIL.Image import Image

from engine.agricola.goods import GOODS, ordered
from engine.agricola.view import FarmView, View
from render.agricola import words
from render.agricola.cards import emblem
from render.agricola.icons import icon, ink_on
from render.agricola.layout import EDGE, ROOM, SMALL, WIDTH, Band, Cast, bundle, bundle_width, coin, prose
from render.agricola.yard import HALF, MOST, THIRD, WHOLE, Marks, draw_yard, yard_size
from render.canvas import Box, frame, paste, plate
from render.palette import BAD, CARD, GHOST, GOOD, INK, MUTED, RULE, SEATS, WHITE, darker, lighter
from render.type import fit, measure, shorten, signed, wrap, write

_BAR = 62
_NONE = darker(RULE, 0.22)


def _stock(view: View) -> list[str]:
    return [good for good in GOODS if view.moor or good not in ("fuel", "horse")]


def _draw_name(picture: Image, view: View, cast: Cast, farm: FarmView, box: Box) -> None:
    """A bar in the seat's colour: the name, the starting player's pennant, begging cards and points."""
    left, top, right, bottom = box
    y = (top + bottom) // 2
    plate(picture, box, SEATS[farm.seat], 16)
    paste(picture, cast.pawn(farm.seat, 48), left + 8, y - 24)
    coin(picture, farm.points, right - 30, y, 52)
    right -= 62
    if farm.begging:
        plate(picture, (right - 84, y - 21, right, y + 21), CARD, 21)
        paste(picture, icon("begging", 36), right - 44, y - 18)
        write(picture, str(farm.begging), right - 62, y, SMALL, BAD, "Black", "centre")
        right -= 90
    if farm.seat == view.starting and view.phase != "over" and len(view.farms) > 1:
        plate(picture, (right - 42, y - 21, right, y + 21), CARD, 21)
        paste(picture, icon("start", 32), right - 35, y - 16)
        right -= 48
    name, size = fit(cast.names[farm.seat], right - left - 56, 38, SMALL, "Bold")
    write(picture, name, left + 54, y, size, ink_on(farm.seat), "Bold")


def _draw_goods(picture: Image, view: View, farm: FarmView, box: Box, across: int, before: FarmView | None) -> None:
    """Every good in a grid, each always in the same place; with ``before``, what a draft changes."""
    left, top, right, bottom = box
    stock = _stock(view)
    rows = ceil(len(stock) / across)
    wide, tall = (right - left + 6) // across, (bottom - top + 6) // rows
    size = min(tall - 12, wide // 2 - 2) // 2 * 2
    for index, good in enumerate(stock):
        x, y = left + index % across * wide, top + index // across * tall
        count = farm.goods.get(good, 0)
        change = count - before.goods.get(good, 0) if before else 0
        tile = (x, y, x + wide - 6, y + tall - 6)
        if count or change:
            plate(picture, tile, CARD, 14)
        middle = y + (tall - 6) // 2
        paste(picture, icon(good, size), x + 3, middle - size // 2)
        text, figures = fit(str(count), wide - size - 10, size * 7 // 8, 24, "Black")
        write(picture, text, x + (size + wide - 4) / 2, middle, figures, INK if count else _NONE, "Black", "centre")
        if change:
            frame(picture, tile, GHOST, 4, 14)
            half = measure(signed(change), SMALL, "Bold") + 14
            plate(picture, (tile[2] - half, y - 14, tile[2] + 2, y + 18), GOOD if change > 0 else BAD, 14)
            write(picture, signed(change), tile[2] - 6, y + 2, SMALL, WHITE, "Bold", "right")


def beside_goods(view: View, cast: Cast, farm: FarmView, marks: Marks) -> Band:
    across, down = yard_size(MOST)

    def draw(picture: Image, top: int) -> None:
        top += 12
        _draw_name(picture, view, cast, farm, (EDGE, top, EDGE + across, top + _BAR - 6))
        draw_yard(picture, farm, cast, EDGE, top + _BAR, MOST, marks)
        _draw_goods(picture, view, farm, (EDGE + across + 10, top, WIDTH - EDGE, top + _BAR + down), 2, None)

    return Band(12 + _BAR + down, draw)


def whole(view: View, cast: Cast, farm: FarmView, marks: Marks, before: FarmView | None = None) -> Band:
    across, down = yard_size(WHOLE)
    left = (WIDTH - across) // 2
    lines = wrap(words.pieces(view, farm), across - 12, SMALL)

    def draw(picture: Image, top: int) -> None:
        top += EDGE
        _draw_name(picture, view, cast, farm, (left, top, left + across, top + _BAR - 2))
        draw_yard(picture, farm, cast, left, top + _BAR + 6, WHOLE, marks)
        top += _BAR + down + 24
        _draw_goods(picture, view, farm, (left, top, left + across, top + 166), len(_stock(view)) // 2, before)
        for number, line in enumerate(lines):
            prose(picture, line, (WIDTH - measure(line, SMALL)) / 2, top + 196 + 38 * number, SMALL, MUTED)

    return Band(EDGE + _BAR + down + 208 + 38 * len(lines), draw)


def several(
    view: View, cast: Cast, farms: Sequence[tuple[FarmView, Marks]], count: int, before: View | None = None
) -> Band:
    """Two or three farms a row. With ``before``, which may be the same view, their goods and what has changed."""
    width = HALF if count == 2 else THIRD
    across, down = yard_size(width)
    tall = 14 + _BAR + down + (122 if before else 0)
    pitch = (ROOM - across) // (count - 1)

    def draw(picture: Image, top: int) -> None:
        for index, (farm, marks) in enumerate(farms):
            row, column = divmod(index, count)
            missing = max(0, (row + 1) * count - len(farms))
            x, y = EDGE + column * pitch + missing * pitch // 2, top + 14 + row * tall
            _draw_name(picture, view, cast, farm, (x, y, x + across, y + _BAR - 6))
            draw_yard(picture, farm, cast, x, y + _BAR, width, marks)
            if before:
                box = (x, y + _BAR + down + 8, x + across, y + tall - 20)
                _draw_goods(picture, view, farm, box, len(_stock(view)) // 2, before.farms[farm.seat])

    return Band(ceil(len(farms) / count) * tall, draw)


def seats(view: View, cast: Cast) -> Band:
    """Everyone's points and the people that they have still to place. Whoever is due is framed."""
    pitch = (ROOM + 8) // len(view.farms)

    def draw(picture: Image, top: int) -> None:
        for farm in view.farms:
            left = EDGE + farm.seat * pitch
            box = (left, top + 14, left + pitch - 8, top + 122)
            due = farm.seat in view.waiting
            plate(picture, box, lighter(SEATS[farm.seat], 0.7) if due else CARD, 16)
            if due:
                frame(picture, box, SEATS[farm.seat], 5, 16)
            x = left + 12
            if farm.seat == view.starting:
                paste(picture, icon("start", 32), x - 2, top + 26)
                x += 32
            write(picture, shorten(cast.names[farm.seat], box[2] - x - 8, 32, "Bold"), x, top + 42, 32, INK, "Bold")
            coin(picture, farm.points, box[2] - 34, top + 89, 52)
            waiting = sorted((person for person in farm.people if not person.place), key=lambda person: person.sick)
            waiting = waiting[: farm.placements]
            step = min(38, (pitch - 116) / max(1, len(waiting) - 1))
            for index, person in reversed(list(enumerate(waiting))):
                paste(picture, cast.pawn(farm.seat, 48, person.sick), left + 10 + index * step, top + 65)

    return Band(122 if len(view.farms) > 1 else 0, draw)


def played(farm: FarmView) -> Band:
    """The cards in play, by name, with their points and whatever lies on them."""
    wide, tall = (ROOM + 8) // 2, 64

    def draw(picture: Image, top: int) -> None:
        for index, card in enumerate(farm.cards):
            left, y = EDGE + index % 2 * wide, top + 40 + index // 2 * tall
            right = left + wide - 8
            plate(picture, (left, y - 28, right, y + 28), CARD, 14)
            paste(picture, icon(emblem(card), 44), left + 6, y - 22)
            if points := card.points + card.bonus:
                coin(picture, points, right - 28, y, 48)
                right -= 54
            goods = dict(ordered(card.goods)[:3])
            right -= bundle_width(goods, 40)
            bundle(picture, goods, right, y, 40)
            write(picture, shorten(card.name, right - left - 64, 32, "Bold"), left + 58, y, 32, INK, "Bold")

    return Band(ceil(len(farm.cards) / 2) * tall + 8, draw)


def note(text: str) -> Band:
    lines = wrap(text, ROOM - 12, SMALL)

    def draw(picture: Image, top: int) -> None:
        for number, line in enumerate(lines):
            prose(picture, line, EDGE + 6, top + 28 + 38 * number, SMALL, MUTED)

    return Band(38 * len(lines) + 10 * bool(lines), draw)
