"""A table: its members and status, the lines of its log and its snapshots for undo."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum

from msgspec import Struct, field

from bot.store.model.post import Post
from bot.store.model.seat import Regret, Seat
from bot.store.names import Named, table_names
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


class Tenure(Struct):
    """A seat's past holder, or None for a time when it stood open, and how many moves the game had when that ended."""

    seat: int
    member: int | None
    through: int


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
