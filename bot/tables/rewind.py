"""A moderator taking a game back to an earlier move, even a game that has lately finished.

They choose from what the room was told and see the room's view, so nothing here depends on a seat.
"""

from itertools import pairwise
from typing import Any, NamedTuple

from bot.store import tables as sql
from bot.store.model import HOLDS_CHANNEL, Notice, Status, Table, member_ref
from bot.tables import campaigns, counting, holders, rate_limits, ratings, review, seats, waits
from bot.tables.door import Caller
from bot.tables.off_loop import off_loop
from bot.tables.pace import REOPENING
from bot.tables.refusal import Refusal, Stale, Why
from bot.tables.replays import Replay
from bot.tables.table_edit import TableEdit
from engine.values import Event, who

LONGEST_QUOTE = 200


class Point(NamedTuple):
    """A position that a game can go back to: the deal, or the moment before a move that the room heard of."""

    moves: int
    position: int
    """Its place in the replay."""
    told: list[str]
    """What the room heard of that move, naming whoever made it. Empty for a deal that private moves followed."""


class History(NamedTuple):
    table: Table
    moves: list[tuple[int, str]]
    points: list[Point]
    replay: Replay


class Prospect(NamedTuple):
    """What a rewind would do."""

    history: History
    number: int
    view: Any
    """The room's, at that point."""
    due: tuple[int, ...]
    shelved: bool
    """The channel has another table, so the game would have to be resumed."""
    rated: bool


def _require_moderator(caller: Caller) -> None:
    if caller.guild_id is None or not caller.actor.moderator:
        raise Refusal(Why.NOT_A_MODERATOR)


def _check(caller: Caller, edit: TableEdit) -> None:
    """Someone moderates, and is known to be able to read, only the channel that they ask from."""
    _require_moderator(caller)
    table = edit.table
    if table.channel_id != caller.channel_id:
        raise Refusal(Why.REWIND_ELSEWHERE)
    edit.require(Status.PLAYING, Status.PAUSED, Status.FINISHED)
    if table.status is Status.FINISHED:
        if edit.now >= table.touched_at + REOPENING:
            raise Refusal(Why.FINISHED_TOO_LONG_AGO, seconds=REOPENING)
        caller.require_games_allowed()


async def games(caller: Caller) -> list[Table]:
    """The channel's game under way, and then those that have lately finished there, the latest first."""
    _require_moderator(caller)
    found = await sql.dealt_in(caller.tables.db, caller.channel_id)
    lately = caller.tables.clock() - REOPENING
    finished = [table for table in found if table.status is Status.FINISHED and table.touched_at > lately]
    return [*(table for table in found if table.status in HOLDS_CHANNEL), *finished]


async def meant(caller: Caller) -> int:
    """The first of those; with none, whatever table the channel has, which then says why it cannot go back."""
    if found := await games(caller):
        return found[0].id
    if (local := await caller.local_table()) is None:
        raise Refusal(Why.NO_GAME_HERE)
    return local.id


def _points(table: Table, replay: Replay) -> list[Point]:
    points: list[Point] = []
    for at, (before, after) in enumerate(pairwise(replay.positions)):
        if after.told or not points:
            then = holders.as_of(table, after.moves)
            points.append(Point(before.moves, at, [then.pin(text) for text in after.told]))
    return points


async def history(caller: Caller, table_id: int) -> History:
    """Where the game can go back to. It is played again from its record, in a worker and with the table unlocked."""
    tables = caller.tables
    async with caller.edit(table_id, acting=False) as edit:
        _check(caller, edit)
        table, record = edit.table, await review.record_of(tables, edit.table)
    if not record.moves:
        raise Refusal(Why.NOTHING_TO_REWIND)
    replay = await review.replay_so_far(tables, table, record, caller.actor.user_id)
    return History(table, list(record.moves), _points(table, replay), replay)


def _point(found: History, number: int) -> Point:
    if not 0 <= number < len(found.points):
        raise Stale(Why.OLD_REWIND)
    return found.points[number]


