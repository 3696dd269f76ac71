"""All that the code assumes about Discord: its limits, its permissions and what its errors mean.

These come from Discord's documentation and discord.py's source. None has been tried against the live service.
"""

from enum import Enum, auto

import aiohttp
import discord

CONTENT = 2000
ROWS = 5
BUTTONS_A_ROW = 5
OPTIONS = 25
BUTTON_LABEL = 80
OPTION_TEXT = 100
PLACEHOLDER = 150
ALT_TEXT = 1024
FILE_SIZE = 10 * 2**20 - 2**16
"""With room for the rest of the message."""
REQUESTS_A_SECOND = 50
"""For the whole bot. Answers to interactions do not count."""

INVITE_PERMISSIONS = 309237763072
"""View, send, send in threads, embed, attach, read history and create public threads."""

ENTRY_POINT_COMMAND = 4
"""The type of the command that an application with Activities is given. A bulk update must keep it."""
AUTHENTICATION_FAILED = 4004
"""The gateway's closing code for a token that has been reset."""

UNKNOWN_MEMBER = 10007
_MESSAGE_GONE = (10008, 50083)  # deleted; in an archived thread, which only a new message reopens
_DMS_CLOSED = (50007, 50278, 10013)
_DMS_TOO_FAST = 40003
_PARKED_BECAUSE = {
    10003: "its channel was deleted",
    50001: "I could no longer see its channel",
    50013: "I lost a permission in its channel",
    160005: "its thread was locked",
}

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
        return Failure.PASSING
    if error.status >= 500 or error.status in (401, 408, 429) or error.code == _DMS_TOO_FAST:
        return Failure.PASSING
    if error.code in _MESSAGE_GONE:
        return Failure.MESSAGE_GONE
    if error.code in _DMS_CLOSED:
        return Failure.DMS_CLOSED
    return Failure.SHUT_OUT if error.code in _PARKED_BECAUSE or error.status in (403, 404) else Failure.OUR_FAULT


def is_deleted(error: BaseException) -> bool:
    return isinstance(error, discord.NotFound)


def parked_because(error: BaseException) -> str:
    return _PARKED_BECAUSE.get(getattr(error, "code", 0), "Discord refused my message in its channel")


def missing_permissions(granted: discord.Permissions, *, thread: bool) -> list[str]:
    """What the bot lacks to host a table, by the names in Discord's settings."""
    needed = {
        "View Channel": granted.view_channel,
        "Send Messages in Threads" if thread else "Send Messages": (
            granted.send_messages_in_threads if thread else granted.send_messages
        ),
        "Embed Links": granted.embed_links,
        "Attach Files": granted.attach_files,
    }
    return [name for name, has in needed.items() if not has]


def is_moderator(granted: discord.Permissions) -> bool:
    return granted.administrator or granted.manage_guild or granted.manage_channels or granted.manage_messages


def invite_link(application_id: int) -> str:
    scope = "bot+applications.commands"
    return f"https://discord.com/oauth2/authorize?client_id={application_id}&scope={scope}&permissions={INVITE_PERMISSIONS}"


def jump_link(guild_id: int, channel_id: int, message_id: int | None = None) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}" + (f"/{message_id}" if message_id else "")
