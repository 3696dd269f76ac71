"""The SQL for tables and their games. Writes are returned as statements, for the caller's one transaction."""

import zlib
from collections.abc import Sequence
from typing import Any

import msgspec

from bot.store import upkeep
from bot.store.database import Database, Statement
from bot.store.model import OVER, LogLine, Member, Seat, Snapshot, Status, Table
from engine.values import Setup

_COLUMNS = "id, guild_id, channel_id, game, status, body"
HOLDING = "status IN ('lobby', 'playing', 'paused') AND channel_id > 0"
"""Spelt as in the index ``one_game_a_channel``, so that SQLite uses it."""
_NEXT_ARRIVAL = "(SELECT coalesce(max(arrival), 0) + 1 FROM tables WHERE channel_id = ?2)"
_TABLE = msgspec.json.Decoder(Table)


def body(table: Table) -> str:
    return msgspec.json.encode(table).decode()


async def _tables(db: Database, where: str, *values: object) -> list[Table]:
    return [await _table(db, row) for row in await db.rows(f"SELECT {_COLUMNS} FROM tables WHERE {where}", *values)]


async def _table(db: Database, row: Sequence[Any]) -> Table:
    table_id, guild_id, channel_id, game, status, text = row
    try:
        table = _TABLE.decode(text)
    except (msgspec.DecodeError, TypeError):
        unread = text.decode(errors="replace") if isinstance(text, bytes) else text
        known = Table(table_id, guild_id, channel_id, game, Status(status), damaged=True, damaged_body=unread)
        return await _salvage(db, known)
    table.id = table_id
    return table


async def _salvage(db: Database, table: Table) -> Table:
    """What the indexes know of a table whose body is damaged: enough for its players to end it, not to play."""
    users = await db.rows("SELECT user_id, active FROM members WHERE table_id = ?", table.id)
    table.members = [Member(user_id, "A player") for user_id, _ in users]
    table.seats = [Seat(index) for index, (_, active) in enumerate(users) if active]
    (table.daily,) = await db.row(
        "SELECT max(day) FROM members JOIN dailies USING (user_id, table_id) WHERE table_id = ?", table.id
    )
    (lines,) = await db.row("SELECT coalesce(max(number), 0) FROM log WHERE table_id = ?", table.id)
    table.lines = table.post.lines_sent = lines
    return table


async def by_id(db: Database, table_id: int) -> Table | None:
    rows = await db.by_key(f"SELECT {_COLUMNS} FROM tables WHERE id = ?", table_id)
    return await _table(db, rows[0]) if rows else None


async def with_state(db: Database, table_id: int) -> tuple[Table, tuple[int, bytes] | None] | None:
    """A table and, once its game is dealt, the format and compressed text of the present state."""
    query = f"SELECT {_COLUMNS}, format, CAST(state AS BLOB) FROM tables LEFT JOIN states ON table_id = id WHERE id = ?"
    if not (rows := await db.by_key(query, table_id)):
        return None
    *columns, version, packed = rows[0]
    return await _table(db, columns), None if version is None else (version, packed)


async def holding(db: Database, channel_id: int) -> Table | None:
    """The lobby or game that has this channel."""
    found = await _tables(db, f"channel_id = ? AND {HOLDING}", channel_id)
    return next(iter(found), None)


async def latest_in(db: Database, channel_id: int) -> Table | None:
    """The channel's present table, or else the last game that was dealt there."""
    where = "channel_id = ? AND EXISTS (SELECT 1 FROM states WHERE table_id = id) ORDER BY arrival DESC LIMIT 1"
    return await holding(db, channel_id) or next(iter(await _tables(db, where, channel_id)), None)


async def dealt_in(db: Database, channel_id: int) -> list[Table]:
    """The last 25 games that were dealt in a channel, the latest first."""
    where = "channel_id = ? AND EXISTS (SELECT 1 FROM states WHERE table_id = id) ORDER BY arrival DESC LIMIT 25"
    return await _tables(db, where, channel_id)


async def last_finished_in(db: Database, channel_id: int) -> Table | None:
    return next(
        iter(await _tables(db, "channel_id = ? AND status = 'finished' ORDER BY arrival DESC LIMIT 1", channel_id)),
        None,
    )


async def finished_by(db: Database, user_id: int, guild_id: int | None) -> list[Table]:
    """The finished games among a person's latest 50 tables: their private ones, and those of this server or of all."""
    latest = "SELECT table_id FROM members WHERE user_id = ? AND active = 0 ORDER BY table_id DESC LIMIT 50"
    found = await _tables(db, f"id IN ({latest}) ORDER BY id DESC", user_id)
    return [
        table
        for table in found
        if table.status is Status.FINISHED and (guild_id is None or table.guild_id in (0, guild_id))
    ]


