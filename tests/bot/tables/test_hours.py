from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.store.model import Person
from bot.tables import hours
from bot.tables.pace import DAY, HOUR, MINUTE
from bot.tables.refusal import Refusal


def utc(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("start", "length"),
    [(utc(2027, 1, 9, 12), 9), (utc(2027, 3, 27, 12), 8), (utc(2027, 10, 30, 12), 10)],
    ids=["ordinary", "clocks go forward", "clocks go back"],
)
def test_a_night_of_quiet_follows_the_wall_clock(start, length):
    person = Person(zone="Europe/Berlin", quiet=(22 * 60, 7 * 60))
    assert hours.running_time(person, start, start + DAY) == (24 - length) * HOUR


def test_quiet_that_ends_in_a_repeated_hour_lasts_to_the_second_time():
    person = Person(zone="Europe/Berlin", quiet=(23 * 60, 2 * 60 + 30))
    assert hours.free_at(person, utc(2027, 10, 30, 23)) == utc(2027, 10, 31, 1, 30)


def test_quiet_begins_on_its_first_minute_and_is_over_on_its_last():
    person = Person(quiet=(13 * 60, 14 * 60))
    moments = [utc(2027, 1, 4, 12, 59), utc(2027, 1, 4, 13), utc(2027, 1, 4, 13, 59), utc(2027, 1, 4, 14)]
    assert [hours.is_quiet(person, moment) for moment in moments] == [False, True, True, False]


def test_time_that_is_quiet_and_away_and_down_is_taken_off_once():
    start = utc(2027, 1, 4, 20)
    person = Person(quiet=(22 * 60, 8 * 60), away_until=start + 3 * HOUR)
    assert hours.running_time(person, start, start + 16 * HOUR, [(start + 11 * HOUR, start + 13 * HOUR)]) == 3 * HOUR


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.sampled_from(["Europe/London", "Australia/Lord_Howe", "America/Santiago"]),
    st.integers(0, 1439),
    st.integers(1, 1380),
    st.integers(0, 365),
    st.integers(1, 100),
)
def test_a_deadline_runs_out_when_its_running_time_has_passed(zone, begins, length, day, left):
    person, now = Person(zone=zone, quiet=(begins, (begins + length) % 1440)), utc(2027, 1, 1) + day * DAY
    assert hours.running_time(person, now, hours.runs_out(person, now, left * HOUR)) == pytest.approx(
        left * HOUR, abs=1
    )


@pytest.mark.parametrize(
    "typed", ["22-8", "22:00-08:00", "10pm to 8am", " 10 PM – 8 AM", "2200-0800", "from 22.00 until 8"]
)
def test_quiet_hours_are_read_as_people_type_them(typed):
    assert hours.parse_quiet(typed) == (22 * 60, 8 * 60)


@pytest.mark.parametrize("typed", ["", "22", "25-8", "22:60-8", "13pm-8", "8-8", "0-24", "٢-٨"])
def test_other_quiet_hours_are_refused(typed):
    with pytest.raises(Refusal):
        hours.parse_quiet(typed)


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [
        ("3d", 3 * DAY),
        ("2 Weeks", 14 * DAY),
        ("for a week", 7 * DAY),
        ("1d 12h", 36 * HOUR),
        ("1.5 days", 36 * HOUR),
        ("90m", 90 * MINUTE),
        ("2027-01-05", 3 * HOUR),
        ("until 2027/1/6", 27 * HOUR),
        ("tomorrow", 3 * HOUR),
    ],
)
def test_an_absence_is_a_length_or_a_date_in_the_persons_zone(typed, seconds):
    now = utc(2027, 1, 4, 12)
    assert hours.parse_away(typed, now, "Asia/Tokyo") == now + seconds


@pytest.mark.parametrize(
    "typed",
    ["3", "-3d", "0d", "3 fortnights", "05/01/2027", "2027-02-30", "2026-01-01", "0001-01-01", "91d", "99999 weeks"],
)
def test_an_unreadable_past_or_endless_absence_is_refused(typed):
    with pytest.raises(Refusal):
        hours.parse_away(typed, utc(2027, 1, 4, 12), "Asia/Tokyo")
