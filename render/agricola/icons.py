"""Signs for goods, actions and kinds of card, and the players' pawns."""

from functools import partial
from random import Random

from PIL.Image import Image

from render.agricola import goods, structures, terrain, tiles
from render.agricola.goods import GOODS, Drawing
from render.cache import sprite
from render.canvas import Canvas, arc, paste
from render.lettering import write
from render.motifs import buildings, plants
from render.palette import (
    APPLE,
    GOLD,
    GOOD,
    GRAPE,
    INK,
    ROOF,
    SEATS,
    SOIL,
    STONE,
    STRAW,
    WATER,
    WHITE,
    WOOD,
    Colour,
    darker,
    lighter,
    rgb,
)

_IRON = rgb("#6d7780")
_SKIN = rgb("#f3c69b")
_STRAW = rgb("#ecd28a")
_PALLOR = rgb("#cfe39a")
MIST = rgb("#e4e9ee")


def figure(canvas: Canvas, colour: Colour, head: Colour | None = None) -> None:
    """A pawn, rimmed so that it shows on any ground."""
    body = [(-27, 40), (-21, 2), (-9, -10), (9, -10), (21, 2), (27, 40)]
    for grow, coat, face in ((9, WHITE, WHITE), (5.5, darker(colour, 0.6), darker(colour, 0.6)), (2.5, colour, head)):
        canvas.line([*body, body[0]], coat, 2 * grow)
        canvas.polygon(body, coat)
        canvas.circle(0, -27, 14 + grow, face or colour)


def _build(canvas: Canvas) -> None:
    structures.cottage(canvas.at(0, 42, 1.05), "wood")


def _renovate(canvas: Canvas) -> None:
    structures.cottage(canvas.at(-4, 42, 1), "clay")
    arrow = [(32, -48), (49, -24), (39, -24), (39, 0), (25, 0), (25, -24), (15, -24)]
    canvas.line([*arrow, arrow[0]], WHITE, 6)
    canvas.polygon(arrow, GOOD)


def _start(canvas: Canvas) -> None:
    """A pennant."""
    flag = [(-24, -42), (44, -18), (-24, 8)]
    canvas.line([*flag, flag[0]], darker(GOLD, 0.55), 7)
    canvas.polygon(flag, GOLD)
    canvas.line([(-27, -44), (-27, 44)], darker(WOOD, 0.4), 9)


def _plough(canvas: Canvas) -> None:
    canvas.rect(-49, 24, 49, 44, SOIL, 9)
    canvas.line([(-44, -36), (-30, -30), (-6, 18)], darker(WOOD, 0.35), 8)
    canvas.line([(-20, -8), (14, -16), (40, 0)], darker(WOOD, 0.35), 8)
    canvas.polygon([(-24, 2), (0, 0), (26, 34), (-18, 30)], darker(_IRON, 0.4))
    canvas.polygon([(-19, 6), (-2, 4), (17, 29), (-15, 26)], lighter(_IRON, 0.55))
    canvas.line(arc(35, 12, 11, 11, steps=14), INK, 5)


def _sow(canvas: Canvas) -> None:
    """Seedlings in a furrow."""
    canvas.rect(-49, 20, 49, 44, SOIL, 10)
    for x, scale in ((-24, 0.8), (20, 1.1)):
        shoot = canvas.at(x, 26, scale)
        shoot.line([(0, 0), (0, -36)], GOOD, 6)
        for side in (-1, 1):
            shoot.at(0, -32, turn=side * 48).ellipse(0, -15, 10, 17, GOOD if side < 0 else lighter(GOOD, 0.25))


def _plough_sow(canvas: Canvas) -> None:
    _sow(canvas.at(14, -14, 0.7))
    _plough(canvas.at(-6, 8, 0.86))


def _occupation(canvas: Canvas) -> None:
    """Someone in a straw hat."""
    canvas.polygon(arc(0, 48, 38, 34, 180, 360), darker(WATER, 0.4))
    canvas.circle(0, -2, 25, darker(_SKIN, 0.5))
    canvas.circle(0, -2, 22, _SKIN)
    for x in (-8, 8):
        canvas.circle(x, 2, 3, INK)
    canvas.polygon(arc(0, -18, 24, 30, 180, 360), STRAW)
    canvas.rect(-24, -27, 24, -18, APPLE)
    canvas.line([(-40, -15), (40, -15)], darker(STRAW, 0.2), 9)


