"""Computer seats and hints. Both think outside the table's lock, from the seat's view and nothing else."""

from contextlib import suppress
from random import Random

from bot.fair_queue import Rank
from bot.faults import log
from bot.store.model import Hint, Status, Table
from bot.tables import play, rate_limits, ratings, teamwork
from bot.tables.off_loop import off_loop
from bot.tables.refusal import Refusal, Stale, Why
from bot.tables.service import Actor, Tables
from bot.tables.table_edit import TableEdit
from bot.tables.workers import NoAnswer
from engine.computer import COMPUTERS, find_computer
from engine.review import default_draft, describe_draft
from engine.values import who

HINTS = 3


def chance(seat: int, moves: int) -> Random:
    """A computer's luck at this point of a game. It owes nothing to the table's seed, and outlasts a restart."""
    return Random(f"{seat}/{moves}")


def _host_of(table: Table) -> int:
    """In whose turn a table's computers think, so that someone with many tables gets no more turns than anyone else."""
    return next(filter(None, map(table.user_at, table.people_seats)), -table.id)


async def move_all(tables: Tables, table_id: int) -> bool:
    """Play every computer's turn until only people are waited for."""
    while True:
        async with tables.edit(table_id) as edit:
            table = edit.table
            if not table.thinking_seats:
                return True
            seat = table.thinking_seats[0]
            view, decision = await edit.view(seat), table.seats[seat].decision
        draft: tuple[str, ...] = ()
        with suppress(NoAnswer):
            choose, luck = find_computer(table.game).choose, chance(seat, table.moves)
            draft = await tables.workers.run(choose, view, luck, table.computer_at(seat), person=_host_of(table))
        async with tables.edit(table_id) as edit:
            if seat in edit.table.thinking_seats and edit.table.seats[seat].decision == decision:
                await _commit(edit, seat, draft)


async def _commit(edit: TableEdit, seat: int, draft: tuple[str, ...]) -> None:
    try:
        await play.commit(edit, seat, draft)
    except Refusal:
        log.warning("table %d, after move %d: a computer played the default", edit.table.id, edit.table.moves)
        failure = "chose a move that is not allowed" if draft else "could not decide in time"
        edit.announce(f"{who(seat)} {failure}, so the default move was made for it.")
        await play.commit(edit, seat, await off_loop(default_draft, edit.game, edit.state(), seat))


def hints_allowed(table: Table, *, cooperative: bool) -> bool:
    """Unless the table has chosen, hints are on except where people compete. A daily deal has none."""
    if table.daily is not None or table.game not in COMPUTERS:
        return False
    if table.hints is not None:
        return table.hints
    # Even once the others have left a rated game, since a hint would spare them their loss.
    return cooperative or (table.alone and not ratings.began_among_people(table))


def check_hint(edit: TableEdit, actor: Actor) -> int:
    """The actor's seat, if it may have a hint now."""
    edit.require(Status.PLAYING)
    seat = edit.seat(actor)
    if edit.table.daily is not None:
        raise Refusal(Why.NO_HINTS_IN_DAILY)
    if not hints_allowed(edit.table, cooperative=edit.game.cooperative):
        raise Refusal(Why.HINTS_OFF)
    if edit.table.seats[seat].wait is None:
        raise Refusal(Why.HINT_OUT_OF_TURN)
    return seat


async def think_of_hints(tables: Tables, table_id: int, actor: Actor) -> None:
    """Store hints for the actor's present decision, unless it has some, and mark the game as assisted."""
    async with tables.edit(table_id) as edit:
        seat = check_hint(edit, actor)
        table, view = edit.table, await edit.view(seat)
    if table.seats[seat].hints:
        return
    tables.rate_limits.spend(actor.user_id, rate_limits.HINTS)
    advise, luck = find_computer(table.game).advise, chance(seat, table.moves)
    advice = await tables.workers.run(advise, view, luck, HINTS, rank=Rank.HINT, person=actor.user_id)
    async with tables.edit(table_id) as edit:
        if check_hint(edit, actor) != seat or edit.table.seats[seat].decision != table.seats[seat].decision:
            raise Stale(Why.MOVED_ON_WHILE_THINKING)
        state = edit.state()
        edit.table.seats[seat].hints = [
            Hint(
                item.moves,
                await off_loop(describe_draft, edit.game, state, seat, item.moves),
                item.reason,
                await off_loop(teamwork.score_change, edit, seat, item.moves) if edit.game.cooperative else None,
            )
            for item in advice
        ]
        if not edit.table.assisted:
            unrates = "" if ratings.why_unrated(edit.table, edit.game) else " It is no longer rated."
            edit.table.assisted = True
            up_to_date = edit.table.seats[seat].read == edit.table.lines
            edit.announce(f"💡 {who(seat)} took a hint, so this game counts as assisted.{unrates}", at_once=False)
            if up_to_date:  # one's own hint is no news
                edit.table.seats[seat].read = edit.table.lines


def hint_of(edit: TableEdit, actor: Actor, decision: int, number: int) -> tuple[int, Hint]:
    """The actor's seat and one of its stored hints."""
    seat = check_hint(edit, actor)
    hints = edit.table.seats[seat].hints
    if edit.table.seats[seat].decision != decision or number >= len(hints):
        raise Stale(Why.OLD_HINT)
    return seat, hints[number]
