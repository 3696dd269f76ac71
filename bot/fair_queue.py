"""Sharing something scarce: the most urgent work goes first, and within each rank people take turns."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, auto


class Rank(Enum):
    """The most urgent first."""

    MOVE = auto()
    HINT = auto()
    LOOK = auto()
    """One job that somebody is waiting for, such as a step through a replay or a chart."""
    BULK = auto()
    """One of the many jobs of a review, an animation or the computer's daily deal."""


class FairQueue:
    """Lets ``room`` jobs run at once. None is interrupted, so long work has to come as many short jobs."""

    def __init__(self, room: int = 1) -> None:
        self._room = room
        self._waiting: dict[Rank, OrderedDict[int, deque[asyncio.Future[None]]]] = {it: OrderedDict() for it in Rank}

    @asynccontextmanager
    async def turn(self, rank: Rank, person: int) -> AsyncIterator[None]:
        """``person`` is a user's id; for work that is nobody's own, the negative of its table's, or 0."""
        people, called = self._waiting[rank], asyncio.get_running_loop().create_future()
        people.setdefault(person, deque()).append(called)
        self._call_next()
        try:
            await called
            yield
        finally:
            called.cancel()  # which does nothing to one that has been given room
            if not called.cancelled():
                self._room += 1
                if person in people:  # behind whoever came during this job
                    people.move_to_end(person)
                self._call_next()

    def _call_next(self) -> None:
        for people in self._waiting.values():
            while self._room and people:
                person, jobs = people.popitem(last=False)
                called = jobs.popleft()
                if jobs:
                    people[person] = jobs
                if not called.cancelled():
                    self._room -= 1
                    called.set_result(None)
