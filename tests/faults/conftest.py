import asyncio

import pytest

from render.registry import ARTS
from tests.standin.rig import rigged
from tests.standin.stock import originals, stock


@pytest.fixture(scope="session")
def games(tmp_path_factory):
    loop = asyncio.new_event_loop()  # asyncio.run would unset the tests' own
    try:
        return loop.run_until_complete(originals(tmp_path_factory.mktemp("games") / "originals.db", 1))
    finally:
        loop.close()


@pytest.fixture
async def rig(tmp_path, games):
    """Two tables of each game in mid-play, and a bot yet to be started. A token in its log fails the test."""
    async with rigged(await stock(tmp_path / "acreage.db", games, 2 * len(ARTS)), seconds=120) as made:
        yield made
