"""Drawing as jobs that can be sent to another process: plain functions, with small results."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any, NamedTuple

from PIL.Image import Quantize

from render.art import AnyArt, Picture
from render.encode import encode, encode_preview
from render.framing import side_by_side, under_banner


class Encoded(NamedTuple):
    suffix: str
    data: bytes
    alt: str


def as_png(picture: Picture) -> Encoded:
    return Encoded("png", encode(picture.image), picture.alt)


def as_preview(picture: Picture) -> Encoded:
    return Encoded("jpg", encode_preview(picture.image), picture.alt)


class ForPage(NamedTuple):
    media_type: str
    data: bytes
    alt: str
    size: tuple[int, int]


def for_page(picture: Picture) -> ForPage:
    """A picture for the map page, in the format that suits its mode.

    A map is a JPEG, which is about as large as its PNG and takes a quarter of the time; WebP takes twice a PNG's. A
    piece keeps its transparency. A picture that comes with a palette is packed tightly, for a page that has many.
    """
    image, file = picture.image, BytesIO()
    if image.mode == "RGB":
        image.save(file, "JPEG", quality=85)
        return ForPage("image/jpeg", file.getvalue(), picture.alt, image.size)
    if image.mode == "P":
        image.save(file, "PNG", compress_level=6)
    else:
        image.quantize(256, Quantize.FASTOCTREE).save(file, "PNG", compress_level=1)
    return ForPage("image/png", file.getvalue(), picture.alt, image.size)


def draw_each(draws: Sequence[Callable[[], Picture]]) -> Iterator[Picture]:
    """Several pictures as one job. Each is drawn only when it is wanted, so that they are not all held at once."""
    return (draw() for draw in draws)


def each_for_page(pictures: Iterable[Picture]) -> list[ForPage]:
    return list(map(for_page, pictures))


def page_picture(art: AnyArt, view: Any, key: str, names: Sequence[str]) -> Picture:
    return art.page(view, key, names)[0]


def bannered(draw: Callable[[], Picture], caption: str) -> Picture:
    return under_banner(draw(), caption)


def compared(art: AnyArt, left: Any, right: Any, names: Sequence[str], captions: tuple[str, str]) -> Picture:
    return side_by_side(art.board(left, names), art.board(right, names), captions)
