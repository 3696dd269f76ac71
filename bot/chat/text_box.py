"""Asking for typed text, in what Discord calls a modal. Like a view it is layout only: the router gets what is sent."""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.chat import platform
from bot.chat.interaction import Call, answer
from bot.chat.message import Message
from bot.faults import log


class TextBox(NamedTuple):
    title: str
    label: str
    note: str
    text: str
    """What it holds to begin with."""
    longest: int
    custom_id: str
    """Of the click that is given the text."""


Asking = Callable[..., Awaitable[TextBox]]


def _modal(box: TextBox) -> ui.Modal:
    modal = ui.Modal(title=box.title, custom_id=box.custom_id, timeout=None)
    field: ui.TextInput[Any] = ui.TextInput(
        style=discord.TextStyle.paragraph,
        custom_id="text",
        default=box.text or None,
        required=False,
        max_length=box.longest,
    )
    modal.add_item(ui.Label(text=box.label, description=box.note, component=field))
    modal.stop()  # or discord.py would keep it
    return modal


async def ask(interaction: discord.Interaction[Any], asking: Asking, *arguments: Any) -> None:
    """A text box has to be the first answer, so ``asking`` runs before any acknowledgement and must make no request."""
    call = Call(interaction)
    try:
        await call.read_settings(call.has_role)
        box = await asking(call, *arguments)
    except Exception as error:
        await answer(interaction, _not_asked, call, error)
        return
    try:
        await interaction.response.send_modal(_modal(box))
    except platform.SEND_ERRORS as error:
        log.warning("A text box did not arrive: %s", type(error).__name__)


async def _not_asked(call: Call, tried: Call, error: Exception) -> Message:
    """Has the error answered like any handler's."""
    call.table = tried.table
    raise error


def typed_text(call: Call) -> str:
    """What a text box held when it was sent."""
    return next((str(it["component"].get("value") or "") for it in call.data.get("components", ())), "")
