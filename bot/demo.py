"""``acreage demo``: the real bot and a real SQLite file on a simulated server, shown in a local page.

This is the only module that imports simcord, and it knows a few private parts of the pinned version.
"""

import asyncio
import signal
import socket
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import simcord
from msgspec.structs import replace

from bot.app import TICK, create_bot
from bot.config import Config

PLAYERS = ("Player One", "Player Two")
KEPT_MESSAGES = 30
"""The page stops following the channel past 50 messages."""

WELCOME = """\
The Acreage demo is at {url}

Type /play in the message box and choose a game. Switch between the two players with the page's viewer menu.
Once a game has begun, Open the map on your panel lets you tap your moves on the map.
The page has one channel, so DMs are printed here. Ctrl+C stops the demo and discards its games."""


class Stage:
    """Keeps the page short and up to date."""

    def __init__(self, env: simcord.Env, channel_id: int) -> None:
        self._backend = env.backend
        self._channel_id = channel_id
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


async def show(config: Config, port: int | None = None, *, open_browser: bool = True) -> None:
    """Serve the demo until Ctrl+C or SIGTERM. Only the components of ``config`` are used."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    with suppress(asyncio.CancelledError), TemporaryDirectory(prefix="acreage-demo-") as folder:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            listen = f"127.0.0.1:{probe.getsockname()[1]}"
        bot = create_bot(
            replace(config, database=Path(folder) / "demo.db", web_url=f"http://{listen}", web_listen=listen)
        )
        async with simcord.run(bot, shard_count=1, settle_timeout=60, check_errors=False) as env:
            env.backend.bot_user.name = "Acreage"
            guild = env.create_guild("Acreage demo")
            channel = guild.create_text_channel("games")
            users = [env.create_user(name.lower().replace(" ", "_"), global_name=name) for name in PLAYERS]
            viewers = [guild.add_member(user) for user in users]
            stage = Stage(env, channel.id)
            env.backend.subscribers.append(stage.notice)
            try:
                async with env.preview(channel, viewers=viewers, layout="channel", port=port) as preview:
                    stage.preview = preview
                    print(WELCOME.format(url=preview.url), flush=True)
                    if open_browser:
                        await asyncio.to_thread(webbrowser.open, preview.url)
                    closed = asyncio.ensure_future(preview.wait_closed())
                    while not (await asyncio.wait([closed], timeout=TICK))[0]:
                        await bot.run_due()
                        if stage.behind:
                            with suppress(simcord.SetupError, TimeoutError):  # a click is under way: next time
                                await preview.refresh()
                                stage.behind = False
            finally:
                await bot.close()