def _improvement(canvas: Canvas) -> None:
    """A hammer across a saw."""
    saw = canvas.at(0, 0, turn=-40)
    teeth = [(10 + 6 * (tooth % 2), 20 - tooth * 5.5) for tooth in range(13)]
    saw.polygon([(-12, 22), *teeth, (-4, -50)], lighter(_IRON, 0.25))
    saw.rect(-14, 20, 14, 46, darker(ROOF, 0.15), 7)
    hammer = canvas.at(0, 0, turn=40)
    hammer.line([(0, -30), (0, 48)], darker(WOOD, 0.5), 15)
    hammer.line([(0, -30), (0, 48)], lighter(WOOD, 0.25), 9)
    hammer.rect(-24, -46, 24, -21, darker(_IRON, 0.45), 5)


def _major(canvas: Canvas) -> None:
    """A brick oven."""
    canvas.rect(12, -48, 28, -20, darker(ROOF, 0.5), 2)
    canvas.polygon(arc(0, 32, 47, 68, 180, 360), darker(ROOF, 0.5))
    canvas.polygon(arc(0, 32, 42, 63, 180, 360), lighter(ROOF, 0.2))
    canvas.polygon(arc(0, 32, 26, 42, 180, 360), INK)
    goods.flame(canvas.at(0, 16, 0.4))
    canvas.rect(-49, 31, 49, 44, darker(STONE, 0.3), 3)


def _disaster(canvas: Canvas) -> None:
    """A thundercloud."""
    for x, y, radius in ((-28, -10, 20), (-4, -24, 24), (26, -12, 22), (0, -6, 16)):
        canvas.circle(x, y, radius, darker(GRAPE, 0.45))
    bolt = [(2, -16), (-18, 18), (-3, 18), (-10, 46), (20, 6), (5, 6), (16, -16)]
    canvas.line([*bolt, bolt[0]], INK, 5)
    canvas.polygon(bolt, GOLD)


def _fog(canvas: Canvas) -> None:
    for grow, colour in ((3.5, darker(MIST, 0.55)), (0, MIST)):
        for x, y, radius in ((-27, -6, 18), (-4, -20, 23), (25, -8, 20), (0, -4, 16)):
            canvas.circle(x, y, radius + grow, colour)
    for left, right, y in ((-42, 22, 24), (-20, 42, 39)):
        canvas.line([(left, y), (right, y)], darker(MIST, 0.55), 7)


def _growth(canvas: Canvas) -> None:
    figure(canvas.at(-17, 0, 0.95), lighter(ROOF, 0.2), _SKIN)
    figure(canvas.at(26, 19, 0.58), WATER, _SKIN)


def _infirmary(canvas: Canvas) -> None:
    """A bed."""
    canvas.rect(-40, -8, -12, 8, WHITE, 6)
    canvas.circle(-24, -12, 12, darker(_PALLOR, 0.25))
    canvas.rect(-14, -12, 42, 20, APPLE, 9)
    canvas.line([(-44, 18), (44, 18)], darker(WOOD, 0.3), 11)
    canvas.line([(-44, -30), (-44, 36)], darker(WOOD, 0.3), 9)
    canvas.line([(44, -4), (44, 36)], darker(WOOD, 0.3), 9)


def _fences(canvas: Canvas) -> None:
    buildings.fence(canvas, (-39, 26), (39, 26), 52)


def _stable(canvas: Canvas) -> None:
    structures.stable(canvas.at(0, 38, 1))


def _mixed(names: tuple[str, ...], canvas: Canvas) -> None:
    for name, (x, y) in zip(names, ((0, -21), (-21, 19), (21, 19)), strict=True):
        GOODS[name](canvas.at(x, y, 0.58))


def _fell(canvas: Canvas) -> None:
    plants.pine(canvas.at(-12, 46, 0.94))
    goods.wood(canvas.at(24, 24, 0.5))


def _burn(canvas: Canvas) -> None:
    plants.pine(canvas.at(-12, 46, 0.94))
    goods.flame(canvas.at(20, 18, 0.7))


def _gravel(canvas: Canvas) -> None:
    for x, y, scale in ((0, -12, 0.55), (-24, 22, 0.5), (24, 22, 0.5)):
        goods.stone(canvas.at(x, y, scale))


def _fishing(canvas: Canvas) -> None:
    canvas.polygon([(-20, 0), (-48, -24), (-42, 0), (-48, 24)], darker(WATER, 0.45))
    canvas.ellipse(10, 0, 38, 25, darker(WATER, 0.45))
    canvas.ellipse(10, 0, 34, 21, WATER)
    canvas.line(arc(34, 0, 18, 22, 135, 225, 6), darker(WATER, 0.45), 4)
    canvas.circle(29, -5, 4, INK)


def _grass(canvas: Canvas) -> None:
    canvas.rect(-46, -40, 46, 40, terrain.VERGE, 14)
    plants.tuft(canvas.at(0, 22, 0.45), GOOD)


