"""A person's private note at a table. It is kept with the member and not the seat, so a next holder never has it."""

from bot.store import tables as sql
from bot.store.model import Status
from bot.store.names import tidy_name
from bot.tables.door import Caller
from bot.tables.refusal import NotSeated, Refusal, Why

LONGEST = 300


async def write(caller: Caller, table_id: int, typed: str) -> str:
    """Replace the caller's note, or with nothing erase it. Gives it as it was stored. Raises Refusal."""
    text = "\n".join(filter(None, (tidy_name(line, len(line)) for line in typed.splitlines())))
    if len(text) > LONGEST:
        raise Refusal(Why.NOTE_TOO_LONG, count=LONGEST)
    async with caller.edit(table_id, acting=False) as edit:
        edit.require(Status.PLAYING, Status.PAUSED)
        edit.seat(caller.actor)
        edit.table.members[edit.enrol(caller.actor)].note = text
    return text


async def read(caller: Caller, table_id: int) -> str:
    """The caller's note. These are their own words, so it takes no lock and no request. Raises Refusal."""
    table = await sql.by_id(caller.tables.db, table_id)
    if table is None:
        raise Refusal(Why.NO_SUCH_TABLE)
    if table.seat_of(caller.actor.user_id) is None:
        raise NotSeated(Why.NOT_SEATED)
    return table.note_of(caller.actor.user_id)
