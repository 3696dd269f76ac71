"""The printed figures of the Interactive deck, written a second time to check the data file."""

import re

from engine.agricola.components import built_in
from engine.agricola.core.card import CARDS
from engine.agricola.state import Printed

GOODS = {"W": "wood", "C": "clay", "R": "reed", "S": "stone", "G": "grain", "V": "vegetable", "F": "food"}
MINORS = """
moldboard-plough:2W:1:0 alms:-:0:0 bakers-kitchen:2S:0:4 village-well:-:0:5 threshing-board:2W:2:1 harrow:2W:0:0
strawberry-patch:-:0:2 punner:1W:0:0 holiday-house:3W2R/3C2R:0:8 goose-pond:-:3:1 guest:2F:0:0 grain-cart:2W:2:0
hand-mill:1S:0:0 rake:1W:0:0 shepherds-crook:1W:0:0 copse:2W:1:1 wood-cart:3W:3:0 spinney:1W:3:1
wooden-hut-extension:5W1R:0:0 wooden-crane:3W:0:1 wooden-path:1W:0:0 chicken-coop:2W1R/2C1R:0:1 cooking-corner:-:0:3
corn-storehouse:2W2R/2C2R:0:1 flagon:1C:0:0 lasso:1R:0:0 clay-path:3C:0:1 planter-box:-:2:0 ladder:2W:0:0 manure:-:0:0
milking-shed:2C3S:0:2 paved-road:5S:0:2 fish-trap:1W:0:0 reed-exchange:2W/2C:0:0 slaughterhouse:2C2S:0:2
schnaps-distillery:1V2S:0:2 straw-thatched-roof:-:0:1 tavern:2W2S:0:2 animal-feed:-:0:0 wildlife-reserve:2W:2:1
water-mill:1W2C1R2S:0:2 weekly-market:3G:0:0 clay-deposit:-:3:0
"""
"""Each is its key, its costs, the occupations that it needs and its points."""
OCCUPATIONS = {
    1: """
        fieldsman well-builder field-watchman gardener church-warden manservant farm-steward wood-collector
        clay-plasterer clay-hut-builder bricklayer layabout butcher net-fisherman stone-carver water-carrier
        fence-builder fence-deliveryman
    """,
    3: """
        village-elder harvest-helper field-worker businessman wood-buyer hide-farmer cowherd market-crier cabinetmaker
        animal-dealer
    """,
    4: """
        social-climber sycophant clay-digger midwife juggler corn-profiteer milking-hand puppeteer sheep-whisperer
        reed-buyer pig-breeder pig-catcher groom stone-buyer street-musician taster outrider fencer rancher
    """,
}
"""By the fewest players."""


def figures(kind):
    cards = built_in().cards
    return {key: cards[key] for key, card in CARDS.items() if (card.deck, card.kind) == ("interactive", kind)}


def costs(text):
    ways = (re.findall(r"(\d)(\w)", way) for way in text.split("/"))
    return tuple({GOODS[letter]: int(count) for count, letter in way} for way in ways if way)


def test_the_minor_improvements_costs_prerequisites_and_points():
    rows = (it.split(":") for it in MINORS.split())
    assert figures("minor") == {key: Printed(costs(cost), int(points), int(needs)) for key, cost, needs, points in rows}


def test_the_occupations_have_only_a_player_count():
    printed = {key: Printed(players=players) for players, keys in OCCUPATIONS.items() for key in keys.split()}
    assert figures("occupation") == printed


def test_five_cards_travel():
    travelling = {key for key, card in CARDS.items() if card.deck == "interactive" and card.travels}
    assert travelling == {"alms", "guest", "wooden-hut-extension", "reed-exchange", "weekly-market"}
