"""The private panel as a message: a game's screen, with the news above it and the host's buttons below."""

from collections.abc import Sequence
from functools import partial

import discord

from bot.chat import platform
from bot.chat.formatting import latest, log_line, own_note, say, with_key
from bot.chat.message import NOT_DRAWN, Message, Row, Undrawn, Upload, button, drawn, link, option, select
from bot.faults import log_fault
from bot.painting.drawing import Drawing
from bot.painting.painters import Painter
from bot.panels import queue
from bot.panels.screen import Act, Menu, Screen
from bot.panels.seat import queue_buttons, screen_for, standing, undo_buttons
from bot.store.model import Person, Table
from bot.tables import queues
from bot.tables.off_loop import off_loop
from bot.tables.seat_snapshot import SeatSnapshot
from bot.tables.table_edit import TableEdit

NEWS_ROOM = 700
HEADING_ROOM = 150
"""Kept free for a line that the answer may yet get above it, such as which game a command was taken to mean."""


def _rows(snapshot: SeatSnapshot, screen: Screen) -> list[Row]:
    """The screen's controls. Each id has its place in the message, since two may do the same."""
    table = snapshot.table
    rows: list[Row] = []
    for number, row in enumerate(screen.rows):
        if isinstance(row, Menu):
            items = [
                option(table.say(item.label), str(item.act), table.say(item.note), chosen=item.chosen, emoji=item.emoji)
                for item in row.items
            ]
            rows.append(select(table.say(row.prompt), items, "p", table.id, *snapshot.stamp, number * 5, "pick"))
            continue
        rows.append(
            [
                button(
                    table.say(item.label),
                    "p",
                    table.id,
                    *snapshot.stamp,
                    number * 5 + place,
                    str(item.act or Act("go")),
                    style=item.style,
                    emoji=item.emoji,
                    disabled=item.act is None,
                )
                for place, item in enumerate(row)
            ]
        )
    return [row for row in rows if row]


def tools(snapshot: SeatSnapshot, person: Person, map_link: str | None = None, cursor: str | None = None) -> Row:
    """The host's own buttons."""
    table = snapshot.table
    row: Row = [link("Open the map", map_link)] if map_link else []
    acts = [*undo_buttons(snapshot, cursor), *queue_buttons(snapshot, cursor)]
    for place, each in enumerate(acts, platform.ROWS * platform.BUTTONS_A_ROW):
        row.append(button(each.label, "p", table.id, *snapshot.stamp, place, each.act, style=each.style))
    if snapshot.can_ask_for_hints:
        row.append(button("Hint", "hint" if table.assisted else "ask-hint", table.id))
    if snapshot.undo and not table.owes_undo_answer(snapshot.seat):
        row.append(button("Undo" if snapshot.undo == "at once" else "Ask to undo", "undo", table.id, table.moves))
    row += [button("How to play", "guide", 0, table.game), button("Note", "note", table.id, emoji="📝")]
    by_dm = person.hands_by_dm and not person.dm_closed
    if table.daily is None and (by_dm or snapshot.game.has_hands(table.options)):
        row.append(button("Stop hands by DM" if by_dm else "Hand by DM", "by-dm", table.id, int(not by_dm)))
    return row


async def queue_shortcut(edit: TableEdit, index: int) -> Row:
    """For the answer to a move, which is when a player has the next one in mind."""
    table, seat = edit.table, edit.table.seats[index]
    if not seat.plans and not (await off_loop(edit.outlook, index)).grounds:
        return []
    offer = queue.way_in(queued=bool(seat.plans))
    return [button(offer.label, "p", table.id, index, seat.decision, seat.draft.revision, 0, offer.act)]


def _with_tools(rows: list[Row], own: Row, table_id: int) -> list[Row]:
    """The host's buttons go in a row of their own, or in what is left of the last; those that don't fit, under More."""
    *above, last = rows if len(rows) == platform.ROWS else [*rows, []]
    room = platform.BUTTONS_A_ROW - len(last)
    return [*above, last + (own if len(own) <= room else [*own[: room - 1], button("More…", "more", table_id)])]


def _news(snapshot: SeatSnapshot, room: int) -> list[str]:
    lines = [f"> {log_line(snapshot.table, line).removeprefix('### ')}" for line in snapshot.news]
    shown = latest(lines, min(room, NEWS_ROOM) - 70)
    more = f" ({len(lines) - len(shown)} more in `/log`)" if len(shown) < len(lines) else ""
    return [f"**Since your last turn**{more}", *shown, ""] if lines and room > 70 else []


async def _upload(painter: Painter, table: Table, drawing: Drawing, name: str, preview: bool) -> Upload | None:
    try:
        return await drawn(painter, drawing, name, preview=preview)
    except Exception as error:  # the game can go on without its picture
        log_fault(f"table {table.id}, after move {table.moves}, drawing a panel", error)
        return None


async def panel(
    painter: Painter,
    snapshot: SeatSnapshot,
    person: Person,
    *,
    note: str = "",
    cursor: str | None = None,
    news: bool = False,
    map_link: str | None = None,
    attached: Sequence[discord.Attachment] = (),
    after_board: bool = False,
) -> Message:
    """The seat's panel. ``note`` is message text, and goes first.

    Its picture is left undrawn if it is ``attached`` to the message that this replaces, or if the panel comes
    ``after_board`` and would only repeat that.
    """
    table = snapshot.table
    if news and cursor is None and snapshot.due and snapshot.draft.cursor == queues.CURSOR:
        cursor = ""  # someone who is due has come to move
    screen = await off_loop(screen_for, snapshot, cursor, arriving=news)
    above = [*filter(None, [note]), *(say(table, line) for line in standing(snapshot, cursor))]
    text = say(table, screen.text)
    upload = undrawn = None
    if screen.picture:
        text = with_key(table, text)
        drawing = Drawing.of(snapshot.game, screen.picture)
        name = f"panel-{drawing.fingerprint}"
        draw = partial(_upload, painter, table, drawing, name, not screen.small_print)
        same = next((file for file in attached if file.filename.startswith(name)), None)
        if same or (after_board and screen.repeats_board):
            undrawn = Undrawn(draw, same)
        elif (upload := await draw()) is None:
            above.append(NOT_DRAWN)
    room = platform.CONTENT - HEADING_ROOM - len("\n".join([*above, text])) - 2
    if snapshot.note and room > 2:
        above.insert(0, own_note(snapshot.note, room))
        room -= len(above[0]) + 1
    lines = [*above, *(_news(snapshot, room) if news else ()), text]
    rows = _with_tools(_rows(snapshot, screen), tools(snapshot, person, map_link, cursor), table.id)
    return Message("\n".join(lines), rows, upload, panel_of=table.id, undrawn=undrawn)
