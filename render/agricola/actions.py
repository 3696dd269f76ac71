"""The calendar, the action spaces, the special action cards, and the map on which Plague spreads."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PIL import Image as Images
from PIL.Image import Image

from engine.agricola.basics.goods import Goods, ordered, plus
from engine.agricola.state import HARVESTS, ROUNDS
from engine.agricola.view import PersonView, SpaceView, SpecialAction, SpecialView, View
from render.agricola import words
from render.agricola.icons import MIST, icon
from render.agricola.layout import EDGE, ROOM, SMALL, WIDTH, Band, Cast, Part, bundle, bundle_width, lowered, tag
from render.cache import sprite
from render.canvas import Box, frame, paste, plate
from render.lettering import fit, measure, wrap, write
from render.palette import (
    BAD,
    CARD,
    GOLD,
    GRAPE,
    INK,
    MARK,
    MUTED,
    PAPER,
    RULE,
    SEATS,
    WHITE,
    Colour,
    darker,
    lighter,
    rgb,
)

_ACROSS = 5
_GAP = 8
_PITCH = (ROOM + _GAP) // _ACROSS
_TALL = 124
_TABLE = rgb("#6f9a58")
_LEDGE = rgb("#4f7844")
_FADED = lighter(_TABLE, 0.5)
_NAME, _LEAST_NAME = 29, 24
_FULL = _ACROSS * _PITCH - _GAP
_SPECIAL_PITCH = 62
_SPECIAL_LINE = 46
_FEE = 102
_HEATHER = rgb("#ecdcec")
_SPECIALS_ACROSS = 6


class Date(NamedTuple):
    round: int
    next_harvest: int
    harvest: str
    """When that is, in words."""


def date_of(view: View) -> Date:
    return Date(view.round, view.next_harvest, words.harvest(view))


def calendar(date: Date) -> Band:
    """The round, and a track of all fourteen with a sheaf after each that ends in a harvest."""

    def draw(picture: Image, top: int) -> None:
        title, aside = (f"Round {date.round}", f"of {ROUNDS}") if date.round else ("Card draft", "before round 1")
        used = write(picture, title, EDGE + 6, top + 42, 54, INK, "Black")
        write(picture, aside, EDGE + 18 + used, top + 49, 32, MUTED)
        soon = date.next_harvest == date.round
        write(picture, date.harvest, WIDTH - EDGE - 6, top + 46, 38, BAD if soon else INK, "Bold", "right")
        x, y = EDGE + 2, top + 104
        for number in range(1, ROUNDS + 1):
            ground, ink = (MARK, WHITE) if number == date.round else (RULE if number < date.round else CARD, MUTED)
            plate(picture, (x, y - 22, x + 48, y + 22), ground, 14)
            write(picture, str(number), x + 24, y, SMALL, ink, "Bold", "centre")
            x += 53
            if number in HARVESTS:
                paste(picture, icon("grain", 48), x - 4, y - 24)
                x += 46

    return Band(140, draw, {Part("calendar"): (0, 0, WIDTH, 140)})


def spaces(places: Sequence[SpaceView], this_round: int, last_space: str, cast: Cast) -> Band:
    """Every space, in an order that a new round card does not disturb."""
    shown = sorted(places, key=lambda space: (space.round or 0, space.owner is not None))
    rows = ceil(len(shown) / _ACROSS)
    height = rows * (_TALL + _GAP) + 2 * EDGE - _GAP
    last_revealed = max((space.round or 0 for space in shown), default=0)
    corners = [(EDGE + x * _PITCH, EDGE + y * (_TALL + _GAP)) for y in range(rows) for x in range(_ACROSS)]
    slots = [(x, y, x + _PITCH - _GAP, y + _TALL) for x, y in corners]

    def draw(picture: Image, top: int) -> None:
        picture.paste(_TABLE, (0, top, WIDTH, top + height))
        for index, slot in enumerate(slots):
            box = lowered(slot, top)
            if index < len(shown):
                space = shown[index]
                _draw_space(picture, this_round, cast, space, box)
                if space.occupants and space.key == last_space:
                    _outline(picture, box)
            elif (coming := last_revealed + 1 + index - len(shown)) <= ROUNDS:
                plate(picture, box, _LEDGE, 14)
                middle = (box[0] + box[2]) / 2
                write(picture, f"Round {coming}", middle, box[1] + _TALL / 2, SMALL, _FADED, align="centre")

    return Band(height, draw, {Part("space", space.key): slot for space, slot in zip(shown, slots, strict=False)})


def _outline(picture: Image, box: Box) -> None:
    left, top, right, bottom = box
    frame(picture, (left - 6, top - 6, right + 6, bottom + 6), WHITE, 4, 20)
    frame(picture, (left - 3, top - 3, right + 3, bottom + 3), MARK, 7, 17)


def _draw_nameplate(name: str, ground: Colour) -> Image:
    """A space with nothing on it, corners of the table included."""
    wide = _PITCH - _GAP
    image = Images.new("RGB", (wide, _TALL), _TABLE)
    plate(image, (0, 0, wide, _TALL), ground, 14)
    for number, line in enumerate(reversed(_name_lines(name))):
        text, size = fit(line, wide - 8, _NAME, _LEAST_NAME, "Bold")
        write(image, text, wide / 2, _TALL - 21 - 28 * number, size, INK, "Bold", "centre")
    return image


_open_nameplate = sprite(_draw_nameplate)


def _name_lines(name: str) -> list[str]:
    """One line or two. The second may be too wide, and is then set smaller."""
    first, *rest = wrap(name, _PITCH - _GAP - 16, _NAME, "Bold")
    return [first, " ".join(rest)] if rest else [first]


def _draw_space(picture: Image, this_round: int, cast: Cast, space: SpaceView, box: Box) -> None:
    left, top, right, _ = box
    if space.occupants or "fog" in space.markers:
        # Not worth keeping: there is one for every name and seat.
        ground = lighter(SEATS[space.occupants[0].seat], 0.62) if space.occupants else darker(MIST, 0.12)
        paste(picture, _draw_nameplate(space.name, ground), left, top)
    else:
        paste(picture, _open_nameplate(space.name, CARD), left, top)
    crowded = space.markers or (space.pile and space.occupants)
    size = 58 if crowded or len(_name_lines(space.name)) > 1 else 78
    y = top + 5 + size // 2
    if space.occupants or space.markers:
        right -= _draw_occupants(picture, cast, space, right - 6, y, size)
    _draw_yield(picture, space, left, right, y, size)
    if space.owner is not None:
        paste(picture, cast.pawn(space.owner, 44), left - 4, top - 6)
    elif space.round and space.round > this_round:
        tag(picture, f"R{space.round}", left + 28, top + 16, GRAPE)
    elif space.round == this_round and not space.occupants:
        frame(picture, box, GOLD, 5, 14)


def _draw_occupants(picture: Image, cast: Cast, space: SpaceView, right: int, y: int, size: int) -> int:
    """Range the people and any markers leftwards, and return the width that they take."""
    images = [icon(card, size) for card in space.markers]
    images += [_person(cast, person, size) for person in space.occupants]
    step = min(size * 0.55, 84 / max(1, len(images) - 1))
    for index, image in enumerate(images):
        paste(picture, image, right - image.width - index * step, y + size / 2 - image.height)
    return round(images[-1].width + (len(images) - 1) * step)


def _person(cast: Cast, person: PersonView, size: int) -> Image:
    return cast.pawn(person.seat, size * 3 // 4 if person.newborn else size, person.sick, person.guest)


def _sign(space: SpaceView) -> str:
    return "fishing" if space.key == "fishing" else space.icon


def _draw_yield(picture: Image, space: SpaceView, left: int, right: int, y: int, size: int) -> None:
    """A pile has its count in large type. What is the same every round has only its sign, or a small count."""
    middle = (left + right) / 2
    goods: Goods = plus(space.pile, space.gives)
    sign = _sign(space)
    if not goods or (space.occupants and not space.pile):
        paste(picture, icon(sign, size), middle, y, centred=True)
    elif len(goods) > 1 and bundle_width(goods, 42) <= right - left:
        bundle(picture, goods, middle - bundle_width(goods, 42) / 2 + 4, y, 42)
    elif space.icon not in goods and len(goods) == 1:
        width = size + bundle_width(goods, 42)
        paste(picture, icon(sign, size), middle - width / 2, y - size / 2)
        bundle(picture, goods, middle - width / 2 + size + 2, y, 42)
    elif len(goods) > 1:
        for index, (good, count) in enumerate(ordered(goods)):
            x = left + (right - left) * (index + 0.5) / len(goods)
            paste(picture, icon(good, 42), x, y - 8, centred=True)
            write(picture, str(count), x, y + 16, SMALL, INK, "Black", "centre", WHITE)
    else:
        count, figures = goods[space.icon], size * 5 // 6 if space.pile else size * 3 // 5
        width = measure(str(count), figures, "Black") + 6 + size
        x = middle - width / 2
        write(picture, str(count), x, y, figures, INK if space.pile else MUTED, "Black")
        paste(picture, icon(sign, size), x + width - size, y - size / 2)


def specials(view: View, cast: Cast) -> Band:
    """The Moor's cards, two to a row where they fit: their actions, and who holds them."""
    rows: list[list[SpecialView]] = []
    for card in view.specials:
        if rows and len(rows[-1]) == 1 and _special_width(rows[-1][0]) + _special_width(card) + _GAP <= _FULL:
            rows[-1].append(card)
        else:
            rows.append([card])
    heights = [_SPECIAL_PITCH + _SPECIAL_LINE * (len(_special_lines(row[0])) - 1) for row in rows]
    height = sum(heights) + (2 if rows else 0)

    def draw(picture: Image, top: int) -> None:
        picture.paste(_TABLE, (0, top, WIDTH, top + height))
        y = top - 4
        for row, tall in zip(rows, heights, strict=True):
            x, spare = EDGE, (_FULL + _GAP - sum(_special_width(card) + _GAP for card in row)) // len(row)
            for card in row:
                box = (x, y, x + _special_width(card) + spare, y + tall - _GAP)
                _draw_special(picture, cast, card, box)
                if card.holder is not None and card.key == view.last_space:
                    _outline(picture, box)
                x = box[2] + _GAP
            y += tall

    return Band(height, draw)


