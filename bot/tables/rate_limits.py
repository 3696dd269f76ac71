"""How often one person may ask for something that is costly."""

from collections.abc import Callable
from typing import NamedTuple

from cachetools import TTLCache

from bot.tables.pace import MINUTE
from bot.tables.refusal import Refusal, Why


class Limit(NamedTuple):
    name: str
    a_minute: int
    refusal: Why


NEW_TABLES = Limit("new tables", 12, Why.TOO_MANY_NEW_TABLES)
HINTS = Limit("hints", 10, Why.TOO_MANY_HINTS)
SUGGESTIONS = Limit("suggestions", 10, Why.TOO_MANY_SUGGESTIONS)
REPLAYS = Limit("replays", 4, Why.TOO_MANY_REPLAYS)
REPLAY_STEPS = Limit("replay steps", 40, Why.TOO_MANY_REPLAY_STEPS)
"""In the chat, where a review's pages count too."""
REVIEWS = Limit("reviews", 4, Why.TOO_MANY_REVIEWS)
CHARTS = Limit("charts", 20, Why.TOO_MANY_CHARTS)
UNDO_REQUESTS = Limit("undo requests", 3, Why.TOO_MANY_UNDO_REQUESTS)
"""Each pings the others, and can be withdrawn and made again."""
HISTORIES = Limit("histories", 10, Why.TOO_MANY_REPLAYS)
"""Playing a game again from its record, when its positions are not at hand. A rewind needs it after each new move."""
SHARES = Limit("shares", 3, Why.TOO_MANY_SHARES)
ADVERTS = Limit("adverts", 2, Why.TOO_MANY_ADVERTS)
THREAD_LOOKUPS = Limit("thread lookups", 60, Why.TOO_MANY_REQUESTS)
UPLOADS = Limit("uploads", 6, Why.TOO_MANY_UPLOADS)
CARD_LOOKS = Limit("looks at a server's cards", 30, Why.TOO_MANY_CARD_LOOKS)
ROLL_CALLS = Limit("roll calls", 10, Why.TOO_MANY_ROLL_CALLS)
PAGE_REQUESTS = Limit("page requests", 900, Why.TOO_MANY_REQUESTS)
"""Dragging a ghost that teammates can see takes eight a second."""
PAGE_MOVES = Limit("page moves", 60, Why.TOO_MANY_REQUESTS)
PAGE_REDRAWS = Limit("page redraws", 120, Why.TOO_MANY_REQUESTS)
PAGE_SLIDES = Limit("page slides", 120, Why.TOO_MANY_REQUESTS)
FAILED_SIGN_INS = Limit("failed sign-ins", 30, Why.TOO_MANY_REQUESTS)
REFUSED_VISITS = Limit("refused visits", 120, Why.TOO_MANY_REQUESTS)
"""Enough to tell all of a table's onlookers why, when it is closed to them."""


class RateLimits:
    """It remembers the last minute only."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._uses = TTLCache[tuple[int, Limit], list[float]](100_000, MINUTE, clock)

    def spend(self, user_id: int, limit: Limit) -> None:
        """Count one use. Raises Refusal past the limit."""
        self._uses[user_id, limit] = [*self.check(user_id, limit), self._clock()]

    def check(self, user_id: int, limit: Limit) -> list[float]:
        """The times of the last minute's uses. Raises Refusal if there is no room for another."""
        now = self._clock()
        recent = [moment for moment in self._uses.get((user_id, limit), ()) if moment > now - MINUTE]
        if len(recent) >= limit.a_minute:
            raise Refusal(limit.refusal, count=len(recent))
        return recent
