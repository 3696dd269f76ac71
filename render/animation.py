"""A GIF made a frame at a time, so that no process ever holds more than one frame's pixels."""

from math import sqrt
from typing import NamedTuple

from PIL import GifImagePlugin
from PIL import Image as Images
from PIL.Image import Dither, Quantize, Resampling

from render.art import Picture
from render.palette import PAPER

MOST_FRAMES = 80
WIDEST_FRAME = 640
END = b";"
"""A file is :func:`beginning`, each frame's data, and this."""
_STEP_MS, _WHOLE_MS, _LAST_MS = (160, 800), 16_000, 4000

Size = tuple[int, int]


class Frame(NamedTuple):
    size: Size
    data: bytes


def schedule(boards: int) -> dict[int, int]:
    """The boards to show, evenly spaced in a long game, and each one's milliseconds. It rests on the last."""
    count = min(boards, MOST_FRAMES)
    step = min(max(_WHOLE_MS // count, _STEP_MS[0]), _STEP_MS[1])
    return {round(at * (boards - 1) / max(count - 1, 1)): step for at in range(count)} | {boards - 1: _LAST_MS}


def frame(picture: Picture, size: Size | None = None, milliseconds: int = 0) -> Frame:
    """The picture at the top of a frame, shrunk to fit. Without a ``size`` the frame is the widest, and fits it."""
    image = picture.image
    size = size or (WIDEST_FRAME, max(1, round(image.height * WIDEST_FRAME / image.width)))
    scale = min(size[0] / image.width, (size[1] + 0.5) / image.height)
    fitted = max(1, round(image.width * scale)), max(1, min(size[1], round(image.height * scale)))
    still = Images.new("RGB", size, PAPER)
    still.paste(image.resize(fitted, Resampling.BICUBIC, reducing_gap=2), ((size[0] - fitted[0]) // 2, 0))
    indexed = still.quantize(256, Quantize.FASTOCTREE, dither=Dither.NONE)
    parts = GifImagePlugin.getdata(indexed, duration=milliseconds, include_color_table=True)
    data = b"".join(parts)
    parts.clear()  # Pillow keeps the list in a class, which only a full collection frees
    return Frame(size, data)


def size_for(samples: list[Frame], frames: int, most_bytes: int) -> Size:
    """Room for the tallest of these frames, but only so much that a file of such frames is likely to fit."""
    expected = frames * sum(len(sample.data) for sample in samples) / len(samples)
    return shrunk((WIDEST_FRAME, max(sample.size[1] for sample in samples)), min(1, sqrt(0.8 * most_bytes / expected)))


def shrunk(size: Size, scale: float) -> Size:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def beginning(size: Size) -> bytes:
    header, _ = GifImagePlugin.getheader(Images.new("P", size), info={"loop": 0, "optimize": False})
    return b"".join(header)
