"""Dealing, placing, passing and showing. Card 1, ``Oew Vew Csw cow``, starts each map on M30."""

from random import Random

import pytest

from engine.agropolis.game import GAME
from engine.agropolis.grid import Placement, column_label, parse_column
from engine.agropolis.view import placements, with_placement
from engine.errors import BadInput, IllegalMove, MalformedMove
from engine.values import Event, Setup
from tests.engine.agropolis.map_writing import write_map


def dealt(seats=1):
    """Seat 0 holds 2, 3 and 4; the other seats and then the deck take 5 to 15 in order."""
    deal = {"goals": "16 17 18", "start": "1", "hand 1": "2 3 4", "deck": " ".join(map(str, range(4 + seats, 16)))}
    return GAME.start(Setup(seats, deal=deal | {f"hand {seat + 1}": str(4 + seat) for seat in range(1, seats)}))


def after(state, *moves):
    for move in moves:
        state = GAME.apply(state, state.active, move).state
    return state


def played_out(state):
    """The outcome of each turn, always putting the lowest card on M30."""
    outcomes = []
    while GAME.waiting(state):
        outcomes.append(GAME.apply(state, state.active, f"place {state.hands[state.active][0]} M30"))
        state = outcomes[-1].state
    return outcomes


def rows(state):
    return [" ".join(line.split()) for line in write_map(GAME.view(state, None)).splitlines()[2:]]


@pytest.mark.parametrize(("hands", "deck"), [((3,), 11), ((3, 1), 10), ((3, 1, 1), 9), ((3, 1, 1, 1), 8)])
def test_the_first_player_is_dealt_three_cards_and_the_others_one(hands, deck):
    view = GAME.view(GAME.start(Setup(len(hands), seed=9)), None)
    assert (view.hand_sizes, view.deck_size, view.cards_left, view.active) == (hands, deck, 14, 0)
    assert (len(view.goals), view.target, len(view.plots), view.last) == (3, sum(view.goals), 4, None)


def test_a_seed_gives_the_same_goals_and_first_card_at_any_table():
    deals = [GAME.start(Setup(seats, {"mode": mode}, seed=5)) for seats, mode in ((1, "easy"), (4, "fees"))]
    assert (deals[0].goals, deals[0].laid) == (deals[1].goals, deals[1].laid)
    assert GAME.start(Setup(1, {"mode": "easy"}, seed=6)) != deals[0]


def test_a_deal_may_be_fixed_in_part():
    state = GAME.start(Setup(2, deal={"goals": "1, 2", "deck": "9 8"}))
    assert (state.goals[:2], len(state.goals), state.deck[:2], len(state.deck)) == ((1, 2), 3, (9, 8), 10)


@pytest.mark.parametrize(
    ("deal", "complaint"),
    [
        ({"goals": "1 2 3", "start": "3"}, "card 3 in both 'goals' and 'start'"),
        ({"hand 2": "4 5"}, "lists 2 cards, and has room for 1"),
        ({"hand 3": "4"}, "no part called 'hand 3'"),
        ({"deck": "19"}, "'19' is not a card"),
        ({"deck": "4 4"}, "card 4 is listed twice"),
    ],
)
def test_an_impossible_deal_is_refused(deal, complaint):
    with pytest.raises(BadInput, match=complaint):
        GAME.start(Setup(2, deal=deal))


def test_the_rest_of_the_hand_passes_left_and_the_player_draws_the_top_card():
    state = after(dealt(3), "place 3 O30")
    assert (state.hands, state.active, GAME.view(state, None).top.number) == (((7,), (2, 4, 5), (6,)), 1, 8)


def test_alone_the_player_keeps_the_hand_and_draws():
    state = after(dealt(), "place 3 O30")
    assert (state.hands, state.active) == (((2, 4, 5),), 0)


def test_passed_and_drawn_cards_are_told_only_to_their_holders():
    # Card 2, Oew Cew pig2 Ves, covers card 1 whole: four groups of 1 and two roads again. Only goal 18 moves, 2 to 4.
    assert GAME.apply(dealt(3), 0, "place 2 M30").events == (
        Event("{0} placed card 2 at M30 (+2)."),
        Event("{1} was passed cards 3 and 4.", audience=(1,)),
        Event("{0} drew card 7.", audience=(0,)),
    )


def test_once_the_deck_is_empty_the_hands_run_down():
    sizes = [tuple(map(len, outcome.state.hands)) for outcome in played_out(dealt(4))]
    assert sizes[7:] == [(3, 1, 1, 1), (0, 3, 1, 1), (0, 0, 3, 1), (0, 0, 0, 3), (2, 0, 0, 0), (0, 1, 0, 0), (0,) * 4]


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_the_game_ends_with_the_fourteenth_placement(seats):
    outcomes = played_out(dealt(seats))
    assert [outcome.state.active for outcome in outcomes] == [turn % seats for turn in range(1, 14)] + [None]
    assert outcomes[-1].events[-1].headline
    assert "against a target of 51. You fell" in outcomes[-1].events[-1].text
    assert GAME.report(outcomes[-1].state) == {"won": False}
    with pytest.raises(IllegalMove, match="over"):
        GAME.apply(outcomes[-1].state, 0, "place 2 M30")


def test_a_solo_move_reveals_nothing_once_no_card_lies_under_the_top_one():
    assert [outcome.revealed for outcome in played_out(dealt())] == [True] * 10 + [False] * 4


