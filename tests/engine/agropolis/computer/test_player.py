"""The computer player's choices and reasons. The contract itself is checked in tests/conformance."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from engine.agropolis.computer import search
from engine.agropolis.computer.evaluation import Outlook, own_signs
from engine.agropolis.computer.player import COMPUTER
from engine.agropolis.computer.reasons import reason
from engine.agropolis.computer.signs import Reading, card_signs
from engine.agropolis.farm import survey
from engine.agropolis.game import GAME
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import Placement
from engine.agropolis.notation import read_move
from engine.agropolis.scoring import total
from engine.agropolis.view import placements, with_placement
from engine.network import read_layers
from engine.values import Setup

OWN_DECK = "".join(f"{number}: Ces Osw Vne hen2\n" for number in GOALS)


@pytest.fixture(autouse=True)
def narrow(monkeypatch):
    """A narrow beam runs the same code in a fraction of the time."""
    monkeypatch.setattr(search, "WIDTHS", (3, 2, 2))
    for name, value in {"OPENINGS": 24, "JUDGED": 6, "ENDING_WIDTH": 1}.items():
        monkeypatch.setattr(search, name, value)


def states(setup, strength="easy"):
    state, rng = GAME.start(setup), Random(setup.seed)
    yield state
    while state.active is not None:
        (move,) = COMPUTER.choose(GAME.view(state, state.active), rng, strength)
        state = GAME.apply(state, state.active, move).state
        yield state


def view_after(moves, setup):
    state = next(islice(states(setup), moves, None))
    return GAME.view(state, state.active)


def scored(view, *laid):
    for placement in laid:
        assert placement in placements(view, placement.card)
        view = with_placement(view, placement)
    return total(view.blocks, view.goals, view.mode)


def best_at_once(view):
    return scored(view, read_move(GAME.default(view)))


@pytest.mark.parametrize("first", range(1, 19, 3))
def test_a_plan_is_legal_and_scores_what_it_says_under_every_goal(first):
    mode, deck = ("standard", "easy", "fees")[first // 3 % 3], OWN_DECK if first == 7 else None
    goals = {"goals": f"{first} {first + 1} {first + 2}"}
    view = view_after(5, Setup(first % 4 + 1, {"mode": mode}, first, goals, deck))
    verdicts = search.Search(view).verdicts(Random(0), 3)
    assert len(verdicts) == 3
    for verdict in verdicts:
        assert len({placement.card for placement in verdict.placements} - {laid.card for laid in view.laid}) == 4
        assert scored(view, *verdict.placements) == verdict.total


@pytest.mark.parametrize("seats", GAME.players)
def test_the_top_card_is_planned_for_only_when_its_drawer_plays_again(seats):
    view = view_after(0, Setup(seats))
    arrivals = search._arrivals(view, Random(0), 4)
    assert arrivals.index((view.top.number,)) == seats - 1


@pytest.mark.parametrize("goal", GOALS)
def test_a_goals_weights_have_a_row_for_each_of_its_signs_and_for_a_constant_and_its_points(goal):
    view, layers = view_after(0, Setup(1)), read_layers("engine.agropolis.computer")
    seen = Reading(survey(view.blocks), view.cards_left)
    shared = len(seen.signs) + 2 * len(card_signs(view.top))
    assert len(layers["shared"].rows) == len(layers[f"goal {goal} shared"].rows) == shared
    assert len(layers[f"goal {goal}"].rows) == len(own_signs(seen, goal))


def test_a_cards_signs_are_its_livestock_its_lone_roads_its_far_crop_and_how_its_roads_run():
    # Card 2 is Oew Cew over pig2 Ves: two roads, of which the vineyard has one to itself.
    signs = card_signs(view_after(0, Setup(1)).card(2))
    assert list(signs) == [0, 0, 0, 1, 0, 0, *(0, 0, 1), *(1, 0, 0), 0, 2]


def test_the_outlook_under_a_goal_for_pigs_is_better_with_pigs_to_come():
    view = view_after(9, Setup(1, deal={"goals": "1 6 10"}))
    outlook, farm = Outlook(view.goals, view.mode, view.cards), survey(view.blocks)
    pigs, cows = (outlook.points(farm, outlook.supply(cards, cards)) for cards in ((2, 7, 15), (4, 12, 17)))
    assert pigs > cows


@pytest.mark.parametrize(("others", "winner"), [([990, 990], "b"), ([700, 700, 700], "a")])
def test_an_opening_with_two_plans_nearly_as_good_outvotes_the_best_plan_and_poor_ones_do_not(others, winner):
    valued = [(1000, "a"), *((value, "b") for value in others)]
    elected = search._elected([search._Plan((value,), (opening,), 0, None, (), {}) for value, opening in valued])
    assert (elected.steps, elected.rank) == ((winner,), (1000,))


@pytest.mark.parametrize("seats", [1, 3])
def test_the_last_cards_are_all_planned_and_the_plan_is_worth_its_final_score(seats):
    view = view_after(11, Setup(seats, seed=2))
    (verdict,) = search.Search(view).verdicts(Random(0), 1)
    assert len(verdict.placements) == 3
    assert verdict.value == 100 * scored(view, *verdict.placements)


def test_strong_outscores_easy_on_the_same_deal():
    easy, strong = ([*states(Setup(3, seed=4), strength)][-1] for strength in ("easy", "strong"))
    assert GAME.score(GAME.view(strong, None)).totals > GAME.score(GAME.view(easy, None)).totals


def test_easy_varies_but_never_gives_away_more_than_a_point():
    view = view_after(4, Setup(1))
    moves = {COMPUTER.choose(view, Random(seed), "easy")[0] for seed in range(12)}
    assert len(moves) > 1
    assert min(scored(view, read_move(move)) for move in moves) >= best_at_once(view) - 1


def test_the_last_card_goes_where_it_scores_most_and_its_value_is_the_final_score():
    view = view_after(13, Setup(2, seed=3))
    best = best_at_once(view)
    for strength in ("easy", "strong"):
        assert scored(view, read_move(COMPUTER.choose(view, Random(0), strength)[0])) == best
    worst = min(placements(view, view.hand[0].number), key=lambda placement: scored(view, placement))
    first, played = COMPUTER.advise(view, Random(0), 1, (str(worst),))
    assert (first.value, played.moves, played.value) == (best, (str(worst),), scored(view, worst))


def test_a_shown_card_is_the_only_one_played_or_advised():
    view = view_after(2, Setup(2))
    for card in view.hand:
        shown = replace(view, shown=card)
        drafts = [
            COMPUTER.choose(shown, Random(0), "easy"),
            *(each.moves for each in COMPUTER.advise(shown, Random(0), 3)),
        ]
        assert [read_move(move).card for (move,) in drafts] == [card.number] * 4


def test_showing_a_card_is_worth_its_best_placement():
    view = view_after(12, Setup(1))
    (best,) = COMPUTER.advise(view, Random(0), 1)
    show = (f"show {read_move(best.moves[0]).card}",)
    assert [(each.moves, each.value) for each in COMPUTER.advise(view, Random(0), 1, show)] == [
        (best.moves, best.value),
        (show, best.value),
    ]


def typed(rows, goals=""):
    """A view of a typed map, whose top left block is at row 1 and column 1, with the built-in cards to place."""
    view = GAME.tally(f"goals: {goals}\n" + rows.replace("/", "\n")).view
    return replace(view, cards=view_after(0, Setup(1)).cards)


# Card 1 is Oew Vew over Csw cow. Card 5 is Ons Vne over Cns pig.
@pytest.mark.parametrize(
    ("rows", "goals", "placement", "words"),
    [
        ("Cew . . Cew / Vew . . Oew", "", Placement(1, 1, 2), "joins two roads"),
        ("Vew / Ons", "", Placement(1, 1, 2), "extends a road; adds a road"),
        ("cow / Vns / Ons / Cns", "", Placement(1, 0, -1), "grows the largest herd to 2; adds two roads"),
        (
            "Vns / Ons / Cns / cow",
            "10",
            Placement(5, -1, 0),
            "brings pigs beside the largest vineyard (+2); adds two roads",
        ),
        ("Vns / Ons / Cns / cow", "5", Placement(5, -1, 2), "adds two roads; costs 1 in All the Way Home"),
        ("pig / Vns", "3", Placement(5, 1, 1), "adds a road"),
        ("cow pig / Ons Vns", "3", Placement(5, 1, 1), "saves 2 in Udderly Impossible; cuts the largest herd to 1"),
        ("Oew Vew / Csw cow", "", Placement(1, 1, 1), "leaves the groups, roads and goals as they stand"),
    ],
)
def test_a_reason_says_what_the_card_does(rows, goals, placement, words):
    assert reason(typed(rows, goals), placement) == words


def test_a_reason_names_the_next_card_only_if_it_is_in_sight_and_builds_on_this_one():
    view = view_after(0, Setup(2, deal={"start": "1", "hand 1": "2 3 4", "hand 2": "5", "deck": "6"}))
    sequels = [Placement(3, 30, 17), Placement(6, 30, 17), Placement(5, 30, 17), Placement(3, 30, 11)]
    named = [f"for card {sequel.card}" in reason(view, Placement(2, 30, 15), sequel) for sequel in sequels]
    assert named == [True, True, False, False]


def test_a_reason_with_too_much_to_say_is_cut_between_its_remarks():
    view = replace(view_after(6, Setup(1)), goals=tuple(GOALS))
    reasons = [reason(view, placement) for placement in placements(view, view.hand[0].number)[:30]]
    assert 130 < max(map(len, reasons)) <= 150
