"""Counting finished games, for people and for servers."""

from typing import NamedTuple

from bot.store import results
from bot.store.model import Table
from bot.store.results import WHOLE_SERVER, Tally
from bot.tables.presets import preset_of
from bot.tables.service import TableEdit, Tables
from engine.game import AnyGame
from engine.values import Score

KINDS = ("plain", "assisted", "undone")
COMPANIES = ("", "solo", "computers")


class Mode(NamedTuple):
    """What a game is counted under. A tally stores it as ``way`` or ``way/company``."""

    way: str
    """A preset's key, or ``daily``, ``campaign`` or ``custom``."""
    company: str = ""
    """One of ``COMPANIES``. Empty for a game among people, and for the daily deal, which is always solo."""

    @property
    def code(self) -> str:
        return f"{self.way}/{self.company}" if self.company else self.way


def mode_of(tally: Tally) -> Mode:
    way, _, company = tally.mode.partition("/")
    return Mode(way, company)


def _mode(table: Table, game: AnyGame) -> Mode:
    if table.daily is not None:
        return Mode("daily")
    preset = preset_of(game, table.options)
    way = "campaign" if table.campaign is not None else preset.key if preset else "custom"
    return Mode(way, "solo" if len(table.seats) == 1 else "computers" if table.computer_seats else "")


def count(edit: TableEdit, score: Score) -> None:
    """Add a finishing game to its players' tallies and its server's, where it counts as its best person's."""
    table = edit.table
    kind = "undone" if table.consented_undos else "assisted" if table.assisted else "plain"
    winnable = score.target is not None or len(score.sheets) > 1
    people = [(user_id, seat) for seat in table.people_seats if (user_id := table.user_at(seat))]
    if people and table.daily is None:
        people.append((WHOLE_SERVER, max(table.people_seats, key=score.totals.__getitem__)))
    for user_id, seat in people:
        total, wins = score.totals[seat], int(seat in score.winners) if winnable else None
        game = Tally(table.game, _mode(table, edit.game).code, kind, 1, wins, total, [(edit.now, total)])
        edit.statements.append(results.count(user_id, table.guild_id, game))
        if table.daily is not None:
            edit.statements.append(results.end_attempt(user_id, table.game, table.daily, total))


async def summary(tables: Tables, user_id: int | None, guild_id: int | None, *, own: bool) -> list[Tally]:
    """A person's tallies, or with None the server's; without a server, from all. Only their ``own`` show dailies."""
    within = None if guild_id is None else (guild_id, 0 if own else guild_id)
    merged: dict[tuple[str, str, str], Tally] = {}
    for row in await results.tallies(tables.db, user_id or WHOLE_SERVER, within):
        if other := merged.get(row[:3]):
            wins = None if row.wins is None else row.wins + (other.wins or 0)
            recent = sorted(row.recent + other.recent, key=lambda game: game[0])[-results.RECENT :]
            row = row._replace(games=row.games + other.games, wins=wins, best=max(row.best, other.best), recent=recent)
        merged[row[:3]] = row
    return sorted(merged.values(), key=_place)


def _place(row: Tally) -> tuple[bool, str, str, int, str]:
    """Games with hints or an agreed undo come after all the others."""
    way, company = mode_of(row)
    return KINDS.index(row.kind) > 0, row.game, way, COMPANIES.index(company), row.kind
