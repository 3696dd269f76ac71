"""The page's pictures and placings: each worked out once for whoever asks, and kept for a while."""

import asyncio
import pickle
from collections.abc import Callable
from copy import copy
from hashlib import blake2b
from typing import NamedTuple

from cachetools import LRUCache

from bot.faults import log_fault
from bot.painting.painters import Painter
from bot.panels.touch import Placing
from bot.web.messages import Image
from render.art import Picture
from render.jobs import ForPage, for_page

MOST_BYTES = 16 * 2**20
MOST_PLACINGS = 48
MOST_REMEMBERED = 8192


class Viewer(NamedTuple):
    table_id: int
    seat: int | None


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()


class Gallery:
    """A picture is named by its own bytes, so its name tells a page nothing that the picture does not."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._turn = asyncio.Lock()
        """Pages give the painter one job at a time, so a board or a panel never waits behind more."""
        self._files = LRUCache[str, ForPage](MOST_BYTES, lambda file: len(file.data))
        self._drawn = LRUCache[str, tuple[str, Image]](MOST_REMEMBERED)
        """By job."""
        self._placings = LRUCache[str, Placing](MOST_PLACINGS)
        self._shown = LRUCache[tuple[Viewer, str], bool](MOST_REMEMBERED)

    async def image(self, viewer: Viewer, draw: Callable[[], Picture]) -> Image | None:
        """Draw a picture if need be, and let this viewer fetch it. None if it cannot be drawn."""
        job = digest(pickle.dumps(draw))
        try:
            name, image = self._at_hand(job) or await self._draw(job, draw)
        except Exception as error:  # the game can go on without its picture
            log_fault(f"table {viewer.table_id}, drawing for the page", error)
            return None
        self._shown[viewer, name] = True
        return image

    def _at_hand(self, job: str) -> tuple[str, Image] | None:
        known = self._drawn.get(job)
        return known if known and self._files.get(known[0]) else None

    async def _draw(self, job: str, draw: Callable[[], Picture]) -> tuple[str, Image]:
        async with self._turn:
            if known := self._at_hand(job):
                return known
            file = await self._painter.run(draw, for_page)
        name = digest(file.data)
        self._files[name] = file
        known = self._drawn[job] = name, Image(f"picture/{name}", file.alt, file.size)
        return known

    async def placing(self, work_out: Callable[[], Placing]) -> Placing:
        job = digest(pickle.dumps(work_out))
        if job not in self._placings:
            async with self._turn:
                if job not in self._placings:
                    self._placings[job] = await self._painter.run(work_out, copy)
        return self._placings[job]

    def file(self, viewer: Viewer, name: str) -> ForPage | None:
        """A picture that this viewer's screen has had, if it is still at hand."""
        return self._files.get(name) if self._shown.get((viewer, name)) else None
