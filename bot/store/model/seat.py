"""A seat: its draft, its queued turns, its hints and how long it has been waited for."""

from msgspec import Struct, field


class Regret(Struct):
    """A draft that the computer prefers to the one played in this turn of a finished game."""

    turn: int
    moves: tuple[str, ...]
    loss: float
    reason: str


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
