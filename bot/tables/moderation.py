"""Filling a seat and ending a game early. Both turn on who is still in the server, so that is found out first."""

from bot.tables import lifecycle, membership, seats
from bot.tables.door import Caller
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit
from engine.computer import Strength


async def replace(caller: Caller, table_id: int, user_id: int | None, newcomer: Actor | Strength | None) -> None:
    async with caller.edit(table_id, roll_call=membership.everyone) as edit:
        await seats.replace(edit, caller.actor, user_id, newcomer)


async def before_ending(caller: Caller, table_id: int) -> TableEdit:
    """The table as it stands, if the caller may ask for its end."""
    async with caller.edit(table_id, roll_call=membership.everyone) as edit:
        lifecycle.check_can_end(edit, caller.actor)
        return edit
