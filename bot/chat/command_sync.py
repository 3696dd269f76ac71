"""Telling Discord which slash commands there are."""

import asyncio
import sqlite3
from hashlib import sha256
from itertools import count
from typing import Any

import discord
import msgspec
from discord import app_commands
from discord.http import Route

from bot.chat import platform
from bot.faults import log
from bot.reconnecting import explain
from bot.store import upkeep
from bot.store.database import Database
from bot.tables.pace import backoff


async def sync(tree: app_commands.CommandTree[Any], db: Database) -> float | None:
    """Tell Discord the commands, if they are not the ones that it was last told.

    A failure is only logged, as the earlier commands go on working. It gives the least wait before another try.
    """
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    digest = sha256(msgspec.json.encode([tree.client.application_id, *commands])).hexdigest()
    try:
        if digest != await upkeep.fact(db, "commands"):
            await _replace(tree.client, commands)
            await db.write(upkeep.put_fact("commands", digest))
            log.info("Discord has the new list of commands.")
    except (*platform.SEND_ERRORS, sqlite3.Error) as error:
        reason, wait = explain(error)
        log.warning("The list of commands could not be updated, and will be tried again. %s", reason)
        return wait
    return None


async def retry(tree: app_commands.CommandTree[Any], db: Database) -> None:
    """To follow a first :func:`sync`. Ends once Discord has the commands, or the client has closed."""
    wait: float | None = 0
    for failures in count():
        if wait is None:
            return
        await asyncio.sleep(max(wait, backoff(failures)))
        if tree.client.is_closed():  # and so is its database
            return
        wait = await sync(tree, db)


async def _replace(client: discord.Client, commands: list[dict[str, Any]]) -> None:
    """``CommandTree.sync`` would leave out an Activity's entry point, and Discord would refuse the whole list."""
    path, application = "/applications/{application_id}/commands", client.application_id
    present = await client.http.request(
        Route("GET", path, application_id=application), params={"with_localizations": "true"}
    )
    kept = [command for command in present if command.get("type") == platform.ENTRY_POINT_COMMAND]
    await client.http.request(Route("PUT", path, application_id=application), json=[*commands, *kept])
