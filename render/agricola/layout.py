"""A picture is a stack of bands, and these are the small marks that they share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from string import ascii_uppercase
from typing import Literal, NamedTuple

from PIL import Image as Images
from PIL.Image import Image

from engine.agricola.basics.goods import Goods, ordered
from render.agricola.icons import icon, pawn
from render.canvas import Box, paste, plate
from render.lettering import Weight, fit, measure, number, short_names, write
from render.names import alike, player_names
from render.palette import INK, MUTED, PAPER, WHITE, Colour

WIDTH = 1050
"""Three times the width at which a phone shows it."""
EDGE = 16
ROOM = WIDTH - 2 * EDGE
SMALL = 30
"""The least type size for anything that a player needs."""
FINGER = 120
"""The least side of anything that is tapped on the map page: 44 pixels of a phone."""


class Part(NamedTuple):
    """Something that can be tapped. A special action's key is its card's and its own, with a space between."""

    kind: Literal["calendar", "space", "special", "cell", "supply", "card"]
    key: str = ""


class Band(NamedTuple):
    height: int
    draw: Callable[[Image, int], None]
    """Given the picture and the band's top."""
    boxes: Mapping[Part, Box] = {}
    """Where it draws its parts, measured from its own top."""


class Cast(NamedTuple):
    """What pictures call each seat: a name, and the letter on its pawns."""

    names: tuple[str, ...]
    letters: tuple[str, ...]

    def short(self, seat: int, width: float, size: int = SMALL) -> str:
        """The seat's name in bold within this width, still unlike the others."""
        return short_names(self.names, width, size, "Bold")[seat]

    def pawn(self, seat: int, size: int, sick: bool = False, guest: bool = False) -> Image:
        return pawn(seat, self.letters[seat], size, sick, guest)


def _initials(name: str, others: Sequence[str]) -> list[str]:
    """The letters that could stand for a name, best first: the initials of words that no other name has."""
    shared = {word for other in others for word in other.split()}
    parts = [
        [letter.upper()[0] for letter in word if letter.isalnum()]
        for word in sorted(name.split(), key=shared.__contains__)
    ]
    return [*(word[0] for word in parts if word), *(letter for word in parts for letter in word[1:])]


def cast_of(names: Sequence[str], seats: int) -> Cast:
    """Pawns bear initials. Where two would be alike, the later takes another letter of its name."""
    plain = tuple(player_names(names, seats))
    letters: list[str] = []
    for seat, name in enumerate(plain):
        choices = (*_initials(name, plain[:seat] + plain[seat + 1 :]), *ascii_uppercase)
        letters.append(next(it for it in choices if not any(alike(it, taken) for taken in letters)))
    return Cast(plain, tuple(letters))


def height_of(bands: Iterable[Band]) -> int:
    return sum(band.height for band in bands) + EDGE


def stack(bands: Iterable[Band]) -> Image:
    bands = list(bands)
    picture = Images.new("RGB", (WIDTH, height_of(bands)), PAPER)
    top = 0
    for band in bands:
        band.draw(picture, top)
        top += band.height
    return picture


def lowered(box: Box, down: int) -> Box:
    left, top, right, bottom = box
    return left, top + down, right, bottom + down


def locate(bands: Iterable[Band]) -> dict[Part, Box]:
    """Where each part lies in the stack of these bands, without drawing it."""
    boxes: dict[Part, Box] = {}
    top = 0
    for band in bands:
        boxes |= {part: lowered(box, top) for part, box in band.boxes.items()}
        top += band.height
    return boxes


def heading(title: str, aside: str = "") -> Band:
    def draw(picture: Image, top: int) -> None:
        used = write(picture, aside, WIDTH - EDGE - 6, top + 48, 32, MUTED, align="right")
        text, size = fit(title, ROOM - used - 40, 48, SMALL, "Black")
        write(picture, text, EDGE + 6, top + 44, size, INK, "Black")

    return Band(84, draw)


def prose(
    picture: Image, line: str, x: float, y: float, size: int, colour: Colour, weight: Weight = "Semibold"
) -> None:
    """Write a line word by word. Lines seldom recur but words do, so this keeps the sprite cache small."""
    space = measure(" ", size, weight)
    for word in line.split():
        x += write(picture, word, x, y, size, colour, weight) + space


def tag(picture: Image, text: str, x: float, y: float, colour: Colour = INK, ink: Colour = WHITE) -> None:
    """A word or number on a pill, by its middle."""
    half = max(19, measure(text, SMALL, "Bold") // 2 + 9)
    plate(picture, (round(x) - half, round(y) - 19, round(x) + half, round(y) + 19), colour, 19)
    write(picture, text, x, y, SMALL, ink, "Bold", "centre")


def coin(picture: Image, points: int, x: float, y: float, size: int = 56) -> None:
    """Points, by the middle."""
    paste(picture, icon("points", size), x, y, centred=True)
    text, type_size = fit(number(points), size - 10, size * 2 // 3, 24, "Black")
    write(picture, text, x, y, type_size, INK, "Black", "centre")


def bundle_width(goods: Goods, size: int) -> int:
    return sum(measure(str(count), size * 3 // 4, "Bold") + size + 10 for _, count in ordered(goods))


def bundle(picture: Image, goods: Goods, x: float, y: float, size: int) -> int:
    """Each good's count and sign in a row, and the row's width."""
    left = x
    for good, count in ordered(goods):
        left += write(picture, str(count), left, y, size * 3 // 4, INK, "Bold") + 2
        paste(picture, icon(good, size), left, y - size / 2)
        left += size + 8
    return round(left - x)
