"""What every part of the Discord front end needs: the client, the service, and the ways to draw and to send."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.chat.sender import Outlet
from bot.painting.painters import Painter
from bot.tables import outbox
from bot.tables.service import Tables
from bot.tables.tasks import Tasks

BOARD_GRACE = 2
"""Seconds that a DM or a reminder waits for the board that it links to."""


@dataclass
class Host:
    client: discord.Client
    tables: Tables
    painter: Painter
    outlet: Outlet
    started_at: float
    daily_rival: Tasks[int]
    """The computer playing a day's deals in the background. It is started with the day's number."""
    acknowledgements: deque[float] = field(default_factory=lambda: deque(maxlen=1000))
    """The seconds that the latest took."""
    closing: bool = False
    answering: set[asyncio.Task[Any]] = field(default_factory=set)
    """The commands and clicks being answered, which closing waits for."""

    async def let_board_go_first(self, table_id: int) -> None:
        tables = self.tables
        await tables.until(table_id, lambda table: not outbox.board_is_on_its_way(table, tables.clock()), BOARD_GRACE)