async def count_open(db: Database, guild_id: int) -> int:
    sql = "SELECT count(*) FROM tables WHERE guild_id = ? AND status IN ('lobby', 'playing', 'paused')"
    return int((await db.row(sql, guild_id))[0])


async def in_guild(db: Database, guild_id: int, statuses: Sequence[Status]) -> list[Table]:
    return await _tables(db, f"guild_id = ? AND status IN ({', '.join('?' * len(statuses))})", guild_id, *statuses)


async def some_in_guild(db: Database, guild_id: int, most: int) -> list[int]:
    return [row[0] for row in await db.rows("SELECT id FROM tables WHERE guild_id = ? LIMIT ?", guild_id, most)]


async def seating(db: Database, user_id: int) -> list[Table]:
    """The tables, not yet over, at which this person has a seat."""
    return await _tables(db, "id IN (SELECT table_id FROM members WHERE user_id = ? AND active = 1)", user_id)


async def naming(db: Database, user_id: int) -> list[int]:
    """Every table that knows this person."""
    return [row[0] for row in await db.rows("SELECT table_id FROM members WHERE user_id = ?", user_id)]


async def to_wake(db: Database, now: float) -> list[int]:
    return [row[0] for row in await db.rows("SELECT id FROM tables WHERE wake_at <= ? ORDER BY wake_at", now)]


async def to_wake_for(db: Database, user_id: int, now: float) -> list[int]:
    seated = "SELECT table_id FROM members WHERE user_id = ? AND active = 1"
    return [
        row[0] for row in await db.rows(f"SELECT id FROM tables WHERE id IN ({seated}) AND +wake_at <= ?", user_id, now)
    ]


async def to_deliver(db: Database, now: float) -> list[Table]:
    return await _tables(db, "deliver_at <= ? ORDER BY deliver_at", now)


def insert(table: Table, wake_at: float | None) -> list[Statement]:
    """A new table with its members. The first statement's row id is the table's."""
    statements: list[Statement] = [
        (
            "INSERT INTO tables (guild_id, channel_id, game, status, wake_at, deliver_at, body, arrival)"
            f" VALUES (?1, ?2, ?3, ?4, ?5, 0, ?6, {_NEXT_ARRIVAL})",
            (table.guild_id, table.channel_id, table.game, table.status, wake_at, body(table)),
        ),
        *(("INSERT INTO members VALUES (last_insert_rowid(), ?, ?)", row) for row in member_rows(table)),
    ]
    return statements if table.daily is not None else [*statements, upkeep.know_server(table.guild_id)]


def update(table: Table, wake_at: float | None, deliver_at: float | None) -> list[Statement]:
    """An indexed column is set only if it has changed, since SQLite would write its indexes' pages again regardless."""
    return [
        ("UPDATE tables SET body = ?2 WHERE id = ?1", (table.id, body(table))),
        ("UPDATE tables SET wake_at = ?2 WHERE id = ?1 AND wake_at IS NOT ?2", (table.id, wake_at)),
        ("UPDATE tables SET deliver_at = ?2 WHERE id = ?1 AND deliver_at IS NOT ?2", (table.id, deliver_at)),
        (
            "UPDATE tables SET channel_id = ?2, status = ?3 WHERE id = ?1 AND (channel_id, status) != (?2, ?3)",
            (table.id, table.channel_id, table.status),
        ),
    ]


def arrive(table_id: int, channel_id: int) -> Statement:
    """Make a table its channel's latest."""
    return f"UPDATE tables SET arrival = {_NEXT_ARRIVAL} WHERE id = ?1", (table_id, channel_id)


def delete(table_id: int) -> Statement:
    return "DELETE FROM tables WHERE id = ?", (table_id,)


def postpone(table_id: int, until: float) -> Statement:
    return "UPDATE tables SET wake_at = ? WHERE id = ?", (until, table_id)


def unschedule(table_id: int) -> Statement:
    return "UPDATE tables SET wake_at = NULL, deliver_at = NULL WHERE id = ?", (table_id,)


def member_rows(table: Table) -> list[tuple[int, bool]]:
    seated = {seat.member for seat in table.seats} if table.status not in OVER else set()
    return [(member.user_id, index in seated) for index, member in enumerate(table.members) if member.user_id]


def replace_members(table: Table) -> list[Statement]:
    return [
        ("DELETE FROM members WHERE table_id = ?", (table.id,)),
        *(("INSERT INTO members VALUES (?, ?, ?)", (table.id, *row)) for row in member_rows(table)),
    ]


# The game


