"""Pictures made of boards: one under a banner, or two side by side."""

from PIL import Image as Images
from PIL.Image import Image, Resampling

from render.art import Picture
from render.canvas import frame
from render.lettering import write
from render.palette import GHOST, MARK, PAPER

_HALF = 720
_HEADING = 84


def _scaled(image: Image, width: int) -> Image:
    return image.resize((width, max(1, round(image.height * width / image.width))), Resampling.BICUBIC, reducing_gap=2)


def side_by_side(left: Picture, right: Picture, captions: tuple[str, str]) -> Picture:
    halves = [_scaled(picture.image, _HALF) for picture in (left, right)]
    both = Images.new("RGB", (2 * _HALF + 16, _HEADING + max(half.height for half in halves)), PAPER)
    for place, (half, caption, colour) in enumerate(zip(halves, captions, (MARK, GHOST), strict=True)):
        x = place * (_HALF + 16)
        both.paste(colour, (x, 0, x + _HALF, _HEADING))
        write(both, caption, x + _HALF / 2, _HEADING / 2, 56, PAPER, "Black", "centre")
        both.paste(half, (x, _HEADING))
    return Picture(both, f"Left, {captions[0]}: {left.alt[:450]} Right, {captions[1]}: {right.alt[:450]}")


def under_banner(picture: Picture, caption: str) -> Picture:
    """A picture of what is only being considered, framed in the ghost's colour so as not to be taken for the board."""
    width, height = picture.image.size
    framed = Images.new("RGB", (width, _HEADING + height), GHOST)
    framed.paste(picture.image, (0, _HEADING))
    frame(framed, (0, 0, *framed.size), GHOST, 8)
    write(framed, caption, width / 2, _HEADING / 2, 50, PAPER, "Black", "centre")
    return Picture(framed, f"{caption}. {picture.alt}"[:1024])
