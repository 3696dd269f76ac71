"""``acreage demo``: the real bot and a real SQLite file on a simulated server, shown in a local page.

This is the only module that imports simcord, and it knows a few private parts of the pinned version.
"""

import asyncio
import signal
import socket
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from msgspec.structs import replace

from bot.app import TICK, Acreage, create_bot
from bot.chat.message import Message, button
from bot.config import Config
from bot.store import tables as sql
from bot.store.model import HOLDS_CHANNEL
from engine.registry import find_game
from render.registry import ARTS

PLAYERS = ("Player One", "Player Two", "Player Three", "Player Four", "Player Five", "Player Six")
KEPT_MESSAGES = 30
"""The page stops following the channel past 50 messages."""
_FOUNDED = datetime(2026, 1, 2, tzinfo=UTC)
"""Ids come from the clock. The server and its people are always made at this time, so that kept games know them."""

TERMINAL = """\
The Acreage demo is at {url}

Press a game's button there to start it. The page has one channel, so DMs are printed here.
Ctrl+C stops the demo, {fate}."""

WELCOME = """\
## Welcome to Acreage
This is the real bot on a pretend server. Press a game below to open a table, or type `/play` or `/help`.
- To play alone, press **Start** in the lobby, or **Add computer** first.
- To play several people, switch between them with this page's viewer menu, and press **Join** as each.
- Once a game has begun, **Play** opens your private panel below the board, so scroll down to it.
- **Open the map**, on that panel, lets you tap your moves."""


class Stage:
    """The simulated server, whose page it keeps short and up to date."""

    def __init__(self, env: simcord.Env) -> None:
        self._backend = env.backend
        self._backend.bot_user.name = "Acreage"
        self.set_clock(_FOUNDED)
        self.guild = env.create_guild("Acreage demo")
        self.channel = self.guild.create_text_channel("games")
        users = [env.create_user(name.lower().replace(" ", "_"), global_name=name) for name in PLAYERS]
        self.viewers = [self.guild.add_member(user) for user in users]
        self.set_clock(datetime.now(UTC))
        self._backend.subscribers.append(self.notice)
        # No event tells of an edit to a private message.
        self._backend.edit_message = partial(self._edit_with_new_menus, self._backend.edit_message)  # type: ignore[method-assign]
        self._channel_id = self.channel.id
        self._menu_ids = count(1000)
        self.preview: Any = None
        self.behind = False
        """A message came that no click caused, so the page has not shown it."""

    def notice(self, event: str, payload: Mapping[str, Any]) -> None:
        if not event.startswith("MESSAGE_"):
            return
        if int(payload["channel_id"]) != self._channel_id:
            if event == "MESSAGE_CREATE":
                reader = self._backend.users[self._backend.get_channel(int(payload["channel_id"])).recipient_ids[0]]
                print(f"\nDM to {reader.global_name}:\n{payload['content']}", flush=True)
            return
        if event == "MESSAGE_CREATE":
            self._tidy()
        self.behind |= self.preview is not None and self.preview._active_action is None

    def set_clock(self, now: datetime) -> None:
        """The simulator's clock stands still unless it is set. Advancing it would fire the bot's timers too."""
        clock = self._backend.clock
        clock._epoch = now - timedelta(seconds=clock.elapsed)

    def _edit_with_new_menus(self, edit: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        """The page remembers a menu's last choice by its id, even across an edit, and would not send it again."""
        message = edit(*arguments, **named)
        for row in message.components:
            for control in row["components"]:
                if control["type"] != discord.ComponentType.button.value:
                    control["id"] = next(self._menu_ids)
        return message

    def _tidy(self) -> None:
        """Drop each player's earlier private messages, and the oldest of the log."""
        messages = self._backend.messages[self._channel_id]
        ordered = sorted(messages.values(), key=lambda message: message.id)
        private = [message for message in ordered if message.is_ephemeral]
        last = {(message.interaction_metadata or {})["user"]["id"]: message for message in private}
        clicked = getattr(getattr(self.preview, "_active_action", None), "interaction", None)
        in_use = {message.id for message in last.values()} | {getattr(clicked, "source_message_id", None)}
        for message in [*private, *ordered[:-KEPT_MESSAGES]]:
            if message.id not in in_use and (message.is_ephemeral or not message.attachments):
                messages.pop(message.id, None)


async def _greet(bot: Acreage, stage: Stage) -> None:
    """The channel starts empty, so a game that was kept needs its board again."""
    await bot.tree.sync()
    games = [find_game(name) for name in ARTS]
    welcome = Message(WELCOME, [[button(f"Play {game.title}", "new", game.name, style="primary") for game in games]])
    await bot.get_partial_messageable(stage.channel.id).send(**welcome.to_send())
    tables = bot.host.tables
    for table in await sql.in_guild(tables.db, stage.guild.id, HOLDS_CHANNEL):
        async with tables.edit(table.id) as edit:
            edit.owe_edit()
    await bot.run_due()


async def _serve(bot: Acreage, stage: Stage) -> None:
    closed = asyncio.ensure_future(stage.preview.wait_closed())
    while not (await asyncio.wait([closed], timeout=TICK))[0]:
        stage.set_clock(datetime.now(UTC))
        await bot.run_due()
        if stage.behind:
            with suppress(simcord.SetupError, TimeoutError):  # a click is under way: next time
                await stage.preview.refresh()
                stage.behind = False


async def show(config: Config, port: int | None = None, *, open_browser: bool = True, keep: Path | None = None) -> None:
    """Serve the demo until Ctrl+C or SIGTERM. Only the components of ``config`` are used."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with suppress(asyncio.CancelledError), TemporaryDirectory(prefix="acreage-demo-") as passing:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            listen = f"127.0.0.1:{probe.getsockname()[1]}"
        database = (keep or Path(passing)) / "demo.db"
        bot = create_bot(replace(config, database=database, web_url=f"http://{listen}", web_listen=listen))
        # The server is made under an idle client, since a bot that connects without it would park its games.
        idle = discord.AutoShardedClient(intents=discord.Intents(guilds=True))
        async with simcord.run(idle, shard_count=1, settle_timeout=60, check_errors=False) as env:
            stage = Stage(env)
            try:
                await env.restart_bot(bot)
                await _greet(bot, stage)
                async with env.preview(stage.channel, viewers=stage.viewers, layout="channel", port=port) as preview:
                    stage.preview = preview
                    fate = f"and its games stay in {keep}" if keep else "and discards its games unless --keep is given"
                    print(TERMINAL.format(url=preview.url, fate=fate), flush=True)
                    if open_browser:
                        await asyncio.to_thread(webbrowser.open, preview.url)
                    await _serve(bot, stage)
            finally:
                await bot.close()
