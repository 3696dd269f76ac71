"""One other process that does jobs in turn, for drawing or for thinking. Pebble starts, watches and stops it."""

import asyncio
import multiprocessing
import os
import pickle
import threading
from collections.abc import Callable
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar, cast

from pebble import CONSTS, ProcessExpired, ProcessPool

from bot.faults import WorkerFault

T = TypeVar("T")

CONSTS.term_timeout = 0.2  # seconds from SIGTERM to SIGKILL: a worker has nothing to save


class WorkerLost(Exception):
    """The process crashed, was overdue or was stopped. The message says which, and may be logged."""


class _Spawner(SpawnContext):
    """Remembers its process, since Pebble gives no exit status for one that dies with no job known to have begun."""

    latest: SpawnProcess | None = None

    def Process(self, **named: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802
        self.latest = SpawnProcess(**named)
        return self.latest


def _ended(status: int | None) -> WorkerLost:
    return WorkerLost("ended" if status is None else f"ended with status {status}")


def _begin(prepare: Callable[[], None]) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare()


def _end_with_parent() -> None:
    """Even from inside a job that hangs, and even if the bot was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _attempt(job: bytes) -> object:
    """An error's message could quote a hand, so it never leaves the process."""
    try:
        return pickle.loads(job)()
    except Exception as error:
        return WorkerFault.of(error)
    except BaseException:  # such as SystemExit, which Pebble would raise again in the bot
        os._exit(1)


class WorkerProcess:
    """Starts with its first job, after calling ``prepare`` there. Once a job is lost, stop it and make another.

    It is a pool of one, since a Pebble pool starts all its processes at once, and gives up if one dies while idle.
    """

    def __init__(self, prepare: Callable[[], None]) -> None:
        self._spawner = _Spawner()
        self._pool = ProcessPool(1, initializer=_begin, initargs=[prepare], context=self._spawner)
        self._stopped: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

    async def run(self, job: Callable[[], T], patience: float) -> T:
        """The result of a job, which must pickle. Raises WorkerFault if it raised, and otherwise WorkerLost.

        Cancelling this leaves the job to finish.
        """
        packed = pickle.dumps(job)  # at once, before anything in it can change
        try:
            answer: asyncio.Future[Any] = asyncio.wrap_future(self._pool.schedule(_attempt, [packed]))
            answer.add_done_callback(asyncio.Future.exception)  # or asyncio would log one that nobody waited for
            # Pebble's own timeout begins when the process takes the job, which a frozen one never does.
            await asyncio.wait([answer, self._stopped], timeout=patience, return_when=asyncio.FIRST_COMPLETED)
            if not answer.done():
                raise WorkerLost("was stopped" if self._stopped.done() else "was overdue")
            result = answer.result()
        except ProcessExpired as error:
            raise _ended(error.exitcode) from None
        except RuntimeError:  # the pool has given up: its process died between jobs, or could not start
            raise _ended(self._spawner.latest.exitcode if self._spawner.latest else None) from None
        if isinstance(result, WorkerFault):
            raise result
        return cast("T", result)

    def stop(self) -> asyncio.Future[None]:
        """End the process and lose its jobs. Await the result to know that it has gone."""
        if not self._stopped.done():
            self._stopped.set_result(None)
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._gone = asyncio.get_running_loop().run_in_executor(None, self._pool.join)
        return asyncio.shield(self._gone)
