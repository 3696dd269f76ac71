"""A picture as the bytes that are sent."""

import os
import sys
from io import BytesIO
from typing import BinaryIO

from PIL.Image import Dither, Image, Quantize, Resampling

_STRIDE = 3
"""The palette is chosen from every third pixel of every third row: what a phone shows, at a ninth of the cost."""


def encode(image: Image) -> bytes:
    """A PNG of 256 colours, which flat art does not miss, at a fraction of a full-colour PNG's time and size."""
    file = BytesIO()
    sample = image.resize((-(-image.width // _STRIDE), -(-image.height // _STRIDE)), Resampling.NEAREST)
    palette = sample.quantize(256, Quantize.FASTOCTREE)
    image.quantize(palette=palette, dither=Dither.NONE).save(file, "PNG", compress_level=2)
    return file.getvalue()


def encode_preview(image: Image) -> bytes:
    """A JPEG, for a picture that one person sees for a moment: a third of a PNG's time, though twice its size."""
    with _file_in_memory() as file:
        image.save(file, "JPEG", quality=88)
        file.seek(0)
        return file.read()


def _file_in_memory() -> BinaryIO:
    """Pillow lets other threads run during a JPEG only if it has a real file. Never the disk: this may be a hand."""
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("picture"), "w+b")
    return BytesIO()
