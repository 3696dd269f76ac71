"""The bot: discord.py's client, wired to the service and its store."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom
from typing import Any

import discord
from discord import app_commands

from bot.chat import command_sync, platform, router
from bot.chat.connection import Connection
from bot.chat.delivery import Delivery
from bot.chat.host import Host
from bot.chat.interaction import SORRY, Call, answer
from bot.chat.message import Message
from bot.chat.reminders import Reminders
from bot.chat.sender import Outlet
from bot.config import Config
from bot.faults import log_fault
from bot.painting.painters import Painter
from bot.store import tables as sql
from bot.store.database import Database
from bot.store.model import Table
from bot.tables import clocks, computers, counting, daily, erasure, lifecycle, servers
from bot.tables.addresses import Addresses
from bot.tables.service import Tables
from bot.tables.tasks import Tasks
from bot.web.site import Site

TICK = 5
"""Seconds between looks at what is due."""
SENDING = 10
"""Seconds that ``run_due`` gives the sends that it has started."""
FAREWELL = 20
"""Seconds that closing waits for answers and boards that are on their way."""


class Commands(app_commands.CommandTree[Any]):
    async def on_error(self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError, /) -> None:
        """Only what goes wrong before a handler runs arrives here."""
        if isinstance(error, app_commands.TransformerError):
            text = "I couldn't use one of those options. Name someone who is in this server, and try again."
        elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            text = "That command has changed. Restart Discord to load the new one."
        else:
            log_fault("a command", error.__cause__ or error)
            text = SORRY

        async def explain(call: Call) -> Message:
            return Message(text)

        if not interaction.response.is_done() and interaction.type is discord.InteractionType.application_command:
            await answer(interaction, explain)


class Acreage(discord.AutoShardedClient):
    """The client. ``host`` and the three kinds of background work exist from ``setup_hook`` on."""

    host: Host
    delivery: Delivery
    reminders: Reminders
    computers: Tasks[int]

    def __init__(self, config: Config, clock: Callable[[], float], rng: Random, painter: Painter) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=platform.LONGEST_SLEEP,
        )
        self.config = config
        self._surroundings = (clock, rng, config.read_components())
        self._painter = painter
        self._sweeping = asyncio.Lock()
        self._closing = asyncio.Lock()
        self._open = False
        self.site: Site | None = None
        self._gateway = Connection(self)
        self.tree = Commands(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
        )
        for module in router.MODULES:
            for command in module.commands():
                self.tree.add_command(command)

    async def setup_hook(self) -> None:
        tables = Tables(await Database.open(self.config.database), *self._surroundings)
        await counting.count_earlier_games(tables)
        outlet, rival = Outlet(self, tables), Tasks("playing the deals of day {}", partial(daily.set_scores, tables), 1)
        self.host = Host(self, tables, self._painter, outlet, tables.clock(), rival)
        self.delivery, self.reminders = Delivery(self.host), Reminders(self.host)
        self.computers = Tasks("table {}, thinking", partial(computers.move_all, tables))
        tables.is_member = outlet.is_member
        tables.listeners += [self.delivery.table_changed, self._start_thinking]
        self._open = True
        await clocks.note_outage(tables)
        if self.config.web_url:
            tables.addresses = await Addresses.load(tables.db, self.config.web_url)
            self.site = Site(self.config, tables, tables.addresses, self._painter)
            await self.site.start()
        await command_sync.sync(self.tree, tables.db)

    def _start_thinking(self, table: Table) -> None:
        if table.thinking_seats:
            self.computers.start(table.id)

    async def _mark_due(self) -> None:
        """Apply deadlines and expiry, and start whatever sends are due. It waits for none of them."""
        self.host.tables.workers.end_idle()
        async with self._sweeping:
            await clocks.sweep(self.host.tables, self.reminders.start)
            await self.delivery.start_due()
            await self.reminders.start_due()

    async def run_due(self) -> None:
        """Do all that has fallen due by the clock: deadlines, expiry, retries and reminders.

        It returns once its sends are done, or after ``SENDING`` seconds, leaving any that Discord holds up to go on.
        """
        await self._mark_due()
        with suppress(TimeoutError):
            await asyncio.wait_for(self.finish_sending(), SENDING)

    async def finish_sending(self) -> None:
        """Wait until no send is under way. One may start another."""
        while busy := [tasks for tasks in self._sending if tasks]:
            await busy[0].finish()

    @property
    def _sending(self) -> tuple[Tasks[Any], ...]:
        return self.delivery, self.reminders.people, self.reminders.messages

    async def keep_time(self) -> None:
        """Mark what is due until cancelled. Time without a connection to Discord counts as downtime."""
        await self.wait_until_ready()
        # The heartbeat has a loop of its own, so that a long sweep is not taken for an outage.
        await asyncio.gather(self._every_tick(partial(clocks.beat, self.host.tables)), self._every_tick(self._mark_due))

    async def _every_tick(self, job: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                if self._open and self._gateway.online:
                    await clocks.note_outage(self.host.tables)
                    if self._open:  # closing may have begun meanwhile, and would not wait for this
                        await job()
            except Exception as error:  # a full disk or a locked file may pass, and the rows keep what is due
                log_fault("keeping time", error)
            await asyncio.sleep(TICK)

    async def close(self) -> None:
        """Finish what is on its way, then disconnect and close the database."""
        async with self._closing:  # discord.py may close the client itself while a signal is doing so
            await self._close()

    async def _close(self) -> None:
        was_open, self._open = self._open, False
        if was_open:
            if self.site:
                await self.site.close()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._finish(), FAREWELL)
            for tasks in (self.computers, *self._sending, self.host.daily_rival):
                await tasks.cancel()
            await erasure.stop(self.host.tables)
            self.host.tables.workers.close()
        await super().close()
        if was_open:
            await self.host.tables.db.close()

    async def _finish(self) -> None:
        self.host.closing = True
        if self.host.answering:
            await asyncio.wait(self.host.answering)
        async with self._sweeping:
            await self.computers.cancel()  # they think again after the restart
            await self.finish_sending()

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await router.route(interaction)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        self._gateway.identifying(shard_id or 0)
        await super().before_identify_hook(shard_id, initial=initial)

    def _takes_event(self) -> bool:
        """Closing waits for an event that is taken. One that comes later is left for the next start to find out."""
        if self._open:
            self.host.hold_open()
        return self._open

    async def on_shard_ready(self, shard_id: int) -> None:
        if self._takes_event():
            await self._gateway.ready(shard_id, self.host.tables)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._gateway.dropped(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._gateway.resumed(shard_id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self._takes_event():
            await servers.added_to(self.host.tables, guild.id)
            await servers.came_back(self.host.tables, guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if self._takes_event():
            await servers.removed_from(self.host.tables, guild.id)

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        if self._takes_event():
            await servers.went_down(self.host.tables, guild.id)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self._takes_event():
            await servers.came_back(self.host.tables, guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._lose(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._lose(event.thread_id)

    async def _lose(self, channel_id: int) -> None:
        if self._takes_event() and (table := await sql.holding(self.host.tables.db, channel_id)):
            async with self.host.tables.edit(table.id) as edit:
                await lifecycle.park(edit, "deleted")


def create_bot(config: Config, *, clock: Callable[[], float] = time.time, rng: Random | None = None) -> Acreage:
    """The unstarted client, with its commands at ``.tree``. Raises BadInput for an owner's faulty data file.

    ``clock`` gives seconds since 1970, and ``rng`` the seeds and seat orders. It draws in a thread.
    """
    return Acreage(config, clock, rng or SystemRandom(), Painter())
