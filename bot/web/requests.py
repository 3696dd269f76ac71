"""What a seated person's request does. Every change goes through the same door as Discord's."""

from typing import NamedTuple

from bot.panels.advice import hint_words
from bot.tables import acting, computers, drafts, notes, pings, seat_snapshot, undo
from bot.tables.acts import Act
from bot.tables.drafts import Stamp
from bot.tables.refusal import Stale, Why
from bot.tables.seat_snapshot import SeatSnapshot
from bot.tables.table_edit import TableEdit
from bot.tables.visits import Visit
from bot.web.messages import Control, Do, Row, Tool

MOST_TOLD = 3


class Outcome(NamedTuple):
    notice: str = ""
    """With ``who(seat)`` or a member's mark where a name goes."""
    snapshot: SeatSnapshot | None = None
    """What the next screen may know, if that is already at hand."""
    question: Row | None = None
    """To go above that screen's rows."""


async def act(visit: Visit, request: Do) -> Outcome:
    caller, chosen = visit.caller(), Act.parse(request.act)
    if chosen.is_seen_by_others:
        visit.count_move()
    done = await acting.perform(caller, visit.table.id, Stamp(*request.stamp), chosen)
    if isinstance(done, TableEdit):
        told = [line.text for line in done.lines_for(request.stamp[0])]
        return Outcome(" ".join(told[:MOST_TOLD]) or "Done.")
    notices = {
        "suggest": "Your suggestion is on its way to the channel.",
        "confirm": "Nothing has been played yet." if done.draft.held else "Your move is queued.",
        "consent": "You have agreed to the undo.",
        "decline": "You have refused the undo, so the move stands.",
    }
    return Outcome(notices.get(chosen.verb, ""), done)


async def tool(visit: Visit, request: Tool) -> Outcome:
    match request.tool.split(":"):
        case ["ask-hint"]:
            agree = Row("", [Control("Show hints", tool="hint", style="primary")])
            return Outcome("With a hint, the table is told and this game counts as assisted.", question=agree)
        case ["hint"]:
            return await _hint(visit)
        case ["try", decision, number] if decision.isdecimal() and number.isdecimal():
            return await _try_hint(visit, int(decision), int(number))
        case ["undo", moves] if moves.isdecimal():
            return await _undo(visit, int(moves))
        case ["mute"] | ["unmute"]:
            return await _mute(visit, muted=request.tool == "mute")
        case ["note"]:
            kept = await notes.write(visit.caller(), visit.table.id, request.text)
            return Outcome("Note saved." if kept else "Note erased.")
    raise Stale(Why.OLD_PANEL)


async def _mute(visit: Visit, *, muted: bool) -> Outcome:
    caller = visit.caller()
    async with caller.edit(visit.table.id, acting=False) as edit:
        pings.mute(edit, caller.actor, muted=muted)
    return Outcome("This table will not ping or remind you in Discord." if muted else "This table is no longer muted.")


async def _hint(visit: Visit) -> Outcome:
    caller = visit.caller()
    visit.count_move()
    async with caller.edit(visit.table.id) as edit:
        seat = computers.check_hint(edit, caller.actor)
    await computers.think_of_hints(visit.tables, visit.table.id, caller.actor)
    return await _try_hint(visit, edit.table.seats[seat].decision, 0)


async def _try_hint(visit: Visit, decision: int, number: int) -> Outcome:
    """Make a hint the seat's own, to adjust or confirm: its ghost if it has a piece to place, else its draft."""
    caller = visit.caller()
    async with caller.edit(visit.table.id, acting=False) as edit:
        seat, hint = computers.hint_of(edit, caller.actor, decision, number)
        drafts.open_in_panel(edit, seat, hint.moves)
        snapshot = await seat_snapshot.snapshot(edit, seat)
    return Outcome(
        f"Idea {number + 1}: {hint_words(hint)} ({hint.reason}). Nothing is played until you confirm.", snapshot
    )


async def _undo(visit: Visit, seen_moves: int) -> Outcome:
    caller = visit.caller()
    visit.count_move()
    async with caller.edit(visit.table.id) as edit:
        done = await undo.undo(edit, caller.actor, seen_moves)
    return Outcome(
        "Your move was taken back." if done else "That needs consent, so the others have been asked in Discord."
    )
