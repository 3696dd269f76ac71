from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.tables.refusal import Refusal
from bot.tables.typed.quiet import parse_quiet, quiet_words, reading_of
from bot.tables.typed.unclear import Unclear

TAKEN = {
    "22:00-08:00": ["22-8", "22:00-08:00", "10pm to 8am", " 10 PM – 8 AM", "2200-0800", "from 22.00 until 8", "10pm-8"],
    "23:00-07:00": ["11-7", "11-7am", "11p-7a", "between 11 and 7", "11:00-7:00", "11 o'clock till 7"],
    "21:00-23:00": ["9-11pm"],
    "00:00-08:00": ["midnight to 8am", "12-8", "12am-8am", "24-8", "12 midnight - 8"],
    "22:00-07:00": ["22h-7h", "10 p.m. - 7 a.m.", "22 bis 7 Uhr", "２２－７"],
    "22:30-07:00": ["2230-0700", "22h30-7h", "10:30-7"],
    "12:00-14:00": ["noon to 2", "12-2pm", "12-14"],
    "09:00-17:00": ["9-5pm", "9am-5", "09:00-17:00", "9-17"],
    "22:00-00:00": ["10 to midnight"],
    "11:00-07:00": ["11am-7am", "11h-7h"],
}


@pytest.mark.parametrize(("typed", "meant"), [(typed, meant) for meant, forms in TAKEN.items() for typed in forms])
def test_quiet_hours_are_read_as_people_type_them(typed, meant):
    assert quiet_words(parse_quiet(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("9-5", ["21:00-05:00", "09:00-17:00"]),
        ("2-4", ["02:00-04:00", "14:00-16:00"]),
        ("8-8", ["20:00-08:00", "08:00-20:00"]),
        ("8pm-10", ["20:00-10:00", "20:00-22:00"]),
    ],
)
def test_hours_that_could_be_day_or_night_are_asked_about(typed, readings):
    with pytest.raises(Unclear) as asked:
        parse_quiet(typed)
    assert [quiet_words(parse_quiet(reading.value)) for reading in asked.value.readings] == readings


@pytest.mark.parametrize("typed", ["", "22", "25-8", "22:60-8", "13pm-8", "8am-8am", "0-24", "٢-٨", "nights"])
def test_other_quiet_hours_are_refused(typed):
    with pytest.raises(Refusal) as refused:
        parse_quiet(typed)
    assert not isinstance(refused.value, Unclear)


@given(st.integers(0, 1439), st.integers(1, 1380))
def test_a_readings_value_means_just_those_hours(begins, length):
    quiet = (begins, (begins + length) % 1440)
    assert parse_quiet(reading_of(quiet).value) == quiet


@settings(max_examples=300)
@given(st.lists(st.sampled_from(["0", "7", "12", "24", "30", ":", "-", " ", "h", "pm", "a.m.", "noon"]), max_size=7))
def test_whatever_is_taken_is_within_the_day(parts):
    with suppress(Refusal):
        assert all(0 <= minutes < 1440 for minutes in parse_quiet("".join(parts)) or ())
