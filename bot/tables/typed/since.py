"""When a stretch of time began, as people type it: ``January``, ``this year``, ``30 days``, ``15.01.2027``."""

import re
from datetime import datetime, timedelta

from bot.tables.hours import zone_of
from bot.tables.refusal import Refusal, Why
from bot.tables.typed import dates
from bot.tables.typed.unclear import Reading, Unclear

_ALL_TIME = re.compile(r"|all|all[- ]?time|ever|forever|always|(?:the )?(?:start|beginning)")
_PERIOD = re.compile(r"(?:(?:the )?(?:start|beginning) of )?(this|the|last) (week|month|year)")


def parse_since(typed: str, now: float, zone: str) -> float:
    """0 for all time. A day means its start. Raises Unclear or Refusal."""
    text = re.sub(r"^(?:(?:since|from|in|for|over) )*", "", dates.plain(typed))
    if _ALL_TIME.fullmatch(text):
        return 0
    local = datetime.fromtimestamp(now, zone_of(zone))
    try:
        meanings = _meanings(text, local)
    except (ValueError, ArithmeticError):
        meanings = {}
    if not meanings:
        raise Refusal(Why.SINCE_UNREADABLE)
    past = {value: moment for value, moment in meanings.items() if moment <= local}
    if not past:
        raise Refusal(Why.SINCE_IN_THE_FUTURE)
    if len(past) > 1:
        raise Unclear(Why.SINCE_UNCLEAR, [Reading(day_words(moment), value) for value, moment in past.items()])
    return max(0, next(iter(past.values())).timestamp())


def day_words(moment: datetime) -> str:
    return f"{moment.day} {moment:%B %Y, %H:%M}".removesuffix(", 00:00")


def _meanings(text: str, local: datetime) -> dict[str, datetime]:
    """Each moment that the text may mean, by words that mean only that one."""
    today = local.replace(hour=0, minute=0, second=0, microsecond=0)
    if found := _PERIOD.fullmatch(text):
        start = _start_of(found[2], today)
        return {text: _start_of(found[2], start - timedelta(days=1)) if found[1] == "last" else start}
    if re.fullmatch(r"(?:19|20)\d\d", text):
        return {text: today.replace(int(text), 1, 1)}
    length = re.sub(r"^(?:the )?(?:last|past) | ago$", "", text)
    if lengths := dates.lengths(f"1 {length}" if length in ("day", "week", "fortnight", "month", "year") else length):
        return {words: local - timedelta(seconds=seconds) for words, seconds in lengths.items()}
    for word, days in {"today": 0, "yesterday": 1}.items():
        text = re.sub(rf"\b{word}\b", f"{today - timedelta(days=days):%Y-%m-%d}", text)
    if text.startswith("last "):  # on a Friday, last Friday is not today
        text, local = text.removeprefix("last "), local - timedelta(days=1)
    text = re.sub(r"^(?:the )?(?:(?:start|beginning) of )?", "", text)
    text = re.sub(r"^\d{4}-\d\d$", r"\g<0>-01", text)
    moments = [moment for reading in dates.readings(text) for moment in _last_to_pass(reading, local)]
    return {f"{moment:%Y-%m-%d %H:%M}": moment for moment in sorted(moments)}


def _start_of(period: str, day: datetime) -> datetime:
    starts = {"week": day - timedelta(days=day.weekday()), "month": day.replace(day=1)}
    return starts.get(period) or day.replace(month=1, day=1)


def _last_to_pass(text: str, local: datetime) -> list[datetime]:
    """A day with parts left out is the latest that fits; failing that, the one to come. Empty if there is none."""
    today = local.replace(hour=0, minute=0, second=0, microsecond=0)
    month = today.replace(day=1)
    week = [today - timedelta(days=days) for days in (0, 1, 6)]
    fits = dates.fitting(text, [*week, month - timedelta(days=1), month.replace(year=today.year - 1)])
    return [max((moment for moment in fits if moment <= local), default=fits[0])] if fits else []
