"""Running against Discord itself: logging in, keeping time, and stopping cleanly."""

import asyncio
import base64
import errno
import os
import re
import signal
import socket
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import SystemRandom

from bot import heap
from bot.app import Acreage
from bot.chat import command_sync, installation
from bot.chat.platform import invite_link
from bot.config import Config
from bot.faults import log, log_fault
from bot.painting.painters import PainterLost, ProcessPainter
from bot.panels.registry import find_panel, find_watcher
from bot.reconnecting import Setback, explain, refuses_token
from bot.store.backups import discard_unfinished, rotate
from bot.store.database import alone_with, prepare
from bot.tables.pace import HOUR, MINUTE, backoff
from engine.computer import COMPUTERS, find_computer
from render.registry import ARTS, find_art

NEW_TOKEN = "press Reset Token on the Bot page at https://discord.com/developers/applications and use the whole new one"
GATEWAY_PATIENCE = 2 * MINUTE
STEADY = 15 * MINUTE
"""A connection that lasted this long starts the back-off afresh. Discord resets a token after 1,000 logins a day."""


class Unconnected(Exception):
    """Only the owner can mend this. The message is one sentence with the remedy."""


def application_id(token: str) -> int:
    """The id that a bot token begins with. Raises Unconnected for what is not shaped like one."""
    if shape := re.fullmatch(r"([\w-]{16,40})\.[\w-]{4,}\.[\w-]{20,}", token, re.ASCII):
        with suppress(ValueError):
            return int(base64.urlsafe_b64decode(shape[1] + "=="))
    raise Unconnected(f"The token is malformed, as a bot token has three parts joined by dots; {NEW_TOKEN}.")


def check_port(config: Config) -> None:
    """Raises Unconnected if the map page is on and could not listen."""
    host, port = config.web_address
    try:
        if config.web_url:
            socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        cause = (
            "another program is using that port"
            if error.errno == errno.EADDRINUSE
            else "that is not an address of this machine which the bot may use"
        )
        raise Unconnected(
            f"The map page cannot listen on {config.web_listen}, as {cause}; change `web_listen`."
        ) from None


async def serve(config: Config) -> None:
    """Host games until SIGINT or SIGTERM. Raises Unconnected, StoreError or BadInput for what waiting cannot mend."""
    invite = invite_link(application_id(config.token))
    painter = ProcessPainter()
    config.read_components()  # a faulty data file is refused before anything starts
    _load_games()
    heap.map_large()
    heap.keep_trimming(10)
    heap.freeze()
    with alone_with(config.database):
        check_port(config)
        await asyncio.to_thread(prepare, config.database)  # before a login is spent
        try:
            await _wake(painter)
            await _host(partial(Acreage, config, time.time, SystemRandom(), painter), config, invite)
        finally:
            await painter.close()


def _load_games() -> None:
    """Before anyone clicks: an import with no bytecode yet would hold the event loop for a tenth of a second."""
    for names, find in ((ARTS, find_art), (ARTS, find_panel), (ARTS, find_watcher), (COMPUTERS, find_computer)):
        for name in names:
            find(name)


async def _wake(painter: ProcessPainter) -> None:
    try:
        await painter.run(os.getpid, int)
    except (PainterLost, OSError):
        raise Unconnected("The drawing process stops as it starts; install Acreage again.") from None


async def _keep_backups(config: Config, logged_in: asyncio.Event) -> None:
    await logged_in.wait()  # nothing changes before then
    while True:
        try:
            hours, keep = config.backup_hours, config.backup_keep
            if not hours:
                discard_unfinished(config.database, config.backups)
            elif made := await asyncio.to_thread(
                rotate, config.database, config.backups, time.time(), hours * HOUR, keep
            ):
                log.info("Backed up to %s", made)
        except (sqlite3.Error, OSError) as error:
            log_fault(f"backing up to {config.backups}", error)
        await asyncio.sleep(10 * MINUTE)


async def _host(new_bot: Callable[[], Acreage], config: Config, invite: str) -> None:
    stop, logged_in = asyncio.Event(), asyncio.Event()
    for name in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(name, stop.set)
    backing_up, failures = asyncio.create_task(_keep_backups(config, logged_in)), 0
    try:
        while not stop.is_set():
            began, bot = time.monotonic(), new_bot()  # a client that has closed cannot connect again
            try:
                await _connection(bot, config.token, invite, stop, logged_in)
                setback = Setback("Discord closed the connection.")
            except Exception as error:
                if refuses_token(error):
                    raise Unconnected(f"Discord refused the token; {NEW_TOKEN}.") from None
                setback = explain(error)
            if not stop.is_set():
                failures = 1 if time.monotonic() - began >= STEADY else failures + 1
                wait = max(setback.wait, backoff(failures - 1))
                log.warning("%s Trying again in %d seconds.", setback.reason, wait)
                with suppress(TimeoutError):
                    await asyncio.wait_for(stop.wait(), wait)
    finally:
        backing_up.cancel()


async def _connection(bot: Acreage, token: str, invite: str, stop: asyncio.Event, logged_in: asyncio.Event) -> None:
    """Log in and host games, until told to stop or until discord.py gives up."""
    tasks: list[asyncio.Task[object]] = [
        login := asyncio.create_task(bot.login(token)),
        asyncio.create_task(stop.wait()),
    ]
    try:
        await _first_of(tasks)
        if not stop.is_set():
            log.info("Logged in as %s. To add the bot to a server, open %s", bot.user, invite)
            logged_in.set()
            installation.check_endpoint(bot)
            tasks[:1] = [asyncio.create_task(work) for work in (_attend(bot), bot.connect(), bot.keep_time())]
            await _first_of(tasks)
    finally:
        login.cancel()
        await asyncio.wait([login])
        try:
            await bot.close()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _first_of(tasks: list[asyncio.Task[object]]) -> None:
    for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
        ended.result()


async def _attend(bot: Acreage) -> None:
    """Raise TimeoutError if the gateway never answers: discord.py would try it every five seconds for ever."""
    await bot.wait_for("shard_connect", timeout=GATEWAY_PATIENCE)
    await command_sync.retry(bot.tree, bot.host.tables.db)
    await asyncio.Event().wait()
