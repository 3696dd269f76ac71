"""All that the code assumes about Discord: its limits, its permissions and what its errors mean.

These come from Discord's documentation and discord.py's source. None has been tried against the live service.
"""

from contextlib import suppress
from enum import Enum, auto
from typing import Final

import aiohttp
import discord

CONTENT = 2000
ROWS = 5
BUTTONS_A_ROW = 5
OPTIONS = 25
CUSTOM_ID = 100
BUTTON_LABEL = 80
OPTION_TEXT = 100
PLACEHOLDER = 150
ALT_TEXT = 1024
FILE_SIZE = 10 * 2**20 - 2**16
"""With room for the rest of the message."""
REQUESTS_A_SECOND = 50
"""For the whole bot. Answers to interactions do not count."""

TOKEN_LIFE = 14 * 60
"""Seconds for which an interaction's token is used. It lasts 15 minutes, and a later use counts towards a ban."""

LONGEST_SLEEP = 30
"""discord.py sleeps out a 429 of up to this many seconds, the least that it allows. A longer one is raised."""
THREAD_MINUTES: Final = 10080
"""The longest that an idle thread can stay unarchived, which is a week. Its buttons stop working after that."""

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True, create_public_threads=True
).value

SERVERS_ONLY = discord.app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
"""For a command that could only refuse in a DM."""

ENTRY_POINT_COMMAND = 4
"""The type of the command that an application with Activities is given. A bulk update must keep it."""
AUTHENTICATION_FAILED = 4004
"""The gateway's closing code for a token that has been reset."""

UNKNOWN_MEMBER = 10007
_MESSAGE_GONE = (10008, 50083)  # deleted; in an archived thread, which only a new message reopens
_DMS_CLOSED = (50007, 50278, 10013, 20009)  # the last is the recipient's content filter
_TOO_FAST = (40003, 30046, 20016, 20028)  # opening DMs; editing old messages; slow mode; writing to a channel
_UPLOAD_REFUSED = (400001, 40005)  # the server's uploads are limited; too large
_MISSING_PERMISSION = 50013
_PARK_REASONS = {10003: "deleted", 50001: "hidden", _MISSING_PERMISSION: "forbidden", 160005: "locked"}

SEND_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)


class Failure(Enum):
    """What a failed request calls for."""

    PASSING = auto()
    """Try again later."""
    MESSAGE_GONE = auto()
    DMS_CLOSED = auto()
    SHUT_OUT = auto()
    """The channel is gone or closed to the bot. Trying again would count towards a ban."""
    OUR_FAULT = auto()


def classify(error: BaseException) -> Failure:
    if not isinstance(error, discord.HTTPException):
        return Failure.PASSING if isinstance(error, SEND_ERRORS) else Failure.OUR_FAULT
    if error.status >= 500 or error.status in (401, 408, 429) or error.code in _TOO_FAST:
        return Failure.PASSING
    if error.code in _MESSAGE_GONE:
        return Failure.MESSAGE_GONE
    if error.code in _DMS_CLOSED:
        return Failure.DMS_CLOSED
    return Failure.SHUT_OUT if error.code in _PARK_REASONS or error.status in (403, 404) else Failure.OUR_FAULT


def told_to_wait(error: BaseException) -> float:
    """The seconds that a 429 asked for; 0 for any other error."""
    if isinstance(error, discord.RateLimited):
        return error.retry_after
    if isinstance(error, discord.HTTPException) and error.status == 429:
        with suppress(ValueError):
            return float(error.response.headers.get("Retry-After", 0))
    return 0


def is_ban(error: BaseException) -> bool:
    """A 429 that comes from Cloudflare and not from Discord is for every request from this address."""
    return isinstance(error, discord.HTTPException) and error.status == 429 and "Via" not in error.response.headers


def may_be_the_upload(error: discord.HTTPException, *, dm: bool = False) -> bool:
    """Whether the same message might be taken without its file. A DM is tried again only if the error says so."""
    if error.status == 413 or error.code in _UPLOAD_REFUSED:
        return True
    unexplained = error.status == 400 and classify(error) is not Failure.PASSING and error.code not in _PARK_REASONS
    return not dm and (unexplained or error.code == _MISSING_PERMISSION)


def is_deleted(error: BaseException) -> bool:
    return isinstance(error, discord.NotFound)


def park_reason(error: BaseException) -> str:
    """A key of ``lifecycle.PARKED_BECAUSE``."""
    return _PARK_REASONS.get(getattr(error, "code", 0), "refused")


def missing_permissions(granted: discord.Permissions, *, thread: bool) -> list[str]:
    """What the bot lacks to host a table, by the names in Discord's settings."""
    needed = {
        "View Channel": granted.view_channel,
        "Send Messages in Threads" if thread else "Send Messages": (
            granted.send_messages_in_threads if thread else granted.send_messages
        ),
        "Attach Files": granted.attach_files,
    }
    return [name for name, has in needed.items() if not has]


def is_admin(granted: discord.Permissions) -> bool:
    return granted.administrator or granted.manage_guild


def is_moderator(granted: discord.Permissions) -> bool:
    return is_admin(granted) or granted.manage_channels or granted.manage_messages


def invite_link(application_id: int) -> str:
    scope = "bot+applications.commands"
    return f"https://discord.com/oauth2/authorize?client_id={application_id}&scope={scope}&permissions={INVITE_PERMISSIONS}"


def jump_link(guild_id: int, channel_id: int, message_id: int | None = None) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}" + (f"/{message_id}" if message_id else "")
