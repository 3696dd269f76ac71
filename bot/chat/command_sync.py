"""Telling Discord which slash commands there are."""

from hashlib import sha256
from typing import Any

import msgspec
from discord import app_commands

from bot.faults import log
from bot.store import upkeep
from bot.store.database import Database


async def sync(tree: app_commands.CommandTree[Any], db: Database) -> None:
    """Tell Discord the commands, if they are not the ones that it was last told."""
    described = [tree.client.application_id, *(command.to_dict(tree) for command in tree.get_commands())]
    digest = sha256(msgspec.json.encode(described)).hexdigest()
    if digest != await upkeep.fact(db, "commands"):
        await tree.sync()
        await db.write(upkeep.put_fact("commands", digest))
        log.info("Discord has the new list of commands.")
