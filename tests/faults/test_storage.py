"""The real process, on a database that is full, locked, damaged, too new or already in use."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.chat.interaction import CANNOT_SAVE
from bot.store.database import migrations
from tests.standin.crashing import is_intact
from tests.standin.party import Party, Refused


@contextmanager
def full_disk(rig):
    """No file of the bot's can be written past its first byte."""
    limits = resource.prlimit(rig.bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(rig.bot.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
    yield
    resource.prlimit(rig.bot.pid, resource.RLIMIT_FSIZE, limits)


@contextmanager
def locked_database(rig):
    with closing(sqlite3.connect(rig.stock.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def alter(rig, statement, *values):
    with closing(sqlite3.connect(rig.stock.path)) as connection, connection:
        connection.execute(statement, values)


async def test_a_move_that_cannot_be_saved_is_refused_plainly_and_the_same_button_works_afterwards(rig):
    await rig.start("--lock-patience", "0.5")
    party = await Party.at(rig, rig.stock.open[1])
    for trouble in (full_disk, locked_database):
        ready = await party.compose(party.table.due_seats[0])
        await rig.delivered()
        with trouble(rig), pytest.raises(Refused) as refusal:
            await party.confirm(*ready)
        assert str(refusal.value) == CANNOT_SAVE
        assert await party.has_its_moves()
        await party.confirm(*ready)
        await party.board_arrives()
        assert await party.has_its_moves()
        assert await party.shows_its_board()
    assert is_intact(rig.stock.path)


async def test_neither_a_damaged_table_nor_a_second_copy_of_the_bot_stops_the_other_tables(rig):
    bad_state, good, bad_body = [await Party.at(rig, table_id) for table_id in rig.stock.open[:3]]
    alter(rig, "UPDATE states SET state = substr(state, 1, 40) WHERE table_id = ?", bad_state.table.id)
    alter(rig, "UPDATE tables SET body = '{\"id\": ', wake_at = 0, deliver_at = 0 WHERE id = ?", bad_body.table.id)
    await rig.start()
    second = await rig.launch()
    for party in (bad_state, bad_body):
        with pytest.raises(Refused, match=r"damaged.*`/table end`"):
            await party.move()
    assert await second.ended() == 2
    (line,) = second.lines
    assert "Another Acreage" in line
    assert rig.discord.counted["login"] == 1
    await good.move()
    assert await good.has_its_moves()
    assert await good.shows_its_board()
    assert not rig.errors


async def test_a_database_from_a_newer_version_is_refused_untouched_before_a_login_is_spent(rig):
    alter(rig, f"PRAGMA user_version = {len(migrations()) + 1}")
    before = rig.stock.path.read_bytes()
    bot = await rig.launch()
    assert await bot.ended() == 2
    (line,) = bot.lines
    assert "written by a newer Acreage; upgrade Acreage" in line
    assert rig.stock.path.read_bytes() == before
    assert not rig.discord.counted
