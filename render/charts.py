"""Scores as lines: one game over time, or many games one after another."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from PIL import Image as Images

from render.art import Picture
from render.canvas import Canvas, Point, paste, plate
from render.lettering import fit, measure, number, short_names, wrap, write
from render.palette import CARD, GOOD, INK, MUTED, PAPER, RULE, SEATS, Colour

WIDTH = 840
_PLOT = (96, 104, WIDTH - 96, 470)
MOST_LINES = 6
"""Each has a colour and a shape of its own."""
_KEY_WIDTH = WIDTH - 230
_KEY_ROW = 44
_KEY_LINE = 34
_MOST_MARKS = 12
_BAND = 96
"""The lines are drawn in bands of this height. One oversampled canvas for them all would take 70 MB."""


class Series(NamedTuple):
    """A line. Its label has to be in letters that the font has."""

    label: str
    scores: Sequence[int]


def _ticks(low: int, high: int) -> range:
    """Three to seven round numbers that take in both ends."""
    step = next(size * 10**power for power in range(9) for size in (1, 2, 5) if (high - low) / (size * 10**power) <= 5)
    first = math.floor(low / step) * step
    return range(first, max(math.ceil(high / step) * step, first + step) + 1, step)


def _mark(canvas: Canvas, place: Point, index: int, colour: Colour, size: float = 9) -> None:
    """Each line has a shape as well as a colour."""
    sides, turn = ((24, 0), (4, 45), (3, -90), (4, 0), (3, 90), (5, -90))[index % MOST_LINES]
    for paint, radius in ((CARD, size + 4), (colour, size)):
        reach = radius * (1 if sides > 5 else 1.3)
        angles = (math.radians(turn + 360 * corner / sides) for corner in range(sides))
        canvas.polygon([(place[0] + reach * math.cos(a), place[1] + reach * math.sin(a)) for a in angles], paint)


def key_lines(labels: Sequence[str]) -> list[list[str]]:
    """Each label whole, on up to three lines. One that is too long even so keeps what tells it from the others."""
    wrapped = [wrap(label, _KEY_WIDTH, 30, most=3) for label in labels]
    return [
        lines if " ".join(lines).split() == label.split() else [short]
        for label, lines, short in zip(labels, wrapped, short_names(labels, _KEY_WIDTH, 30), strict=True)
    ]


def chart(title: str, series: Sequence[Series], ends: tuple[str, str], target: int | None = None) -> Picture:
    """Up to six lines, each spread over the whole width and ending in its last score. ``ends`` label the axis."""
    left, top, right, bottom = _PLOT
    scores = [score for line in series for score in line.scores] + ([] if target is None else [target])
    ticks = _ticks(min(0, *scores), max(0, *scores))
    labels = key_lines([line.label for line in series])
    rows = list(accumulate((_KEY_ROW + _KEY_LINE * len(lines[1:]) for lines in labels), initial=bottom + 90))
    height = rows[-1] - 6
    picture = Images.new("RGB", (WIDTH, height), PAPER)
    plate(picture, (16, 76, WIDTH - 16, bottom + 56), CARD, 20)

    def level(score: int) -> float:
        return bottom - (score - ticks[0]) / (ticks[-1] - ticks[0]) * (bottom - top)

    def draw_lines(canvas: Canvas) -> None:
        for tick in ticks:
            canvas.line([(left, level(tick)), (right, level(tick))], MUTED if tick == 0 else RULE, 2)
        if target is not None:
            for x in range(left, right - 10, 26):
                canvas.line([(x, level(target)), (x + 13, level(target))], GOOD, 4)
        for index, line in enumerate(series):
            colour, last = SEATS[index % len(SEATS)], len(line.scores) - 1
            step = (right - left) / max(last, 1)
            points = [(right - step * (last - at), level(score)) for at, score in enumerate(line.scores)]
            canvas.line(points, colour, 6)
            for point in points[:: -math.ceil(len(points) / _MOST_MARKS)]:
                _mark(canvas, point, index, colour)
            canvas.line([(36, rows[index]), (92, rows[index])], colour, 6)
            _mark(canvas, (64, rows[index]), index, colour)

    for tick in ticks:
        write(picture, number(tick), left - 18, level(tick), 28, MUTED, align="right")
    for line, lines, y in zip(series, labels, rows, strict=False):
        for place, words in enumerate(lines):
            write(picture, words, 110, y + _KEY_LINE * place, 30)
        write(picture, number(line.scores[-1]), WIDTH - 36, y, 32, weight="Black", align="right")
    for y in range(top - 24, height, _BAND):
        band = Canvas(WIDTH, _BAND)
        draw_lines(band.at(0, -y))
        paste(picture, band.finish(), 0, y)

    heading, size = fit(title, WIDTH - 56, 40, 28, "Black")
    write(picture, heading, 28, 40, size, INK, "Black")
    write(picture, ends[0], left, bottom + 30, 26, MUTED)
    write(picture, ends[1], right, bottom + 30, 26, MUTED, align="right")
    if target is not None:
        words = f"Target {target}"
        plate(
            picture,
            (left, round(level(target)) - 17, left + measure(words, 26, "Bold") + 24, round(level(target)) + 17),
            GOOD,
            12,
        )
        write(picture, words, left + 12, level(target), 26, CARD, "Bold")
    told = (f"{line.label}: from {line.scores[0]} to {line.scores[-1]}, at best {max(line.scores)}." for line in series)
    return Picture(picture, " ".join([f"A chart. {title}.", *told]))
