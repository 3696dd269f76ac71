"""Finding a game: which of a server's tables a person may know of, and which have room for them."""

import asyncio

from bot.store import tables as sql
from bot.store.model import HOLDS_CHANNEL, RESUMABLE, Status, Table
from bot.tables import lifecycle, lobby, rate_limits, seats
from bot.tables.door import Caller
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Tables
from engine.registry import GAMES, find_game


def free_seats(table: Table) -> int:
    """How many are neither taken nor kept."""
    if table.status is Status.LOBBY:
        return find_game(table.game).players[-1] - len(table.seats)
    return len(table.open_seats)


def has_room_for(table: Table, user_id: int) -> bool:
    if table.seat_of(user_id) is not None:
        return False
    if table.status is not Status.LOBBY:
        return seats.may_take(table, user_id)
    member = table.member_of(user_id)
    if member is not None and table.members[member].removed:
        return False
    return member in table.present_members or free_seats(table) > 0


def count_lookup(tables: Tables, user_id: int) -> None:
    """Before a request to find out whether this person can see a channel. Raises Refusal past their limit."""
    tables.rate_limits.spend(user_id, rate_limits.THREAD_LOOKUPS)


async def visible_tables(caller: Caller) -> list[Table]:
    """Lobbies and then games. Within each, those with room for the caller come first, and then the latest."""
    if caller.guild_id is None:
        raise Refusal(Why.NEEDS_A_SERVER)
    stored = await sql.in_guild(caller.tables.db, caller.guild_id, HOLDS_CHANNEL)
    user_id = caller.actor.user_id
    found = sorted(
        (table for table in stored if not table.damaged and table.game in GAMES),
        key=lambda table: (table.started, not has_room_for(table, user_id), -table.id),
    )
    seen = await asyncio.gather(*map(caller.can_see, found))
    return [table for table, visible in zip(found, seen, strict=True) if visible]


async def resumable(caller: Caller) -> list[Table]:
    """What the caller could resume in this server: this channel's first, then the latest first.

    A moderator has others' games only from channels that they can see, or that are gone.
    """
    stored = await sql.in_guild(caller.tables.db, caller.guild_id or 0, RESUMABLE)
    found = sorted(
        (table for table in stored if lifecycle.may_resume(table, caller.actor)),
        key=lambda table: (table.channel_id != caller.channel_id, -table.touched_at, -table.id),
    )

    async def may_know(table: Table) -> bool:
        own = lifecycle.may_resume(table, caller.actor._replace(moderator=False))
        return own or table.parked_because == "deleted" or await caller.can_see(table)

    known = await asyncio.gather(*map(may_know, found))
    return [table for table, shown in zip(found, known, strict=True) if shown]


async def join(caller: Caller, table_id: int) -> Table:
    """Take a seat at a listed table. The list may be old, so the table may have started, or gone out of sight."""
    table = await sql.by_id(caller.tables.db, table_id)
    if table is None or table.guild_id != caller.guild_id or not await caller.can_see(table):
        raise Refusal(Why.OUT_OF_SIGHT)
    async with caller.edit(table_id) as edit:
        if edit.table.channel_id != table.channel_id:
            raise Refusal(Why.OUT_OF_SIGHT)
        if edit.table.status is Status.LOBBY:
            lobby.join(edit, caller.actor)
        else:
            seats.take(edit, caller.actor)
    return edit.table
