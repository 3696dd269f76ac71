"""A preset outlasts a new option and a new name."""

import pytest
from msgspec.structs import replace

from bot.chat.board import options_words
from bot.store.model import Status, Table
from bot.tables.presets import preset_of, presets_of
from engine.agricola.game import GAME, Agricola
from engine.agricola.guide import switch
from engine.registry import GAMES, find_game
from engine.values import Preset, Setup

CLASSIC = {"cards": "true", "moor": "false", "expansion": "false", "disasters": "false"}
RELEASED_KEYS = {
    "agricola": ["first game", "classic", "family on the moor", "cards on the moor", "improved farming", "everything"],
    "agropolis": ["standard", "easy", "feed fees"],
    "dorfromantik": ["starting game", "everything unlocked"],
}


@pytest.fixture
def new_option(monkeypatch):
    bees = switch("bees", "Bees", ("With bees", ""), ("No bees", ""))
    monkeypatch.setattr(Agricola, "options", (*GAME.options, bees))


def test_a_new_option_is_off_unless_asked_for_and_the_first_four_stay_on(new_option):
    chosen = GAME.resolve({})
    assert [key for key, value in chosen.items() if value == "true"] == ["cards", "moor", "expansion", "disasters"]
    assert (chosen["bees"], GAME.resolve({"bees": "true"})["bees"]) == ("false", "true")


def test_a_table_stored_before_an_option_existed_is_still_its_preset(new_option):
    assert preset_of(GAME, CLASSIC).key == "classic"
    assert options_words(Table(1, 1, 1, "agricola", Status.LOBBY, options=CLASSIC)).startswith("Classic: ")
    assert GAME.waiting(GAME.start(Setup(2, CLASSIC)))
    assert preset_of(GAME, CLASSIC | {"bees": "true"}) is None


@pytest.mark.parametrize("name", RELEASED_KEYS)
def test_released_presets_keep_their_keys_and_places(name):
    """Commands and statistics hold the keys, and buttons that are already posted hold the places."""
    keys = [preset.key for preset in presets_of(find_game(name))]
    assert keys[: len(RELEASED_KEYS[name])] == RELEASED_KEYS[name]


@pytest.mark.parametrize("name", GAMES)
def test_no_key_is_used_twice_or_could_be_taken_for_another_mode_in_statistics(name):
    keys = [*(preset.key for preset in presets_of(find_game(name))), "daily", "campaign", "custom"]
    assert len(set(keys)) == len(keys)
    assert not any("/" in key for key in keys)


def test_a_preset_without_a_key_takes_its_name_and_keeps_it_when_reworded():
    assert replace(Preset("Big Game", "", {}), name="Long game").key == "big game"
