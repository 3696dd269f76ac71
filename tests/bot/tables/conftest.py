from random import Random

import pytest

from bot.store.database import Database
from bot.tables.service import Tables
from engine.registry import GAMES


@pytest.fixture
async def tables(tmp_path, monkeypatch):
    """The service on a real file, with a clock that stands still."""
    monkeypatch.setitem(GAMES, "market", "tests.e2e.market:GAME")
    db = await Database.open(tmp_path / "acreage.db")
    yield Tables(db, lambda: 1000.0, Random(1), {"market": ""})
    await db.close()
