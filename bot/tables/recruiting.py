"""Looking for players: the one ping of a server's role, and reminders that an open seat is holding a game up."""

from bot.store import people
from bot.store.model import HOLDS_CHANNEL, Notice, ServerSettings, Status, Wait
from bot.tables import directory, lobby, rate_limits
from bot.tables.hours import free_at
from bot.tables.pace import next_reminder
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit


def role_to_ping(edit: TableEdit, actor: Actor, settings: ServerSettings) -> int:
    """The server's role, if the actor may ping it now: in a lobby whoever runs it, and afterwards any player."""
    edit.require(*HOLDS_CHANNEL)
    table = edit.table
    if table.status is Status.LOBBY:
        lobby.require_opener(edit, actor)
    elif not actor.moderator:
        edit.seat(actor)
    if not directory.free_seats(table):
        raise Refusal(Why.NO_SEAT_TO_ADVERTISE)
    if table.advertised:
        raise Refusal(Why.ALREADY_ADVERTISED)
    if settings.players_role is None:
        raise Refusal(Why.NO_ROLE_TO_PING)
    return settings.players_role


def advertise(edit: TableEdit, actor: Actor, settings: ServerSettings) -> None:
    role = role_to_ping(edit, actor, settings)
    edit.tables.rate_limits.spend(actor.user_id, rate_limits.ADVERTS)
    edit.table.advertised = True
    if edit.table.status is Status.LOBBY:
        edit.table.touched_at = edit.now
    edit.owe_notice(Notice(0, "advert", 0, role))
    edit.owe_edit()


async def remind_of_open_seat(edit: TableEdit, index: int, wait: Wait) -> None:
    """Its reminders go to the other players, except those who are away. They wait while nobody is free to read one."""
    table = edit.table
    if wait.remind_at is None or wait.remind_at > edit.now:
        return
    others = {
        table.seats[seat].member or 0: await people.person(edit.db, table.user_at(seat)) for seat in table.people_seats
    }
    if (free := min((free_at(person, edit.now) for person in others.values()), default=0)) > edit.now:
        wait.remind_at = free
        return
    wait.reminders += 1
    wait.remind_at = next_reminder(table, wait.reminders, edit.now)
    owed = [notice.member for notice in table.post.notices if notice.kind == "open seat"]
    for member, person in others.items():
        if member not in owed and person.away_until <= edit.now:
            edit.owe_notice(Notice(0, "open seat", member, wait.number, index))
