"""Players and their farms, as bands: one farm large, one beside its goods, or several side by side."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL.Image import Image

from engine.agricola.basics.goods import Goods, ordered
from engine.agricola.view import CardView, FarmView, PersonView, View
from engine.values import named
from render.agricola import supply, words
from render.agricola.emblems import emblem
from render.agricola.icons import icon, ink_on
from render.agricola.layout import (
    EDGE,
    ROOM,
    SMALL,
    WIDTH,
    Band,
    Cast,
    Part,
    bundle,
    bundle_width,
    coin,
    lowered,
    prose,
)
from render.agricola.yard import HALF, MOST, THIRD, WHOLE, Marks, cell_boxes, draw_yard, yard_size
from render.canvas import Box, frame, paste, plate
from render.lettering import fit, measure, shorten, wrap, write
from render.palette import BAD, CARD, INK, MUTED, SEATS, lighter

_BAR = 62
_NOTE_LINE = 36
_GOODS_DEEP = 380
"""The depth of the usual yard beside them, which its goods need whatever its shape."""


class Estate(NamedTuple):
    """A farm, with the little that its picture takes from the rest of the game."""

    farm: FarmView
    pennant: bool
    """It shows the starting player's."""
    pieces: str


class Standing(NamedTuple):
    """A seat at a glance."""

    points: int
    due: bool
    starting: bool
    to_place: tuple[PersonView, ...]
    """The people still to be placed."""


def _has_pennant(view: View, farm: FarmView) -> bool:
    return farm.seat == view.starting and view.phase != "over" and len(view.farms) > 1


def estate_of(view: View, farm: FarmView) -> Estate:
    return Estate(farm, _has_pennant(view, farm), words.pieces(view, farm))


def _to_place(farm: FarmView) -> tuple[PersonView, ...]:
    guests = [guest for guest in farm.guests if not guest.place][: farm.placements]
    family = sorted((it for it in farm.people if not it.place and not it.newborn), key=lambda it: it.sick)
    return (*family[: farm.placements - len(guests)], *guests)


def standings(view: View) -> list[Standing]:
    return [
        Standing(
            farm.points,
            farm.seat in view.waiting,
            farm.seat == view.starting,
            _to_place(farm),
        )
        for farm in view.farms
    ]


def _draw_name(picture: Image, cast: Cast, farm: FarmView, pennant: bool, box: Box) -> None:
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
    if pennant:
        plate(picture, (right - 42, y - 21, right, y + 21), CARD, 21)
        paste(picture, icon("start", 32), right - 35, y - 16)
        right -= 48
    name, size = fit(cast.short(farm.seat, right - left - 56), right - left - 56, 38, SMALL, "Bold")
    write(picture, name, left + 54, y, size, ink_on(farm.seat), "Bold")


def beside_goods(estate: Estate, cast: Cast, marks: Marks, change: Goods) -> Band:
    farm, (across, down) = estate.farm, yard_size(estate.farm, MOST)
    yard_top = 12 + _BAR
    down = max(down, _GOODS_DEEP)
    goods = (EDGE + across + 10, 12, WIDTH - EDGE, yard_top + _GOODS_DEEP)

    def draw(picture: Image, top: int) -> None:
        _draw_name(picture, cast, farm, estate.pennant, (EDGE, top + 12, EDGE + across, top + yard_top - 6))
        draw_yard(picture, farm, cast, EDGE, top + yard_top, MOST, marks)
        supply.draw_grid(picture, farm.goods, change, lowered(goods, top), 2)

    return Band(yard_top + down, draw, cell_boxes(farm, EDGE, yard_top, MOST) | {Part("supply"): goods})


