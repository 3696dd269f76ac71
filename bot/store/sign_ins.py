"""The SQL for the map page's links and signed-in browsers. Secrets are hashed here, on their way in."""

from hashlib import sha256
from typing import Literal

from bot.store.database import Database, Statement

Kind = Literal["link", "browser"]


def _digest(secret: str) -> bytes:
    return sha256(secret.encode(errors="replace")).digest()


async def person(db: Database, kind: Kind, secret: str, now: float) -> int | None:
    query = "SELECT user_id FROM sign_ins WHERE digest = ? AND kind = ? AND expires_at > ?"
    rows = await db.by_key(query, _digest(secret), kind, now)
    return int(rows[0][0]) if rows else None


async def count_browsers(db: Database, user_id: int, now: float) -> int:
    query = "SELECT count(*) FROM sign_ins WHERE user_id = ? AND kind = 'browser' AND expires_at > ?"
    return int((await db.row(query, user_id, now))[0])


async def any_lapsed(db: Database, now: float) -> bool:
    return await db.row("SELECT 1 FROM sign_ins WHERE expires_at <= ? LIMIT 1", now) is not None


def add_link(secret: str, user_id: int, expires_at: float) -> Statement:
    return "INSERT INTO sign_ins VALUES (?, ?, 'link', ?)", (_digest(secret), user_id, expires_at)


def redeem(link: str, token: str, expires_at: float) -> Statement:
    """The link's own row becomes the browser's, so nothing comes of a link that has just been withdrawn."""
    return (
        "UPDATE sign_ins SET digest = ?, kind = 'browser', expires_at = ? WHERE digest = ? AND kind = 'link'",
        (_digest(token), expires_at, _digest(link)),
    )


def drop(secret: str) -> Statement:
    return "DELETE FROM sign_ins WHERE digest = ?", (_digest(secret),)


def drop_all(user_id: int) -> Statement:
    return "DELETE FROM sign_ins WHERE user_id = ?", (user_id,)


def drop_lapsed(now: float) -> Statement:
    return "DELETE FROM sign_ins WHERE expires_at <= ?", (now,)


def keep_latest_browsers(user_id: int, keep: int) -> Statement:
    return (
        "DELETE FROM sign_ins WHERE digest IN (SELECT digest FROM sign_ins WHERE user_id = ? AND kind = 'browser'"
        " ORDER BY expires_at DESC LIMIT -1 OFFSET ?)",
        (user_id, keep),
    )
