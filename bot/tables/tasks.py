"""Background work on tables: at most one task a table, started after a commit and ended when it has caught up."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

from bot.faults import log_fault
from bot.tables.refusal import Refusal


class TableTasks:
    """``job`` is run for a table, and again if it was started anew meanwhile, unless it says False."""

    def __init__(self, doing: str, job: Callable[[int], Awaitable[bool]], at_once: int) -> None:
        self._doing = doing
        self._job = job
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._again: set[int] = set()
        self._room = asyncio.Semaphore(at_once)

    @property
    def waiting(self) -> int:
        return len(self._tasks)

    def start(self, table_id: int, *, again: bool = True) -> None:
        if again or table_id not in self._tasks:
            self._again.add(table_id)
        if table_id not in self._tasks:
            self._tasks[table_id] = asyncio.create_task(self._run(table_id))

    async def finish(self, table_ids: Iterable[int] | None = None) -> None:
        """Wait for the tasks now under way for these tables, or for all."""
        wanted = self._tasks if table_ids is None else table_ids
        if tasks := [self._tasks[table_id] for table_id in wanted if table_id in self._tasks]:
            await asyncio.wait(tasks)

    async def cancel(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await self.finish()

    async def _run(self, table_id: int) -> None:
        try:
            async with self._room:
                while table_id in self._again:
                    self._again.discard(table_id)
                    if not await self._job(table_id):
                        break
        except Refusal:
            pass  # the table has been deleted, or will not load
        except Exception as error:  # the table's row still says what is due, so a later sweep comes back to it
            log_fault(f"{self._doing} {table_id}", error)
        finally:
            self._again.discard(table_id)
            del self._tasks[table_id]
