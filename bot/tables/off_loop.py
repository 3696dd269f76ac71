"""Calling a game's rules without holding up the event loop, however long a position takes."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE = 0.025
"""Seconds for which the loop itself waits. An ordinary move is over by then, so it loses no turn of the loop."""
_THREADS = ThreadPoolExecutor(64, "rules")
"""They start only when needed. There are many, so that quick work does not queue behind slow."""


async def off_loop(work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """The work's result, from another thread. It may change only what the caller has to itself, such as its edit."""
    future = _THREADS.submit(work, *arguments, **named)
    if wait([future], PATIENCE).done:
        return future.result()
    return await asyncio.wrap_future(future)
