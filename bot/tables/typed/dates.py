"""Days and lengths of time as people type them, whether they look forward or back."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from bot.tables.pace import DAY, HOUR, MINUTE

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
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MISREAD = re.compile(r"(?<!\d)[-+]|utc|gmt|\d ?[hms]\b|(?:^| )\d\d?-\d")


def plain(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).lower().replace("’", "'").split()).rstrip("!")


def lengths(text: str) -> dict[str, float]:
    """Each number of seconds that the text may mean, by words that mean only that one."""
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


def readings(text: str) -> list[str]:
    """A date in figures with its month named, in each way that it can be read. Other text has the one reading.

    Dates with dots have the day first everywhere. With slashes or dashes, it depends on the country.
    """
    if (found := _NUMERIC_DATE.fullmatch(text)) is None:
        return [text]
    first, mark, second, year, clock = found.groups("")
    year = f"20{year}" if len(year) == 2 else year
    orders = [(first, second)] if mark == "." else [(first, second), (second, first)]
    return [
        f"{day} {MONTHS[int(month) - 1]} {year} {clock}"
        for day, month in orders
        if 1 <= int(month) <= 12 and 1 <= int(day) <= 31
    ]


def fitting(text: str, defaults: Sequence[datetime]) -> list[datetime]:
    """A day or time, with the parts that it leaves out taken from each default in turn. Empty if it is neither."""
    from dateutil import parser

    text = re.sub(r"\b(tue|wed|thu)(?:s|r|rs)\b", r"\1", text)
    text = re.sub(r"(?<=\d)-([a-z]{3,})-?", r" \1 ", text)  # 15-Jan-2027
    # The parser would take a stray number for a day, skip a sign or a zone, and find a year in "Jan 10-27".
    if not re.search(r"[a-z]{2}|\d:\d\d|\d{4}[-/.]\d", text) or _MISREAD.search(text):
        return []
    if re.fullmatch(r"[a-z]+\.?(?: \d{4})?", text) and parser.parserinfo().month(text.split()[0].rstrip(".")):
        text = f"1 {text}"
    fits = []
    for default in defaults:
        with suppress(ValueError):  # the 31st, in a short month
            parsed = parser.parse(text, default=default.replace(tzinfo=None), ignoretz=True)
            fits.append(parsed.replace(tzinfo=default.tzinfo))
    # It would also let the date overrule a weekday that disagrees with it.
    if weekday := re.search(rf"\b(?:{'|'.join(WEEKDAYS)})", text):
        fits = [moment for moment in fits if WEEKDAYS[moment.weekday()] == weekday[0]]
    return fits
