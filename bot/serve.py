"""Running against Discord itself: logging in, keeping time, and stopping cleanly."""

import asyncio
import base64
import gc
import os
import re
import signal
import sqlite3
import time
from contextlib import suppress
from random import SystemRandom

import aiohttp
import discord

from bot import heap
from bot.app import Acreage
from bot.chat.platform import invite_link
from bot.config import Config
from bot.faults import log, log_fault
from bot.painting.painters import PainterLost, ProcessPainter
from bot.store.backups import rotate
from bot.store.database import alone_with, prepare
from bot.tables.pace import HOUR, MINUTE

NEW_TOKEN = "press Reset Token on the Bot page at https://discord.com/developers/applications and use the whole new one"


class Unconnected(Exception):
    """Discord was not reached, or said no. The message is one sentence with the remedy."""


class Unreachable(Unconnected):
    """Trying again later may work."""


def application_id(token: str) -> int:
    """The id that a bot token begins with. Raises Unconnected for what is not shaped like one."""
    if shape := re.fullmatch(r"([\w-]{16,40})\.[\w-]{4,}\.[\w-]{20,}", token, re.ASCII):
        with suppress(ValueError):
            return int(base64.urlsafe_b64decode(shape[1] + "=="))
    raise Unconnected(f"The token is malformed, as a bot token has three parts joined by dots; {NEW_TOKEN}.")


async def serve(config: Config) -> None:
    """Host games until SIGINT or SIGTERM. Raises Unconnected, StoreError or BadInput if that cannot begin."""
    invite = invite_link(application_id(config.token))
    painter = ProcessPainter()
    bot = Acreage(config, time.time, SystemRandom(), painter)
    _tune_memory()
    with alone_with(config.database):
        await asyncio.to_thread(prepare, config.database)  # before a login is spent
        try:
            await _wake(painter)
            await _host(bot, config, invite)
        finally:
            await painter.close()


async def _wake(painter: ProcessPainter) -> None:
    try:
        await painter.run(os.getpid, int)
    except (PainterLost, OSError):
        raise Unconnected("The drawing process stops as it starts; install Acreage again.") from None


def _tune_memory() -> None:
    gc.freeze()  # the modules are here to stay, so no collection need look through them
    gc.set_threshold(5000, 3, 3)  # fewer small collections, but as many full ones: dead requests hold pictures
    heap.share()
    heap.map_large()


async def _keep_backups(config: Config) -> None:
    while True:
        try:
            hours, keep = config.backup_hours, config.backup_keep
            if hours and (
                made := await asyncio.to_thread(
                    rotate, config.database, config.backups, time.time(), hours * HOUR, keep
                )
            ):
                log.info("Backed up to %s", made)
        except (sqlite3.Error, OSError) as error:
            log_fault(f"backing up to {config.backups}", error)
        await asyncio.sleep(10 * MINUTE)


async def _host(bot: Acreage, config: Config, invite: str) -> None:
    stop = asyncio.Event()
    for name in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(name, stop.set)
    tasks: list[asyncio.Task[object]] = []
    try:
        await bot.login(config.token)
        log.info("Logged in as %s. To add the bot to a server, open %s", bot.user, invite)
        tasks = [
            asyncio.create_task(work) for work in (bot.connect(), bot.keep_time(), _keep_backups(config), stop.wait())
        ]
        for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            ended.result()
    except discord.LoginFailure:
        raise Unconnected(f"Discord refused the token; {NEW_TOKEN}.") from None
    except (aiohttp.ClientError, OSError, discord.DiscordServerError, discord.GatewayNotFound):
        raise Unreachable("Discord could not be reached; check this machine's connection and try again.") from None
    except (discord.HTTPException, discord.ConnectionClosed) as error:
        raise Unconnected(f"Discord turned the bot away ({error}); check its application page and try again.") from None
    finally:
        await bot.close()
        for task in tasks:
            task.cancel()
