"""Matching, tasks and flags, and what a panel is told of a placement."""

import pytest
from msgspec.structs import replace

from engine.dorfromantik.forecast import forecast
from engine.dorfromantik.game import GAME
from engine.dorfromantik.notation import Placement, parse_move
from engine.dorfromantik.placing import legal_places, legal_turns
from engine.dorfromantik.tiles import Tile
from engine.errors import BadInput, IllegalMove
from tests.engine.dorfromantik.positions import laid, move_to, points, row


def holding(view, edges, task="", marker=0):
    return replace(view, phase="place", drawn=Tile(edges, task), marker=marker)


def numbers(tasks):
    return [task.number for task in tasks]


@pytest.mark.parametrize(("first", "second"), ["TM", "MT", "SF", "VS", "TS", "ST"])
def test_track_and_stream_must_meet_their_own_kind(first, second):
    with pytest.raises(BadInput, match="track must meet track"):
        laid(f"0 0 {first}MMMMM", f"0 -1 MMM{second}MM")


@pytest.mark.parametrize(("first", "second"), ["FG", "GV", "VM", "MF", "TT", "SS"])
def test_other_edges_may_mismatch(first, second):
    assert len(laid(f"0 0 {first}MMMMM", f"0 -1 MMM{second}MM").map.tiles) == 2


def test_every_adjoining_edge_must_fit():
    with pytest.raises(BadInput, match="upper left edge meets track"):
        laid("0 0 MTMMMM", "0 -1 MMTMMM", "1 -1 MMMMTM")


@pytest.mark.parametrize(("edges", "count"), [("FFFFFF", 1), ("FMFMFM", 2), ("FMMFMM", 3), ("FFMMMM", 6)])
def test_only_distinct_rotations_are_offered(edges, count):
    view = holding(laid("0 0 MMMMMM"), edges)
    assert legal_turns(view, view.map.places[0, 1]) == tuple(range(count))


def test_a_turn_that_repeats_another_is_refused_with_the_way_to_write_it():
    with pytest.raises(IllegalMove, match="`B 1`"):
        forecast(holding(laid("0 0 MMMMMM"), "FMMFMM"), Placement("B", 4))


def test_turns_are_clockwise_and_a_place_that_nothing_fits_is_not_offered():
    view = laid("0 0 MTMMMM")
    assert legal_turns(holding(view, "TMMMMM"), view.map.places[1, -1]) == (4,)
    assert [place.label for place in legal_places(holding(view, "FFFFFF"))] == list("BDEFG")


def test_a_task_is_completed_at_its_exact_number_and_its_territory_may_grow_on():
    first = "0 0 MMFMMF task forest 4"
    assert [task.progress for task in laid(first, row("F", 2, start=1)).active] == ["3/4"]
    assert points(first, row("F", 3, start=1))["forest-tasks"] == 4
    assert points(first, row("F", 6, start=1))["forest-tasks"] == 4


def test_a_task_is_completed_by_the_tile_that_closes_it_at_its_number():
    assert numbers(laid("0 0 MMFMMM task forest 2", "1 0 MMMMMF").completed) == [2]


def test_a_task_fails_when_its_territory_jumps_past_its_number():
    view = laid("0 0 MMFMMF task forest 2", "1 -1 MMMMMM", "2 -1 MMMMFM", "1 0 MFMMMF")
    assert ([task.progress for task in view.failed], view.active, view.completed) == (["3/2"], (), ())


@pytest.mark.parametrize("closing", ["1 0 MMMMMF", "1 0 GGGGGG"])
def test_a_task_fails_when_closed_short(closing):
    assert numbers(laid("0 0 MMFMMM task forest 4", closing).failed) == [4]


def test_one_tile_settles_several_tasks():
    view = laid("0 0 MMFMMF task forest 2", "1 -1 MMMGMM task grain 5", "0 1 MTMMTM task track 2", "1 0 MMMMTF")
    assert (numbers(view.last.completed), numbers(view.last.failed)) == ([2, 2], [5])


def test_a_new_task_may_be_completed_at_once_share_a_territory_and_fail_an_older_one():
    view = laid("0 0 MMFMMF task forest 2", "-1 1 MMMMMM", "1 -1 MMMGMM task grain 4", "1 0 MMFMMF task forest 2")
    assert (numbers(view.completed), numbers(view.failed)) == ([2, 2], [4])


def test_a_new_task_may_not_be_laid_over_its_number():
    with pytest.raises(BadInput, match="task of 4 would already have 5 tiles"):
        laid(row("F", 4), "4 0 MMFMMF task forest 4")
    view = holding(laid(row("F", 4)), "MMFMMF", "F", 4)
    assert legal_turns(view, view.map.places[4, 0]) == (1, 2)


def test_a_new_task_may_not_be_laid_closed_short():
    with pytest.raises(BadInput, match="would be closed at 1 tile"):
        laid("0 0 MMMMMM", "1 0 MMMMMF task forest 4")


def test_each_flag_scores_its_closed_territory_in_full_and_an_open_one_nothing():
    village = ["0 0 MMVMMM flag village", "1 0 MMVMMV flag village"]
    assert points(village)["flags"] == 0
    assert points(village, "2 0 MMMMMV")["flags"] == 6


def test_only_the_longest_track_and_stream_score():
    scored = points(row("T", 3), row("T", 5, r=1), row("S", 2, r=2), row("S", 2, r=3))
    assert (scored["track"], scored["stream"]) == (5, 2)


def test_a_track_may_cross_a_stream():
    scored = points("0 0 TSMTSM", "0 1 TMMTMM", "1 -1 MSMMSM", "2 -2 MSMMSM")
    assert (scored["track"], scored["stream"]) == (2, 3)


def test_a_forecast_says_what_is_completed_advanced_failed_and_closed():
    before = laid("0 0 MMFMMM task forest 2", "1 -1 MMMGMM task grain 5", "0 1 MTMMTM task track 6")
    view = holding(before, "MMMMTF")
    move = move_to(view, (1, 0))
    seen = forecast(view, parse_move(move))
    assert (numbers(seen.completed), numbers(seen.failed)) == ([2], [5])
    assert [task.progress for task in seen.advanced] == ["2/6"]
    assert [(found.terrain, found.size) for found in seen.closed] == [("F", 2), ("G", 1)]
    assert ([(line.key, line.points) for line in seen.gains], seen.points) == ([("forest-tasks", 2), ("track", 1)], 3)
    assert seen.view.last.cell == (1, 0)
    assert len(view.map.at) == 3
    assert GAME.describe(view, move).endswith("fails grain 5 (closed at 1), completes forest 2, track 2/6")
