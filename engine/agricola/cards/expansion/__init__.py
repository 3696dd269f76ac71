"""Improved Farming & Disasters: 21 occupations, 23 minor improvements and 23 Disasters."""

from engine.agricola.cards.expansion import (
    disasters_goods,
    disasters_land,
    family,
    fog,
    gravel,
    spaces,
    special_actions,
    tiles,
    trades,
)

__all__ = [
    "disasters_goods",
    "disasters_land",
    "family",
    "fog",
    "gravel",
    "spaces",
    "special_actions",
    "tiles",
    "trades",
]
