"""Pings that are not sent: those of someone who has muted the table, or who is at it and will see their turn come.

Being at the table only holds a ping back. It goes out once they have stopped responding. Someone whose turns a
teammate is playing counts as there while that teammate is.
"""

from bot.store import people
from bot.store.model import HOLDS_CHANNEL, RESUMABLE, Notice, Wait
from bot.tables import teamwork
from bot.tables.off_loop import off_loop
from bot.tables.pace import NOTICING, THINKING
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit


def mute(edit: TableEdit, actor: Actor, *, muted: bool) -> None:
    edit.require(*HOLDS_CHANNEL, *RESUMABLE)
    if edit.table.daily is not None:
        raise Refusal(Why.DAILY_IS_ONLY_PLAYED)
    edit.seat(actor)
    edit.table.members[edit.enrol(actor)].muted = muted


async def withhold(edit: TableEdit) -> None:
    """Take such pings out of what a table owes, just before it is sent."""
    table = edit.table
    await _merge_with_rewind(edit)
    for notice in [it for it in table.post.notices if it.kind in ("turn", "consent", "rewind", "open seat")]:
        if table.members[notice.member].muted or (notice.kind == "turn" and await _hold(edit, notice)):
            table.post.notices.remove(notice)


async def _merge_with_rewind(edit: TableEdit) -> None:
    """A rewind's ping calls whoever is due as well. A hand by DM takes its place, as that tells of the rewind too."""
    notices = edit.table.post.notices
    rewinds = {notice.member: notice for notice in notices if notice.kind == "rewind"}
    for turn in [notice for notice in notices if notice.kind == "turn" and notice.member in rewinds]:
        by_dm = await _gets_hands_by_dm(edit, edit.table.members[turn.member].user_id)
        notices.remove(rewinds[turn.member] if by_dm else turn)


async def _gets_hands_by_dm(edit: TableEdit, user_id: int | None) -> bool:
    person = await people.person(edit.db, user_id)
    return person.hands_by_dm and not person.dm_closed


async def _hold(edit: TableEdit, notice: Notice) -> bool:
    """A hand by DM is never held, as it is how its owner moves."""
    user_id, wait = edit.table.members[notice.member].user_id, edit.table.seats[notice.seat].wait
    assert wait is not None, "the notice of a turn that has passed is dropped"
    wait.ping_at = None
    if notice.late or user_id is None:
        return False
    if not (edit.tables.presence.is_at_table(user_id, edit.table.id) or await _is_driven(edit, notice.seat)):
        return False
    if await _gets_hands_by_dm(edit, user_id):
        return False
    wait.ping_at = edit.now + NOTICING
    return True


async def _is_driven(edit: TableEdit, index: int) -> bool:
    """Whether the teammate who played this seat's last turn is at the table, and can play this one too."""
    driver = edit.tables.presence.driver(edit.table.id, index)
    if driver is None or (user_id := edit.table.user_at(driver)) is None:
        return False
    at_table = edit.tables.presence.is_at_table(user_id, edit.table.id)
    return at_table and bool(await off_loop(teamwork.moves_for_teammate, edit, driver))


def _last_seen(edit: TableEdit, index: int) -> float | None:
    """When this seat's person, or the teammate who is playing for them, last used the table."""
    presence, table = edit.tables.presence, edit.table
    users = [table.user_at(seat) for seat in (index, presence.driver(table.id, index)) if seat is not None]
    times = [presence.last_watched(user_id, table.id) for user_id in users if user_id is not None]
    return max((at for at in times if at is not None), default=None)


def release(edit: TableEdit, index: int, wait: Wait) -> None:
    """Owe a held ping whose time has come, or hold it on while its person is busy with the turn."""
    member = edit.table.seats[index].member
    if wait.ping_at is None or wait.ping_at > edit.now:
        return
    seen = _last_seen(edit, index)
    if seen is not None and seen > wait.since and seen + THINKING > edit.now:
        wait.ping_at = seen + THINKING
    else:
        wait.ping_at = None
        edit.owe_notice(Notice(0, "turn", member or 0, wait.number, index, late=True))
    if wait.remind_at is not None:  # no reminder comes before the ping, or on its heels
        wait.remind_at = max(wait.remind_at, (wait.ping_at or edit.now) + THINKING)
