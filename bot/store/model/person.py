"""A person's settings, and the reminders and news that they are owed."""

from typing import Literal

from msgspec import Struct


class Reminder(Struct):
    user_id: int
    table_id: int
    wait: int
    due_at: float
    attempts: int = 0


class Parked(Struct):
    """News that a table has lost its channel."""

    table_id: int
    game: str
    channel_id: int
    reason: str
    started: bool


class Person(Struct, omit_defaults=True):
    """One person's settings, for every server."""

    where: Literal["channel", "dm", "off"] = "channel"
    hands_by_dm: bool = False
    dm_for_hands: bool = False
    """``where`` became "dm" only because hands were turned on, and goes back with them."""
    zone: str = "UTC"
    """A name from the time zone database, or an offset such as ``UTC+5:30``."""
    zone_asked: bool = False
    """They have been asked to check an ``Etc/GMT`` zone."""
    quiet: tuple[int, int] | None = None
    """From and until, in minutes after local midnight."""
    away_until: float = 0
    dm_channel: int | None = None
    dm_closed: bool = False
    dm_closed_told: bool = False
    news: list[Parked] = []
    """What no message could tell them. It goes above the next answer that they get."""