def whole(estate: Estate, cast: Cast, marks: Marks, change: Goods) -> Band:
    farm, (across, down) = estate.farm, yard_size(estate.farm, WHOLE)
    left = (WIDTH - across) // 2
    lines = wrap(estate.pieces, across - 12, SMALL)
    yard_top = EDGE + _BAR + 6
    goods_top = yard_top + down + 18
    goods = (left, goods_top, left + across, goods_top + 166)

    def draw(picture: Image, top: int) -> None:
        _draw_name(picture, cast, farm, estate.pennant, (left, top + EDGE, left + across, top + yard_top - 8))
        draw_yard(picture, farm, cast, left, top + yard_top, WHOLE, marks)
        supply.draw_grid(picture, farm.goods, change, lowered(goods, top), len(farm.goods) // 2)
        for number, line in enumerate(lines):
            prose(picture, line, (WIDTH - measure(line, SMALL)) / 2, top + goods_top + 196 + 38 * number, SMALL, MUTED)

    boxes = cell_boxes(farm, left, yard_top, WHOLE) | {Part("supply"): goods}
    return Band(goods_top + 184 + 38 * len(lines), draw, boxes)


def several(
    view: View, cast: Cast, farms: Sequence[tuple[FarmView, Marks]], count: int, changes: Mapping[int, Goods] | None
) -> Band:
    """Two or three farms a row. Given the changes to any seats' goods, each farm has its supply beneath it."""
    width = HALF if count == 2 else THIRD
    across = yard_size(farms[0][0], width)[0]
    pitch = (ROOM - across) // (count - 1)
    rows = [farms[first : first + count] for first in range(0, len(farms), count)]

    def stock(farm: FarmView) -> tuple[Goods, Goods]:
        return ({}, {}) if changes is None else (farm.goods, changes.get(farm.seat, {}))

    def down(farm: FarmView) -> int:
        return _BAR + yard_size(farm, width)[1]

    heights = [14 + max(down(farm) + supply.chips_height(*stock(farm), across) for farm, _ in row) for row in rows]

    def draw(picture: Image, top: int) -> None:
        for row, height in zip(rows, heights, strict=True):
            for column, (farm, marks) in enumerate(row):
                x, y = EDGE + column * pitch + (count - len(row)) * pitch // 2, top + 14
                _draw_name(picture, cast, farm, _has_pennant(view, farm), (x, y, x + across, y + _BAR - 6))
                draw_yard(picture, farm, cast, x, y + _BAR, width, marks)
                supply.draw_chips(picture, *stock(farm), x, y + down(farm), across)
            top += height

    return Band(sum(heights), draw)


def seats(everyone: Sequence[Standing], cast: Cast) -> Band:
    """Everyone's points and the people that they have still to place. Whoever is due is framed."""
    pitch = (ROOM + 8) // len(everyone)

    def draw(picture: Image, top: int) -> None:
        for seat, (points, due, starting, to_place) in enumerate(everyone):
            left = EDGE + seat * pitch
            box = (left, top + 14, left + pitch - 8, top + 122)
            plate(picture, box, lighter(SEATS[seat], 0.7) if due else CARD, 16)
            if due:
                frame(picture, box, SEATS[seat], 5, 16)
            x = left + 12
            if starting:
                paste(picture, icon("start", 32), x - 2, top + 26)
                x += 32
            write(picture, cast.short(seat, box[2] - x - 8, 32), x, top + 42, 32, INK, "Bold")
            coin(picture, points, box[2] - 34, top + 89, 52)
            step = min(38, (pitch - 116) / max(1, len(to_place) - 1))
            for index, person in reversed(list(enumerate(to_place))):
                paste(picture, cast.pawn(seat, 48, person.sick, person.guest), left + 10 + index * step, top + 65)

    return Band(122, draw) if len(everyone) > 1 else Band(0, lambda picture, top: None)


def _draw_played(picture: Image, card: CardView, lines: Sequence[str], box: Box) -> None:
    left, top, right, _ = box
    y = top + 28
    plate(picture, box, CARD, 14)
    paste(picture, icon(emblem(card), 44), left + 6, y - 22)
    if points := card.points + card.bonus:
        coin(picture, points, right - 28, y, 48)
        right -= 54
    goods = dict(ordered(card.goods)[:3])
    right -= bundle_width(goods, 40)
    bundle(picture, goods, right, y, 40)
    write(picture, shorten(card.name, right - left - 64, 32, "Bold"), left + 58, y, 32, INK, "Bold")
    for number, line in enumerate(lines, 1):
        prose(picture, line, left + 58, y + 2 + _NOTE_LINE * number, SMALL, MUTED)


def played(farm: FarmView, cast: Cast) -> Band:
    """The cards in play, by name, with their points and whatever they keep."""
    wide = (ROOM + 8) // 2
    notes = [wrap(named(card.note, cast.names), wide - 74, SMALL) if card.note else [] for card in farm.cards]
    heights = [64 + _NOTE_LINE * max(map(len, notes[at : at + 2])) for at in range(0, len(notes), 2)]

    def draw(picture: Image, top: int) -> None:
        for index, (card, lines) in enumerate(zip(farm.cards, notes, strict=True)):
            left, y = EDGE + index % 2 * wide, top + 12 + sum(heights[: index // 2])
            _draw_played(picture, card, lines, (left, y, left + wide - 8, y + heights[index // 2] - 8))

    return Band(sum(heights) + 8, draw)


def note(text: str) -> Band:
    lines = wrap(text, ROOM - 12, SMALL)

    def draw(picture: Image, top: int) -> None:
        for number, line in enumerate(lines):
            prose(picture, line, EDGE + 6, top + 28 + 38 * number, SMALL, MUTED)

    return Band(38 * len(lines) + (10 if lines else 0), draw)
