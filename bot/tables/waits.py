"""Who is waited for: decision numbers, the turn's one ping, and the deadline's clock."""

from hashlib import blake2b

from bot.store import people, upkeep
from bot.store.model import Draft, Notice, Seat, Status, Wait
from bot.tables.hours import running_time
from bot.tables.pace import next_reminder
from bot.tables.table_edit import TableEdit


def renew(seat: Seat) -> None:
    """Raise the seat's decision number, so that its open panels are stale, and drop its draft."""
    seat.decision += 1
    seat.hints = []
    seat.draft = Draft(revision=seat.draft.revision + 1)


def begin(edit: TableEdit, index: int, *, ping: bool) -> Wait:
    """Start waiting for a seat, with fresh clocks."""
    seat = edit.table.seats[index]
    wait = Wait(edit.bump(), since=edit.now, counted_to=edit.now)
    if seat.wait:
        wait.question, wait.side = seat.wait.question, seat.wait.side
    seat.wait = wait
    if not edit.table.computer_at(index):
        wait.remind_at = next_reminder(edit.table, 0, edit.now)
        if ping and seat.member is not None:
            edit.owe_notice(Notice(0, "turn", seat.member, wait.number, index))
    return wait


def follow(edit: TableEdit, acted: set[int], present: int | None) -> None:
    """Bring the seats up to date with a new state.

    ``acted`` are the seats whose decisions have just been made or unmade. ``present`` is the seat whose holder caused
    it and so needs no ping.
    """
    state, game = edit.state(), edit.game
    waiting = game.waiting(state)
    for index, seat in enumerate(edit.table.seats):
        due = index in waiting
        preview = edit.preview(index) if due else None
        asked = blake2b("\n".join(preview.moves).encode(), digest_size=6).hexdigest() if preview else ""
        aim = seat.draft.cursor
        if index in acted or asked != seat.asked:
            renew(seat)
        elif game.cooperative and acted:  # what its panel offered to suggest or place has been played
            seat.draft = Draft(revision=seat.draft.revision + 1)
        if game.names_pieces:
            seat.draft.cursor = aim
        seat.asked = asked
        if due != (seat.wait is not None):
            edit.owe_board()
        if preview is None:
            seat.wait = None
            continue
        wait = seat.wait if seat.wait and index not in acted else begin(edit, index, ping=index != present)
        if question := game.question(preview.view):
            if wait.question not in ("", question.text):  # the board says what each seat is asked
                edit.owe_edit()
            wait.question, wait.side = question.text, question.side


async def count_time(edit: TableEdit, index: int) -> None:
    """Run a seat's deadline clock up to now."""
    wait = edit.table.seats[index].wait
    if wait is None:
        return
    if edit.table.status is Status.PLAYING and edit.table.deadline:
        person = await people.person(edit.db, edit.table.user_at(index))
        outages = await upkeep.outages(edit.db, wait.counted_to)
        if down_since := (await upkeep.server_outages(edit.db)).get(edit.table.guild_id):
            outages.append((down_since, edit.now))
        wait.used += running_time(person, wait.counted_to, edit.now, outages)
    wait.counted_to = edit.now


async def count_all(edit: TableEdit) -> None:
    for index in edit.table.due_seats:
        await count_time(edit, index)
