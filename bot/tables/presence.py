"""Which tables each person has lately had open. It is kept in memory: after a restart nobody has been seen."""

from collections.abc import Callable, Iterable
from itertools import count
from typing import NamedTuple

from cachetools import TTLCache

from bot.store.model import Table
from bot.tables.pace import LAST_OPEN, THINKING

MOST_SIGHTINGS = 20_000


class Sighting(NamedTuple):
    order: int
    at: float
    watching: bool
    """They were where the next move shows: in the channel of a game under way, or on its map page."""


class Presence:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._order = count()
        self._latest = TTLCache[tuple[int, int], Sighting](MOST_SIGHTINGS, LAST_OPEN, clock)
        self._movers = TTLCache[tuple[int, int], int](MOST_SIGHTINGS, LAST_OPEN, clock)
        self.has_page_open: Callable[[int, int], bool] = lambda user_id, table_id: False

    def note(self, user_id: int, table_id: int, *, watching: bool) -> None:
        self._latest[user_id, table_id] = Sighting(next(self._order), self._clock(), watching)

    def note_mover(self, table_id: int, seat: int, by: int) -> None:
        self._movers[table_id, seat] = by

    def driver(self, table_id: int, seat: int) -> int | None:
        """The teammate's seat that made this seat's last move for it, if one lately did."""
        by = self._movers.get((table_id, seat))
        return None if by == seat else by

    def last_watched(self, user_id: int, table_id: int) -> float | None:
        seen = self._latest.get((user_id, table_id))
        return seen.at if seen and seen.watching else None

    def is_at_table(self, user_id: int, table_id: int) -> bool:
        seen = self.last_watched(user_id, table_id)
        return (seen is not None and self._clock() < seen + THINKING) or self.has_page_open(user_id, table_id)

    def last_opened(self, user_id: int, tables: Iterable[Table]) -> Table | None:
        """The one of these that the person had open last, if they have lately had any."""
        seen = {found.order: table for table in tables if (found := self._latest.get((user_id, table.id)))}
        return seen[max(seen)] if seen else None
