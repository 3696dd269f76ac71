"""The computer in the card draft."""

from random import Random

import pytest
from msgspec.structs import replace

from engine.agricola import components
from engine.agricola.computer.packs import judge
from engine.agricola.computer.player import COMPUTER
from engine.agricola.core.card import CARDS
from engine.agricola.deal import deck
from engine.agricola.game import GAME
from engine.agricola.state import Printed
from engine.agricola.steps.packs import KINDS
from engine.values import Setup

CLASSIC = {"moor": "false", "expansion": "false", "draft": "7of7"}
IDLE = "academic clay-firer clay-seller dock-worker meat-seller stablemaster"
"""None of these brings any goods or points by itself."""
SLIGHT = "butter-churn clay-supports feed-pellets manger shepherds-pipe spindle"


def view_with(occupation, minor, data=None):
    deal = {"pack 1": f"{IDLE} {occupation} {SLIGHT} {minor}"}
    return GAME.view(GAME.start(Setup(4, CLASSIC, 1, deal, data, GAME.revision)), 0)


def test_it_keeps_the_cards_that_bring_goods_or_points_and_says_why():
    view = view_with("woodcutter", "dovecote")
    assert COMPUTER.choose(view, Random(1), "strong") == ("keep woodcutter", "keep dovecote")
    (best,) = COMPUTER.advise(view, Random(1), 1)
    assert best.reason.startswith("Woodcutter adds about ")


def test_it_judges_a_card_by_its_figures_and_not_its_name():
    data = components.built_in()
    dear = replace(data, cards=data.cards | {"dovecote": Printed(({"stone": 12},)), "spindle": Printed(points=4)})
    view = view_with("woodcutter", "dovecote", components.write(dear))
    assert COMPUTER.choose(view, Random(1), "strong")[1] == "keep spindle"


def test_sure_points_and_food_come_before_goods_that_each_take_a_placement():
    state = GAME.start(Setup(2, CLASSIC, 1, revision=GAME.revision))
    verdicts = judge(state, 0, ["dovecote", "corn-scoop"])
    assert verdicts["dovecote"].points > verdicts["corn-scoop"].points > 0


def test_with_ten_dealt_it_discards_the_worst():
    good = "woodcutter berry-picker mushroom-collector fisherman greengrocer land-agent clay-deliveryman"
    deal = {"pack 1": f"{good} academic stablemaster meat-seller {SLIGHT} axe basket canoe clogs"}
    view = GAME.view(GAME.start(Setup(4, CLASSIC | {"draft": "keep7"}, 1, deal, revision=GAME.revision)), 0)
    moves = COMPUTER.choose(view, Random(1), "strong")
    assert sorted(moves[:3]) == ["discard academic", "discard meat-seller", "discard stablemaster"]
    assert len(moves) == 6


@pytest.mark.parametrize(("seats", "options"), [(4, {"moor-minors": "true"}), (1, {"moor": "false"})])
def test_every_card_can_be_judged_and_none_is_worth_a_quarter_of_a_game(seats, options):
    state = GAME.start(Setup(seats, options | {"draft": "7of7"}, 1, revision=GAME.revision))
    cards = [key for kind in KINDS for key in deck(state.rules, kind)]
    assert {key for key, verdict in judge(state, 0, cards).items() if not -12 < verdict.points < 12} == set()


def test_the_interactive_and_complex_cards_can_be_judged_and_more_workers_come_first():
    state = GAME.start(Setup(4, CLASSIC | {"interactive": "true", "complex": "true"}, 1, revision=GAME.revision))
    cards = [key for kind in KINDS for key in deck(state.rules, kind) if CARDS[key].deck in ("interactive", "complex")]
    verdicts = judge(state, 0, cards)
    assert set(sorted(cards, key=verdicts.get)[-2:]) == {"lover", "reed-hut"}
