"""One browser for each module, so the tests, the bot and the browser share the module's event loop."""

import pytest
import pytest_asyncio

from bot.painting.painters import Painter
from render.jobs import as_png, as_preview
from tests.browser.phone import CHROMIUM, Phone, chromium
from tests.web.hosting import hosting

UNREACHABLE = ("net::ERR_", "WebSocket ")
"""What Chromium itself logs while the bot is down."""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    if CHROMIUM is None:
        pytest.skip("The map page was not tried in a browser, as there is no chromium on PATH.")
    async with chromium() as running:
        yield running


@pytest_asyncio.fixture(loop_scope="module")
async def server(browser, tmp_path, monkeypatch):
    """The page's pictures are all drawn. Discord's, which nothing here looks at, are drawn once and repeated."""
    real, first = Painter.run, {}

    async def run(painter, draw, finish):
        if finish not in (as_png, as_preview):
            return await real(painter, draw, finish)
        if finish not in first:
            first[finish] = await real(painter, draw, finish)
        return first[finish]

    monkeypatch.setattr(Painter, "run", run)
    async with hosting(tmp_path, monkeypatch) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="module")
async def ann(server):
    return server.person("ann")


@pytest_asyncio.fixture(loop_scope="module")
async def bob(server):
    return server.person("bob")


@pytest_asyncio.fixture(loop_scope="module")
async def phone_of(browser, server):
    """Gives a person's phone on their own seat, or with None a new phone. Any error in its console fails the test."""
    phones = []

    async def phone_of(person, *size, **options):
        phones.append(phone := await Phone.new(browser, *size, **options))
        return await phone.open_as(person) if person else phone

    yield phone_of
    for phone in phones:
        await phone.page.context.close()
    errors = [error for phone in phones for error in phone.errors]
    assert [error for error in errors if not any(sign in error for sign in UNREACHABLE)] == []
