"""``/table``: undo, seats, pausing, ending, settings and the record."""

from datetime import UTC, datetime
from typing import Any

import discord
from discord import app_commands

from bot.chat import board, platform
from bot.chat.autocomplete import completing, picked
from bot.chat.commands import playing, rewind
from bot.chat.commands.finding import seat_taken
from bot.chat.commands.lobby import PACE_CHOICES, after_leaving, board_arrives
from bot.chat.commands.options import deadline_select
from bot.chat.formatting import listing, place_of, say, when
from bot.chat.interaction import Call, Click, actor_of, answer
from bot.chat.message import Message, Row, Upload, button, option, select
from bot.chat.refusals import Declined
from bot.store.model import HOLDS_CHANNEL, Status, Table
from bot.tables import directory, lifecycle, looking, moderation, opening, pings, ratings, seats, undo
from bot.tables.pace import DEADLINES, LIFETIMES, PACES
from bot.tables.refusal import Refusal, Stale, Why
from bot.tables.typed.unclear import Reading
from engine.computer import Strength
from engine.registry import find_game
from engine.values import who


async def take_back(call: Call, table_id: int = 0, moves: int | None = None) -> Message:
    try:
        async with call.edit(table_id or await call.here()) as edit:
            done = await undo.undo(edit, call.actor, moves)
    except Stale as stale:
        return await playing.open_panel(call, table_id, f"⚠️ {call.words_of(stale)}")
    if done:
        return await playing.open_panel(call, edit.table.id, "↩️ Your move was taken back.")
    text = "Something has come to light or someone has acted since, so I've asked the others. Play goes on meanwhile."
    return Message(text, [[button("Open my panel", "panel", edit.table.id)]], panel_of=edit.table.id)


async def consent(call: Call, table_id: int, number: int, agree: int) -> Message:
    async with call.edit(table_id) as edit:
        request = edit.table.undo_request
        done = await undo.answer(edit, call.actor, number, agree=bool(agree))
    table = edit.table
    if table.undo_request:
        return Message(say(table, f"Noted. It also needs {listing(map(who, undo.asked(table, table.undo_request)))}."))
    if request and request.seat == table.seat_of(call.actor.user_id):
        return Message("Your request is withdrawn. `/table undo` asks again.")
    return Message("The move has been taken back." if done else "The move stands.")


async def ask_leave(call: Call) -> Message:
    async with call.edit(await call.managed_table()) as edit:
        if edit.table.status is Status.LOBBY:
            seats.leave(edit, call.actor)
            return after_leaving(call, edit.table)
        seat = seats.check_can_leave(edit, call.actor)
    text = "Leave this game? Your seat opens for someone else, and you can take it again only while it is free."
    if ratings.stake_of(edit.table, edit.game, seat) == "starter":
        text += "\n📊 This game is rated. Unless you are back by its end, you come last."
    return Message(
        text, [[button("Leave the game", "leave", edit.table.id, style="danger"), button("Stay", "never-mind")]]
    )


async def leave(call: Call, table_id: int) -> Message:
    async with call.edit(table_id) as edit:
        seats.leave(edit, call.actor)
    return Message("You have left the game.")


async def never_mind(call: Call) -> Message:
    return Message("Nothing was changed.")


async def replace(
    call: Call, player: discord.User | discord.Member | None, newcomer: discord.Member | None, computer: Strength | None
) -> Message:
    if newcomer and computer:
        raise Declined("A seat takes a newcomer or a computer. Choose one of the two.")
    taker = actor_of(newcomer) if newcomer else computer
    await moderation.replace(call, await call.managed_table(), player.id if player else None, taker)
    if computer:
        return Message("A computer has the seat for the rest of the game.")
    return Message("The seat is kept for them, and I've invited them." if newcomer else "The seat is open.")


async def unseat(call: Call, table_id: int, seat: int) -> Message:
    """The board's button for a seat whose time is up."""
    async with call.edit(table_id) as edit:
        await seats.open_overdue(edit, call.actor, seat)
    return Message("The seat is open. Anyone can press **Take a seat**, or `/table replace` keeps it for someone.")


async def stand_in(call: Call, table_id: int) -> Message:
    """The board's button for an open seat that is holding the game up."""
    async with call.edit(table_id) as edit:
        await seats.replace(edit, call.actor, None, "strong")
    return Message("A computer has the seat for the rest of the game.")


async def sit(call: Call, table_id: int) -> Message:
    async with call.edit(table_id) as edit:
        seats.take(edit, call.actor)
    return await playing.open_panel(call, table_id, seat_taken(edit.table, call.actor.user_id))


async def pause(call: Call) -> Message:
    async with call.edit(await call.managed_table()) as edit:
        await lifecycle.pause(edit, call.actor)
    return Message("Paused. `/table resume` carries on.")


def _title(table: Table) -> str:
    day = datetime.fromtimestamp(table.touched_at, UTC)
    return f"{find_game(table.game).title} #{table.id}, {table.status} {day.day} {day:%b}: {', '.join(table.names)}"


