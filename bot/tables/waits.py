"""Who is waited for: decision numbers, the turn's one ping, and the deadline's clock."""

from hashlib import blake2b

from bot.store import people, upkeep
from bot.store.model import Draft, Notice, Seat, Status, Wait
from bot.tables.hours import running_time
from bot.tables.pace import next_reminder
from bot.tables.service import Work


def renew(seat: Seat) -> None:
    """Raise the seat's decision number, so that its open panels are stale, and drop its draft."""
    seat.decision += 1
    seat.hints = []
    seat.draft = Draft(revision=seat.draft.revision + 1)


def begin(work: Work, index: int, *, ping: bool) -> Wait:
    """Start waiting for a seat, with fresh clocks."""
    seat = work.table.seats[index]
    wait = Wait(work.bump(), since=work.now, counted_to=work.now)
    if seat.wait:
        wait.question, wait.side = seat.wait.question, seat.wait.side
    seat.wait = wait
    if seat.member is not None and not work.table.computer_at(index):
        wait.remind_at = next_reminder(work.table, 0, work.now)
        if ping:
            work.owe_notice(Notice(0, "turn", seat.member, wait.number, index))
    return wait


def follow(work: Work, acted: set[int], present: int | None) -> None:
    """Bring the seats up to date with a new state.

    ``acted`` are the seats whose decisions have just been made or unmade. ``present`` is the seat whose holder caused
    it and so needs no ping.
    """
    state, game = work.state(), work.game
    waiting = game.waiting(state)
    for index, seat in enumerate(work.table.seats):
        due = index in waiting
        preview = work.preview(index) if due else None
        asked = blake2b("\n".join(preview.moves).encode(), digest_size=6).hexdigest() if preview else ""
        if index in acted or asked != seat.asked:
            renew(seat)
        seat.asked = asked
        if due != (seat.wait is not None):
            work.owe_board()
        if preview is None:
            seat.wait = None
            continue
        wait = seat.wait if seat.wait and index not in acted else begin(work, index, ping=index != present)
        if question := game.question(preview.view):
            wait.question, wait.side = question.text, question.side


async def count_time(work: Work, index: int) -> None:
    """Run a seat's deadline clock up to now."""
    wait = work.table.seats[index].wait
    if wait is None:
        return
    if work.table.status is Status.PLAYING and work.table.deadline:
        person = await people.person(work.db, work.table.user_at(index))
        wait.used += running_time(person, wait.counted_to, work.now, await upkeep.outages(work.db, wait.counted_to))
    wait.counted_to = work.now


async def count_all(work: Work) -> None:
    for index in work.table.due_seats:
        await count_time(work, index)
