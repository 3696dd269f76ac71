"""Cards' faces, two to a row and as tall as their text needs; and their labels, which leave the text out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PIL.Image import Image

from engine.agricola.basics.goods import Goods, ordered
from engine.agricola.view import CardView
from engine.values import named
from render.agricola import words
from render.agricola.emblems import emblem
from render.agricola.icons import icon
from render.agricola.layout import (
    EDGE,
    FINGER,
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
from render.canvas import Box, frame, paste, plate
from render.lettering import Weight, fit, measure, shorten, wrap, write
from render.palette import BAD, CARD, GOOD, GRAPE, INK, MUTED, PAPER, ROOF, WHITE, Colour, darker, lighter, rgb

_GAP = 14
_WIDE = (ROOM - _GAP) // 2
_PAD = 18
_INNER = _WIDE - 2 * _PAD
_HEAD = 104
_TEXT, _LEADING = 32, 39
_COLOURS = {"occupation": rgb("#2f6f8f"), "minor": rgb("#a8641a"), "major": darker(ROOF, 0.15), "disaster": GRAPE}


class Face(NamedTuple):
    """A card to show, and a verdict for its foot: good news, bad news or none."""

    card: CardView
    verdict: str = ""
    good: bool = False


class Label(NamedTuple):
    """A card in little room, for a page on which tapping it gives its text."""

    key: str
    name: str
    kind: str
    sign: str
    points: int
    goods: Goods
    """What lies on it, or what it costs."""
    aside: str = ""
    """A few words after the goods."""


def label_in_play(card: CardView, cast: Cast) -> Label:
    points, goods = card.points + card.bonus, dict(ordered(card.goods)[:3])
    return Label(card.key, card.name, card.kind, emblem(card), points, goods, named(card.note, cast.names))


def label_on_sale(card: CardView) -> Label:
    cost = card.costs[0] if card.costs else {}
    more = card.asks_more or len(card.costs) > 1
    return Label(card.key, card.name, card.kind, emblem(card), card.points, cost, "(tap for more)" if more else "")


_Line = Callable[[Image, int, int], object]
"""Draws a line of a card, given its left and middle."""


def _paragraph(text: str, colour: Colour, weight: Weight = "Semibold") -> list[_Line]:
    def line(words: str, picture: Image, x: int, y: int) -> None:
        prose(picture, words, x, y, _TEXT, colour, weight)

    return [partial(line, each) for each in wrap(text, _INNER, _TEXT, weight)]


def _price(card: CardView) -> list[_Line]:
    """In signs if the price is goods alone and they fit; otherwise in words."""
    lead, joint = measure("Cost: ", _TEXT, "Bold"), measure("or ", _TEXT)
    width = lead + sum(bundle_width(cost, 42) + joint for cost in card.costs) - joint
    if not card.costs or card.asks_more or width > _INNER:
        return _paragraph(card.price and f"Cost: {card.price}", INK, "Bold")

    def line(picture: Image, x: int, y: int) -> None:
        x += write(picture, "Cost: ", x, y, _TEXT, INK, "Bold")
        for index, cost in enumerate(card.costs):
            if index:
                x += write(picture, "or ", x, y, _TEXT, MUTED)
            x += bundle(picture, cost, x, y - 1, 42)

    return [line]


def _body(card: CardView, cast: Cast) -> list[_Line]:
    return [
        *_price(card),
        *_paragraph(card.needs and f"Needs: {card.needs}", MUTED, "Bold"),
        *_paragraph(named(card.text, cast.names), INK),
        *_paragraph(named(words.condition(card), cast.names), GOOD, "Bold"),
    ]


def _draw_card(picture: Image, face: Face, body: list[_Line], foot: list[str], left: int, top: int, tall: int) -> None:
    card, colour = face.card, _COLOURS[face.card.kind]
    right, bottom = left + _WIDE, top + tall
    plate(picture, (left, top, right, bottom), CARD, 22)
    plate(picture, (left, top, right, top + _HEAD), colour, 22)
    picture.paste(colour, (left, top + _HEAD - 24, right, top + _HEAD))
    plate(picture, (left + 12, top + 14, left + 88, top + 90), PAPER, 38)
    paste(picture, icon(emblem(card), 58), left + 21, top + 22)
    room = _WIDE - 110 - (66 if card.points else 0)
    name, size = fit(card.name, room, 40, 26, "Black")
    write(picture, name, left + 100, top + 36, size, WHITE, "Black")
    write(picture, words.kind(card), left + 100, top + 76, 28, lighter(colour, 0.75))
    if card.points:
        coin(picture, card.points, right - 42, top + 44, 60)
    for number, line in enumerate(body):
        line(picture, left + _PAD, top + _HEAD + 32 + _LEADING * number)
    if foot:
        ground, ink = (GOOD, WHITE) if face.good else (lighter(BAD, 0.86), darker(BAD, 0.2))
        start = bottom - _foot_height(foot)
        plate(picture, (left, start, right, bottom), ground, 22)
        picture.paste(ground, (left, start, right, start + 24))
        for number, text in enumerate(foot):
            prose(picture, text, left + _PAD, start + 28 + 36 * number, SMALL, ink, "Bold")
    frame(picture, (left, top, right, bottom), GOOD if face.good else colour, 7 if face.good else 4, 22)


def _foot_height(foot: Sequence[str]) -> int:
    return 24 + 36 * len(foot) if foot else 0


def _row(faces: Sequence[Face], cast: Cast) -> Band:
    bodies = [_body(face.card, cast) for face in faces]
    verdicts = [face.verdict and f"{'✓' if face.good else '×'} {named(face.verdict, cast.names)}" for face in faces]
    feet = [wrap(verdict, _INNER, SMALL, "Bold") for verdict in verdicts]
    tall = _HEAD + 26 + max(_LEADING * len(body) + _foot_height(foot) for body, foot in zip(bodies, feet, strict=True))
    lefts = (EDGE, EDGE + _WIDE + _GAP) if len(faces) == 2 else ((WIDTH - _WIDE) // 2,)

    def draw(picture: Image, top: int) -> None:
        for index, face in enumerate(faces):
            _draw_card(picture, face, bodies[index], feet[index], lefts[index], top, tall)

    boxes = {Part("card", face.card.key): (x, 0, x + _WIDE, tall) for face, x in zip(faces, lefts, strict=True)}
    return Band(tall + _GAP, draw, boxes)


def spread(faces: Sequence[Face], cast: Cast) -> list[Band]:
    return [_row(faces[start : start + 2], cast) for start in range(0, len(faces), 2)]


def _draw_label(picture: Image, label: Label, box: Box) -> None:
    left, top, right, bottom = box
    y, x = (top + bottom) // 2, left + 100
    plate(picture, box, CARD, 14)
    frame(picture, box, _COLOURS[label.kind], 4, 14)
    paste(picture, icon(label.sign, 58), left + 52, y, centred=True)
    if label.points:
        coin(picture, label.points, right - 40, y, 52)
        right -= 60
    name, size = fit(label.name, right - x - 12, 36, 26, "Bold")
    write(picture, name, x, y - 24 if label.goods or label.aside else y, size, INK, "Bold")
    x += bundle(picture, label.goods, x, y + 24, 42)
    write(picture, shorten(label.aside, right - x - 8, SMALL), x, y + 24, SMALL, MUTED)


def labels(cards: Sequence[Label]) -> Band:
    """Two to a row, each large enough for a finger."""
    corners = [(EDGE + at % 2 * (_WIDE + _GAP), 8 + at // 2 * (FINGER + 8)) for at in range(len(cards))]
    slots = [(x, y, x + _WIDE, y + FINGER) for x, y in corners]

    def draw(picture: Image, top: int) -> None:
        for label, slot in zip(cards, slots, strict=True):
            _draw_label(picture, label, lowered(slot, top))

    boxes = {Part("card", label.key): slot for label, slot in zip(cards, slots, strict=True)}
    return Band(slots[-1][3] if slots else 0, draw, boxes)
