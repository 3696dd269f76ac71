"""The door for someone who has a table's address: whether they may look, as whom, and how often."""

from typing import Any, NamedTuple

from bot.store import tables as sql
from bot.store import upkeep
from bot.store.model import LogLine, Status, Table
from bot.tables import rate_limits, review, sign_ins
from bot.tables.door import Caller
from bot.tables.off_loop import off_loop
from bot.tables.refusal import NotSeated, Refusal, Why
from bot.tables.service import Actor, Tables

RECENT_LINES = 12


class Visit(NamedTuple):
    """It holds for one request or push, as a seat or a sign-in may be lost at any time."""

    tables: Tables
    table: Table
    user_id: int | None
    seat: int | None

    def caller(self) -> Caller:
        """Raises NotSeated for an onlooker."""
        member = None if self.seat is None else self.table.seats[self.seat].member
        if member is None or self.user_id is None:
            raise NotSeated(Why.NOT_SEATED)
        known = self.table.members[member]
        return Caller(self.tables, Actor(self.user_id, known.name, username=known.username), checks_looks=False)

    @property
    def account(self) -> int:
        """Whose limits are spent. A table's onlookers who are not signed in share theirs."""
        return -self.table.id if self.user_id is None else self.user_id

    def count_request(self) -> None:
        self.tables.rate_limits.spend(self.account, rate_limits.PAGE_REQUESTS)

    def note_presence(self) -> None:
        if self.user_id is not None and self.seat is not None:
            self.tables.presence.note(self.user_id, self.table.id, watching=True)

    def count_redraw(self) -> None:
        """For what may cost a whole screen's pictures: connecting, or a picture that is not at hand."""
        self.tables.rate_limits.spend(self.account, rate_limits.PAGE_REDRAWS)

    def count_slide(self) -> None:
        """Apart from redraws, so that one onlooker's slider keeps no other from connecting."""
        self.tables.rate_limits.spend(self.account, rate_limits.PAGE_SLIDES)

    def count_move(self) -> None:
        """Each costs a request to find out whether the person is still in the server."""
        self.tables.rate_limits.spend(self.account, rate_limits.PAGE_MOVES)


class Position(NamedTuple):
    turn: int
    turns: int
    view: Any
    told: list[str]
    moves: int


async def visit(tables: Tables, table_id: int, token: str) -> Visit:
    """Raises NotSeated if the table is closed to onlookers, and Refusal if it is gone or they have tried too often."""
    user_id = await sign_ins.person_of(tables, token)
    if user_id is None:  # a table refuses all such visitors or none, so it need not be read again
        tables.rate_limits.check(-table_id, rate_limits.REFUSED_VISITS)
    try:
        return await _admit(tables, table_id, user_id)
    except Refusal:
        tables.rate_limits.spend(user_id or -table_id, rate_limits.REFUSED_VISITS)
        raise


async def _admit(tables: Tables, table_id: int, user_id: int | None) -> Visit:
    if (table := await sql.by_id(tables.db, table_id)) is None:
        raise Refusal(Why.NO_SUCH_TABLE)
    seat = None if user_id is None else table.seat_of(user_id)
    if seat is None and table.daily is not None:
        raise NotSeated(Why.OTHERS_DAILY)
    if seat is None and not (await upkeep.settings(tables.db, table.guild_id)).onlookers:
        raise NotSeated(Why.NO_ONLOOKERS)
    return Visit(tables, table, user_id, seat)


def count_failed_sign_in(tables: Tables, table_id: int, user_id: int | None) -> None:
    """At a table, the tries of all who are not signed in already are counted together."""
    tables.rate_limits.spend(user_id or -table_id, rate_limits.FAILED_SIGN_INS)


async def room_view(visit: Visit) -> tuple[Table, Any]:
    async with visit.tables.edit(visit.table.id) as edit:
        return edit.table, await edit.view(None)


async def recent_lines(visit: Visit) -> list[LogLine]:
    """The end of the room's log. It reaches back by the room's lines, so private ones make no difference to it."""
    return await sql.last_lines(visit.tables.db, visit.table.id, RECENT_LINES)


async def replay(visit: Visit) -> None:
    """Have a finished game's positions at hand, which takes a second or so. Raises Refusal."""
    if visit.table.status is Status.FINISHED:
        await review.replay_of(visit.tables, visit.table, visit.account)


def is_replayed(visit: Visit) -> bool:
    return review.kept_replay(visit.tables, visit.table) is not None


async def position(visit: Visit, turn: int | None) -> Position | None:
    """A finished game after so many turns, or with None after all; None unless :func:`replay` has worked for it."""
    kept = review.kept_replay(visit.tables, visit.table)
    if kept is None or not kept.positions:
        return None
    last = len(kept.positions) - 1
    turn = last if turn is None else min(turn, last)
    shown = kept.positions[turn]
    return Position(turn, last, await off_loop(kept.room_view, turn), shown.told, shown.moves)


async def may_point(visit: Visit, move: str) -> bool:
    """Whether teammates may see this seat's ghost there: only if it is a placement of a public piece."""
    if visit.seat is None or visit.table.status is not Status.PLAYING:
        return False
    async with visit.tables.edit(visit.table.id) as edit:
        return move in await off_loop(edit.suggestions)
