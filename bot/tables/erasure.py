"""Erasing a person, or a server that removed the bot: first their rows, and then the traces of those in the file.

What remains to be done is always in the database, so neither a kill nor a backup that is reading loses it.
"""

import asyncio
import sqlite3
from contextlib import suppress

from bot.faults import log_fault
from bot.store import people, scrubbing, standings, upkeep
from bot.store import tables as sql
from bot.tables import seats
from bot.tables.pace import MINUTE, SERVER_DATA
from bot.tables.refusal import Refusal
from bot.tables.service import Tables

PATIENCE = 5
"""Seconds that someone is kept waiting in the hope of being told that it is all done."""
AFTER_A_FAULT = 5 * MINUTE
GAMES_A_STEP = 10


async def forget(tables: Tables, user_id: int) -> bool:
    """Remove a person's settings, id and name from everything stored. False if some of that is left for later."""
    await tables.db.write(people.ask_to_forget(user_id))
    try:
        await _delete_person(tables, user_id)
    except sqlite3.Error as error:
        log_fault("forgetting someone", error)
        return False
    await asyncio.wait([_start(tables)], timeout=PATIENCE)
    return not await scrubbing.is_due(tables.db)


async def carry_on(tables: Tables) -> None:
    """Start on whatever is left to erase, without waiting for it."""
    if tables.clock() >= tables.erase_after and (
        await scrubbing.is_due(tables.db) or await people.to_forget(tables.db) or await _expired_servers(tables)
    ):
        _start(tables)


async def stop(tables: Tables) -> None:
    """Leave the rest for the next start."""
    if tables.erasing:
        tables.erasing.cancel()
        await asyncio.wait([tables.erasing])


def _start(tables: Tables) -> asyncio.Task[None]:
    if tables.erasing is None or tables.erasing.done():
        tables.erasing = asyncio.create_task(_erase(tables))
    return tables.erasing


async def _erase(tables: Tables) -> None:
    try:
        for user_id in await people.to_forget(tables.db):
            await _delete_person(tables, user_id)
        for guild_id in await _expired_servers(tables):
            await _delete_server(tables, guild_id)
        await scrubbing.scrub(tables.db)
    except Exception as error:  # a full disk or a locked file may pass
        log_fault("erasing", error)
        tables.erase_after = tables.clock() + AFTER_A_FAULT


async def _delete_person(tables: Tables, user_id: int) -> None:
    async with tables.lock(("person", user_id)), tables.lock(("daily", user_id)):
        if user_id not in await people.to_forget(tables.db):
            return  # it was done while this waited for the lock
        for table_id in await sql.naming(tables.db, user_id):
            with suppress(Refusal):  # the table has just gone with its server
                async with tables.edit(table_id) as edit:
                    seats.forget(edit, user_id)
                    edit.statements.append(standings.forget(table_id, user_id))
        await tables.db.write(*people.forget(user_id), scrubbing.ask())
    tables.access_changed(user_id=user_id)


async def _expired_servers(tables: Tables) -> list[int]:
    return await upkeep.removed_servers(tables.db, tables.clock() - SERVER_DATA)


async def _delete_server(tables: Tables, guild_id: int) -> None:
    """A few games at a time, as a busy server's would hold up every writer. It stops if the bot is added back."""
    while guild_id in await _expired_servers(tables):
        games = await sql.some_in_guild(tables.db, guild_id, GAMES_A_STEP)
        await tables.db.write(*(map(sql.delete, games) if games else upkeep.purge_server(guild_id)), scrubbing.ask())
