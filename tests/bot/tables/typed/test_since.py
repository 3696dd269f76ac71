from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.tables.refusal import Refusal, Why
from bot.tables.typed.since import parse_since
from bot.tables.typed.unclear import Unclear

ZONE = "Europe/Berlin"


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)).timestamp()


WEDNESDAY = moment("2027-02-10 12:00")


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("2027-01-15", ["15 Jan", "since January 15th", "15.01.2027", "15.1.", "1/15", "2027-01-15", "the 15th"]),
        ("2027-01-01", ["this year", "2027", "January", "last month", "start of the year", "2027-01", "1/1/27"]),
        ("2026-03-01", ["March", "mar 2026", "beginning of March"]),
        ("2026-12-24", ["Dec 24", "24/12"]),
        ("2027-02-08", ["Monday", "last Monday", "this week"]),
        ("2027-02-10", ["today", "Wednesday"]),
        ("2027-02-09", ["yesterday", "tues"]),
        ("2027-02-03", ["last Wednesday"]),
        ("2027-02-01", ["this month", "last week"]),
        ("2027-01-27 12:00", ["2 weeks", "two weeks ago", "the last 14 days", "14d", "past fortnight"]),
    ],
)
def test_a_date_with_parts_left_out_is_the_last_one_to_have_passed(meant, spellings):
    assert {text: parse_since(text, WEDNESDAY, ZONE) for text in spellings} == dict.fromkeys(spellings, moment(meant))


def test_all_time_is_zero():
    assert {parse_since(text, WEDNESDAY, ZONE) for text in ("", "All time", "ever", "1950", "100 years")} == {0}


def test_each_reading_of_an_unclear_date_means_only_itself():
    with pytest.raises(Unclear) as raised:
        parse_since("02/03/2026", WEDNESDAY, ZONE)
    meant = [parse_since(reading.value, WEDNESDAY, ZONE) for reading in raised.value.readings]
    assert meant == [moment("2026-02-03"), moment("2026-03-02")]


@pytest.mark.parametrize(
    ("why", "texts"),
    [
        (Why.SINCE_IN_THE_FUTURE, ["2028", "1 March 2027"]),
        (Why.SINCE_UNREADABLE, ["soon", "31.02.2026", "-3 days", "99999 years", "Monday 9 Feb 2027", "9" * 400]),
    ],
)
def test_what_is_no_past_date_is_refused(why, texts):
    for text in texts:
        with pytest.raises(Refusal) as raised:
            parse_since(text, WEDNESDAY, ZONE)
        assert raised.value.why is why, text
