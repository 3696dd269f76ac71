"""The host's side of an undo request, for a seat whose answer it needs: a line above the panel, and the question."""

from dataclasses import replace

from bot.panels.screen import Act, Button, Screen, go
from bot.store.model import UndoRequest
from bot.tables.seat_snapshot import SeatSnapshot
from engine.values import who


def _asking(request: UndoRequest) -> str:
    return f"↩️ **{who(request.seat)} asks to take back their last move**, and any made since."


def _agree(request: UndoRequest) -> Button:
    return Button("Agree to the undo", Act("consent", str(request.number)), "success")


def heading(snapshot: SeatSnapshot) -> list[str]:
    if (request := snapshot.table.undo_request) is None:
        return []
    if snapshot.table.owes_undo_answer(snapshot.seat):
        return [_asking(request)]
    whose = "Your undo request" if request.seat == snapshot.seat else f"You agreed to {who(request.seat)}'s undo, which"
    return [f"↩️ {whose} still needs an answer. A move of yours cancels it."]


def buttons(snapshot: SeatSnapshot) -> list[Button]:
    """For among the host's own."""
    request = snapshot.table.undo_request
    if request is None or not snapshot.table.owes_undo_answer(snapshot.seat):
        return []
    return [_agree(request), Button("Refuse the undo", Act("decline", str(request.number)), "danger")]


def is_shown(snapshot: SeatSnapshot, cursor: str | None) -> bool:
    """Whether the seat has confirmed a move that waits for its answer, and has not asked to see something else."""
    return cursor is None and bool(snapshot.draft.held) and snapshot.table.owes_undo_answer(snapshot.seat)


def page(snapshot: SeatSnapshot, board: Screen) -> Screen:
    """The question, over the pictures of the game's own screen."""
    request = snapshot.table.undo_request
    assert request is not None, "it is shown only while there is one"
    row = [
        _agree(request),
        Button("Refuse, and play my move", Act("move-on", str(request.seat)), "danger"),
        Button("Back", go(snapshot.draft.cursor)),
    ]
    text = f"{_asking(request)}\nPlaying your move would refuse that. Which will it be?"
    return replace(board, text=text, rows=[row], touch=board.touch and replace(board.touch, placing=None))
