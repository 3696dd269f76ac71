"""The one-move player."""

from statistics import mean

from msgspec.structs import replace

from engine.dorfromantik.computer import greedy
from engine.dorfromantik.forecast import forecast
from engine.dorfromantik.game import GAME
from engine.dorfromantik.notation import parse_move
from engine.dorfromantik.tiles import Tile
from engine.values import Setup
from tests.engine.dorfromantik.positions import laid, played


def test_the_player_completes_a_task_without_failing_another():
    before = laid("0 0 MMFMMF task forest 2", "1 -1 MMMGMM task grain 5")
    view = replace(before, phase="place", drawn=Tile("FMMMMM"))
    seen = forecast(view, parse_move(greedy.choose(view)))
    assert (len(seen.completed), seen.failed) == (1, ())


def test_the_player_scores_far_above_chance():
    """Random play averages about 6, and people's first games start at about 110."""
    assert mean(GAME.score(played(Setup(1, seed=seed))[-1].state.public).totals[0] for seed in range(5)) > 80