def _special_width(card: SpecialView) -> int:
    """With all its actions on one line."""
    return _FEE + 8 + sum(measure(action.name, _NAME, "Bold") + 54 for action in card.actions)


def _special_lines(card: SpecialView) -> list[Sequence[SpecialAction]]:
    half = ceil(len(card.actions) / 2)
    return [card.actions] if _special_width(card) <= _FULL else [card.actions[:half], card.actions[half:]]


def _draw_special(picture: Image, cast: Cast, card: SpecialView, box: Box) -> None:
    left, top, right, bottom = box
    plate(picture, box, _LEDGE if card.spent else _HEATHER, 14)
    for number, line in enumerate(_special_lines(card)):
        x, y = left + 6, top + (_SPECIAL_PITCH - _GAP) // 2 + number * _SPECIAL_LINE
        for action in line:
            if not card.spent:
                paste(picture, icon(action.key, 42), x, y - 21)
            x += 54 + write(picture, action.name, x + 45, y, _NAME, _FADED if card.spent else INK, "Bold")
    y = (top + bottom) // 2
    if card.spent:
        write(picture, "used", right - 14, y, _NAME, WHITE, align="right")
    elif card.holder is not None:
        bundle(picture, {"food": 2}, right - _FEE, y, 38)
        paste(picture, cast.pawn(card.holder, 48), right - 42, y - 24)


