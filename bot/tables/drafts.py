"""A seat's private side of the table: its draft, and what its panel is allowed to know."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from bot.store import tables as sql
from bot.store.model import Draft, LogLine, Notice, Status, Table
from bot.tables import computers, play, queues, rate_limits, step_lists, teamwork, undo
from bot.tables.off_loop import off_loop
from bot.tables.pace import THINKING
from bot.tables.plans import Outlook
from bot.tables.refusal import Refusal, Stale, Why
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit
from engine.errors import MalformedMove, MoveError
from engine.game import AnyGame
from engine.review import MOST_STEPS
from engine.values import Preview

MOST_SUGGESTIONS = 5
"""Suggestions that may wait unsent at one table."""


class Stamp(NamedTuple):
    """The moment that a panel was drawn for."""

    seat: int
    decision: int
    revision: int


@dataclass(frozen=True)
class SeatSnapshot:
    """Everything for one seat's panel."""

    table: Table
    game: AnyGame
    seat: int
    view: Any
    preview: Preview[Any]
    peek: Callable[[Sequence[str]], Preview[Any]]
    news: list[LogLine]
    """What the seat may read of the log since its last move."""
    outlook: Outlook
    first_moves: tuple[str, ...]
    """Those that could begin a draft."""
    moves_for_teammate: tuple[str, ...] = ()
    """Those that the seat may make for the player on turn."""

    @property
    def plays_for(self) -> int | None:
        """The teammate for whom the seat has a move to make now."""
        return teamwork.plays_for(self.table, self.seat) if self.moves_for_teammate else None

    @property
    def draft(self) -> Draft:
        return self.table.seats[self.seat].draft

    @property
    def due(self) -> bool:
        return self.table.seats[self.seat].wait is not None

    @property
    def note(self) -> str:
        return self.table.note_of(self.table.user_at(self.seat))

    @property
    def can_plan(self) -> bool:
        return not self.due and bool(self.outlook.grounds)

    @property
    def can_ask_for_hints(self) -> bool:
        playing = self.table.status is Status.PLAYING
        return playing and self.due and computers.hints_allowed(self.table, cooperative=self.game.cooperative)

    @property
    def undo(self) -> Literal["at once", "with consent"] | None:
        """How the seat's last move could be taken back, if at all."""
        table = self.table
        if table.status is not Status.PLAYING or not table.seats[self.seat].moved:
            return None
        if undo.is_free(table, self.seat):
            return "at once"
        if table.daily is not None:
            return None
        return "at once" if undo.needs_nobody(table, self.seat) else "with consent"

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.seat, self.table.seats[self.seat].decision, self.draft.revision)


def _redraft(edit: TableEdit, seat: int, moves: Sequence[str] = (), *, ahead: bool | None = None) -> None:
    """Unless ``ahead`` is given, the draft stays for the turn that it was for."""
    old = edit.table.seats[seat].draft
    new = Draft(tuple(moves), "", bool(ahead), old.revision + 1)
    if ahead is None:
        new.ahead, new.turn, new.replaces = old.ahead, old.turn, old.replaces
    edit.table.seats[seat].draft = new


def _ground(edit: TableEdit, seat: int) -> Any:
    """The state that the seat's draft is built on. A draft for a next turn that can no longer be planned is dropped."""
    ground = edit.ground(seat, ahead=edit.table.seats[seat].draft.ahead)
    if ground is None:
        _redraft(edit, seat, ahead=False)
        return edit.state()
    return ground


def _drop_passed_plans(edit: TableEdit, seat: int) -> None:
    if edit.table.seats[seat].plans and (grounds := edit.outlook(seat).grounds):
        asked = edit.game.question(edit.game.view(grounds[0], seat))
        if asked and queues.drop_passed(edit, seat, asked.round):
            _redraft(edit, seat, ahead=False)


async def snapshot(edit: TableEdit, seat: int) -> SeatSnapshot:
    """The seat's panel as of now. A draft that the board has overtaken is cut back to what is still legal."""
    edit.require(Status.PLAYING, Status.PAUSED)
    stored = await sql.lines(edit.db, edit.table.id, seat, edit.table.seats[seat].read, edit.table.lines)
    return await off_loop(_snapshot, edit, seat, stored)


def _snapshot(edit: TableEdit, seat: int, stored: list[LogLine]) -> SeatSnapshot:
    _drop_passed_plans(edit, seat)
    table, game, ground = edit.table, edit.game, _ground(edit, seat)
    while True:
        moves, ahead = table.seats[seat].draft.moves, table.seats[seat].draft.ahead
        try:
            preview = edit.preview(seat, moves, ahead=ahead)
            break
        except MoveError:
            if not moves:
                raise
            _redraft(edit, seat, moves[:-1])
    stored += [line for line in edit.lines_for(seat) if line.number > table.seats[seat].read]
    return SeatSnapshot(
        table,
        game,
        seat,
        edit.preview(seat, ahead=ahead).view,
        preview,
        lambda more: game.preview(ground, seat, (*moves, *more)),
        [line for line in stored if not line.undone],
        Outlook([], []) if table.seats[seat].wait else edit.outlook(seat),
        edit.preview(seat, ahead=ahead).moves,
        teamwork.moves_for_teammate(edit, seat),
    )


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
    _ground(edit, seat)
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
    _redraft(edit, seat, moves)


def start_with(edit: TableEdit, seat: int, moves: Sequence[str]) -> None:
    _redraft(edit, seat, moves, ahead=False)


def open_in_panel(edit: TableEdit, seat: int, moves: Sequence[str]) -> None:
    """Put a move in the seat's panel, as if it had been chosen there, to be changed or confirmed."""
    if edit.game.single_step:
        _redraft(edit, seat, ahead=False)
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
    _redraft(edit, seat, edit.table.seats[seat].draft.moves[:-1])


