"""A table's life apart from its moves: settings, pausing, parking, ending and resuming."""

from bot.store import tables as sql
from bot.store.model import HOLDS_CHANNEL, RESUMABLE, Notice, Post, Status, Table, member_ref
from bot.tables import lobby, ratings, seats, waits
from bot.tables.pace import DEADLINES, END_VOTE, FIRST_BOARD, LIFETIMES, PACES, next_reminder, span
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit
from engine.values import who

PARKED_BECAUSE = {
    "deleted": "its channel was deleted",
    "hidden": "I could no longer see its channel",
    "forbidden": "I lost a permission in its channel",
    "locked": "its thread was locked",
    "refused": "Discord refused my message in its channel",
    "removed": "the bot was removed from the server",
}


def _player_or_moderator(edit: TableEdit, actor: Actor) -> str:
    """How the log names the actor. Raises NotSeated for anyone else."""
    if edit.table.daily is not None and not edit.damaged:
        raise Refusal(Why.DAILY_IS_ONLY_PLAYED)
    if edit.table.status is Status.LOBBY and not edit.table.damaged and lobby.runs(edit.table, actor.user_id):
        return member_ref(edit.table.opener)
    seat = edit.table.seat_of(actor.user_id) if actor.moderator else edit.seat(actor)
    return "A moderator" if seat is None else who(seat)


def deadline_words(seconds: int) -> str:
    return f"{span(seconds)} a decision" if seconds else "none"


def yet_to_want_hints(table: Table) -> list[int]:
    return [seat for seat in table.people_seats if table.seats[seat].member not in table.hint_votes]


def _all_want_hints(edit: TableEdit, actor: Actor) -> bool:
    """Count the actor in. A hint leaves a game unrated, so whoever is losing a rated one cannot allow them alone."""
    table, seat = edit.table, edit.table.seat_of(actor.user_id)
    if not table.started or table.hints or seat is None or ratings.why_unrated(table, edit.game):
        return True
    if seat in yet_to_want_hints(table):
        table.hint_votes.append(edit.enrol(actor))
        if others := " and ".join(map(who, yet_to_want_hints(table))):
            edit.announce(
                f"{who(seat)} would like hints on. A hint would leave this game unrated, so {others} must switch"
                " them on too, in `/table settings`."
            )
    return not yet_to_want_hints(table)


async def configure(
    edit: TableEdit,
    actor: Actor,
    *,
    pace: str | None = None,
    deadline: int | None = None,
    hints: bool | None = None,
    anyone_places: bool | None = None,
) -> None:
    """Change a setting: in a lobby whoever runs it, and afterwards any player. A changed clock starts again."""
    edit.require(*HOLDS_CHANNEL)
    table = edit.table
    if table.status is Status.LOBBY:
        lobby.require_opener(edit, actor)
    by = _player_or_moderator(edit, actor)
    if pace not in (None, *PACES) or deadline not in (None, *DEADLINES):
        raise Refusal(Why.NO_SUCH_SETTING)
    if anyone_places and not edit.game.cooperative:
        raise Refusal(Why.NOT_COOPERATIVE)
    changes = []
    timers = [(seat.wait, table.computer_at(index)) for index, seat in enumerate(table.seats) if seat.wait]
    if pace is not None and pace != table.pace:
        table.pace = pace
        changes.append(f"the pace to {pace}")
        for wait, computer in timers:
            wait.reminders, wait.remind_at = 0, None if computer else next_reminder(table, 0, edit.now)
    if deadline is not None and deadline != table.deadline:
        table.deadline = deadline
        changes.append(f"the deadline to {deadline_words(deadline)}")
        for wait, _ in timers:
            wait.used, wait.counted_to, wait.warned, wait.overdue = 0, edit.now, False, False
    if hints and not _all_want_hints(edit, actor):
        hints = None
    elif hints is not None:
        table.hint_votes = []
    if hints is not None and hints != table.hints:
        table.hints = hints
        changes.append(f"hints {'on' if hints else 'off'}")
    if anyone_places is not None and anyone_places != table.anyone_places:
        table.anyone_places = anyone_places
        changes.append(f"who may place to {'anyone' if anyone_places else 'only the player on turn'}")
    if changes and table.status is Status.LOBBY:
        edit.owe_edit()
    elif changes:
        edit.announce(f"{by} set {' and '.join(changes)}.")


async def stop(edit: TableEdit, status: Status, line: str) -> None:
    """Stop play and its clocks."""
    await waits.count_all(edit)
    edit.become(status)
    edit.announce(line)


async def pause(edit: TableEdit, actor: Actor) -> None:
    edit.require(Status.PLAYING)
    by = _player_or_moderator(edit, actor)
    await stop(edit, Status.PAUSED, f"{by} paused the game.")


