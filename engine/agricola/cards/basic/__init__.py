"""The basic deck: 54 minor improvements and 74 occupations."""

from engine.agricola.cards.basic import (
    baking,
    building,
    cooking,
    crops,
    deliveries,
    end_points,
    livestock,
    placement,
    playing_cards,
    space_bonuses,
    trades,
)

__all__ = [
    "baking",
    "building",
    "cooking",
    "crops",
    "deliveries",
    "end_points",
    "livestock",
    "placement",
    "playing_cards",
    "space_bonuses",
    "trades",
]
