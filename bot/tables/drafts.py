"""A seat's draft: adding steps to it, taking them back, and committing or queueing it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.store.model import Draft, Status, Table
from bot.tables import play, queues, step_lists, teamwork, undo
from bot.tables.off_loop import off_loop
from bot.tables.pace import THINKING
from bot.tables.refusal import Refusal, Stale, Why
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit
from engine.errors import MalformedMove, MoveError
from engine.review import MOST_STEPS
from engine.values import Preview


class Stamp(NamedTuple):
    """The moment that a panel was drawn for."""

    seat: int
    decision: int
    revision: int


def redraft(edit: TableEdit, seat: int, moves: Sequence[str] = (), *, ahead: bool | None = None) -> None:
    """Unless ``ahead`` is given, the draft stays for the turn that it was for."""
    old = edit.table.seats[seat].draft
    new = Draft(tuple(moves), "", bool(ahead), old.revision + 1)
    if ahead is None:
        new.ahead, new.turn, new.replaces = old.ahead, old.turn, old.replaces
    edit.table.seats[seat].draft = new


def ground_of(edit: TableEdit, seat: int) -> Any:
    """The state that the seat's draft is built on. A draft for a next turn that can no longer be planned is dropped."""
    ground = edit.ground(seat, ahead=edit.table.seats[seat].draft.ahead)
    if ground is None:
        redraft(edit, seat, ahead=False)
        return edit.state()
    return ground


def is_open(table: Table, stamp: Stamp) -> bool:
    """Whether the game is still waiting for the decision that a panel was drawn for."""
    return stamp.seat in table.due_seats and table.seats[stamp.seat].decision == stamp.decision


def check(edit: TableEdit, actor: Actor, stamp: Stamp, *, exact: bool = True) -> int:
    """The actor's seat, if the panel is theirs and current. A control that only looks need not be ``exact``."""
    edit.require(Status.PLAYING, Status.PAUSED)
    index = edit.seat(actor)
    seat = edit.table.seats[index]
    if (index, seat.decision) != stamp[:2] or (exact and seat.draft.revision != stamp.revision):
        raise Stale(Why.OLD_PANEL)
    edit.enrol(actor)
    if seat.wait and seat.wait.remind_at is not None:
        seat.wait.remind_at = max(seat.wait.remind_at, edit.now + THINKING)
    return index


def look(edit: TableEdit, seat: int, cursor: str) -> None:
    draft = edit.table.seats[seat].draft
    draft.cursor, draft.held = cursor, ()


def _tried(edit: TableEdit, seat: int, move: str) -> tuple[tuple[str, ...], Preview[Any]]:
    """The draft with a control's further steps, if any, and its preview."""
    ahead = edit.table.seats[seat].draft.ahead
    ground_of(edit, seat)
    draft = edit.table.seats[seat].draft
    if ahead != draft.ahead:
        raise Stale(Why.OLD_PANEL)
    steps = step_lists.unpack(move)
    if len(draft.moves) + len(steps) > MOST_STEPS:
        raise Refusal(Why.TOO_MANY_STEPS, count=MOST_STEPS)
    try:
        moves = (*draft.moves, *map(edit.game.parse_move, steps))
        return moves, edit.preview(seat, moves, ahead=ahead)
    except MoveError as error:
        if edit.table.seats[seat].wait is None and not isinstance(error, MalformedMove):
            raise Stale(Why.BOARD_CHANGED) from None
        raise play.explain(edit, seat, error) from None


def step(edit: TableEdit, seat: int, move: str) -> None:
    moves, _ = _tried(edit, seat, move)
    redraft(edit, seat, moves)


def start_with(edit: TableEdit, seat: int, moves: Sequence[str]) -> None:
    redraft(edit, seat, moves, ahead=False)


def open_in_panel(edit: TableEdit, seat: int, moves: Sequence[str]) -> None:
    """Put a move in the seat's panel, as if it had been chosen there, to be changed or confirmed."""
    if edit.game.single_step:
        redraft(edit, seat, ahead=False)
        look(edit, seat, moves[-1])
    else:
        start_with(edit, seat, moves)


