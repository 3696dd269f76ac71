"""How often one person may ask for something that is costly."""

from collections.abc import Callable
from typing import NamedTuple

from cachetools import TTLCache

from bot.tables.pace import MINUTE
from bot.tables.refusal import Refusal, Why


class Limit(NamedTuple):
    a_minute: int
    refusal: Why


NEW_TABLES = Limit(12, Why.TOO_MANY_NEW_TABLES)
HINTS = Limit(10, Why.TOO_MANY_HINTS)
SUGGESTIONS = Limit(10, Why.TOO_MANY_SUGGESTIONS)
REPLAYS = Limit(4, Why.TOO_MANY_REPLAYS)
REVIEWS = Limit(4, Why.TOO_MANY_REVIEWS)
CHARTS = Limit(20, Why.TOO_MANY_CHARTS)
SHARES = Limit(3, Why.TOO_MANY_SHARES)
ROLL_CALLS = Limit(10, Why.TOO_MANY_ROLL_CALLS)


class RateLimits:
    """It remembers the last minute only."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._uses = TTLCache[tuple[int, Limit], list[float]](100_000, MINUTE, clock)

    def spend(self, user_id: int, limit: Limit) -> None:
        """Count one use. Raises Refusal past the limit."""
        now = self._clock()
        recent = [moment for moment in self._uses.get((user_id, limit), ()) if moment > now - MINUTE]
        if len(recent) >= limit.a_minute:
            raise Refusal(limit.refusal, count=len(recent))
        self._uses[user_id, limit] = [*recent, now]
