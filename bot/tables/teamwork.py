"""What teammates may do about each other's turns. All of it is worked out from the room's view, so no hand shows."""

from bot.store.model import Notice, Table
from bot.tables.refusal import Refusal, Why
from bot.tables.table_edit import TableEdit


def plays_for(table: Table, seat: int) -> int | None:
    """The teammate whose turn this seat may take, if the table lets anyone place. A computer takes its own."""
    if not table.anyone_places or table.seats[seat].wait:
        return None
    return next((other for other in table.due_seats if not table.computer_at(other)), None)


def moves_for_teammate(edit: TableEdit, seat: int) -> tuple[str, ...]:
    """The moves that this seat may make for the player on turn."""
    if plays_for(edit.table, seat) is None:
        return ()
    return tuple(edit.game.public_moves(edit.game.view(edit.state(), None)))


def mover(edit: TableEdit, seat: int, move: str) -> int:
    """Whose move it is when this seat makes it. Raises Refusal for a teammate's that is not public.

    That refusal is the same whether or not the teammate could make the move, so it tells nothing of their hand.
    """
    if (other := plays_for(edit.table, seat)) is None:
        return seat
    if move not in moves_for_teammate(edit, seat):
        raise Refusal(Why.NOT_A_PUBLIC_MOVE, seats=[other])
    return other


def score_change(edit: TableEdit, seat: int, moves: tuple[str, ...]) -> int:
    """What a seat's legal draft would add to the team's score."""
    before, after = (edit.game.score(edit.preview(seat, draft).view).totals[0] for draft in ((), moves))
    return after - before


def suggested(table: Table) -> list[Notice]:
    """The suggestions for the present decision, oldest first, whether or not they have reached the channel."""
    notices = [*(notice for notice, _ in table.post.standing), *table.post.notices]
    return [notice for notice in notices if notice.kind == "suggestion"]
