from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.store.model import Person
from bot.tables import hours
from bot.tables.pace import DAY, HOUR, MINUTE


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


@settings(max_examples=60)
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


@pytest.mark.parametrize(("zone", "begins"), [("UTC+5:30", (16, 30)), ("UTC-3", (1, 0)), ("Etc/GMT+2", (0, 0))])
def test_quiet_hours_keep_to_an_offset(zone, begins):
    person, moment = Person(zone=zone, quiet=(22 * 60, 8 * 60)), utc(2027, 1, 4, *begins)
    assert [hours.is_quiet(person, moment - MINUTE), hours.is_quiet(person, moment)] == [False, True]
