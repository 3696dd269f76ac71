"""A message as plain data, and its translation for discord.py. Views are layout only: clicks go to the router."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.chat import platform
from bot.chat.formatting import clip
from bot.painting.painters import Painter
from render.art import Picture
from render.jobs import as_png, as_preview

STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "success": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}

Row = list[ui.Item[Any]]

NOT_DRAWN = "⚠️ I couldn't draw the picture. `/board text:True` has the position in words."


class Upload(NamedTuple):
    name: str
    data: bytes
    alt: str | None = None


class _Uncopied(BytesIO):
    """aiohttp measures a file by its buffer, and a writable one would be a second copy of an animation's 10 MB."""

    def getbuffer(self) -> memoryview:
        return memoryview(self.getvalue())


class Undrawn(NamedTuple):
    """A panel's picture that will probably not have to be sent."""

    draw: Callable[[], Awaitable[Upload | None]]
    """For when it does. Gives None if it cannot be drawn."""
    attached: discord.Attachment | None = None
    """The same picture, on the message that was clicked. With None, it is the board on its way that shows the same."""


async def drawn(painter: Painter, draw: Callable[[], Picture], name: str, *, preview: bool = False) -> Upload:
    """A ``preview`` is seen by one person until their next click, and is sent in fewer bytes."""
    suffix, data, alt = await painter.run(draw, as_preview if preview else as_png)
    return Upload(f"{name}.{suffix}", data, clip(alt, platform.ALT_TEXT))


def custom_id(route: str, *arguments: object) -> str:
    """The route's name and its arguments. Only the last argument may hold a colon."""
    return ":".join((route, *map(str, arguments)))


def button(
    label: str, route: str, *arguments: object, style: str = "plain", emoji: str | None = None, disabled: bool = False
) -> ui.Button[Any]:
    return ui.Button(
        label=clip(label, platform.BUTTON_LABEL) or None,
        custom_id=custom_id(route, *arguments),
        style=STYLES[style],
        emoji=emoji,
        disabled=disabled,
    )


def link(label: str, url: str) -> ui.Button[Any]:
    return ui.Button(label=label, url=url)


def option(
    label: str, value: object, note: str = "", *, chosen: bool = False, emoji: str | None = None
) -> discord.SelectOption:
    return discord.SelectOption(
        label=clip(label, platform.OPTION_TEXT),
        value=str(value),
        description=clip(note, platform.OPTION_TEXT) or None,
        default=chosen,
        emoji=emoji,
    )


def select(prompt: str, options: Sequence[discord.SelectOption], route: str, *arguments: object) -> Row:
    """A row holding one select; an empty row, which is left out, if there is nothing to choose."""
    placeholder = clip(prompt, platform.PLACEHOLDER)
    menu: ui.Select[Any] = ui.Select(
        custom_id=custom_id(route, *arguments), placeholder=placeholder, options=[*options]
    )
    return [menu] if options else []


def select_several(prompt: str, options: Sequence[discord.SelectOption], route: str, *arguments: object) -> Row:
    """As :func:`select`, but any number of its options may be chosen, or none."""
    menu: ui.Select[Any] = ui.Select(
        custom_id=custom_id(route, *arguments),
        placeholder=clip(prompt, platform.PLACEHOLDER),
        options=[*options],
        min_values=0,
        max_values=len(options),
    )
    return [menu] if options else []


def only_mentioning(user_ids: Sequence[int], role_id: int | None = None) -> discord.AllowedMentions:
    users = [discord.Object(user_id) for user_id in user_ids]
    roles = [] if role_id is None else [discord.Object(role_id)]
    return discord.AllowedMentions(everyone=False, roles=roles or False, replied_user=False, users=users or False)


@dataclass
class Message:
    text: str
    rows: list[Row] = field(default_factory=list)
    upload: Upload | None = None
    ping: Sequence[int] = ()
    """The only people whom a mention in the text may reach."""
    silent: bool = False
    panel_of: int | None = None
    """The table, if this is someone's panel there or what a move leaves in its place."""
    ping_role: int | None = None
    """The only role that a mention in the text may reach."""
    undrawn: Undrawn | None = None
    """Instead of an upload."""

    async def with_picture(self) -> "Message":
        """The message with its undrawn picture, if it has one, as its upload."""
        if self.undrawn is None:
            return self
        upload = await self.undrawn.draw()
        return replace(self if upload else self._noting(NOT_DRAWN), upload=upload, undrawn=None)

    def without_upload(self) -> "Message":
        """What to send when Discord has refused the file."""
        note = "-# Discord refused the picture. `/board text:True` has the position in words."
        if self.upload and self.upload.alt is None:
            note = "⚠️ Discord refused the file. Ask for it again in a DM with me, or ask an admin to allow uploads."
        return replace(self._noting(note), upload=None)

    def _noting(self, note: str) -> "Message":
        fits = len(self.text) + len(note) < platform.CONTENT
        return replace(self, text=f"{self.text}\n{note}" if fits else self.text)

    def _view(self) -> ui.View:
        view = ui.View(timeout=None)
        for number, row in enumerate(filter(None, self.rows)):
            for item in row:
                item.row = number
                view.add_item(item)
        view.stop()  # or discord.py would keep it, and expire it
        return view

    def _files(self) -> list[discord.File]:
        upload = self.upload
        return [discord.File(_Uncopied(upload.data), upload.name, description=upload.alt)] if upload else []

    def _common(self) -> dict[str, Any]:
        return {
            "content": clip(self.text, platform.CONTENT),
            "view": self._view(),
            "allowed_mentions": only_mentioning(self.ping, self.ping_role),
        }

    def to_send(self) -> dict[str, Any]:
        """Arguments for a ``send``."""
        return self._common() | {"silent": self.silent} | ({"files": self._files()} if self.upload else {})

    def to_edit(self, *, keep_picture: bool = False) -> dict[str, Any]:
        """Arguments for an ``edit``."""
        return self._common() | ({} if keep_picture else {"attachments": self._files()})


def long_text(shown: str, plain: str, rows: list[Row]) -> Message:
    """Words that may be too long for a message, in which case their ``plain`` form comes as a file."""
    if len(shown) <= platform.CONTENT:
        return Message(shown, rows)
    upload = Upload("position.txt", plain.replace("**", "").encode())
    return Message("It is too long for a message, so here it is as a file.", rows, upload)
