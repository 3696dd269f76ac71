"""Bringing a table to a channel: opening its lobby, and waiting to see its first board arrive."""

from bot.store import tables as sql
from bot.store.model import Status, Table
from bot.tables import membership, outbox, rate_limits
from bot.tables.door import Caller
from bot.tables.pace import FIRST_BOARD
from bot.tables.service import Tables


async def open_table(caller: Caller, table: Table) -> None:
    """Store a new lobby, which gives it its id. Raises Busy if its channel has a table."""
    tables, user_id = caller.tables, caller.actor.user_id
    tables.rate_limits.spend(user_id, rate_limits.NEW_TABLES)
    if other := await sql.holding(tables.db, table.channel_id):  # a lobby that everyone has left gives way
        await membership.roll_call(tables, other, membership.opener(other), asker=user_id)
    await tables.create(table)


async def table_in_the_way(caller: Caller) -> Table | None:
    """The table that has the caller's channel. If its board was deleted, that comes back."""
    other = await sql.holding(caller.tables.db, caller.channel_id)
    if other:
        async with caller.edit(other.id) as edit:
            edit.owe_edit()
    return other


async def for_rematch(caller: Caller, table_id: int) -> Table:
    """A finished table, if the caller played at it."""
    async with caller.edit(table_id) as edit:
        edit.require(Status.FINISHED)
        edit.seat(caller.actor)
        return edit.table


async def first_board(tables: Tables, table_id: int) -> Table | None:
    """A table that has just come to a channel, once its board is there or it is parked; None while neither is so."""

    def settled(table: Table) -> bool:
        return not table.post.awaited_until or outbox.CHANNEL in table.post.delays

    table = await tables.until(table_id, settled, FIRST_BOARD)
    if table and not table.post.awaited_until:
        return table
    async with tables.edit(table_id) as edit:
        waiting, edit.table.post.awaited_until = edit.table.post.awaited_until, 0
    return None if waiting else edit.table
