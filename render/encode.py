"""A picture as the bytes that are sent."""

from io import BytesIO

from PIL.Image import Dither, Image, Quantize


def encode(image: Image) -> bytes:
    """A PNG of 256 colours, which flat art does not miss, at a fraction of a full-colour PNG's time and size."""
    file = BytesIO()
    image.quantize(256, Quantize.FASTOCTREE, dither=Dither.NONE).save(file, "PNG", compress_level=2)
    return file.getvalue()
