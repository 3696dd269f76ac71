"""The real bot on the simulated server, with its map page on a loopback port."""

import socket
from contextlib import asynccontextmanager

import pytest

from bot.tables import rate_limits
from engine.computer import COMPUTERS
from engine.registry import GAMES
from render.registry import ARTS
from tests.e2e.harness import serving


def free_port():
    """One that is left in TIME_WAIT. For a minute the system gives it to nobody, but a server may ask for it."""
    with socket.create_server(("127.0.0.1", 0)) as probe, socket.create_connection(probe.getsockname()):
        probe.accept()[0].close()
        return probe.getsockname()[1]


def map_link(message):
    """Where **Open the map** on a board or a panel leads."""
    return next(control["url"] for control in message.controls if control.get("label") == "Open the map")


@pytest.fixture
def web_prefix():
    return "/games"


@pytest.fixture
async def server(tmp_path, monkeypatch, web_prefix):
    async with hosting(tmp_path, monkeypatch, web_prefix) as running:
        yield running


@asynccontextmanager
async def hosting(tmp_path, monkeypatch, web_prefix="/games"):
    monkeypatch.setitem(GAMES, "market", "tests.e2e.market:GAME")
    monkeypatch.setitem(ARTS, "market", "tests.e2e.market:ART")
    monkeypatch.setitem(COMPUTERS, "market", "tests.e2e.market:COMPUTER")
    for name in (
        "PAGE_REQUESTS",
        "PAGE_MOVES",
        "PAGE_REDRAWS",
        "PAGE_SLIDES",
    ):  # the clock stands still, so a minute never ends
        monkeypatch.setattr(rate_limits, name, getattr(rate_limits, name)._replace(a_minute=10**6))
    listen = f"127.0.0.1:{free_port()}"
    async with serving(tmp_path, monkeypatch, web_url=f"http://{listen}{web_prefix}", web_listen=listen) as running:
        yield running
