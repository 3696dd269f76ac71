"""Consistent copies of a database that may be in use, on request and on a schedule."""

import glob
import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

_STAMP = "%Y%m%d-%H%M%S"


def copy(database: Path, target: Path) -> None:
    """Write a copy that needs no other file. The target appears whole or not at all. Raises sqlite3.Error, OSError."""
    partial = target.with_name(f"{target.name}.partial")
    _discard(partial)
    try:
        partial.touch(0o600)  # it holds every hand
        with closing(read_only(database)) as source, closing(sqlite3.connect(partial)) as destination:
            source.backup(destination)
            destination.execute("PRAGMA journal_mode = DELETE")
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(target)
    finally:
        _discard(partial)


def _discard(partial: Path) -> None:
    """Delete an unfinished copy, and last of all the file by which its side files are found."""
    for suffix in ("-journal", "-wal", "-shm", ""):
        partial.with_name(partial.name + suffix).unlink(missing_ok=True)


def discard_unfinished(database: Path, folder: Path) -> None:
    """Delete what a kill left of scheduled copies. It is for the bot that makes them, between two copies."""
    for _, partial in _stamped(database, folder, ".db.partial"):
        _discard(partial)


def may_write(database: Path, target: Path) -> bool:
    """Whether a copy may take this name: it is free, empty or an earlier copy's, and not the database's own."""
    if str(target.resolve()) in (f"{database.resolve()}{suffix}" for suffix in ("", "-wal", "-shm", ".lock")):
        return False
    if not target.is_file():
        return not target.exists()
    with target.open("rb") as file:
        header = file.read(20)
    # The last two bytes are 2 in a database that a bot has opened, and 1 in a copy.
    return not header or (header.startswith(b"SQLite format 3\0") and header.endswith(b"\1\1"))


def read_only(database: Path) -> sqlite3.Connection:
    """A connection that cannot create or change the file."""
    return sqlite3.connect(f"{database.resolve().as_uri()}?mode=ro", uri=True)


def scheduled(database: Path, folder: Path) -> list[tuple[float, Path]]:
    """The scheduled copies in the folder with their times, the oldest first. No other file is ever touched."""
    return _stamped(database, folder, ".db")


def _stamped(database: Path, folder: Path, ending: str) -> list[tuple[float, Path]]:
    found = []
    for file in folder.glob(f"{glob.escape(database.stem)}-*{ending}"):
        stamp = file.name.removeprefix(f"{database.stem}-").removesuffix(ending)
        try:
            moment = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC)
        except ValueError:
            continue
        found.append((moment.timestamp(), file))
    return sorted(found)


def rotate(database: Path, folder: Path, now: float, every: float, keep: int) -> Path | None:
    """Make a copy if the last is ``every`` seconds old, and only then delete all but the latest ``keep``."""
    discard_unfinished(database, folder)
    copies = scheduled(database, folder)
    if copies and 0 <= now - copies[-1][0] < every:
        return None
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / f"{database.stem}-{datetime.fromtimestamp(now, UTC):{_STAMP}}.db"
    copy(database, target)
    for _, old in scheduled(database, folder)[:-keep]:
        if old != target:
            old.unlink()
    return target
