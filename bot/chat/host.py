"""What every part of the Discord front end needs: the client, the service, and the ways to draw and to send."""

import asyncio
import sqlite3
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import discord
from cachetools import LRUCache

from bot.chat.open_panels import OpenPanels
from bot.chat.sender import Outlet
from bot.painting.painters import Painter
from bot.store.model import Table
from bot.tables import outbox, sign_ins
from bot.tables.service import Tables
from bot.tables.tasks import Tasks

BOARD_GRACE = 2
"""Seconds that a DM, a reminder or a panel waits for the board that goes before it."""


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
    """The commands, clicks and events being dealt with, which closing waits for."""
    archived: LRUCache[int, discord.Thread] = field(default_factory=lambda: LRUCache(500))
    """Threads that had to be fetched. Only their parent and privacy are read, and those never change."""
    panels: OpenPanels = field(init=False)

    def __post_init__(self) -> None:
        self.panels = OpenPanels(self.tables.clock)

    def hold_open(self) -> None:
        """Have closing wait for the present task."""
        if task := asyncio.current_task():
            self.answering.add(task)
            task.add_done_callback(self.answering.discard)

    async def let_board_go_first(self, table_id: int) -> Table | None:
        """The table once no board is on its way; None if that takes too long."""
        tables = self.tables
        return await tables.until(
            table_id, lambda table: not outbox.board_is_on_its_way(table, tables.clock()), BOARD_GRACE
        )

    def map_link(self, table: Table) -> str | None:
        """The table's address, for anyone; None if there is no page."""
        return self.tables.addresses.link(table.id) if self.tables.addresses else None

    async def own_map_link(self, table: Table, user_id: int) -> str | None:
        """One that also signs this person in, and so is for a private message alone."""
        try:
            return await sign_ins.link_for(self.tables, user_id, table.id)
        except sqlite3.OperationalError:  # a full disk must not keep a panel from opening
            return self.map_link(table)
