"""``/play`` and everything in a lobby."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import parse_qsl, urlencode

import discord
from discord import app_commands, ui

from bot.chat import board, platform
from bot.chat.autocomplete import Source, completing
from bot.chat.commands.options import LONGEST_LIST, doubts_message, followed_words
from bot.chat.formatting import board_link
from bot.chat.interaction import Call, Click, actor_of, answer
from bot.chat.message import Message, Row, button, custom_id, link, option, select
from bot.chat.refusals import Declined
from bot.chat.throttle import Urgency
from bot.store.model import Status, Table
from bot.store.names import tidy_name
from bot.tables import lifecycle, lobby, opening
from bot.tables.off_loop import off_loop
from bot.tables.pace import PACES
from bot.tables.presets import presets_of
from bot.tables.refusal import Busy
from bot.tables.service import Actor
from bot.tables.typed.names import near, read_names
from bot.tables.typed.unclear import Reading
from engine.game import AnyGame
from engine.options import as_list
from engine.registry import find_game
from engine.values import Option
from render.registry import ARTS

PACE_CHOICES = [app_commands.Choice(name=f"{pace.label} · {pace.note}", value=key) for key, pace in PACES.items()]


async def open_table(call: Call, table: Table, again: Sequence[object], *, in_thread: bool = False) -> Message:
    """Store a new lobby. In a busy channel offer a thread, by the route and arguments in ``again``."""
    try:
        await opening.open_table(call, table, partial(_new_thread, call, table) if in_thread else None)
    except Busy as refusal:
        return await _busy(call, table, refusal, again)
    where = "below" if table.channel_id == call.channel_id else f"in <#{table.channel_id}>"
    if not await board_arrives(call, table.id, "the table didn't open"):
        return Message(f"Discord is slow to take the lobby. It will appear {where} as soon as it does.")
    return Message(f"Your table is open {where}. Press **Start** when everyone has joined.")


async def board_arrives(call: Call, table_id: int, outcome: str) -> bool:
    """Whether a table's first board in this channel has been posted yet. Raises Declined if it never will be."""
    table = await opening.first_board(call.tables, table_id)
    if table is None or not table.parked_because:
        return table is not None
    channel = call.interaction.channel
    remedy = "Ask an admin to let me see the channel and send messages in it, or use another channel."
    if isinstance(channel, discord.Thread) and channel.is_private() and (me := call.host.client.user):
        remedy = f"This thread is private: mention {me.mention} in it to add me, and then try again."
    raise Declined(f"I couldn't post here, so {outcome}. {remedy}")


async def _busy(call: Call, wanted: Table, refusal: Busy, again: Sequence[object]) -> Message:
    row: Row = []
    other = await opening.table_in_the_way(call)
    if other and other.status is Status.LOBBY and other.seat_of(call.actor.user_id) is None:
        if wanted.campaign is not None and wanted.campaign == other.campaign:
            return await _join_instead(call, other)
        row.append(button(f"Join {find_game(other.game).title} here", "join", other.id, style="success"))
    granted = call.interaction.app_permissions
    can_thread = granted.create_public_threads and call.interaction.permissions.send_messages_in_threads
    if (
        isinstance(call.interaction.channel, discord.TextChannel)
        and can_thread
        and len(custom_id(*map(str, again))) <= platform.CUSTOM_ID
    ):
        row.append(button("Open it in a thread", str(again[0]), *again[1:], style="primary"))
    if other:
        row.append(link("Go to the table here", board_link(other)))
    return Message(call.words_of(refusal), [row])


async def _new_thread(call: Call, table: Table) -> int:
    channel = call.interaction.channel
    missing = platform.missing_permissions(call.interaction.app_permissions, thread=True)
    if missing or not isinstance(channel, discord.TextChannel):
        raise Declined(
            "I can't post in threads here. Ask an admin for **Send Messages in Threads**, or use another channel."
        )
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    name = f"{find_game(table.game).title} with {call.actor.name}"
    try:
        async with call.host.outlet.sender(Urgency.ASKED) as sender:
            start = partial(channel.create_thread, name=name, type=kind, auto_archive_duration=platform.THREAD_MINUTES)
            return (await sender.request(start)).id
    except (discord.HTTPException, discord.RateLimited):
        raise Declined("Discord wouldn't let me start a thread. Start one yourself, and use `/play` in it.") from None


