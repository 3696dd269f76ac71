"""One locked table: reading its game, and gathering the changes that will be stored together."""

import threading
import zlib
from collections.abc import Callable, Hashable, Sequence
from contextlib import AsyncExitStack
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar, get_args

import msgspec
from cachetools import LRUCache

from bot.store import tables as sql
from bot.store.database import Statement
from bot.store.model import HOLDS_CHANNEL, OVER, RESUMABLE, LogLine, Member, Notice, Status, Table
from bot.tables import outbox, plans
from bot.tables.off_loop import off_loop
from bot.tables.refusal import Damaged, NotSeated, Refusal, Why
from engine.computer import COMPUTERS, Strength
from engine.errors import BadInput
from engine.game import AnyGame
from engine.registry import find_game
from engine.values import Event, Preview

if TYPE_CHECKING:
    from bot.tables.service import Actor, Tables

T = TypeVar("T")

MOST_MEMBERS = 50
"""How many different people and computers may pass through one table."""

_IN_THE_WAY = {
    Status.LOBBY: Why.IS_LOBBY,
    Status.PLAYING: Why.IS_PLAYING,
    Status.PAUSED: Why.IS_PAUSED,
    Status.PARKED: Why.IS_PARKED,
    Status.SHELVED: Why.IS_SHELVED,
    Status.ENDED: Why.IS_ENDED,
    Status.FINISHED: Why.IS_FINISHED,
    Status.CLOSED: Why.IS_CLOSED,
}

_REMEMBERING = threading.Lock()


def _remembered(cache: LRUCache[Hashable, T], key: Hashable, work: Callable[[], T]) -> T:
    """Edits of different tables use the caches from different threads. The lock is not held for the work."""
    with _REMEMBERING:
        known = cache.get(key)
    if known is None:
        known = work()
        with _REMEMBERING:
            cache[key] = known
    return known


def _computer_name(number: int, strength: Strength) -> str:
    return f"Computer {number} ({strength})" if number > 1 else f"Computer ({strength})"


