"""The SQL for people's settings and the reminders that they are owed."""

import msgspec

from bot.store.database import Database, Statement
from bot.store.model import Person, Reminder


async def person(db: Database, user_id: int | None) -> Person:
    """Someone's settings; the defaults if they have none."""
    rows = await db.by_key("SELECT body FROM people WHERE user_id = ?", user_id)
    return msgspec.json.decode(rows[0][0], type=Person) if rows else Person()


def put(user_id: int, settings: Person) -> Statement:
    return "INSERT OR REPLACE INTO people VALUES (?, ?)", (user_id, msgspec.json.encode(settings).decode())


def ask_to_forget(user_id: int) -> Statement:
    """A note that lasts until :func:`forget`, so that a kill in between does not leave the job half done."""
    return "INSERT OR IGNORE INTO facts VALUES (?, ?)", (f"forget {user_id}", user_id)


async def to_forget(db: Database) -> list[int]:
    return [int(value) for (value,) in await db.rows("SELECT value FROM facts WHERE key GLOB 'forget *'")]


def forget(user_id: int) -> list[Statement]:
    """All that names a person outside the tables' bodies and results."""
    names: tuple[str, ...] = (
        "people",
        "reminders",
        "campaign_members",
        "tallies",
        "dailies",
        "daily_entries",
        "sign_ins",
    )
    names += ("ratings", "player_names")
    return [
        *((f"DELETE FROM {name} WHERE user_id = ?", (user_id,)) for name in names),
        ("DELETE FROM facts WHERE key = ?", (f"forget {user_id}",)),
    ]


def put_reminder(reminder: Reminder) -> Statement:
    return "INSERT OR REPLACE INTO reminders VALUES (?, ?, ?, ?, ?)", msgspec.structs.astuple(reminder)


def drop_reminder(reminder: Reminder) -> Statement:
    """Not one that has taken its place while it was being sent."""
    return (
        "DELETE FROM reminders WHERE user_id = ? AND table_id = ? AND wait = ? AND due_at = ?",
        (reminder.user_id, reminder.table_id, reminder.wait, reminder.due_at),
    )


def delay_reminder(reminder: Reminder, until: float) -> Statement:
    return (
        "UPDATE reminders SET due_at = ?, attempts = attempts + 1 WHERE user_id = ? AND table_id = ?",
        (until, reminder.user_id, reminder.table_id),
    )


def hasten_reminders(user_id: int, now: float) -> Statement:
    return "UPDATE reminders SET due_at = min(due_at, ?) WHERE user_id = ?", (now, user_id)


async def to_remind(db: Database, now: float) -> list[int]:
    rows = await db.rows("SELECT user_id FROM reminders INDEXED BY reminders_by_time WHERE due_at <= ?", now)
    return list(dict.fromkeys(user_id for (user_id,) in rows))


async def reminders(db: Database, user_id: int) -> list[Reminder]:
    return [Reminder(*row) for row in await db.rows("SELECT * FROM reminders WHERE user_id = ?", user_id)]
