"""What the games say still works within Discord's limits, which the engine knows nothing of."""

from random import Random

import pytest

from bot.chat import platform
from bot.chat.commands.reference import PAGE_ROOM
from bot.chat.message import option
from engine.registry import GAMES, find_game
from engine.values import named
from render.registry import find_art
from tests.conformance.kit import find_kit

LONGEST_NAMES = [letter * 32 for letter in "abcdef"]


@pytest.mark.parametrize("name", GAMES)
def test_a_blurb_fits_a_commands_description_and_a_topic_fits_a_message(name):
    game = find_game(name)
    assert len(game.blurb) <= 100
    assert max(len(topic.text) for topic in game.guide) <= PAGE_ROOM


@pytest.mark.parametrize("name", GAMES)
def test_every_picture_that_a_guide_names_is_drawn_and_described(name):
    for key in {topic.picture for topic in find_game(name).guide if topic.picture}:
        assert 0 < len(find_art(name).guide_picture(key).alt) <= platform.ALT_TEXT


@pytest.mark.parametrize("name", GAMES)
def test_legal_moves_still_read_differently_as_the_options_of_a_menu(name):
    game, rng = find_game(name), Random(1)
    state = game.start(max(find_kit(name).setups, key=lambda setup: setup.seats))
    while waiting := game.waiting(state):
        view, moves = game.view(state, waiting[0]), game.moves(state, waiting[0])
        labels = {option(named(game.describe(view, move), LONGEST_NAMES), move).label for move in moves}
        assert len(labels) == len(moves)
        assert max(map(len, labels)) <= platform.OPTION_TEXT
        state = game.apply(state, waiting[0], rng.choice(moves)).state
