"""The SQL for finished games' results, and the ratings and best teams that follow from them."""

from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec

from bot.store.database import Database, Statement
from bot.store.names import Named

FORGOTTEN = 0
"""What stands for the id of someone who has asked to be forgotten."""


class Skill(NamedTuple):
    """OpenSkill's estimate of a player, and its doubt."""

    mu: float
    sigma: float


class Result(msgspec.Struct, array_like=True):
    """A finished game. Its fields are its table's columns."""

    table_id: int
    guild_id: int
    game: str
    finished_at: float
    mode: str
    kind: str
    """Both as in a tally."""
    holders: list[int | None]
    """By seat, whose tallies count it; None for a computer or an open seat."""
    players: list[int]
    """Whom the standings credit: in a rated game each seat's first holder, and in a team its people, sorted."""
    scores: list[int]
    places: list[int] = []
    """By seat and from 1, if it is rated."""
    skills: list[Skill] = []
    """By seat, the players' before the game, if it is rated."""
    target: int | None = None
    margin: int | None = None
    """A team's score less any target. None unless it counts for the best teams."""


class Rating(NamedTuple):
    skill: Skill
    games: int
    wins: int
    points: int


_COLUMNS = ", ".join(Result.__struct_fields__)
_LISTS = ("holders", "players", "scores", "places", "skills")
_AS_JSON = ", ".join(f"json({name})" if name in _LISTS else name for name in Result.__struct_fields__)
_RESULT = msgspec.json.Decoder(Result)
_SAME_TEAM = "guild_id = ?2 AND game = ?3 AND mode = ?5 AND kind = ?6 AND players = ?8"
"""Its numbers are places among a result's values."""


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _values(result: Result) -> list[Any]:
    return [_json(value) if isinstance(value, list) else value for value in msgspec.structs.astuple(result)]


async def _results(db: Database, where: str, *values: object, also: str = "0") -> list[Result]:
    rows = await db.rows(f"SELECT json_array({_AS_JSON}), {also} FROM results WHERE {where}", *values)
    return [_RESULT.decode(row[0]) for row in rows]


# Results


def add(result: Result) -> list[Statement]:
    """It becomes its team's best if it beats the one that was."""
    values = _values(result)
    is_best = f"?13 IS NOT NULL AND NOT EXISTS (SELECT 1 FROM results WHERE {_SAME_TEAM} AND best)"
    return [
        (f"UPDATE results SET best = 0 WHERE {_SAME_TEAM} AND best AND margin < ?13", values),
        (f"INSERT INTO results ({_COLUMNS}, best) VALUES ({', '.join('?' * len(values))}, {is_best})", values),
    ]


def remove(result: Result) -> list[Statement]:
    """Its team's next best takes its place."""
    runner_up = f"SELECT sequence FROM results WHERE {_SAME_TEAM} AND margin NOT NULL ORDER BY margin DESC, sequence"
    return [
        ("DELETE FROM results WHERE table_id = ?", (result.table_id,)),
        (f"UPDATE results SET best = 1 WHERE sequence = ({runner_up} LIMIT 1)", _values(result)[:8]),
    ]


def put_skills(result: Result) -> Statement:
    return "UPDATE results SET skills = ? WHERE table_id = ?", (_json(result.skills), result.table_id)


def forget(table_id: int, user_id: int) -> Statement:
    """Take a person's id out of a table's result, which still stands for the others."""
    without = "(SELECT json_group_array(iif(value = ?2, ?3, value)) FROM json_each({}))"
    changes = f"holders = {without.format('holders')}, players = {without.format('players')}"
    return f"UPDATE results SET {changes} WHERE table_id = ?1", (table_id, user_id, FORGOTTEN)


async def of_table(db: Database, table_id: int) -> Result | None:
    return next(iter(await _results(db, "table_id = ?", table_id)), None)


async def alike(db: Database, result: Result) -> list[Result]:
    """The server's other games in the same tallies, the earliest first."""
    where = "guild_id = ? AND game = ? AND mode = ? AND kind = ? AND table_id != ? ORDER BY sequence"
    return await _results(db, where, result.guild_id, result.game, result.mode, result.kind, result.table_id)


