"""The lists that Discord shows while someone types an option, and reading an entry of one back.

Discord sends an entry's label in place of its value when it was pasted, or when another option was edited after
picking it. So a handler passes what it got through :func:`picked`, with the source that made the list.
"""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any

import discord
from discord import app_commands

from bot.chat import platform
from bot.chat.interaction import Call
from bot.chat.message import Row, button, option, select
from bot.faults import log_fault
from bot.tables.refusal import Refusal
from bot.tables.typed.spelling import same_words
from bot.tables.typed.unclear import Reading

Source = Callable[[Call, str], Awaitable[list[Reading]]]
"""The entries for what has been typed so far. An entry without a note is among those for the empty text, and one
with a note is among those for its own label. A note may change from minute to minute; a label may not."""

_BEFORE_NOTE = " · "
_MOST_BUTTONS = 5


def _shown(entry: Reading) -> str:
    return _BEFORE_NOTE.join(filter(None, [entry.label, entry.note]))[: platform.OPTION_TEXT].strip()


def completing(
    source: Source,
) -> Callable[[discord.Interaction[Any], str], Coroutine[Any, Any, list[app_commands.Choice[str]]]]:
    """An option's autocomplete. It cannot explain a refusal, so it offers nothing instead."""

    async def complete(interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        call = Call(interaction)
        try:
            entries = await source(call, typed) or await _labelled(call, source, typed)
        except (Refusal, *platform.SEND_ERRORS):
            return []
        except Exception as error:
            log_fault("autocomplete", error)
            return []
        return [app_commands.Choice(name=_shown(entry), value=entry.value) for entry in entries[: platform.OPTIONS]]

    return complete


async def _labelled(call: Call, source: Source, typed: str) -> list[Reading]:
    """The entries that this text is the value or the label of: to the letter, or failing that in other spelling."""
    typed = typed.strip()
    label, noted, _ = typed.partition(_BEFORE_NOTE)
    entries = await source(call, label if noted else "")
    return (
        [entry for entry in entries if typed == entry.value]
        or [entry for entry in entries if typed == _shown(entry) or (noted and entry.note and label == entry.label)]
        or [entry for entry in entries if same_words(typed, entry.label) or same_words(typed, entry.value)]
    )


async def picked(call: Call, source: Source, typed: str) -> str:
    """The value of the one entry that has this label. Any other text comes back as it is, for the handler to judge."""
    try:
        values = {entry.value for entry in await _labelled(call, source, typed)} if typed else set()
    except Refusal:
        return typed
    return values.pop() if len(values) == 1 else typed


def asking(prompt: str, readings: Sequence[Reading], route: str, *arguments: object) -> Row:
    """Answers to choose from. A button's value is its handler's last argument; a menu's is in the call."""
    if len(readings) <= _MOST_BUTTONS:
        return [button(_shown(reading), route, *arguments, reading.value) for reading in readings]
    options = [option(reading.label, reading.value, reading.note) for reading in readings[: platform.OPTIONS]]
    return select(prompt, options, route, *arguments, "pick")
