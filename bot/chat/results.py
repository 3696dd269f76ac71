"""The messages that follow a finished game: its chart, and a daily deal's result."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from bot.chat.formatting import day_words, listing, safe, with_key
from bot.chat.message import Message, Row, button, drawn
from bot.painting.painters import Painter
from bot.store import results as results_sql
from bot.store.model import Table
from bot.tables import daily, holders
from bot.tables.replays import Replay
from bot.tables.service import Tables
from engine.game import AnyGame
from engine.registry import find_game
from render.charts import Series, chart
from render.lettering import number
from render.names import player_name

LEADERS = 10
LONGEST_TEAM = 70
"""About how many characters a chart's key has room for."""
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def looking_back(table: Table) -> Row:
    return [button("Review", "review", table.id, 0), button("Replay", "replay", table.id)]


def _played_by(table: Table, seat: int, replay: Replay) -> list[int]:
    """The members who made a seat's moves, in that order."""
    moves = [turn.moves for turn in replay.positions if turn.seat == seat] or [table.moves]
    return list(dict.fromkeys(member for move in moves for member in holders.candidates(table, seat, move)))


def _label(table: Table, seats: Sequence[int], players: Sequence[list[int]]) -> str:
    called = table.member_names
    names = ", ".join(
        " then ".join(player_name(called[member], seat) for member in players[seat]) or f"Seat {seat + 1}"
        for seat in seats
    )
    return names if len(seats) == 1 or len(names) <= LONGEST_TEAM else f"The team of {len(seats)}"


async def score_chart(painter: Painter, table: Table, replay: Replay) -> Message:
    game, score = find_game(table.game), replay.last_score
    assert score is not None, "the game was played again"
    players = [_played_by(table, seat, replay) for seat in range(len(table.seats))]
    series = [
        Series(_label(table, sheet.seats, players), [position.totals[sheet.seats[0]] for position in replay.positions])
        for sheet in score.sheets
    ]
    draw = partial(chart, f"{game.title}: the score, turn by turn", series, ("Start", "End"), score.target)
    helps = {"a hint": table.assisted, "an agreed undo": table.consented_undos, "a rewind": table.rewinds}
    marks = [mark for mark, had in helps.items() if had]
    apart = f" It had {listing(marks)}, so `/stats` counts it apart." if marks else ""
    text = with_key(table, f"📈 How the game went.{apart}", chain(*players))
    return Message(text, [looking_back(table)], await drawn(painter, draw, "chart"))


async def result_line(tables: Tables, user_id: int, game: AnyGame, day: int, score: int) -> str:
    """A result that gives away nothing of the deal."""
    rival, run = await daily.score_to_beat(tables, game, day), await daily.streak(tables, user_id, game, day)
    parts = [f"Daily {game.title} {day_words(day)}: **{number(score)}**"]
    if rival is not None:
        filled = min(10, max(0, round(10 * score / rival))) if rival > 0 else 10 * (score >= rival)
        lead = f"beat the computer by {score - rival}" if score > rival else f"{rival - score} behind the computer"
        parts.append(f"{'🟩' * filled}{'⬜' * (10 - filled)} {'level with the computer' if score == rival else lead}")
    return "\n".join([*parts, f"🔥 {run}-day streak"])


async def leaderboard(tables: Tables, guild_id: int | None, user_id: int, game: AnyGame, day: int) -> list[str]:
    """The server's best, and the reader wherever they stand. Equal scores share a place."""
    rows = await results_sql.leaderboard(tables.db, guild_id or 0, game.name, day)
    lines = []
    for order, (entrant, name, score) in enumerate(rows):
        if order < LEADERS or entrant == user_id:
            place = 1 + sum(other > score for _, _, other in rows[:order])
            lines.append(f"{_MEDALS.get(place, f'`{place}`')} {safe(name)}: **{number(score)}**")
    return lines
