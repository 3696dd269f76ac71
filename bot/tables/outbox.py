"""What a table owes its channel and its players, when each send may be tried, and what has arrived.

A table's sends go in *lanes*, side by side, so that one which is held up holds up no other.
"""

from collections.abc import Collection

from bot.store.model import HOLDS_CHANNEL, OVER, Attempt, Board, Delay, Notice, Post, Status, Table
from bot.tables.pace import GATHERING, backoff

CHANNEL = "channel"
"""New messages in the table's channel."""
LOBBY = "lobby"
"""Edits of the lobby, which people are watching."""
EDIT = "edit"
"""Edits of the live board."""
SHRINK = "shrink"
"""Edits of boards that have been superseded."""

PERSONAL = ("turn", "invite", "consent", "parked", "rewind", "open seat")


def dm_lane(notice: Notice) -> str:
    """A personal notice has a lane of its own. The person's settings decide whether that or the channel sends it."""
    return f"dm {notice.number}"


def lanes(table: Table) -> dict[str, float]:
    """Each lane that may have something to send, and the earliest time for it."""
    post = table.post
    owed = [dm_lane(notice) for notice in post.notices if notice.kind in PERSONAL]
    if post.owes_board or any(notice.kind != "parked" for notice in post.notices):
        owed.append(CHANNEL)
    if post.edit_owed > post.edit_sent and not post.owes_board:
        owed.append(LOBBY if table.status is Status.LOBBY else EDIT)
    earliest = dict.fromkeys(owed, post.held_until)
    if post.to_shrink:
        earliest[SHRINK] = 0
    return {lane: max(moment, post.delays.get(lane, Delay()).until) for lane, moment in earliest.items()}


def due(table: Table, now: float) -> list[str]:
    return [lane for lane, moment in lanes(table).items() if moment <= now]


def deliver_at(table: Table) -> float | None:
    return min(lanes(table).values(), default=None)


def board_is_on_its_way(table: Table, now: float) -> bool:
    """Whether a new board, or an edit that may find the board deleted, is being sent now."""
    sending = due(table, now)
    return (table.post.owes_board and CHANNEL in sending) or EDIT in sending


def has_posted_since(table: Table, channel_id: int, message_id: int) -> bool:
    """Whether the table's board, or a request or suggestion of its, lies below this message. Ids rise with time."""
    posted = filter(None, [table.post.board, *(message for _, message in table.post.standing)])
    return any(each.channel_id == channel_id and each.message_id > message_id for each in posted)


def still_matters(table: Table, notice: Notice) -> bool:
    """Whether what a notice is about has not passed."""
    if notice.kind in ("campaign", "chart"):
        return True
    if notice.kind == "parked":
        return table.status in (Status.PARKED, Status.CLOSED) and table.members[notice.member].user_id is not None
    if notice.kind == "rewind":
        seated = table.seats[notice.seat].member == notice.member
        return seated and notice.about == table.rewinds and table.status not in OVER
    if notice.kind == "invite":
        kept = any(seat.offered == notice.member for seat in table.seats)
        return kept and table.status in (Status.LOBBY, Status.PLAYING, Status.PAUSED)
    if notice.kind == "advert":
        return table.advertised and table.status in HOLDS_CHANNEL
    if table.status is not Status.PLAYING:
        return False
    seat = table.seats[notice.seat]
    if notice.kind == "open seat":
        return notice.member in table.present_members and seat.wait is not None and seat.wait.number == notice.about
    if notice.kind == "turn":
        return seat.member == notice.member and seat.wait is not None and seat.wait.number == notice.about
    if notice.kind == "suggestion":
        return seat.decision == notice.about
    return table.undo_request is not None and table.undo_request.number == notice.about


def tidy(table: Table, now: float) -> None:
    """Drop what is no longer worth sending, and hold the rest back while computers are moving."""
    if table.daily is not None:
        table.post = Post()
    post = table.post
    post.held_until = (post.held_until or now + GATHERING) if table.thinking_seats else 0
    post.notices = [notice for notice in post.notices if still_matters(table, notice)]
    post.to_shrink += [message for notice, message in post.standing if not still_matters(table, notice)]
    post.standing = [pair for pair in post.standing if still_matters(table, pair[0])]
    if post.board is None and post.edit_owed > post.edit_sent and not post.owes_board:
        post.board_owed = post.edit_owed
    if post.delays:
        post.delays = {lane: post.delays[lane] for lane in lanes(table) if lane in post.delays}


def attempt(table: Table) -> Attempt | None:
    """Note the board about to be sent. If an earlier one's fate is unknown, give that instead: it is settled first."""
    post = table.post
    if post.attempt and (post.attempt.version, post.attempt.through) != (post.board_owed, table.lines):
        return post.attempt
    post.attempt = Attempt(post.board_owed, table.lines, table.version)
    return None


def lines_sent(post: Post, through: int) -> None:
    post.lines_sent, post.attempt = through, None
    post.delays.pop(CHANNEL, None)


def board_sent(post: Post, version: int, board: Board) -> None:
    """A new board shows this version; the one before is to shrink."""
    if post.board and post.board.message_id != board.message_id:
        post.to_shrink.append(post.board)
    post.board, post.board_sent, post.edit_sent = board, version, version
    post.held_until, post.awaited_until, post.aware = 0, 0, []
    lines_sent(post, board.through)


def board_edited(post: Post, version: int) -> None:
    post.edit_sent = max(post.edit_sent, version)


def board_deleted(post: Post) -> None:
    """Forget the live board, so that the next one repeats the lines that it had."""
    if post.board and post.board.through == post.lines_sent:
        post.lines_sent = post.board.after
    post.board = None


def shrunk(post: Post, board: Board) -> None:
    post.to_shrink = [old for old in post.to_shrink if old != board]
    post.delays.pop(SHRINK, None)


def notices_sent(post: Post, notices: Collection[Notice]) -> None:
    post.notices = [notice for notice in post.notices if notice not in notices]


def failed(post: Post, lane: str, now: float, told_to_wait: float) -> None:
    """A send may work later."""
    attempts = post.delays.get(lane, Delay()).attempts
    post.delays[lane] = Delay(attempts + 1, now + (told_to_wait or backoff(attempts)))


def hasten(post: Post, *hastened: str) -> None:
    """Something new is owed in these lanes, which is reason to try them again at once."""
    for lane in hastened:
        if lane in post.delays:
            post.delays[lane].until = 0