async def play(
    call: Call,
    name: str,
    preset: int,
    pace: str,
    friend: discord.Member | None,
    given: Mapping[str, str],
    *,
    in_thread: bool = False,
    playing: bool = True,
) -> Message:
    """``given`` are further options. A list's is as it was typed, and the table opens without what is no name."""
    guild_id, game = call.require_postable(), find_game(name)
    options = presets_of(game)[preset].options if preset < len(presets_of(game)) else None
    guests = [actor_of(friend)] if friend else []
    table = lobby.new_table(call.tables, game, guild_id, call.channel_id, call.actor, options, guests, playing=playing)
    table.pace = pace if pace in PACES else table.pace
    typed = [item for item in game.options if item.items and item.key in given]
    lists = {item: await off_loop(read_names, given[item.key], item.items) for item in typed}
    wanted = {**given, **{item.key: as_list([it.value for it in named.found]) for item, named in lists.items()}}
    followed: list[Option] = []
    if wanted:
        table.options, followed = await lobby.changed_options(call.tables, table, wanted)
    carried = urlencode({**given, "friend": friend.id} if friend else given, safe=",")
    again = ("thread-with" if playing else "thread-for-others", preset, table.pace, name, carried)
    message = await open_table(call, table, again, in_thread=in_thread)
    if not table.id:
        return message
    lead = [message.text, followed_words(followed, table.options)]
    for item, named in lists.items():
        if named.doubts:
            return doubts_message(table, item, named, lead)
    return Message("\n".join(filter(None, lead)))


async def _play(
    call: Call, name: str, preset: int, pace: str, friend: discord.Member | None, playing: bool, given: dict[str, str]
) -> Message:
    filled = {key: value for key, value in given.items() if value}
    return await play(call, name, preset, pace, friend, filled, playing=playing)


async def play_simplest(call: Call, name: str) -> Message:
    return await play(call, name, 0, "", None, {})


async def _member(call: Call, user_id: str) -> discord.Member | None:
    """None for no id, or for someone who has left the server."""
    if user_id.isdecimal() and (guild := call.interaction.guild):
        with suppress(discord.NotFound, discord.Forbidden):
            async with call.host.outlet.sender(Urgency.ASKED) as sender:
                return await sender.request(partial(guild.fetch_member, int(user_id)))
    return None


async def play_in_thread(
    call: Call, preset: int, pace: str, name: str, carried: str = "", *, playing: bool = True
) -> Message:
    """``carried`` is the rest of the command that found its channel busy, as a query string."""
    given = dict(parse_qsl(carried))
    friend = await _member(call, given.pop("friend", ""))
    return await play(call, name, preset, pace, friend, given, in_thread=True, playing=playing)


async def organise_in_thread(call: Call, preset: int, pace: str, name: str, carried: str) -> Message:
    return await play_in_thread(call, preset, pace, name, carried, playing=False)


async def rematch(call: Call, table_id: int, *, thread: bool = False) -> Message:
    call.require_postable()
    table = await opening.for_rematch(call, table_id)
    async with call.tables.lock(("rematch", table_id)):  # as players press it together
        if other := await opening.open_rematch(call, table_id):
            return await _join_instead(call, other)
        message = await open_table(call, table, ("rematch-thread", table_id), in_thread=thread)
        if table.id:
            await opening.note_rematch(call.tables, table_id, table)
    return message


async def _join_instead(call: Call, other: Table) -> Message:
    """Someone else has just opened the table that the caller asked for."""
    message = await join(call, other.id)
    message.text = f"That table is open already. {message.text}"
    message.rows.append([link("Go to the table", board_link(other))])
    return message


