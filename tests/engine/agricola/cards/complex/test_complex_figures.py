"""The data file against the printed figures of every card in the deck."""

from engine.agricola.components import built_in
from engine.agricola.core.card import CARDS

# fmt: off
MINORS = {
    "Acreage": ("", 1, 0), "Bakehouse": ("3S", 0, 5), "Lumber": ("1S", 0, 0), "Beehive": ("", 3, 1),
    "Spit Roast": ("1W", 0, 0), "Brewery": ("2S 2G", 0, 2), "Bread Paddle": ("1W", 0, 0), "Bookshelf": ("1W", 3, 1),
    "Flail": ("1W", 1, 0), "Duck Pond": ("", 2, 1), "Swing Plough": ("3W", 3, 0), "Granary": ("3W or 3C", 0, 1),
    "Greenhouse": ("2W", 1, 1), "Liquid Manure": ("", 0, 0), "Crooked Plough": ("3W", 1, 0), "Sawhorse": ("2W", 0, 0),
    "Sawmill": ("", 0, 3), "Wooden Strongbox": ("1W", 0, 0), "Yoke": ("1W", 0, 0), "Broom": ("1W", 0, 0),
    "Landing Net": ("1R", 0, 0), "Clapper": ("1W", 0, 0), "Cooking Hearth": ("", 0, 1), "Corn Sheaf": ("", 0, 0),
    "Herb Garden": ("", 0, 1), "Clay Pit": ("", 3, 1), "Clay Hut Extension": ("4C 1R", 0, 0),
    "Milking Stool": ("1W", 2, 0), "Ox Team": ("3W", 0, 1), "Horse": ("", 0, 0), "Brushwood Roof": ("", 2, 0),
    "Turnip Field": ("", 3, 1), "Reed Hut": ("1W 4R", 0, 1), "Sleeping Corner": ("1W", 0, 1), "Swan Lake": ("", 4, 2),
    "Boar Breeding": ("1F", 0, 0), "Stone Cart": ("2W", 2, 0), "Stone Exchange": ("2W or 2C", 0, 0),
    "Mansion": ("3W 3C 2R 3S", 0, 0), "Forest Pasture": ("", 3, 1), "Loom": ("2W", 2, 1), "Pelts": ("", 3, 0),
}
"""The price, the occupations needed and the points."""
FOR_THREE = {
    "Constable", "Manufacturer", "Tanner", "House Steward", "Tinsmith", "Lover", "Brushwood Collector", "Seed Seller",
    "Sheep Farmer", "Slaughterman",
}
FOR_FOUR = {
    "Serf", "Acrobat", "Educator", "Basin Maker", "Perpetual Student", "Storehouse Clerk", "Storehouse Keeper",
    "Countryman", "Cattle Breeder", "Shepherd Boy", "Pig Whisperer", "Stone Breaker", "Veterinarian", "Animal Handler",
    "Animal Breeder", "Foreman", "Weaver", "Magician", "Animal Trainer",
}
# fmt: on


def figures(kind):
    printed = built_in().cards
    return {card.name: printed[key] for key, card in CARDS.items() if (card.deck, card.kind) == ("complex", kind)}


def price(card):
    return " or ".join(" ".join(f"{count}{good[0].upper()}" for good, count in it.items()) for it in card.costs)


def test_the_minor_improvements():
    minors = figures("minor")
    assert {name: (price(it), it.occupations, it.points) for name, it in minors.items()} == MINORS
    assert {name: it.improvements for name, it in minors.items() if it.improvements} == {"Beehive": 2}


def test_the_occupations():
    occupations = figures("occupation")
    for_more = {name: it.players for name, it in occupations.items() if it.players > 1}
    assert for_more == dict.fromkeys(FOR_THREE, 3) | dict.fromkeys(FOR_FOUR, 4)
    assert {name: price(it) for name, it in occupations.items() if price(it)} == {"Lover": "4F"}
    assert not any(it.points or it.occupations or it.improvements for it in occupations.values())
