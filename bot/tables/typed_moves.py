"""A move that is typed: it continues the seat's draft, begins one, or is played at once."""

from collections.abc import Sequence

from bot.store.model import Status
from bot.tables import play, teamwork
from bot.tables.drafts import open_in_panel, redraft, submit
from bot.tables.off_loop import off_loop
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Actor
from bot.tables.table_edit import TableEdit
from engine.errors import MalformedMove, MoveError
from engine.game import AnyGame
from engine.review import MOST_STEPS


def is_notation(game: AnyGame, text: str) -> bool:
    """Whether the text is a move at all, legal or not."""
    try:
        game.parse_move(text)
    except MalformedMove:
        return False
    return True


def _typed_ahead(edit: TableEdit, seat: int, text: str) -> None:
    """A typed step of the move that is being queued. Only its panel queues it, so that its preview has been seen."""
    errors = []
    for before in dict.fromkeys([edit.table.seats[seat].draft.moves[: MOST_STEPS - 1], ()]):
        try:
            moves = (*before, edit.game.parse_move(text))
            edit.preview(seat, moves, ahead=True)
        except MoveError as error:
            errors.append(error)
        else:
            redraft(edit, seat, moves)
            return
    if isinstance(errors[0], MalformedMove):
        raise Refusal(Why.MALFORMED_MOVE, cause=errors[0])
    raise Refusal(Why.ILLEGAL_MOVE, cause=errors[0])


async def typed(edit: TableEdit, actor: Actor, text: str) -> bool:
    """A move typed by hand: it continues the draft if it can, else starts afresh. Says whether it was committed."""
    edit.require(Status.PLAYING)
    seat = edit.seat(actor)
    edit.enrol(actor)
    whole = await off_loop(_typed, edit, seat, text)
    return bool(whole) and await submit(edit, seat, whole)


def _typed(edit: TableEdit, seat: int, text: str) -> Sequence[str]:
    """The whole move, if the text completes one. Otherwise it is left in the seat's panel."""
    game, draft = edit.game, edit.table.seats[seat].draft
    if draft.ahead and edit.ground(seat, ahead=True) is not None:
        _typed_ahead(edit, seat, text)
        return ()
    try:
        pointed = game.pointed_at(edit.preview(seat).view, text)
    except MoveError as error:
        raise Refusal(Why.ILLEGAL_MOVE, cause=error) from None
    if pointed:
        open_in_panel(edit, seat, pointed[:1])
        return ()
    if teamwork.plays_for(edit.table, seat) is not None and is_notation(game, text):
        return [game.parse_move(text)]
    errors = []
    for before in dict.fromkeys([() if draft.ahead else draft.moves[: MOST_STEPS - 1], ()]):
        try:
            moves = (*before, game.parse_move(text))
            preview = edit.preview(seat, moves)
        except MoveError as error:
            errors.append(error)
            continue
        if preview.complete and not preview.moves:
            return moves
        redraft(edit, seat, moves, ahead=False)
        return ()
    raise play.explain(edit, seat, errors[0])
