"""Who is still in a table's server. No event says that a member has left, so the front end is asked when it matters."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from bot.store import tables as sql
from bot.store.model import OVER, Status, Table
from bot.tables import lobby, rate_limits, seats
from bot.tables.pace import MINUTE
from bot.tables.refusal import Refusal
from bot.tables.service import MemberLookup, Tables

TRUSTED_FOR = 10 * MINUTE


async def in_server(
    tables: Tables, table: Table, user_id: int, *, fresh: bool = True, ask: MemberLookup | None = None
) -> bool:
    """Whether someone is known to be in the table's server. If they have left it, all their seats there open.

    Unless ``fresh``, a recent yes will do while the table has had no move since, as there is then nothing new to see.
    No lock may be held, since this can take a request.
    """
    key, now = (table.id, user_id, table.moves), tables.clock()
    if not fresh and tables.trusted.get(key, 0) > now:
        return True
    tables.trusted.pop(key, None)
    present = await (ask or tables.is_member)(table.guild_id, user_id)
    if present:
        tables.trusted[key] = now + TRUSTED_FOR
    elif present is False:
        await _left(tables, table, user_id)
    return bool(present)


async def _left(tables: Tables, noticed_at: Table, user_id: int) -> None:
    others = [table.id for table in await sql.seating(tables.db, user_id) if table.guild_id == noticed_at.guild_id]
    for table_id in {noticed_at.id, *others}:
        async with tables.edit(table_id) as edit:
            if edit.table.status is Status.LOBBY:
                lobby.left_server(edit, user_id)
            else:
                seats.left_server(edit, user_id)


def opener(table: Table) -> list[int]:
    return [table.opener] if table.status is Status.LOBBY and not table.damaged else []


def everyone(table: Table) -> list[int]:
    return [] if table.status in OVER else [*table.present_members, *opener(table)]


def long_awaited(table: Table, now: float) -> list[int | None]:
    """The members for whom a game has waited long enough to wonder whether they are still there."""
    return [seat.member for seat in table.seats if seat.wait and now - seat.wait.since >= TRUSTED_FOR]


async def roll_call(tables: Tables, table: Table, members: Iterable[int | None], *, asker: int) -> None:
    """Find out which of these members have left, before something that turns on their being there.

    Whoever cannot be asked about just now, as when the asker is over their limit, is taken to be there still.
    """
    user_ids = set(table.user_ids(member for member in members if member is not None)) - {asker}
    if user_ids and table.daily is None:
        with suppress(Refusal):
            tables.rate_limits.spend(asker, rate_limits.ROLL_CALLS)
            await asyncio.gather(*(in_server(tables, table, user_id) for user_id in user_ids), return_exceptions=True)
