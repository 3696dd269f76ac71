"""What a table owes its channel, and what has been sent."""

from typing import Literal

from msgspec import Struct


class Board(Struct):
    """A message that shows the table, and the log lines in it: those after ``after``, up to ``through``."""

    channel_id: int
    message_id: int
    after: int
    through: int
    mentioned: list[int] = []
    """The members whom it pinged."""


class Notice(Struct, omit_defaults=True):
    """A message owed besides the board. It is dropped unsent if what it is about has passed."""

    number: int
    kind: Literal[
        "turn",
        "invite",
        "undo",
        "consent",
        "suggestion",
        "campaign",
        "chart",
        "parked",
        "rewind",
        "advert",
        "open seat",
    ]
    member: int
    about: int = 0
    """The wait's, undo request's or rewind's number, the suggested-to seat's decision, a campaign or a role."""
    seat: int = 0
    text: str = ""
    """The suggested move, the campaign's news, or the key of the reason for parking."""
    points: int | None = None
    """What the suggested move would add to the score."""
    late: bool = False
    """A turn's ping that has been held back once already."""


class Attempt(Struct):
    """A board that may or may not have arrived: its version, its last log line, and the last notice that it knew."""

    version: int
    through: int
    notices_to: int


class Delay(Struct):
    """How often a send has failed, and when to try it again."""

    attempts: int = 0
    until: float = 0


class Post(Struct, omit_defaults=True):
    """How far the channel is behind the table. Versions that are owed are compared with versions that were sent."""

    board_owed: int = 0
    board_sent: int = 0
    edit_owed: int = 0
    edit_sent: int = 0
    lines_sent: int = 0
    board: Board | None = None
    attempt: Attempt | None = None
    to_shrink: list[Board] = []
    notices: list[Notice] = []
    standing: list[tuple[Notice, Board]] = []
    """Requests and suggestions in the channel, to be taken down once they have passed."""
    delays: dict[str, Delay] = {}
    """By lane, as ``bot/tables/outbox.py`` names them."""
    held_until: float = 0
    """While computers are moving, their turns gather for one board, though not beyond this time."""
    awaited_until: float = 0
    """Until then, whoever brought the table to this channel is waiting to hear whether a board arrives."""
    aware: list[int] = []
    """The members who need no telling if it does not: that person, and any who were told of the last parking."""

    @property
    def owes_board(self) -> bool:
        return self.board_owed > self.board_sent

    @property
    def behind(self) -> bool:
        return self.owes_board or self.edit_owed > self.edit_sent or bool(self.to_shrink or self.notices)
