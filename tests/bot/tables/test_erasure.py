"""What is erased must leave the bytes of the file and its log, whatever else is going on."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from itertools import count
from random import Random

import pytest

from bot.store import people, results, scrubbing, upkeep
from bot.store import tables as sql
from bot.store.database import Database
from bot.store.model import Member, Person, Seat, Status, Table
from bot.store.names import Named
from bot.tables import clocks, daily, erasure
from bot.tables.pace import DAY
from bot.tables.service import Actor, Tables
from tests.e2e.market import GAME

GUILD = 123_456_789_012_345_678
CROWD = [Actor(3 * 10**17 + Random(number).getrandbits(50), f"Zebedee{number:03}") for number in range(200)]
GONE = CROWD[0]


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(erasure, "PATIENCE", 50)
    monkeypatch.setattr(scrubbing, "PAUSE", 0.001)


def on_disk(tables):
    return b"".join(tables.db.path.with_name(tables.db.path.name + side).read_bytes() for side in ("", "-wal"))


def traces(tables, actors):
    stored = on_disk(tables)
    return [trace for actor in actors for trace in (actor.name.encode(), *forms(actor.user_id)) if trace in stored]


def forms(number):
    return str(number).encode(), number.to_bytes(8), as_key(number)


def as_key(number):
    """SQLite's nine-byte form of a large row id."""
    return bytes([*(0x80 | (number >> shift) & 0x7F for shift in range(57, 7, -7)), number & 0xFF])


async def populate(tables, crowd, guild_id=GUILD):
    """Settings and two finished games each. The bodies grow and shrink as in play, which moves rows between pages."""
    rng, made = Random(1), []
    for pair in zip(crowd, [*crowd[1:], crowd[0]], strict=True):
        members = [Member(actor.user_id, actor.name) for actor in pair]
        made.append(Table(0, guild_id, 7, "market", Status.FINISHED, members=members, seats=[Seat(0), Seat(1)]))
        made[-1].id = await tables.db.write(*sql.insert(made[-1], None))
        changes = [sql.add_move(made[-1].id, 1, 0, "pass"), people.put(pair[0].user_id, Person(zone="Z" * 150))]
        for table in rng.choices(made[-30:], k=5):
            table.options = {"padding": "." * rng.randrange(1200)}
            changes += sql.update(table, None, None)
        await tables.db.write(*changes, *results.enter(guild_id, 0, pair[0].user_id, Named(pair[0].name, "")))


@contextmanager
def backup_reading(tables):
    with closing(sqlite3.connect(tables.db.path)) as reader:
        reader.executescript("BEGIN; SELECT count(*) FROM tables")
        yield


async def sweep(tables):
    await clocks.sweep(tables)
    if tables.erasing:
        await tables.erasing


@pytest.mark.parametrize("step", [500, 100], ids=["in one step", "in several"])
async def test_none_of_two_hundred_people_is_left_in_the_file_and_no_game_is_lost(tables, monkeypatch, step):
    monkeypatch.setattr(scrubbing, "TABLES_A_STEP", step)
    await populate(tables, CROWD)
    assert len(traces(tables, CROWD)) == 4 * len(CROWD)
    for first in range(0, len(CROWD), 25):
        group = CROWD[first : first + 25]
        await asyncio.gather(*(erasure.forget(tables, actor.user_id) for actor in group))
        await sweep(tables)
        assert traces(tables, group) == []
    assert await tables.db.row("SELECT count(*) FROM tables JOIN moves ON id = table_id") == (len(CROWD),)
    assert await tables.db.rows("PRAGMA integrity_check") == [("ok",)]


async def test_scrubbing_changes_no_row(tables, monkeypatch):
    monkeypatch.setattr(scrubbing, "TABLES_A_STEP", 8)
    await populate(tables, CROWD[:20])
    with closing(sqlite3.connect(tables.db.path)) as other:
        before = list(other.iterdump())
        await tables.db.write(scrubbing.ask())
        await scrubbing.scrub(tables.db)
        assert [line for line in other.iterdump() if "'campaigns',0" not in line] == before  # a counter at nought


