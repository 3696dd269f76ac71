"""A picture as the bytes that are sent."""

from io import BytesIO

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
    file = BytesIO()
    image.save(file, "JPEG", quality=88)
    return file.getvalue()
