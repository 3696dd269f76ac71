"""What time alone brings about: reminders, deadlines, expiry, and the end of a departed server's data."""

from collections.abc import Callable

from bot.faults import log_fault
from bot.store import people, upkeep
from bot.store import tables as sql
from bot.store.model import Reminder, Status, Wait
from bot.tables import erasure, lifecycle, lobby, pings, play, recruiting, sign_ins, waits
from bot.tables.hours import free_at
from bot.tables.pace import (
    HOUR,
    LIFETIMES,
    MINUTE,
    WARNING_SHARE,
    deadline_left,
    lifetime,
    next_reminder,
    span,
)
from bot.tables.refusal import Damaged
from bot.tables.service import Tables
from bot.tables.table_edit import TableEdit
from engine.values import who

SHORTEST_OUTAGE = 2 * MINUTE
HEARTBEAT = MINUTE


async def note_outage(tables: Tables) -> None:
    """Record the time since the last heartbeat as downtime, if it is more than a blink."""
    now, last = tables.clock(), await upkeep.fact(tables.db, "heartbeat")
    if last and now - float(last) > SHORTEST_OUTAGE:
        await tables.db.write(upkeep.add_outage(float(last), now), upkeep.put_fact("heartbeat", repr(now)))


async def beat(tables: Tables) -> None:
    """Note that the bot is running."""
    now, last = tables.clock(), await upkeep.fact(tables.db, "heartbeat")
    if last is None or now - float(last) >= HEARTBEAT:
        await tables.db.write(upkeep.put_fact("heartbeat", repr(now)))


async def sweep(tables: Tables, remind: Callable[[int], None] = lambda user_id: None) -> None:
    """Attend to every table whose time has come. Reminders are left as rows, and ``remind`` is told whose they are."""
    await beat(tables)
    now = tables.clock()
    for table_id in await sql.to_wake(tables.db, now):
        for user_id in await _wake(tables, table_id):
            remind(user_id)
    await sign_ins.drop_lapsed(tables)
    await erasure.carry_on(tables)


async def wake_tables_of(tables: Tables, user_id: int) -> None:
    """Attend to one person's tables ahead of the sweep."""
    for table_id in await sql.to_wake_for(tables.db, user_id, tables.clock()):
        await _wake(tables, table_id)


async def _wake(tables: Tables, table_id: int) -> list[int]:
    """Gives the people who are now owed a reminder."""
    try:
        async with tables.edit(table_id) as edit:
            table, reminded = edit.table, []
            if (idle := lifetime(table)) is not None and edit.now >= table.touched_at + idle:
                await _expire(edit)
            for index, seat in enumerate(table.seats):
                if (
                    table.status is Status.PLAYING
                    and seat.wait
                    and (user_id := await _wake_seat(edit, index, seat.wait))
                ):
                    reminded.append(user_id)
            edit.bump()  # so that the next waking time is stored even if nothing else changed
    except Exception as error:  # one bad table must not stop the others' clocks, nor be retried at once
        log_fault(f"table {table_id}, waking", error)
        await tables.db.write(sql.postpone(table_id, tables.clock() + HOUR))
        return []
    return reminded


async def _expire(edit: TableEdit) -> None:
    table, idle = edit.table, span(LIFETIMES[edit.table.status])
    if table.status is Status.LOBBY:
        lobby.close(edit, f"The lobby closed after {idle} with nothing happening. `/play` opens another.")
    elif table.status is Status.ENDED or table.daily is not None:
        edit.become(Status.CLOSED)
    else:
        absences = [(await people.person(edit.db, table.user_at(seat))).away_until for seat in table.due_seats]
        if max(absences, default=0) + LIFETIMES[table.status] > edit.now:
            table.touched_at = max(absences)  # an announced absence is not silence
        else:
            await lifecycle.stop(edit, Status.SHELVED, f"After {idle} without a move, the game is shelved.")


async def _wake_seat(edit: TableEdit, index: int, wait: Wait) -> int | None:
    """Gives the seat's holder if a reminder has fallen due."""
    table, user_id = edit.table, edit.table.user_at(index)
    pings.release(edit, index, wait)
    if table.computer_at(index) or table.guild_id in await upkeep.server_outages(edit.db):
        wait.held_until = edit.now + MINUTE
        return None
    if table.seats[index].member is None:
        await recruiting.remind_of_open_seat(edit, index, wait)
    await waits.count_time(edit, index)
    person = await people.person(edit.db, user_id)
    wait.held_until = free_at(person, edit.now)
    if wait.held_until > edit.now:
        return None
    remind = wait.remind_at is not None and wait.remind_at <= edit.now
    if remind and any(notice.kind == "turn" and notice.about == wait.number for notice in table.post.notices):
        # The turn's own ping is still on its way, and will do for a reminder.
        remind, wait.remind_at = False, next_reminder(table, wait.reminders, edit.now)
    if remind:
        wait.reminders, wait.snoozed = wait.reminders + (not wait.snoozed), False
        wait.remind_at = next_reminder(table, wait.reminders, edit.now)
    silenced = person.where == "off" or table.is_muted_by(user_id)
    if silenced and wait.warned:
        remind = False  # it would be sent as a second warning
    left = deadline_left(table, wait)
    if left is not None and left <= 0.001:
        if wait.warned:
            await _run_out(edit, index, wait)
            return None
        # However late the warning is, the last part of the time comes after it.
        remind, wait.warned, wait.used = True, True, table.deadline * WARNING_SHARE
    if not remind or user_id is None:
        return None
    edit.statements.append(people.put_reminder(Reminder(user_id, table.id, wait.number, edit.now)))
    if not silenced or wait.warned:
        edit.owe_edit()  # the reminder links to the board, so make sure that there still is one
    return user_id


async def _run_out(edit: TableEdit, index: int, wait: Wait) -> None:
    wait.overdue = True
    if wait.side:
        try:
            await play.answer_by_default(edit, index)
        except Damaged:
            return
    elif edit.table.seats[index].member is not None:
        edit.announce(f"{who(index)}'s time is up. They can still move, but the others may now open their seat.")