def test_a_card_must_cover_a_block_or_share_a_side_with_one():
    around = {f"{column}{row}" for column in "KLMNO" for row in range(28, 33)}
    assert {move.split()[2] for move in GAME.moves(dealt(), 0) if "place" in move} == around - {
        "K28",
        "O28",
        "K32",
        "O32",
    }
    for cell in ("O32", "K28", "P30"):
        with pytest.raises(IllegalMove, match="would not join the map"):
            after(dealt(), f"place 2 {cell}")


def test_a_turned_card_has_its_blocks_and_roads_upside_down():
    # Card 2 is Oew Cew / pig2 Ves.
    assert rows(after(dealt(), "place 2 O30 turned")) == ["Oew Vew Vnw pig2", "Csw cow Cew Oew"]


def test_a_new_card_lies_on_top():
    state = after(dealt(), "place 2 N31")
    assert rows(state) == ["Oew Vew .", "Csw Oew Cew", ". pig2 Ves"]
    assert [plot.layer for plot in GAME.view(state, None).plots] == [0, 0, 0, 1, 1, 1, 1]
    assert GAME.describe(GAME.view(dealt(), 0), "place 2 N31") == "Place card 2 at N31, covering 1 block"


def test_only_the_seat_on_turn_moves_and_only_with_its_own_cards():
    with pytest.raises(IllegalMove, match="not your turn"):
        GAME.apply(dealt(2), 1, "show 5")
    with pytest.raises(IllegalMove, match="Card 5 is not in your hand"):
        GAME.apply(dealt(2), 0, "place 5 M30")


def test_a_shown_card_is_public_and_is_the_only_one_that_may_be_placed():
    state = after(dealt(2), "show 3")
    room = GAME.view(state, None)
    assert (room.shown.number, room.hand, room.active) == (3, (), 0)
    assert GAME.suggestions(room) == GAME.suggestions(GAME.view(state, 1)) == GAME.moves(state, 0)
    assert {move.split()[1] for move in GAME.moves(state, 0)} == {"3"}
    for move in ("place 2 M30", "show 2", "show 3"):
        with pytest.raises(IllegalMove, match="You have shown card 3"):
            after(state, move)
    assert GAME.view(after(state, "place 3 M30"), None).shown is None
    assert GAME.suggestions(GAME.view(dealt(2), 0)) == []


def test_a_preview_has_the_new_map_and_score_but_draws_nothing():
    preview = GAME.preview(dealt(2), 0, ["place 2 O30"])
    real = GAME.view(after(dealt(2), "place 2 O30"), 0)
    assert (preview.view.plots, GAME.score(preview.view), preview.complete) == (real.plots, GAME.score(real), True)
    assert (preview.view.top.number, [card.number for card in preview.view.hand]) == (6, [3, 4])


def test_a_seat_may_plan_out_of_turn_without_changing_anything_but_the_map():
    view = GAME.view(dealt(2), 1)
    planned = with_placement(view, placements(view, 5)[0])
    assert (planned.last, len(planned.plots)) == (Placement(5, 28, 12), 8)
    assert (planned.hand, planned.top, planned.active) == (view.hand, view.top, 0)


def test_the_default_is_a_placement_that_scores_most():
    state = dealt()
    totals = {move: GAME.score(GAME.preview(state, 0, [move]).view).totals[0] for move in GAME.moves(state, 0)}
    assert totals[GAME.default(GAME.view(state, 0))] == max(totals.values())


def test_an_imagined_game_may_hide_any_unseen_card_in_another_hand():
    view = GAME.view(dealt(2), 0)
    assert {GAME.imagine(view, Random(seed)).hands[1][0] for seed in range(100)} == {5, *range(7, 16)}


@pytest.mark.parametrize(
    ("down", "right", "label"), [(-2, 0, "M2"), (2, 0, "M58"), (0, -2, "ZK30"), (0, 2, "AO30")], ids=list("nswe")
)
def test_labels_reach_the_end_of_fourteen_cards_in_a_line(down, right, label):
    state = dealt()
    for count in range(1, 15):
        move = str(Placement(state.hands[0][0], 30 + down * count, 13 + right * count))
        assert move in GAME.moves(state, 0)
        state = after(state, move)
    assert move == f"place 15 {label}"


def test_columns_run_on_past_both_ends_of_the_alphabet():
    labels = {-1: "ZY", 0: "ZZ", 1: "A", 26: "Z", 27: "AA", 60: "BH"}
    assert {column: column_label(column) for column in labels} == labels
    assert {parse_column(label.lower()): label for label in labels.values()} == labels


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("7 m32", "place 7 M32"),
        ("7m32", "place 7 M32"),
        ("Place card 7 at M 32.", "place 7 M32"),
        ("7, M32, t", "place 7 M32 turned"),
        ("place card 7 turned at M32", "place 7 M32 turned"),
        ("7 m32 180", "place 7 M32 turned"),
        ("7 t32", "place 7 T32"),
        ("7 t 32", "place 7 T32"),
        ("7 t r32", "place 7 R32 turned"),
        ("７\u00a0Ｍ３２", "place 7 M32"),
        ("SHOW card #12", "show 12"),
        ("7 m321", None),
    ],
)
def test_a_move_is_read_as_people_type_it(typed, move):
    if move is None:
        with pytest.raises(MalformedMove):
            GAME.parse_move(typed)
    else:
        assert GAME.parse_move(typed) == move
