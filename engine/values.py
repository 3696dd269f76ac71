"""The small values that pass between a game and its host."""

import re
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import force_setattr

S = TypeVar("S")
V = TypeVar("V")

MAX_MOVE_LENGTH = 60
"""The longest move in any game's notation. A front end can count on it to carry a move in a control."""

_SEAT = re.compile(r"\{(\d)\}")


def who(seat: int) -> str:
    """What stands for a seat in any text that a game writes. The host puts the player's name there."""
    return f"{{{seat}}}"


def named(text: str, names: Sequence[str]) -> str:
    """The text with each :func:`who` replaced by that seat's name."""
    return _SEAT.sub(lambda found: names[int(found[1])] if int(found[1]) < len(names) else found[0], text)


class Setup(Struct, frozen=True):
    """All that decides the first state. Seats count from 0 in turn order; people see them counted from 1."""

    seats: int
    options: dict[str, str] = {}
    seed: int = 0
    deal: dict[str, str] = {}
    """Parts of the deal that are fixed instead of shuffled, as a record's header gives them."""
    components: str | None = None
    """The data file, as :meth:`Game.components` returned it. None is the built-in one."""
    revision: int = 1
    """Of the game's rules. Left out it is the first, so that a setup always gives the same game; for the rules as they
    are today, pass :attr:`Game.revision`."""


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that happened, as a sentence in the past tense."""

    text: str
    audience: tuple[int, ...] | None = None
    """The seats that may read it. None is the room."""
    headline: bool = False
    """Worth announcing in large type."""


class Outcome(Struct, Generic[S], frozen=True):
    """What a move led to."""

    state: S
    events: tuple[Event, ...]
    revealed: bool = False
    """Some seat, or the room, now knows something that it could not know before. This limits undo."""


class Preview(Struct, Generic[V], frozen=True):
    """A seat's draft, played on a copy as far as it can go without revealing anything."""

    view: V
    events: tuple[Event, ...]
    """Only those that the seat may read."""
    moves: tuple[str, ...]
    """The steps that could be added to the draft."""
    complete: bool
    """The draft may be confirmed: the turn is over, waits on another seat, or is about to reveal something."""
    gains: dict[str, int] = {}
    """What the draft yields (positive) and costs (negative). A queued draft is played only if none has fallen."""
    warnings: tuple[str, ...] = ()
    """The harm that it does, a sentence each. However such a move was chosen, it waits for its player to confirm it."""
    harms: dict[str, int] = {}
    """What it uses up or loses that ``gains`` does not tell. A queued draft is played only if none has risen."""


class Question(Struct, frozen=True):
    """What a seat is being asked. The text is public: it goes into reminders."""

    text: str
    side: bool = False
    """A decision on the side, which a deadline may answer with the default, rather than a whole turn."""
    round: int = 0
    """A queued move is played only in the round that it was planned for."""
    follow_up: bool = False
    """It does not begin a turn, so no queued move answers it."""


class Line(Struct, frozen=True):
    """One row of a score sheet."""

    key: str
    label: str
    points: int
    note: str = ""


class Sheet(Struct, frozen=True):
    """The score of one seat or one team."""

    seats: tuple[int, ...]
    lines: tuple[Line, ...]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)


class Score(Struct, frozen=True):
    """What the game would score if it ended now."""

    sheets: tuple[Sheet, ...]
    target: int | None = None

    @property
    def totals(self) -> list[int]:
        """One total a seat. A team's seats all have the team's."""
        by_seat = {seat: sheet.total for sheet in self.sheets for seat in sheet.seats}
        return [by_seat[seat] for seat in sorted(by_seat)]

    @property
    def winners(self) -> tuple[int, ...]:
        """Those who reach the target; without one, the best of several sheets. A lone sheet beats nobody."""
        if self.target is None and len(self.sheets) < 2:
            return ()
        bar = max(self.totals) if self.target is None else self.target
        return tuple(seat for seat, total in enumerate(self.totals) if total >= bar)


class Choice(Struct, frozen=True):
    """One value of an option."""

    value: str
    label: str
    note: str = ""


class Requirement(Struct, frozen=True):
    """An option can be on only with one of these switches, which come before it among the game's options."""

    any_of: tuple[str, ...]
    reason: str
    """For a command or record that breaks it. A lobby never shows it, as there the switches follow."""


class Option(Struct, frozen=True):
    """A setting chosen before the game. Its first choice is the default.

    A new option's default leaves the game as it was, because stored tables and records do not name the option.
    """

    key: str
    label: str
    choices: tuple[Choice, ...]
    needs: tuple[Requirement, ...] = ()
    items: tuple[Choice, ...] = ()
    """With these it is a list: its value names any of them as ``KEY+KEY``, or is its one choice, ``none``."""
    items_are: str = ""
    """What a list holds, in the plural."""

    @property
    def is_switch(self) -> bool:
        return {choice.value for choice in self.choices} == {"true", "false"}

    @property
    def off(self) -> str:
        """The value that needs nothing."""
        return "false" if self.is_switch else self.choices[0].value


class Preset(Struct, frozen=True):
    """A named way to play. The lobby starts on a game's first."""

    name: str
    note: str
    options: dict[str, str]
    key: str = ""
    """Its code in commands and statistics, which outlasts any rewording. Left out, it is the name in lower case."""

    def __post_init__(self) -> None:
        force_setattr(self, "key", self.key or self.name.lower())


class Entry(Struct, frozen=True):
    """A card, goal or unlock that can be looked up by name."""

    name: str
    kind: str
    deck: str
    text: str


class Change(Struct, frozen=True):
    """One card or tile that differs between two data files, as its canonical line in each; "" where it is absent."""

    part: str
    """The key of its part, as in :meth:`Game.parts`."""
    before: str
    after: str


class Topic(Struct, frozen=True):
    """A page of help: a few short paragraphs on one subject."""

    title: str
    text: str
    teaches_notation: bool = False
    """It explains how to type a move, so a front end need not add a page on that."""
    picture: str = ""
    """The key under which the game's art draws a picture for this page, if it has one."""


class HouseRules(Struct, frozen=True):
    """Some of a game's house rules, as the manual groups them."""

    heading: str
    """Empty for a group that needs none."""
    rules: tuple[str, ...]
    spoilers: bool = False


class Tally(Struct, Generic[V], frozen=True):
    """A game typed from a real table: its result for scripts, and a view to score and draw."""

    result: dict[str, Any]
    view: V
