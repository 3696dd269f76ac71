"""A time zone as people type it: a city, a country, a name such as ``EST``, or an offset such as ``UTC+5:30``.

These functions may build the gazetteer, so call them on a thread.
"""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import available_timezones

from bot.tables.hours import zone_of
from bot.tables.pace import DAY
from bot.tables.refusal import Refusal, Why
from bot.tables.typed.places import Place, gazetteer
from bot.tables.typed.spelling import plain
from bot.tables.typed.unclear import Reading, Unclear
from bot.tables.typed.zone_names import ZONES_CALLED

MOST = 25
OVERSHADOWS = 20
"""A place that is this many times larger than its namesake is the one meant: Paris, but not Portland."""

_OFFSET = re.compile(r"\(?(etc/)?(?:utc|gmt)?([-+])(\d\d?)(?::?(00|30|45)|[.,](0|5|75))?(?:h|hours?)?\)?(?:utc|gmt)?")
_SIGNS = str.maketrans("−–—", "---")
_FILLER = re.compile(r"^(?:the|us(?= \w{6}))\b|\b(?:standard|daylight|savings?|summer|time|zone|timezone|us canada)\b")


def parse_zone(typed: str, now: float) -> str:
    """The zone to store. Raises Unclear for several that keep different time, or for a near match; else Refusal."""
    meant = _distinct(_meant(typed), now)
    if len(meant) == 1:
        return meant[0].zone
    if readings := [_reading(place, now) for place in meant or _distinct(_guesses(typed), now)]:
        raise Unclear(Why.ZONE_UNCLEAR, readings[:MOST])
    raise Refusal(Why.ZONE_UNKNOWN)


def matching_zones(typed: str, now: float) -> list[Reading]:
    """What the text means, then what it may be the beginning of."""
    meant = _distinct(_meant(typed), now)
    settled = _offset(typed) or plain(typed) in _database()
    places: dict[str, Place] = {}
    for place in meant if settled else [*meant, *_guesses(typed)]:
        places.setdefault(place.zone, place)
    return [_reading(place, now) for place in list(places.values())[:MOST]]


def reading_of(zone: str, now: float) -> Reading:
    return _reading(Place("", zone, 0), now)


def _reading(place: Place, now: float) -> Reading:
    clock = f"{datetime.fromtimestamp(now, zone_of(place.zone)):%H:%M} now"
    return Reading(place.zone, place.zone, f"{clock} in {place.title}" if place.title else clock)


def zone_words(zone: str) -> str:
    """A stored zone as people write it. The database's ``Etc/GMT+5`` is five hours behind."""
    return _offset(zone)[-1] if re.match(r"Etc/GMT[-+][1-9]", zone) else zone.removeprefix("Etc/")


def _offset(typed: str) -> list[str]:
    """The zone of an offset. For the database's form, whose sign is the wrong way round, both ways of reading it."""
    found = _OFFSET.fullmatch("".join(unicodedata.normalize("NFKC", typed).translate(_SIGNS).lower().split()))
    if found is None:
        return []
    hours, minutes = int(found[3]), int(found[4] or float(f"0.{found[5] or 0}") * 60)
    if not hours and not minutes:
        return ["Europe/London", "UTC"] if found[1] else ["UTC"]
    signs = [found[2], "-" if found[2] == "+" else "+"] if found[1] else [found[2]]
    return [
        f"UTC{sign}{hours}:{minutes:02}".removesuffix(":00")
        for sign in signs
        if hours + minutes / 60 <= (14 if sign == "+" else 12)
    ]


@cache
def _database() -> dict[str, str]:
    """The database's zones that are named for a place, by their plain names."""
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return {plain(name): name for name in names}


def _meant(typed: str) -> list[Place]:
    """Everything that the whole text is a name of, the likeliest first."""
    name = plain(typed.replace(".", ""))
    short = " ".join(_FILLER.sub("", re.sub(r"^etc |(?<=gmt)0$", "", name)).split())
    zones = _offset(typed) or ([_database()[name]] if name in _database() else ZONES_CALLED.get(short))
    if not zones and len(pair := short.split()) == 2 and pair[1].endswith(("dt", "est")):  # "EST/EDT"
        zones = [zone for zone in ZONES_CALLED.get(pair[0], ()) if zone in ZONES_CALLED.get(pair[1], ())]
    if zones:
        return [Place("", zone, 0) for zone in zones]
    return (_places_named(short) or _places_within(short)) if short else []


def _cities_named(name: str) -> tuple[list[Place], list[Place]]:
    """By their own name, and by another. A short other name is an airport code as likely as not."""
    names = dict.fromkeys([name, re.sub(r"^st ", "saint ", name), re.sub(r"^saint ", "st ", name)])
    own = [city for each in names for city in gazetteer().cities(each)]
    return own, gazetteer().cities_also_called(name) if len(name) > 3 or not name.isascii() else []


def _places_named(name: str) -> list[Place]:
    areas = gazetteer().areas(name)
    own, other = _cities_named(name)
    largest = max((place.people for place in [*areas, *own]), default=0)
    # Another name never overshadows a city's own, and no zone of a country overshadows the rest.
    own = [city for city in own if city.people * OVERSHADOWS > largest]
    least = max([largest, *(city.people // OVERSHADOWS for city in other)])
    found = sorted([*areas, *own, *(city for city in other if city.people > least)], key=lambda place: -place.people)
    return found or [Place("", zone, 0) for zone in _database().values() if plain(zone.rpartition("/")[2]) == name]


def _places_within(name: str) -> list[Place]:
    """A city followed by its state, its country or both."""
    words = name.split()[:8]
    for cut in reversed(range(1, len(words))):
        own, other = _cities_named(" ".join(words[:cut]))
        rest = words[cut:]
        splits = [[" ".join(rest[:at]), " ".join(rest[at:])] for at in range(len(rest))]
        for cities in (own, other):
            if found := [
                city
                for city in cities
                if any(all(gazetteer().lies_in(city, area) for area in areas if area) for areas in splits)
            ]:
                return found
    return []


def _guesses(typed: str) -> list[Place]:
    """What the text may be the beginning of, or a slip for."""
    name = plain(typed)
    if not name or re.search(r"[\d+]", typed):
        return []
    called = [
        zone for known, zones in ZONES_CALLED.items() if len(name) > 3 and known.startswith(name) for zone in zones
    ]
    listed = [zone for known, zone in _database().items() if f" {name}" in f" {known}"]
    found = [
        *(Place("", zone, 0) for zone in called),
        *gazetteer().beginning(name, 4 * MOST),
        *(Place("", zone, 0) for zone in listed),
    ]
    return found or gazetteer().resembling(name) or _places_named(plain(typed.partition(",")[0]) or name)


def _distinct(places: Iterable[Place], now: float) -> list[Place]:
    """The first of each set of places whose clocks will agree all through the coming year."""
    found: dict[tuple[timedelta | None, ...], Place] = {}
    for place in places:
        zone = zone_of(place.zone)
        found.setdefault(
            tuple(datetime.fromtimestamp(now + week * 7 * DAY, zone).utcoffset() for week in range(53)), place
        )
    return list(found.values())
