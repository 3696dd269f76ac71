"""Committing moves: a player's own, those that they queued, and defaults when a deadline passes."""

from collections.abc import Sequence
from typing import Any

from bot.store import tables as sql
from bot.store.model import Notice, Plan, Snapshot, Status
from bot.tables import campaigns, stats, waits
from bot.tables.pace import THINKING
from bot.tables.refusal import Refusal
from bot.tables.service import Work
from engine.errors import MalformedMove, MoveError
from engine.game import AnyGame
from engine.values import Event, Score, who
from render.lettering import number

KEPT_SNAPSHOTS = 40
"""How many commits back an undo can reach."""
MOST_DEFAULTS = 100
"""Steps in one side decision: far more than any needs, so that a faulty game cannot spin for ever."""


def explain(work: Work, seat: int, error: MoveError) -> Refusal:
    """A refused move, with the way forward."""
    table = work.table
    if isinstance(error, MalformedMove):
        return Refusal("Pick a move from the list as you type, or press **Play**.", error)
    if table.seats[seat].wait is None:
        due = " and ".join(who(other) for other in table.due_seats)
        return Refusal(f"It isn't your turn: the game is waiting for {due}. `/hand` lets you plan meanwhile.")
    return Refusal("**Play** offers only the legal choices.", error)


async def commit(work: Work, seat: int, moves: Sequence[str]) -> None:
    """Make a player's whole draft, then any queued turns that follow. Raises Refusal."""
    work.require(Status.PLAYING)
    try:
        if not moves or not work.preview(seat, moves).complete:
            raise Refusal("That action isn't finished yet. Press **Play** to carry on with it.")
    except MoveError as error:
        raise explain(work, seat, error) from None
    _apply(work, seat, moves)
    work.table.seats[seat].read = work.table.lines
    table, present = work.table, seat
    if not table.computer_at(seat):
        table.touched_at = work.now
    elif len(table.people_seats) == 1 and work.now - table.touched_at < THINKING:
        present = table.people_seats[0]  # alone with computers and playing right now, so there is no need to ping
    await _carry_on(work, {seat}, present)


async def answer_by_default(work: Work, seat: int) -> None:
    """Give the game's default for the side decision that a seat has let run out."""
    game = work.game
    asked = game.question(game.view(work.state(), seat))
    work.announce(f"{who(seat)} ran out of time, so the default answer was given.")
    for _ in range(MOST_DEFAULTS):
        view = game.view(work.state(), seat)
        if game.question(view) != asked:
            break
        _apply(work, seat, [game.default(view)])
    work.table.free_undos = 0
    await _carry_on(work, {seat}, None)


def _apply(work: Work, seat: int, moves: Sequence[str]) -> None:
    """One commit: a snapshot, the moves, their log lines and the new state."""
    table, game, state = work.table, work.game, work.state()
    snapshot = Snapshot(table.moves, table.lines, seat, False, *work.stored)
    revealed = False
    for move in moves:
        outcome = game.apply(state, seat, move)
        state, revealed = outcome.state, revealed or outcome.revealed
        table.moves += 1
        work.statements.append(sql.add_move(table.id, table.moves, seat, game.parse_move(move)))
        for event in outcome.events:
            work.tell(event)
            snapshot.public |= event.audience is None
    work.set_state(state)
    work.bump()
    work.statements += [sql.add_snapshot(table.id, snapshot), sql.drop_snapshots(table.id, KEPT_SNAPSHOTS)]
    table.free_undos = 0 if revealed else 1 + table.free_undos * (table.free_seat == seat)
    table.free_seat, table.seats[seat].moved = seat, True
    table.undo_request, table.undo_declined = None, []


async def _carry_on(work: Work, acted: set[int], present: int | None) -> None:
    while (seat := _next_with_plans(work)) is not None:
        plans, work.table.seats[seat].plans = work.table.seats[seat].plans, []
        state = work.state()
        plan = next((plan for plan in plans if _still_good(work.game, state, seat, plan)), None)
        if plan is None:
            work.tell(Event("Nothing that you queued was still possible and as good, so it is your move.", (seat,)))
        else:
            work.tell(Event(f"Your queued move was played: {plan.words}.", (seat,)))
            _apply(work, seat, plan.moves)
            acted.add(seat)
    waits.follow(work, acted, present)
    if not work.table.due_seats:
        await _finish(work)


def _next_with_plans(work: Work) -> int | None:
    game, state = work.game, work.state()
    for seat in game.waiting(state):
        if work.table.seats[seat].plans and (asked := game.question(game.view(state, seat))) and not asked.side:
            return seat
    return None


def _still_good(game: AnyGame, state: Any, seat: int, plan: Plan) -> bool:
    try:
        now = game.preview(state, seat, plan.moves)
    except MoveError:
        return False
    return now.complete and all(now.gains.get(key, 0) >= plan.gains.get(key, 0) for key in now.gains | plan.gains)


async def _finish(work: Work) -> None:
    work.become(Status.FINISHED)
    score = work.game.score(work.game.view(work.state(), None))
    if not any(line.kind == "headline" for line in work.lines[-1:]):  # unless the game has said it in its own words
        work.announce(verdict(score))
    stats.count(work, score)
    work.owe_notice(Notice(0, "chart", 0))
    if work.table.campaign is not None:
        await campaigns.credit(work, work.table.campaign)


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
