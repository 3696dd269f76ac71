"""What was typed can be read in more than one way, so the person is asked."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.tables.refusal import Refusal, Why


class Reading(NamedTuple):
    """One thing that may have been meant."""

    label: str
    value: str
    """Text that means this and nothing else, when it is typed in turn."""
    note: str = ""


class Unclear(Refusal):
    """The likeliest reading comes first. Labels may hold any character, so they are never markup."""

    def __init__(self, why: Why, readings: Sequence[Reading]) -> None:
        super().__init__(why)
        self.readings = list(readings)
