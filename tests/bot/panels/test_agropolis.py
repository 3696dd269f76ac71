from itertools import combinations

import pytest
from msgspec.structs import replace

from bot.panels.agropolis import panel
from bot.panels.agropolis.wording import scoring
from bot.panels.screen import HAND, MAX_ARGUMENT, MAX_TEXT, Menu, PanelInput, confirm, suggest
from engine.agropolis.game import GAME
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import spots
from engine.agropolis.state import covered
from engine.values import named
from render.agropolis.art import ART
from tests.render.agropolis.farms import NAMES, played, showing, strung_out

OPENING = {"goals": "8 13 17", "start": "4", "hand_1": "1 2 3", "hand_2": "9"}


def opener(state, seat):
    """A function from a cursor to the seat's screen, which it holds to Discord's limits."""
    view, preview = GAME.view(state, seat), GAME.preview(state, seat, ())

    def look(cursor="", **more):
        due = seat in GAME.waiting(state)
        inputs = PanelInput(
            GAME, ART, seat, NAMES, view, (), preview, lambda m: GAME.preview(state, seat, m), cursor, due, **more
        )
        screen = panel(inputs)
        check_limits(screen)
        return screen

    return look


def controls(screen):
    return [control for row in screen.rows for control in (row.items if isinstance(row, Menu) else row)]


def acts(screen, verb):
    return [control.act.argument for control in controls(screen) if control.act and control.act.verb == verb]


def press(screen, label):
    (act,) = [control.act for control in controls(screen) if control.label == label]
    return act


def check_limits(screen):
    assert len(named(screen.text, ["n" * 64] * 4)) <= MAX_TEXT
    assert len(screen.rows) <= 5
    for index, row in enumerate(screen.rows):
        if isinstance(row, Menu):
            assert 1 <= len(row.items) == len({item.act for item in row.items}) <= 25
            assert sum(item.chosen for item in row.items) == (row.prompt == "Card")
            assert all(len(item.label) <= 100 and len(item.note) <= 100 for item in row.items)
        else:
            assert 1 <= len(row) <= (4 if index == 4 else 5)
            assert all(len(button.label) <= 80 for button in row)
    assert all(len(control.act.argument) <= MAX_ARGUMENT for control in controls(screen) if control.act)


def pages_to_each_move(state):
    """For each move that the menus offer after a card is chosen, how often **Further** has to be chosen first."""
    look, found = opener(state, state.active), {}
    for card in look().rows[0].items:
        frontier, pages = [card.act.argument], 0
        while frontier:
            menus = [row for cursor in frontier for row in look(cursor).rows[1:] if isinstance(row, Menu)]
            items = [item for menu in menus for item in menu.items]
            found = {item.act.argument: pages for item in items if "Further" not in item.label} | found
            frontier, pages = {item.act.argument for item in items} - set(found), pages + 1
    for move in sorted(found)[::25]:
        assert acts(look(move), "confirm") == [move]
    return found


def placements_of(state):
    return {move for move in GAME.moves(state, state.active) if move.startswith("place")}


@pytest.mark.parametrize("turns", [0, 2, 4])
def test_a_card_and_a_place_reach_every_legal_placement_and_no_other(turns):
    state = played(turns)
    assert pages_to_each_move(state) == dict.fromkeys(placements_of(state), 0)


@pytest.mark.parametrize(
    "make",
    [
        lambda: played(11, 0, 2),
        lambda: played(12, 1, 4),
        lambda: played(13, 2, 3),
        lambda: strung_out(13, 0, 2),
        lambda: strung_out(13, -2, 0),
        lambda: strung_out(13, 2, -1),
    ],
)
def test_a_large_farm_adds_a_page_on_each_side_and_a_freakish_one_two(make):
    state = make()
    pages = pages_to_each_move(state)
    assert set(pages) == placements_of(state)
    assert max(pages.values()) <= (1 if len(spots(covered(state))) <= 73 + 2 * 24 else 2)


def test_places_are_in_the_order_of_their_labels_and_give_no_score_away():
    [menu] = [row for row in opener(played(0, **OPENING), 0)().rows[1:] if isinstance(row, Menu)]
    assert menu.prompt == "Place its top left at K29 … O31"
    assert [item.label for item in menu.items[2:6]] == [
        "K31 to L32",
        "L28 to M29",
        "L29 to M30 · covers 1 block",
        "L30 to M31 · covers 2 blocks",
    ]
    assert not any(item.note for item in menu.items)


def test_the_arrows_give_way_to_a_large_farms_places_only_until_one_is_chosen():
    look = opener(played(11), 1)
    first = look(look().rows[0].items[3].act.argument)
    assert [isinstance(row, Menu) for row in first.rows] == [True, True, True, True, False]
    assert "←" in [button.label for button in look(first.rows[2].items[0].act.argument).rows[3]]


def test_the_panel_opens_with_a_ghost_that_covers_nothing_and_says_little():
    screen = opener(played(0, **OPENING), 0)()
    assert acts(screen, "confirm") == ["place 1 O30"]
    assert screen.text.startswith("**Your turn.**")
    assert len(screen.text) < 160
    assert screen.text.isascii()
    assert screen.picture().image.width == 1050


