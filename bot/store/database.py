"""The SQLite file: opening it, migrating it, and reading and writing in whole transactions."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from bot.store import backups

T = TypeVar("T")
Statement = tuple[str, Sequence[Any]]

_SMALL_CACHE = "PRAGMA cache_size = -256"
"""In KB. The system caches the file too, and every commit empties a reader's cache."""


class StoreError(Exception):
    """The database cannot be used. The message is one sentence with the remedy."""


def migrations() -> list[str]:
    """The numbered scripts, in order. A database's ``user_version`` counts those that it has had."""
    scripts = (files("bot.store") / "migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=lambda script: script.name)]


def explain(path: Path, error: sqlite3.Error | OSError) -> StoreError:
    """SQLite's complaint about a file, with what to do about it."""
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
        return StoreError(f"{path} is damaged or is not a database; restore a backup, or set `database` to a new file.")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return StoreError(f"{path} is locked by another program; close that program and try again.")
    if name.startswith("SQLITE_FULL"):
        return StoreError(f"The disk that holds {path} is full; free some space and try again.")
    return StoreError(
        f"The database {path} cannot be written; set `database` to a file in a folder that exists and is writable."
    )


class Database:
    """Reads have their own connections, so that one never sees half a transaction or waits for the disk to sync.

    The writer has a thread of its own, which takes a whole transaction at a time. Through aiosqlite each statement
    would wait for a turn of the event loop, with every other table queueing behind it.
    """

    def __init__(
        self, path: Path, reader: aiosqlite.Connection, finder: sqlite3.Connection, writer: sqlite3.Connection
    ) -> None:
        self.path = path
        self._reader = reader
        self._finder = finder
        self._writer = writer
        self._writing = ThreadPoolExecutor(1, "writing")

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Open or create the file and bring it up to date. Raises StoreError."""
        await asyncio.to_thread(prepare, path)
        writer = await asyncio.to_thread(_open_writer, path)
        reader = await aiosqlite.connect(path, isolation_level=None)
        await reader.executescript(_SMALL_CACHE)
        finder = await asyncio.to_thread(_open_finder, path)
        # By default a damaged text fails its whole query, with a message that quotes it.
        reader.text_factory = finder.text_factory = partial(str, encoding="utf-8", errors="replace")
        return cls(path, reader, finder, writer)

    async def close(self) -> None:
        self._finder.close()
        await self._reader.close()
        await self.in_turn(self._writer.close)

    async def rows(self, sql: str, *values: Any) -> list[Any]:
        return list(await self._reader.execute_fetchall(sql, values))

    async def row(self, sql: str, *values: Any) -> Any:
        """The first row, or None."""
        found = await self.rows(sql, *values)
        return found[0] if found else None

    async def by_key(self, sql: str, *values: Any) -> list[Any]:
        """As :meth:`rows`, for what a primary key finds at once. It is read on the event loop itself.

        A move makes some thirty such reads, and handing one to a thread costs several times as much as making it.
        """
        await asyncio.sleep(0)  # or a walk over many tables would keep the loop to itself
        try:
            return self._finder.execute(sql, values).fetchall()
        except sqlite3.OperationalError:  # the file may be locked for a moment, which only a thread can wait out
            return await self.rows(sql, *values)

    async def write(self, *statements: Statement) -> int:
        """Run the statements as one transaction, on disk before this returns. Gives the first one's new row id."""
        return await self.in_turn(lambda: self._write(statements))

    async def in_turn(self, work: Callable[[], T]) -> T:
        """Run on the writer's thread, between transactions. It is done even if the caller is cancelled."""
        return await asyncio.shield(asyncio.get_running_loop().run_in_executor(self._writing, work))

    def _write(self, statements: Sequence[Statement]) -> int:
        with self._writer:  # commits, or rolls back
            self._writer.execute("BEGIN IMMEDIATE")
            ids = [self._writer.execute(*statement).lastrowid for statement in statements]
        return ids[0] or 0


def _open_finder(path: Path) -> sqlite3.Connection:
    """For the event loop, so it never waits for a lock."""
    finder = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    finder.executescript(f"{_SMALL_CACHE}; PRAGMA busy_timeout = 0")
    return finder


def _open_writer(path: Path) -> sqlite3.Connection:
    writer = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
    writer.executescript(_SMALL_CACHE)
    return writer


def prepare(path: Path) -> None:
    """Create or migrate the file, and prove that it can be written. Raises StoreError."""
    scripts = migrations()
    try:
        if not path.exists():
            path.touch(0o600)  # it holds every hand, and SQLite gives its side files the same mode
        connection = sqlite3.connect(path, isolation_level=None)
        try:
            had = check_version(path, connection)
            if 0 < had < len(scripts):
                backups.copy(path, path.with_name(f"{path.name}.before-format-{had + 1}"))
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON")
            for number, script in enumerate(scripts[had:], had + 1):
                connection.executescript(f"BEGIN IMMEDIATE; {script}; PRAGMA user_version = {number}; COMMIT")
            connection.execute(f"PRAGMA user_version = {len(scripts)}")
        finally:
            connection.close()
    except (sqlite3.Error, OSError) as error:
        raise explain(path, error) from None


def check_version(path: Path, connection: sqlite3.Connection) -> int:
    """How many migrations the file has had. Raises StoreError unless it is ours and no newer than this program."""
    had: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if had > len(migrations()):
        raise StoreError(f"{path} was written by a newer Acreage; upgrade Acreage, or restore an older backup.")
    if had == 0 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise StoreError(f"{path} is another program's database; set `database` to a new file.")
    return had


@contextmanager
def alone_with(path: Path) -> Iterator[None]:
    """Keep any other Acreage off this database. The lock is SQLite's, on a side file, and dies with the process."""
    real = path.resolve()
    try:
        lock = sqlite3.connect(real.with_name(f"{real.name}.lock"), timeout=0, isolation_level=None)
    except sqlite3.Error as error:
        raise explain(path, error) from None
    with closing(lock):
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise explain(path, error) from None
            raise StoreError(
                f"Another Acreage is running on {path}; stop it, or give this one its own database."
            ) from None
        yield
