"""What is stored. Bodies are read by field name, so a new field needs a default and no field is ever renamed.

Times are seconds since 1970, UTC.
"""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Literal

from msgspec import Struct, field

from bot.store.names import Named, table_names, told_apart
from engine.computer import Strength
from engine.values import named

_MEMBER = re.compile(r"\{m(\d+)\}")


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    PARKED = "parked"
    """Discord will not let the bot post in its channel."""
    SHELVED = "shelved"
    """Nobody has moved for a long time."""
    ENDED = "ended"
    """Ended early, and for a while still resumable."""
    FINISHED = "finished"
    CLOSED = "closed"
    """A lobby that never started, or a game ended early for good."""


HOLDS_CHANNEL = (Status.LOBBY, Status.PLAYING, Status.PAUSED)
RESUMABLE = (Status.PAUSED, Status.PARKED, Status.SHELVED, Status.ENDED)
OVER = (Status.FINISHED, Status.CLOSED)


class Regret(Struct):
    """A draft that the computer prefers to the one played in this turn of a finished game."""

    turn: int
    moves: tuple[str, ...]
    loss: float
    reason: str


class Member(Struct, omit_defaults=True):
    """Someone a table knows. All else in the table, its log too, refers to them by their place in ``members``."""

    user_id: int | None
    """None once they have asked to be forgotten."""
    name: str
    held: int | None = None
    """The seat whose hand they have seen."""
    invited: bool = False
    removed: bool = False
    mark: str = ""
    """Four hex digits that stand in for a forgotten ``user_id`` until the game is over, to keep them to ``held``."""
    computer: Strength | None = None
    username: str = ""
    """Empty for a computer, for someone forgotten, and for someone who has not acted since usernames were stored."""
    note: str = ""
    """What they have written for themselves alone, kept until the game is over."""
    muted: bool = False
    """They want no pings, reminders or hands by DM from this table."""
    regrets: list[Regret] | None = None
    """Their review, if they shared their seat with another. Otherwise it is the seat's."""


class Draft(Struct, omit_defaults=True):
    """A seat's unconfirmed steps."""

    moves: tuple[str, ...] = ()
    cursor: str = ""
    ahead: bool = False
    revision: int = 0
    turn: int = 0
    """While ``ahead``: which turn of the queue it is for, and which of that turn's choices it replaces, if any."""
    replaces: int | None = None
    held: tuple[str, ...] = ()
    """A move that was confirmed, and waits only for the seat's answer to an undo request."""


class Plan(Struct, omit_defaults=True):
    """A turn queued in advance, and what it yielded when its owner saw it."""

    moves: tuple[str, ...]
    gains: dict[str, int]
    words: str
    harms: dict[str, int] | None = None
    """None if it was stored before harm was measured."""
    turn: int = 0
    """Its place in the queue. Plans with the same one are a first choice and its fallbacks."""
    round: int | None = None
    after: int = 0
    """The seat's ``chose_at`` when it was queued."""


class SpentTurn(Struct):
    """A turn that has been taken off a queue, played or not, and how many moves the game had then."""

    moves: int
    plans: list[Plan]
    verdicts: list[str] = []
    """If none was played, why each was not: values of ``plans.Verdict``."""


class Hint(Struct):
    moves: tuple[str, ...]
    words: str
    reason: str
    points: int | None = None
    """In a cooperative game, what it would add to the score."""


class Wait(Struct, omit_defaults=True):
    """One stretch of waiting for a seat."""

    number: int
    """The table's version when it began."""
    since: float
    counted_to: float
    used: float = 0
    """Seconds that the deadline's clock had run by ``counted_to``."""
    question: str = ""
    side: bool = False
    reminders: int = 0
    remind_at: float | None = None
    snoozed: bool = False
    """The next reminder was asked for, so it is not one of the few."""
    held_until: float = 0
    """Quiet hours or an absence: there is nothing to do before then."""
    warned: bool = False
    overdue: bool = False
    ping_at: float | None = None
    """When to look again at a ping that was held back, as its person was at the table."""


