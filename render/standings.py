"""Standings: rankings of people, teams or campaigns, as a picture and in words."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from PIL import Image as Images
from PIL.Image import Image

from render.art import Picture
from render.cache import sprite
from render.canvas import Canvas, frame, paste, plate
from render.lettering import fit, measure, short_names, wrap, write
from render.motifs import animals, buildings, plants
from render.names import readable
from render.palette import (
    APPLE,
    CARD,
    CLAY,
    FOREST,
    GHOST,
    GOLD,
    GRASS,
    INK,
    MEADOW,
    MUTED,
    PAPER,
    ROOF,
    RULE,
    STONE,
    WHITE,
    Colour,
    darker,
    lighter,
)

WIDTH = 840
_BANNER = 156
_HEADING = 62
_ROW = 66
_LINE = 36
_GAP = 20
_NAMES_LEFT = 104
_RIGHT = WIDTH - 38
_SIZE = 34
_SMALL = 26
_MOST_NAMES = 6
_MEDALS = {1: GOLD, 2: lighter(STONE, 0.45), 3: lighter(CLAY, 0.3)}


class Standing(NamedTuple):
    """One row. Its names and title are as people typed them."""

    place: int
    names: tuple[str, ...]
    figures: tuple[str, ...]
    """The first is the one that it is ranked by."""
    own: bool = False
    """The reader is in it."""
    title: str = ""
    """What its people go by together, such as their campaign's name."""


class Ranking(NamedTuple):
    heading: str
    columns: tuple[str, ...]
    rows: list[Standing]


def in_words(rankings: Sequence[Ranking], quote: Callable[[str], str] = str) -> list[str]:
    """The text twin, a line for each heading and row, with what people typed passed through ``quote``."""
    lines = []
    for ranking in rankings:
        lines.append(f"**{ranking.heading}**")
        for row in ranking.rows:
            names = ", ".join(map(quote, row.names))
            who = f"{quote(row.title)} ({names})".removesuffix(" ()") if row.title else names
            figures = (
                f"{column.lower()} {figure}" for column, figure in zip(ranking.columns, row.figures, strict=False)
            )
            lines.append(f"`{row.place}` {who}: {', '.join(figures)}")
    return lines


@sprite
def _banner() -> Image:
    canvas = Canvas(WIDTH, _BANNER, ground=FOREST)
    canvas.ellipse(800, 196, 290, 104, GRASS)
    canvas.ellipse(700, 214, 230, 88, MEADOW)
    plants.tree(canvas.at(796, 104, 0.8), Random(3), fruit=APPLE)
    buildings.barn(canvas.at(712, 116, 0.78))
    animals.sheep(canvas.at(630, 146, 0.46))
    plants.grain(canvas.at(782, 150, 0.42))
    return canvas.finish()


@sprite
def _rosette(colour: Colour) -> Image:
    canvas = Canvas(60, 64)
    for side in (-1, 1):
        canvas.polygon([(30, 30), (30 + 14 * side, 30), (30 + 24 * side, 58), (30 + 8 * side, 62)], ROOF)
    canvas.circle(30, 29, 25, darker(colour))
    canvas.circle(30, 29, 21.5, colour)
    return canvas.finish()


def _edges(ranking: Ranking) -> list[int]:
    """Where the names must end, and then each column's right edge."""
    edges = [_RIGHT]
    for at in reversed(range(len(ranking.columns))):
        figures = (measure(figure, _SIZE, "Black") for row in ranking.rows for figure in row.figures[at : at + 1])
        edges.insert(0, edges[0] - max(measure(ranking.columns[at], _SMALL), *figures) - 22)
    return edges


def _listed(names: Sequence[str], width: int, size: int) -> list[str]:
    """Lines that break between names. Beyond the most that a table seats, it says how many more there are."""
    more = [f"{len(names) - _MOST_NAMES} more"] if names[_MOST_NAMES:] else []
    lines: list[str] = []
    for name in (*names[:_MOST_NAMES], *more):
        if lines and measure(f"{lines[-1]} {name},", size) <= width:
            lines[-1] += f" {name},"
        else:
            lines.append(f"{name},")
    return [*lines[:-1], *(last.removesuffix(",") for last in lines[-1:])]