def leave_out(edit: TableEdit, seat: int, move: str) -> None:
    """Take the latest such step out of the draft. Those after it stay as far as they are still legal, in any order."""
    _ground(edit, seat)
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
    _redraft(edit, seat, kept)


def clear(edit: TableEdit, seat: int) -> None:
    _redraft(edit, seat)


def _show_queue(edit: TableEdit, seat: int) -> None:
    _redraft(edit, seat, ahead=False)
    look(edit, seat, queues.CURSOR if edit.table.seats[seat].plans else "")


def plan_ahead(edit: TableEdit, seat: int, where: str) -> None:
    """Begin a draft for a place in the queue; with ``yes``, for its first turn; and with ``no``, stop."""
    if where == "no":
        _show_queue(edit, seat)
        return
    place = queues.Place(0) if where == "yes" else queues.Place.parse(where)
    queues.check_room(edit, seat, place)
    _redraft(edit, seat, ahead=True)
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


def is_notation(game: AnyGame, text: str) -> bool:
    """Whether the text is a move at all, legal or not."""
    try:
        game.parse_move(text)
    except MalformedMove:
        return False
    return True


def _typed_ahead(edit: TableEdit, seat: int, text: str) -> None:
    """A typed step of the move that is being queued. Only its panel queues it, so that its preview has been seen."""
    errors = []
    for before in dict.fromkeys([edit.table.seats[seat].draft.moves[: MOST_STEPS - 1], ()]):
        try:
            moves = (*before, edit.game.parse_move(text))
            edit.preview(seat, moves, ahead=True)
        except MoveError as error:
            errors.append(error)
        else:
            _redraft(edit, seat, moves)
            return
    if isinstance(errors[0], MalformedMove):
        raise Refusal(Why.MALFORMED_MOVE, cause=errors[0])
    raise Refusal(Why.ILLEGAL_MOVE, cause=errors[0])


async def typed(edit: TableEdit, actor: Actor, text: str) -> bool:
    """A move typed by hand: it continues the draft if it can, else starts afresh. Says whether it was committed."""
    edit.require(Status.PLAYING)
    seat = edit.seat(actor)
    edit.enrol(actor)
    whole = await off_loop(_typed, edit, seat, text)
    return bool(whole) and await submit(edit, seat, whole)


def _typed(edit: TableEdit, seat: int, text: str) -> Sequence[str]:
    """The whole move, if the text completes one. Otherwise it is left in the seat's panel."""
    game, draft = edit.game, edit.table.seats[seat].draft
    if draft.ahead and edit.ground(seat, ahead=True) is not None:
        _typed_ahead(edit, seat, text)
        return ()
    try:
        pointed = game.pointed_at(edit.preview(seat).view, text)
    except MoveError as error:
        raise Refusal(Why.ILLEGAL_MOVE, cause=error) from None
    if pointed:
        open_in_panel(edit, seat, pointed[:1])
        return ()
    if teamwork.plays_for(edit.table, seat) is not None and is_notation(game, text):
        return [game.parse_move(text)]
    errors = []
    for before in dict.fromkeys([() if draft.ahead else draft.moves[: MOST_STEPS - 1], ()]):
        try:
            moves = (*before, game.parse_move(text))
            preview = edit.preview(seat, moves)
        except MoveError as error:
            errors.append(error)
            continue
        if preview.complete and not preview.moves:
            return moves
        _redraft(edit, seat, moves, ahead=False)
        return ()
    raise play.explain(edit, seat, errors[0])


def suggest(edit: TableEdit, seat: int, move: str) -> None:
    """Show the table a placement that the seat on turn may adopt."""
    edit.require(Status.PLAYING)
    table = edit.table
    member = table.seats[seat].member
    active = next((other for other in table.due_seats if other != seat), None)
    if member is None or active is None or move not in edit.suggestions():
        raise Stale(Why.CANNOT_SUGGEST)
    if sum(notice.kind == "suggestion" for notice in table.post.notices) >= MOST_SUGGESTIONS:
        raise Refusal(Why.SUGGESTIONS_UNSENT)
    if table.computer_at(active):
        raise Refusal(Why.SUGGESTING_TO_COMPUTER)
    edit.tables.rate_limits.spend(table.user_at(seat) or 0, rate_limits.SUGGESTIONS)
    points = teamwork.score_change(edit, active, (move,))
    edit.owe_notice(Notice(0, "suggestion", member, table.seats[active].decision, active, move, points))
    open_in_panel(edit, seat, [move])


def _seat_at_suggestion(edit: TableEdit, actor: Actor, seat: int, decision: int) -> int:
    """The actor's seat, if the decision that a suggestion was made for is still open."""
    mine = edit.seat(actor)
    if not 0 <= seat < len(edit.table.seats) or edit.table.seats[seat].decision != decision:
        raise Stale(Why.OLD_SUGGESTION)
    return mine


def try_suggestion(edit: TableEdit, actor: Actor, seat: int, decision: int, move: str) -> None:
    """Open a suggestion in the actor's own panel, whoever's turn it is."""
    edit.require(Status.PLAYING, Status.PAUSED)
    open_in_panel(edit, _seat_at_suggestion(edit, actor, seat, decision), [move])


async def adopt(edit: TableEdit, actor: Actor, seat: int, decision: int, move: str) -> bool:
    """Play a teammate's suggestion. Says whether it was committed."""
    edit.require(Status.PLAYING)
    mine = _seat_at_suggestion(edit, actor, seat, decision)
    if seat not in (mine, teamwork.plays_for(edit.table, mine)):
        raise Refusal(Why.NOT_YOURS_TO_ADOPT, seats=[seat])
    return await submit(edit, mine, [move])
