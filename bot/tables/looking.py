"""What a person may see of a table without changing it, and how often where that is costly."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from bot.store import tables as sql
from bot.store.model import HOLDS_CHANNEL, OVER, LogLine, Regret, Table
from bot.store.results import Tally
from bot.tables import membership, rate_limits, review, stats
from bot.tables.door import Caller
from bot.tables.refusal import Refusal, Why
from bot.tables.replays import Replay
from engine.record import write_record
from engine.values import Score


async def check_on(caller: Caller, table_id: int) -> None:
    """Someone wonders how a table stands: bring back a deleted board, and notice an awaited player who has left."""
    now = caller.tables.clock()
    async with caller.edit(table_id, acting=False, roll_call=lambda table: membership.long_awaited(table, now)) as edit:
        if edit.table.status in HOLDS_CHANNEL:
            edit.owe_edit()


async def room_view(caller: Caller, table_id: int) -> tuple[Table, Any]:
    async with caller.edit(table_id, acting=False) as edit:
        return edit.table, await edit.view(None)


async def score(caller: Caller, table_id: int) -> tuple[Table, Score]:
    """As far as the caller's seat, or else the room, knows it."""
    async with caller.edit(table_id, acting=False) as edit:
        return edit.table, edit.game.score(await edit.view(edit.table.seat_of(caller.actor.user_id)))


async def log(caller: Caller, table_id: int) -> tuple[Table, list[LogLine]]:
    """With the private lines of the caller's seat."""
    table = await caller.look(table_id)
    return table, await sql.lines(caller.tables.db, table.id, table.seat_of(caller.actor.user_id), 0, table.lines)


async def export(caller: Caller, table_id: int) -> tuple[Table, str | list[LogLine]]:
    """The record; or the room's log, while the seed would give away hidden cards in a game that could go on."""
    async with caller.edit(table_id) as edit:
        edit.state()
    table = edit.table
    if table.status in OVER:
        return table, write_record(await review.record_of(caller.tables, table))
    return table, await sql.lines(caller.tables.db, table.id, None, 0, table.lines)


async def finished_games(caller: Caller) -> list[Table]:
    """The caller's latest: their daily deals, and those of their server or, without one, of all."""
    return await sql.finished_by(caller.tables.db, caller.actor.user_id, caller.guild_id)


async def last_finished_here(caller: Caller) -> Table | None:
    return await sql.last_finished_in(caller.tables.db, caller.channel_id)


@asynccontextmanager
async def animating(caller: Caller, table_id: int) -> AsyncIterator[tuple[Table, Replay]]:
    """For a block that draws a finished game's animation."""
    tables, user_id, table = caller.tables, caller.actor.user_id, await caller.look(table_id)
    with review.one_at_a_time(tables, user_id, rate_limits.REPLAYS):
        async with tables.animating:
            yield table, await review.replay_of(tables, table, user_id)


async def for_step(caller: Caller, table_id: int) -> tuple[Table, Replay]:
    """A finished game, for a picture of one of its positions."""
    return await _finished(caller, table_id, rate_limits.REPLAY_STEPS)


async def for_chart(caller: Caller, table_id: int) -> tuple[Table, Replay]:
    return await _finished(caller, table_id, rate_limits.CHARTS)


async def _finished(caller: Caller, table_id: int, limit: rate_limits.Limit) -> tuple[Table, Replay]:
    table = await caller.look(table_id)
    caller.tables.rate_limits.spend(caller.actor.user_id, limit)
    return table, await review.replay_of(caller.tables, table, caller.actor.user_id)


async def own_review(caller: Caller, table_id: int) -> tuple[Table, Replay, list[Regret]]:
    """A finished game, and the caller's turns that the computer would most have liked to play otherwise."""
    tables, user_id, table = caller.tables, caller.actor.user_id, await caller.look(table_id)
    member = table.member_of(user_id)
    if member is None or table.members[member].held is None:
        raise Refusal(Why.NO_SEAT_TO_REVIEW)
    replay = await review.replay_of(tables, table, user_id)
    if not review.turns_by(table, member, replay):
        raise Refusal(Why.NO_MOVES_TO_REVIEW)
    if (known := review.review_keeper(table, member).regrets) is not None:
        tables.rate_limits.spend(user_id, rate_limits.REPLAY_STEPS)
        return table, replay, known
    with review.one_at_a_time(tables, user_id, rate_limits.REVIEWS):
        return table, replay, await review.find_regrets(tables, table, member, replay, user_id)


async def statistics(caller: Caller, user_id: int | None, game: str = "") -> list[Tally]:
    """A person's tallies or, with None, the server's. Outside a server, only the caller's own can be seen."""
    own = user_id == caller.actor.user_id
    if caller.guild_id is None and not own:
        raise Refusal(Why.OTHERS_STATS)
    found = await stats.summary(caller.tables, user_id, caller.guild_id, own=own)
    rows = [row for row in found if game in ("", row.game)]
    if rows:
        caller.tables.rate_limits.spend(caller.actor.user_id, rate_limits.CHARTS)
    return rows
