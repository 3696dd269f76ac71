"""Computer seats and hints. Both think outside the table's lock, from the seat's view and nothing else."""

from contextlib import suppress
from random import Random

from bot.faults import log
from bot.store.model import Hint, Status, Table
from bot.tables import play
from bot.tables.refusal import Refusal, Stale
from bot.tables.service import Actor, Tables, Work
from bot.tables.workers import NoAnswer
from engine.computer import COMPUTERS, find_computer
from engine.review import default_draft, describe_draft
from engine.values import who

HINTS = 3


def chance(seat: int, moves: int) -> Random:
    """A computer's luck at this point of a game. It owes nothing to the table's seed, and outlasts a restart."""
    return Random(f"{seat}/{moves}")


async def move_all(tables: Tables, table_id: int) -> bool:
    """Play every computer's turn until only people are waited for."""
    while True:
        async with tables.edit(table_id) as work:
            table = work.table
            if not table.thinking_seats:
                return True
            seat = table.thinking_seats[0]
            view, decision = work.game.view(work.state(), seat), table.seats[seat].decision
        draft: tuple[str, ...] = ()
        with suppress(NoAnswer):
            choose = find_computer(table.game).choose
            draft = await tables.thinker.run(choose, view, chance(seat, table.moves), table.computer_at(seat))
        async with tables.edit(table_id) as work:
            if seat in work.table.thinking_seats and work.table.seats[seat].decision == decision:
                await _commit(work, seat, draft)


async def _commit(work: Work, seat: int, draft: tuple[str, ...]) -> None:
    try:
        await play.commit(work, seat, draft)
    except Refusal:
        log.warning("table %d, after move %d: a computer played the default", work.table.id, work.table.moves)
        await play.commit(work, seat, default_draft(work.game, work.state(), seat))


def hints_allowed(table: Table, *, cooperative: bool) -> bool:
    """Unless the table has chosen, hints are on except where people compete. A daily deal has none."""
    if table.daily is not None or table.game not in COMPUTERS:
        return False
    return (cooperative or table.alone) if table.hints is None else table.hints


def check_hint(work: Work, actor: Actor) -> int:
    """The actor's seat, if it may have a hint now."""
    work.require(Status.PLAYING)
    seat = work.seat(actor)
    if work.table.daily is not None:
        raise Refusal(
            "The daily deal is played without hints. Afterwards, **Review** shows what the computer would do."
        )
    if not hints_allowed(work.table, cooperative=work.game.cooperative):
        raise Refusal("Hints are off at this table. Any player can switch them on in `/table settings`.")
    if work.table.seats[seat].wait is None:
        raise Refusal("Hints are for your own turn. `/hand` lets you plan meanwhile.")
    return seat


async def think_of_hints(tables: Tables, table_id: int, actor: Actor) -> None:
    """Store hints for the actor's present decision, unless it has some, and mark the game as assisted."""
    async with tables.edit(table_id) as work:
        seat = check_hint(work, actor)
        table, view = work.table, work.game.view(work.state(), seat)
    if table.seats[seat].hints:
        return
    tables.allowance.spend(actor.user_id, "hints", work.now)
    advice = await tables.thinker.run(find_computer(table.game).advise, view, chance(seat, table.moves), HINTS)
    async with tables.edit(table_id) as work:
        if check_hint(work, actor) != seat or work.table.seats[seat].decision != table.seats[seat].decision:
            raise Stale("The game moved on while I was thinking. Ask again.")
        state = work.state()
        work.table.seats[seat].hints = [
            Hint(item.moves, describe_draft(work.game, state, seat, item.moves), item.reason) for item in advice
        ]
        if not work.table.assisted:
            work.table.assisted = True
            work.announce(f"💡 {who(seat)} took a hint, so this game counts as assisted.", at_once=False)


def hint_of(work: Work, actor: Actor, decision: int, number: int) -> tuple[int, Hint]:
    """The actor's seat and one of its stored hints."""
    seat = check_hint(work, actor)
    hints = work.table.seats[seat].hints
    if work.table.seats[seat].decision != decision or number >= len(hints):
        raise Stale("That hint was for an earlier moment, so nothing was changed.")
    return seat, hints[number]
