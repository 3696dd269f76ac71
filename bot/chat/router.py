"""Every click, by its ``custom_id`` alone, so that a button outlives the process that sent it."""

import re
from typing import Any

import discord

from bot.chat import text_box
from bot.chat.commands import (
    admin,
    advice,
    campaign,
    cards,
    daily,
    finding,
    history,
    lobby,
    looking,
    note,
    options,
    personal,
    playing,
    reference,
    standings,
    table,
)
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message

_NUMBER = re.compile(r"[0-9]{1,18}|[0-8][0-9]{18}")  # what SQLite can hold
MODULES = (
    lobby,
    options,
    playing,
    note,
    looking,
    table,
    personal,
    reference,
    campaign,
    advice,
    history,
    standings,
    daily,
    finding,
    admin,
    cards,
)
CLICKS: dict[str, Click] = {name: click for module in MODULES for name, click in module.CLICKS.items()}


async def _unknown(call: Call) -> Message:
    return Message("I don't know that button. `/hand` opens your panel, and `/help` lists the commands.")


async def route(interaction: discord.Interaction[Any]) -> None:
    name, _, rest = Call(interaction).data.get("custom_id", "").partition(":")
    click = CLICKS.get(name)
    parts = rest.split(":", click.numbers + click.words - 1) if click and rest else []
    numbers = parts[: click.numbers] if click else []
    if click is None or len(parts) != click.numbers + click.words or not all(map(_NUMBER.fullmatch, numbers)):
        await answer(interaction, _unknown)
        return
    clicked = interaction.message
    private = clicked is not None and (clicked.flags.ephemeral or interaction.guild_id is None)
    arguments = [*map(int, numbers), *parts[click.numbers :]]
    if click.asks_text:
        await text_box.ask(interaction, click.handler, *arguments)
        return
    await answer(interaction, click.handler, *arguments, in_place=private and click.in_place)
