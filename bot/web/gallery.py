"""The page's pictures and placings: each worked out once for whoever asks, and kept for a while."""

import asyncio
import pickle
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import lru_cache, partial
from hashlib import blake2b
from typing import NamedTuple

from cachetools import LRUCache

from bot.fair_queue import Rank
from bot.faults import log_fault
from bot.painting.painters import Painter
from bot.panels.touch import Placing, Undrawn
from bot.web.messages import Image
from render.art import Picture
from render.jobs import ForPage, draw_each, each_for_page

MOST_BYTES = 5 * 2**20
MOST_PIECE_BYTES = 2 * 2**20
"""Every table has the same tiles and cards, so they are kept apart from the maps, which would push them out."""
LARGEST_PIECE = 24 * 2**10
MOST_PLACINGS = 16
MOST_PROMISES = 256
MOST_JOBS = 1024
"""About twice as many as there are pictures at hand."""
MOST_SHOWN = 8192

Draw = Callable[[], Picture]


class Viewer(NamedTuple):
    table_id: int
    seat: int | None


def digest(data: bytes) -> str:
    return blake2b(data, digest_size=12).hexdigest()


@lru_cache(maxsize=32)
def _job(work: Callable[[], object]) -> str:
    """The same for equal arguments. A ``partial`` that its game keeps is pickled only once."""
    return digest(pickle.dumps(work))


class Gallery:
    """A picture is named by its own bytes, so its name tells a page nothing that the picture does not.

    One that is only promised is named by its job instead, so only the room's view may be promised.
    """

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._turn = asyncio.Lock()
        """Pages give the painter one job at a time, so a board or a panel never waits behind more."""
        self._files = LRUCache[str, ForPage](MOST_BYTES, lambda file: len(file.data))
        self._pieces = LRUCache[str, ForPage](MOST_PIECE_BYTES, lambda file: len(file.data))
        self._drawn = LRUCache[str, tuple[str, Image]](MOST_JOBS)
        """By job."""
        self._promised = LRUCache[str, Draw](MOST_PROMISES)
        self._placings = LRUCache[str, Placing](MOST_PLACINGS)
        self._shown = LRUCache[tuple[Viewer, str], bool](MOST_SHOWN)

    def asked_by(self, person: int) -> "Gallery":
        """The same pictures, but any that are missing are drawn in this person's turn, and hold up no live page."""
        theirs = copy(self)
        theirs._painter, theirs._turn = self._painter.in_turn(Rank.LOOK, person), asyncio.Lock()
        return theirs

    async def images(self, viewer: Viewer, draws: Sequence[Draw]) -> Sequence[Image | None]:
        """Draw whichever are not at hand, in one job, and let this viewer fetch them. None for each if that fails."""
        jobs = [_job(draw) for draw in draws]
        try:
            known = self._at_hand(jobs)
            if len(known) < len(set(jobs)):
                known = await self._draw(dict(zip(jobs, draws, strict=True)))
        except Exception as error:  # the game can go on without its picture
            log_fault(f"table {viewer.table_id}, drawing for the page", error)
            return [None for _ in jobs]
        for name, _ in known.values():
            self._shown[viewer, name] = True
        return [known[job][1] for job in jobs]

    def promise(self, viewer: Viewer, draw: Draw, undrawn: Undrawn) -> Image:
        """Let this viewer fetch a picture that is drawn only if they do."""
        job = _job(draw)
        if not self._at_hand([job]):
            self._promised[job] = draw
        self._shown[viewer, job] = True
        return Image(f"picture/{job}", *undrawn)

    def is_promised(self, viewer: Viewer, name: str) -> bool:
        return name in self._promised and (viewer, name) in self._shown

    def can_serve(self, viewer: Viewer, name: str) -> bool:
        return self.file(viewer, name) is not None or self.is_promised(viewer, name)

    async def keep_promise(self, viewer: Viewer, name: str) -> None:
        if self.is_promised(viewer, name) and all(await self.images(viewer, [self._promised[name]])):
            self._promised.pop(name, None)

    def _kept(self, name: str) -> ForPage | None:
        return self._files.get(name) or self._pieces.get(name)

    def _at_hand(self, jobs: Iterable[str]) -> dict[str, tuple[str, Image]]:
        return {job: known for job in jobs if (known := self._drawn.get(job)) and self._kept(known[0])}

    async def _draw(self, draws: Mapping[str, Draw]) -> dict[str, tuple[str, Image]]:
        async with self._turn:
            known = self._at_hand(draws)
            missing = {job: draw for job, draw in draws.items() if job not in known}
            files = await self._painter.run(partial(draw_each, [*missing.values()]), each_for_page) if missing else []
        for job, file in zip(missing, files, strict=True):
            name = digest(file.data)
            (self._pieces if len(file.data) <= LARGEST_PIECE else self._files)[name] = file
            known[job] = self._drawn[job] = name, Image(f"picture/{name}", file.alt, file.size)
        return known

    async def placing(self, work_out: Callable[[], Placing]) -> Placing:
        job = _job(work_out)
        if job not in self._placings:
            async with self._turn:
                if job not in self._placings:
                    self._placings[job] = await self._painter.run(work_out, copy)
        return self._placings[job]

    def file(self, viewer: Viewer, name: str) -> ForPage | None:
        """A picture that this viewer's screen has had, if it is still at hand."""
        drawn = self._drawn.get(name)
        return self._kept(drawn[0] if drawn else name) if self._shown.get((viewer, name)) else None
