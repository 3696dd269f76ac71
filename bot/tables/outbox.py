"""The books of delivery: which notices still matter, and what has reached the channel."""

from collections.abc import Collection

from bot.store.model import Attempt, Board, Notice, Status, Table
from bot.tables.pace import backoff
from bot.tables.service import TableEdit


def still_matters(table: Table, notice: Notice) -> bool:
    """Whether what a notice is about has not passed."""
    if notice.kind in ("campaign", "chart"):
        return True
    if notice.kind == "invite":
        kept = any(seat.offered == notice.member for seat in table.seats)
        return kept and table.status in (Status.LOBBY, Status.PLAYING, Status.PAUSED)
    if table.status is not Status.PLAYING:
        return False
    seat = table.seats[notice.seat]
    if notice.kind == "turn":
        return seat.member == notice.member and seat.wait is not None and seat.wait.number == notice.about
    if notice.kind == "suggestion":
        return seat.decision == notice.about
    return table.undo_request is not None and table.undo_request.number == notice.about


def tidy(edit: TableEdit) -> None:
    """Drop what is no longer worth sending."""
    post = edit.table.post
    post.notices = [notice for notice in post.notices if still_matters(edit.table, notice)]
    post.to_shrink += [message for notice, message in post.standing if not still_matters(edit.table, notice)]
    post.standing = [pair for pair in post.standing if still_matters(edit.table, pair[0])]
    if post.board is None and post.edit_owed > post.edit_sent:
        post.board_owed = max(post.board_owed, post.edit_owed)


def attempt(edit: TableEdit) -> Attempt | None:
    """Note the board about to be sent. If an earlier one's fate is unknown, give that instead: it is settled first."""
    table, post = edit.table, edit.table.post
    if post.attempt and (post.attempt.version, post.attempt.through) != (post.board_owed, table.lines):
        return post.attempt
    post.attempt = Attempt(post.board_owed, table.lines, table.version)
    return None


def _progress(edit: TableEdit) -> None:
    edit.table.post.attempts, edit.table.post.retry_at = 0, 0


def lines_sent(edit: TableEdit, through: int) -> None:
    edit.table.post.lines_sent, edit.table.post.attempt = through, None
    _progress(edit)


def board_sent(edit: TableEdit, version: int, board: Board) -> None:
    """A new board shows this version; the one before is to shrink."""
    post = edit.table.post
    if post.board and post.board.message_id != board.message_id:
        post.to_shrink.append(post.board)
    post.board, post.board_sent, post.edit_sent, post.held_until = board, version, version, 0
    lines_sent(edit, board.through)


def board_edited(edit: TableEdit, version: int) -> None:
    edit.table.post.edit_sent = version
    _progress(edit)


def board_lost(edit: TableEdit, *, deleted: bool) -> None:
    """The live board cannot be edited, so a new one is owed; if it was deleted, with the lines that it had."""
    post = edit.table.post
    if deleted and post.board:
        if post.board.through == post.lines_sent:
            post.lines_sent = post.board.after
        post.board = None
    edit.owe_board()


def shrunk(edit: TableEdit, board: Board) -> None:
    edit.table.post.to_shrink = [old for old in edit.table.post.to_shrink if old != board]
    _progress(edit)


def notices_sent(edit: TableEdit, notices: Collection[Notice]) -> None:
    edit.table.post.notices = [notice for notice in edit.table.post.notices if notice not in notices]
    _progress(edit)


def stands(edit: TableEdit, notice: Notice, channel_id: int, message_id: int) -> None:
    edit.table.post.standing.append((notice, Board(channel_id, message_id, 0, 0)))


def failed(edit: TableEdit) -> None:
    """A send may work later."""
    post = edit.table.post
    post.retry_at = edit.now + backoff(post.attempts)
    post.attempts += 1
