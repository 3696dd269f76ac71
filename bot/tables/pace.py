"""Every length of time that the service keeps to, and when a table next needs looking at."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.store.model import Status, Table, Wait

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Pace(NamedTuple):
    label: str
    note: str
    gaps: tuple[int, ...]
    """The time before each reminder, counted from the one before."""
    snooze: int


PACES = {
    "live": Pace("Live", "One sitting: a reminder after 10 minutes", (10 * MINUTE, 30 * MINUTE, 2 * HOUR), 30 * MINUTE),
    "daily": Pace("Daily", "A move a day: a reminder after 12 hours", (12 * HOUR, DAY, 2 * DAY), 3 * HOUR),
    "relaxed": Pace("Relaxed", "No hurry: a reminder after 2 days", (2 * DAY, 4 * DAY, 7 * DAY), DAY),
    "off": Pace("Off", "One ping a turn, and no reminders", (), 3 * HOUR),
}
DEADLINES = (0, 20 * MINUTE, 2 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY)
WARNING_SHARE = 0.75
"""How much of a deadline has run when its warning goes out."""
THINKING = 5 * MINUTE
"""Someone counts as being at the table for this long after touching it, and is neither pinged nor reminded."""
NOTICING = 90
"""How long someone at the table has to respond to their turn before they are pinged after all."""
LAST_OPEN = 30 * MINUTE
"""How long a command that could mean several games is taken to mean the one last open."""
GATHERING = 30
"""The longest that a board waits for computers to finish moving."""
FIRST_BOARD = 15
"""The longest that opening or resuming a table waits to see its board arrive."""
ABANDONED = 7 * DAY
"""After waiting this long the others may open a seat, deadline or not."""
REOPENING = 7 * DAY
"""How long a moderator can take a finished game back."""
END_VOTE = 7 * DAY
LONGEST_AWAY = 90 * DAY
LINK_LIFE = 10 * MINUTE
"""How long a link can sign a browser in to the map page."""
BROWSER_LIFE = 30 * DAY
SERVER_DATA = 30 * DAY
"""How long a server's data is kept after the bot is removed from it."""
LIFETIMES = {Status.LOBBY: 2 * DAY, Status.PLAYING: 30 * DAY, Status.PAUSED: 90 * DAY, Status.ENDED: 7 * DAY}
"""How long a table stays in a status with nothing happening."""


def span(seconds: float) -> str:
    """A length of time in its largest whole unit: "2 days"."""
    size, unit = next(
        pair for pair in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute"), (0, "")) if seconds >= pair[0]
    )
    if not size:
        return "a moment"
    count = int(seconds // size)
    return f"1 {unit}" if count == 1 else f"{count} {unit}s"


def backoff(attempts: int) -> float:
    """How long to leave a send that has failed this many times."""
    return float(min(5 * 2 ** min(attempts, 10), 15 * MINUTE))


def next_reminder(table: Table, sent: int, now: float) -> float | None:
    gaps = PACES[table.pace].gaps
    return now + gaps[sent] if sent < len(gaps) else None


def deadline_left(table: Table, wait: Wait) -> float | None:
    """Running time until the deadline's next stage, its warning or its end; None if no deadline applies."""
    nobody_to_tell = not wait.side and table.alone
    if not table.deadline or wait.overdue or nobody_to_tell:
        return None
    return table.deadline * (1 if wait.warned else WARNING_SHARE) - wait.used


def lifetime(table: Table) -> int | None:
    """How long the table stays as it is with nothing happening. A daily deal can be finished after midnight."""
    if table.damaged and table.status is not Status.ENDED:
        return None  # there is no telling how long it has been silent
    return DAY if table.daily is not None and table.status is Status.PLAYING else LIFETIMES.get(table.status)


def wake_at(table: Table) -> float | None:
    """The earliest that anything could fall due. Quiet hours and downtime are reckoned with on waking."""
    return min(_due_times(table), default=None)


def _due_times(table: Table) -> Iterator[float]:
    if (idle := lifetime(table)) is not None:
        yield table.touched_at + idle
    for index in table.thinking_seats:  # in case a restart or a fault has lost its task
        if wait := table.seats[index].wait:
            yield max(wait.since, wait.held_until)
    if table.status is not Status.PLAYING:
        return
    for wait in filter(None, (seat.wait for seat in table.seats)):
        if wait.ping_at is not None:
            yield wait.ping_at
        if wait.remind_at is not None:
            yield max(wait.remind_at, wait.held_until)
        if (left := deadline_left(table, wait)) is not None:
            yield max(wait.counted_to + left, wait.held_until)
