"""The SQL for statistics and daily deals."""

from typing import NamedTuple

import msgspec

from bot.store import upkeep
from bot.store.database import Database, Statement
from bot.store.names import Named, told_apart

RECENT = 20
WHOLE_SERVER = 0


class Tally(NamedTuple):
    game: str
    mode: str
    kind: str
    games: int
    wins: int | None
    best: int
    recent: list[tuple[float, int]]
    """The latest games' times and scores."""


class Attempt(NamedTuple):
    table_id: int
    score: int | None


def count(user_id: int, guild_id: int, game: Tally) -> Statement:
    """Add one game, given as a tally of its own."""
    ((moment, score),) = game.recent
    return (
        "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6, ?7, json_array(json_array(?8, ?7)))"
        " ON CONFLICT (user_id, guild_id, game, mode, kind) DO UPDATE SET"
        " games = games + 1, wins = coalesce(wins + ?6, wins, ?6), best = max(best, ?7), recent = json_insert("
        "iif(json_array_length(recent) < ?9, recent, json_remove(recent, '$[0]')), '$[#]', json_array(?8, ?7))",
        (user_id, guild_id, game.game, game.mode, game.kind, game.wins, score, int(moment), RECENT),
    )


def uncount(user_id: int, guild_id: int, left: Tally) -> list[Statement]:
    """Take one game away. ``left`` has that game's wins, and the best and recent scores of those that remain."""
    row, key = "user_id = ? AND guild_id = ? AND game = ? AND mode = ? AND kind = ?", (user_id, guild_id, *left[:3])
    recent = msgspec.json.encode([(int(moment), score) for moment, score in left.recent[-RECENT:]]).decode()
    return [
        (
            f"UPDATE tallies SET games = games - 1, wins = wins - ?, best = ?, recent = ? WHERE {row}",
            (left.wins or 0, left.best, recent, *key),
        ),
        (f"DELETE FROM tallies WHERE {row} AND (games = 0 OR recent = '[]')", key),
    ]


async def tallies(db: Database, user_id: int, guild_ids: tuple[int, int] | None) -> list[Tally]:
    """One for each server, game, mode and kind; with None, in every server."""
    within = " AND guild_id IN (?, ?)" if guild_ids else ""
    rows = await db.rows(
        f"SELECT game, mode, kind, games, wins, best, recent FROM tallies WHERE user_id = ?{within}",
        user_id,
        *guild_ids or (),
    )
    return [Tally._make([*row[:-1], msgspec.json.decode(row[-1], type=list[tuple[float, int]])]) for row in rows]


async def attempt(db: Database, user_id: int, game: str, day: int) -> Attempt | None:
    """One whose table is gone does not count: its player was half-way to being forgotten."""
    row = await db.row(
        "SELECT table_id, score FROM dailies WHERE user_id = ? AND game = ? AND day = ?"
        " AND EXISTS (SELECT 1 FROM tables WHERE id = table_id)",
        user_id,
        game,
        day,
    )
    return Attempt(*row) if row else None


def begin_attempt(user_id: int, game: str, day: int) -> Statement:
    """To follow the insertion of its table."""
    return "INSERT OR REPLACE INTO dailies VALUES (?, ?, ?, last_insert_rowid(), NULL)", (user_id, game, day)


def end_attempt(user_id: int, game: str, day: int, score: int) -> Statement:
    return "UPDATE dailies SET score = ? WHERE user_id = ? AND game = ? AND day = ?", (score, user_id, game, day)


async def days_finished(db: Database, user_id: int, game: str) -> set[int]:
    rows = await db.rows("SELECT day FROM dailies WHERE user_id = ? AND game = ? AND score IS NOT NULL", user_id, game)
    return {day for (day,) in rows}


def enter(guild_id: int, day: int, user_id: int, person: Named) -> list[Statement]:
    return [
        ("INSERT OR REPLACE INTO daily_entries VALUES (?, ?, ?, ?)", (guild_id, day, user_id, person.stored())),
        upkeep.know_server(guild_id),
    ]


async def entrants(db: Database, guild_id: int, day: int) -> dict[int, str]:
    """What a server's leaderboards call each person that day, by user id."""
    query = "SELECT user_id, name FROM daily_entries WHERE guild_id = ? AND day = ? ORDER BY user_id"
    people = {user_id: Named.from_stored(stored) for user_id, stored in await db.rows(query, guild_id, day)}
    return dict(zip(people, told_apart(list(people.values())), strict=True))


async def leaderboard(db: Database, guild_id: int, game: str, day: int) -> list[tuple[int, str, int]]:
    """Each finisher's id, name and score, the best first."""
    names = await entrants(db, guild_id, day)
    rows = await db.rows(
        "SELECT user_id, score FROM daily_entries CROSS JOIN dailies USING (user_id, day)"
        " WHERE guild_id = ? AND day = ? AND game = ? AND score IS NOT NULL ORDER BY score DESC, table_id",
        guild_id,
        day,
        game,
    )
    return [(user_id, names[user_id], score) for user_id, score in rows if user_id in names]
