"""Looking at a game without changing it: ``/board``, ``/score``, ``/log`` and the board's further pictures."""

from functools import partial
from operator import itemgetter
from typing import Any

import discord
from discord import app_commands

from bot.chat import platform
from bot.chat.board import pages_select
from bot.chat.formatting import listing, log_line, paginate, place_of, say, with_key
from bot.chat.interaction import Call, Click, answer
from bot.chat.message import Message, Row, button, drawn, long_text
from bot.chat.refusals import Declined
from bot.store.model import Status
from bot.tables import looking
from bot.tables.off_loop import off_loop
from bot.tables.play import verdict
from engine.registry import find_game
from engine.values import Sheet, who
from render.jobs import page_picture
from render.lettering import number
from render.registry import find_art

PAGE_ROOM = platform.CONTENT - 150


def turning(page: int, pages: int, route: str, *arguments: object) -> Row:
    """Buttons for a message of several pages. The route's first argument is the page."""
    if pages < 2:
        return []
    return [
        button("◀ Earlier", route, (page - 1) % (pages + 1), *arguments, disabled=page == 0),
        button("Later ▶", route, page + 1, *arguments, disabled=page == pages - 1),
    ]


async def show_board(call: Call, as_text: bool) -> Message:
    table_id = await call.here(looking=True)
    local = await call.local_table() if call.assumed else None
    await looking.check_on(call, local.id if local else table_id)  # a daily deal has no board to bring back
    return await (board_text if as_text else board_picture)(call, table_id)


async def board_picture(call: Call, table_id: int) -> Message:
    table, view = await looking.room_view(call, table_id)
    art = find_art(table.game)
    upload = await drawn(call.painter, partial(art.board, view, table.names), "board")
    rows = [[*call.way_forward(), button("As text", "text", table.id)], pages_select(table, view)]
    text = f"**{find_game(table.game).title}**{place_of(table)}\n{say(table, art.status(view))}"
    return Message(with_key(table, text), rows, upload)


async def board_text(call: Call, table_id: int) -> Message:
    table, view = await looking.room_view(call, table_id)
    text = await off_loop(find_art(table.game).text, view)
    return long_text(
        say(table, text), table.say(text), [[*call.way_forward(), button("As a picture", "picture", table.id)]]
    )


async def page(call: Call, table_id: int, key: str = "") -> Message:
    """One of the game's further pictures; with a ``key``, its text twin."""
    table, view = await looking.room_view(call, table_id)
    art, wanted = find_art(table.game), key or call.value
    label = next((page.label for page in art.pages(view) if page.key == wanted), None)
    if label is None:
        raise Declined("That picture is no longer part of the game. `/board` has the present ones.")
    if key:
        twin = await call.painter.run(partial(art.page, view, wanted, table.names), itemgetter(1))
        return long_text(say(table, twin), table.say(twin), [pages_select(table, view)])
    upload = await drawn(call.painter, partial(page_picture, art, view, wanted, table.names), "page")
    rows = [pages_select(table, view), [*call.way_forward(), button("As text", "page-text", table.id, wanted)]]
    return Message(with_key(table, f"**{say(table, label)}**"), rows, upload)


def _sheet(sheet: Sheet, target: int | None) -> list[str]:
    against = "" if target is None else f" against a target of {target}"
    lines = [f"`{line.points:+4}` {line.label}" + (f" · {line.note}" if line.note else "") for line in sheet.lines]
    return [f"**{listing(map(who, sheet.seats))}: {number(sheet.total)}**{against}", *lines]


async def score(call: Call, table_id: int = 0) -> Message:
    return await score_page(call, 0, table_id or await call.here(looking=True))


async def score_page(call: Call, number: int, table_id: int) -> Message:
    table, result = await looking.score(call, table_id)
    heading = verdict(result) if table.status is Status.FINISHED else "If the game ended now:"
    sheets = [paginate([say(table, line) for line in _sheet(sheet, result.target)], 1400) for sheet in result.sheets]
    pages = paginate([part for parts in sheets for part in parts], 1500)
    number = min(number, len(pages) - 1)
    return Message(f"{say(table, heading)}\n{pages[number]}", [turning(number, len(pages), "score-page", table.id)])


async def log(call: Call, number: int | None = None, table_id: int = 0) -> Message:
    """The log as the caller may read it, opening on its last page."""
    table, lines = await looking.log(call, table_id or await call.here(looking=True))
    said = await off_loop(lambda: [log_line(table, line) for line in lines])
    pages = paginate(said, PAGE_ROOM) or ["Nothing has happened yet."]
    number = len(pages) - 1 if number is None else min(number, len(pages) - 1)
    heading = f"**Log**, page {number + 1} of {len(pages)}" if pages[1:] else "**Log**"
    return Message(f"{heading}\n{pages[number]}", [turning(number, len(pages), "log", table.id)])


def commands() -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="board", description="See the board, as a picture or as text")
    @app_commands.describe(text="Give the whole position in words")
    async def board_command(interaction: discord.Interaction[Any], text: bool = False) -> None:
        await answer(interaction, show_board, text)

    @app_commands.command(name="score", description="See the score, line by line")
    async def score_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, score)

    @app_commands.command(name="log", description="Read what has happened in this game")
    async def log_command(interaction: discord.Interaction[Any]) -> None:
        await answer(interaction, log)

    return [board_command, score_command, log_command]


CLICKS = {
    "picture": Click(board_picture),
    "text": Click(board_text),
    "page": Click(page),
    "page-text": Click(page, words=1),
    "score": Click(score),
    "score-page": Click(score_page, numbers=2),
    "log": Click(log, numbers=2),
}
