"""How the stand-in treats requests that count: how slowly it answers, and which routes it limits or leaves hanging."""

import asyncio
from collections import defaultdict
from random import Random
from time import monotonic
from typing import NamedTuple

BUCKETS = {"post": (5, 5), "edit": (5, 5), "delete": (5, 1), "member": (5, 1), "open-dm": (50, 1)}
"""Requests and seconds, for each channel or server. Discord publishes no such figures, so these are our guesses."""


class Request(NamedTuple):
    at: float
    route: str
    place: int
    """The channel or the server; 0 for neither."""


class Traffic:
    def __init__(self):
        self.latency = (0, 0)
        """The least and most seconds between taking a request and acting on it."""
        self.limits_routes = False
        """Whether ``BUCKETS`` are kept to, and announced in headers."""
        self.taken = []
        self.refused = []
        """Requests answered with a route's 429."""
        self.hanging = []
        self._rng = Random(0)
        self._closed_until = {}
        self._hung = {}
        self._windows = defaultdict(lambda: (0.0, 0))

    def tell_to_wait(self, route, place, seconds):
        """Answer this route with 429 for so long."""
        self._closed_until[route, place] = monotonic() + seconds

    def hang(self, place):
        """Take this channel's requests and answer none, until the event that this gives is set."""
        return self._hung.setdefault(place, asyncio.Event())

    def release_all(self):
        for released in self._hung.values():
            released.set()

    def admit(self, route, place):
        """The seconds that a request is told to wait, or 0; and the headers of its answer."""
        now, headers = monotonic(), {}
        wait = max(0, self._closed_until.get((route, place), 0) - now)
        if self.limits_routes and route in BUCKETS:
            (most, seconds), (began, used) = BUCKETS[route], self._windows[route, place]
            if now - began >= seconds:
                began, used = now, 0
            if used >= most:
                wait = max(wait, began + seconds - now)
            used += not wait
            self._windows[route, place] = began, used
            figures = {"Bucket": route, "Limit": most, "Remaining": most - used, "Reset-After": began + seconds - now}
            headers = {f"X-RateLimit-{name}": str(figure) for name, figure in figures.items()}
        (self.refused if wait else self.taken).append(Request(now, route, place))
        return wait, headers

    async def delay(self, place):
        if (released := self._hung.get(place)) and not released.is_set():
            self.hanging.append(place)
            await released.wait()
        if self.latency[1]:
            await asyncio.sleep(self._rng.uniform(*self.latency))
