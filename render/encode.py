"""A picture as the bytes that are sent."""

from collections import Counter
from io import BytesIO
from math import hypot

from PIL.Image import Dither, Image, Quantize, Resampling

_STRIDE = 3
"""The palette is chosen from every third pixel of every third row: what a phone shows, at a ninth of the cost."""
_COARSENESS = [
    [round(least + slope * hypot(across, down)) for down in range(8) for across in range(8)]
    for least, slope in ((7, 16), (7, 6))
]
"""A JPEG's steps for brightness and for colour, by fineness of detail.

The standard tables suit photographs, and give up colour first. For as many bytes, these keep flat art's colours truer.
"""


def encode(image: Image) -> bytes:
    """A PNG of 256 colours, which flat art does not miss, at a fraction of a full-colour PNG's time and size."""
    file = BytesIO()
    with_palette(image, 256).save(file, "PNG", compress_level=3)
    return file.getvalue()


def with_palette(image: Image, colours: int) -> Image:
    sample = image.resize((-(-image.width // _STRIDE), -(-image.height // _STRIDE)), Resampling.NEAREST)
    palette = sample.quantize(colours, Quantize.FASTOCTREE)
    indexed = image.quantize(palette=palette, dither=Dither.NONE)
    _restore_grounds(indexed, image)
    return indexed


def _restore_grounds(indexed: Image, image: Image) -> None:
    """Make the commonest colours exact. Pillow matches a palette to six bits, which can tint a whole sky."""
    entries, colours = (each.resize((32, 32), Resampling.NEAREST).tobytes() for each in (indexed, image))
    seen = Counter((entry, colours[3 * at : 3 * at + 3]) for at, entry in enumerate(entries))
    palette = indexed.getpalette() or []
    for (entry, colour), _ in reversed(seen.most_common(4)):
        palette[3 * entry : 3 * entry + 3] = colour
    indexed.putpalette(palette)


def encode_preview(image: Image) -> bytes:
    """A JPEG, for a picture that one person sees for a moment: a third of a PNG's time, and mostly fewer bytes.

    It keeps every pixel and gives up detail too fine for a phone, which is quicker and sharper than scaling down.
    """
    file = BytesIO()
    image.save(file, "JPEG", qtables=_COARSENESS)
    return file.getvalue()