class Seat(Struct, omit_defaults=True):
    member: int | None = None
    """None is an open seat."""
    offered: int | None = None
    """The member for whom an open seat is kept."""
    decision: int = 0
    asked: str = ""
    """A digest of the seat's legal moves while it is waited for. When it changes, ``decision`` rises."""
    draft: Draft = field(default_factory=Draft)
    plans: list[Plan] = []
    spent: list[SpentTurn] = []
    """The latest few, for an undo to put back."""
    chose_at: int = 0
    """How many moves the game had after the last turn that the seat took by hand."""
    hints: list[Hint] = []
    """For the present decision."""
    regrets: list[Regret] | None = None
    wait: Wait | None = None
    moved: bool = False
    read: int = 0
    """How long the log was after the seat's last move."""


class Tenure(Struct):
    """A seat's past holder, or None for a time when it stood open, and how many moves the game had when that ended."""

    seat: int
    member: int | None
    through: int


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


class UndoRequest(Struct):
    number: int
    seat: int
    moves: int
    """The snapshot to go back to."""
    agreed: list[int] = []


class Table(Struct, omit_defaults=True):
    id: int
    guild_id: int
    channel_id: int
    game: str
    status: Status
    options: dict[str, str] = {}
    members: list[Member] = []
    opener: int = 0
    """The member who runs the lobby. They need not have a seat."""
    seats: list[Seat] = []
    tenures: list[Tenure] = []
    fixed_order: bool = False
    pace: str = "daily"
    deadline: int = 0
    """Seconds for a decision; 0 is no deadline."""
    version: int = 0
    moves: int = 0
    lines: int = 0
    touched_at: float = 0
    """The last sign of life, or when the table took its present status."""
    started: bool = False
    free_undos: int = 0
    """How many of the latest commits ``free_seat`` may take back unasked."""
    free_seat: int = 0
    undo_request: UndoRequest | None = None
    undo_declined: list[int] = []
    """The seats that have been told no since the last move."""
    consented_undos: int = 0
    rewinds: int = 0
    """How often a moderator has taken the game back."""
    end_votes: list[int] = []
    end_votes_until: float = 0
    campaign: int | None = None
    campaign_name: str = ""
    hints: bool | None = None
    """None until the table chooses."""
    hint_votes: list[int] = []
    """The members who want hints on in a rated game, while others have yet to agree."""
    assisted: bool = False
    anyone_places: bool = False
    """Teammates may make the public moves of the player on turn."""
    advertised: bool = False
    """The server's role has been pinged for this lobby, or since the game last had no seat open."""
    own_cards: bool = False
    """Its server has corrected the game's data file. A lobby follows the server; a game stays as it was dealt."""
    daily: int | None = None
    """The day whose deal this is. Such a table is private: it is in no server or channel, and posts nothing."""
    shared_in: list[str] = []
    """Digests of the channels where a daily deal's result has been posted."""
    rematch: int | None = None
    """The latest table that was opened as this one's rematch."""
    parked_because: str = ""
    """A key of ``lifecycle.PARKED_BECAUSE``."""
    post: Post = field(default_factory=Post)
    damaged: bool = False
    """Its body could not be read. This is what the indexes know: enough to end it, not to play."""
    damaged_body: str = ""
    """What could not be read, kept for whoever wants to mend it."""

    def member_of(self, user_id: int) -> int | None:
        return next((index for index, member in enumerate(self.members) if member.user_id == user_id), None)

    def seat_of(self, user_id: int) -> int | None:
        return next((index for index in range(len(self.seats)) if self.user_at(index) == user_id), None)

    def note_of(self, user_id: int | None) -> str:
        member = self.member_of(user_id) if user_id else None
        return "" if member is None else self.members[member].note

    def user_at(self, seat: int) -> int | None:
        member = self.seats[seat].member
        return None if member is None else self.members[member].user_id

    def owes_undo_answer(self, seat: int) -> bool:
        request = self.undo_request
        return request is not None and seat in self.people_seats and seat not in (request.seat, *request.agreed)

    def is_muted_by(self, user_id: int | None) -> bool:
        return any(member.muted and member.user_id == user_id for member in self.members)

    def user_ids(self, members: Iterable[int]) -> list[int]:
        """Those of these members who are people, and not forgotten."""
        return [user_id for member in members if (user_id := self.members[member].user_id)]

    @property
    def present_members(self) -> list[int]:
        """Those who hold a seat, or for whom one is kept."""
        return [member for seat in self.seats for member in (seat.member, seat.offered) if member is not None]

    @property
    def held_seats(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.member is not None]

    @property
    def open_seats(self) -> list[int]:
        """Those that are neither held nor kept."""
        return [index for index, seat in enumerate(self.seats) if seat.member is None and seat.offered is None]

    @property
    def players(self) -> dict[int, Member]:
        """The people who hold seats, by user id, in the seats' order."""
        seated = (self.members[seat.member] for seat in self.seats if seat.member is not None)
        return {member.user_id: member for member in seated if member.user_id}

    def computer_at(self, seat: int) -> Strength | None:
        member = self.seats[seat].member
        return None if member is None else self.members[member].computer

    @property
    def computer_seats(self) -> list[int]:
        return [index for index in self.held_seats if self.computer_at(index)]

    @property
    def people_seats(self) -> list[int]:
        return [index for index in self.held_seats if not self.computer_at(index)]

    @property
    def alone(self) -> bool:
        """All but one of the seats are computers'."""
        return len(self.seats) - len(self.computer_seats) == 1

    @property
    def thinking_seats(self) -> list[int]:
        """The computers that should be moving now."""
        return [index for index in self.due_seats if self.status is Status.PLAYING and self.computer_at(index)]

    @property
    def due_seats(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.wait]

    @property
    def member_names(self) -> list[str]:
        """What each member is called, in messages and pictures alike. See :func:`told_apart`."""
        people = tuple(
            Named(member.name, member.username, 1 + (index if member.held is None else member.held))
            for index, member in enumerate(self.members)
            if not member.computer
        )
        called = iter(table_names(people))
        return [member.name if member.computer else next(called) for member in self.members]

    @property
    def names(self) -> list[str]:
        """What each seat is called."""
        called = self.member_names
        return [
            f"Seat {index + 1}" if seat.member is None else called[seat.member] for index, seat in enumerate(self.seats)
        ]

    def pin(self, text: str) -> str:
        """A game's text with each seat replaced by its present holder, so that a log line outlasts a change of seat."""
        holders = [
            f"Seat {index + 1}" if seat.member is None else member_ref(seat.member)
            for index, seat in enumerate(self.seats)
        ]
        return named(text, holders)

    def say(self, text: str, quote: Callable[[str], str] = str) -> str:
        """The text with names in place of seats and members, each name passed through ``quote``."""
        if "{" not in text:  # as in nearly every label of a panel
            return text
        names = {str(index): name for index, name in enumerate(self.member_names)}
        return _MEMBER.sub(lambda found: quote(names[found[1]]) if found[1] in names else found[0], self.pin(text))


