"""Old seeds deal as they did, and old records ask the same questions and reach the same scores."""

import pytest

from engine.record import read_record, replay
from engine.registry import find_game
from engine.values import Setup
from tests.pinned import pins

PINS = sorted(pins.FOLDER.glob("*.json.xz"))


@pytest.fixture(params=PINS, ids=lambda path: path.name.partition(".")[0])
def pinned(request):
    return find_game(request.param.name.partition("-")[0]), pins.read(request.param)


def changed_deals(game, known):
    return [seed for *table, seed, then in known["deals"] if pins.deal_digest(game, Setup(*table, seed)) != then]


def test_every_seed_deals_as_it_did(pinned):
    assert changed_deals(*pinned) == []


def test_every_record_asks_what_it_asked_and_scores_what_it_scored(pinned):
    game, known = pinned
    for then in known["games"]:
        *states, last = replay(read_record(then["record"]))
        assert pins.digest([pins.asked(game, state) for state in states]) == then["asked"]
        assert (game.waiting(last), game.score(game.view(last, None)).totals) == ((), then["scores"])
