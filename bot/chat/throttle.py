"""The one limit on requests for the whole bot, spent on the most urgent first."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum, auto
from heapq import heappop, heappush, nsmallest
from itertools import count

from bot.chat import platform

BURST = 2
RATE = platform.REQUESTS_A_SECOND - BURST - 3
"""No second may hold more than Discord's limit, burst included. The three to spare allow for 60 ms of uneven delay."""

BACKLOG = 10
"""With this many urgent requests waiting, a board is a quarter of a second late or more."""

_SLEEPER = ThreadPoolExecutor(1, "throttle")
"""The simulated server's clock moves only once every task is asleep, so a timer on the event loop would never fire."""


class Urgency(IntEnum):
    """The most urgent first."""

    ASKED = auto()
    """Someone is waiting for the answer to a command or click."""
    PLAY = auto()
    """Boards, pings, hands and the lobby."""
    REMINDER = auto()
    LOOKUP = auto()
    """What has to be found out before a reminder. Those already begun are finished first."""
    EDIT = auto()
    SHRINK = auto()


class Throttle:
    def __init__(self) -> None:
        self._next_at = 0.0
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._granting: asyncio.Task[None] | None = None

    @property
    def backed_up(self) -> bool:
        return sum(urgency <= Urgency.PLAY for urgency, _, _ in nsmallest(BACKLOG, self._waiting)) == BACKLOG

    async def wait(self, urgency: Urgency) -> None:
        """Wait until one more request keeps within the limit. Being told to slow down counts towards a ban."""
        permit = asyncio.get_running_loop().create_future()
        heappush(self._waiting, (urgency, next(self._arrivals), permit))
        if self._granting is None or self._granting.done():
            self._granting = asyncio.create_task(self._grant())
        await permit

    async def _grant(self) -> None:
        while self._waiting:
            if (early := self._next_at - time.perf_counter()) > 0:
                await asyncio.get_running_loop().run_in_executor(_SLEEPER, time.sleep, early)
            self._next_at = max(self._next_at, time.perf_counter() - (BURST - 1) / RATE) + 1 / RATE
            if not (permit := heappop(self._waiting)[-1]).cancelled():
                permit.set_result(None)
