"""One store for every game's sprites, bounded in bytes, so that adding art never adds to the bot's memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from functools import wraps
from threading import Lock
from typing import Generic, NamedTuple, ParamSpec, TypeVar

from PIL import Image as Images
from PIL.Image import Image

from render.deflate import deflate, inflate

P = ParamSpec("P")
T = TypeVar("T")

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


class _Shelf(Generic[T]):
    """The things most recently used, up to ``budget`` bytes."""

    def __init__(self, budget: int, weigh: Callable[[T], int]) -> None:
        self.budget = budget
        self.used = 0
        self._weigh = weigh
        self._things: OrderedDict[Hashable, T] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        if (thing := self._things.get(key)) is not None:
            self._things.move_to_end(key)
        return thing

    def put(self, key: Hashable, thing: T) -> list[tuple[Hashable, T]]:
        """Gives what had to make room."""
        if key not in self._things:
            self._things[key] = thing
            self.used += self._weigh(thing)
        return list(self._overflow())

    def _overflow(self) -> Iterator[tuple[Hashable, T]]:
        while self.used > self.budget:
            key, thing = self._things.popitem(last=False)
            self.used -= self._weigh(thing)
            yield key, thing


class SpriteCache:
    """Keeps the images most recently used, up to ``budget`` bytes. Safe to use from several threads.

    Those that make room are compressed into a further ``packed`` bytes. Flat art shrinks to an eighth, and unpacks
    in a hundredth of the time that it takes to draw.
    """

    def __init__(self, budget: int, packed: int = 0) -> None:
        self._ready = _Shelf(budget, _weight)
        self._packed = _Shelf[_Packed](packed, lambda each: len(each.pixels) + _OVERHEAD)
        self._lock = Lock()

    @property
    def used(self) -> int:
        return self._ready.used + self._packed.used

    def __call__(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        """Decorate a pure function of hashable arguments. Its images are shared: copy one before changing it.

        They have no palette. An RGBA image comes back premultiplied, as RGBa, which Pillow pastes three times as fast.
        """

        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if (image := self._ready.get(key)) is not None:
                    return image
                packed = self._packed.get(key)
            # Drawn outside the lock, since sprites are made of sprites. A race only draws one twice.
            if packed:
                return self._keep(key, Images.frombytes(packed.mode, packed.size, inflate(packed.pixels)))
            image = draw(*args, **kwargs)
            return self._keep(key, image.convert("RGBa") if image.mode == "RGBA" else image)

        return cached

    def _keep(self, key: Hashable, image: Image) -> Image:
        with self._lock:
            for old_key, old in self._ready.put(key, image):
                if self._packed.budget and self._packed.get(old_key) is None:
                    self._packed.put(old_key, _Packed(old.mode, old.size, deflate(old.tobytes())))
        return image


sprite = SpriteCache(26 * _MB, packed=12 * _MB)
"""``@sprite`` caches a drawing function's images."""
letters = SpriteCache(4 * _MB, packed=2 * _MB)
"""``@letters`` is for lettering, of which people's names are an endless supply."""
fleeting = SpriteCache(4 * _MB)
"""``@fleeting`` is for what only a table's next few pictures will need, and would crowd out the sprites."""
