"""All that a seat's panel is allowed to know, gathered while its table is locked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from bot.store import tables as sql
from bot.store.model import Draft, LogLine, Status, Table
from bot.tables import computers, queues, teamwork, undo
from bot.tables.drafts import Stamp, ground_of, redraft
from bot.tables.off_loop import off_loop
from bot.tables.plans import Outlook
from bot.tables.table_edit import TableEdit
from engine.errors import MoveError
from engine.game import AnyGame
from engine.values import Preview


@dataclass(frozen=True)
class SeatSnapshot:
    """Everything for one seat's panel."""

    table: Table
    game: AnyGame
    seat: int
    view: Any
    preview: Preview[Any]
    peek: Callable[[Sequence[str]], Preview[Any]]
    news: list[LogLine]
    """What the seat may read of the log since its last move."""
    outlook: Outlook
    first_moves: tuple[str, ...]
    """Those that could begin a draft."""
    moves_for_teammate: tuple[str, ...] = ()
    """Those that the seat may make for the player on turn."""

    @property
    def plays_for(self) -> int | None:
        """The teammate for whom the seat has a move to make now."""
        return teamwork.plays_for(self.table, self.seat) if self.moves_for_teammate else None

    @property
    def draft(self) -> Draft:
        return self.table.seats[self.seat].draft

    @property
    def due(self) -> bool:
        return self.table.seats[self.seat].wait is not None

    @property
    def note(self) -> str:
        return self.table.note_of(self.table.user_at(self.seat))

    @property
    def can_plan(self) -> bool:
        return not self.due and bool(self.outlook.grounds)

    @property
    def can_ask_for_hints(self) -> bool:
        playing = self.table.status is Status.PLAYING
        return playing and self.due and computers.hints_allowed(self.table, cooperative=self.game.cooperative)

    @property
    def undo(self) -> Literal["at once", "with consent"] | None:
        """How the seat's last move could be taken back, if at all."""
        table = self.table
        if table.status is not Status.PLAYING or not table.seats[self.seat].moved:
            return None
        if undo.is_free(table, self.seat):
            return "at once"
        if table.daily is not None:
            return None
        return "at once" if undo.needs_nobody(table, self.seat) else "with consent"

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.seat, self.table.seats[self.seat].decision, self.draft.revision)


def _drop_passed_plans(edit: TableEdit, seat: int) -> None:
    if edit.table.seats[seat].plans and (grounds := edit.outlook(seat).grounds):
        asked = edit.game.question(edit.game.view(grounds[0], seat))
        if asked and queues.drop_passed(edit, seat, asked.round):
            redraft(edit, seat, ahead=False)


async def snapshot(edit: TableEdit, seat: int) -> SeatSnapshot:
    """The seat's panel as of now. A draft that the board has overtaken is cut back to what is still legal."""
    edit.require(Status.PLAYING, Status.PAUSED)
    stored = await sql.lines(edit.db, edit.table.id, seat, edit.table.seats[seat].read, edit.table.lines)
    return await off_loop(_snapshot, edit, seat, stored)


def _snapshot(edit: TableEdit, seat: int, stored: list[LogLine]) -> SeatSnapshot:
    _drop_passed_plans(edit, seat)
    table, game, ground = edit.table, edit.game, ground_of(edit, seat)
    while True:
        moves, ahead = table.seats[seat].draft.moves, table.seats[seat].draft.ahead
        try:
            preview = edit.preview(seat, moves, ahead=ahead)
            break
        except MoveError:
            if not moves:
                raise
            redraft(edit, seat, moves[:-1])
    stored += [line for line in edit.lines_for(seat) if line.number > table.seats[seat].read]
    return SeatSnapshot(
        table,
        game,
        seat,
        edit.preview(seat, ahead=ahead).view,
        preview,
        lambda more: game.preview(ground, seat, (*moves, *more)),
        [line for line in stored if not line.undone],
        Outlook([], []) if table.seats[seat].wait else edit.outlook(seat),
        edit.preview(seat, ahead=ahead).moves,
        teamwork.moves_for_teammate(edit, seat),
    )