def _special_rows(cards: Sequence[SpecialView]) -> list[list[SpecialView]]:
    """Each card goes in the first row that has room for its actions."""
    rows: list[list[SpecialView]] = []
    for card in cards:
        fitting = (row for row in rows if sum(len(it.actions) for it in (*row, card)) <= _SPECIALS_ACROSS)
        if row := next(fitting, None):
            row.append(card)
        else:
            rows.append([card])
    return rows


def large_specials(cards: Sequence[SpecialView], last_space: str, cast: Cast) -> Band:
    """The Moor's cards, with each action as tall as a space, so that a finger can pick it."""
    rows = _special_rows(cards)
    placed: list[tuple[SpecialView, list[Box]]] = []
    for number, row in enumerate(rows):
        wide = (_FULL - _GAP * (len(row) - 1)) // sum(len(card.actions) for card in row)
        x, y = EDGE, number * (_TALL + _GAP)
        for card in row:
            placed.append(
                (card, [(x + at * wide, y, x + (at + 1) * wide, y + _TALL) for at in range(len(card.actions))])
            )
            x += len(card.actions) * wide + _GAP
    height = len(rows) * (_TALL + _GAP) + (EDGE - _GAP if rows else 0)

    def draw(picture: Image, top: int) -> None:
        picture.paste(_TABLE, (0, top, WIDTH, top + height))
        for card, slots in placed:
            _draw_large_special(picture, cast, card, [lowered(slot, top) for slot in slots], card.key == last_space)

    boxes = {
        Part("special", f"{card.key} {action.key}"): slot
        for card, slots in placed
        for action, slot in zip(card.actions, slots, strict=True)
    }
    return Band(height, draw, boxes)