def _woods(canvas: Canvas) -> None:
    for x, y, scale in ((-24, 30, 0.68), (24, 30, 0.68), (0, 47, 0.92)):
        plants.pine(canvas.at(x, y, scale))


def _plot(kind: str, canvas: Canvas) -> None:
    tiles.TILES[kind](canvas.at(-50, -43), Random(kind))


def _extension(canvas: Canvas) -> None:
    """Two new plots beside four old."""
    for column, colour in enumerate((terrain.VERGE, terrain.VERGE, GOLD)):
        for y in (-33, 1):
            x = -49 + column * 33
            canvas.rect(x, y, x + 32, y + 32, darker(colour, 0.45), 6)
            canvas.rect(x + 3, y + 3, x + 29, y + 29, colour, 4)
    canvas.line([(21, 0), (45, 0)], INK, 7)
    canvas.line([(33, -12), (33, 12)], INK, 7)


def _points(canvas: Canvas) -> None:
    canvas.circle(0, 0, 49, darker(GOLD, 0.45))
    canvas.circle(0, 0, 43, GOLD)


SIGNS: dict[str, Drawing] = GOODS | {
    "build": _build,
    "start": _start,
    "plough": _plough,
    "occupation": _occupation,
    "stable": _stable,
    "fences": _fences,
    "sow": _sow,
    "improvement": _improvement,
    "renovate": _renovate,
    "growth": _growth,
    "plough-sow": _plough_sow,
    "resources": partial(_mixed, ("reed", "wood", "stone")),
    "animals": partial(_mixed, ("cattle", "boar", "sheep")),
    "infirmary": _infirmary,
    "fishing": _fishing,
    "fog": _fog,
    "fence-builder": _fences,
    "minor": _improvement,
    "major": _major,
    "disaster": _disaster,
    "points": _points,
    "grass": _grass,
    "forest": _woods,
    "moor": partial(_plot, "moor"),
    "field": partial(_plot, "field"),
    "extension": _extension,
    "tombstone": lambda canvas: structures.tombstone(canvas.at(0, 43, 1.55)),
    "urn": lambda canvas: structures.urn(canvas.at(0, 45, 1.95)),
    "trough": lambda canvas: structures.trough(canvas.at(0, 28, 1.04)),
    "fell-trees": _fell,
    "cut-peat": goods.fuel,
    "slash-and-burn": _burn,
    "clear-gravel": _gravel,
    "horse-coper": goods.horse,
    "hiring-fair": goods.food,
    "black-market": _improvement,
    "clandestine-work": _major,
}


@sprite
def icon(name: str, size: int, flip: bool = False) -> Image:
    """A square sign. A name that has none gets the tools."""
    canvas = Canvas(size, size, size / 104)
    SIGNS.get(name, _improvement)(canvas.at(52, 52, flip=flip))
    return canvas.finish()


@sprite
def lying_horse(size: int, flip: bool = False) -> Image:
    """The horse's sign with its legs folded under it, on a bed of straw."""
    bed = Canvas(size, size, size / 104)
    bed.ellipse(52, 84, 50, 13, darker(_STRAW, 0.35))
    bed.ellipse(52, 83, 48, 11, _STRAW)
    image = bed.finish().convert("RGBA")
    body = icon("horse", size, flip).crop((0, 0, size, round(size * 0.66)))
    paste(image, body, 0, size * 0.18)
    return image


def ink_on(seat: int) -> Colour:
    """Lettering that reads on a seat's colour."""
    red, green, blue = SEATS[seat]
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 150 else WHITE


@sprite
def pawn(seat: int, letter: str, size: int, sick: bool = False, guest: bool = False) -> Image:
    """A person, ``size`` pixels tall, who bears the seat's letter; or, if sick, a cross and a bandage.

    A guest wears a traveller's hat.
    """
    canvas = Canvas(round(size * 0.76), size, size / 102)
    person = canvas.at(38.5, 51)
    figure(person, SEATS[seat], _PALLOR if sick else None)
    if sick:
        person.line([(-16, -28), (14, -38)], WHITE, 9)
        person.circle(0, 18, 21, WHITE)
        person.line([(-15, 18), (15, 18)], GOOD, 11, caps=False)
        person.line([(0, 3), (0, 33)], GOOD, 11, caps=False)
    if guest:
        for grow, colour in ((3, WHITE), (0, INK)):
            person.rect(-14 - grow, -48 - grow, 14 + grow, -35, colour, 6)
            person.ellipse(0, -34, 32 + grow, 4.5 + grow, colour)
        person.line([(-14, -40), (14, -40)], _STRAW, 3.5, caps=False)
    image = canvas.finish()
    if letter and not sick:
        write(image, letter, size * 0.378, size * 0.67, round(size * 0.5), ink_on(seat), "Black", "centre")
    return image