async def _resumable(call: Call, typed: str = "") -> list[Reading]:
    found = await directory.resumable(call)
    return [Reading(_title(table), str(table.id)) for table in found if typed.lower() in _title(table).lower()]


async def resume_here(call: Call, chosen: str = "") -> Message:
    """Resume the game named, or this channel's, or the caller's only one; with several, ask which."""
    call.require_postable()
    chosen, found = await picked(call, _resumable, chosen) or call.value, await directory.resumable(call)
    if not found:
        raise Refusal(Why.NOTHING_TO_RESUME)
    if chosen in [str(table.id) for table in found]:
        return await resume(call, int(chosen))
    if not chosen and (len(found) == 1 or found[0].channel_id == call.channel_id):
        return await resume(call, found[0].id)
    choices = [option(game.label, game.value) for game in (await _resumable(call))[: platform.OPTIONS]]
    return Message("Which game should carry on in this channel?", [select("Choose a game", choices, "resume-pick")])


async def resume(call: Call, table_id: int) -> Message:
    call.require_postable()
    await opening.resume(call, table_id)
    if not await board_arrives(call, table_id, "the game is parked"):
        return Message("The game is back on, and its board will appear here in a moment.")
    return Message("The game is back on.")


async def ask_end(call: Call) -> Message:
    edit = await moderation.before_ending(call, await call.managed_table())
    table = edit.table
    if table.status is Status.LOBBY:
        text, label = "Close this lobby?", "Close the lobby"
    elif call.actor.moderator or lifecycle.votes_needed(table) == 1:
        text, label = "End this game now, with no result? It can be resumed for a week.", "End the game"
    else:
        cast, needed = len(lifecycle.votes(table, edit.now)), lifecycle.votes_needed(table)
        text = f"Ending the game takes {needed} of its players, and {cast} so far agree. Add your vote?"
        label = "Vote to end the game"
    rated = table.started and not table.damaged and not ratings.why_unrated(table, edit.game)
    if rated and any(ratings.has_left(table, seat) for seat in range(len(table.seats))):
        text += (
            "\n📊 Whoever left this rated game comes last only if it is played to the end."
            " `/table replace` hands an open seat to a computer."
        )
    return Message(
        text,
        [
            [
                button(label, "end", table.id, int(table.started), style="danger"),
                button("Keep playing", "keep", table.id),
            ]
        ],
    )


async def end(call: Call, table_id: int, started: int) -> Message:
    async with call.edit(table_id) as edit:
        ended = await lifecycle.end(edit, call.actor, seen_started=bool(started))
    return Message("Done. The channel is free." if ended else "Your vote is counted, and I've told the table.")


async def keep_playing(call: Call, table_id: int) -> Message:
    async with call.edit(table_id) as edit:
        lifecycle.withdraw_vote(edit, call.actor)
    return Message("The game goes on.")


async def settings(
    call: Call,
    table_id: int = 0,
    pace: str = "",
    deadline: int | None = None,
    hints: bool | None = None,
    anyone_places: bool | None = None,
) -> Message:
    async with call.edit(table_id or await call.managed_table()) as edit:
        edit.require(*HOLDS_CHANNEL)
        if call.value.isdecimal():
            deadline = int(call.value)
        else:
            pace = pace or call.value
        if pace or deadline is not None or hints is not None or anyone_places is not None:
            await lifecycle.configure(
                edit, call.actor, pace=pace or None, deadline=deadline, hints=hints, anyone_places=anyone_places
            )
    table = edit.table
    lines = [
        f"**{edit.game.title}** · {board.options_words(table)}",
        *board.options_lines(table)[1:],
        f"⏰ {PACES[table.pace].note}. Deadline: {lifecycle.deadline_words(table.deadline)}.",
        _hints_line(table),
        *board.placing_lines(table),
        "-# Any player can change these, and the table is told. `/notify` sets where and when you are reminded.",
    ]
    return Message(
        "\n".join(lines),
        [
            board.pace_select(table, "set-pace"),
            deadline_select(table, "set-deadline"),
            [
                *[*board.hints_button(table, "set-hints"), *board.placing_button(table, "set-placing")],
                *_mute_button(table, call.actor.user_id),
            ],
        ],
    )


def _hints_line(table: Table) -> str:
    line = f"💡 Hints are {board.hints_words(table)}."
    if table.hint_votes and (others := listing(map(who, lifecycle.yet_to_want_hints(table)))):
        return say(table, f"{line} This game is rated, so {others} must switch them on too.")
    return line


def _mute_button(table: Table, user_id: int) -> Row:
    if table.seat_of(user_id) is None or table.daily is not None:
        return []
    muted = table.is_muted_by(user_id)
    return [button("Unmute this table" if muted else "Mute this table", "mute", table.id, int(not muted))]


