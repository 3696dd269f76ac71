import pytest

from bot.panels.agropolis import panel
from bot.panels.screen import MAX_ARGUMENT, MAX_TEXT, Menu, PanelInput, confirm, suggest
from engine.agropolis.game import GAME
from engine.agropolis.goals import GOALS
from engine.values import named
from render.agropolis.art import ART
from tests.render.agropolis.farms import NAMES, played, showing, strung_out

OPENING = {"goals": "8 13 17", "start": "4", "hand_1": "1 2 3", "hand_2": "9"}


def opener(state, seat):
    """A function from a cursor to the seat's screen, which it holds to Discord's limits."""
    view, preview = GAME.view(state, seat), GAME.preview(state, seat, ())

    def look(cursor=""):
        due = seat in GAME.waiting(state)
        inputs = PanelInput(
            GAME, ART, seat, NAMES, view, (), preview, lambda m: GAME.preview(state, seat, m), cursor, due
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
            assert sum(item.chosen for item in row.items) == 1
            assert all(len(item.label) <= 100 and len(item.note) <= 100 for item in row.items)
        else:
            assert 1 <= len(row) <= (4 if index == 4 else 5)
            assert all(len(button.label) <= 80 for button in row)
    assert all(len(control.act.argument) <= MAX_ARGUMENT for control in controls(screen) if control.act)


def reach(state, choices):
    """Every move that can be confirmed after at most this many choices on the panel that Play opens.

    Opening every screen would be slow, so the last choice's is taken to confirm its own cursor, and a sample checked.
    """
    look = opener(state, state.active)
    opened, frontier, moves = set(), {""}, set()
    for _ in range(choices):
        screens = [look(cursor) for cursor in frontier]
        opened |= frontier
        moves |= {move for screen in screens for move in acts(screen, "confirm")}
        frontier = {cursor for screen in screens for cursor in acts(screen, "go") if "rules" not in cursor} - opened
    placements = sorted(cursor for cursor in frontier if cursor.startswith("place"))
    for cursor in placements[::25]:
        assert acts(look(cursor), "confirm") == [cursor]
    return moves | set(placements)


@pytest.mark.parametrize(("turns", "seed", "seats"), [(11, 0, 2), (12, 1, 4), (13, 2, 3)])
def test_play_three_choices_and_confirm_reach_every_legal_move_and_no_other(turns, seed, seats):
    state = played(turns, seed, seats)
    assert reach(state, 3) == set(GAME.moves(state, state.active))


@pytest.mark.parametrize(("down", "right"), [(0, 2), (-2, 0), (2, -1)])
def test_a_freakishly_long_farm_adds_one_page(down, right):
    state = strung_out(13, down, right)
    assert reach(state, 4) == {move for move in GAME.moves(state, 0) if move.startswith("place")}


def test_the_panel_opens_with_a_ghost_that_covers_nothing_and_says_what_to_do():
    screen = opener(played(0, **OPENING), 0)()
    assert acts(screen, "confirm") == ["place 1 O30"]
    assert "Your turn" in screen.text
    assert "Card 2: 🍎 orchard ─, 🌽 corn ─ / 🐖 2 pigs, 🍇 vines ┌" in screen.text
    assert screen.picture().image.width == 1050


def test_the_forecast_gives_each_line_that_would_change():
    # Card 2 to the left of card 4 joins its pigs to nothing, and its road to card 4's along the top.
    # Its vineyard's road is a second one.
    text = opener(played(0, **OPENING), 0)("place 2 K30").text
    assert text.endswith("**With card 2 at K30: 3 → 2** of 38\n- Roads −1 → −2 (**−1**)")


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


def test_a_solo_player_has_nobody_to_show():
    assert not [control for control in controls(opener(played(0, seats=1), 0)()) if "Show" in control.label]


def test_after_showing_only_that_card_is_offered():
    screen = opener(showing(played(0, **OPENING)), 0)("place 2 K30")
    assert {move.removeprefix("rules ").split()[1] for move in acts(screen, "go") + acts(screen, "confirm")} == {"1"}


def test_out_of_turn_a_player_plans_with_their_own_card_and_cannot_confirm():
    screen = opener(played(0, **OPENING), 1)()
    assert {move.removeprefix("rules ").split()[1] for move in acts(screen, "go")} == {"9"}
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
    assert not screen.rows
    assert screen.picture().alt
