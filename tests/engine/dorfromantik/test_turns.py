"""Which tile is drawn, whose turn it is, and how the game ends."""

from collections import Counter

import pytest

from engine.dorfromantik.game import GAME
from engine.errors import BadInput, IllegalMove, MalformedMove
from engine.values import Setup
from tests.engine.dorfromantik.positions import make, move_to, put, start

FOREST, GRAIN, VILLAGE, TRACK = "MMFMMF", "MMGMMG", "MMVMMV", "MMTMMT"
TASKS = [(FOREST, "forest", 2), (GRAIN, "grain", 5), (VILLAGE, "village", 5), (TRACK, "track", 4)]
OPENING = [(0, 0), (0, 1), (0, 2)]


def test_task_tiles_are_drawn_until_three_are_active_and_again_when_one_is_settled():
    state, drawn = start([FOREST, "MMMMMM"], TASKS), []
    for cell in [*OPENING, (1, 0), (0, 3), (0, -1)]:
        drawn.append((state.public.drawn.task, state.public.marker))
        state = put(state, cell)
    assert drawn == [("F", 2), ("G", 5), ("V", 5), ("", 0), ("T", 4), ("", 0)]


def test_landscapes_are_drawn_once_the_task_tiles_run_out():
    assert put(start(["MMMMMM"], TASKS[:1]), (0, 0)).public.drawn.edges == "MMMMMM"


def test_the_game_ends_when_a_landscape_is_needed_and_none_is_left():
    state = put(start(["MMMMMM"], TASKS), *OPENING)
    outcome = make(state, move_to(state.public, (0, -1)))
    assert (GAME.waiting(outcome.state), outcome.state.public.tasks_left) == ((), 1)
    assert outcome.events[-1].headline
    with pytest.raises(IllegalMove, match="over"):
        GAME.apply(outcome.state, 0, "A 0")


@pytest.mark.parametrize("last", [FOREST, "GMMMMG"], ids=["completes", "fails"])
def test_task_tiles_trail_a_last_landscape_that_settles_a_task(last):
    tasks = [("MMFMMM", "forest", 2), *TASKS[1:], ("MMSMMS", "stream", 4)]
    state = put(start([last], tasks), *OPENING, (1, 0))
    assert (state.public.landscapes_left, state.public.drawn.task) == (0, "T")
    assert put(state, (0, 3)).public.over


def test_turns_go_round_the_table_and_nobody_moves_out_of_turn():
    state = start(["MMMMMM"] * 5, seats=3)
    assert [GAME.waiting(put(state, *[(0, r) for r in range(count)])) for count in range(4)] == [(0,), (1,), (2,), (0,)]
    with pytest.raises(IllegalMove, match=r"\{0\}'s turn"):
        GAME.apply(state, 1, "A 0")


def test_a_tile_that_fits_nowhere_leaves_the_game_with_its_marker_and_the_player_draws_again():
    # Joined to the first forest the second would be over its number, and it has no other edge to offer.
    tasks = [("FFFFFF", "forest", 4), ("FFFFFF", "forest", 1), (GRAIN, "grain", 5)]
    outcome = make(start(["MMMMMM"], tasks, seats=2), "A 0")
    view = outcome.state.public
    assert (view.turn, view.drawn.task, view.marker, view.unseen.markers["F"], view.failed) == (1, "G", 5, (), ())
    assert "no place for a forest 1 task tile" in outcome.events[-1].text


def test_a_preview_shows_the_tile_laid_and_draws_nothing():
    state = start([FOREST], TASKS)
    preview = GAME.preview(state, 0, ["a"])
    assert (preview.complete, preview.moves, preview.view.drawn, preview.view.marker) == (True, (), None, 0)
    assert (len(preview.view.map.tiles), preview.view.unseen) == (1, state.public.unseen)
    assert make(state, "a").revealed


def test_a_teammate_is_offered_the_drawn_tiles_placements():
    state = start([FOREST], TASKS, seats=2)
    assert GAME.suggestions(GAME.view(state, 1)) == ["A 0", "A 1", "A 2"]


@pytest.mark.parametrize(
    ("typed", "move"),
    [("k", "K 0"), ("ab3", "AB 3"), (" K, 2  Red Heart", "K 2 heart"), ("k gold", "K 0 golden"), ("DRAW", "draw")],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert GAME.parse_move(typed) == move


def test_a_malformed_move_is_answered_with_an_example():
    with pytest.raises(MalformedMove, match="K 2"):
        GAME.parse_move("K 6")


@pytest.mark.parametrize(("unlocks", "landscapes", "tasks"), [("none", 45, 25), ("all", 45 + 5 + 18, 25 + 5 + 3)])
def test_three_ordinary_landscapes_sit_out_before_special_ones_join(unlocks, landscapes, tasks):
    put_aside = set()
    for seed in range(20):
        state = GAME.start(Setup(1, {"unlocks": unlocks}, seed))
        assert (state.public.landscapes_left, state.public.tasks_left + 1) == (landscapes, tasks)
        put_aside |= set(Counter(state.public.unseen.landscapes) - Counter(state.piles.landscapes))
    assert len(put_aside) > 20
    assert not any(tile.special for tile in put_aside)


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ({"tasks": "MMMMMM"}, "no such tile"),
        ({"landscapes": "circus"}, "no such tile"),
        ({"forest": "4 4"}, "no such marker"),
        ({"hand": "1"}, "no 'hand'"),
    ],
)
def test_a_deal_names_only_what_is_in_the_game(deal, cause):
    with pytest.raises(BadInput, match=cause):
        GAME.start(Setup(1, deal=deal))


def test_a_campaigns_list_of_unlocks_has_one_spelling():
    assert GAME.resolve({"Unlocks": "circus, BOX-1"}) == {"unlocks": "box-1+circus"}
    assert GAME.resolve({}) == {"unlocks": "none"}
    for wrong in ("", "some", "all+circus"):
        with pytest.raises(BadInput, match=r"choose from none, all$"):
            GAME.resolve({"unlocks": wrong})