def _draw_large_special(picture: Image, cast: Cast, card: SpecialView, slots: Sequence[Box], last: bool) -> None:
    whole = (*slots[0][:2], *slots[-1][2:])
    plate(picture, whole, _LEDGE if card.spent else _HEATHER, 14)
    for index, (action, (left, top, right, bottom)) in enumerate(zip(card.actions, slots, strict=True)):
        middle, lines = (left + right) / 2, wrap(action.name, right - left - 8, _NAME, "Bold")
        if index:
            picture.paste(_TABLE, (left - 1, top + 14, left + 1, bottom - 14))
        for number, line in enumerate(reversed(lines)):
            ink = _FADED if card.spent else INK
            write(picture, line, middle, bottom - 21 - 28 * number, _NAME, ink, "Bold", "centre")
        y = top + (34 if len(lines) > 1 else 44)
        if card.spent:
            write(picture, "used", middle, y, _NAME, WHITE, align="centre")
        elif card.holder is None:
            paste(picture, icon(action.key, 58), middle, y, centred=True)
        else:
            paste(picture, icon(action.key, 58), middle - 46, y, centred=True)
            bundle(picture, {"food": 2}, middle - 14, y, 38)
            paste(picture, cast.pawn(card.holder, 48), middle + 60, y, centred=True)
    if card.holder is not None and last:
        _outline(picture, whole)


def lasting(view: View) -> Band:
    """The Disasters in force, by name."""
    names = " · ".join(effect.card.name for effect in view.lasting)
    lines = wrap(names, ROOM - 80, 32, "Bold")

    def draw(picture: Image, top: int) -> None:
        if lines:
            picture.paste(darker(GRAPE, 0.2), (0, top, WIDTH, top + 18 + 40 * len(lines)))
            plate(picture, (EDGE, top + 4, EDGE + 50, top + 54), PAPER, 25)
            paste(picture, icon("disaster", 40), EDGE + 5, top + 10)
        for number, line in enumerate(lines):
            write(picture, line, EDGE + 64, top + 29 + 40 * number, 32, WHITE, "Bold")

    return Band(18 + 40 * len(lines) if lines else 0, draw)


def plague_map(view: View, cast: Cast) -> Band:
    """The board turned on its side, so that a name fits each space; what touches what is the same."""
    placed = [(space, space.area) for space in view.spaces if space.area]
    columns: Sequence[int] = sorted({column for _, (_, column, _) in placed})
    pitch, tall = (ROOM + 6) // 6, 130
    height = len(columns) * tall + 2 * EDGE - 6

    def draw(picture: Image, top: int) -> None:
        picture.paste(_TABLE, (0, top, WIDTH, top + height))
        for space, (row, column, span) in placed:
            x, y = EDGE + row * pitch, top + EDGE + columns.index(column) * tall
            right, bottom = x + span * pitch - 6, y + tall - 6
            ground = lighter(SEATS[space.occupants[0].seat], 0.62) if space.occupants else CARD
            plate(picture, (x, y, right, bottom), ground, 8)
            lines = wrap(space.name, right - x - 6, _NAME, "Bold", 2)
            for number, line in enumerate(reversed(lines)):
                text, size = fit(line, right - x - 6, _NAME, 24, "Bold")
                write(picture, text, (x + right) / 2, bottom - 20 - 28 * number, size, INK, "Bold", "centre")
            taken = _draw_occupants(picture, cast, space, right - 6, y + 34, 58) if space.occupants else 0
            paste(picture, icon(_sign(space), 58), (x + right - taken) / 2, y + 34, centred=True)

    return Band(height, draw)
