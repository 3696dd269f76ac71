"""Old seeds deal as they did, and old records ask the same questions and reach the same scores."""

import pytest

from engine.registry import GAMES, find_game
from tests.pinned import pins

REVISIONS = [(name, revision) for name in GAMES for revision in range(1, find_game(name).revision + 1)]
SHARES = 4
"""A pin's records are checked in this many tests, which can run side by side."""


def test_every_revision_of_every_game_has_its_pin_and_every_pin_its_revision():
    wanted = {pins.path_of(find_game(name), revision).name for name, revision in REVISIONS}
    assert {path.name for path in pins.FOLDER.glob("*.json.xz")} == wanted, "run: python -m tests.pinned.pins"


@pytest.mark.parametrize(("name", "revision"), REVISIONS)
def test_every_seed_deals_as_it_did(name, revision):
    game = find_game(name)
    assert pins.changed_deals(game, revision, pins.read(game, revision)["deals"]) == []


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.parametrize(("name", "revision"), REVISIONS)
def test_every_record_asks_what_it_asked_and_scores_what_it_scored(name, revision, share):
    game = find_game(name)
    for then in pins.read(game, revision)["games"][share::SHARES]:
        assert pins.replayed(game, then["record"]) == then
