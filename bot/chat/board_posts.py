"""The sends that keep a channel's board current: posting a new one, editing the live one and shrinking the old."""

from functools import partial
from typing import Any

from bot.chat import board, notices, platform
from bot.chat.formatting import fitting, log_line
from bot.chat.host import Host
from bot.chat.message import Message, drawn
from bot.chat.platform import Failure
from bot.chat.sender import Sender
from bot.faults import log_fault
from bot.painting.drawing import Drawing
from bot.store import people
from bot.store import tables as sql
from bot.store.model import Attempt, Board, Table
from bot.tables import outbox
from engine.registry import find_game
from render.registry import find_art


async def _lines(host: Host, table: Table, after: int, through: int) -> list[str]:
    return [log_line(table, line) for line in await sql.lines(host.tables.db, table.id, None, after, through)]


async def _away(host: Host, table: Table) -> dict[int, float]:
    until = {seat: (await people.person(host.tables.db, table.user_at(seat))).away_until for seat in table.held_seats}
    return {seat: moment for seat, moment in until.items() if moment > host.tables.clock()}


async def settle(host: Host, sender: Sender, table: Table, attempt: Attempt) -> None:
    """Send a superseded board's lines under its nonce. If it did arrive, Discord answers with it instead."""
    after = table.post.lines_sent
    lines = await _lines(host, table, after, attempt.through)
    if fitting(lines, platform.CONTENT) < len(lines):  # then it was lines that were on their way, not the board
        async with host.tables.edit(table.id) as edit:
            outbox.lines_sent(edit.table.post, after)
        return
    sent = await sender.post(table.channel_id, Message("\n".join(lines) or "…"), f"t{table.id}v{attempt.version}")
    arrived = [
        notice
        for notice in table.post.notices
        if notice.kind in ("turn", "invite")
        and notice.number <= attempt.notices_to
        and f"<@{table.members[notice.member].user_id}>" in sent.content
    ]
    shown = Board(table.channel_id, sent.id, after, attempt.through, [notice.member for notice in arrived])
    async with host.tables.edit(table.id) as edit:
        outbox.board_sent(edit.table.post, attempt.version, shown)
        outbox.notices_sent(edit.table.post, arrived)
        edit.owe_board()


async def post(host: Host, sender: Sender, table: Table, view: Any) -> None:
    after = table.post.lines_sent
    owed = await sql.lines(host.tables.db, table.id, None, after, table.lines)
    lines = [log_line(table, line) for line in owed]
    pings, away = await notices.pings(host, table, "turn", "invite"), await _away(host, table)
    room = platform.CONTENT - len(board.board(table, view, [], pings.members, away).text) - 1
    if fitting(lines, room) < len(lines):  # too many for the board: the earliest go ahead of it
        count = fitting(lines, platform.CONTENT)
        through = owed[count - 1].number
        await sender.post(table.channel_id, Message("\n".join(lines[:count])), f"t{table.id}l{through}")
        async with host.tables.edit(table.id) as edit:
            outbox.lines_sent(edit.table.post, through)
        return
    message = pings.onto(table, board.board(table, view, lines, pings.members, away, host.map_link(table)))
    if view is not None:
        try:
            drawing = Drawing.of(find_game(table.game), partial(find_art(table.game).board, view, table.names))
            message.upload = await drawn(host.painter, drawing, "board")
        except Exception as error:  # the game can go on without its picture
            log_fault(f"table {table.id}, after move {table.moves}, drawing", error)
    sent = await sender.post(table.channel_id, message, f"t{table.id}v{table.post.board_owed}")
    async with host.tables.edit(table.id) as edit:
        shown = Board(table.channel_id, sent.id, after, table.lines, pings.members)
        outbox.board_sent(edit.table.post, table.version, shown)
        outbox.notices_sent(edit.table.post, pings.notices)


async def refresh(host: Host, sender: Sender, table: Table, view: Any) -> None:
    """Bring the live board's words up to date. One that cannot be edited is posted anew."""
    live = table.post.board
    assert live is not None, "with no board, a new one is owed instead of an edit"
    lines, away = await _lines(host, table, live.after, live.through), await _away(host, table)
    message = board.board(table, view, lines, live.mentioned, away, host.map_link(table))
    message.ping = table.user_ids(live.mentioned)  # an edit pings nobody, but it drops any mention that it leaves out
    try:
        await sender.change(live, message, keep_picture=True)
    except platform.SEND_ERRORS as error:
        if platform.classify(error) in (Failure.PASSING, Failure.SHUT_OUT):
            raise
        async with host.tables.edit(table.id) as edit:
            if edit.table.post.board == live:
                if platform.is_deleted(error):
                    outbox.board_deleted(edit.table.post)
                edit.owe_board()
    else:
        async with host.tables.edit(table.id) as edit:
            outbox.board_edited(edit.table.post, table.version)


async def shrink(host: Host, sender: Sender, table: Table) -> None:
    """Leave the latest old board its log lines, and the mention of anyone whom it called who has yet to move."""
    old = table.post.to_shrink[-1]
    lines = await _lines(host, table, old.after, old.through)
    called = table.user_ids(_still_called(table, old))
    if called:
        lines.append("-# ➡️ " + " ".join(f"<@{user_id}>" for user_id in called))
    try:
        await sender.change(old, Message("\n".join(lines), ping=called) if lines else None)
    except platform.SEND_ERRORS as error:
        if platform.classify(error) is Failure.PASSING:
            raise
    async with host.tables.edit(table.id) as edit:
        outbox.shrunk(edit.table.post, old)


def _still_called(table: Table, old: Board) -> list[int]:
    """The members whose present wait this board announced."""
    waiting = [seat.member for seat in table.seats if seat.wait and seat.read <= old.through]
    live = table.post.board.mentioned if table.post.board else []
    return [member for member in old.mentioned if member in waiting and member not in live]
