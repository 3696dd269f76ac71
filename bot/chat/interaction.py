"""One command or click: acknowledge it privately, run its handler, and always answer."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple, Protocol, cast

import aiohttp
import discord

from bot.chat import installation, platform
from bot.chat.formatting import safe, say, tidy_name
from bot.chat.host import Host
from bot.chat.message import Message, Row, button, only_mentioning
from bot.chat.notices import parked_news
from bot.faults import log, log_fault
from bot.store import tables as sql
from bot.store import upkeep
from bot.store.model import HOLDS_CHANNEL, RESUMABLE, ServerSettings, Status, Table
from bot.tables import membership, persons
from bot.tables.drafts import Stamp, is_open
from bot.tables.refusal import Damaged, NotSeated, Refusal
from bot.tables.service import Actor, TableEdit

SORRY = "Something went wrong on my side. Nothing was lost: the game stands at its last confirmed move. Try again."
CANNOT_SAVE = (
    "I can't save right now, so nothing was changed and nothing was lost. Try again soon, or tell whoever runs the bot."
)

RESTARTING = "I'm restarting, so nothing was changed. Try again in a minute."
EDIT_TRIES = 3
NEWS_ROOM = persons.MOST_NEWS * 220

Handler = Callable[..., Awaitable[Message]]


class Click(NamedTuple):
    """What a ``custom_id`` leads to. The handler gets the call, then the id's numbers, then its ``words``."""

    handler: Handler
    numbers: int = 1
    words: int = 0
    in_place: bool = True
    """On a private message, the answer replaces that message."""


class _Hosting(Protocol):
    host: Host


def actor_of(user: discord.User | discord.Member, *, moderator: bool = False) -> Actor:
    username = tidy_name(user.name)
    return Actor(user.id, tidy_name(user.display_name) or username or "A player", moderator, username)


def _category(channel: object) -> int | None:
    return channel.category_id if isinstance(channel, discord.abc.GuildChannel) else None


