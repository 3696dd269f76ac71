"""Counting finished games, for people and for servers."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store import results
from bot.store.database import Statement
from bot.store.model import Table
from bot.store.results import WHOLE_SERVER, Tally
from bot.store.standings import Result
from bot.tables.presets import preset_of
from bot.tables.service import Tables
from bot.tables.table_edit import TableEdit
from engine.game import AnyGame
from engine.values import Score

KINDS = ("plain", "assisted", "undone", "rewound")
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

    @classmethod
    def from_code(cls, code: str) -> "Mode":
        way, _, company = code.partition("/")
        return cls(way, company)


def mode_of_table(table: Table, game: AnyGame) -> Mode:
    if table.daily is not None:
        return Mode("daily")
    preset = preset_of(game, table.options)
    way = "campaign" if table.campaign is not None else preset.key if preset else "custom"
    return Mode(way, "solo" if len(table.seats) == 1 else "computers" if table.computer_seats else "")


def kind_of(table: Table) -> str:
    if table.rewinds:
        return "rewound"
    return "undone" if table.consented_undos else "assisted" if table.assisted else "plain"


def _goes_by_places(result: Result) -> bool:
    """A rated game does, unless an earlier release tallied it for a substitute."""
    return bool(result.places) and result.holders == result.players


def _counted(result: Result) -> dict[int, int]:
    """The seat that each person's tally counts, and under ``WHOLE_SERVER`` the best person's."""
    people = [seat for seat, user_id in enumerate(result.holders) if user_id is not None]
    merits = [-place for place in result.places] if _goes_by_places(result) else result.scores
    best = {WHOLE_SERVER: max(people, key=merits.__getitem__)} if people else {}
    return {user_id: seat for seat, user_id in enumerate(result.holders) if user_id} | best


def _wins(result: Result, score: Score, seat: int) -> int | None:
    if _goes_by_places(result):
        return int(result.places[seat] == 1)
    winnable = score.target is not None or len(score.sheets) > 1
    return int(seat in score.winners) if winnable else None


def count(edit: TableEdit, result: Result, score: Score) -> None:
    """Add a finishing game to its players' tallies and its server's, where it counts as its best person's."""
    table = edit.table
    for user_id, seat in _counted(result).items():
        if table.daily is not None and user_id == WHOLE_SERVER:
            continue
        total = score.totals[seat]
        game = Tally(table.game, result.mode, result.kind, 1, _wins(result, score, seat), total, [(edit.now, total)])
        edit.statements.append(results.count(user_id, table.guild_id, game))
        if table.daily is not None:
            edit.statements.append(results.end_attempt(user_id, table.game, table.daily, total))


def uncount(result: Result, score: Score, others: Sequence[Result]) -> list[Statement]:
    """Take a game out of the tallies that count it. Their best and recent scores come from the ``others`` in them."""
    left: dict[int, list[tuple[float, int]]] = {}
    for other in others:
        for user_id, seat in _counted(other).items():
            left.setdefault(user_id, []).append((other.finished_at, other.scores[seat]))
    statements = []
    for user_id, seat in _counted(result).items():
        games = left.get(user_id, [])
        best = max((total for _, total in games), default=0)
        tally = Tally(result.game, result.mode, result.kind, len(games), _wins(result, score, seat), best, games)
        statements += results.uncount(user_id, result.guild_id, tally)
    return statements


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
    return sorted(merged.values(), key=lambda row: order(row.mode, row.kind, row.game))


def order(mode: str, kind: str, game: str = "") -> tuple[bool, str, str, int, str]:
    """Where a tally comes in a list. Games with hints, an agreed undo or a rewind come after all the others."""
    way, company = Mode.from_code(mode)
    return KINDS.index(kind) > 0, game, way, COMPANIES.index(company), kind
