"""One person across all their tables: settings, absence and snoozing."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Literal

from msgspec.structs import replace

from bot.store import people
from bot.store import tables as sql
from bot.store.model import Notice, Parked, Person, Status, Table
from bot.tables import waits
from bot.tables.pace import PACES
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Actor, Tables
from bot.tables.table_edit import TableEdit

MOST_NEWS = 5


@asynccontextmanager
async def edit(tables: Tables, user_id: int) -> AsyncIterator[Person]:
    """A person's settings, stored at the end of the block. Their tables' clocks follow a change of calendar."""
    async with tables.lock(("person", user_id)):
        old = await people.person(tables.db, user_id)
        new = replace(old)
        yield new
        moved = (old.zone, old.quiet, old.away_until) != (new.zone, new.quiet, new.away_until)
        playing = await _playing(tables, user_id) if moved else []
        for table in playing:  # time already spent is counted by the old calendar
            async with tables.edit(table.id) as edit:
                await waits.count_all(edit)
        if new != old:
            await tables.db.write(people.put(user_id, new))
        if playing:  # any that were put off by the old calendar
            await tables.db.write(people.hasten_reminders(user_id, tables.clock()))
        for table in playing:
            async with tables.edit(table.id) as edit:
                for seat in edit.table.seats:
                    if seat.wait:
                        seat.wait.held_until = 0
                if old.away_until != new.away_until:
                    edit.owe_edit()


async def settings(tables: Tables, user_id: int | None) -> Person:
    return await people.person(tables.db, user_id)


async def _playing(tables: Tables, user_id: int) -> list[Table]:
    return [table for table in await sql.seating(tables.db, user_id) if table.status is Status.PLAYING]


def choose(person: Person, where: Literal["channel", "dm", "off"] | None, hands_by_dm: bool | None) -> None:
    """Set where someone is notified. A hand by DM is itself a notification, so it never goes with the channel."""
    if where is not None:
        person.where, person.dm_for_hands = where, False
        person.hands_by_dm &= where != "channel"
    if hands_by_dm is not None:
        person.hands_by_dm = hands_by_dm
    if person.hands_by_dm and person.where == "channel":
        person.where, person.dm_for_hands = "dm", True
    elif person.dm_for_hands and not person.hands_by_dm:
        person.where, person.dm_for_hands = "channel", False
    if where == "dm" or hands_by_dm:
        person.dm_closed = person.dm_closed_told = False


def send_hand(edit: TableEdit, user_id: int) -> None:
    """Owe someone this turn's notice again, now that they want their hand by DM. Asking for it here unmutes."""
    index = edit.table.seat_of(user_id)
    if index is None or (seat := edit.table.seats[index]).member is None:
        return
    edit.table.members[seat.member].muted = False
    if seat.wait:
        edit.owe_notice(Notice(0, "turn", seat.member, seat.wait.number, index))


async def keep_news(tables: Tables, user_id: int, news: Parked) -> None:
    async with edit(tables, user_id) as person:
        if news.table_id in await sql.naming(tables.db, user_id):  # not forgotten meanwhile
            person.news = [*(old for old in person.news if old.table_id != news.table_id), news][-MOST_NEWS:]


async def take_news(tables: Tables, user_id: int, most: int) -> list[Parked]:
    """Of the oldest ``most`` kept for this person, those that are still true. Each is given once."""
    if not (await people.person(tables.db, user_id)).news:
        return []
    async with edit(tables, user_id) as person:
        kept, person.news = person.news[:most], person.news[most:]
    parked = {table.id for table in await sql.seating(tables.db, user_id) if table.status is Status.PARKED}
    return [news for news in kept if news.table_id in parked or not news.started]


async def snooze(tables: Tables, actor: Actor, user_id: int) -> float | None:
    """Move the next reminder of every game that has reminded this person. Gives the earliest new time, if any."""
    if user_id != actor.user_id:
        raise Refusal(Why.OTHERS_REMINDER)
    times = []
    for table in await _playing(tables, user_id):
        async with tables.edit(table.id) as edit:
            seat = edit.table.seat_of(user_id)
            wait = None if seat is None else edit.table.seats[seat].wait
            if wait and (wait.reminders or wait.warned):
                wait.remind_at = edit.now + PACES[edit.table.pace].snooze
                wait.snoozed = True
                times.append(wait.remind_at)
    return min(times, default=None)


async def turns(tables: Tables, user_id: int, guild_id: int | None) -> list[Table]:
    """A person's tables, in one server or in all: those waiting for them first, the longest wait at the top."""

    def order(table: Table) -> tuple[int, float]:
        seat = table.seat_of(user_id)
        wait = None if seat is None else table.seats[seat].wait
        if table.status is Status.PLAYING:
            return (0, wait.since) if wait else (1, -table.touched_at)
        return 2, -table.touched_at

    found = await sql.seating(tables.db, user_id)
    return sorted((table for table in found if guild_id is None or table.guild_id in (0, guild_id)), key=order)
