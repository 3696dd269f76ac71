"""The messages that look for players: the ping of the server's role, and the reminder of an open seat."""

from bot.chat import board
from bot.chat.formatting import board_link, clip, counted, listing, when
from bot.chat.message import Message, button, link
from bot.store.model import Notice, Table
from bot.tables.directory import free_seats
from bot.tables.pace import PACES
from engine.registry import find_game


def advert(table: Table, notice: Notice) -> Message:
    title, free = find_game(table.game).title, counted(free_seats(table), "seat")
    what = f"A game of **{title}** is under way, with {free} open" if table.started else f"**{title}** has {free} free"
    players = [board.person(table, table.seats[seat].member or 0, ()) for seat in table.held_seats]
    lines = [
        f"<@&{notice.about}> Players wanted! {what}.",
        f"🎲 {clip(board.way_words(table), 200)} · ⏰ {PACES[table.pace].note}",
        *([f"With {listing(players)}"] if players else []),
    ]
    label, route = ("Take a seat", "sit") if table.started else ("Join", "join")
    row = [button(label, route, table.id, style="success"), link("Go to the table", board_link(table))]
    return Message("\n".join(lines), [[*row]], ping_role=notice.about)


def open_seat(table: Table, notice: Notice, mentioned: list[int] | None = None) -> Message:
    """For the players who are ``mentioned`` in the table's channel, or with None for one person, anywhere."""
    wait = table.seats[notice.seat].wait
    assert wait is not None, "the notice of a wait that has passed is dropped"
    text = (
        f"🪑 **{find_game(table.game).title}** has been waiting since {when(wait.since, 'R')} for someone to take"
        f" seat {notice.seat + 1}. `/table replace` invites a friend."
    )
    row = [button("Let a computer play", "stand-in", table.id), link("Board", board_link(table))]
    if mentioned is None:
        return Message(text, [[*row]])
    names = " ".join(board.person(table, member, mentioned) for member in mentioned)
    return Message(f"{names} {text}", [[*board.find_players_button(table), *row]])
