"""Sending the reminders that have fallen due: all of one person's in one message."""

from hashlib import blake2b
from typing import NamedTuple

from bot.chat import notify, platform
from bot.chat.formatting import board_link, latest, when
from bot.chat.host import Host
from bot.chat.message import Message, Row, button, link
from bot.faults import log_fault
from bot.store import people
from bot.store import tables as sql
from bot.store.model import Person, Reminder, Status, Table, Wait
from bot.tables import lifecycle
from bot.tables.hours import runs_out
from bot.tables.pace import backoff
from engine.registry import find_game

MOST_BUTTONS = 4


class Owed(NamedTuple):
    reminder: Reminder
    table: Table
    wait: Wait

    @property
    def warns(self) -> bool:
        return self.wait.warned and not self.wait.overdue


async def send_due(host: Host) -> None:
    """A reminder's row is deleted only after it is sent, so a crash loses none."""
    db, now = host.tables.db, host.tables.clock()
    for user_id in await people.to_remind(db, now):
        try:
            while await _send_one(host, user_id):
                pass
        except Exception as error:
            if not isinstance(error, platform.SEND_ERRORS) or platform.classify(error) is not platform.Failure.PASSING:
                log_fault("reminding", error)
            if left := await people.reminders(db, user_id):
                await db.write(*(people.delay_reminder(row, now + backoff(row.attempts)) for row in left))


async def _owed(host: Host, user_id: int, person: Person) -> list[Owed]:
    """The person's reminders that still hold, the longest wait first. The others are dropped."""
    db, owed = host.tables.db, []
    for reminder in await people.reminders(db, user_id):
        table = await sql.by_id(db, reminder.table_id)
        seat = table.seat_of(user_id) if table and table.status is Status.PLAYING else None
        wait = table.seats[seat].wait if table and seat is not None else None
        holds = table and wait and wait.number == reminder.wait
        if table and wait and holds and (notify.place(person) != "dm" or await host.in_server(table, user_id)):
            owed.append(Owed(reminder, table, wait))
        else:
            await db.write(people.drop_reminder(reminder))
    return sorted(owed, key=lambda item: (item.wait.since, item.table.id))


async def _send_one(host: Host, user_id: int) -> bool:
    """Send one message, or find out that it cannot go that way. Says whether there may be more to do."""
    person = await people.person(host.tables.db, user_id)
    owed = await _owed(host, user_id, person)
    if not owed:
        return False
    nonce = blake2b(
        repr(
            [
                (user_id, item.table.id, item.wait.number, item.wait.reminders, item.wait.remind_at, item.wait.warned)
                for item in owed
            ]
        ).encode(),
        digest_size=12,
    ).hexdigest()
    if notify.place(person) == "dm":
        if not await notify.by_dm(host, user_id, person, _message(user_id, person, owed, 0), nonce):
            return True
    else:
        # A channel hears nothing of another server but a count. A warning has to be read, so it waits for its own.
        lead = owed[0].table
        named = [item for item in owed if item.table.guild_id == lead.guild_id]
        counted = [item for item in owed if item not in named and not item.warns]
        owed = named + counted
        try:
            message = _message(user_id, person, named, len(counted))
            await notify.in_channel(host, lead.channel_id, user_id, person, message, nonce)
        except platform.SEND_ERRORS as error:
            if platform.classify(error) is not platform.Failure.SHUT_OUT:
                raise
            async with host.tables.edit(lead.id) as edit:
                await lifecycle.park(edit, platform.parked_because(error))
            return True
    await host.tables.db.write(*(people.drop_reminder(item.reminder) for item in owed))
    return True


def _warning(item: Owed, person: Person) -> str:
    if not item.warns:
        return ""
    moment = when(runs_out(person, item.wait.counted_to, item.table.deadline - item.wait.used), "R")
    then = (
        "I will give the default answer for you" if item.wait.side else "the others may open your seat to someone else"
    )
    return f" ⏳ Your time runs out {moment}; then {then}."


def _message(user_id: int, person: Person, owed: list[Owed], elsewhere: int) -> Message:
    titles = [find_game(item.table.game).title for item in owed]
    snooze = button("Snooze", "snooze", user_id)
    if len(owed) == 1:
        item = owed[0]
        lines = [
            f"**{titles[0]}** has been waiting for you since {when(item.wait.since, 'R')}.{_warning(item, person)}"
        ]
        rows: list[Row] = [
            [button("Play", "play", item.table.id, style="primary"), snooze, link("Board", board_link(item.table))]
        ]
    else:
        entries = [
            f"{number}. **{title}** in {board_link(item.table)}{_warning(item, person)}"
            for number, (title, item) in enumerate(zip(titles, owed, strict=True), 1)
        ]
        shown = latest(entries[::-1], platform.CONTENT - 400)[::-1]
        lines = [f"{len(owed)} games are waiting for you:", *shown, *["`/turns` has the rest."] * (shown != entries)]
        plays: Row = [
            button(f"Play {number}: {title}", "play", item.table.id, style="primary")
            for number, (title, item) in enumerate(zip(titles, owed[:MOST_BUTTONS], strict=False), 1)
        ]
        rows = [[*plays, snooze]]
    if elsewhere:
        lines.append(
            f"So {'is 1 game' if elsewhere == 1 else f'are {elsewhere} games'} elsewhere: DM me `/turns` for the list."
        )
    return Message("\n".join(lines), rows)