async def preview(caller: Caller, table_id: int, number: int) -> Prospect:
    """Raises Refusal where the rewind itself would."""
    found = await history(caller, table_id)
    point = _point(found, number)
    caller.tables.rate_limits.spend(caller.actor.user_id, rate_limits.CHARTS)
    async with caller.edit(table_id, acting=False) as edit:
        game, table = edit.game, found.table
        if table.status is Status.FINISHED:
            await campaigns.before_credit(edit)
        shelved = await _channel_taken(edit)
    state = await off_loop(found.replay.state, point.position)
    view, rated = await off_loop(game.view, state, None), ratings.why_unrated(table, game) is None
    return Prospect(found, number, view, game.waiting(state), shelved, rated)


async def _channel_taken(edit: TableEdit) -> bool:
    other = await sql.holding(edit.db, edit.table.channel_id)
    return other is not None and other.id != edit.table.id


def stamp(table: Table) -> int:
    """It changes with every move, undo and rewind, so that what is confirmed is what was previewed."""
    return table.lines << 20 | table.moves


async def rewind(caller: Caller, table_id: int, number: int, seen: int) -> Table:
    """Take the game back to a point. Raises Stale unless ``seen`` is still its :func:`stamp`."""
    found = await history(caller, table_id)
    async with caller.edit(table_id) as edit:
        _check(caller, edit)
        table, point = edit.table, _point(found, number)
        if seen != stamp(table) or found.moves != await sql.moves(edit.db, table.id):
            raise Stale(Why.OLD_REWIND)
        finished = table.status is Status.FINISHED
        if finished:
            await _reopen(edit)
        later_lines = sum(len(later.told) for later in found.points[number:])
        lines = await sql.lines_before(edit.db, table.id, point.moves + 1, later_lines)
        edit.statements += [*sql.rewind(table.id, point.moves, lines), sql.drop_snapshots(table.id)]
        await off_loop(_go_back, edit, found.replay, point, table.seat_of(caller.actor.user_id), finished=finished)
    if finished and table.campaign is not None:
        await campaigns.update_tables_of(caller.tables, table)
    return table


async def _reopen(edit: TableEdit) -> None:
    table = edit.table
    await counting.take_back(edit, edit.game.score(await edit.view(None)))
    await campaigns.take_back_credit(edit)
    edit.statements.append(sql.strike_ending(table.id))
    table.post.notices = [notice for notice in table.post.notices if notice.kind not in ("chart", "campaign")]
    for member in table.members:
        member.regrets = None
    if await _channel_taken(edit):
        edit.become(Status.SHELVED)
    else:
        edit.become(Status.PLAYING)
        edit.statements.append(sql.arrive(table.id, table.channel_id))


def _go_back(edit: TableEdit, replay: Replay, point: Point, moderator: int | None, *, finished: bool) -> None:
    """``moderator`` is their seat, if they have one. Seats stay with their present holders, and a hint stays taken."""
    table = edit.table
    edit.set_state(replay.state(point.position))
    table.moves, table.touched_at, table.rewinds = point.moves, edit.now, table.rewinds + 1
    table.undo_request, table.undo_declined, table.free_undos = None, [], 0
    holders.rewind(table)
    by = "A moderator" if moderator is None else f"{member_ref(table.seats[moderator].member or 0)}, as a moderator,"
    where = f"just before “{_quote(point)}”" if point.told else "the deal"
    edit.announce(f"⏪ {by} {'reopened the game and took it' if finished else 'took the game'} back to {where}.")
    if finished:
        edit.announce("Its result has been taken back. The game counts when it finishes again.")
    for index, seat in enumerate(table.seats):
        if seat.plans:  # or they would be played again at once
            edit.tell(Event("The game was taken back, so what you had queued was dropped.", (index,)))
        seat.plans, seat.spent, seat.regrets, seat.moved = [], [], None, False
        seat.chose_at = min(seat.chose_at, point.moves)
    for index in table.people_seats:
        if table.user_at(index) is None:  # forgotten since the game finished
            seats.vacate(edit, index, f"{who(index)} has gone. Their seat is open.")
    waits.follow(edit, set(range(len(table.seats))), moderator)
    for seat in table.seats:
        waits.renew(seat)  # which drops even an aim that a move would keep
    for index in table.people_seats:
        if index != moderator:
            edit.owe_notice(Notice(0, "rewind", table.seats[index].member or 0, table.rewinds, index))


def _quote(point: Point) -> str:
    """Cut between words, so that no name's place is cut in two."""
    text = point.told[0].removesuffix(".")
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE].rpartition(" ")[0] + "…"
