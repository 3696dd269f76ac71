"""The SQL for what the bot notes about itself: its servers, its downtime and a few facts."""

from bot.store.database import Database, Statement


async def fact(db: Database, key: str) -> str | None:
    row = await db.row("SELECT value FROM facts WHERE key = ?", key)
    return str(row[0]) if row else None


def put_fact(key: str, value: str) -> Statement:
    return "INSERT OR REPLACE INTO facts VALUES (?, ?)", (key, value)


def add_outage(began_at: float, ended_at: float) -> Statement:
    return "INSERT OR REPLACE INTO outages VALUES (?, ?)", (ended_at, began_at)


async def outages(db: Database, since: float) -> list[tuple[float, float]]:
    return await db.rows("SELECT began_at, ended_at FROM outages WHERE ended_at > ?", since)


async def present_servers(db: Database) -> list[int]:
    return [row[0] for row in await db.rows("SELECT guild_id FROM servers WHERE removed_at IS NULL")]


async def removed_servers(db: Database, before: float) -> list[int]:
    return [row[0] for row in await db.rows("SELECT guild_id FROM servers WHERE removed_at <= ?", before)]


def mark_server(guild_id: int, removed_at: float | None) -> Statement:
    return "UPDATE servers SET removed_at = ? WHERE guild_id = ?", (removed_at, guild_id)


def purge_server(guild_id: int) -> list[Statement]:
    return [
        ("DELETE FROM tables WHERE guild_id = ?", (guild_id,)),
        ("DELETE FROM campaigns WHERE guild_id = ?", (guild_id,)),
        ("DELETE FROM servers WHERE guild_id = ?", (guild_id,)),
    ]