async def test_a_backup_that_is_reading_delays_the_end_of_the_job_and_no_writer(tables, monkeypatch):
    await populate(tables, CROWD[:5])
    connect = sqlite3.connect  # from here on, a connection that waited for the reader would wait beyond the test
    monkeypatch.setattr(sqlite3, "connect", lambda *given, **more: connect(*given, **{"timeout": 45} | more))
    with backup_reading(tables):
        async with asyncio.timeout(30):
            assert not await erasure.forget(tables, GONE.user_id)
            await clocks.sweep(tables)
            await tables.db.write(people.put(1, Person()))
            await tables.erasing
        assert traces(tables, [GONE])
        assert str(GONE.user_id) not in str(await tables.db.rows("SELECT * FROM facts"))
    await sweep(tables)
    assert traces(tables, [GONE]) == []
    finished = tables.erasing
    await sweep(tables)
    assert tables.erasing is finished, "nothing was left to do"


async def test_a_kill_after_any_transaction_is_made_good_at_the_next_start(tables, monkeypatch):
    for survived in count(1):
        actor, turns, real = CROWD[survived], count(), tables.db.in_turn
        await populate(tables, [actor, GONE])
        await daily.table_for(tables, actor, GAME, 0)

        async def until_killed(work, turns=turns, real=real, survived=survived):
            if next(turns) >= survived:
                raise asyncio.CancelledError
            return await real(work)

        with monkeypatch.context() as patch:
            patch.setattr(tables.db, "in_turn", until_killed)
            (done,) = await asyncio.gather(erasure.forget(tables, actor.user_id), return_exceptions=True)
        restarted = Tables(await Database.open(tables.db.path), tables.clock, tables.rng, tables.components)
        try:
            if attempt := await results.attempt(restarted.db, actor.user_id, GAME.name, 0):
                assert await sql.by_id(restarted.db, attempt.table_id)
            await sweep(restarted)
            assert traces(tables, [actor]) == []
        finally:
            await restarted.db.close()
        if done is True:
            break
    assert survived > 10


async def test_a_daily_deal_whose_table_has_gone_is_dealt_again(tables):
    await tables.db.write(sql.delete(await daily.table_for(tables, GONE, GAME, 0)))
    again = await daily.table_for(tables, GONE, GAME, 0)
    assert (await sql.by_id(tables.db, again)).status is Status.PLAYING


async def test_a_fault_half_way_is_admitted_and_the_job_is_finished_later(tables, caplog):
    await populate(tables, CROWD[:2])
    await tables.db.write(("CREATE TRIGGER no BEFORE DELETE ON people BEGIN SELECT raise(ABORT, 'full'); END", ()))
    assert not await erasure.forget(tables, GONE.user_id)
    for _ in range(3):
        await sweep(tables)
    assert len(caplog.records) == 2, "one for the request, and one for all the sweeps"
    assert str(GONE.user_id) not in caplog.text
    await tables.db.write(("DROP TRIGGER no", ()))
    tables.clock = lambda: DAY
    await sweep(tables)
    assert traces(tables, [GONE]) == []


async def test_a_removed_server_leaves_the_file_once_a_backup_has_finished_reading(tables):
    await populate(tables, CROWD[:40])
    await populate(tables, CROWD[40:45], guild_id=9)
    await tables.db.write(upkeep.mark_server(GUILD, tables.clock() - 30 * DAY))
    with backup_reading(tables):
        await clocks.sweep(tables)
        assert not tables.erasing.done(), "the clock waited"
        await tables.erasing
        assert await tables.db.rows("SELECT guild_id, count(*) FROM tables GROUP BY 1") == [(9, 5)]
    await sweep(tables)
    stored = on_disk(tables)
    assert [trace for trace in forms(GUILD) if trace in stored] == []
    assert [actor for actor in CROWD[:45] if actor.name.encode() in stored] == CROWD[40:45]
