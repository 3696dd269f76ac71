"""``/table rewind``: a moderator picks a move from the log, sees the board as it was, and confirms."""

from datetime import UTC, datetime
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.chat import platform
from bot.chat.autocomplete import completing, picked
from bot.chat.formatting import clip, counted, listing, safe, say, with_key
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, button, drawn, option, select
from bot.chat.refusals import Declined
from bot.store.model import Status, Table
from bot.tables import rewind
from bot.tables.refusal import Stale
from bot.tables.rewind import Point, Prospect
from bot.tables.typed.unclear import Reading
from engine.registry import find_game
from engine.values import who
from render.registry import find_art

_DEAL = "The deal"


def _title(table: Table) -> str:
    day = datetime.fromtimestamp(table.touched_at, UTC)
    state = f"finished {day.day} {day:%b}" if table.status is Status.FINISHED else "under way"
    return f"{find_game(table.game).title} #{table.id}, {state}"


async def _games(call: Call, typed: str = "") -> list[Reading]:
    await call.read_settings(call.has_role)  # an autocomplete has not yet
    found = [Reading(f"{_title(table)}: {', '.join(table.names)}", str(table.id)) for table in await rewind.games(call)]
    return [game for game in found if typed.lower() in game.label.lower()]


async def begin(call: Call, chosen: str = "") -> Message:
    chosen = await picked(call, _games, chosen) or call.value
    if chosen and chosen not in [game.value for game in await _games(call)]:
        raise Declined("I can't find that game among this channel's of the last week. Pick one from the list.")
    return await moves(call, 0, int(chosen) if chosen else await rewind.meant(call))


def _entry(table: Table, number: int, point: Point) -> discord.SelectOption:
    first, *rest = [table.say(text) for text in point.told] or [_DEAL]
    return option(f"{number + 1}. {first}", number, " ".join(rest))


async def moves(call: Call, back: int, table_id: int) -> Message:
    """A page of the log's moves, so many pages ``back`` from the latest."""
    table, _, points, _ = await rewind.history(call, table_id)
    entries = [_entry(table, number, point) for number, point in enumerate(points)][::-1]
    pages = [entries[at : at + platform.OPTIONS] for at in range(0, len(entries), platform.OPTIONS)]
    back = min(back, len(pages) - 1)
    page = pages[back]
    earlier, later = (
        button(label, "rewind-moves", max(back + step, 0), table.id, step + 1, disabled=back == end)
        for label, step, end in (("◀ Earlier", 1, len(pages) - 1), ("Later ▶", -1, 0))
    )
    others = [option(game.label, game.value) for game in await _games(call) if game.value != str(table.id)]
    text = (
        f"**Rewind {_title(table)}**\nWhich is the first move to take back? You see the board before anything changes."
    )
    prompt = f"Moves {int(page[-1].value) + 1} to {int(page[0].value) + 1} of {len(entries)}"
    return Message(
        text,
        [
            select(prompt, page, "rewind-pick", table.id),
            [earlier, later] if pages[1:] else [],
            select("Another game in this channel…", others, "rewind-game"),
        ],
    )


async def turn_page(call: Call, back: int, table_id: int, _place: int) -> Message:
    return await moves(call, back, table_id)


def _consequences(prospect: Prospect) -> list[str]:
    table = prospect.history.table
    lines = ["Drafts and queued moves are dropped. Seats stay as they are now, and the same cards come again."]
    if table.status is Status.FINISHED:
        rating = ", and its rating changes are undone" if prospect.rated else ""
        lines += [
            f"The game reopens. Its result leaves `/stats` and `/standings`{rating}, until it finishes again.",
            "Its record has been public, so the players may know every hand and what is still to be drawn.",
        ]
        if table.campaign is not None:
            lines.append(f"**{safe(table.campaign_name)}** loses what this game earned, and all that was spent since.")
    if prospect.shelved:
        lines.append("This channel has another table, so the game will be shelved until it is resumed elsewhere.")
    if table.status is Status.PAUSED:
        lines.append("The game stays paused.")
    return [f"- {line}" for line in (*lines, "It is logged and the players are pinged. It can't be undone.")]


async def preview(call: Call, table_id: int, number: int, _place: int = 0) -> Message:
    prospect = await rewind.preview(call, table_id, number)
    table, _, points, _ = prospect.history
    art, told = find_art(table.game), points[number].told
    heading = "**Go back to just before this move?**" if told else "**Go back to the deal?**"
    lost = counted(sum(bool(point.told) for point in points[number:]), "logged move")
    lines = [
        heading,
        *([f"> {clip(' '.join(told), 400)}"] if told else []),
        f"That takes back {lost} and any private ones since. Play goes on with {listing(map(who, prospect.due))}.",
    ]
    text = "\n".join([say(table, "\n".join(lines)), *_consequences(prospect)])
    steps = [
        button(label, "rewind-to", table.id, max(to, 0), place, disabled=not 0 <= to < len(points))
        for place, (label, to) in enumerate((("◀ A move earlier", number - 1), ("A move later ▶", number + 1)))
    ]
    row = [
        button("Rewind to here", "rewind", table.id, number, rewind.stamp(table), style="danger"),
        button("The list", "rewind-moves", (len(points) - 1 - number) // platform.OPTIONS, table.id, 1),
        button("Cancel", "never-mind"),
    ]
    upload = await drawn(call.painter, partial(art.board, prospect.view, table.names), "position")
    return Message(with_key(table, text), [[*steps], [*row]], upload)


async def pick(call: Call, table_id: int) -> Message:
    return await (preview(call, table_id, int(call.value)) if call.value.isdecimal() else moves(call, 0, table_id))


async def confirm(call: Call, table_id: int, number: int, seen: int) -> Message:
    if (await call.look(table_id)).status is Status.FINISHED:
        call.require_postable()
    try:
        table = await rewind.rewind(call, table_id, number, seen)
    except Stale as stale:
        message = await moves(call, 0, table_id)
        message.text = f"⚠️ {call.words_of(stale)} `/table pause` holds a game still.\n{message.text}"
        return message
    if table.status is Status.SHELVED:
        return Message("The game is reopened and shelved. `/table resume` carries on in a thread or a free channel.")
    return Message("The game has been taken back, and I've told the table.")


def add_command(group: app_commands.Group) -> None:
    @group.command(name="rewind", description="For moderators: take a game back to an earlier move, or reopen one")
    @app_commands.describe(game="Which one; by default the one under way here, or else the last to finish")
    @app_commands.autocomplete(game=completing(_games))
    async def rewind_command(interaction: discord.Interaction[Any], game: str = "") -> None:
        await answer(interaction, begin, game)


CLICKS = {
    "rewind-game": Click(begin, numbers=0),
    "rewind-moves": Click(turn_page, numbers=3),
    "rewind-pick": Click(pick),
    "rewind-to": Click(preview, numbers=3),
    "rewind": Click(confirm, numbers=3),
}
