"""Long computations in worker processes, so that the event loop stays free."""

import asyncio
import os
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from bot.faults import log, log_fault
from bot.tables.refusal import Refusal, Why
from bot.worker_process import WorkerLost, WorkerProcess

T = TypeVar("T")

MOST_WORKERS = 4


class NoAnswer(Refusal):
    """A worker crashed, raised or took too long."""

    def __init__(self) -> None:
        super().__init__(Why.NO_ANSWER)


def _yield_to_the_bot() -> None:
    if hasattr(os, "nice"):
        os.nice(10)


class Workers:
    """A few workers, each started when first needed. One that fails takes no other with it."""

    def __init__(self, workers: int | None = None, patience: float = 30) -> None:
        self.patience = patience
        """Seconds that a job may run, unless it asks for more."""
        self._room = asyncio.Semaphore(workers or max(1, min((os.cpu_count() or 2) - 1, MOST_WORKERS)))
        self._idle: list[WorkerProcess] = []

    async def run(self, job: Callable[..., T], *arguments: Any, patience: float = 0) -> T:
        """The job's result. Jobs are served in turn. Raises NoAnswer."""
        async with self._room:
            worker = self._idle.pop() if self._idle else WorkerProcess(_yield_to_the_bot)
            try:
                result = await worker.run(partial(job, *arguments), max(patience, self.patience))
            except BaseException as error:
                worker.stop()
                if isinstance(error, WorkerLost):
                    log.warning("A worker %s, and is being replaced.", error)
                elif isinstance(error, Exception):
                    log_fault(f"a worker, in {job.__name__}", error)
                else:
                    raise
                raise NoAnswer from None
            self._idle.append(worker)
            return result

    def close(self) -> None:
        while self._idle:
            self._idle.pop().stop()
