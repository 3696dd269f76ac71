"""Seats changing hands in a game under way."""

from hashlib import blake2b

from bot.store import people
from bot.store import tables as sql
from bot.store.model import RESUMABLE, Status, Table, member_ref
from bot.tables import holders, lobby, waits
from bot.tables.pace import ABANDONED
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit
from engine.computer import Strength
from engine.values import who

FORGOTTEN = "A former player"


def vacate(edit: TableEdit, index: int, line: str, *, shelve: bool = True) -> None:
    """Open a seat. Its draft and queue go with its holder, and the game is shelved if nobody is left."""
    table, seat = edit.table, edit.table.seats[index]
    posting = table.status in (Status.PLAYING, Status.PAUSED)
    edit.announce(line, at_once=posting)
    table.end_votes = [member for member in table.end_votes if member != seat.member]
    table.undo_declined = []  # whoever said no may be the one who is leaving
    holders.end_tenure(table, index)
    seat.member, seat.plans, seat.spent, table.undo_request = None, [], [], None
    if table.free_seat == index:
        table.free_undos = 0
    waits.renew(seat)
    if seat.wait:
        waits.begin(edit, index, ping=False)
    if posting and shelve and not table.people_seats:
        edit.become(Status.SHELVED)
        edit.announce("Nobody is left at the table, so the game is shelved and the channel is free.")


def check_can_leave(edit: TableEdit, actor: Actor) -> int:
    edit.require(Status.PLAYING, *RESUMABLE)
    if edit.table.daily is not None:
        raise Refusal(Why.NO_LEAVING_DAILY)
    return edit.seat(actor)


def leave(edit: TableEdit, actor: Actor) -> None:
    if edit.table.status is Status.LOBBY:
        lobby.leave(edit, actor.user_id)
        return
    seat = check_can_leave(edit, actor)
    vacate(edit, seat, f"{who(seat)} left the table. Their seat is open.")


def left_server(edit: TableEdit, user_id: int) -> None:
    seat = edit.table.seat_of(user_id)
    if seat is not None and edit.table.status in (Status.PLAYING, *RESUMABLE):
        vacate(edit, seat, f"{who(seat)} is no longer in this server. Their seat is open.")


async def _abandoned(edit: TableEdit, index: int) -> bool:
    wait = edit.table.seats[index].wait
    if wait is None or edit.table.status is not Status.PLAYING:
        return False
    person = await people.person(edit.db, edit.table.user_at(index))
    return wait.overdue or edit.now - max(wait.since, person.away_until) >= ABANDONED


def _seat_left_by(table: Table, user_id: int) -> int | None:
    """The seat that this person had, if it is still open."""
    member = table.member_of(user_id)
    held = None if member is None else table.members[member].held
    return held if held is not None and table.seats[held].member is None else None


async def replace(edit: TableEdit, actor: Actor, user_id: int | None, newcomer: Actor | Strength | None = None) -> None:
    """Open someone's seat, or with None take an open one; keep it for a newcomer, or hand it to a computer."""
    edit.require(Status.PLAYING, Status.PAUSED)
    table = edit.table
    mine = table.seat_of(actor.user_id) if actor.moderator else edit.seat(actor)
    if user_id is None:
        free = [index for index, seat in enumerate(table.seats) if seat.member is None]
        index = min(free, key=lambda index: table.seats[index].wait is None, default=None)
    else:
        index = table.seat_of(user_id)
        if index is None:  # they may have been found to have left the server, which opened it
            index, user_id = _seat_left_by(table, user_id), None
    if index is None:
        raise Refusal(Why.NO_SUCH_SEAT)
    if user_id is not None:
        if not (actor.moderator or index == mine or await _abandoned(edit, index)):
            raise Refusal(Why.SEAT_NOT_ABANDONED, seats=[index], seconds=ABANDONED)
        by = "A moderator" if mine is None else who(mine)
        whose = "their own" if index == mine else f"{who(index)}'s"
        vacate(edit, index, f"{by} opened {whose} seat.", shelve=newcomer is None)
    table.seats[index].offered = None
    if isinstance(newcomer, str):
        if not table.people_seats:
            raise Refusal(Why.NEEDS_A_PERSON)
        _seat(edit, index, edit.enrol_computer(newcomer))
    elif newcomer:
        if _barred(table, newcomer.user_id, index):
            raise Refusal(Why.NEWCOMER_SAW_A_HAND)
        member = table.seats[index].offered = edit.invite(newcomer)
        edit.announce(f"Seat {index + 1} is kept for {member_ref(member)}.")
    elif user_id is None:
        edit.announce(f"Seat {index + 1} is open to anyone.")


