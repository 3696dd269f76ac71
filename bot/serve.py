"""Running against Discord itself: logging in, keeping time, and stopping cleanly."""

import asyncio
import base64
import re
import signal
from contextlib import suppress

import aiohttp
import discord

from bot.app import create_bot
from bot.chat.platform import invite_link
from bot.config import Config
from bot.faults import log
from bot.store.database import prepare

NEW_TOKEN = "press Reset Token on the Bot page at https://discord.com/developers/applications and use the whole new one"


class Unconnected(Exception):
    """Discord was not reached, or said no. The message is one sentence with the remedy."""


def application_id(token: str) -> int:
    """The id that a bot token begins with. Raises Unconnected for what is not shaped like one."""
    if shape := re.fullmatch(r"([\w-]{16,40})\.[\w-]{4,}\.[\w-]{20,}", token, re.ASCII):
        with suppress(ValueError):
            return int(base64.urlsafe_b64decode(shape[1] + "=="))
    raise Unconnected(f"The token is malformed, as a bot token has three parts joined by dots; {NEW_TOKEN}.")


async def serve(config: Config) -> None:
    """Host games until SIGINT or SIGTERM. Raises Unconnected, StoreError or BadInput if that cannot begin."""
    invite = invite_link(application_id(config.token))
    bot = create_bot(config)
    await asyncio.to_thread(prepare, config.database)  # before a login is spent
    stop = asyncio.Event()
    for name in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(name, stop.set)
    tasks: list[asyncio.Task[object]] = []
    try:
        await bot.login(config.token)
        log.info("Logged in as %s. To add the bot to a server, open %s", bot.user, invite)
        tasks = [asyncio.create_task(work) for work in (bot.connect(), bot.keep_time(), stop.wait())]
        for ended in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
            ended.result()
    except discord.LoginFailure:
        raise Unconnected(f"Discord refused the token; {NEW_TOKEN}.") from None
    except (discord.HTTPException, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        raise Unconnected(f"Discord turned the bot away ({error}); check its application page and try again.") from None
    except (aiohttp.ClientError, OSError):
        raise Unconnected("Discord could not be reached; check this machine's connection and try again.") from None
    finally:
        await bot.close()
        for task in tasks:
            task.cancel()
