"""Calling a game's rules without holding up the event loop, however long a position takes."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import ParamSpec, TypeVar
from weakref import WeakKeyDictionary

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE = 0.025
"""Seconds for which the loop itself waits in one of its turns, over all calls. An ordinary move is over by then."""
_THREADS = ThreadPoolExecutor(64, "rules")
"""They start only when needed. There are many, so that quick work does not queue behind slow."""
_WAITING_SINCE = WeakKeyDictionary[asyncio.AbstractEventLoop, float]()


async def off_loop(work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """The work's result, from another thread. It may change only what the caller has to itself, such as its edit."""
    # The clock is read first, since the thread may run for a while before `submit` returns.
    loop, now = asyncio.get_running_loop(), time.monotonic()
    future = _THREADS.submit(work, *arguments, **named)
    if loop not in _WAITING_SINCE:
        _WAITING_SINCE[loop] = now
        loop.call_soon(_WAITING_SINCE.pop, loop)
    if (left := _WAITING_SINCE[loop] + PATIENCE - now) > 0 and wait([future], left).done:
        return future.result()
    return await asyncio.wrap_future(future)
