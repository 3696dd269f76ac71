"""One store for every game's sprites, bounded in bytes, so that adding art never adds to the bot's memory."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from threading import Lock
from typing import NamedTuple, ParamSpec

from cachetools import LRUCache
from cramjam import lz4
from PIL import Image as Images
from PIL.Image import Image

P = ParamSpec("P")

_MB = 2**20
_OVERHEAD = 1024
"""Roughly what a key and an image object take beside the pixels."""


class _Packed(NamedTuple):
    mode: str
    size: tuple[int, int]
    pixels: bytes


def _weight(image: Image) -> int:
    # Pillow keeps every mode with several bands in four bytes a pixel.
    return image.width * image.height * (1 if image.mode in ("1", "L") else 4) + _OVERHEAD


class SpriteCache:
    """Keeps the images most recently used, up to ``budget`` bytes. Safe to use from several threads.

    Those that make room are compressed into a further ``packed`` bytes. Flat art shrinks to a sixth. A busy bot unpacks
    many for each picture, so the format is LZ4, which unpacks six times as fast as zlib.
    """

    def __init__(self, budget: int, packed: int = 0) -> None:
        self._ready = LRUCache[Hashable, Image](budget, _weight)
        self._packed = LRUCache[Hashable, _Packed](packed, lambda each: len(each.pixels) + _OVERHEAD)
        self._lock = Lock()

    @property
    def used(self) -> int:
        return int(self._ready.currsize + self._packed.currsize)

    def __call__(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        """Decorate a pure function of hashable arguments. Its images are shared: copy one before changing it.

        They have no palette. An RGBA image comes back premultiplied, as RGBa, which Pillow pastes three times as fast.
        """

        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image:
            key = (draw, args, *kwargs.items())
            with self._lock:
                try:
                    return self._ready[key]
                except KeyError:
                    packed = self._packed.get(key)
            # Drawn outside the lock, since sprites are made of sprites. A race only draws one twice.
            if packed:
                pixels = memoryview(lz4.decompress_block(packed.pixels))
                return self._keep(key, Images.frombytes(packed.mode, packed.size, pixels))
            image = draw(*args, **kwargs)
            return self._keep(key, image.convert("RGBa") if image.mode == "RGBA" else image)

        return cached

    def _keep(self, key: Hashable, image: Image) -> Image:
        with self._lock:
            if key in self._ready:
                return self._ready[key]
            room = self._ready.maxsize - _weight(image)
            if room < 0:
                self._pack(key, image)
                return image
            while self._ready.currsize > room:
                self._pack(*self._ready.popitem())
            self._ready[key] = image
            return image

    def _pack(self, key: Hashable, image: Image) -> None:
        if self._packed.maxsize and self._packed.get(key) is None:
            with suppress(ValueError):  # larger than the whole budget
                self._packed[key] = _Packed(image.mode, image.size, bytes(lz4.compress_block(image.tobytes())))


sprite = SpriteCache(7 * _MB, packed=12 * _MB)
"""``@sprite`` caches a drawing function's images."""
letters = SpriteCache(2 * _MB, packed=1 * _MB)
"""``@letters`` is for lettering, of which people's names are an endless supply."""
fleeting = SpriteCache(2 * _MB)
"""``@fleeting`` is for what only a table's next few pictures will need, and would crowd out the sprites."""
