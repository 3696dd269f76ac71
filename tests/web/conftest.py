import pytest

from tests.e2e.conftest import ann, bob, cat, few_pictures
from tests.web.hosting import server, web_prefix
from tests.web.visitor import Browser

__all__ = ["ann", "bob", "cat", "few_pictures", "server", "web_prefix"]


@pytest.fixture
async def new_browser(server):
    made = []
    yield lambda: made.append(Browser()) or made[-1]
    for browser in made:
        await browser.http.close()


@pytest.fixture
async def browser(new_browser):
    return new_browser()
