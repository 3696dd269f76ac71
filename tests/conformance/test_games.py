"""Every registered game keeps the contract."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from engine.errors import BadInput
from engine.record import write_record
from engine.registry import GAMES, find_game
from engine.values import Setup
from render.registry import ARTS, find_art
from tests.conformance import checks, pages
from tests.conformance.kit import find_kit
from tests.conformance.playing import fingerprint, play

HERE = Path(__file__).parent
WITH_KITS = [name for name in GAMES if (HERE / "games" / f"{name}.py").exists()]
SETUPS = [
    pytest.param(name, replace(setup, revision=find_game(name).revision), id=f"{name}-{setup.seats}p-seed{setup.seed}")
    for name in WITH_KITS
    for setup in find_kit(name).setups
]


def fullest(kit):
    return max(kit.setups, key=lambda setup: setup.seats)


@pytest.mark.parametrize("name", GAMES)
def test_a_registered_game_has_a_kit_that_plays_every_option_and_player_count(name):
    checks.check_coverage(find_game(name), find_kit(name))


@pytest.mark.parametrize("name", GAMES)
def test_a_games_reference_is_complete(name):
    assert find_game(name).name == name
    checks.check_reference(find_game(name))


@pytest.mark.parametrize("name", GAMES)
def test_a_game_refuses_a_setup_that_it_cannot_play(name):
    game = find_game(name)
    fewest, most = game.players[0], game.players[-1]
    for setup in (
        Setup(fewest - 1),
        Setup(most + 1),
        Setup(most, options={"nonsense": "true"}),
        Setup(most, deal={"nonsense": "1"}),
        Setup(most, components="nonsense"),
        Setup(most, revision=0),
        Setup(most, revision=game.revision + 1),
    ):
        with pytest.raises(BadInput):
            game.start(setup)


@pytest.mark.parametrize(("name", "setup"), SETUPS)
def test_a_random_game_keeps_the_contract(name, setup):
    checks.conform(find_game(name), find_kit(name), setup)


@pytest.mark.parametrize("name", WITH_KITS)
def test_a_kits_reshuffle_really_changes_what_is_hidden(name):
    game, kit = find_game(name), find_kit(name)
    state = game.start(fullest(kit))
    for observer in (0, None):
        assert any(kit.reshuffle(state, observer, Random(seed)) != state for seed in range(5))


@pytest.mark.parametrize("name", [name for name in WITH_KITS if name in ARTS])
def test_text_and_pictures_show_nothing_hidden(name):
    game, kit = find_game(name), find_kit(name)
    played = play(game, kit, fullest(kit))
    for observer, count in ((None, len(played.states) // 3), (0, len(played.states) // 2)):
        checks.check_art(checks.position(game, kit, played, count, Random(count)), find_art(name), observer)


@pytest.mark.parametrize("name", [name for name in WITH_KITS if name in ARTS])
async def test_the_map_page_is_sent_nothing_hidden(name, tmp_path):
    game, kit = find_game(name), find_kit(name)
    played = play(game, kit, fullest(kit))
    seats, last = played.record.setup.seats, len(played.record.moves)
    async with pages.hosting(tmp_path / "games.db") as tables:
        for number, observer in enumerate((*range(seats), None), 1):
            # Every other seat is seen at a move of its own, and each at another stage of the game.
            counts = range(last * number // (seats + 3), last)
            count = next((it for it in counts if (played.record.moves[it][0] == observer) == number % 2), counts[0])
            await pages.check_page(tables, checks.position(game, kit, played, count, Random(count)), observer)


@pytest.mark.parametrize("name", WITH_KITS)
def test_a_record_replays_identically_in_a_process_that_hashes_differently(name, tmp_path):
    game, kit = find_game(name), find_kit(name)
    games = {tmp_path / f"{end}.txt": play(game, kit, kit.setups[end]) for end in (0, -1)}
    for path, played in games.items():
        path.write_text(write_record(played.record), encoding="utf-8")
    other = subprocess.run(
        [sys.executable, "-m", "tests.conformance.playing", *games],
        cwd=HERE.parent.parent,
        env=os.environ | {"PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert other.stdout.split() == [fingerprint(game, *played) for played in games.values()], other.stderr
