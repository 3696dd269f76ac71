from datetime import UTC, datetime

import pytest

from bot.chat.refusals import words
from bot.tables.hours import zone_of
from bot.tables.refusal import Refusal
from bot.tables.typed.unclear import Unclear
from bot.tables.typed.zone_names import ZONES_CALLED
from bot.tables.typed.zones import matching_zones, parse_zone, zone_words

NOW = datetime(2027, 1, 4, 12, tzinfo=UTC).timestamp()

TAKEN = {
    "UTC+2": ["GMT+2", "UTC+2", "+2", "utc + 02:00", "(GMT+0200)"],
    "UTC-3": ["gmt -3", "UTC−3"],
    "UTC+5:30": ["UTC+5:30", "+0530", "GMT+5.5"],
    "UTC-3:30": ["UTC-3:30"],
    "UTC": ["utc", "GMT+0", "Etc/UTC"],
    "America/New_York": ["EST", "EST/EDT", "Eastern", "Eastern Standard Time", "NYC", "new york", "Portland, Maine"],
    "America/Los_Angeles": ["PST", "Pacific Time (US & Canada)", "California", "Portland OR", "america/los angeles"],
    "Europe/Berlin": ["CET", "Germany", "München", "Muenchen", "Köln", "Deutschland", "Central European Time"],
    "Asia/Kolkata": ["India", "Delhi", "Bangalore", "India Standard Time"],
    "America/Sao_Paulo": ["São Paulo", "sao paulo", "Sa\u0303o Paulo"],
    "Europe/London": ["London", "U.K.", "Scotland"],
    "Europe/Rome": ["Rome"],
    "America/Toronto": ["London, Ontario"],
    "Asia/Tokyo": ["東京"],
    "Atlantic/Azores": ["Azores"],
}


@pytest.mark.parametrize(("typed", "zone"), [(typed, zone) for zone, forms in TAKEN.items() for typed in forms])
def test_a_zone_is_taken_as_people_type_it_and_is_first_in_the_list(typed, zone):
    assert parse_zone(typed, NOW) == zone
    assert matching_zones(typed, NOW)[0].value == zone


@pytest.mark.parametrize(
    ("typed", "winter", "summer"), [("GMT+2", 14, 14), ("GMT-5", 7, 7), ("EST", 7, 8), ("CET", 13, 14)]
)
def test_a_name_follows_daylight_saving_and_an_offset_does_not(typed, winter, summer):
    zone = zone_of(parse_zone(typed, NOW))
    assert [datetime(2027, month, 4, 12, tzinfo=UTC).astimezone(zone).hour for month in (1, 7)] == [winter, summer]


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("USA", ["America/New_York", "America/Chicago", "America/Los_Angeles"]),
        ("Spain", ["Europe/Madrid", "Atlantic/Canary"]),
        ("IST", ["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
        ("Portland", ["America/Los_Angeles", "America/New_York"]),
        ("Georgia", ["America/New_York", "Asia/Tbilisi"]),
        ("San Francisco", ["America/Los_Angeles"]),
        ("Calcutta", ["Asia/Kolkata"]),
        ("GMT", ["Europe/London", "UTC"]),
        ("Etc/GMT+2", ["UTC+2", "UTC-2"]),
        ("Berlni", ["Europe/Berlin"]),
        ("tok", ["Asia/Tokyo"]),
    ],
)
def test_several_zones_or_a_near_match_are_asked_about_the_likeliest_first(typed, first):
    with pytest.raises(Unclear) as asked:
        parse_zone(typed, NOW)
    assert [parse_zone(reading.value, NOW) for reading in asked.value.readings[: len(first)]] == first
    assert [reading.value for reading in matching_zones(typed, NOW)[: len(first)]] == first


@pytest.mark.parametrize("typed", ["", "=", "|", "UTC+15", "UTC-13", "UTC+2:70", "EST+2", "qqqq", "../../etc/passwd"])
def test_what_is_no_zone_is_refused(typed):
    with pytest.raises(Refusal) as refusal:
        parse_zone(typed, NOW)
    assert "don't know" in words(refusal.value)


def test_every_named_zone_can_be_picked():
    zones = sorted({zone for zones in ZONES_CALLED.values() for zone in zones})
    assert [parse_zone(zone, NOW) for zone in zones] == zones


def test_the_databases_offsets_are_shown_as_people_write_them():
    assert [*map(zone_words, ["Etc/GMT-2", "Etc/GMT+12", "Etc/GMT-14", "Etc/UTC"])] == [
        "UTC+2",
        "UTC-12",
        "UTC+14",
        "UTC",
    ]