def _labels(ranking: Ranking, width: int) -> list[tuple[list[str], list[str]]]:
    """Each row's lines in large letters, and those in small ones below."""
    size = _SMALL if any(row.title for row in ranking.rows) else _SIZE
    people = list(dict.fromkeys(name for row in ranking.rows for name in row.names))
    drawn = short_names([readable(name, "A player") for name in people], width - 12, size)
    called, labels = dict(zip(people, drawn, strict=True)), []
    for row in ranking.rows:
        names = _listed([called[name] for name in row.names], width, size)
        title = wrap(readable(row.title, "A campaign"), width, _SIZE, most=2)
        labels.append((title, names) if row.title else (names, []))
    return labels


def _height(label: tuple[list[str], list[str]]) -> int:
    return _ROW + _LINE * (len(label[0]) + len(label[1]) - 1)


def _row(picture: Image, row: Standing, label: tuple[list[str], list[str]], edges: Sequence[int], top: int) -> None:
    middle, (large, small) = top + _height(label) // 2, label
    if row.own:
        box = (22, top + 1, WIDTH - 22, top + _height(label) - 1)
        plate(picture, box, lighter(GHOST, 0.86), 14)
        frame(picture, box, GHOST, 3, 14)
    if row.place in _MEDALS:
        paste(picture, _rosette(_MEDALS[row.place]), 62, middle + 1, centred=True)
        write(picture, str(row.place), 62, middle - 2, 30, INK, "Black", "centre")
    else:
        write(picture, str(row.place), 62, middle, 30, MUTED, "Bold", "centre")
    lines = [*((line, _SIZE, INK) for line in large), *((line, _SMALL, MUTED) for line in small)]
    for at, (line, size, colour) in enumerate(lines):
        write(picture, line, _NAMES_LEFT, top + _ROW // 2 + _LINE * at, size, colour)
    for at, figure in enumerate(row.figures):
        write(picture, figure, edges[at + 1], middle, _SIZE, INK, "Regular" if at else "Black", "right")


def draw_standings(title: str, period: str, rankings: Sequence[Ranking]) -> Picture:
    edges = [_edges(ranking) for ranking in rankings]
    labels = [_labels(ranking, edge[0] - _NAMES_LEFT) for ranking, edge in zip(rankings, edges, strict=True)]
    heights = [_HEADING + sum(map(_height, rows)) + 8 for rows in labels]
    own = any(row.own for ranking in rankings for row in ranking.rows)
    picture = Images.new("RGB", (WIDTH, _BANNER + sum(heights) + _GAP * (len(heights) + 1) + (36 if own else 0)), PAPER)
    paste(picture, _banner(), 0, 0)
    words, size = fit(title, 600, 52, 36, "Black")
    write(picture, words, 30, 54, size, WHITE, "Black")
    words, size = fit(period, 520, 32, _SMALL)
    write(picture, words, 30, 112, size, MEADOW)

    top = _BANNER + _GAP
    for ranking, edge, rows, height in zip(rankings, edges, labels, heights, strict=True):
        plate(picture, (16, top, WIDTH - 16, top + height), CARD, 20)
        words, size = fit(ranking.heading, edge[0] - 38, 32, 24, "Black")
        write(picture, words, 38, top + 32, size, FOREST, "Black")
        for column, right in zip(ranking.columns, edge[1:], strict=True):
            write(picture, column, right, top + 34, _SMALL, MUTED, align="right")
        y = top + _HEADING
        for row, label in zip(ranking.rows, rows, strict=True):
            picture.paste(RULE, (38, y - 1, _RIGHT, y + 1))
            _row(picture, row, label, edge, y)
            y += _height(label)
        top += height + _GAP
    if own:
        plate(picture, (38, top - 4, 82, top + 22), lighter(GHOST, 0.86), 8)
        frame(picture, (38, top - 4, 82, top + 22), GHOST, 3, 8)
        write(picture, "You", 94, top + 9, _SMALL, MUTED)
    told = "; ".join(in_words(rankings)).replace("**;", ":").replace("**", "").replace("`", "")
    return Picture(picture, f"{title}. {period}. {told}"[:1024])
