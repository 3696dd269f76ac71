from concurrent.futures import ThreadPoolExecutor

import pytest

from engine.agropolis.game import GAME
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import Placement, spots
from render.agropolis import panes
from render.agropolis.art import ART, plan
from render.agropolis.board import _window
from render.agropolis.land import survey
from render.agropolis.score_sheet import HEAD
from render.encode import encode
from render.palette import BAD, GHOST, MARK
from tests.render.agropolis.farms import NAMES, played, showing, strung_out

EXAMPLE = "goals: 1 13 18\nOew Vew Vew Osw\nCsw cow Cns Ons\n. . pig2 Ves"


def room(state):
    return GAME.view(state, None)


def typed(text):
    return GAME.tally(text).view


def pixels(image, colour):
    return {found: many for many, found in image.getcolors(1 << 20)}.get(colour, 0)


def test_the_last_card_is_outlined_and_the_first_is_not():
    assert pixels(ART.board(room(played(0)), NAMES).image, MARK) == 0
    view = room(played(5))
    left, top, right, bottom = survey(view.blocks, HEAD).box(view.last.cells[0], view.last.cells[-1])
    x, y = (left + right) // 2, (top + bottom) // 2
    image = ART.board(view, NAMES).image
    assert [image.getpixel(at) for at in ((x, top), (x, bottom), (left, y), (right, y))] == [MARK] * 4


def test_nothing_public_depends_on_the_hand_of_the_view_that_it_is_given():
    state = showing(played(3))
    move = GAME.suggestions(room(state))[0]

    def public(view):
        return ART.board(view, NAMES), ART.ghost(view, move, NAMES), ART.status(view), ART.text(view)

    assert public(GAME.view(state, 0)) == public(GAME.view(state, 1)) == public(room(state))


def test_the_private_pictures_alt_text_is_the_same_whatever_else_is_in_hand():
    views = [GAME.view(played(0, goals="1 2 3", start="4", deck="5", hand_1=hand), 0) for hand in ("6 7 8", "6 9 10")]
    one, other = (plan(view, Placement(6, 30, 15)) for view in views)
    assert one.alt == other.alt
    assert one.image != other.image


def test_a_shown_card_is_on_the_board_and_in_its_words():
    state = played(0, hand_1="7 8 9")
    before, after = ART.board(room(state), NAMES), ART.board(room(showing(state)), NAMES)
    assert pixels(before.image, GHOST) == 0 < pixels(after.image, GHOST)
    card = (
        "card 7 (top left vines, road east-west; top right corn, road east-west; bottom left orchard, road south-west"
    )
    assert card in after.alt
    assert card in ART.text(room(showing(state)))


def test_the_status_gives_the_score_and_the_progress():
    # Card 4 alone: four groups of one, one road, and nothing for any goal.
    view = room(played(0, goals="8 13 17", start="4"))
    assert ART.status(view) == "Score **3** of 38 · 14 cards left"
    assert ART.status(typed(EXAMPLE)) == "Score **4** of 32 · 28 points short of the target"
    assert ART.status(typed("goals: 1\nVew Vew")) == "Score **2** of 1 · Won, with 1 point to spare!"


def test_the_text_twin_has_every_block_and_line():
    text = ART.text(typed(EXAMPLE))
    assert "Row 2: A corn, road south-west; B cow; C corn, road north-south; D orchard, road north-south." in text
    assert "Row 3: C 2 pigs; D vines, road south-east." in text
    assert "Roads (each costs 1): −4" in text
    assert all(GOALS[goal].name in text for goal in (1, 13, 18))


def test_the_ending_marks_what_roads_cost_unless_they_are_free():
    def red_on_the_map(mode):
        view = typed(f"mode: {mode}\n{EXAMPLE}")
        return pixels(ART.board(view, ()).image.crop((0, HEAD, 1050, survey(view.blocks, HEAD).bottom)), BAD)

    assert red_on_the_map("easy") == 0 < red_on_the_map("standard")


@pytest.mark.parametrize("first", range(1, 19, 6))
def test_every_goal_has_an_ending(first):
    goals = range(first, first + 6)
    picture = ART.board(typed(EXAMPLE.replace("1 13 18", " ".join(map(str, goals)))), ())
    assert all(GOALS[goal].name in picture.alt for goal in goals)


@pytest.mark.parametrize(
    "make",
    [
        lambda: room(played(14, seed=1)),
        lambda: room(strung_out(14, 0, -2)),
        lambda: room(strung_out(13, 2, 1)),
        lambda: typed("goals: none\ncow"),
        lambda: typed("goals: 2 6 18\n" + "Cew " * 60),
        lambda: typed(f"goals: {' '.join(map(str, GOALS))}\n" + ("Cew Vew " * 29 + "Ons pig" + "\n") * 60),
        lambda: typed(f"goals: {' '.join(map(str, GOALS))}\n" + "Cns\n" * 60),
    ],
    ids=["finished", "wide", "tall", "one block", "one row", "the largest", "one column"],
)
def test_any_map_makes_a_picture_of_bounded_size(make):
    view = make()
    image, alt = ART.board(view, NAMES)
    assert (image.mode, image.width) == ("RGB", 1050)
    assert image.height < 2500
    assert len(encode(image)) <= 250_000
    assert 0 < len(alt) <= 1024
    grid = survey(view.blocks, HEAD)
    assert 0 < grid.left < grid.right <= image.width


@pytest.mark.parametrize(("down", "right"), [(0, -2), (2, 0)])
def test_a_ghost_at_either_end_of_a_very_long_farm_is_seen_whole_and_close_up(down, right):
    view = GAME.view(strung_out(13, down, right), 0)
    places = spots(view.blocks)
    for place in (places[0], places[-1]):
        image = plan(view, Placement(view.hand[0].number, *place)).image.crop((70, HEAD + 55, 1050, 2000))
        # The outline of a card of 55-pixel blocks is 5 thick and some 400 round.
        assert pixels(image, GHOST) > 1500


def test_a_name_that_cannot_be_drawn_becomes_the_seat_number():
    view = room(played(1))
    assert ART.board(view, ("ann", "李雷")) == ART.board(view, ("ann", "Player 2")) != ART.board(view, NAMES)


def test_threads_draw_the_same_pictures():
    views = [room(played(6, seed)) for seed in range(4)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda view: ART.board(view, NAMES), views))
    assert together == [ART.board(view, NAMES) for view in views]


@pytest.mark.parametrize("goals", [0, 3, 6, 7, 14, 15, 18])
def test_no_height_of_map_takes_an_ending_to_2500_pixels(goals, monkeypatch):
    for slow in ("draw_land", "mark_ending", "draw_lines", "ending.draw_goal_tile"):
        monkeypatch.setattr(f"render.agropolis.board.{slow}", lambda *_: None)
    for rows in (9, 16, 25, 40, 46, 60):
        view = typed(f"goals: {' '.join(map(str, range(1, goals + 1))) or 'none'}\n" + "cow\n" * rows)
        assert ART.board(view, ()).image.height < 2500


def test_every_places_top_left_block_has_its_row_and_column_in_a_ghosts_picture():
    view = GAME.view(played(8), 0)
    places = spots(view.blocks)
    (top, left), (bottom, right) = _window(view, Placement(view.hand[0].number, *places[len(places) // 2]))
    assert all(top <= row <= bottom and left <= column <= right for row, column in places)


@pytest.mark.parametrize(("down", "right"), [(0, 2), (2, 0)])
def test_the_longest_farm_stays_under_2500_pixels_on_the_page_too(down, right):
    assert max(panes.farm(room(strung_out(14, down, right))).image.size) < 2500
