"""Clearing out of the file what deleted rows leave behind, in steps too short to hold up a move.

``secure_delete`` zeroes a deleted row where it lies, but three other copies can outlive it: in the write-ahead log, as
a key in an inner page of its table, and in the unused part of a page from which SQLite once moved it. VACUUM would
clear them, and stop every writer for as long as it takes to copy all games ever played. So only the tables that name
people or servers are emptied and filled again, which zeroes their pages.
"""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

from bot.store import upkeep
from bot.store.database import Database, Statement

TABLES_A_STEP = 500
PAUSE = 0.02
"""Seconds between steps, and between tries at emptying the log."""
LOG_TRIES = 10

_KEY = "scrub"
_ASKED, _REWRITING, _REWRITTEN = "asked", "rewriting", "rewritten"
_NAMING = (
    "SELECT DISTINCT m.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'"
    " AND m.name != 'tables' AND (c.name IN ('user_id', 'guild_id') OR m.name = 'facts')"
)
_PLACE_INDEXES = (
    "SELECT DISTINCT i.name FROM pragma_index_list('tables') i, pragma_index_info(i.name) c"
    " WHERE c.name IN ('guild_id', 'channel_id')"
)


def ask() -> Statement:
    """To go in the same transaction as the deletion. It does not say what was deleted."""
    return upkeep.put_fact(_KEY, _ASKED)


async def is_due(db: Database) -> bool:
    return await upkeep.fact(db, _KEY) is not None


async def scrub(db: Database) -> None:
    """Do what has been asked for. While another connection reads, as a backup does, it stays due instead."""
    while (stage := await upkeep.fact(db, _KEY)) and await _empty_log(db):
        # Each stage is noted only if nobody has asked again meanwhile.
        if stage == _REWRITTEN:
            await db.write(("DELETE FROM facts WHERE key = ? AND value = ?", (_KEY, _REWRITTEN)))
        else:
            await db.write(upkeep.put_fact(_KEY, _REWRITING))
            await _rewrite(db)
            await db.write(("UPDATE facts SET value = ? WHERE key = ? AND value = ?", (_REWRITTEN, _KEY, _REWRITING)))


async def _rewrite(db: Database) -> None:
    for (name,) in await db.rows(_NAMING):
        await db.in_turn(partial(_refill, db.path, name))
    (last,) = await db.row("SELECT coalesce(max(id), 0) FROM tables")
    if last <= TABLES_A_STEP:
        await db.in_turn(partial(_refill, db.path, "tables"))
        return
    # The pages at the edges of a step are not freed by it, so a second pass has its edges elsewhere.
    for first in (*range(0, last, TABLES_A_STEP), *range(-TABLES_A_STEP // 2, last, TABLES_A_STEP)):
        await db.in_turn(partial(_refill, db.path, "tables", f"WHERE id BETWEEN {first} AND {first + TABLES_A_STEP}"))
        await asyncio.sleep(PAUSE)
    for (name,) in await db.rows(_PLACE_INDEXES):
        await db.write((f"REINDEX {name}", ()))


def _connect(path: Path) -> closing[sqlite3.Connection]:
    """A connection that never waits for a lock, since on the writer's thread every move would wait with it."""
    return closing(sqlite3.connect(path, timeout=0, isolation_level=None))


def _refill(path: Path, table: str, where: str = "") -> None:
    """Take rows out and put them back, in one transaction. With foreign keys on, their games would go with them."""
    with _connect(path) as connection:
        connection.executescript(
            "PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;"
            " PRAGMA cache_size = -16000; BEGIN IMMEDIATE;"
            f" CREATE TEMP TABLE kept AS SELECT * FROM {table} {where}; DELETE FROM {table} {where};"
            f" INSERT INTO {table} SELECT * FROM kept; COMMIT"
        )


async def _empty_log(db: Database) -> bool:
    """Says whether it could. The bot's own reads are brief, so it tries a few times."""
    for _ in range(LOG_TRIES):
        # The first does the copying beside the writer, which leaves little to do in the writer's turn.
        copied = await asyncio.to_thread(_checkpoint, db.path, "PASSIVE")
        if copied and await db.in_turn(partial(_checkpoint, db.path, "TRUNCATE")):
            return True
        await asyncio.sleep(PAUSE)
    return False


def _checkpoint(path: Path, mode: str) -> bool:
    with _connect(path) as connection:
        busy, _, _ = connection.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
    return not busy
