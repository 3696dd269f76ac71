"""Quiet hours as people type them: ``22:00-08:00``, ``11-7``, ``10 p.m. to 7 a.m.``, ``midnight to 8``."""

import re
import unicodedata
from itertools import product
from typing import NamedTuple

from bot.tables.refusal import Refusal, Why
from bot.tables.typed.unclear import Reading, Unclear

Quiet = tuple[int, int]
"""From and until, in minutes after midnight."""

NOON, WHOLE_DAY = 12 * 60, 24 * 60

_OFF = ("off", "none", "no", "never", "back", "0", "disable", "disabled", "clear", "no quiet hours")
_NAMED = {"midnight": 0, "noon": NOON, "midday": NOON}
_HALVES = {
    r"a\.? ?m?\.?|in the morning": "am",
    r"p\.? ?m?\.?|in the (?:afternoon|evening)": "pm",
    r"o['’]?clock": "",
    r"hrs?|hours|uhr": "h",
}
_RANGE = re.compile(r"(?:from |between )?(.+?) ?(?:[-‐–—−~/]+>?|→|to|until|['’]?till?|through|thru|and|bis) ?(.+?)\.?")
_CLOCK = re.compile(r"(\d{1,2})(?:([:.h]?)(\d\d))? ?(am|pm|h)?", re.ASCII)


class _Time(NamedTuple):
    minutes: int
    """As written: with no am or pm, on the 24-hour clock."""
    certain: bool
    """It cannot mean twelve hours later."""
    of_24: bool = False
    """It shows that the writer uses the 24-hour clock."""

    @property
    def meanings(self) -> list[int]:
        return [self.minutes] if self.certain else [self.minutes, (self.minutes + NOON) % WHOLE_DAY]


def parse_quiet(typed: str) -> Quiet | None:
    """None from "off". Raises Unclear if day and night are both likely, and Refusal for what cannot be used."""
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    if text in _OFF:
        return None
    found = _RANGE.fullmatch(text)
    begins, ends = map(_time, found.groups()) if found else (None, None)
    if begins is None or ends is None:
        raise Refusal(Why.QUIET_UNREADABLE)
    likely = [quiet for quiet in _likely(begins, ends) if 0 < _length(quiet) <= WHOLE_DAY - 60]
    if not likely:
        raise Refusal(Why.QUIET_ALL_DAY)
    if len(likely) > 1:
        raise Unclear(Why.QUIET_UNCLEAR, [*map(reading_of, likely)])
    return likely[0]


def _time(text: str) -> _Time | None:
    if (name := text.removeprefix("12").strip()) in _NAMED:
        return _Time(_NAMED[name], certain=True)
    for written, half in _HALVES.items():
        text = re.sub(rf"(?<=\d) ?(?:{written})$", half, text)
    if (found := _CLOCK.fullmatch(text)) is None:
        return None
    hour, minute, half = int(found[1]), int(found[3] or 0), found[4]
    if minute > 59 or hour > (12 if half in ("am", "pm") else 24):
        return None
    if half in ("am", "pm"):
        return _Time(hour % 12 * 60 + minute + (NOON if half == "pm" else 0), certain=True)
    of_24 = not 0 < hour <= 12 or "h" in (half, found[2])
    return _Time(hour % 24 * 60 + minute, of_24 or found[1].startswith("0"), of_24)


def _length(quiet: Quiet) -> int:
    return (quiet[1] - quiet[0]) % WHOLE_DAY


def _likely(begins: _Time, ends: _Time) -> list[Quiet]:
    """What the two times may mean together, the likeliest first."""
    written = (begins.minutes, ends.minutes)
    if (begins.certain and ends.certain) or begins.of_24 or ends.of_24:
        return [written]
    possible = [quiet for quiet in product(begins.meanings, ends.meanings) if _length(quiet)]
    # Nobody leaves am or pm out of more than twelve hours, unless they are a long night such as 8pm-10.
    likely = [
        quiet for quiet in possible if _length(quiet) <= NOON or (quiet[0] >= 18 * 60 and _length(quiet) <= 14 * 60)
    ]
    bedtime = [(first, last) for first, last in likely if (first >= 22 * 60 or first < 2 * 60) and 360 <= last <= 660]
    if len(bedtime) == 1 and _length(bedtime[0]) <= NOON:
        return bedtime
    return sorted(likely, key=lambda quiet: (quiet[0] < quiet[1], _length(quiet)))


def quiet_words(quiet: Quiet) -> str:
    return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in quiet)


def reading_of(quiet: Quiet) -> Reading:
    """Its value is written ``10h30-06h30``, since ``10:30-06:30`` would be taken for a night."""
    words, hours = quiet_words(quiet), round(_length(quiet) / 60, 1)
    return Reading(words, words.replace(":", "h"), "1 hour" if hours == 1 else f"{hours:g} hours")
