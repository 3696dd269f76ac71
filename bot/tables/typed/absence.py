"""When someone will be back, as they type it: ``two weeks``, ``until Friday``, ``Jan 15``, ``15.01.2027``."""

import re
from contextlib import suppress
from datetime import datetime, timedelta

from bot.tables.hours import zone_of
from bot.tables.pace import DAY, LONGEST_AWAY
from bot.tables.refusal import Refusal, Why
from bot.tables.typed import dates
from bot.tables.typed.unclear import Reading, Unclear

_BACK = re.compile(r"(?:(?:i'?m|i am) )?back(?: now)?|off|none|no|never|now|cancel|stop|end|0")
_LEAD = re.compile(r"(?:(?:i'?m|i am|i'?ll be|away|back|for|in|on|at|about|until|'?till?|up to|to|the) )*")
_INCLUSIVE = re.compile(r"(?:through|thru|over) (?:the )?(.+)|(.+) inclusive")
_TIMES_OF_DAY = {"(?:12 )?noon|midday": "12:00", "morning": "08:00", "afternoon": "14:00", "evening|night": "18:00"}
_OTHER_WORDS = {
    **dict.fromkeys(("today", "tonight", "midnight"), "this day"),
    **dict.fromkeys(("weekend", "this weekend"), "this week"),
}
_PERIOD = re.compile(r"(?:(?:rest|end) of (?:the |this )?|this |all |next )(day|week|month|year)")


def parse_away(typed: str, now: float, zone: str) -> float:
    """When an absence ends; 0 from "back". A day means its start. Raises Unclear or Refusal."""
    text = dates.plain(typed)
    if _BACK.fullmatch(text):
        return 0
    local = datetime.fromtimestamp(now, zone_of(zone))
    meanings = _meanings(text, local)
    if not meanings:
        raise Refusal(Why.AWAY_UNREADABLE)
    allowed = {value: until for value, until in meanings.items() if now < until <= now + LONGEST_AWAY}
    if max(meanings.values()) <= now:
        raise Refusal(Why.AWAY_IN_THE_PAST)
    if not allowed:
        raise Refusal(Why.AWAY_TOO_LONG, count=round((max(meanings.values()) - now) / DAY), seconds=LONGEST_AWAY)
    if len(meanings) > 1:
        readings = [reading_of(value, until, zone) for value, until in allowed.items()]
        raise Unclear(Why.AWAY_UNCLEAR, readings)
    return next(iter(allowed.values()))


def reading_of(text: str, until: float, zone: str) -> Reading:
    return Reading(text, text, f"until {datetime.fromtimestamp(until, zone_of(zone)):%a %d %b, %H:%M}")


def _meanings(text: str, local: datetime) -> dict[str, float]:
    """Each moment that the text may mean, by words that mean only that one."""
    lead = text[: found.end()] if (found := _LEAD.match(text)) else ""
    text = text.removeprefix(lead)
    if (
        text in ("day", "week", "fortnight", "month")
        or "for" in lead.split()
        or re.match(r"next (?:\d|\w+ \w+s$)", text)
    ):  # "for the next week" is a length
        text = re.sub(r"^(?:next )?(?=(?:day|week|fortnight|month)$)", "1 ", text).removeprefix("next ")
    if lengths := dates.lengths(text):
        return {words: local.timestamp() + seconds for words, seconds in lengths.items()}
    if text == "weekend" and "til" in lead:
        text = "saturday"
    inclusive = _INCLUSIVE.fullmatch(text)
    text = (inclusive[1] or inclusive[2]) if inclusive else text
    try:
        if end := _end_of_period(text, local):
            moments = [end]
        else:
            moments = [moment + timedelta(days=1 if inclusive else 0) for moment in _moments(text, local)]
        return {f"{moment:%Y-%m-%d %H:%M}".removesuffix(" 00:00"): moment.timestamp() for moment in sorted(moments)}
    except (ValueError, ArithmeticError):
        return {}


def _end_of_period(text: str, local: datetime) -> datetime | None:
    """The rest of this week and "until next week" both end as Monday begins."""
    if (found := re.fullmatch(r"(?:rest|end) of ([a-z]{3})[a-z]*", text)) and found[1] in dates.MONTHS:
        return _first_to_come(dates.MONTHS[(dates.MONTHS.index(found[1]) + 1) % 12], local)
    found = _PERIOD.fullmatch(_OTHER_WORDS.get(text, text))
    if found is None:
        return None
    today = local.replace(hour=0, minute=0, second=0, microsecond=0)
    return {
        "day": today + timedelta(days=1),
        "week": today + timedelta(days=7 - today.weekday()),
        "month": (today.replace(day=1) + timedelta(days=31)).replace(day=1),
        "year": today.replace(year=today.year + 1, month=1, day=1),
    }[found[1]]


def _moments(text: str, local: datetime) -> list[datetime]:
    """Raises ValueError for what is no day or time."""
    for words, clock in _TIMES_OF_DAY.items():
        text = re.sub(rf"\b(?:{words})\b", clock, text)
    for words, days in {"day after tomorrow": 2, "tomorrow|tmrw?": 1, "today": 0}.items():
        text = re.sub(rf"\b(?:{words})\b", f"{local + timedelta(days=days):%Y-%m-%d}", text)
    if found := re.fullmatch(rf"next ((?:{'|'.join(dates.WEEKDAYS)}).*)", text):
        # While this week's is still to come, people disagree on which Friday is next Friday.
        coming = _first_to_come(found[1], local)
        return [coming, coming + timedelta(days=7)] if coming.weekday() > local.weekday() else [coming]
    moments = []
    for reading in dates.readings(re.sub(r"^(?:this )?(?:coming )?", "", text)):
        with suppress(ValueError):
            moments.append(_first_to_come(reading, local))
    return moments


def _first_to_come(text: str, local: datetime) -> datetime:
    """A day or time with parts left out is the next one that fits; failing that, the one that has passed."""
    today = local.replace(hour=0, minute=0, second=0, microsecond=0)
    this_month = today.replace(day=1)
    defaults = [
        today,
        today + timedelta(days=1),
        (this_month + timedelta(days=31)).replace(day=1),
        this_month.replace(year=today.year + 1),
    ]
    if not (fits := dates.fitting(text, defaults)):
        raise ValueError(text)
    return next((moment for moment in fits if moment > local), fits[0])