async def rated_after(db: Database, result: Result) -> list[Result]:
    later = "sequence > (SELECT sequence FROM results WHERE table_id = ?)"
    where = f"{later} AND +guild_id = ? AND game = ? AND places != '[]' ORDER BY sequence"
    return await _results(db, where, result.table_id, result.guild_id, result.game)


async def rated_since(db: Database, guild_id: int, game: str, since: float) -> list[Result]:
    where = "guild_id = ? AND game = ? AND finished_at >= ? AND places != '[]' ORDER BY +sequence"
    return await _results(db, where, guild_id, game, since)


async def team_bests(db: Database, guild_id: int, game: str, since: float) -> list[Result]:
    """Each team's best game in each mode and kind. For all time, ``since`` is 0 and only those games are read."""
    among, values = ("finished_at >= ? AND margin NOT NULL", [since]) if since else ("best", [])
    where = f"guild_id = ? AND game = ? AND {among} GROUP BY mode, kind, players"
    return await _results(db, where, guild_id, game, *values, also="max(margin)")


async def last_finished(db: Database, guild_id: int, game: str) -> float:
    query = "SELECT max(finished_at) FROM results WHERE guild_id = ? AND game = ?"
    return float((await db.row(query, guild_id, game))[0] or 0)


# Ratings and names


async def ratings(db: Database, guild_id: int, game: str, among: Collection[int] | None = None) -> dict[int, Rating]:
    """By user id: everyone's, or only these people's."""
    only = "" if among is None else f" AND user_id IN ({', '.join('?' * len(among))})"
    query = f"SELECT user_id, mu, sigma, games, wins, points FROM ratings WHERE guild_id = ? AND game = ?{only}"
    rows = await db.rows(query, guild_id, game, *among or ())
    return {user_id: Rating(Skill(mu, sigma), *totals) for user_id, mu, sigma, *totals in rows}


def count(result: Result, seat: int, skill: Skill) -> Statement:
    """Add a rated game to a player's totals."""
    return (
        "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6, ?7) ON CONFLICT (guild_id, game, user_id)"
        " DO UPDATE SET mu = ?4, sigma = ?5, games = games + 1, wins = wins + ?6, points = points + ?7",
        (result.guild_id, result.game, result.players[seat], *skill, result.places[seat] == 1, result.scores[seat]),
    )


def uncount(result: Result, seat: int) -> list[Statement]:
    person, key = "guild_id = ? AND game = ? AND user_id = ?", (result.guild_id, result.game, result.players[seat])
    return [
        (
            f"UPDATE ratings SET games = games - 1, wins = wins - ?, points = points - ? WHERE {person}",
            (result.places[seat] == 1, result.scores[seat], *key),
        ),
        (f"DELETE FROM ratings WHERE {person} AND games = 0", key),
    ]


def put_skill(guild_id: int, game: str, user_id: int, skill: Skill) -> Statement:
    query = "UPDATE ratings SET mu = ?, sigma = ? WHERE guild_id = ? AND game = ? AND user_id = ?"
    return query, (*skill, guild_id, game, user_id)


def put_name(guild_id: int, user_id: int, person: Named) -> Statement:
    return "INSERT OR REPLACE INTO player_names VALUES (?, ?, ?)", (guild_id, user_id, person.stored())


async def names(db: Database, guild_id: int) -> dict[int, Named]:
    rows = await db.rows("SELECT user_id, name FROM player_names WHERE guild_id = ? ORDER BY user_id", guild_id)
    return {user_id: Named.from_stored(stored) for user_id, stored in rows}


# Games that finished before results were stored


async def uncounted(db: Database, most: int) -> list[tuple[float, int]]:
    """The earliest, as their times and tables."""
    query = "SELECT finished_at, table_id FROM uncounted WHERE finished_at >= 0 ORDER BY finished_at, table_id LIMIT ?"
    return await db.rows(query, most)


def counted_through(finished_at: float, table_id: int) -> Statement:
    return "DELETE FROM uncounted WHERE (finished_at, table_id) <= (?, ?)", (finished_at, table_id)
