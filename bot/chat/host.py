"""What every part of the Discord front end needs: the client, the service, and who is still in which server."""

import asyncio
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import discord
from cachetools import LRUCache

from bot.chat import platform
from bot.chat.message import Message
from bot.painting.painters import Painter
from bot.store.model import Board, Table
from bot.tables import seats
from bot.tables.pace import MINUTE
from bot.tables.service import Tables
from bot.tables.tasks import TableTasks

TRUSTED_FOR = 10 * MINUTE
MOST_TRUSTED = 4096
WINDOW = 1.05
"""A little over a second, as requests do not all take the same time to arrive."""


@dataclass
class Host:
    client: discord.Client
    tables: Tables
    painter: Painter
    started_at: float
    daily_rival: TableTasks
    """The computer playing a day's deals in the background. It is started with the day's number."""
    acknowledgements: deque[float] = field(default_factory=lambda: deque(maxlen=1000))
    """The seconds that the latest took."""
    closing: bool = False
    answering: set[asyncio.Task[Any]] = field(default_factory=set)
    """The commands and clicks being answered, which closing waits for."""
    _requests: deque[float] = field(default_factory=lambda: deque(maxlen=platform.REQUESTS_A_SECOND - 2))
    _queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    _trusted: LRUCache[tuple[int, int, int], float] = field(default_factory=lambda: LRUCache(MOST_TRUSTED))

    async def throttle(self) -> None:
        """Wait until one more request keeps within Discord's limit. Being told to slow down counts towards a ban."""
        async with self._queue:
            full = len(self._requests) == self._requests.maxlen
            if full and (early := self._requests[0] + WINDOW - time.perf_counter()) > 0:
                await asyncio.sleep(early)
            self._requests.append(time.perf_counter())

    async def send(self, channel_id: int, message: Message, nonce: str) -> int:
        """Post a message and give its id."""
        return (await self.post(channel_id, message, nonce)).id

    async def post(self, channel_id: int, message: Message, nonce: str) -> discord.Message:
        """For a few minutes, Discord answers a repeat of a nonce with the first message instead of posting again."""
        await self.throttle()
        channel = self.client.get_partial_messageable(channel_id)
        return await channel.send(**message.to_send(), nonce=nonce)

    async def change(self, board: Board, message: Message | None, *, keep_picture: bool = False) -> None:
        """Edit a posted message, or with None delete it."""
        await self.throttle()
        posted = self.client.get_partial_messageable(board.channel_id).get_partial_message(board.message_id)
        await (posted.edit(**message.to_edit(keep_picture=keep_picture)) if message else posted.delete())

    async def in_server(self, table: Table, user_id: int, *, fresh: bool = True) -> bool:
        """Whether someone is still in the table's server; if they have left it, their seat is opened.

        No event says that a member left, so Discord is asked. Unless ``fresh``, a recent yes will do while the table
        has had no move since, as there is then nothing new to see.
        """
        key, now = (table.id, user_id, table.moves), self.tables.clock()
        if not fresh and (self._trusted.get(key) or 0) > now:
            return True
        self._trusted[key] = 0
        await self.throttle()
        try:
            await self.client.http.get_member(table.guild_id, user_id)
        except (discord.NotFound, discord.Forbidden) as error:
            if error.code == platform.UNKNOWN_MEMBER:
                async with self.tables.edit(table.id) as edit:
                    seats.left_server(edit, user_id)
            return False
        self._trusted[key] = now + TRUSTED_FOR
        return True