async def park(edit: TableEdit, reason: str) -> None:
    """Give up on the table's channel, for a reason in ``PARKED_BECAUSE``, and owe its players word of that.

    Nothing more is sent to the channel until someone resumes the game. Unsent log lines keep.
    """
    table, post = edit.table, edit.table.post
    held_channel = table.status in HOLDS_CHANNEL
    if table.status is Status.LOBBY:
        edit.become(Status.CLOSED)
    elif held_channel:
        await stop(edit, Status.PARKED, f"The game was parked: {PARKED_BECAUSE[reason]}.")
    unsent = [notice for notice in post.notices if notice.kind == "parked"]
    table.post = Post(lines_sent=post.lines_sent, board=post.board, notices=unsent)
    if held_channel:
        table.parked_because = reason
        aware = post.aware if edit.now < post.awaited_until else []
        organiser = [] if table.started or table.damaged else [table.opener]
        for member in dict.fromkeys([*(table.seats[seat].member or 0 for seat in table.people_seats), *organiser]):
            if member not in aware:
                edit.owe_notice(Notice(0, "parked", member, text=reason))


def may_resume(table: Table, actor: Actor) -> bool:
    member = table.member_of(actor.user_id)
    has_claim = member is not None and (
        table.members[member].held is not None or any(seat.offered == member for seat in table.seats)
    )
    last_one_out = has_claim and not table.people_seats
    return table.status in RESUMABLE and (actor.moderator or last_one_out or table.seat_of(actor.user_id) is not None)


async def resume(edit: TableEdit, actor: Actor, channel_id: int) -> None:
    """Carry on in this channel. The commit raises Busy if it has another table."""
    table = edit.table
    if table.status is Status.ENDED and edit.now >= table.touched_at + LIFETIMES[Status.ENDED]:
        raise Refusal(Why.ENDED_TOO_LONG_AGO)
    edit.require(*RESUMABLE)
    if not may_resume(table, actor):
        edit.seat(actor)
    edit.state()
    await waits.count_all(edit)
    told = table.status is Status.PARKED
    table.post.aware = [index for index, member in enumerate(table.members) if told or member.user_id == actor.user_id]
    edit.become(Status.PLAYING)
    edit.statements.append(sql.arrive(table.id, channel_id))
    table.channel_id, table.parked_because = channel_id, ""
    table.post.attempt, table.post.delays, table.post.awaited_until = None, {}, edit.now + FIRST_BOARD
    if not table.people_seats and table.member_of(actor.user_id) is not None:
        seats.take(edit, actor)
    edit.announce(f"{_player_or_moderator(edit, actor)} resumed the game.")
    for index, seat in enumerate(table.seats):
        if seat.wait and not table.computer_at(index):
            wait = seat.wait
            wait.number, wait.since = edit.bump(), edit.now
            wait.reminders, wait.remind_at = 0, next_reminder(table, 0, edit.now)
            if seat.member is not None and table.user_at(index) != actor.user_id:
                edit.owe_notice(Notice(0, "turn", seat.member, wait.number, index))


def votes_needed(table: Table) -> int:
    return len(table.people_seats) // 2 + 1


def votes(table: Table, now: float) -> list[int]:
    return table.end_votes if now < table.end_votes_until else []


def check_can_end(edit: TableEdit, actor: Actor) -> None:
    edit.require(*HOLDS_CHANNEL, Status.PARKED, Status.SHELVED, even_damaged=True)
    if edit.table.status is Status.LOBBY and not edit.table.damaged:  # which no longer knows who runs it
        lobby.require_opener(edit, actor)
    _player_or_moderator(edit, actor)


async def end(edit: TableEdit, actor: Actor, *, seen_started: bool = True) -> bool:
    """Vote to end the game, even a damaged one; a moderator's word is enough. Says whether it has ended.

    Someone who was asked about a lobby has not ``seen_started``, and does not end the game that it has become.
    """
    if edit.table.started and not seen_started:
        raise Refusal(Why.STARTED_MEANWHILE)
    check_can_end(edit, actor)
    table, by = edit.table, _player_or_moderator(edit, actor)
    if table.status is Status.LOBBY:
        lobby.close(edit, f"{by} closed the lobby.")
        return True
    if not actor.moderator:
        member, cast = edit.enrol(actor), votes(table, edit.now)
        if member in cast and len(cast) < votes_needed(table):
            raise Refusal(Why.ALREADY_VOTED)
        table.end_votes, table.end_votes_until = list(dict.fromkeys([*cast, member])), edit.now + END_VOTE
        if len(table.end_votes) < votes_needed(table):
            tally = f"{len(table.end_votes)} of the {votes_needed(table)} needed"
            edit.announce(
                f"{by} voted to end the game ({tally}). Agree with `/table end`; otherwise it lapses in a week."
            )
            return False
    how = "The players" if len(table.end_votes) > 1 and not actor.moderator else by
    await stop(edit, Status.ENDED, f"{how} ended the game early.")
    return True


def withdraw_vote(edit: TableEdit, actor: Actor) -> None:
    edit.require(*HOLDS_CHANNEL, Status.PARKED, Status.SHELVED, even_damaged=True)
    member = edit.table.member_of(actor.user_id)
    if member is not None and member in votes(edit.table, edit.now):
        edit.table.end_votes.remove(member)
        edit.announce(f"{who(edit.seat(actor))} withdrew their vote to end the game.")