class TableEdit:
    """One locked table, and what will be stored with it."""

    def __init__(
        self, tables: "Tables", table: Table, stored: tuple[int, bytes] | None, now: float, locks: AsyncExitStack
    ) -> None:
        self.tables = tables
        self.db = tables.db
        self.table = table
        self.now = now
        self.locks = locks
        """Anything entered here is held until the commit."""
        self.statements: list[Statement] = []
        self.lines: list[LogLine] = []
        """The log lines that this edit added."""
        self._state: Any = None
        self._dealt = stored is not None and table.started
        self.stored = stored if stored and self._dealt else (1, b"")
        """The state's format and compressed text."""

    @property
    def game(self) -> AnyGame:
        try:
            return find_game(self.table.game)
        except BadInput:
            raise Damaged(Why.UNKNOWN_GAME) from None

    def state(self) -> Any:
        """The game's present state. Raises Refusal before the deal, and Damaged."""
        self._require_whole()
        if self._state is None:
            if not self._dealt and self.table.status in (Status.LOBBY, Status.CLOSED):
                raise Refusal(_IN_THE_WAY[self.table.status])
            key = (self.table.id, self.stored)
            self._state = _remembered(self.tables.states, key, lambda: self.unpack(*self.stored))
        return self._state

    def unpack(self, version: int, packed: bytes) -> Any:
        try:
            return self.game.load(zlib.decompress(packed), version)
        except (zlib.error, TypeError):
            cause = "this game's stored state is damaged"
        except BadInput as error:
            cause = str(error)
        raise self._damage(cause)

    def _damage(self, cause: str) -> Damaged:
        if self.table.status in (Status.ENDED, *OVER):
            return Damaged(Why.OVER_AND_DAMAGED, cause=cause)
        return Damaged(Why.DAMAGED, cause=cause)

    def _require_whole(self) -> None:
        if self.table.damaged:
            raise self._damage("what is stored of this table is damaged")

    @property
    def damaged(self) -> bool:
        """Whether the table or its game cannot be loaded."""
        if self._dealt:
            try:
                self.state()
            except Damaged:
                return True
        return self.table.damaged

    def set_state(self, state: Any) -> None:
        self.stored = (self.game.format, zlib.compress(self.game.dump(state), 3))
        with _REMEMBERING:
            self._state = self.tables.states[self.table.id, self.stored] = state
        self.statements.append(sql.put_state(self.table.id, *self.stored))

    def _queue_key(self, seat: int) -> Hashable:
        return self.table.id, self.stored, seat, msgspec.json.encode(self.table.seats[seat].plans)

    def outlook(self, seat: int) -> plans.Outlook:
        state, key, queued = self.state(), self._queue_key(seat), self.table.seats[seat].plans
        return _remembered(self.tables.outlooks, key, lambda: plans.outlook(self.game, state, seat, queued))

    def ground(self, seat: int, *, ahead: bool = False) -> Any:
        """The state that a seat's draft is built on; None if it is for a later turn that cannot be planned."""
        if not ahead:
            return self.state()
        grounds, turn = self.outlook(seat).grounds, self.table.seats[seat].draft.turn
        return grounds[turn] if turn < len(grounds) else None

    def preview(self, seat: int, moves: Sequence[str] = (), *, ahead: bool = False) -> Preview[Any]:
        """The game's preview of a draft. A turn asks for the same one several times. Raises MoveError."""
        self.state()
        planned_on = (self._queue_key(seat), self.table.seats[seat].draft.turn) if ahead else None
        key = (self.table.id, self.stored, seat, tuple(moves), planned_on)
        return _remembered(
            self.tables.previews, key, lambda: self.game.preview(self.ground(seat, ahead=ahead), seat, moves)
        )

    def suggestions(self) -> frozenset[str]:
        """The placements of a public piece. A ghost that is being dragged asks for them many times a second."""
        key = (self.table.id, self.stored)
        game = self.game
        return _remembered(
            self.tables.suggestions, key, lambda: frozenset(game.suggestions(game.view(self.state(), None)))
        )

    async def view(self, seat: int | None) -> Any:
        """What a seat, or with None the room, knows of the game now."""
        return await off_loop(self.game.view, self.state(), seat)

    def require(self, *statuses: Status, even_damaged: bool = False) -> None:
        """Raises Refusal in any other status, and Damaged."""
        if not even_damaged:
            self._require_whole()
        if self.table.status not in statuses:
            if self.table.status in RESUMABLE:
                self.state()  # do not offer to resume what will not load
            raise Refusal(_IN_THE_WAY[self.table.status])

    def seat(self, actor: "Actor") -> int:
        """The actor's seat. Raises NotSeated."""
        seat = self.table.seat_of(actor.user_id)
        if seat is not None:
            return seat
        if self.table.status is Status.LOBBY:
            raise NotSeated(Why.NOT_JOINED)
        if self.table.status in HOLDS_CHANNEL and len(self.table.held_seats) < len(self.table.seats):
            raise NotSeated(Why.NOT_SEATED_BUT_ONE_IS_OPEN)
        raise NotSeated(Why.NOT_SEATED)

    def enrol(self, actor: "Actor") -> int:
        """The actor's place among the table's members, under their present name."""
        member = self.table.member_of(actor.user_id)
        if member is None:
            return self._admit(actor.as_member())
        self.table.members[member].name, self.table.members[member].username = actor.name, actor.username
        return member

    def invite(self, guest: "Actor") -> int:
        """Enrol someone for whom a seat is being kept. They are told once a table, however often that is done."""
        member = self.enrol(guest)
        if not self.table.members[member].invited:
            self.table.members[member].invited = True
            self.owe_notice(Notice(0, "invite", member))
        return member

    def enrol_computer(self, strength: Strength) -> int:
        """A new computer's place among the members."""
        if self.table.game not in COMPUTERS:
            raise Refusal(Why.NO_COMPUTER)
        seated = {
            self.table.members[member].name
            for member in self.table.present_members
            if self.table.members[member].computer
        }
        number = next(
            number for number in count(1) if seated.isdisjoint(_computer_name(number, it) for it in get_args(Strength))
        )
        return self._admit(Member(None, _computer_name(number, strength), computer=strength))

    def _admit(self, newcomer: Member) -> int:
        """Every way in comes through here, so the limit keeps out nobody whom the table already knows."""
        if len(self.table.members) >= MOST_MEMBERS:
            raise Refusal(Why.TOO_MANY_MEMBERS, count=MOST_MEMBERS)
        self.table.members.append(newcomer)
        return len(self.table.members) - 1

    def lines_for(self, seat: int) -> list[LogLine]:
        """Those of the lines that this edit added which the seat may read."""
        return [line for line in self.lines if line.audience is None or line.audience >> seat & 1]

    def bump(self) -> int:
        self.table.version += 1
        return self.table.version

    def tell(self, event: Event, kind: str = "move", *, at_once: bool = True) -> None:
        """Add a line to the log. One for the room brings a new board ``at_once``, or else waits for the next."""
        self.table.lines += 1
        audience = None if event.audience is None else sum(1 << seat for seat in set(event.audience))
        line = LogLine(self.table.lines, self.table.pin(event.text), audience, "headline" if event.headline else kind)
        self.lines.append(line)
        self.statements.append(sql.add_line(self.table.id, line))
        if audience is None and at_once:
            self.owe_board()

    def announce(self, text: str, *, at_once: bool = True) -> None:
        """Tell the room something about the table rather than the game."""
        self.tell(Event(text), "table", at_once=at_once)

    def owe_board(self) -> None:
        self.table.post.board_owed = self.bump()
        outbox.hasten(self.table.post, outbox.CHANNEL)

    def owe_edit(self) -> None:
        """Bring the live board's words up to date in place, which also finds out if it was deleted."""
        self.table.post.edit_owed = self.bump()
        outbox.hasten(self.table.post, outbox.LOBBY, outbox.EDIT)

    def owe_notice(self, notice: Notice) -> None:
        notice.number = self.bump()
        self.table.post.notices.append(notice)
        outbox.hasten(self.table.post, outbox.CHANNEL)

    def become(self, status: Status) -> None:
        table = self.table
        table.status, table.touched_at = status, self.now
        table.undo_request, table.end_votes = None, []
        if status in (Status.FINISHED, Status.CLOSED):
            self.statements.append(sql.drop_snapshots(table.id))
            for member in table.members:
                member.mark = member.note = ""
            for seat in table.seats:
                seat.wait, seat.plans, seat.spent, seat.hints, seat.asked = None, [], [], [], ""
