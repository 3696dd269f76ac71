"""``ACREAGE_MONKEYS=20 pytest tests/e2e/test_monkey.py`` lets more of them loose."""

import os

import pytest

from render.registry import ARTS
from tests.e2e.monkey import LEAKS, Monkey


@pytest.mark.usefixtures("few_pictures")
@pytest.mark.parametrize("seed", range(int(os.environ.get("ACREAGE_MONKEYS", "1"))))
@pytest.mark.parametrize("game", list(ARTS))
async def test_a_monkey_causes_no_error_and_sees_no_other_hand(server, game, seed):
    monkey = Monkey(server, game, seed)
    assert await monkey.run(150) > 0
    assert monkey.checked or game not in LEAKS
