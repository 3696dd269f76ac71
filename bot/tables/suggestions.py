"""Suggesting a placement to the teammate on turn, and trying or adopting a suggestion."""

from bot.store.model import Notice, Status
from bot.tables import rate_limits, teamwork
from bot.tables.drafts import open_in_panel, submit
from bot.tables.refusal import Refusal, Stale, Why
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit

MOST_SUGGESTIONS = 5
"""Suggestions that may wait unsent at one table."""


def suggest(edit: TableEdit, seat: int, move: str) -> None:
    """Show the table a placement that the seat on turn may adopt."""
    edit.require(Status.PLAYING)
    table = edit.table
    member = table.seats[seat].member
    active = next((other for other in table.due_seats if other != seat), None)
    if member is None or active is None or move not in edit.suggestions():
        raise Stale(Why.CANNOT_SUGGEST)
    if sum(notice.kind == "suggestion" for notice in table.post.notices) >= MOST_SUGGESTIONS:
        raise Refusal(Why.SUGGESTIONS_UNSENT)
    if table.computer_at(active):
        raise Refusal(Why.SUGGESTING_TO_COMPUTER)
    edit.tables.rate_limits.spend(table.user_at(seat) or 0, rate_limits.SUGGESTIONS)
    points = teamwork.score_change(edit, active, (move,))
    edit.owe_notice(Notice(0, "suggestion", member, table.seats[active].decision, active, move, points))
    open_in_panel(edit, seat, [move])


def _seat_at_suggestion(edit: TableEdit, actor: Actor, seat: int, decision: int) -> int:
    """The actor's seat, if the decision that a suggestion was made for is still open."""
    mine = edit.seat(actor)
    if not 0 <= seat < len(edit.table.seats) or edit.table.seats[seat].decision != decision:
        raise Stale(Why.OLD_SUGGESTION)
    return mine


def try_suggestion(edit: TableEdit, actor: Actor, seat: int, decision: int, move: str) -> None:
    """Open a suggestion in the actor's own panel, whoever's turn it is."""
    edit.require(Status.PLAYING, Status.PAUSED)
    open_in_panel(edit, _seat_at_suggestion(edit, actor, seat, decision), [move])


async def adopt(edit: TableEdit, actor: Actor, seat: int, decision: int, move: str) -> bool:
    """Play a teammate's suggestion. Says whether it was committed."""
    edit.require(Status.PLAYING)
    mine = _seat_at_suggestion(edit, actor, seat, decision)
    if seat not in (mine, teamwork.plays_for(edit.table, mine)):
        raise Refusal(Why.NOT_YOURS_TO_ADOPT, seats=[seat])
    return await submit(edit, mine, [move])
