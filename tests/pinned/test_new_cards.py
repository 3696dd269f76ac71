"""A new Agricola card leaves every existing game alone, and the pins notice if it is slipped into a released list."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.agricola import components
from engine.agricola.core.card import CARDS, define
from engine.agricola.decks import LISTS, card_list
from engine.agricola.game import GAME
from engine.agricola.state import Components, Printed
from engine.errors import BadInput
from engine.record import Record, read_record, write_record
from engine.values import Setup
from tests.pinned import pins

PINNED = pins.read(GAME, 1)
DEALS = PINNED["deals"][: len(PINNED["games"])]
"""One for each combination of options and players."""
WITH_HANDS = next(then for then in PINNED["games"] if "cards=true" in then["record"])
EVERYTHING = Setup(2, GAME.resolve({}), 1)


@pytest.fixture
def add_cards(monkeypatch):
    """Defines a card of each kind and a start layout, each with its line in the data file, as the manual says."""
    added = []

    def add():
        added.extend(define(kind, "basic", f"New {kind}", "Nothing.").key for kind in ("occupation", "minor"))
        added.append(define("major", "basic", "New major", "Nothing.", stack=99).key)
        old = components.built_in()
        new = Components(old.cards | dict.fromkeys(added, Printed(points=1)), old.starts | {"10": old.starts["1"]})
        monkeypatch.setattr(components, "built_in", lambda: new)
        components.load.cache_clear()

    yield add
    for key in added:
        del CARDS[key]
    components.load.cache_clear()


def enlist(monkeypatch, deck, kind, key, revision):
    monkeypatch.setitem(LISTS[deck][kind], revision, (*card_list(deck, kind, revision), key))


def cards_in(state):
    return {card for pile in (*state.secrets.hands, state.secrets.undealt, *state.stacks) for card in pile}


def test_defining_cards_changes_no_deal_and_no_pinned_record(add_cards):
    add_cards()
    assert pins.changed_deals(GAME, 1, DEALS) == []
    assert pins.replayed(GAME, WITH_HANDS["record"]) == WITH_HANDS


def test_defining_cards_changes_no_record_that_is_written_or_read_and_written_again(add_cards):
    record = Record(GAME.name, EVERYTHING)
    before = write_record(record)
    add_cards()
    assert "new-minor" in GAME.components()
    assert write_record(record) == write_record(read_record(before)) == before


def test_a_stored_game_opens_and_is_imagined_without_the_new_cards(add_cards):
    state = GAME.start(EVERYTHING)
    stored, imagined = GAME.dump(state), GAME.imagine(GAME.view(state, 0), Random(1))
    add_cards()
    loaded = GAME.load(stored, GAME.format)
    assert loaded == state
    assert GAME.imagine(GAME.view(loaded, 0), Random(1)) == imagined


@pytest.mark.parametrize(
    ("deck", "kind", "key"),
    [("basic", "occupation", "new-occupation"), ("basic", "minor", "new-minor"), ("moor", "start", "10")],
)
def test_the_pinned_deals_fail_when_a_card_joins_a_released_list(add_cards, monkeypatch, deck, kind, key):
    add_cards()
    enlist(monkeypatch, deck, kind, key, 1)
    assert pins.changed_deals(GAME, 1, DEALS)


def test_a_pinned_record_fails_when_a_major_improvement_joins_a_released_list(add_cards, monkeypatch):
    add_cards()
    enlist(monkeypatch, "basic", "major", "new-major", 1)
    with pytest.raises((AssertionError, BadInput)):
        assert pins.replayed(GAME, WITH_HANDS["record"]) == WITH_HANDS


def test_cards_listed_under_a_new_revision_are_in_its_games_alone(add_cards, monkeypatch):
    add_cards()
    following = GAME.revision + 1
    monkeypatch.setattr(type(GAME), "revision", following)
    enlist(monkeypatch, "basic", "minor", "new-minor", following)
    enlist(monkeypatch, "basic", "major", "new-major", following)
    assert pins.changed_deals(GAME, 1, DEALS) == []
    for revision, expected in ((1, set()), (following, {"new-minor", "new-major"})):
        state = GAME.start(replace(EVERYTHING, revision=revision))
        for each in (state, GAME.imagine(GAME.view(state, None), Random(1))):
            assert cards_in(each) & {"new-minor", "new-major"} == expected
