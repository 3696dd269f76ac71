"""What every part of the Discord front end needs: the client, the service, and who is still in which server."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.chat import platform
from bot.chat.message import Message
from bot.store.model import Table
from bot.tables import seats
from bot.tables.pace import MINUTE
from bot.tables.service import Tables

TRUSTED_FOR = 10 * MINUTE
MOST_TRUSTED = 4096


@dataclass
class Host:
    client: discord.Client
    tables: Tables
    answering: set[asyncio.Task[Any]] = field(default_factory=set)
    """The commands and clicks being answered, which closing waits for."""
    _trusted: OrderedDict[tuple[int, int, int], float] = field(default_factory=OrderedDict)

    async def send(self, channel_id: int, message: Message, nonce: str) -> int:
        """Post a message and give its id. Discord drops a repeat of the same nonce for a few minutes."""
        channel = self.client.get_partial_messageable(channel_id)
        return (await channel.send(**message.to_send(), nonce=nonce)).id

    def message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def in_server(self, table: Table, user_id: int, *, fresh: bool = True) -> bool:
        """Whether someone is still in the table's server; if they have left it, their seat is opened.

        No event says that a member left, so Discord is asked. Unless ``fresh``, a recent yes will do while the table
        has had no move since, as there is then nothing new to see.
        """
        key, now = (table.id, user_id, table.moves), self.tables.clock()
        if not fresh and self._trusted.get(key, 0) > now:
            return True
        self._trusted.pop(key, None)
        try:
            await self.client.http.get_member(table.guild_id, user_id)
        except (discord.NotFound, discord.Forbidden) as error:
            if error.code == platform.UNKNOWN_MEMBER:
                async with self.tables.edit(table.id) as work:
                    seats.left_server(work, user_id)
            return False
        self._trusted[key] = now + TRUSTED_FOR
        if len(self._trusted) > MOST_TRUSTED:
            self._trusted.popitem(last=False)
        return True
