"""The lists that Discord shows while someone types a command's option."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.chat import platform
from bot.chat.interaction import Call
from bot.faults import log_fault
from bot.tables.refusal import Refusal


async def complete(
    interaction: discord.Interaction[Any], choices: Callable[[Call], Awaitable[list[tuple[str, str]]]]
) -> list[discord.app_commands.Choice[str]]:
    """Autocomplete from (words, value) pairs. It cannot explain a refusal, so it offers nothing instead."""
    try:
        pairs = await choices(Call(interaction))
    except (Refusal, *platform.SEND_ERRORS):
        return []
    except Exception as error:
        log_fault("autocomplete", error)
        return []
    return [
        discord.app_commands.Choice(name=words[: platform.OPTION_TEXT], value=value)
        for words, value in pairs[: platform.OPTIONS]
    ]
