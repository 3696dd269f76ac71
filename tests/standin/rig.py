"""The stand-in, a stocked database and the real process together, and what a person can do with them."""

import asyncio
import inspect
from contextlib import asynccontextmanager, contextmanager
from typing import NamedTuple

from bot.store import tables as sql
from tests.standin import payloads
from tests.standin.process import Process
from tests.standin.server import standing_in
from tests.standin.stock import service

COMMAND, CLICK = 2, 3
BUTTON, SUBCOMMAND, TEXT = 2, 1, 3
MOST_TAPS = 8
"""How often someone tries a thing that gets no answer."""


class Control(NamedTuple):
    """A button, or one option of a select."""

    custom_id: str
    label: str = ""
    value: str | None = None
    style: int = 0


def controls(message):
    found = []
    for row in message["components"]:
        for item in row["components"]:
            if item["type"] == BUTTON and "custom_id" in item and not item.get("disabled"):
                found.append(Control(item["custom_id"], item.get("label") or "", None, item["style"]))
            found += [Control(item["custom_id"], each["label"], each["value"]) for each in item.get("options", ())]
    return found


def labelled(message, words):
    """The control with this label, or else the first whose label has these words."""
    found = [control for control in controls(message) if words.lower() in control.label.lower()]
    assert found, f"no {words!r} under {message['content']!r}"
    return min(found, key=lambda control: control.label != words)


async def until(holds, patience=30):
    """Wait for a condition, which may be a coroutine function, and give its value. Raises TimeoutError."""
    async with asyncio.timeout(patience):
        while True:
            value = holds()
            if value := await value if inspect.isawaitable(value) else value:
                return value
            await asyncio.sleep(0.02)


class Rig:
    def __init__(self, discord, stock, flags, backups):
        self.discord, self.stock, self._flags = discord, stock, flags
        self.config = stock.path.with_suffix(".toml")
        settings = [f'database = "{stock.path.name}"', 'log_level = "debug"', "" if backups else "backup_hours = 0"]
        self.config.write_text("\n".join(settings))
        self.bot = None
        self.processes = []
        self.may_tap = asyncio.Event()
        """Cleared to hold everyone back."""
        self.may_tap.set()
        self.taps = self.repeats = self.interrupted = 0
        self.most_taps = MOST_TAPS
        self.patience = 30
        """Seconds that someone waits for the answer to a tap that was acknowledged."""
        self._reading = None

    def serve_page(self, port):
        """Have every process from now on serve the map page."""
        page = f'web_url = "http://127.0.0.1:{port}"\nweb_listen = "127.0.0.1:{port}"'
        self.config.write_text(f"{self.config.read_text()}\n{page}")

    @contextmanager
    def reading(self):
        """The service, read-only. Within one such block the others share its connection, which is slow to open."""
        if self._reading:
            yield self._reading
            return
        try:
            with service(self.stock.path) as self._reading:
                yield self._reading
        finally:
            self._reading = None

    async def launch(self, *flags):
        """Start a process, without waiting for it."""
        self.processes.append(await Process.start(self.discord.port, self.config, *self._flags, *flags))
        return self.processes[-1]

    async def start(self, *flags):
        """Start the bot, and wait until it has connected."""
        self.bot = await self.launch(*flags)
        await until(lambda: self.discord.gateway.up.is_set() or not self.bot.running, 120)
        assert self.bot.running, self.bot.log

    async def kill(self):
        """``kill -9``. People hold back until ``may_tap`` is set again."""
        self.may_tap.clear()
        await self.bot.kill()
        self.interrupted += self.discord.abandon()

    @property
    def log(self):
        return "".join(process.log for process in self.processes)

    @property
    def errors(self):
        return [line for line in self.log.splitlines() if " ERROR " in line or line.startswith("Traceback")]

    async def table(self, table_id):
        with self.reading() as tables:
            return await sql.by_id(tables.db, table_id)

    async def delivered(self, patience=30):
        """Wait until Discord is owed nothing."""

        async def nothing_owed():
            with service(self.stock.path) as tables:
                return not await sql.to_deliver(tables.db, float("inf"))

        await until(nothing_owed, patience)

    async def _tap(self, *interaction):
        for attempt in range(self.most_taps):
            await self.may_tap.wait()
            self.taps += 1
            self.repeats += bool(attempt)
            if answer := await self.discord.interact(*interaction, patience=self.patience):
                return answer
        raise AssertionError(f"{self.most_taps} taps went unanswered:\n{self.log[-2000:]}")

    async def press(self, user_id, guild_id, message, control):
        """Use a control, again if no answer comes, as a person would. Gives the answer."""
        data = {"custom_id": control.custom_id, "component_type": BUTTON if control.value is None else TEXT}
        data |= {} if control.value is None else {"values": [control.value]}
        channel_id = int(message["channel_id"])
        return await self._tap(CLICK, data, user_id, None if channel_id == user_id else guild_id, channel_id, message)

    async def slash(self, user_id, guild_id, channel_id, command, **typed):
        name, *subcommand = command.split()
        options = [{"name": key, "type": TEXT, "value": value} for key, value in typed.items()]
        options = [{"name": subcommand[0], "type": SUBCOMMAND, "options": options}] if subcommand else options
        data = {"id": "1", "name": name, "type": 1, "options": options}
        return await self._tap(COMMAND, data, user_id, guild_id, channel_id)


@asynccontextmanager
async def rigged(stock, *, seconds, hurry=True, backups=True):
    """A rig whose bot is yet to be started. Its processes end with the block, and none lives past ``seconds``."""
    async with standing_in(stock.guilds) as discord:
        rig = Rig(discord, stock, ["--seconds", str(int(seconds)), *(["--hurry"] if hurry else [])], backups)
        try:
            yield rig
        finally:
            for process in rig.processes:
                await process.kill()
        assert payloads.TOKEN.rpartition(".")[2] not in rig.log, "the log holds the token"
