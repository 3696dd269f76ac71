"""A person's calendar: quiet hours in their own time zone, absences, and how people type both."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.store.model import Person
from bot.tables.pace import DAY, HOUR, LONGEST_AWAY, MINUTE, span
from bot.tables.refusal import Refusal

Stretch = tuple[float, float]

_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks"), 7 * DAY),
    **dict.fromkeys(("mo", "month", "months"), 30 * DAY),
}
_AMOUNT = re.compile(r"(\d{1,5}(?:\.\d+)?|an?\b|one\b)\s*([a-z]+)[\s,]*(?:and\s+)?", re.ASCII)
_CLOCK = r"(\d{1,2})(?:[:.h]?(\d\d))?\s*(am|pm)?"
_QUIET = re.compile(rf"(?:from\s+)?{_CLOCK}\s*(?:-|–|—|to|until)\s*{_CLOCK}", re.ASCII)
NOTHING = ("off", "none", "no", "never", "back", "0")


def quiet_stretches(person: Person, start: float, end: float) -> Iterator[Stretch]:
    """The person's quiet hours that touch this period. They follow the wall clock, so a night may be 7 or 9 hours."""
    if person.quiet is None:
        return
    zone = ZoneInfo(person.zone)
    begins, ends = person.quiet
    day = datetime.fromtimestamp(start, zone).date() - timedelta(days=1)
    while (opens := _instant(day, begins, zone, 0)) <= end:
        last_day = day + timedelta(days=ends <= begins)
        # When the clocks go back an hour happens twice, and the quiet lasts to the second.
        closes = max(_instant(last_day, ends, zone, fold) for fold in (0, 1))
        if closes > max(start, opens):
            yield opens, closes
        day += timedelta(days=1)


def _instant(day: date, minutes: int, zone: ZoneInfo, fold: int) -> float:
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


@cache
def zones() -> dict[str, str]:
    """Time zone names by their lower-case form."""
    return {name.lower(): name for name in sorted(available_timezones()) if "/" in name or name == "UTC"}


def matching_zones(typed: str) -> list[str]:
    """Zones with this in their name; a city that starts with it comes first."""
    key = typed.strip().lower().replace(" ", "_")
    found = [name for lower, name in zones().items() if key in lower]
    return sorted(found, key=lambda name: (not name.lower().rpartition("/")[2].startswith(key), name))


def parse_zone(typed: str) -> str:
    """A zone from its full name or its city."""
    key = typed.strip().lower().replace(" ", "_")
    found = zones().get(key) or next((name for lower, name in zones().items() if lower.endswith(f"/{key}")), None)
    if found is None:
        raise Refusal("I don't know that time zone. Start typing a big city near you, and pick it from the list.")
    return found


def parse_quiet(typed: str) -> tuple[int, int] | None:
    """Quiet hours from "22-8", "22:30 to 07:00" or "10pm-7am"; None from "off"."""
    text = typed.strip().lower()
    if text in NOTHING:
        return None
    found = _QUIET.fullmatch(text)
    begins, ends = (_minutes(*found.groups()[:3]), _minutes(*found.groups()[3:])) if found else (None, None)
    if begins is None or ends is None:
        raise Refusal("I couldn't read those quiet hours. Type them like `22:00-08:00` or `10pm-8am`, or `off`.")
    if not (begins - ends) % (24 * 60) * MINUTE >= HOUR:
        raise Refusal("Quiet hours have to leave an hour of the day. To hear nothing at all, choose `where: off`.")
    return begins, ends


def _minutes(hours: str, minutes: str | None, half: str | None) -> int | None:
    hour, minute = int(hours), int(minutes or 0)
    if minute > 59 or hour > (12 if half else 24):
        return None
    return ((hour % 12 + 12 * (half == "pm")) if half else hour % 24) * 60 + minute


def quiet_words(quiet: tuple[int, int]) -> str:
    return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in quiet)


def parse_away(typed: str, now: float, zone: str) -> float:
    """When an absence ends, from "3d", "2 weeks" or a date (the start of that day); 0 from "back"."""
    text = re.sub(r"^(for|until|till)\s+", "", typed.strip().lower())
    if text in NOTHING:
        return 0
    until = _date_or_length(text, now, ZoneInfo(zone))
    if until is None:
        raise Refusal(
            "I couldn't read that. Type a length like `3d` or `2 weeks`, a date like `2027-01-05`, or `back`."
        )
    if until <= now:
        raise Refusal("That time has already passed. Give the day when you will be back, or type `back`.")
    if until > now + LONGEST_AWAY:
        raise Refusal(f"You can be away for {span(LONGEST_AWAY)} at most. For longer, `/table leave` frees your seat.")
    return until


def _date_or_length(text: str, now: float, zone: ZoneInfo) -> float | None:
    if text == "tomorrow":
        return _instant(datetime.fromtimestamp(now, zone).date() + timedelta(days=1), 0, zone, 0)
    if found := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text, re.ASCII):
        try:
            return _instant(date(*map(int, found.groups())), 0, zone, 0)
        except (ValueError, OverflowError):
            return None
    parts = _AMOUNT.findall(text)
    if not parts or _AMOUNT.sub("", text) or any(unit not in _UNITS for _, unit in parts):
        return None
    return now + sum((float(count) if count[0].isdigit() else 1) * _UNITS[unit] for count, unit in parts)