async def rematch_in_thread(call: Call, table_id: int) -> Message:
    return await rematch(call, table_id, thread=True)


async def join(call: Call, table_id: int) -> Message:
    async with call.edit(table_id) as edit:
        lobby.join(edit, call.actor)
    return Message("You have a seat. I'll call you when the game has started and it's your turn.")


async def leave(call: Call, table_id: int) -> Message:
    async with call.edit(table_id) as edit:
        lobby.leave(edit, call.actor.user_id)
    return after_leaving(call, edit.table)


def after_leaving(call: Call, table: Table) -> Message:
    if table.status is Status.LOBBY and lobby.runs(table, call.actor.user_id):
        return Message(
            "You have given up your seat, and still run the lobby: press **Start** when everyone has joined."
            " Leaving again hands it over."
        )
    return Message("You have left the lobby.")


async def add_computer(call: Call, table_id: int, strong: int | None = None) -> Message:
    async with call.edit(table_id) as edit:
        lobby.require_opener(edit, call.actor)
        if strong is not None:
            lobby.add_computer(edit, call.actor, "strong" if strong else "easy")
    text = "How well should it play?" if strong is None else f"**{edit.table.names[-1]}** has a seat. Add another?"
    if len(edit.table.seats) >= edit.game.players[-1]:
        return Message("Every seat is taken. **Seats** can free one, and **Start** begins the game.")
    row: Row = [
        button("Easy", "add", table_id, 0, style="primary"),
        button("Strong", "add", table_id, 1, style="primary"),
    ]
    return Message(f"{text}\n-# A computer sees only what a person in its seat would.", [row])


async def start(call: Call, table_id: int) -> Message:
    table = await opening.start(call, table_id)
    if table.seat_of(call.actor.user_id) is None:
        return Message("The game has started.")
    return Message("The game has started. Press **Play** on the board below to see your side of the table.")


async def choose_preset(call: Call, table_id: int) -> Message:
    async with call.edit(table_id) as edit:
        offered = {str(number): preset.options for number, preset in enumerate(presets_of(edit.game))}
        followed = await lobby.choose_preset(edit, call.actor, offered.get(call.value, edit.table.options))
    lines = [f"The table is set to {board.options_words(edit.table)}", followed_words(followed, edit.table.options)]
    return Message("\n".join(filter(None, lines)))


async def choose_pace(call: Call, table_id: int) -> Message:
    async with call.edit(table_id) as edit:
        await lifecycle.configure(edit, call.actor, pace=call.value)
    return Message(f"{PACES[edit.table.pace].note}.")


def _picked_people(call: Call) -> list[Actor]:
    resolved = call.data.get("resolved", {})
    guests = []
    for user_id, user in resolved.get("users", {}).items():
        name = resolved.get("members", {}).get(user_id, {}).get("nick") or user.get("global_name") or user["username"]
        username = tidy_name(user["username"])
        guests.append(
            Actor(int(user_id), tidy_name(name) or username or "A player", username=username, bot=bool(user.get("bot")))
        )
    return guests


async def seats(call: Call, table_id: int, change: str = "") -> Message:
    async with call.edit(table_id) as edit:
        lobby.require_opener(edit, call.actor)
        if change == "keep":
            lobby.reserve(edit, call.actor, _picked_people(call))
        elif change in ("remove", "first") and call.value.isdecimal():
            (lobby.remove if change == "remove" else lobby.put_first)(edit, call.actor, int(call.value))
        elif change in ("fix", "shuffle"):
            lobby.fix_order(edit, call.actor, fixed=change == "fix")
        elif change == "aside":
            lobby.stand_aside(edit, call.actor)
    table = edit.table
    members = [(seat.offered or 0) if seat.member is None else seat.member for seat in table.seats]
    named = {member: option(table.member_names[member], member) for member in members}
    keep: ui.UserSelect[Any] = ui.UserSelect(
        custom_id=custom_id("seat", table.id, "keep"),
        placeholder="Keep a seat for…",
        max_values=max(1, edit.game.players[-1] - len(members)),
    )
    label, toggle = ("Shuffle the order", "shuffle") if table.fixed_order else ("Fix this order", "fix")
    rows: list[Row] = [
        [keep],
        select("Remove…", [named[member] for member in members if member != table.opener], "seat", table.id, "remove"),
        select("Move to the first seat…", [named[member] for member in members[1:]], "seat", table.id, "first"),
        [button(label, "seat", table.id, toggle)],
    ]
    if lobby.runs(table, call.actor.user_id) and table.opener in members:
        rows[-1].append(button("Run it without playing", "seat", table.id, "aside"))
    names = ", ".join(board.person(table, member, ()) for member in members) or "nobody yet"
    order = "in this order" if table.fixed_order else "to be shuffled"
    return Message(f"**Seats**, {order}: {names}", rows)


