"""Bringing a table to a channel: opening its lobby, and waiting to see its first board arrive."""

from collections.abc import Awaitable, Callable

from bot.store import server_cards
from bot.store import tables as sql
from bot.store.model import HOLDS_CHANNEL, CampaignRow, Status, Table
from bot.tables import campaigns, lifecycle, lobby, membership, outbox, rate_limits
from bot.tables.door import Caller
from bot.tables.pace import FIRST_BOARD
from bot.tables.service import Tables


async def open_table(caller: Caller, table: Table, new_thread: Callable[[], Awaitable[int]] | None = None) -> None:
    """Store a new lobby, which gives it its id. Raises Busy if its channel has a table.

    ``new_thread`` makes a channel for it within the caller's, once it is known that they may have one.
    """
    tables, user_id = caller.tables, caller.actor.user_id
    caller.require_games_allowed()
    tables.rate_limits.spend(user_id, rate_limits.NEW_TABLES)
    if new_thread:
        table.channel_id = await new_thread()
    elif (other := await sql.holding(tables.db, table.channel_id)) and other.status is Status.LOBBY:
        await membership.roll_call(tables, other, membership.everyone(other), asker=user_id)  # if all left, it closes
    table.own_cards = bool((await server_cards.load(tables.db, table.guild_id, table.game)).corrections)
    await tables.create(table)


async def start(caller: Caller, table_id: int) -> Table:
    """Deal, though to nobody who has left the server."""
    async with caller.edit(table_id, roll_call=membership.everyone) as edit:
        await lobby.start(edit, caller.actor)
    caller.tables.presence.note(caller.actor.user_id, table_id, watching=edit.table.channel_id == caller.channel_id)
    return edit.table


async def resume(caller: Caller, table_id: int) -> None:
    """Carry on in the caller's channel. Raises Busy if it has another table."""
    caller.require_games_allowed()
    async with caller.edit(table_id) as edit:
        await lifecycle.resume(edit, caller.actor, caller.channel_id)


async def for_campaign(caller: Caller, campaign_id: int) -> tuple[CampaignRow, Table]:
    """A campaign and a lobby for its next game, not yet stored, if the caller may open that."""
    row = await campaigns.load(caller.tables, campaign_id, caller.guild_id)
    campaigns.require_member(row, caller.actor)
    return row, lobby.campaign_table(caller.tables, row, caller.channel_id, caller.actor)


async def table_in_the_way(caller: Caller) -> Table | None:
    """The table that has the caller's channel. If its board was deleted, that comes back."""
    other = await sql.holding(caller.tables.db, caller.channel_id)
    if other:
        async with caller.edit(other.id, acting=False) as edit:
            edit.owe_edit()
    return other


async def for_rematch(caller: Caller, table_id: int) -> Table:
    """A lobby like a finished table's, not yet stored, if the caller played at that."""
    async with caller.edit(table_id) as edit:
        edit.require(Status.FINISHED)
        edit.seat(caller.actor)
        return lobby.rematch(caller.tables, edit.table, edit.game, caller.channel_id, caller.actor)


async def note_rematch(tables: Tables, table_id: int, rematch: Table) -> None:
    async with tables.edit(table_id) as edit:
        edit.table.rematch = rematch.id


async def open_rematch(caller: Caller, table_id: int) -> Table | None:
    """The rematch that someone has opened already, while it is a lobby or the caller is playing in it."""
    known = (await caller.look(table_id)).rematch
    table = None if known is None else await sql.by_id(caller.tables.db, known)
    if table is None or table.status not in HOLDS_CHANNEL:
        return None
    return table if table.status is Status.LOBBY or table.seat_of(caller.actor.user_id) is not None else None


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