def test_my_hand_has_the_cards_in_words_and_keeps_the_aim():
    screen = opener(played(0, **OPENING), 0)(HAND, stored_cursor="ask place 2 K30")
    assert "Card 2: top left orchard, road east-west; top right corn, road east-west; bottom left 2 pigs" in screen.text
    assert acts(screen, "confirm") == ["place 2 K30"]


def test_the_forecast_gives_each_line_that_would_change():
    # Card 2 to the left of card 4 joins its pigs to nothing, and its road to card 4's along the top.
    # Its vineyard's road is a second one.
    text = opener(played(0, **OPENING), 0)("place 2 K30").text
    assert text == "**Your turn.** Adjust it, or **Confirm**.\n**With card 2 at K30: 3 → 2** of 38\n-# Roads −1"


def test_arrows_move_one_block_and_slide_round_corners():
    look = opener(played(0, **OPENING), 0)
    screen = look("place 1 O30")
    assert [press(screen, label).argument for label in ("←", "↑", "↓", "Turn")] == [
        "place 1 N30",
        "place 1 O29",
        "place 1 O31",
        "place 1 O30 turned",
    ]
    assert press(screen, "→") is None
    assert press(look("place 1 O29"), "↑").argument == "place 1 N28"


@pytest.mark.parametrize("cursor", ["nonsense", "place 9 O30", "place 1 A1", "show 1", "ask ", "ask place 9 O30"])
def test_a_cursor_that_makes_no_sense_is_as_good_as_none(cursor):
    look = opener(played(0, **OPENING), 0)
    assert (look(cursor).text, look(cursor).rows) == (look().text, look().rows)


def test_showing_a_card_warns_that_it_binds_and_can_be_declined():
    look = opener(played(0, **OPENING), 0)
    asking = look(press(look("place 2 K30"), "Show card…").argument)
    assert "must then place this card" in asking.text
    assert press(asking, "Show card 2") == confirm("show 2")
    assert press(asking, "Keep it hidden").argument == "place 2 K30"


@pytest.mark.parametrize("goals", ["3 4 15", "14 16 18"])
def test_the_exact_scoring_is_one_tap_away_and_keeps_the_ghost(goals):
    look = opener(played(0, goals=goals, hand_1="2"), 0)
    page = look(press(look("place 2 K30"), "How to score").argument)
    assert all(GOALS[int(goal)].text in page.text for goal in goals.split())
    assert acts(page, "go") == ["place 2 K30"]


@pytest.mark.parametrize(
    ("mode", "goals", "words"),
    [
        ("standard", "3 5 6", "Reach 14 points by the last card to win.** That is the goals' numbers, 3 + 5 + 6."),
        ("easy", "3 5 6", "roads are free"),
        # The strips of goals 3, 5 and 6 show 0, 2 and 2 cows, and 0, 0 and 2 pigs.
        ("fees", "3 5 6", f"plus **feed fees** of 4 for cows ({GOALS[3].name}) and 2 for pigs ({GOALS[5].name})."),
        ("fees", "1 2 6", "None of these goals charges"),
    ],
)
def test_the_scoring_explains_the_mode_and_the_target(mode, goals, words):
    look = opener(played(0, mode=mode, goals=goals), 0)
    assert words in look(press(look(), "How to score").argument).text


def test_the_scoring_of_any_three_goals_fits_a_panel():
    view = GAME.view(played(0, mode="fees"), 0)
    assert max(len(scoring(replace(view, goals=goals))) for goals in combinations(GOALS, 3)) <= MAX_TEXT


def test_a_solo_player_has_nobody_to_show():
    assert not [control for control in controls(opener(played(0, seats=1), 0)()) if "Show" in control.label]


def test_after_showing_only_that_card_is_offered():
    screen = opener(showing(played(0, **OPENING)), 0)("place 2 K30")
    assert {move.partition("place ")[2].split()[0] for move in acts(screen, "go") + acts(screen, "confirm")} == {"1"}


def test_out_of_turn_a_player_plans_with_their_own_card_and_cannot_confirm():
    screen = opener(played(0, **OPENING), 1)()
    assert {move.partition("place ")[2].split()[0] for move in acts(screen, "go")} == {"9"}
    assert acts(screen, "confirm") == acts(screen, "suggest") == []
    assert "{0} is to play" in screen.text


def test_a_teammate_can_suggest_the_shown_card_but_never_their_own():
    look = opener(showing(played(0, **OPENING)), 1)
    assert press(look(), "Suggest this") == suggest("place 1 O30")
    own = look(press(look(), "Card 9, upright").argument)
    assert acts(own, "suggest") == acts(own, "confirm") == acts(look(), "confirm") == []
    assert look().picture().image != own.picture().image


@pytest.mark.parametrize(("turns", "reason"), [(13, "You hold no card"), (14, "The farm is finished")])
def test_with_no_card_to_try_the_panel_says_why(turns, reason):
    screen = opener(played(turns), 0)()
    assert reason in screen.text
    assert "Reach" in opener(played(turns), 0)(press(screen, "How to score").argument).text
    assert screen.picture().alt
