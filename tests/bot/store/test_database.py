import asyncio
import os
import sqlite3
from contextlib import closing

import pytest

from bot.store import backups, database
from bot.store import tables as sql
from bot.store.database import Database, StoreError, alone_with, migrations, prepare
from bot.store.model import Status, Table

DAY = 24 * 3600


def run(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def read(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


async def test_commits_are_synced_to_a_write_ahead_log(tmp_path):
    db = await Database.open(tmp_path / "a.db")
    modes = [db._writer.execute(f"PRAGMA {name}").fetchall() for name in ("journal_mode", "synchronous")]
    await db.close()
    assert modes == [[("wal",)], [(2,)]]


@pytest.mark.skipif(os.name != "posix", reason="file modes are POSIX's")
async def test_a_new_database_and_its_side_files_can_be_read_by_their_owner_alone(tmp_path):
    db = await Database.open(tmp_path / "a.db")
    await db.write(("INSERT INTO facts VALUES ('a', 'kept')", ()))
    modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.iterdir()}
    await db.close()
    assert modes == {"a.db": 0o600, "a.db-wal": 0o600, "a.db-shm": 0o600}


async def test_a_read_by_key_sees_every_commit_and_no_half_of_one_and_lets_other_tasks_run(tmp_path):
    db, turned = await Database.open(tmp_path / "a.db"), []
    query = "SELECT value FROM facts WHERE key = 'a'"
    asyncio.get_running_loop().call_soon(turned.append, True)
    seen = [await db.by_key(query), list(turned)]
    await db.write(("INSERT INTO facts VALUES ('a', 'kept')", ()))
    db._writer.executescript("BEGIN IMMEDIATE; UPDATE facts SET value = 'unfinished'")
    seen.append(await db.by_key(query))
    await db.close()
    assert seen == [[], [True], [("kept",)]]


async def test_a_read_by_key_that_meets_a_lock_is_left_to_the_thread(tmp_path):
    db = await Database.open(tmp_path / "a.db")
    await db.write(("INSERT INTO facts VALUES ('a', 'kept')", ()))
    assert db._finder.execute("PRAGMA busy_timeout").fetchall() == [(0,)]
    db._finder.close()
    with closing(sqlite3.connect(tmp_path / "locked.db")) as other:  # a log's readers cannot be locked out at will
        other.executescript("CREATE TABLE facts (key, value); BEGIN EXCLUSIVE")
        db._finder = sqlite3.connect(tmp_path / "locked.db", timeout=0)
        found = await db.by_key("SELECT value FROM facts WHERE key = 'a'")
    await db.close()
    assert found == [("kept",)]


async def test_storing_a_table_keeps_its_columns_in_step_and_writes_no_index_that_has_not_changed(tmp_path):
    db, table = await Database.open(path := tmp_path / "a.db"), Table(0, 1, 2, "market", Status.LOBBY)
    table.id = await db.write(*sql.insert(table, None))
    steps = [(3, "lobby", 5, None), (3, "playing", None, 6), (4, "paused", 7, 8)]
    stored = []
    for channel_id, status, wake_at, deliver_at in steps:
        table.channel_id, table.status = channel_id, Status(status)
        await db.write(*sql.update(table, wake_at, deliver_at))
        stored += await db.rows("SELECT channel_id, status, wake_at, deliver_at FROM tables")
    read(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    table.moves += 1
    await db.write(*sql.update(table, 7, 8))
    [(_, pages_written, _)] = read(path, "PRAGMA wal_checkpoint")
    await db.close()
    assert (stored, pages_written) == (steps, 1)


def test_an_older_file_is_copied_and_then_migrated(tmp_path):
    path = tmp_path / "a.db"
    run(path, f"{migrations()[0]}; INSERT INTO servers VALUES (7, NULL); PRAGMA user_version = 1")
    prepare(path)
    assert read(path, "SELECT guild_id, settings FROM servers") == [(7, "{}")]
    assert read(path, "PRAGMA user_version") == [(len(migrations()),)]
    assert read(tmp_path / "a.db.before-format-2", "SELECT * FROM servers, pragma_user_version") == [(7, None, 1)]


def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    path, scripts = tmp_path / "a.db", migrations()
    prepare(path)
    monkeypatch.setattr(database, "migrations", lambda: [*scripts, "DROP TABLE facts; SELECT nonsense"])
    with pytest.raises(StoreError):
        prepare(path)
    assert read(path, "SELECT count(*), (SELECT * FROM pragma_user_version) FROM facts") == [(0, len(scripts))]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: run(path, "PRAGMA user_version = 999"), "newer Acreage"),
        (lambda path: run(path, "CREATE TABLE theirs (x)"), "another program's"),
        (lambda path: path.write_text("Dear diary, " * 50), "not a database"),
    ],
)
def test_a_file_that_is_not_ours_to_use_is_refused_untouched(tmp_path, make, cause):
    make(path := tmp_path / "a.db")
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        prepare(path)
    assert path.read_bytes() == before


def test_only_one_process_has_a_database_at_a_time_by_whatever_name(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "a.db")
    with (
        alone_with(tmp_path / "a.db"),
        pytest.raises(StoreError, match="Another Acreage"),
        alone_with(tmp_path / "link.db"),
    ):
        pass
    with alone_with(tmp_path / "a.db"):
        prepare(tmp_path / "a.db")


async def test_a_backup_has_every_commit_and_no_half_of_one(tmp_path):
    db = await Database.open(tmp_path / "a.db")
    await db.write(("INSERT INTO facts VALUES ('kept', '')", ()))
    db._writer.executescript("BEGIN; INSERT INTO facts VALUES ('unfinished', '')")
    backups.copy(db.path, tmp_path / "copy.db")
    await db.close()
    assert read(tmp_path / "copy.db", "SELECT key FROM facts") == [("kept",)]


def test_scheduled_backups_keep_their_interval_and_the_latest_few_and_leave_other_files(tmp_path):
    prepare(path := tmp_path / "a.db")
    (folder := tmp_path / "backups").mkdir()
    (folder / "a-by-hand.db").touch()
    made = [backups.rotate(path, folder, half_days * DAY / 2, DAY, 2) for half_days in range(7)]
    assert [file is not None for file in made] == [True, False] * 3 + [True]
    assert sorted(file.name for file in folder.iterdir()) == [
        "a-19700103-000000.db",
        "a-19700104-000000.db",
        "a-by-hand.db",
    ]


@pytest.mark.parametrize("later", [1, DAY])
def test_what_a_kill_left_of_a_scheduled_backup_is_deleted_whether_or_not_another_is_due(tmp_path, later):
    prepare(path := tmp_path / "a[1].db")
    backups.rotate(path, folder := tmp_path / "backups", DAY, DAY, 7)
    others = {"b-19700101-000000.db.partial", "a[1]-by-hand.db.partial", "19700101-000000.db.partial"}
    for name in (*others, *(f"a[1]-19700101-000000.db.partial{side}" for side in ("", "-journal", "-wal", "-shm"))):
        (folder / name).write_bytes(b"half a copy")
    backups.rotate(path, folder, DAY + later, DAY, 7)
    assert {file.name for file in folder.glob("*partial*")} == others
