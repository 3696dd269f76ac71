"""The basic deck: 54 minor improvements and 74 occupations."""

from engine.agricola.cards.basic import (
    baking,
    building,
    crops,
    deliveries,
    end_points,
    kitchen,
    livestock,
    placement,
    playing,
    takings,
    trades,
)

__all__ = [
    "baking",
    "building",
    "crops",
    "deliveries",
    "end_points",
    "kitchen",
    "livestock",
    "placement",
    "playing",
    "takings",
    "trades",
]
