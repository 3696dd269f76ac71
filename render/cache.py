"""One store for every game's sprites, bounded in bytes, so that adding art never adds to the bot's memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

P = ParamSpec("P")

BUDGET = 48 * 2**20
_OVERHEAD = 1024
"""Roughly what a key and an image object take beside the pixels."""


def _weight(image: Image) -> int:
    # Pillow keeps every mode with several bands in four bytes a pixel.
    return image.width * image.height * (1 if image.mode in ("1", "L", "P") else 4) + _OVERHEAD


class SpriteCache:
    """Keeps the images most recently used, up to ``budget`` bytes. Safe to use from several threads."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        """Decorate a pure function of hashable arguments. Its images are shared: copy one before changing it.

        An RGBA image comes back premultiplied, as RGBa, which Pillow pastes three times as fast.
        """

        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if (image := self._images.get(key)) is not None:
                    self._images.move_to_end(key)
                    return image
            # Drawn outside the lock, since sprites are made of sprites. A race only draws one twice.
            image = draw(*args, **kwargs)
            return self._keep(key, image.convert("RGBa") if image.mode == "RGBA" else image)

        return cached

    def _keep(self, key: Hashable, image: Image) -> Image:
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self.used += _weight(image)
            while self.used > self.budget:
                self.used -= _weight(self._images.popitem(last=False)[1])
        return image


sprite = SpriteCache(BUDGET)
"""``@sprite`` caches a drawing function's images."""
fleeting = SpriteCache(BUDGET // 12)
"""``@fleeting`` is for what only a table's next few pictures will need, and would crowd out the sprites."""
