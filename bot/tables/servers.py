"""A whole server's comings and goings: the bot's removal from it, and Discord's outages of it."""

from collections.abc import Callable

from bot.store import tables as sql
from bot.store import upkeep
from bot.store.model import HOLDS_CHANNEL, Status
from bot.tables import lifecycle, waits
from bot.tables.service import Tables


async def removed_from(tables: Tables, guild_id: int) -> None:
    """The bot is no longer in this server: park its tables and start the count to deleting its data."""
    for table in await sql.in_guild(tables.db, guild_id, HOLDS_CHANNEL):
        async with tables.edit(table.id) as edit:
            await lifecycle.park(edit, "removed")
    await tables.db.write(upkeep.mark_server(guild_id, tables.clock()), upkeep.end_server_outage(guild_id))


async def added_to(tables: Tables, guild_id: int) -> None:
    await tables.db.write(upkeep.mark_server(guild_id, None))


async def went_down(tables: Tables, guild_id: int) -> None:
    """Nobody can reach this server, so its deadlines stop and its reminders wait."""
    async with tables.lock(("server outage", guild_id)):
        await tables.db.write(upkeep.begin_server_outage(guild_id, tables.clock()))


async def came_back(tables: Tables, guild_id: int) -> None:
    async with tables.lock(("server outage", guild_id)):
        if guild_id not in await upkeep.server_outages(tables.db):
            return
        for table in await sql.in_guild(tables.db, guild_id, [Status.PLAYING]):
            async with tables.edit(table.id) as edit:
                await waits.count_all(edit)  # while the outage is still on record, so that none of it counts
        await tables.db.write(upkeep.end_server_outage(guild_id))


async def reconcile(
    tables: Tables, covered: Callable[[int], bool], present: set[int], is_down: Callable[[int], bool]
) -> None:
    """Catch up with what happened while the bot was not listening: of the ``covered`` servers it is in only these.

    ``is_down`` is asked at the last moment, since a server may go down or come back while this is under way.
    """
    for guild_id in await upkeep.present_servers(tables.db):
        if covered(guild_id) and guild_id not in present:
            await removed_from(tables, guild_id)
    for guild_id in present.intersection(await upkeep.removed_servers(tables.db, tables.clock())):
        await added_to(tables, guild_id)
    for guild_id in present:
        if is_down(guild_id):
            await went_down(tables, guild_id)
    for guild_id in await upkeep.server_outages(tables.db):
        if guild_id in present and not is_down(guild_id):
            await came_back(tables, guild_id)


async def workload(tables: Tables) -> upkeep.Workload:
    """Over all servers."""
    return await upkeep.workload(tables.db)
