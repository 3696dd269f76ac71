"""Which cards a game uses, and how they are dealt."""

from collections import Counter

import pytest

from engine.agricola.core.card import CARDS
from engine.agricola.deal import deck
from engine.agricola.game import GAME
from engine.values import Setup
from tests.engine.agricola.positions import covers, everything

KINDS = ("occupation", "minor", "disaster")


def start(seats, seed=0, **options):
    return GAME.start(Setup(seats, {key: str(on).lower() for key, on in options.items()}, seed))


def used(seats, **options):
    rules = start(seats, **options).rules
    return {key for kind in KINDS for key in deck(rules, kind, "expansion")}


@covers("G3")
@pytest.mark.parametrize(
    ("moor", "disasters", "occupations", "minors"),
    [
        (True, True, (3, 3, 3, 3, 3), (3, 3, 3, 3, 3)),
        (True, False, (3, 3, 3, 3, 3), (3, 3, 3, 3, 3)),
        (False, True, (3, 3, 3, 2, 2), (3, 3, 3, 2, 2)),
        (False, False, (3, 3, 3, 2, 1), (3, 3, 3, 2, 2)),
    ],
)
def test_a_hand_has_its_share_of_the_expansion_and_the_disaster_displaces_a_basic_minor(
    moor, disasters, occupations, minors
):
    for seats, new_occupations, new_minors in zip(range(1, 6), occupations, minors, strict=True):
        for hand in start(seats, seats, moor=moor, disasters=disasters).secrets.hands:
            assert Counter((CARDS[key].deck, CARDS[key].kind) for key in hand) == +Counter(
                {
                    ("expansion", "occupation"): new_occupations,
                    ("basic", "occupation"): 7 - new_occupations,
                    ("expansion", "minor"): new_minors,
                    ("basic", "minor"): 7 - disasters - new_minors,
                    ("expansion", "disaster"): int(disasters),
                }
            )


@pytest.mark.parametrize("seats", range(1, 6))
def test_without_the_expansion_a_hand_is_seven_and_seven_from_the_basic_deck(seats):
    for hand in start(seats, expansion=False).secrets.hands:
        assert Counter((CARDS[key].deck, CARDS[key].kind) for key in hand) == {
            ("basic", "occupation"): 7,
            ("basic", "minor"): 7,
        }


def test_without_the_moor_its_cards_are_left_out():
    assert used(2) - used(2, moor=False) == {
        *("clear-cutter", "cowboy", "developer", "fuel-trader", "groundskeeper", "hard-worker", "horse-salesman"),
        *("nurse", "nursemaid", "witch-woman", "gravel-pit", "natural-gas", "rocky-fields", "strip-mine", "wild-oats"),
        *("chiefs-dog", "chimney-flue", "horse-market", "hot-springs", "sauna", "wild-horses", "drought", "earthquake"),
        *("forest-fire", "mudslide", "rocky-soil", "blizzard", "plague"),
    }


@covers("G13")
def test_solo_leaves_out_the_cards_that_need_an_opponent_and_you_move_the_fog_yourself():
    assert used(2) - used(1) == {
        *("chiefs-brother", "disaster-manager", "groundskeeper", "horse-salesman", "philanthropist", "prophet"),
        "wild-horses",
    }
    table = everything(1).bring("wild-oats").play("done").bring("fog").play("pick wood").end_round()
    assert (table.prompt().kind, table.state.gone) == ("move-fog", ("wild-oats",))


@covers("G14")
def test_without_disasters_the_manager_and_the_prophet_go_too():
    missing = used(2) - used(2, disasters=False)
    assert ({key for key in missing if CARDS[key].kind != "disaster"}, len(missing)) == (
        {"disaster-manager", "prophet"},
        25,
    )


@covers("llama-llama-duck")
def test_llama_llama_duck_is_the_one_card_that_is_never_dealt_or_drawn():
    assert {key for key, card in CARDS.items() if card.deck == "expansion"} - used(2) == {"llama-llama-duck"}
    assert "llama-llama-duck" not in start(2).secrets.undealt


@covers("G1")
@pytest.mark.parametrize("seats", [1, 5])
def test_all_27_start_cards_are_used_at_every_player_count(seats):
    dealt = {it.start_card for seed in range(200 // seats) for it in start(seats, seed, cards=False).players}
    assert dealt == {f"{number}{letter}" for number in range(1, 10) for letter in ("", "A", "B")}
