"""``/note`` and the **Note** button: a few private words at the top of one's own panel."""

from typing import Any

import discord
from discord import app_commands

from bot.chat.commands import playing
from bot.chat.formatting import own_note
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button, custom_id
from bot.chat.text_box import TextBox, typed_text
from bot.tables import notes

_PURPOSE = "Only you see it, at the top of your panel at this table."


async def ask(call: Call, table_id: int) -> TextBox:
    text = await notes.read(call, table_id)
    hint = f"{_PURPOSE} Leave it empty to erase it."
    return TextBox("Private note", "Your note", hint, text, notes.LONGEST, custom_id("noted", table_id))


async def _write(call: Call, table_id: int, typed: str) -> Message:
    text = await notes.write(call, table_id, typed)
    return await playing.open_panel(call, table_id, "-# Note saved." if text else "-# Note erased.")


async def noted(call: Call, table_id: int) -> Message:
    return await _write(call, table_id, typed_text(call))


async def erase(call: Call, table_id: int) -> Message:
    return await _write(call, table_id, "")


async def note(call: Call, typed: str | None) -> Message:
    """With nothing typed it shows the whole note, of which a long panel has room for only a part."""
    table_id = await call.here()
    if typed is not None:
        return await _write(call, table_id, typed)
    await call.own_side(table_id)
    text = await notes.read(call, table_id)
    row: Row = [button("Change it" if text else "Write a note", "note", table_id, style="primary")]
    if not text:
        return Message(f"You have no note here. {_PURPOSE}", [row])
    return Message(own_note(text), [[*row, button("Erase it", "unnote", table_id)]])


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="note", description="Keep a private note at the top of your panel for this game")
    @app_commands.describe(text="It replaces your note. Leave it out to read, change or erase the one that you have")
    async def note_command(
        interaction: discord.Interaction[Any], text: app_commands.Range[str, 1, notes.LONGEST] | None = None
    ) -> None:
        await answer(interaction, note, text)

    return [note_command]


CLICKS = {"note": Click(ask, asks_text=True), "noted": Click(noted), "unnote": Click(erase)}