def member_ref(member: int) -> str:
    """What stands for a member in a log line."""
    return f"{{m{member}}}"


class LogLine(Struct):
    number: int
    text: str
    audience: int | None
    kind: str
    """``move``, ``headline`` (a move's, in large type) or ``table`` (about the table; undo leaves it standing)."""
    undone: bool = False


class Snapshot(Struct):
    moves: int
    lines: int
    seat: int
    public: bool
    format: int
    state: bytes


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


class CampaignRow(Struct):
    id: int
    guild_id: int
    game: str
    name: str
    format: int
    progress: bytes
    last_table: int | None
    touched_at: float
    members: dict[int, str] = {}
    """Names by user id: its founder, and everyone who has played in it."""
    usernames: dict[int, str] = {}
    founder: int | None = None
    """None if they have been forgotten, or it was begun before founders were stored."""

    @property
    def member_names(self) -> tuple[str, ...]:
        return told_apart([Named(name, self.usernames.get(user, "")) for user, name in self.members.items()])


class ServerSettings(Struct, omit_defaults=True):
    channels: list[int] = []
    """The channels and categories where tables may open. None listed allows all."""
    moderator_role: int | None = None
    players_role: int | None = None
    """The one role that a table may ping, to look for players."""
    onlookers: bool = True
    """Anyone who has a table's address may watch it on the map page."""
