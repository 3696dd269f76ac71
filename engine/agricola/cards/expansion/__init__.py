"""Improved Farming & Disasters: 21 occupations, 23 minor improvements and 23 Disasters."""

from engine.agricola.cards.expansion import blights, calamities, dealings, family, gravel, spaces, specials, tiles

__all__ = ["blights", "calamities", "dealings", "family", "gravel", "spaces", "specials", "tiles"]