async def open_overdue(edit: TableEdit, actor: Actor, index: int) -> None:
    wait = edit.table.seats[index].wait if index in edit.table.held_seats else None
    if wait is None or not wait.overdue:
        raise Refusal(Why.NO_LONGER_OVERDUE)
    await replace(edit, actor, edit.table.user_at(index))


def _mark(table: Table, user_id: int) -> str:
    return blake2b(f"{table.id}/{user_id}".encode(), digest_size=2).hexdigest()


def _barred(table: Table, user_id: int, seat: int) -> bool:
    mark = _mark(table, user_id)
    return any(
        member.held not in (None, seat) for member in table.members if member.user_id == user_id or member.mark == mark
    )


def _free_for(table: Table, member: int | None) -> list[int]:
    held = None if member is None else table.members[member].held
    return [
        index
        for index, seat in enumerate(table.seats)
        if seat.member is None and (seat.offered in (None, member) or held == index)
    ]


def may_take(table: Table, user_id: int) -> bool:
    return any(not _barred(table, user_id, index) for index in _free_for(table, table.member_of(user_id)))


def take(edit: TableEdit, actor: Actor) -> int:
    """Sit down in an open seat: the one kept for the actor, or else the first that they may have, or their old one."""
    edit.require(Status.PLAYING, Status.PAUSED)
    table = edit.table
    if table.seat_of(actor.user_id) is not None:
        raise Refusal(Why.ALREADY_SEATED)
    member = edit.enrol(actor)
    free = _free_for(table, member)
    if not free:
        raise Refusal(Why.NO_SEAT_OPEN)
    allowed = [index for index in free if not _barred(table, actor.user_id, index)]
    if not allowed:
        raise Refusal(Why.SAW_ANOTHER_HAND)
    index = min(allowed, key=lambda index: table.seats[index].offered != member)
    _seat(edit, index, member)
    return index


def _seat(edit: TableEdit, index: int, member: int) -> None:
    table, seat = edit.table, edit.table.seats[index]
    holders.end_tenure(table, index)
    seat.member, seat.offered, table.members[member].held = member, None, index
    table.touched_at, table.undo_request = edit.now, None
    table.advertised &= len(table.held_seats) < len(table.seats)
    seat.moved = False  # a predecessor's move is not theirs to take back
    waits.renew(seat)
    if seat.wait:
        waits.begin(edit, index, ping=False)
    edit.announce(f"{who(index)} took seat {index + 1}.")


def forget(edit: TableEdit, user_id: int) -> None:
    """Take a person's id and name out of a table, opening their seat if the game could go on."""
    table = edit.table
    index = table.member_of(user_id)
    if index is None:
        return
    member, seat = table.members[index], table.seat_of(user_id)
    if table.daily is not None:
        edit.statements.append(sql.delete(table.id))
    elif table.status is Status.LOBBY and table.damaged:
        lobby.close(edit, "The lobby was damaged, and has closed. `/play` opens another.")
    elif table.status is Status.LOBBY:
        if lobby.is_in(table, index):
            lobby.leave(edit, user_id, for_good=True)
    elif table.status in (Status.PLAYING, *RESUMABLE):
        member.mark = "" if member.held is None else _mark(table, user_id)
        if seat is not None:
            vacate(edit, seat, f"{who(seat)} left the table. Their seat is open.")
    for place in table.seats:
        if place.offered == index:
            place.offered = None
    member.user_id, member.name, member.username, member.note = None, FORGOTTEN, "", ""
    member.muted, member.regrets = False, None
    table.damaged_body = ""  # nobody can tell where in it their name is
