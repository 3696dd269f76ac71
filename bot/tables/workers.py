"""Long computations in worker processes, so that the event loop stays free."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from bot.faults import log, log_fault
from bot.tables.refusal import Refusal

T = TypeVar("T")

MOST_WORKERS = 4


class NoAnswer(Refusal):
    """A worker crashed, raised or took too long."""

    def __init__(self) -> None:
        super().__init__("I couldn't work that out just now. Nothing was changed; try again in a moment.")


def _prepare_worker() -> None:
    """Yield to the bot, leave Ctrl+C to it, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=follow, daemon=True).start()


def _stop(worker: ProcessPoolExecutor) -> None:
    for process in list((worker._processes or {}).values()):  # there is no public way before Python 3.14
        process.kill()
    worker.shutdown(wait=False, cancel_futures=True)


class Workers:
    """A pool of workers, started on first use. Each has an executor of its own, so one that fails takes no other."""

    def __init__(self, workers: int | None = None, patience: float = 30) -> None:
        self.patience = patience
        """Seconds that a job may run, unless it asks for more."""
        self._room = asyncio.Semaphore(workers or max(1, min((os.cpu_count() or 2) - 1, MOST_WORKERS)))
        self._idle: list[ProcessPoolExecutor] = []

    async def run(self, job: Callable[..., T], *arguments: Any, patience: float = 0) -> T:
        """The job's result. Jobs are served in turn. Raises NoAnswer."""
        async with self._room:
            spawn = multiprocessing.get_context("spawn")
            worker = self._idle.pop() if self._idle else ProcessPoolExecutor(1, spawn, _prepare_worker)
            try:
                async with asyncio.timeout(max(patience, self.patience)):
                    result = await asyncio.wrap_future(worker.submit(job, *arguments))
            except BaseException as error:
                _stop(worker)
                if isinstance(error, BrokenProcessPool | TimeoutError):
                    log.warning(
                        "A worker %s and was replaced.", "was overdue" if isinstance(error, TimeoutError) else "crashed"
                    )
                elif isinstance(error, Exception):
                    log_fault(f"a worker, in {job.__name__}", error)
                else:
                    raise
                raise NoAnswer from None
            self._idle.append(worker)
            return result

    def close(self) -> None:
        while self._idle:
            _stop(self._idle.pop())
