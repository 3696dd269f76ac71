"""Lettering. Sizes are in pixels; a picture is seen about 350 pixels wide, where 10 is the least that reads."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from threading import Lock
from typing import Literal

from PIL import Image as Images
from PIL import ImageDraw, ImageFont
from PIL.Image import Image

from render.cache import letters
from render.canvas import stencil, trimmed
from render.names import alike
from render.palette import INK, Colour

Weight = Literal["Regular", "Semibold", "Bold", "Black"]
Align = Literal["left", "centre", "right"]

_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_CAPITAL = 0.66
"""The height of a capital or a digit, as a share of the size."""
_WORD = re.compile(r"[^\s()]+")
_FREETYPE = Lock()
"""A FreeType face serves one thread at a time."""


@lru_cache(maxsize=48)
def _font(size: int, weight: Weight) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.otf"), size)


def signed(points: int) -> str:
    """+3, 0 or −3, with a real minus sign."""  # noqa: RUF002
    return f"{points:+}".replace("-", "−") if points else "0"


def number(points: int) -> str:
    """A number with a real minus sign and no plus."""
    return signed(points).removeprefix("+")


@lru_cache(maxsize=3072)
def measure(text: str, size: int, weight: Weight = "Semibold") -> int:
    """The width of one line."""
    with _FREETYPE:
        return round(_font(size, weight).getlength(text))


def shorten(text: str, width: float, size: int, weight: Weight = "Semibold") -> str:
    """The text, cut with an ellipsis if it is wider than this."""
    if measure(text, size, weight) <= width:
        return text
    fits, fails = 0, len(text)
    while fails - fits > 1:
        middle = (fits + fails) // 2
        fits, fails = (middle, fails) if measure(text[:middle] + "…", size, weight) <= width else (fits, middle)
    return text[:fits].rstrip() + "…"


def short_names(names: Sequence[str], width: float, size: int, weight: Weight = "Semibold") -> list[str]:
    """The names within this width, each cut so that it keeps what tells it from the others: "Al…Smith", "Al…Jones"."""
    short = [_short_name(name, names, width, size, weight) for name in names]
    if len(set(short)) < len(set(names)):
        return [shorten(f"{seat + 1} {name}", width, size, weight) for seat, name in enumerate(names)]
    return short


def _short_name(name: str, names: Sequence[str], width: float, size: int, weight: Weight) -> str:
    short = shorten(name, width, size, weight)
    kept = len(short) - 1
    rivals = [other for other in names if other != name and alike(other[:kept], name[:kept])]
    if short == name:
        return name
    short = short[:-1].rstrip(" .(") + "…"
    if not rivals:
        return short
    return next((cut for cut in _cuts(name, rivals) if measure(cut, size, weight) <= width), short)


def _cuts(name: str, rivals: Sequence[str]) -> Iterator[str]:
    """Ways to cut a name around the word that its rivals lack, and then around the letter. The best come first."""
    words, others = _WORD.findall(name), [_WORD.findall(rival) for rival in rivals]
    place = max(_shared(words, other) for other in others)
    if place == len(words):  # the others only go on for longer
        return
    first, word = words[0], words[place]
    if place:
        yield from (f"{first[:end]}…{word}" for end in range(len(first), 2, -1))
        yield word
    differs = max(_shared(word, other[place]) if place < len(other) else 0 for other in others)
    if differs < len(word):
        yield from (f"{word[:end]}…" for end in range(len(word) - 1, differs, -1))
    differs = min(differs, len(word) - 1)
    for ending in (word[differs:], f"{word[differs]}…"):
        yield from (f"{word[:end]}…{ending}" for end in range(differs - 1, 0, -1))


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    """How many words or letters are alike, from the first."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, pair in pairs if not alike(*pair)), min(len(one), len(other)))


def fit(text: str, width: float, size: int, least: int, weight: Weight = "Semibold") -> tuple[str, int]:
    """The text and the largest size down to ``least`` at which it fits, shortened if even that is too large."""
    while size > least and measure(text, size, weight) > width:
        size = max(least, size - 2)
    return shorten(text, width, size, weight), size


def wrap(text: str, width: float, size: int, weight: Weight = "Semibold", most: int | None = None) -> list[str]:
    """Lines no wider than this, broken between words. What would pass ``most`` lines is cut with an ellipsis."""
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == most or measure(f"{lines[-1]} {word}", size, weight) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return [shorten(line, width, size, weight) for line in lines]


@letters
def lettering(text: str, size: int, weight: Weight = "Semibold", halo: int = 0) -> Image:
    """One line as a mask, grown by ``halo`` pixels, and centred: from top to bottom, on its capitals."""
    margin = size // 4 + halo
    mask = Images.new("L", (measure(text, size, weight) + 2 * margin, 2 * (size * 3 // 4 + halo)))
    baseline = mask.height // 2 + round(size * _CAPITAL / 2)
    with _FREETYPE:
        ImageDraw.Draw(mask).text((margin, baseline), text, 255, _font(size, weight), "ls", stroke_width=halo)
    return trimmed(mask)


def write(
    picture: Image,
    text: str,
    x: float,
    y: float,
    size: int,
    colour: Colour = INK,
    weight: Weight = "Semibold",
    align: Align = "left",
    halo: Colour | None = None,
) -> int:
    """Write one line with the middle of its capitals at ``y``, and return its width. A halo lifts it off busy art."""
    width = measure(text, size, weight)
    left = round(x - width * _SHIFT[align])
    for paint, grown in ((halo, max(2, size // 8)), (colour, 0)):
        if paint is not None:
            mask = lettering(text, size, weight, grown)
            stencil(picture, paint, mask, left - (mask.width - width) // 2, round(y) - mask.height // 2)
    return width
