"""Statistics are stored under codes, and those that format 3 stored under words read as they did."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from bot.chat.commands.history import _label
from bot.config import Config
from bot.store.database import Database
from bot.tables import lobby, play, stats
from bot.tables.service import Actor, Tables
from engine.agropolis.game import GAME, Agropolis
from engine.registry import find_game

FORMAT_3 = Path(__file__).parents[2] / "stored_releases" / "format-3" / "acreage.sqlite"
PRESET_NAMES = {
    "agricola": ["First game", "Classic", "Family on the Moor", "Cards on the Moor", "Improved Farming", "Everything"],
    "agropolis": ["Standard", "Easy", "Feed fees"],
    "dorfromantik": ["Starting game", "Everything unlocked", "Campaign"],
}
OLD_MODES = [(game, "Daily") for game in PRESET_NAMES] + [
    (game, name + company)
    for game, names in PRESET_NAMES.items()
    for name in (*names, "Custom")
    for company in ("", ", solo", ", with computers")
]
CY = Actor(103, "cy")


@pytest.fixture
async def tables(tmp_path):
    """The database of format 3, in which cy has also played one game in each mode that it could store."""
    path = Path(shutil.copyfile(FORMAT_3, tmp_path / "acreage.db"))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executemany("INSERT INTO tallies VALUES (103, 1, ?, ?, 'plain', 1, 0, 5, '[[9,5]]')", OLD_MODES)
    db = await Database.open(path)
    yield Tables(db, lambda: 1_800_000_000.0, Random(1), Config().read_components())
    await db.close()


async def test_the_stored_tallies_keep_their_figures_under_codes(tables):
    assert [(row.game, row.mode, row.games, row.best) for row in await stats.summary(tables, 101, 1, own=True)] == [
        ("agricola", "everything", 1, 39),
        ("agropolis", "standard", 1, 44),
        ("dorfromantik", "campaign", 2, 94),
        ("dorfromantik", "starting game", 1, 149),
    ]


async def test_every_old_mode_is_shown_in_the_same_words_and_order(tables):
    shown = [_label(row) for row in await stats.summary(tables, CY.user_id, 1, own=True)]
    assert shown == [f"{find_game(game).title}: {mode}" for game, mode in sorted(OLD_MODES)]


async def test_a_new_game_joins_the_old_tally_though_its_preset_is_reworded(tables, monkeypatch):
    monkeypatch.setattr(Agropolis, "presets", tuple(replace(it, name=f"New {it.name}") for it in GAME.presets))
    table_id = await tables.create(lobby.new_table(tables, GAME, 1, 5000, CY, {"mode": "fees"}))
    async with tables.edit(table_id) as edit:
        await lobby.start(edit, CY)
    while edit.table.due_seats:
        async with tables.edit(table_id) as edit:
            await play.commit(edit, 0, (GAME.moves(edit.state(), 0)[0],))
    rows = await stats.summary(tables, CY.user_id, 1, own=True)
    assert len(rows) == len(OLD_MODES)
    assert [(row.mode, _label(row)) for row in rows if row.games == 2] == [
        ("feed fees/solo", "Agropolis: New Feed fees, solo")
    ]