class Call:
    """Who is asking, from where, and about which table."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.host = cast("_Hosting", interaction.client).host
        self.tables = self.host.tables
        self.db = self.tables.db
        self.painter = self.host.painter
        self.guild_id = interaction.guild_id
        self.channel_id = interaction.channel_id or 0
        moderator = self.guild_id is not None and platform.is_moderator(interaction.permissions)
        self.actor = actor_of(interaction.user, moderator=moderator)
        self.settings = ServerSettings()
        self.table: Table | None = None
        """The table last opened, whose people a refusal may name."""

    async def read_settings(self) -> None:
        """Learn what this server's admins have chosen, which may make the caller a moderator."""
        if self.guild_id is not None:
            self.settings = await upkeep.settings(self.db, self.guild_id)
            role, user = self.settings.moderator_role, self.interaction.user
            if role and isinstance(user, discord.Member) and user.get_role(role):
                self.actor = self.actor._replace(moderator=True)

    @property
    def data(self) -> dict[str, Any]:
        return cast("dict[str, Any]", self.interaction.data or {})

    @property
    def is_menu(self) -> bool:
        return self.data.get("component_type") not in (None, discord.ComponentType.button.value)

    @property
    def value(self) -> str:
        """What was picked from a select."""
        return str(next(iter(self.data.get("values", ())), ""))

    @asynccontextmanager
    async def edit(self, table_id: int, *, acting: bool = True, panel: Stamp | None = None) -> AsyncIterator[TableEdit]:
        """The table, locked, if the caller is in its server. In a DM that takes a request, made before the lock.

        Trying out a move on a ``panel`` needs none while its decision is open: they were there when it was sent.
        """
        elsewhere = "That game is in a server that you and I no longer share. `/turns` lists your games."
        if self.guild_id is None and (table := await sql.by_id(self.db, table_id)) and table.daily is None:
            trying_out = not acting and panel is not None and is_open(table, panel)
            if not trying_out and not await membership.in_server(self.tables, table, self.actor.user_id, fresh=acting):
                raise NotSeated(elsewhere)
        async with self.tables.edit(table_id) as edit:
            if edit.table.daily is not None:
                if edit.table.seat_of(self.actor.user_id) is None:
                    raise NotSeated("That daily deal is someone else's. `/daily` opens your own.")
            elif self.guild_id not in (None, edit.table.guild_id):
                raise Refusal("That game belongs to another server. `/turns` lists your games in this one.")
            self.table = edit.table
            yield edit

    async def here(self) -> int:
        """The table that a command is about: this channel's, else the caller's daily deal; in a DM, the only one."""
        user_id = self.actor.user_id
        local = await sql.latest_in(self.db, self.channel_id) if self.guild_id else None
        if local and local.status in HOLDS_CHANNEL:
            return local.id
        mine = [table for table in await persons.turns(self.tables, user_id, None) if table.status is Status.PLAYING]
        if self.guild_id is not None:
            table = next((table for table in reversed(mine) if table.daily is not None), local)
            if table is None:
                raise Refusal("There is no game in this channel. `/play` opens a table, and `/turns` lists your games.")
            return table.id
        mine = [table for table in mine if table.daily is None] or mine
        due = [table for table in mine if table.seat_of(user_id) in table.due_seats]
        if len(due or mine) != 1:
            raise Refusal("I can't tell which game you mean here. `/turns` lists your games, each with its **Play**.")
        return (due or mine)[0].id

    async def roll_call(self, table_id: int, members: Callable[[Table], Iterable[int | None]]) -> None:
        """Find out which of these members of a table have left its server."""
        async with self.edit(table_id, acting=False) as edit:
            asked_about = list(members(edit.table))
        await membership.roll_call(self.tables, edit.table, asked_about, asker=self.actor.user_id)

    def require_postable(self) -> int:
        """This server's id, if the bot could run a table in this channel."""
        if self.guild_id is None:
            raise Refusal("Games are played in a server's channel. Use this command there; `/turns` works here.")
        installation.require_bot(self.interaction)
        channel = self.interaction.channel
        thread = channel if isinstance(channel, discord.Thread) else None
        if thread and thread.locked:
            raise Refusal("This thread is locked. Unlock it, or use another channel.")
        parent = thread.parent_id if thread else None
        allowed = self.settings.channels
        if allowed and not {self.channel_id, parent, _category(thread.parent if thread else channel)} & set(allowed):
            places = ", ".join(f"<#{place}>" for place in allowed)
            raise Refusal(f"This server keeps its games to {places}. Use this command there.")
        if missing := platform.missing_permissions(self.interaction.app_permissions, thread=thread is not None):
            names = ", ".join(f"**{name}**" for name in missing)
            raise Refusal(f"I need {names} in this channel. Ask an admin to allow that, or use another channel.")
        return self.guild_id

    def words_of(self, refusal: Refusal) -> str:
        text = f"{safe(refusal.cause)} {refusal.text}".strip()
        return say(self.table, text) if self.table else text

    def way_forward(self) -> Row:
        """The button, if any, that gets a refused caller going again."""
        table = self.table
        if table is None or table.seat_of(self.actor.user_id) is None:
            return []
        if table.status is Status.PLAYING:
            return [button("Play", "play", table.id, style="primary")]
        return [button("Resume", "resume", table.id, style="primary")] if table.status in RESUMABLE else []


async def answer(
    interaction: discord.Interaction[Any], handler: Handler, *arguments: Any, in_place: bool = False
) -> None:
    """Run a handler and show its message to the caller alone. Nothing is done unless the acknowledgement arrives."""
    call = Call(interaction)
    if call.host.closing:
        with suppress(*platform.SEND_ERRORS, RuntimeError):  # the connection may be closing under it
            await interaction.response.send_message(RESTARTING, ephemeral=True)
        return
    if task := asyncio.current_task():
        call.host.answering.add(task)
        task.add_done_callback(call.host.answering.discard)
    began = time.perf_counter()
    try:
        thinking = await _acknowledge(call, in_place=in_place)
    except platform.SEND_ERRORS as error:
        log.warning("An interaction could not be acknowledged: %s", type(error).__name__)
        return
    call.host.acknowledgements.append(time.perf_counter() - began)
    message, replaces = await _run(call, handler, arguments)
    edits = thinking or (in_place and replaces)
    try:
        if in_place and not replaces and call.is_menu:
            await interaction.edit_original_response(**_as_it_is(interaction))
        await _show_or_drop_upload(interaction, message, edits=edits)
    except platform.SEND_ERRORS as error:
        if platform.classify(error) is not platform.Failure.OUR_FAULT:
            log.warning("%s: an answer did not arrive: %s", _place(call, handler), type(error).__name__)
            return
        log_fault(_place(call, handler), error)
        await _show(interaction, Message(SORRY), edits=thinking)


