"""Long computations in worker processes, so that the event loop stays free."""

import os
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from bot.fair_queue import FairQueue, Rank
from bot.faults import log, log_fault
from bot.tables.refusal import Refusal, Why
from bot.worker_process import WorkerLost, WorkerProcess

T = TypeVar("T")

MOST_MOVERS = 2
"""Each worker takes about 25 MB."""
MOVER_IDLE, OTHER_IDLE = 120, 30
"""Seconds without a job after which a worker ends, giving its memory back. Starting again takes about a second."""


class NoAnswer(Refusal):
    """A worker crashed, raised or took too long."""

    def __init__(self) -> None:
        super().__init__(Why.NO_ANSWER)


def _yield_to_the_bot(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)


class _Pool:
    """Workers that share a queue, each started when first needed. One that fails takes no other with it."""

    def __init__(self, size: int, niceness: int, most_idle: float) -> None:
        self.queue = FairQueue(size)
        self.most_idle = most_idle
        self.idle: dict[WorkerProcess, float] = {}
        """Since when."""
        self._prepare = partial(_yield_to_the_bot, niceness)

    def take(self) -> WorkerProcess:
        """The one last used, so that the others can end."""
        return self.idle.popitem()[0] if self.idle else WorkerProcess(self._prepare)


class Workers:
    """Computers' moves have workers of their own, so no other job holds one up, even a job that is already running.

    All other jobs share one more, which the system runs at a lower priority.
    """

    def __init__(self, movers: int | None = None, patience: float = 30) -> None:
        self.patience = patience
        """Seconds that a job may run."""
        movers = movers or max(1, min((os.cpu_count() or 2) - 2, MOST_MOVERS))
        self._movers = _Pool(movers, niceness=1, most_idle=MOVER_IDLE)
        self._others = _Pool(1, niceness=10, most_idle=OTHER_IDLE)

    async def run(self, job: Callable[..., T], *arguments: Any, rank: Rank = Rank.MOVE, person: int = 0) -> T:
        """The job's result, once it is this person's turn. Raises NoAnswer."""
        pool = self._movers if rank is Rank.MOVE else self._others
        async with pool.queue.turn(rank, person):
            worker = pool.take()
            try:
                result = await worker.run(partial(job, *arguments), self.patience)
            except BaseException as error:
                worker.stop()
                if isinstance(error, WorkerLost):
                    log.warning("A worker %s, and is being replaced.", error)
                elif isinstance(error, Exception):
                    log_fault(f"a worker, in {job.__name__}", error)
                else:
                    raise
                raise NoAnswer from None
            pool.idle[worker] = time.monotonic()
            return result

    def end_idle(self, seconds: float | None = None) -> None:
        """End those that have had no job for so long, or for as long as their pool allows."""
        for pool in (self._movers, self._others):
            latest = time.monotonic() - (pool.most_idle if seconds is None else seconds)
            for worker in [worker for worker, since in pool.idle.items() if since <= latest]:
                del pool.idle[worker]
                worker.stop()

    def close(self) -> None:
        self.end_idle(0)
