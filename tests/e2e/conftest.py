from collections import Counter

import pytest

from bot.chat import message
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
    real, counts, last = message._upload, Counter(), {}

    def upload(draw, name):
        counts[name] += 1
        if counts[name] % 10 == 1 or name not in last:
            last[name] = real(draw, name)
            return last[name]
        return last[name]._replace(alt="An earlier picture")

    monkeypatch.setattr(message, "_upload", upload)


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
