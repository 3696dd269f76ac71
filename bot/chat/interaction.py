"""One command or click: acknowledge it privately, run its handler, and always answer."""

import sqlite3
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Protocol, cast

import aiohttp
import discord

from bot.chat import installation, platform, refusals, visibility, which_game
from bot.chat.formatting import say
from bot.chat.host import Host
from bot.chat.message import Message, Row, button, only_mentioning
from bot.chat.notices import parked_news
from bot.chat.open_panels import Shown
from bot.chat.refusals import Declined
from bot.fair_queue import Rank
from bot.faults import log, log_fault
from bot.store.model import RESUMABLE, Status, Table
from bot.store.names import tidy_name
from bot.tables import outbox, persons
from bot.tables.door import Caller
from bot.tables.refusal import Damaged, NotSeated, Refusal, Why
from bot.tables.service import Actor

SORRY = "Something went wrong on my side. Nothing was lost: the game stands at its last confirmed move. Try again."
CANNOT_SAVE = (
    "I can't save right now, so nothing was changed and nothing was lost. Try again soon, or tell whoever runs the bot."
)

RESTARTING = "I'm restarting, so nothing was changed. Try again in a minute."
EDIT_TRIES = 3
NEWS_ROOM = 220
"""Characters for one piece of news."""

Handler = Callable[..., Awaitable[Message]]


class Click(NamedTuple):
    """What a ``custom_id`` leads to. The handler gets the call, then the id's numbers, then its ``words``."""

    handler: Callable[..., Awaitable[Any]]
    numbers: int = 1
    words: int = 0
    in_place: bool = True
    """On a private message, the answer replaces that message."""
    asks_text: bool = False
    """The handler gives a ``TextBox`` instead of a message."""


class _Hosting(Protocol):
    host: Host


def actor_of(user: discord.User | discord.Member) -> Actor:
    username = tidy_name(user.name)
    return Actor(user.id, tidy_name(user.display_name) or username or "A player", username=username, bot=user.bot)


def _parents(channel: object) -> list[int | None]:
    if isinstance(channel, discord.Thread):
        return [channel.parent_id, *_parents(channel.parent)]
    return [channel.category_id] if isinstance(channel, discord.abc.GuildChannel) else []


class Call(Caller):
    """A caller in Discord, with the command or click that they used."""

    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self.interaction = interaction
        self.host = cast("_Hosting", interaction.client).host
        self.painter = self.host.painter.in_turn(Rank.LOOK, interaction.user.id)
        """For whatever they ask to see. Their panel is part of a move, and goes to the host's painter."""
        self.attached: list[discord.Attachment] = []
        """The files of the private message that the answer is to replace."""
        actor, granted = actor_of(interaction.user), interaction.permissions
        if interaction.guild_id is not None:
            actor = actor._replace(moderator=platform.is_moderator(granted), admin=platform.is_admin(granted))
        super().__init__(
            self.host.tables,
            actor,
            interaction.guild_id,
            interaction.channel_id or 0,
            within=_parents(interaction.channel),
        )

    def has_role(self, role_id: int) -> bool:
        user = self.interaction.user
        return isinstance(user, discord.Member) and user.get_role(role_id) is not None

    async def can_see(self, table: Table) -> bool:
        user = self.interaction.user
        return await super().can_see(table) or (
            isinstance(user, discord.Member) and await visibility.can_see(self.host, user, table.channel_id)
        )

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

    def require_postable(self) -> int:
        """This server's id, if the bot could run a table in this channel."""
        installation.require_bot(self.interaction)
        channel = self.interaction.channel
        thread = channel if isinstance(channel, discord.Thread) else None
        if thread and thread.locked:
            raise Declined("This thread is locked. Unlock it, or use another channel.")
        guild_id = self.require_games_allowed()
        if missing := platform.missing_permissions(self.interaction.app_permissions, thread=thread is not None):
            names = ", ".join(f"**{name}**" for name in missing)
            raise Declined(f"I need {names} in this channel. Ask an admin to allow that, or use another channel.")
        return guild_id

    def words_of(self, refusal: Refusal | Declined) -> str:
        return say(self.table, refusals.words(refusal)) if self.table else refusals.words(refusal)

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
    call.host.hold_open()
    began = time.perf_counter()
    try:
        thinking = await _acknowledge(call, in_place=in_place)
    except platform.SEND_ERRORS as error:
        log.warning("An interaction could not be acknowledged: %s", type(error).__name__)
        return
    call.host.acknowledgements.append(time.perf_counter() - began)
    if in_place and interaction.message:
        call.attached = interaction.message.attachments
    message, replaces = await _run(call, handler, arguments)
    left_behind, below_board = await _left_behind(call, message) if in_place else (None, False)
    if below_board and message.undrawn and not message.undrawn.attached:
        message.undrawn = None
    edits = thinking or (in_place and replaces)
    try:
        if in_place and not replaces and call.is_menu:
            await interaction.edit_original_response(**_as_it_is(interaction))
        shown = await (
            _move_down(interaction, message) if left_behind else _show_or_drop_upload(interaction, message, edits=edits)
        )
    except platform.SEND_ERRORS as error:
        if platform.classify(error) is not platform.Failure.OUR_FAULT:
            log.warning("%s: an answer did not arrive: %s", _place(call, handler), type(error).__name__)
            return
        log_fault(_place(call, handler), error)
        await _show(interaction, Message(SORRY), edits=thinking)
        return
    if message.panel_of is not None and call.guild_id is not None:  # a DM's panels are the person's to keep
        interaction.message = None  # the interaction is kept for its token, and this is most of its size
        await call.host.panels.replace(call.actor.user_id, message.panel_of, shown, left_behind)


