import pickle
from collections import Counter

import pytest

from bot.painting.painters import Painter
from engine.computer import COMPUTERS
from engine.registry import GAMES
from render.registry import ARTS
from tests.e2e.harness import serving


@pytest.fixture
async def server(tmp_path, monkeypatch):
    """A running bot that also hosts Market: adding a game takes these lines and nothing else."""
    monkeypatch.setitem(GAMES, "market", "tests.e2e.market:GAME")
    monkeypatch.setitem(ARTS, "market", "tests.e2e.market:ART")
    monkeypatch.setitem(COMPUTERS, "market", "tests.e2e.market:COMPUTER")
    async with serving(tmp_path, monkeypatch) as running:
        yield running


@pytest.fixture
def few_pictures(monkeypatch):
    """For games of hundreds of clicks: draw every tenth picture of each kind, and repeat it in between."""
    real, counts, last = Painter.run, Counter(), {}

    async def run(painter, draw, finish):
        pickle.dumps(draw)
        counts[finish] += 1
        if counts[finish] % 10 == 1 or finish not in last:
            last[finish] = await real(painter, draw, finish)
            return last[finish]
        return last[finish]._replace(alt="An earlier picture")

    monkeypatch.setattr(Painter, "run", run)


@pytest.fixture
async def ann(server):
    return server.person("ann")


@pytest.fixture
async def bob(server):
    return server.person("bob")


@pytest.fixture
async def cat(server):
    return server.person("cat")


@pytest.fixture
async def mod(server):
    return server.person("mod", moderator=True)
