from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.refusals import words
from bot.tables.pace import DAY, HOUR, MINUTE
from bot.tables.refusal import Refusal
from bot.tables.typed.absence import parse_away
from bot.tables.typed.unclear import Unclear

NOW = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()
"""Monday, 21:00 in Tokyo."""


def until(day):
    """Seconds to the start of this day of January in Tokyo. February's count on from 32."""
    return (day - 5) * DAY + 3 * HOUR


TAKEN = {
    3 * DAY: ["3d", "in 3 days", "three days", "back in 3 days", "3 days from now"],
    14 * DAY: ["2 Weeks", "two weeks", "a fortnight", "fortnight", "a couple of weeks", "for the next 2 weeks"],
    7 * DAY: ["for a week", "for the next week"],
    36 * HOUR: ["1d 12h", "1.5 days", "1,5 days", "a day and a half", "one and a half days"],
    90 * MINUTE: ["90m", "1h 30m"],
    30 * DAY: ["1 month", "1mo"],
    until(5): ["2027-01-05", "tomorrow", "today", "Tues", "rest of the day"],
    until(6): ["until 2027/1/6", "the day after tomorrow", "06.01.2027"],
    until(5) + 9 * HOUR: ["9am", "tomorrow at 9am", "5.1. 09:00"],
    until(8): ["until Friday", "fri", "this Friday", "through Thursday", "Friday 8 Jan"],
    until(8) + 12 * HOUR: ["Friday noon"],
    until(9): ["until the weekend"],
    until(11): ["next Monday", "Monday", "rest of the week", "until next week"],
    until(15): ["Jan 15", "15.01.2027", "15th of January", "the 15th", "15/1", "1/15/27", "15-Jan-2027"],
    until(32): ["February", "end of January", "rest of the month", "1 Feb"],
    until(34): ["the 3rd"],
}


@pytest.mark.parametrize(("typed", "seconds"), [(typed, length) for length, forms in TAKEN.items() for typed in forms])
def test_an_absence_is_a_length_or_a_date_in_the_persons_zone(typed, seconds):
    assert parse_away(typed, NOW, "Asia/Tokyo") == NOW + seconds


def test_a_date_without_a_year_may_be_in_the_next():
    december = datetime(2026, 12, 26, tzinfo=UTC).timestamp()
    assert parse_away("3 Jan", december, "UTC-3") == datetime(2027, 1, 3, 3, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("1M", [30 * DAY, MINUTE]),
        ("3", [3 * DAY, 21 * DAY, 3 * HOUR]),
        ("2-3 days", [3 * DAY, 2 * DAY]),
        ("02/03/2027", [until(34), until(61)]),
        ("01/02/2027", [until(32)]),
        ("05/01/2027", [until(5)]),
        ("next Friday", [until(8), until(15)]),
    ],
)
def test_what_has_two_meanings_is_asked_about_and_only_possible_ones_are_offered(typed, readings):
    with pytest.raises(Unclear) as asked:
        parse_away(typed, NOW, "Asia/Tokyo")
    assert [parse_away(reading.value, NOW, "Asia/Tokyo") - NOW for reading in asked.value.readings] == readings


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((typed, "couldn't read") for typed in ("-3d", "2027-02-30", "Jan 10-27", "Friday 16 Jan", "5pm UTC", "2027")),
        *((typed, "passed") for typed in ("0d", "2026-01-01", "0001-01-01")),
        *((typed, "90 days at most") for typed in ("91d", "99999 weeks", "3 Jan", "a year")),
    ],
)
def test_an_unreadable_past_or_endless_absence_is_refused(typed, reason):
    with pytest.raises(Refusal) as refusal:
        parse_away(typed, NOW, "Asia/Tokyo")
    assert reason in words(refusal.value)


@pytest.mark.parametrize("typed", ["back", "I’m back!", "off", "cancel"])
def test_coming_back_is_no_absence(typed):
    assert parse_away(typed, NOW, "UTC") == 0


WORDS = ["1", "31", "9999", "9" * 30, ".", "/", "-", ":", " ", " ", "next ", "feb", "fri", "pm", "th", "d", "nan", "٣"]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=7))
def test_anything_typed_is_refused_or_ends_within_the_limit(parts):
    with suppress(Refusal):
        assert NOW < parse_away("".join(parts), NOW, "America/Santiago") <= NOW + 90 * DAY
