"""What every part of the Discord front end needs: the client, the service, and who is still in which server."""

import asyncio
import time
from collections import OrderedDict, deque
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.chat import platform
from bot.chat.message import Message
from bot.store.model import Board, Table
from bot.tables import seats
from bot.tables.pace import MINUTE
from bot.tables.service import Tables

TRUSTED_FOR = 10 * MINUTE
MOST_TRUSTED = 4096
WINDOW = 1.05
"""A little over a second, as requests do not all take the same time to arrive."""


@dataclass
class Host:
    client: discord.Client
    tables: Tables
    started_at: float
    acknowledgements: deque[float] = field(default_factory=lambda: deque(maxlen=1000))
    """The seconds that the latest took."""
    answering: set[asyncio.Task[Any]] = field(default_factory=set)
    """The commands and clicks being answered, which closing waits for."""
    _requests: deque[float] = field(default_factory=lambda: deque(maxlen=platform.REQUESTS_A_SECOND - 2))
    _queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    _trusted: OrderedDict[tuple[int, int, int], float] = field(default_factory=OrderedDict)

    async def turn(self) -> None:
        """Wait until one more request keeps within Discord's limit. Being told to slow down counts towards a ban."""
        async with self._queue:
            full = len(self._requests) == self._requests.maxlen
            if full and (early := self._requests[0] + WINDOW - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            self._requests.append(time.perf_counter())

    async def send(self, channel_id: int, message: Message, nonce: str) -> int:
        """Post a message and give its id. Discord drops a repeat of the same nonce for a few minutes."""
        await self.turn()
        channel = self.client.get_partial_messageable(channel_id)
        return (await channel.send(**message.to_send(), nonce=nonce)).id

    async def change(self, board: Board, message: Message | None, *, keep_picture: bool = False) -> None:
        """Edit a posted message, or with None delete it."""
        await self.turn()
        posted = self.client.get_partial_messageable(board.channel_id).get_partial_message(board.message_id)
        await (posted.edit(**message.to_edit(keep_picture=keep_picture)) if message else posted.delete())

    async def in_server(self, table: Table, user_id: int, *, fresh: bool = True) -> bool:
        """Whether someone is still in the table's server; if they have left it, their seat is opened.

        No event says that a member left, so Discord is asked. Unless ``fresh``, a recent yes will do while the table
        has had no move since, as there is then nothing new to see.
        """
        key, now = (table.id, user_id, table.moves), self.tables.clock()
        if not fresh and self._trusted.get(key, 0) > now:
            return True
        self._trusted.pop(key, None)
        await self.turn()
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
