"""When someone will be back, as they type it: ``two weeks``, ``until Friday``, ``Jan 15``, ``15.01.2027``."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime, timedelta

from bot.tables.hours import zone_of
from bot.tables.pace import DAY, HOUR, LONGEST_AWAY, MINUTE
from bot.tables.refusal import Refusal, Why
from bot.tables.typed.unclear import Reading, Unclear

_BACK = re.compile(r"(?:(?:i'?m|i am) )?back(?: now)?|off|none|no|never|now|cancel|stop|end|0")
_LEAD = re.compile(r"(?:(?:i'?m|i am|i'?ll be|away|back|for|in|on|at|about|until|'?till?|up to|to|the) )*")
_INCLUSIVE = re.compile(r"(?:through|thru|over) (?:the )?(.+)|(.+) inclusive")
_UNITS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days", "night", "nights"), DAY),
    **dict.fromkeys(("w", "wk", "wks", "week", "weeks"), 7 * DAY),
    **dict.fromkeys(("fortnight", "fortnights"), 14 * DAY),
    **dict.fromkeys(("mo", "mos", "mth", "mths", "month", "months"), 30 * DAY),
    **dict.fromkeys(("y", "yr", "yrs", "year", "years"), 365 * DAY),
}
_COUNTING = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
    " eighteen nineteen twenty"
)
_NUMBERS = {
    r"(?:an? )?half(?: an?)?": 0.5,
    r"(?:a )?couple(?: of)?": 2,
    r"an?": 1,
    **{word: count for count, word in enumerate(_COUNTING.split(), 1)},
    "thirty": 30,
}
_AMOUNT = re.compile(r"(\d{1,5}(?:[.,]\d+)?)( and 0\.5)? ?([a-z]+)( and 0\.5$)?[ ,]*(?:and )?", re.ASCII)
_NUMERIC_DATE = re.compile(r"(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d)?)?(?:,? (.+))?", re.ASCII)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_TIMES_OF_DAY = {"(?:12 )?noon|midday": "12:00", "morning": "08:00", "afternoon": "14:00", "evening|night": "18:00"}
_OTHER_WORDS = {
    **dict.fromkeys(("today", "tonight", "midnight"), "this day"),
    **dict.fromkeys(("weekend", "this weekend"), "this week"),
}
_MISREAD = re.compile(r"(?<!\d)[-+]|utc|gmt|\d ?[hms]\b|(?:^| )\d\d?-\d")
_PERIOD = re.compile(r"(?:(?:rest|end) of (?:the |this )?|this |all |next )(day|week|month|year)")


def parse_away(typed: str, now: float, zone: str) -> float:
    """When an absence ends; 0 from "back". A day means its start. Raises Unclear or Refusal."""
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().replace("’", "'").split()).rstrip("!")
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
    if lengths := _lengths(text):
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


def _lengths(text: str) -> dict[str, float]:
    for words, number in _NUMBERS.items():
        text = re.sub(rf"\b{words}(?= |$)", str(number), text)
    if found := re.fullmatch(r"([1-9]\d?)|([1-3]) ?m", text, re.ASCII):
        count = int(found[1] or found[2])
        units = ("day", "week", "hour") if found[1] else ("month", "minute")
        return {f"{count} {unit}{'' if count == 1 else 's'}": count * _UNITS[unit] for unit in units}
    if re.fullmatch(r"(?:1 )?(?:few|some|several) days", text):
        return {f"{count} days": count * DAY for count in (3, 4, 5)}
    if (found := re.fullmatch(r"(\d\d?)(?: ?- ?| to | or )(\d\d?) ?([a-z]+)", text, re.ASCII)) and found[3] in _UNITS:
        return {f"{count} {found[3]}": int(count) * _UNITS[found[3]] for count in (found[2], found[1])}
    text = re.sub(r"(?: from now| time)?\.?$", "", text.replace("'", ""))
    parts = _AMOUNT.findall(text)
    if not parts or _AMOUNT.sub("", text) or any(unit not in _UNITS for _, _, unit, _ in parts):
        return {}
    seconds = sum(
        (float(count.replace(",", ".")) + (0.5 if half or late_half else 0)) * _UNITS[unit]
        for count, half, unit, late_half in parts
    )
    return {text: seconds}


def _end_of_period(text: str, local: datetime) -> datetime | None:
    """The rest of this week and "until next week" both end as Monday begins."""
    if (found := re.fullmatch(r"(?:rest|end) of ([a-z]{3})[a-z]*", text)) and found[1] in _MONTHS:
        return _first_to_come(_MONTHS[(_MONTHS.index(found[1]) + 1) % 12], local)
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
    text = re.sub(r"\b(tue|wed|thu)(?:s|r|rs)\b", r"\1", text)
    if found := _NUMERIC_DATE.fullmatch(text):
        return _numeric_dates(found, local)
    if found := re.fullmatch(rf"next ((?:{'|'.join(_WEEKDAYS)}).*)", text):
        # While this week's is still to come, people disagree on which Friday is next Friday.
        coming = _first_to_come(found[1], local)
        return [coming, coming + timedelta(days=7)] if coming.weekday() > local.weekday() else [coming]
    return [_first_to_come(re.sub(r"^(?:this )?(?:coming )?", "", text), local)]


def _numeric_dates(found: re.Match[str], local: datetime) -> list[datetime]:
    """Dates with dots have the day first everywhere. With slashes or dashes, it depends on the country."""
    first, mark, second, year, clock = found.groups("")
    year = f"20{year}" if len(year) == 2 else year
    orders = [(first, second)] if mark == "." else [(first, second), (second, first)]
    dates = []
    for day, month in orders:
        with suppress(ValueError):
            if 1 <= int(month) <= 12 and 1 <= int(day) <= 31:
                dates.append(_first_to_come(f"{day} {_MONTHS[int(month) - 1]} {year} {clock}", local))
    return dates


def _first_to_come(text: str, local: datetime) -> datetime:
    """A day or time with parts left out is the next one that fits; failing that, the one that has passed."""
    from dateutil import parser

    text = re.sub(r"(?<=\d)-([a-z]{3,})-?", r" \1 ", text)  # 15-Jan-2027
    # The parser would take a stray number for a day, skip a sign or a zone, and find a year in "Jan 10-27".
    if not re.search(r"[a-z]{2}|\d:\d\d|\d{4}[-/.]\d", text) or _MISREAD.search(text):
        raise ValueError(text)
    today = local.replace(hour=0, minute=0, second=0, microsecond=0, tzinfo=None)
    this_month = today.replace(day=1)
    defaults = [
        today,
        today + timedelta(days=1),
        (this_month + timedelta(days=31)).replace(day=1),
        this_month.replace(year=today.year + 1),
    ]
    if re.fullmatch(r"[a-z]+\.?(?: \d{4})?", text) and parser.parserinfo().month(text.split()[0].rstrip(".")):
        text = f"1 {text}"
    fits = []
    for default in defaults:
        with suppress(ValueError):  # the 31st, in a short month
            fits.append(parser.parse(text, default=default, ignoretz=True).replace(tzinfo=local.tzinfo))
    # It would also let the date overrule a weekday that disagrees with it.
    if weekday := re.search(rf"\b(?:{'|'.join(_WEEKDAYS)})", text):
        fits = [moment for moment in fits if _WEEKDAYS[moment.weekday()] == weekday[0]]
    if not fits:
        raise ValueError(text)
    return next((moment for moment in fits if moment > local), fits[0])