def _naming(item: Option) -> Source:
    async def source(call: Call, typed: str) -> list[Reading]:
        """The list so far, with each name that its last part may be."""
        before, comma, last = typed.rpartition(",")
        texts = (f"{before}{comma} {it.label}".strip() for it in await off_loop(near, last, item.items))
        return [Reading(text, text) for text in texts if len(text) <= platform.OPTION_TEXT]

    return source


def _play_command(game: AnyGame) -> Callable[..., Any]:
    """Besides the way to play, it takes each of the game's options that no way to play is made of."""
    further = [item for item in game.options[1:] if not item.is_switch]

    async def command(
        interaction: discord.Interaction[Any],
        mode: str = "",
        pace: str = "",
        friend: discord.Member | None = None,
        playing: bool = True,
        **given: str,
    ) -> None:
        preset = next((number for number, preset in enumerate(presets_of(game)) if preset.key == mode), 0)
        await answer(interaction, _play, game.name, preset, pace, friend, playing, given)

    # discord.py finds a command's options in its signature.
    *fixed, _ = inspect.signature(command).parameters.values()
    text = app_commands.Range[str, 1, LONGEST_LIST]
    added = [fixed[1].replace(name=item.key, annotation=text if item.items else str) for item in further]
    command.__signature__ = inspect.Signature([*fixed, *added])  # type: ignore[attr-defined]
    notes = {it.key: f"{it.label}: names, with commas between" if it.items else it.label for it in further}
    app_commands.describe(
        mode="The way to play",
        pace="How soon players are reminded",
        friend="Keep a seat for someone",
        playing="False opens the table for others, with no seat for you",
        **notes,
    )(command)
    app_commands.choices(
        mode=[app_commands.Choice(name=preset.name, value=preset.key) for preset in presets_of(game)],
        pace=PACE_CHOICES,
        **{
            item.key: [app_commands.Choice(name=f"{it.label}: {it.note}", value=it.value) for it in item.choices]
            for item in further
            if not item.items
        },
    )(command)
    return app_commands.autocomplete(**{it.key: completing(_naming(it)) for it in further if it.items})(command)


def commands() -> list[app_commands.Group]:
    group = app_commands.Group(
        name="play", description="Open a table in this channel", allowed_contexts=platform.SERVERS_ONLY
    )
    for game in map(find_game, ARTS):
        group.command(name=game.name, description=game.blurb)(_play_command(game))
    return [group]


CLICKS = {
    "new": Click(play_simplest, numbers=0, words=1),
    "thread": Click(play_in_thread, words=2),
    "thread-with": Click(play_in_thread, words=3),
    "thread-for-others": Click(organise_in_thread, words=3),
    "rematch": Click(rematch),
    "rematch-thread": Click(rematch_in_thread),
    "join": Click(join),
    "quit": Click(leave),
    "computer": Click(add_computer),
    "add": Click(add_computer, numbers=2),
    "start": Click(start),
    "way": Click(choose_preset),
    "lobby-pace": Click(choose_pace),
    "seats": Click(seats),
    "seat": Click(seats, words=1),
}
