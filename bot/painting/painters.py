"""The two places where a job can be done: a thread, or a process of its own."""

import asyncio
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from bot import heap
from bot.fair_queue import FairQueue, Rank
from bot.faults import log
from bot.worker_process import WorkerLost, WorkerProcess

D = TypeVar("D")
T = TypeVar("T")

_THREAD = ThreadPoolExecutor(1, "drawing")
_SENT_AHEAD = 3
"""Jobs that the process holds at once: enough that it never waits for the event loop."""


class PainterLost(Exception):
    """The drawing process crashed or hung. The next job gets a new one."""


class Painter:
    """Draws in a thread, which needs no start-up but shares its interpreter with the event loop."""

    def __init__(self) -> None:
        self._asked = FairQueue()

    def in_turn(self, rank: Rank, person: int) -> "Painter":
        """For pictures that are no part of a move. They go in one at a time, so a board waits behind one at most."""
        return _InTurn(self, rank, person)

    async def run(self, draw: Callable[[], D], finish: Callable[[D], T]) -> T:
        """``finish(draw())``. Both must pickle: a ``partial``, not a lambda."""
        return await asyncio.get_running_loop().run_in_executor(_THREAD, _paint, draw, finish)

    async def close(self) -> None:
        pass


class _InTurn(Painter):
    def __init__(self, painter: Painter, rank: Rank, person: int) -> None:
        self._painter, self._asked = painter, painter._asked
        self._place = rank, person

    async def run(self, draw: Callable[[], D], finish: Callable[[D], T]) -> T:
        async with self._asked.turn(*self._place):
            return await self._painter.run(draw, finish)


def _prepare_process() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # the bot needs its last boards drawn as it stops
    heap.keep_trimming(1)  # pictures come and go among the sprites, which stay


def _paint(draw: Callable[[], D], finish: Callable[[D], T]) -> T:
    return finish(draw())


class ProcessPainter(Painter):
    """Draws in one other process, started when first needed. A second would double the caches of sprites."""

    def __init__(self, patience: float = 15) -> None:
        super().__init__()
        self._patience = patience
        self._process: WorkerProcess | None = None
        self._retrying = asyncio.Lock()
        self._closed = False
        self._room = asyncio.Semaphore(_SENT_AHEAD)

    async def run(self, draw: Callable[[], D], finish: Callable[[D], T]) -> T:
        """Jobs are done in turn. Raises WorkerFault if the job raised, and PainterLost if it was lost twice."""
        job = partial(_paint, draw, finish)
        async with self._room:
            async with self._retrying:
                pass
            try:
                return await self._ask(job)
            except PainterLost:
                async with self._retrying:  # alone, so that the job which was to blame takes no other with it again
                    return await self._ask(job)

    async def _ask(self, job: Callable[[], T]) -> T:
        if self._closed:
            raise PainterLost
        process = self._process = self._process or WorkerProcess(_prepare_process)
        try:
            return await process.run(job, self._patience)
        except WorkerLost as how:
            if process is self._process:
                self._process = None
                log.warning("The drawing process %s, and is being replaced.", how)
            await process.stop()
            raise PainterLost from None

    async def close(self) -> None:
        process, self._process, self._closed = self._process, None, True
        if process:
            await process.stop()
