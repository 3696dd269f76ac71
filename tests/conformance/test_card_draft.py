"""Agricola's card draft is over in a few moves, which a whole game's samples would seldom hit. So it has its own."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.agricola.game import GAME
from engine.computer import find_computer
from render.registry import find_art
from tests.conformance import checks, pages
from tests.conformance.games.agricola import KIT, setup
from tests.conformance.thinking import check_computer
from tests.conformance.ways import covering, every_way, pairs_in

EVERYTHING = ("cards", "moor", "expansion", "disasters", "moor-minors")


def mid_draft(draft, seats, moves):
    """The last seat is slow, so that packs queue before it. The next move passes a pack or settles a hand."""
    rng = Random(moves)
    state = GAME.start(replace(setup(seats, moves, *EVERYTHING, draft=draft), revision=GAME.revision))
    made = []
    while True:
        seat = GAME.waiting(state)[0]
        move = rng.choice(GAME.moves(state, seat))
        if len(made) >= moves and GAME.preview(state, seat, [move]).complete:
            return checks.Position(GAME, KIT, seats, state, (seat, move), made, rng)
        made.append(move)
        state = GAME.apply(state, seat, move).state


@pytest.mark.parametrize(("draft", "seats", "moves"), [("7of7", 2, 22), ("7of10", 3, 7), ("keep7", 2, 3)])
def test_a_position_in_mid_draft_keeps_the_contract(draft, seats, moves):
    at = mid_draft(draft, seats, moves)
    assert at.state.phase == "packs"
    assert at.twin(0).secrets.packs != at.state.secrets.packs
    for check in checks.POSITION_CHECKS:
        check(at)


def test_a_computer_keeps_the_contract_with_a_pack():
    check_computer(mid_draft("7of7", 2, 18), find_computer("agricola"))


async def test_no_picture_or_page_shows_a_pack_that_is_not_the_viewers_own_open_one(tmp_path):
    at = mid_draft("7of7", 2, 4)
    (seat,) = [seat for seat, packs in enumerate(at.state.secrets.packs) if packs.waiting]
    checks.check_art(at, find_art("agricola"), None)
    async with pages.hosting(tmp_path / "games.db") as tables:
        await pages.check_page(tables, at, seat)


def test_a_covering_sample_has_every_pair_of_settings_in_fewer_games_than_the_first_pin():
    ways = every_way(GAME)
    sample = covering(ways)
    assert set().union(*map(pairs_in, sample)) == set().union(*map(pairs_in, ways))
    assert len(sample) <= 45 < len(ways)