def put_setup(table_id: int, setup: Setup) -> Statement:
    return "INSERT INTO setups VALUES (?, ?)", (table_id, zlib.compress(msgspec.json.encode(setup)))


async def setup(db: Database, table_id: int) -> Setup:
    (packed,) = await db.row("SELECT setup FROM setups WHERE table_id = ?", table_id)
    return msgspec.json.decode(zlib.decompress(packed), type=Setup)


def put_state(table_id: int, version: int, packed: bytes) -> Statement:
    return "INSERT OR REPLACE INTO states VALUES (?, ?, ?)", (table_id, version, packed)


def add_move(table_id: int, number: int, seat: int, move: str, lines: int | None = None) -> Statement:
    """``lines`` is how long the log was before it."""
    return "INSERT INTO moves VALUES (?, ?, ?, ?, ?)", (table_id, number, seat, move, lines)


async def moves(db: Database, table_id: int) -> list[tuple[int, str]]:
    return await db.rows("SELECT seat, move FROM moves WHERE table_id = ? ORDER BY number", table_id)


def add_snapshot(table_id: int, snapshot: Snapshot) -> Statement:
    return "INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, ?, ?)", (table_id, *msgspec.structs.astuple(snapshot))


def drop_snapshots(table_id: int, keep: int = 0) -> Statement:
    """All but the latest ``keep``."""
    return (
        "DELETE FROM snapshots WHERE table_id = ?1 AND moves <="
        " (SELECT moves FROM snapshots WHERE table_id = ?1 ORDER BY moves DESC LIMIT 1 OFFSET ?2)",
        (table_id, keep),
    )


async def last_snapshot(db: Database, table_id: int, seat: int) -> Snapshot | None:
    """The state before this seat's latest commit."""
    row = await db.row(
        "SELECT moves, lines, seat, public, format, state FROM snapshots"
        " WHERE table_id = ? AND seat = ? ORDER BY moves DESC LIMIT 1",
        table_id,
        seat,
    )
    return Snapshot(*row) if row else None


def rewind(table_id: int, moves: int, lines: int) -> list[Statement]:
    """Go back to when the game had so many moves, and its log so many lines."""
    return [
        ("DELETE FROM moves WHERE table_id = ? AND number > ?", (table_id, moves)),
        ("DELETE FROM snapshots WHERE table_id = ? AND moves >= ?", (table_id, moves)),
        ("UPDATE log SET undone = 1 WHERE table_id = ? AND number > ? AND kind != 'table'", (table_id, lines)),
    ]


async def lines_before(db: Database, table_id: int, move: int, told_since: int) -> int:
    """How long the log was before a move. If it is too old to say, count back the room's lines from it onwards."""
    (stored,) = await db.row("SELECT lines FROM moves WHERE table_id = ? AND number = ?", table_id, move)
    if stored is not None or move == 1:
        return stored or 0
    row = await db.row(
        "SELECT number - 1 FROM log WHERE table_id = ? AND audience IS NULL AND kind != 'table' AND NOT undone"
        " ORDER BY number DESC LIMIT 1 OFFSET ?",
        table_id,
        told_since - 1,
    )
    return int(row[0]) if row else 0


def strike_ending(table_id: int) -> Statement:
    """Mark as undone what was announced after a finished game's last move: its result, ratings and campaign news."""
    last_line = "SELECT coalesce(max(number), 0) FROM log WHERE table_id = ?1 AND kind != 'table'"
    last_move = "SELECT coalesce(max(lines), 0) FROM moves WHERE table_id = ?1"
    return f"UPDATE log SET undone = 1 WHERE table_id = ?1 AND number > max(({last_line}), ({last_move}))", (table_id,)


def add_line(table_id: int, line: LogLine) -> Statement:
    return "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?)", (table_id, *msgspec.structs.astuple(line))


async def lines(db: Database, table_id: int, seat: int | None, after: int, through: int) -> list[LogLine]:
    """A stretch of the log as this seat, or with None the room, may read it."""
    if after >= through:
        return []
    rows = await db.by_key(
        "SELECT number, text, audience, kind, undone FROM log WHERE table_id = ? AND number > ? AND number <= ?"
        " AND (audience IS NULL OR audience & ?) ORDER BY number",
        table_id,
        after,
        through,
        0 if seat is None else 1 << seat,
    )
    return [LogLine(*row) for row in rows]


async def last_lines(db: Database, table_id: int, count: int) -> list[LogLine]:
    """The end of the log as the room may read it."""
    rows = await db.rows(
        "SELECT number, text, audience, kind, undone FROM log WHERE table_id = ? AND audience IS NULL"
        " ORDER BY number DESC LIMIT ?",
        table_id,
        count,
    )
    return [LogLine(*row) for row in reversed(rows)]