async def _acknowledge(call: Call, *, in_place: bool) -> bool:
    """Make the first response, which fixes who can see the rest. Says whether it left a private "thinking…"."""
    response = call.interaction.response
    if in_place:  # later edits change the clicked message, so this is only for one that is private already
        await response.defer()
    elif call.is_menu:  # the answer then has to be a follow-up, as an edit would be public
        await response.edit_message(**_as_it_is(call.interaction))
    else:
        await response.defer(ephemeral=True, thinking=True)
        return True
    return False


def _as_it_is(interaction: discord.Interaction[Any]) -> dict[str, Any]:
    """An edit that changes nothing. Until its message is updated, a menu shows its last choice and ignores a repeat."""
    clicked = interaction.message
    assert clicked is not None, "a menu is on a message"
    view = discord.ui.View.from_message(clicked, timeout=None)
    view.stop()
    return {"view": view, "allowed_mentions": only_mentioning([user.id for user in clicked.mentions])}


async def _run(call: Call, handler: Handler, arguments: tuple[Any, ...]) -> tuple[Message, bool]:
    """The message to show, and whether it takes the place of the private message that was clicked."""
    try:
        await call.read_settings()
        return await _with_news(call, await handler(call, *arguments)), True
    except Refusal as refusal:
        if isinstance(refusal, Damaged):
            log.warning("%s: %s", _place(call, handler), refusal.cause or refusal.text)
        rows = [] if isinstance(refusal, Damaged | NotSeated) else [call.way_forward()]
        return await _with_news(call, Message(call.words_of(refusal), rows)), isinstance(refusal, NotSeated)
    except (discord.DiscordServerError, discord.RateLimited, aiohttp.ClientError, TimeoutError) as error:
        log.warning("%s: Discord did not answer: %s", _place(call, handler), type(error).__name__)
        return Message("Discord didn't answer me just then, so nothing was changed. Try again."), False
    except Exception as error:
        log_fault(_place(call, handler), error)
        return Message(CANNOT_SAVE if isinstance(error, sqlite3.OperationalError) else SORRY), False


async def _with_news(call: Call, message: Message) -> Message:
    """The message under any news that could not reach the caller another way, if it has room."""
    if len(message.text) < platform.CONTENT - NEWS_ROOM:
        with suppress(sqlite3.OperationalError):  # the news keeps
            news = await persons.take_news(call.tables, call.actor.user_id)
            message.text = "\n".join([*map(parked_news, news), message.text])
    return message


async def _show_or_drop_upload(interaction: discord.Interaction[Any], message: Message, *, edits: bool) -> None:
    try:
        await _show(interaction, message, edits=edits)
    except discord.HTTPException as error:
        if message.upload is None or not platform.may_be_the_upload(error):
            raise
        log.warning("Discord refused an upload with code %d, so its answer goes without it.", error.code)
        await _show(interaction, message.without_upload(), edits=edits)


async def _show(interaction: discord.Interaction[Any], message: Message, *, edits: bool) -> None:
    """An edit can safely be repeated if its connection drops; a follow-up cannot."""
    if not edits:
        await interaction.followup.send(**message.to_send(), ephemeral=True)
        return
    for tries_left in reversed(range(EDIT_TRIES)):
        try:
            await interaction.edit_original_response(**message.to_edit())
        except (aiohttp.ClientError, OSError):
            if not tries_left:
                raise
        else:
            return


def _place(call: Call, handler: Handler) -> str:
    """Where a fault happened. The move is given by number, as its text could name a card in hand."""
    table = f"table {call.table.id}, after move {call.table.moves}" if call.table else "no table"
    return f"{table}, in {handler.__name__}"
