"""A person's calendar: quiet hours in their own time zone, and absences."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from bot.store.model import Person

Stretch = tuple[float, float]


def zone_of(name: str) -> tzinfo:
    """A stored zone: a name from the time zone database, or a fixed offset such as ``UTC-3`` or ``UTC+5:30``."""
    if found := re.fullmatch(r"UTC([-+])(\d+)(?::(\d\d))?", name):
        ahead = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(ahead if found[1] == "+" else -ahead)
    return ZoneInfo(name)


def quiet_stretches(person: Person, start: float, end: float) -> Iterator[Stretch]:
    """The person's quiet hours that touch this period. They follow the wall clock, so a night may be 7 or 9 hours."""
    if person.quiet is None:
        return
    zone = zone_of(person.zone)
    begins, ends = person.quiet
    day = datetime.fromtimestamp(start, zone).date() - timedelta(days=1)
    while (opens := _instant(day, begins, zone, 0)) <= end:
        last_day = day + timedelta(days=ends <= begins)
        # When the clocks go back an hour happens twice, and the quiet lasts to the second.
        closes = max(_instant(last_day, ends, zone, fold) for fold in (0, 1))
        if closes > max(start, opens):
            yield opens, closes
        day += timedelta(days=1)


def _instant(day: date, minutes: int, zone: tzinfo, fold: int) -> float:
    return datetime.combine(day, time(*divmod(minutes, 60), fold=fold), zone).timestamp()


def is_quiet(person: Person, now: float) -> bool:
    return any(quiet_stretches(person, now, now))


def free_at(person: Person, now: float) -> float:
    """The first moment from now on when the person is neither away nor in quiet hours."""
    moment = max(now, person.away_until)
    return max((closes for _, closes in quiet_stretches(person, moment, moment)), default=moment)


def running_time(person: Person, start: float, end: float, outages: Iterable[Stretch] = ()) -> float:
    """How much of a period counts against the person's deadline."""
    total, reached = 0.0, start
    for opens, closes in sorted([(start, person.away_until), *quiet_stretches(person, start, end), *outages]):
        total += max(0.0, min(opens, end) - reached)
        reached = max(reached, closes)
    return total + max(0.0, end - reached)


def runs_out(person: Person, now: float, left: float) -> float:
    """When this much running time will have passed."""
    while left > 0.5:
        now = free_at(person, now)
        now, left = now + left, left - running_time(person, now, now + left)
    return now
