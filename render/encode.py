"""A picture as the bytes that are sent."""

import os
import struct
import sys
import zlib
from collections import Counter
from io import BytesIO
from typing import BinaryIO

from PIL.Image import Dither, Image, Quantize, Resampling

from render.deflate import deflate

_STRIDE = 3
"""The palette is chosen from every third pixel of every third row: what a phone shows, at a ninth of the cost."""


def encode(image: Image) -> bytes:
    """A PNG of 256 colours, which flat art does not miss, at a fraction of a full-colour PNG's time and size."""
    sample = image.resize((-(-image.width // _STRIDE), -(-image.height // _STRIDE)), Resampling.NEAREST)
    palette = sample.quantize(256, Quantize.FASTOCTREE)
    indexed = image.quantize(palette=palette, dither=Dither.NONE)
    _restore_grounds(indexed, image)
    return _png(indexed)


def _png(indexed: Image) -> bytes:
    """Pillow's own writer cannot be given a faster compressor."""
    rows = indexed.crop((-1, 0, *indexed.size)).tobytes()  # each begins with a 0, for "no filter"
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", *indexed.size, 8, 3, 0, 0, 0),  # eight bits a pixel, into a palette
        b"PLTE" + bytes(indexed.getpalette() or ()),
        b"IDAT" + deflate(rows),
        b"IEND",
    )
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"".join((b"\x89PNG\r\n\x1a\n", *framed))


def _restore_grounds(indexed: Image, image: Image) -> None:
    """Make the commonest colours exact. Pillow matches a palette to six bits, which can tint a whole sky."""
    entries, colours = (each.resize((32, 32), Resampling.NEAREST).tobytes() for each in (indexed, image))
    seen = Counter((entry, colours[3 * at : 3 * at + 3]) for at, entry in enumerate(entries))
    palette = indexed.getpalette() or []
    for (entry, colour), _ in reversed(seen.most_common(4)):
        palette[3 * entry : 3 * entry + 3] = colour
    indexed.putpalette(palette)


def encode_preview(image: Image) -> bytes:
    """A JPEG, for a picture that one person sees for a moment: half a PNG's time, and nearly twice its size."""
    with _file_in_memory() as file:
        image.save(file, "JPEG", quality=88)
        file.seek(0)
        return file.read()


def _file_in_memory() -> BinaryIO:
    """Pillow lets other threads run during a JPEG only if it has a real file. Never the disk: this may be a hand."""
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("picture"), "w+b")
    return BytesIO()