async def _left_behind(call: Call, message: Message) -> tuple[Shown | None, bool]:
    """The private message that was clicked, if a board lies below it, so that its panel has to move down; and whether
    that is the board of the position that the panel shows.

    Someone who is due again waits a moment for the board of their own move, unless boards are queueing.
    """
    table, clicked = call.table, call.interaction.message
    if table is None or clicked is None or message.panel_of != table.id or table.channel_id != call.channel_id:
        return None, False
    moves = table.moves
    due = table.seat_of(call.actor.user_id) in table.due_seats
    if due and call.awaits_board and not call.host.outlet.throttle.backed_up:
        table = await call.host.let_board_go_first(table.id) or table
    if not outbox.has_posted_since(table, call.channel_id, clicked.id):
        return None, False
    same_position = table.moves == moves and not table.post.owes_board
    return Shown(clicked.id, call.interaction.delete_original_response), same_position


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
        await call.read_settings(call.has_role)
        return await _with_news(call, await handler(call, *arguments)), True
    except (Refusal, Declined) as refusal:
        if isinstance(refusal, Damaged):
            log.warning("%s: %s", _place(call, handler), refusal.cause or refusal.why)
        rows = [] if isinstance(refusal, Damaged | NotSeated) else [call.way_forward()]
        if isinstance(refusal, Refusal) and refusal.why is Why.SEVERAL_GAMES:
            return which_game.question(call.words_of(refusal), call.candidates), False
        return await _with_news(call, Message(call.words_of(refusal), rows)), isinstance(refusal, NotSeated)
    except (discord.DiscordServerError, discord.RateLimited, aiohttp.ClientError, TimeoutError) as error:
        log.warning("%s: Discord did not answer: %s", _place(call, handler), type(error).__name__)
        return Message("Discord didn't answer me just then, so nothing was changed. Try again."), False
    except Exception as error:
        log_fault(_place(call, handler), error)
        return Message(CANNOT_SAVE if isinstance(error, sqlite3.OperationalError) else SORRY), False


async def _with_news(call: Call, message: Message) -> Message:
    """The message under the name of any game that was assumed and as much unsent news as it has room for."""
    if call.assumed:
        message.text = f"{which_game.heading(call.assumed)}\n{message.text}"
    if (room := (platform.CONTENT - len(message.text)) // NEWS_ROOM) > 0:
        with suppress(sqlite3.OperationalError):  # the news keeps
            news = await persons.take_news(call.tables, call.actor.user_id, room)
            message.text = "\n".join([*map(parked_news, news), message.text])
    return message


async def _move_down(interaction: discord.Interaction[Any], panel: Message) -> Shown:
    """Show a panel at the bottom of the channel; failing that, in the place of the one that was clicked."""
    panel = await panel.with_picture()
    with suppress(*platform.SEND_ERRORS):
        return await _show(interaction, panel, edits=False)
    return await _show_or_drop_upload(interaction, panel, edits=True)


async def _show_or_drop_upload(interaction: discord.Interaction[Any], message: Message, *, edits: bool) -> Shown:
    if edits and (shown := await _edit_around_picture(interaction, message)):
        return shown
    message = await message.with_picture()
    try:
        return await _show(interaction, message, edits=edits)
    except discord.HTTPException as error:
        if message.upload is None or not platform.may_be_the_upload(error):
            raise
        log.warning("Discord refused an upload with code %d, so its answer goes without it.", error.code)
        return await _show(interaction, message.without_upload(), edits=edits)


async def _edit_around_picture(interaction: discord.Interaction[Any], message: Message) -> Shown | None:
    """Change all but the picture. None if there is none to keep, or another click has replaced it meanwhile.

    The attachment is named, since an edit that merely left the files alone would put these words beside the other's.
    """
    if message.undrawn and (kept := message.undrawn.attached):
        with suppress(*platform.SEND_ERRORS):
            edited = await interaction.edit_original_response(**message.to_edit(keep_picture=True), attachments=[kept])
            if kept in edited.attachments:
                return Shown(edited.id, interaction.delete_original_response)
    return None


async def _show(interaction: discord.Interaction[Any], message: Message, *, edits: bool) -> Shown:
    """An edit can safely be repeated if its connection drops; a follow-up cannot."""
    if not edits:
        sent = await interaction.followup.send(**message.to_send(), ephemeral=True, wait=True)
        return Shown(sent.id, partial(interaction.followup.delete_message, sent.id))
    for _ in range(EDIT_TRIES - 1):
        with suppress(aiohttp.ClientError, OSError):
            return await _edit(interaction, message)
    return await _edit(interaction, message)


async def _edit(interaction: discord.Interaction[Any], message: Message) -> Shown:
    edited = await interaction.edit_original_response(**message.to_edit())
    return Shown(edited.id, interaction.delete_original_response)


def _place(call: Call, handler: Handler) -> str:
    """Where a fault happened. The move is given by number, as its text could name a card in hand."""
    table = f"table {call.table.id}, after move {call.table.moves}" if call.table else "no table"
    return f"{table}, in {handler.__name__}"
