"""Finding a game, with ``/tables``, and finding players, with a ping of the server's role."""

from typing import Any

import discord
from discord import app_commands

from bot.chat import board, platform
from bot.chat.commands import playing
from bot.chat.commands.looking import turning
from bot.chat.formatting import board_link, clip, counted, listing, when
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button, link
from bot.chat.refusals import Declined
from bot.store.model import Status, Table
from bot.tables import directory, ratings, recruiting
from engine.registry import find_game

A_PAGE = 5
NAMES_ROOM = 110
JOINS_A_ROW = 3


def _waits_for(table: Table) -> str:
    if table.status is Status.PAUSED:
        return f"paused {when(table.touched_at, 'R')}"
    since, purpose = table.touched_at, ""
    if table.status is Status.PLAYING:
        since = min((seat.wait.since for seat in table.seats if seat.wait), default=since)
        awaited = [table.seats[seat].member for seat in table.due_seats]
    elif kept := [seat.offered for seat in table.seats if seat.offered is not None]:
        awaited, purpose = [*kept], " to join"
    elif not table.people_seats or len(table.seats) < find_game(table.game).players[0]:
        return f"waiting for players since {when(since, 'R')}"
    else:
        awaited, purpose = [table.opener], " to start it"
    names = ["a new player" if it is None else board.person(table, it, ()) for it in dict.fromkeys(awaited)]
    whom = listing(names) if len(listing(names)) <= NAMES_ROOM else counted(len(names), "player")
    return f"waiting for {whom}{purpose} since {when(since, 'R')}"


def _entry(number: int, table: Table, user_id: int) -> str:
    free = directory.free_seats(table)
    seats = f"{counted(free, 'seat')} free" if free else "No seat free"
    yours = " · you have a seat" if table.seat_of(user_id) is not None else ""
    return (
        f"**{number}. {find_game(table.game).title}** · {clip(board.way_words(table), 60)} · {board_link(table)}\n"
        f"{seats} · {_waits_for(table)}{yours}"
    )


async def list_tables(call: Call, page: int = 0) -> Message:
    found, user_id = await directory.visible_tables(call), call.actor.user_id
    if not found:
        return Message("No lobby or game is open in the channels that you can see. `/play` opens a table here.")
    starts = range(0, len(found), A_PAGE)
    page = min(page, len(starts) - 1)
    shown = list(enumerate(found, 1))[starts[page] :][:A_PAGE]
    lines = []
    for started, heading in ((False, "### Lobbies"), (True, "### Under way")):
        if entries := [_entry(number, table, user_id) for number, table in shown if table.started == started]:
            lines += [heading, *entries]
    place = f"Page {page + 1} of {len(starts)}. " if len(starts) > 1 else ""
    joins: Row = [
        button(f"Join {number}: {find_game(table.game).title}", "join-listed", table.id, style="success")
        for number, table in shown
        if directory.has_room_for(table, user_id)
    ]
    return Message(
        "\n".join([*lines, f"-# {place}`/play` opens a table of your own."]),
        [joins[:JOINS_A_ROW], joins[JOINS_A_ROW:], turning(page, len(starts), "tables")],
    )


def seat_taken(table: Table, user_id: int) -> str:
    if ratings.stake_of(table, find_game(table.game), table.seat_of(user_id) or 0) == "substitute":
        return "🪑 The seat is yours. As a substitute, you are not rated for this game."
    return "🪑 The seat is yours."


async def join(call: Call, table_id: int) -> Message:
    table = await directory.join(call, table_id)
    if table.started:
        note = f"{seat_taken(table, call.actor.user_id)} The game is in {board_link(table)}"
        return await playing.open_panel(call, table_id, note)
    return Message(
        f"You have a seat at **{find_game(table.game).title}**. I'll call you when it has started and it's your turn.",
        [[link("Go to the table", board_link(table))]],
    )


def why_unmentionable(call: Call, role_id: int) -> str:
    """What keeps the bot from pinging a role in the caller's channel, and the remedy; empty if nothing does."""
    role = call.interaction.guild.get_role(role_id) if call.interaction.guild else None
    if role is None:
        return "The role for finding players has been deleted. An admin can name another in `/server`."
    if role.mentionable or call.interaction.app_permissions.mention_everyone:
        return ""
    return (
        f"Discord won't let me mention {role.mention}. An admin can switch on **Allow anyone to @mention this role** in"
        " its settings, or give me **Mention @everyone, @here and All Roles** in the channels for games."
    )


async def advertise(call: Call, table_id: int) -> Message:
    channel = call.interaction.channel
    async with call.edit(table_id) as edit:
        if edit.table.channel_id != call.channel_id:
            raise Declined(f"That table is now in another channel. Press **{board.FIND_PLAYERS}** on its board.")
        role = recruiting.role_to_ping(edit, call.actor, call.settings)
        if isinstance(channel, discord.Thread) and channel.is_private():
            raise Declined("This thread is private, and a ping could let the whole role in. Invite people by name.")
        if hindrance := why_unmentionable(call, role):
            raise Declined(f"{hindrance} Nobody was pinged, so you can try again then.")
        recruiting.advertise(edit, call.actor, call.settings)
    return Message(f"I'm asking <@&{role}> for players, this once. The table is also listed in `/tables`.")


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="tables", description="Find a game to join or watch in this server")
    async def tables_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, list_tables)

    tables_command.allowed_contexts = platform.SERVERS_ONLY
    return [tables_command]


CLICKS = {
    "tables": Click(list_tables),
    "join-listed": Click(join, in_place=False),
    "advertise": Click(advertise),
}
