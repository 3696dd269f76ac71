"""The books of delivery: which notices still matter, and what has reached the channel."""

from collections.abc import Collection

from bot.store.model import Attempt, Board, Notice, Status, Table
from bot.tables.pace import backoff
from bot.tables.service import Work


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


def tidy(work: Work) -> None:
    """Drop what is no longer worth sending."""
    post = work.table.post
    post.notices = [notice for notice in post.notices if still_matters(work.table, notice)]
    post.to_shrink += [message for notice, message in post.standing if not still_matters(work.table, notice)]
    post.standing = [pair for pair in post.standing if still_matters(work.table, pair[0])]
    if post.board is None and post.edit_owed > post.edit_sent:
        post.board_owed = max(post.board_owed, post.edit_owed)


def attempt(work: Work) -> Attempt | None:
    """Note the board about to be sent. If an earlier one's fate is unknown, give that instead: it is settled first."""
    table, post = work.table, work.table.post
    if post.attempt and (post.attempt.version, post.attempt.through) != (post.board_owed, table.lines):
        return post.attempt
    post.attempt = Attempt(post.board_owed, table.lines, table.version)
    return None


def _progress(work: Work) -> None:
    work.table.post.attempts, work.table.post.retry_at = 0, 0


def lines_sent(work: Work, through: int) -> None:
    work.table.post.lines_sent, work.table.post.attempt = through, None
    _progress(work)


def board_sent(work: Work, version: int, board: Board) -> None:
    """A new board shows this version; the one before is to shrink."""
    post = work.table.post
    if post.board and post.board.message_id != board.message_id:
        post.to_shrink.append(post.board)
    post.board, post.board_sent, post.edit_sent, post.held_until = board, version, version, 0
    lines_sent(work, board.through)


def board_edited(work: Work, version: int) -> None:
    work.table.post.edit_sent = version
    _progress(work)


def board_lost(work: Work, *, deleted: bool) -> None:
    """The live board cannot be edited, so a new one is owed; if it was deleted, with the lines that it had."""
    post = work.table.post
    if deleted and post.board:
        if post.board.through == post.lines_sent:
            post.lines_sent = post.board.after
        post.board = None
    work.owe_board()


def shrunk(work: Work, board: Board) -> None:
    work.table.post.to_shrink = [old for old in work.table.post.to_shrink if old != board]
    _progress(work)


def notices_sent(work: Work, notices: Collection[Notice]) -> None:
    work.table.post.notices = [notice for notice in work.table.post.notices if notice not in notices]
    _progress(work)


def stands(work: Work, notice: Notice, channel_id: int, message_id: int) -> None:
    work.table.post.standing.append((notice, Board(channel_id, message_id, 0, 0)))


def failed(work: Work) -> None:
    """A send may work later."""
    post = work.table.post
    post.retry_at = work.now + backoff(post.attempts)
    post.attempts += 1
