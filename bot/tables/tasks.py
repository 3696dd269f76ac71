"""Background work: at most one task for each key, started when something is due and ended once it has caught up."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable
from contextlib import nullcontext
from typing import Generic, TypeVar

from bot.faults import log_fault
from bot.tables.refusal import Refusal

K = TypeVar("K", bound=Hashable)


class Tasks(Generic[K]):
    """``job`` is run for a key, and again if it was started anew meanwhile, unless it says False.

    ``doing`` names the work for the log, with ``{}`` where the key goes if the key may be logged.
    """

    def __init__(self, doing: str, job: Callable[[K], Awaitable[bool | None]], at_once: int | None = None) -> None:
        self._doing = doing
        self._job = job
        self._tasks: dict[K, asyncio.Task[None]] = {}
        self._again: set[K] = set()
        self._room = asyncio.Semaphore(at_once) if at_once else nullcontext()
        self._cancelled = False

    def __contains__(self, key: K) -> bool:
        return key in self._tasks

    def __len__(self) -> int:
        return len(self._tasks)

    def start(self, key: K, *, again: bool = True) -> None:
        if self._cancelled:
            return
        if again or key not in self._tasks:
            self._again.add(key)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key))

    async def finish(self, keys: Iterable[K] | None = None, patience: float | None = None) -> None:
        """Wait for the tasks now under way for these keys, or for all, but no longer than ``patience`` seconds."""
        if tasks := [self._tasks[key] for key in (self._tasks if keys is None else keys) if key in self._tasks]:
            await asyncio.wait(tasks, timeout=patience)

    async def cancel(self) -> None:
        """Stop every task, and start no more."""
        self._cancelled = True
        for task in self._tasks.values():
            task.cancel()
        await self.finish()
        self._tasks.clear()  # one that had not begun never reached its own clean-up

    async def _run(self, key: K) -> None:
        try:
            async with self._room:
                while key in self._again:
                    self._again.discard(key)
                    if await self._job(key) is False:
                        break
        except Refusal:
            pass  # the table has been deleted, or will not load
        except Exception as error:  # the database still says what is due, so a later sweep comes back to it
            log_fault(self._doing.format(key), error)
        finally:
            self._again.discard(key)
            del self._tasks[key]
