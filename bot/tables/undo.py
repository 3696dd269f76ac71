"""Taking a move back: freely while nothing has come of it, and otherwise with consent."""

from bot.store import tables as sql
from bot.store.model import Notice, Snapshot, Status, Table, UndoRequest
from bot.tables import holders, queues, rate_limits, waits
from bot.tables.off_loop import off_loop
from bot.tables.refusal import Refusal, Stale, Why
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit
from engine.values import who


def is_free(table: Table, seat: int) -> bool:
    return table.free_seat == seat and table.free_undos > 0


def needs_nobody(table: Table, seat: int) -> bool:
    """Computers always agree, and an open seat has no say."""
    return table.people_seats == [seat]


def asked(table: Table, request: UndoRequest) -> list[int]:
    """The seats whose consent is still wanted."""
    return [seat for seat in table.people_seats if seat != request.seat and seat not in request.agreed]


async def undo(edit: TableEdit, actor: Actor, seen_moves: int | None = None) -> bool:
    """Take back the actor's last commit and all since, or ask the others. Says whether it has been taken back.

    ``seen_moves`` is how many there were when the control was drawn, so that a double tap takes back only one.
    """
    edit.seat(actor)
    if seen_moves not in (None, edit.table.moves):
        raise Stale(Why.OLD_UNDO)
    edit.require(Status.PLAYING)
    table, seat = edit.table, edit.seat(actor)
    snapshot = await sql.last_snapshot(edit.db, table.id, seat)
    if snapshot is None or not table.seats[seat].moved:
        raise Refusal(Why.NOTHING_TO_UNDO)
    if is_free(table, seat):
        table.free_undos -= 1
        await off_loop(_rewind, edit, snapshot, f"{who(seat)} took back a move." if snapshot.public else "", seat)
        return True
    if table.undo_request and table.undo_request.seat == seat:
        raise Refusal(Why.UNDO_ALREADY_ASKED)
    if table.undo_request:
        raise Refusal(Why.OTHER_UNDO_PENDING, seats=[table.undo_request.seat])
    if table.daily is not None:
        raise Refusal(Why.NO_UNDO_IN_DAILY)
    if needs_nobody(table, seat):
        await off_loop(_rewind_marked, edit, snapshot, "after seeing what came next", seat)
        return True
    if seat in table.undo_declined:
        raise Refusal(Why.UNDO_DECLINED)
    edit.tables.rate_limits.spend(actor.user_id, rate_limits.UNDO_REQUESTS)
    table.undo_request = UndoRequest(edit.bump(), seat, snapshot.moves)
    edit.owe_notice(Notice(0, "undo", edit.enrol(actor), table.undo_request.number, seat))
    for other in asked(table, table.undo_request):
        edit.owe_notice(Notice(0, "consent", table.seats[other].member or 0, table.undo_request.number, other))
    return False


def decline(edit: TableEdit, seat: int, request: UndoRequest) -> None:
    edit.table.undo_request = None
    if seat == request.seat:
        edit.announce(f"{who(seat)} withdrew the undo request.")
    else:
        edit.table.undo_declined.append(request.seat)
        edit.announce(f"{who(seat)} declined the undo.")


async def answer(edit: TableEdit, actor: Actor, number: int, *, agree: bool) -> bool:
    """Consent to a request, or turn it down; its maker may withdraw it. Says whether the undo has happened."""
    edit.require(Status.PLAYING)
    table, seat, request = edit.table, edit.seat(actor), edit.table.undo_request
    if request is None or request.number != number:
        raise Refusal(Why.UNDO_SETTLED)
    if not agree:
        decline(edit, seat, request)
        return False
    if seat not in asked(table, request):
        raise Refusal(Why.NOT_YOURS_TO_CONSENT, seats=asked(table, request))
    request.agreed.append(seat)
    if asked(table, request) and not edit.game.cooperative:
        return False
    snapshot = await sql.last_snapshot(edit.db, table.id, request.seat)
    if snapshot is None:  # computers, defaults and queues have played on for longer than snapshots are kept
        table.undo_request = None
        edit.announce(f"Play has gone too far for {who(request.seat)}'s undo, so the move stands.")
        return False
    how = f"with the consent of {' and '.join(map(who, request.agreed))}"
    await off_loop(_rewind_marked, edit, snapshot, how, seat)
    return True


def _rewind_marked(edit: TableEdit, snapshot: Snapshot, how: str, present: int) -> None:
    # What was seen stays seen, so no earlier move is free to take back either.
    edit.table.free_undos = 0
    edit.table.consented_undos += 1
    _rewind(edit, snapshot, f"↩️ Undo: play went back to before {who(snapshot.seat)}'s last move, {how}.", present)


def _rewind(edit: TableEdit, snapshot: Snapshot, line: str, present: int) -> None:
    table = edit.table
    alone = table.free_seat == snapshot.seat
    edit.set_state(edit.unpack(snapshot.format, snapshot.state))
    edit.statements += sql.rewind(table.id, snapshot.moves, snapshot.lines)
    table.moves, table.undo_request, table.touched_at = snapshot.moves, None, edit.now
    holders.rewind(table)
    edit.bump()
    if line:
        edit.announce(line)
    # Taking back a lone move made out of turn leaves the others' decisions, and so their drafts, as they are.
    if line and not (alone and snapshot.seat not in edit.game.waiting(edit.state())):
        for seat in table.seats:
            waits.renew(seat)
    queues.rewind(edit, snapshot)
    waits.follow(edit, {snapshot.seat}, present)
