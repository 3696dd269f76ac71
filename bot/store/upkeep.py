"""The SQL for what the bot notes about itself: its servers, its downtime and a few facts."""

from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec

from bot.store.backups import read_only
from bot.store.database import Database, Statement
from bot.store.model import ServerSettings


class Workload(NamedTuple):
    open: int
    ever: int
    deliveries: int
    reminders: int


async def workload(db: Database) -> Workload:
    return Workload._make(
        await db.row(
            "SELECT (SELECT count(*) FROM tables WHERE status IN ('lobby', 'playing', 'paused') AND channel_id > 0),"
            " (SELECT coalesce(max(id), 0) FROM tables), (SELECT count(*) FROM tables WHERE deliver_at >= 0),"
            " (SELECT count(*) FROM reminders WHERE due_at >= 0)"
        )
    )


async def fact(db: Database, key: str) -> str | None:
    row = await db.row("SELECT value FROM facts WHERE key = ?", key)
    return str(row[0]) if row else None


def last_heartbeat(database: Path) -> float | None:
    """When a bot last noted that it was running, read from outside it. Raises sqlite3.Error."""
    with closing(read_only(database)) as connection:
        row = connection.execute("SELECT value FROM facts WHERE key = 'heartbeat'").fetchone()
    return float(row[0]) if row else None


def put_fact(key: str, value: str) -> Statement:
    return "INSERT OR REPLACE INTO facts VALUES (?, ?)", (key, value)


def add_outage(began_at: float, ended_at: float) -> Statement:
    return "INSERT OR REPLACE INTO outages VALUES (?, ?)", (ended_at, began_at)


async def outages(db: Database, since: float) -> list[tuple[float, float]]:
    return await db.rows("SELECT began_at, ended_at FROM outages WHERE ended_at > ?", since)


def begin_server_outage(guild_id: int, began_at: float) -> Statement:
    return "INSERT OR IGNORE INTO facts VALUES (?, ?)", (f"server outage {guild_id}", repr(began_at))


def end_server_outage(guild_id: int) -> Statement:
    return "DELETE FROM facts WHERE key = ?", (f"server outage {guild_id}",)


async def server_outages(db: Database) -> dict[int, float]:
    """The servers that are down now, and since when."""
    rows = await db.rows("SELECT key, value FROM facts WHERE key GLOB 'server outage *'")
    return {int(key.rpartition(" ")[2]): float(began_at) for key, began_at in rows}


async def present_servers(db: Database) -> list[int]:
    return [row[0] for row in await db.rows("SELECT guild_id FROM servers WHERE guild_id > 0 AND removed_at IS NULL")]


async def removed_servers(db: Database, before: float) -> list[int]:
    return [row[0] for row in await db.rows("SELECT guild_id FROM servers WHERE removed_at <= ?", before)]


def know_server(guild_id: int) -> Statement:
    """To go with anything stored for a server, so that it is deleted in its time."""
    return "INSERT OR IGNORE INTO servers (guild_id) VALUES (?)", (guild_id,)


async def settings(db: Database, guild_id: int) -> ServerSettings:
    rows = await db.by_key("SELECT settings FROM servers WHERE guild_id = ?", guild_id)
    return msgspec.json.decode(rows[0][0], type=ServerSettings) if rows else ServerSettings()


def put_settings(guild_id: int, chosen: ServerSettings) -> Statement:
    return (
        "INSERT INTO servers (guild_id, settings) VALUES (?1, ?2) ON CONFLICT (guild_id) DO UPDATE SET settings = ?2",
        (guild_id, msgspec.json.encode(chosen).decode()),
    )


def mark_server(guild_id: int, removed_at: float | None) -> Statement:
    return "UPDATE servers SET removed_at = ? WHERE guild_id = ?", (removed_at, guild_id)


def purge_server(guild_id: int) -> list[Statement]:
    return [
        (f"DELETE FROM {name} WHERE guild_id = ?", (guild_id,))
        for name in (
            "tables",
            "campaigns",
            "tallies",
            "daily_entries",
            "ratings",
            "player_names",
            "server_cards",
            "servers",
        )
    ]