async def submit(edit: TableEdit, seat: int, moves: Sequence[str]) -> bool:
    """Make a person's move that was not composed on their panel. Says whether it was committed.

    One that does harm is opened in the panel instead, which warns of it and has it confirmed.
    """
    edit.require(Status.PLAYING)
    mover = await off_loop(teamwork.mover, edit, seat, moves[-1])
    try:
        harmful = (await off_loop(edit.preview, mover, moves)).warnings
    except MoveError as error:
        raise play.explain(edit, mover, error) from None
    if harmful:
        open_in_panel(edit, seat, moves)
        return False
    return await _commit(edit, seat, mover, moves)


async def _commit(edit: TableEdit, seat: int, mover: int, moves: Sequence[str]) -> bool:
    """Every move that a person makes comes through here. It is held while they owe an undo request their answer."""
    if not edit.table.owes_undo_answer(seat):
        await play.commit(edit, mover, moves, by=seat)
        return True
    await off_loop(play.check, edit, mover, moves)
    open_in_panel(edit, seat, moves)
    edit.table.seats[seat].draft.held = tuple(moves)
    return False


async def move_on(edit: TableEdit, seat: int, asker: int) -> bool:
    """Refuse that seat's undo and play the held move, in one edit, so that asking again cannot get in between."""
    if not (moves := edit.table.seats[seat].draft.held):
        raise Stale(Why.OLD_PANEL)
    if edit.table.undo_request and edit.table.undo_request.seat == asker:
        undo.decline(edit, seat, edit.table.undo_request)
    return await _commit(edit, seat, await off_loop(teamwork.mover, edit, seat, moves[-1]), moves)


def back(edit: TableEdit, seat: int) -> None:
    redraft(edit, seat, edit.table.seats[seat].draft.moves[:-1])


def leave_out(edit: TableEdit, seat: int, move: str) -> None:
    """Take the latest such step out of the draft. Those after it stay as far as they are still legal, in any order."""
    ground_of(edit, seat)
    draft = edit.table.seats[seat].draft
    if move not in draft.moves:
        raise Stale(Why.OLD_PANEL)
    at = len(draft.moves) - 1 - draft.moves[::-1].index(move)
    kept, later = draft.moves[:at], list(draft.moves[at + 1 :])
    try:
        while step := next((it for it in later if it in edit.preview(seat, kept, ahead=draft.ahead).moves), None):
            later.remove(step)
            kept += (step,)
    except MoveError:
        raise Stale(Why.BOARD_CHANGED) from None
    redraft(edit, seat, kept)


def clear(edit: TableEdit, seat: int) -> None:
    redraft(edit, seat)


def _show_queue(edit: TableEdit, seat: int) -> None:
    redraft(edit, seat, ahead=False)
    look(edit, seat, queues.CURSOR if edit.table.seats[seat].plans else "")


def plan_ahead(edit: TableEdit, seat: int, where: str) -> None:
    """Begin a draft for a place in the queue; with ``yes``, for its first turn; and with ``no``, stop."""
    if where == "no":
        _show_queue(edit, seat)
        return
    place = queues.Place(0) if where == "yes" else queues.Place.parse(where)
    queues.check_room(edit, seat, place)
    redraft(edit, seat, ahead=True)
    draft = edit.table.seats[seat].draft
    draft.turn, draft.replaces = place
    if edit.ground(seat, ahead=True) is None:
        raise Stale(Why.BOARD_CHANGED)


def drop_plans(edit: TableEdit, seat: int, where: str) -> None:
    """Remove the choice at this place in the queue, or with none the whole queue."""
    if where:
        queues.remove(edit, seat, queues.Place.parse(where))
    else:
        edit.table.seats[seat].plans = []
    _show_queue(edit, seat)


async def confirm(edit: TableEdit, seat: int, move: str) -> bool:
    """Commit the draft, or queue it if it is for the next turn. Says whether it was committed."""
    if edit.game.cooperative and not edit.table.seats[seat].wait:
        return await _commit(edit, seat, await off_loop(teamwork.mover, edit, seat, move), [move])
    moves, preview = await off_loop(_tried, edit, seat, move)
    if not edit.table.seats[seat].draft.ahead:
        return await _commit(edit, seat, seat, moves)
    await off_loop(queues.add, edit, seat, moves, preview)
    _show_queue(edit, seat)
    return False
