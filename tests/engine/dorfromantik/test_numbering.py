"""Places as people are told of them."""

import re

import pytest
from msgspec.structs import replace

from engine.dorfromantik.campaign import CAMPAIGN
from engine.dorfromantik.game import GAME
from engine.dorfromantik.grid import distance
from engine.dorfromantik.numbering import coast, numbered
from engine.dorfromantik.tiles import Tile
from engine.errors import IllegalMove, MalformedMove
from tests.engine.dorfromantik.positions import AROUND, laid, make, move_to, put, ring, row, start
from tests.engine.dorfromantik.spoilers import spoilers


def holding(edges, *parts):
    return replace(laid(*parts), phase="place", drawn=Tile(edges))


def cells(view):
    return [it.place.cell for it in numbered(view).values()]


def test_numbers_run_clockwise_from_the_top():
    assert cells(holding("MMMMMM", "0 0 MMMMMM")) == list(AROUND)


def test_neighbouring_numbers_are_neighbours_round_the_coast_and_a_hole_comes_last():
    *outside, hole = coast(laid(ring()).map)
    assert (len(outside), hole) == (12, (0, 0))
    assert {distance(outside[at - 1], cell) for at, cell in enumerate(outside)} == {1}


def test_places_at_a_task_come_first_then_those_at_a_flag_and_those_that_do_not_fit_have_no_number():
    view = holding("MMMMMM", "0 0 TMMMMG flag grain", "0 1 MMFFMM task forest 4")
    assert cells(view) == [(1, 1), (0, 2), (-1, 0), (1, -1), (1, 0), (-1, 2), (-1, 1)]
    assert [it.number for it in numbered(view).values()] == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("typed", "move"), [("k 120°", "K 2"), ("K300", "K 5"), ("k 60º heart", "K 1 heart"), ("K2", "K 2")]
)
def test_a_turn_may_be_typed_in_the_degrees_that_the_panel_shows(typed, move):
    assert GAME.parse_move(typed) == move


@pytest.mark.parametrize("typed", ["3", "3 2", "12 120°", "K 90", "K 2°"])
def test_a_number_is_never_a_move_and_nor_is_a_turn_between_sixths(typed):
    with pytest.raises(MalformedMove):
        GAME.parse_move(typed)


def test_a_typed_number_points_at_that_places_turns():
    view = holding("TMMMMM", "0 0 MMMTMM")
    below, above = (view.map.places[cell].label for cell in ((0, 1), (0, -1)))
    assert GAME.pointed_at(view, "4") == [f"{below} 0"]
    assert GAME.pointed_at(view, "1 120°") == GAME.pointed_at(view, "place 1, 2") == [f"{above} 2"]
    assert sorted(GAME.pointed_at(view, "1")) == [f"{above} {turns}" for turns in (0, 1, 2, 4, 5)]
    assert GAME.pointed_at(view, f"{above} 2") == []
    for typed, cause in (("7", "1 to 6"), ("0", "1 to 6"), ("1 180", "Track must meet"), ("1 0 heart", "no such")):
        with pytest.raises(IllegalMove, match=cause):
            GAME.pointed_at(view, typed)


def test_moves_are_listed_for_people_by_their_numbers_and_not_by_their_letters():
    view = holding("MMMMMM", "0 0 TMMMMG flag grain", "0 1 MMFFMM task forest 4")
    listed = GAME.in_panel_order(view, [*GAME.suggestions(view), "store"])
    assert listed[0] == "store"
    assert [GAME.describe(view, move).split(" (")[0] for move in listed[1:]] == [f"Lay at {n}" for n in range(1, 8)]


def test_a_move_is_described_by_its_number_and_degrees():
    view = holding("TMMMMM", "0 0 MMMTMM")
    label = view.map.places[0, -1].label
    assert GAME.describe(view, f"{label} 2") == "Lay at 1 (north), turned 120°"
    assert GAME.describe(view, f"{label} 0") == "Lay at 1 (north), as drawn"


def test_the_log_names_no_place():
    state = put(start(["MMMMMM", "FFMMMM", "GGMMMM"]), (0, 0))
    (event,) = make(state, move_to(state.public, (0, 1))).events
    assert event.text == "{0} laid a tile of forest and meadow in the south."


def test_territories_are_listed_once_each_and_largest_first():
    land = laid(row("F", 2), row("F", 3, r=1), row("G", 1, r=2)).map
    assert [(area.size, area.middle) for area in land.territories("F")] == [(3, (1, 1)), (2, (0, 0))]


@pytest.mark.parametrize(("unlocks", "hearts"), [("box-1", "1 red heart "), ("box-1+heart-2", "2 red hearts")])
def test_every_entry_that_brings_a_heart_gives_its_rule(unlocks, hearts):
    entries = {entry.name: entry.text for entry in GAME.entries(None, {"unlocks": unlocks})}
    assert hearts in entries["Red Heart"]
    assert all("heart scores 1 for each" in entries[name] for name in ("Red Heart", "Box 1"))


def test_a_lobby_is_told_its_unlocks_and_the_challenges_still_open_without_their_rewards():
    assert CAMPAIGN.briefing({"unlocks": "none"}) == ["🔓 Nothing is unlocked yet."]
    unlocks = ("box-1", "box-2", "circus", "box-4", "ship")
    unlocked, challenges = CAMPAIGN.briefing({"unlocks": "+".join(unlocks)})
    assert unlocked == "🔓 Unlocked: 1 red heart, Box 1, Box 2, Circus, Box 4 and Ship."
    assert re.findall(r"from (\w+) tasks", challenges) == ["forest", "grain", "village", "track"]
    assert "total of 200" in challenges
    assert "red heart" not in challenges
    assert not spoilers(challenges, unlocks)


def test_the_guide_and_its_terms_spoil_nothing():
    assert not spoilers(" ".join(it.text for it in (*GAME.guide, *GAME.terms())), ())
