"""The two places where a job can be done: a thread, or a process of its own."""

import asyncio
import os
import pickle
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE
from typing import Any, Self, TypeVar, cast

from bot.faults import WorkerFault, log
from bot.painting.wire import LENGTH, PIPE_SIZE, framed

D = TypeVar("D")
T = TypeVar("T")

_THREAD = ThreadPoolExecutor(1, "drawing")
_SENT_AHEAD = 6
"""Jobs that the process holds at once: enough that it never waits for the event loop."""


class PainterLost(Exception):
    """The drawing process crashed or hung. The next job gets a new one."""


class Painter:
    """Draws in a thread, which needs no start-up but shares its interpreter with the event loop."""

    async def run(self, draw: Callable[[], D], finish: Callable[[D], T]) -> T:
        """``finish(draw())``. Both must pickle: a ``partial``, not a lambda."""
        return await asyncio.get_running_loop().run_in_executor(_THREAD, lambda: finish(draw()))

    async def close(self) -> None:
        pass


class _Process:
    """One drawing process, and the answers that it owes."""

    def __init__(self, child: asyncio.subprocess.Process) -> None:
        self._child = child
        self._owed: deque[asyncio.Future[Any]] = deque()
        self.alive = True
        self._listening = asyncio.create_task(self._listen())

    @classmethod
    async def start(cls) -> Self:
        same_modules = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        command = (sys.executable, "-P", "-m", "bot.painting.worker")
        return cls(
            await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, env=same_modules, limit=PIPE_SIZE)
        )

    def ask(self, job: bytes) -> asyncio.Future[Any]:
        assert self._child.stdin is not None
        self._owed.append(answer := asyncio.get_running_loop().create_future())
        self._child.stdin.write(job)
        return answer

    async def _listen(self) -> None:
        answers = self._child.stdout
        assert answers is not None
        try:
            with suppress(asyncio.IncompleteReadError):
                while True:
                    (length,) = LENGTH.unpack(await answers.readexactly(LENGTH.size))
                    result = pickle.loads(await answers.readexactly(length))
                    if not (answer := self._owed.popleft()).cancelled():
                        answer.set_result(result)
        finally:
            self.alive = False
            for answer in self._owed:
                if not answer.cancelled():
                    answer.set_exception(PainterLost())

    async def stop(self) -> int:
        self.alive = False
        assert self._child.stdout is not None
        if not self._child.stdout.at_eof():  # or it is ending by itself, and its own status is worth having
            with suppress(ProcessLookupError):
                self._child.kill()
        await asyncio.wait([self._listening])
        return await self._child.wait()


class ProcessPainter(Painter):
    """Draws in one other process, started when first needed. ``concurrent.futures`` would give it one job at a time."""

    def __init__(self, patience: float = 15) -> None:
        self._patience = patience
        self._process: _Process | None = None
        self._starting = asyncio.Lock()
        self._retrying = asyncio.Lock()
        self._closed = False
        self._room = asyncio.Semaphore(_SENT_AHEAD)

    async def run(self, draw: Callable[[], D], finish: Callable[[D], T]) -> T:
        """Jobs are done in turn. Raises WorkerFault if the job raised, and PainterLost if it was lost twice."""
        async with self._room:
            job = framed((draw, finish))
            async with self._retrying:
                pass
            try:
                result = await self._ask(job)
            except PainterLost:
                async with self._retrying:  # alone, so that the job which was to blame takes no other with it again
                    result = await self._ask(job)
        if isinstance(result, WorkerFault):
            raise result
        return cast("T", result)

    async def _ask(self, job: bytes) -> object:
        async with self._starting:
            if self._closed:
                raise PainterLost
            if self._process is None or not self._process.alive:
                if self._process:
                    status = await self._process.stop()
                    log.warning("The drawing process ended with status %d, and is being replaced.", status)
                self._process = await _Process.start()
            process = self._process
        try:
            async with asyncio.timeout(self._patience):
                return await process.ask(job)
        except TimeoutError:
            await process.stop()
            raise PainterLost from None

    async def close(self) -> None:
        async with self._starting:
            self._closed = True
            if self._process:
                await self._process.stop()
