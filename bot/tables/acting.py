"""Doing what a panel's control does, for every front end."""

from bot.tables import drafts, seat_snapshot, suggestions, undo
from bot.tables.acts import Act
from bot.tables.door import Caller
from bot.tables.drafts import Stamp
from bot.tables.off_loop import off_loop
from bot.tables.seat_snapshot import SeatSnapshot
from bot.tables.table_edit import TableEdit


async def perform(caller: Caller, table_id: int, stamp: Stamp, act: Act) -> SeatSnapshot | TableEdit:
    """Do what a control of the panel with this stamp does. Raises Stale if that panel has passed, and Refusal.

    Gives the edit that committed a move, if one did, and otherwise what the next panel may know.
    """
    async with caller.edit(table_id, acting=act.is_seen_by_others, panel=stamp) as edit:
        seat = drafts.check(edit, caller.actor, stamp, exact=act.verb not in ("go", "consent", "decline"))
        match act.verb:
            case "go":
                drafts.look(edit, seat, act.argument)
            case "step":
                await off_loop(drafts.step, edit, seat, act.argument)
            case "without":
                await off_loop(drafts.leave_out, edit, seat, act.argument)
            case "back":
                drafts.back(edit, seat)
            case "clear":
                drafts.clear(edit, seat)
            case "ahead":
                await off_loop(drafts.plan_ahead, edit, seat, act.argument)
            case "unqueue":
                drafts.drop_plans(edit, seat, act.argument)
            case "suggest":
                await off_loop(edit.suggestions)
                suggestions.suggest(edit, seat, act.argument)
            case "consent" | "decline":
                await undo.answer(edit, caller.actor, act.number, agree=act.verb == "consent")
            case "move-on":
                if await drafts.move_on(edit, seat, act.number):
                    return edit
            case "confirm":
                if await drafts.confirm(edit, seat, act.argument):
                    return edit
        return await seat_snapshot.snapshot(edit, seat)