async def mute(call: Call, table_id: int, wanted: int) -> Message:
    async with call.edit(table_id or await call.managed_table()) as edit:
        pings.mute(edit, call.actor, muted=bool(wanted))
    game = f"**{edit.game.title}**{place_of(edit.table)}"
    text = f"🔔 {game} is not muted. It calls you as `/notify` says."
    if wanted:
        text = (
            f"🔕 {game} is muted for you: no pings, reminders or hands by DM, only a deadline's warning."
            " Nobody is told, and `/turns` shows when you are due."
        )
    return Message(text, [_mute_button(edit.table, call.actor.user_id)])


async def set_hints(call: Call, table_id: int, wanted: int) -> Message:
    return await settings(call, table_id, hints=bool(wanted))


async def set_placing(call: Call, table_id: int, wanted: int) -> Message:
    return await settings(call, table_id, anyone_places=bool(wanted))


async def export(call: Call, table_id: int = 0) -> Message:
    table, record = await looking.export(call, table_id or await call.managed_table())
    name = f"{table.game}-{table.id}"
    if isinstance(record, str):
        return Message(
            "The whole game. `acreage replay FILE` plays it back.", [], Upload(f"{name}.txt", record.encode())
        )
    text = "".join(table.say(line.text) + (" (undone)\n" if line.undone else "\n") for line in record)
    over = "the game is over"
    if table.status is Status.ENDED:
        over = f"the game can no longer be resumed, {when(table.touched_at + LIFETIMES[Status.ENDED], 'R')}"
    words = f"The record would reveal what is hidden, so it comes once {over}. Here is the public log so far."
    return Message(words, [], Upload(f"{name}-log.txt", text.encode()))


def commands() -> list[app_commands.Group]:
    group = app_commands.Group(name="table", description="Look after this channel's game")

    def simple(name: str, description: str, handler: Any, *arguments: int) -> None:
        @group.command(name=name, description=description)
        async def command(interaction: discord.Interaction[Any]) -> None:
            await answer(interaction, handler, *arguments)

    simple("undo", "Take back your last move, asking the others if need be", take_back)
    simple("leave", "Give up your seat", ask_leave)
    simple("pause", "Stop play, reminders and deadlines", pause)
    simple("end", "End the game early; it takes most of its players or a moderator", ask_end)
    simple("mute", "Stop this table's pings and reminders, for you alone", mute, 0, 1)
    simple("unmute", "Get this table's pings and reminders again", mute, 0, 0)
    simple("export", "Get the game's record as a file", export)

    @group.command(name="replace", description="Open a player's seat, or give a seat to a newcomer or a computer")
    @app_commands.describe(
        player="Whose seat; leave out for one that is already open",
        newcomer="Who may take it",
        computer="Hand it to a computer",
    )
    async def replace_command(
        interaction: discord.Interaction[Any],
        player: discord.User | None = None,
        newcomer: discord.Member | None = None,
        computer: Strength | None = None,
    ) -> None:
        await answer(interaction, replace, player, newcomer, computer)

    @group.command(name="resume", description="Carry on with a paused, parked, shelved or ended game, in this channel")
    @app_commands.describe(game="Which one, if you have several")
    @app_commands.autocomplete(game=completing(_resumable))
    async def resume_command(interaction: discord.Interaction[Any], game: str = "") -> None:
        await answer(interaction, resume_here, game)

    @group.command(name="settings", description="See or change the pace, the deadline, hints and who may place")
    @app_commands.describe(
        pace="How soon players are reminded",
        deadline="The time allowed for a decision",
        hints="Allow hints",
        anyone_places="In a cooperative game, let anyone place for the player on turn",
    )
    @app_commands.choices(pace=PACE_CHOICES)
    @app_commands.choices(
        deadline=[app_commands.Choice(name=lifecycle.deadline_words(time), value=time) for time in DEADLINES]
    )
    async def settings_command(
        interaction: discord.Interaction[Any],
        pace: str = "",
        deadline: int | None = None,
        hints: bool | None = None,
        anyone_places: bool | None = None,
    ) -> None:
        await answer(interaction, settings, 0, pace, deadline, hints, anyone_places)

    rewind.add_command(group)
    return [group]


CLICKS = {
    "undo": Click(take_back, numbers=2),
    "consent": Click(consent, numbers=3),
    "leave": Click(leave),
    "never-mind": Click(never_mind, numbers=0),
    "unseat": Click(unseat, numbers=2),
    "stand-in": Click(stand_in),
    "sit": Click(sit),
    "resume": Click(resume),
    "resume-pick": Click(resume_here, numbers=0),
    "end": Click(end, numbers=2),
    "keep": Click(keep_playing),
    "set-pace": Click(settings),
    "set-deadline": Click(settings),
    "set-hints": Click(set_hints, numbers=2),
    "set-placing": Click(set_placing, numbers=2),
    "mute": Click(mute, numbers=2),
    "export": Click(export),
    **rewind.CLICKS,
}
