"""Committing moves: a player's own, those that they queued, and defaults when a deadline passes."""

from collections.abc import Sequence

from bot.store import tables as sql
from bot.store.model import Notice, Plan, Snapshot, Status
from bot.tables import campaigns, counting, queues, waits
from bot.tables.off_loop import off_loop
from bot.tables.pace import THINKING
from bot.tables.refusal import Refusal, Why
from bot.tables.table_edit import TableEdit
from engine.errors import MalformedMove, MoveError, NotPossibleOutOfTurn
from engine.values import Event, Score, who
from render.lettering import number

KEPT_SNAPSHOTS = 40
"""How many commits back an undo can reach."""
MOST_DEFAULTS = 100
"""Steps in one side decision: far more than any needs, so that a faulty game cannot spin for ever."""


def explain(edit: TableEdit, seat: int, error: MoveError) -> Refusal:
    """Why a move is refused."""
    table = edit.table
    if isinstance(error, MalformedMove):
        return Refusal(Why.MALFORMED_MOVE, cause=error)
    if table.seats[seat].wait is None and not isinstance(error, NotPossibleOutOfTurn):
        return Refusal(Why.NOT_YOUR_TURN, seats=table.due_seats)
    return Refusal(Why.ILLEGAL_MOVE, cause=error)


async def commit(edit: TableEdit, seat: int, moves: Sequence[str], *, by: int | None = None) -> None:
    """Make a player's whole draft, then any queued turns that follow. Raises Refusal.

    ``by`` is the teammate's seat, if it is one of them who makes it.
    """
    edit.require(Status.PLAYING)
    by = seat if by is None else by
    await off_loop(_commit, edit, seat, moves, by)
    if edit.table.anyone_places:
        edit.tables.presence.note_mover(edit.table.id, seat, by)
    await _finish_if_over(edit)


def check(edit: TableEdit, seat: int, moves: Sequence[str]) -> None:
    """Raises Refusal unless this is a whole legal move."""
    try:
        if not moves or not edit.preview(seat, moves).complete:
            raise Refusal(Why.MOVE_UNFINISHED)
    except MoveError as error:
        raise explain(edit, seat, error) from None


def _commit(edit: TableEdit, seat: int, moves: Sequence[str], by: int) -> None:
    check(edit, seat, moves)
    _apply(edit, seat, moves, by)
    own = edit.table.seats[seat]
    edit.table.seats[by].read = edit.table.lines
    if own.wait and not own.wait.side:
        own.chose_at = edit.table.moves
    table, present = edit.table, by
    if not table.computer_at(seat):
        table.touched_at = edit.now
    elif len(table.people_seats) == 1 and edit.now - table.touched_at < THINKING:
        present = table.people_seats[0]  # alone with computers and playing right now, so there is no need to ping
    _carry_on(edit, {seat}, present)


async def answer_by_default(edit: TableEdit, seat: int) -> None:
    """Give the game's default for the side decision that a seat has let run out."""
    await off_loop(_answer_by_default, edit, seat)
    await _finish_if_over(edit)


def _answer_by_default(edit: TableEdit, seat: int) -> None:
    game = edit.game
    asked = game.question(game.view(edit.state(), seat))
    edit.announce(f"{who(seat)} ran out of time, so the default answer was given.")
    for _ in range(MOST_DEFAULTS):
        view = game.view(edit.state(), seat)
        if game.question(view) != asked:
            break
        _apply(edit, seat, [game.default(view)])
    edit.table.free_undos = 0
    _carry_on(edit, {seat}, None)


def _apply(edit: TableEdit, seat: int, moves: Sequence[str], by: int | None = None) -> None:
    """One commit: a snapshot, the moves, their log lines and the new state."""
    table, game, state = edit.table, edit.game, edit.state()
    snapshot = Snapshot(table.moves, table.lines, seat, False, *edit.stored)
    if by is not None and by != seat:
        edit.tell(Event(f"{who(by)} made this move for {who(seat)}:"))
    revealed, lines = False, snapshot.lines
    for move in moves:
        outcome = game.apply(state, seat, move)
        state, revealed = outcome.state, revealed or outcome.revealed
        table.moves += 1
        edit.statements.append(sql.add_move(table.id, table.moves, seat, game.parse_move(move), lines))
        for event in outcome.events:
            edit.tell(event)
            snapshot.public |= event.audience is None
        lines = table.lines
    edit.set_state(state)
    edit.bump()
    edit.statements += [sql.add_snapshot(table.id, snapshot), sql.drop_snapshots(table.id, KEPT_SNAPSHOTS)]
    table.free_undos = 0 if revealed else 1 + table.free_undos * (table.free_seat == seat)
    table.free_seat, table.seats[seat].moved = seat, True
    table.undo_declined = []
    for each in table.seats:
        each.draft.held = ()
    # A computer's move, a default or a queued move is nobody's answer to an undo request, which therefore stands.
    by_hand = by is not None and not table.computer_at(by)
    if table.undo_request and (by_hand or seat == table.undo_request.seat):
        table.undo_request = None


def _carry_on(edit: TableEdit, acted: set[int], present: int | None) -> None:
    unplayed: dict[int, Plan | None] = {}
    while taken := queues.take_next(edit, acted, unplayed):
        if taken.plan:
            _apply(edit, taken.seat, taken.plan.moves)
            acted.add(taken.seat)
        else:
            unplayed[taken.seat] = taken.to_confirm
    waits.follow(edit, acted, present)
    for seat, plan in unplayed.items():
        if plan:  # its owner finds it in their panel, with any warning and Confirm
            edit.table.seats[seat].draft.moves = plan.moves


async def _finish_if_over(edit: TableEdit) -> None:
    if edit.table.due_seats:
        return
    edit.become(Status.FINISHED)
    score = edit.game.score(await edit.view(None))
    if not any(line.kind == "headline" for line in edit.lines[-1:]):  # unless the game has said it in its own words
        edit.announce(verdict(score))
    await counting.count(edit, score)
    edit.owe_notice(Notice(0, "chart", 0))
    if edit.table.campaign is not None:
        await campaigns.credit(edit, edit.table.campaign)


def verdict(score: Score) -> str:
    """A final score in a sentence."""
    if len(score.sheets) == 1:
        total = number(score.sheets[0].total)
        if score.target is None:
            return f"Final score: {total}."
        result = "A win!" if score.winners else "Not this time."
        return f"Final score: {total} against a target of {score.target}. {result}"
    ranking = sorted(enumerate(score.totals), key=lambda pair: -pair[1])
    winners = " and ".join(map(who, score.winners))
    scores = ", ".join(f"{who(seat)} {number(total)}" for seat, total in ranking)
    return f"{winners} {'wins' if len(score.winners) == 1 else 'share the win'}! Final scores: {scores}."
