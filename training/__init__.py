"""Refits the cooperative computers' networks. A developer's tool: see docs/training.md.

A game has two files here. ``GAME.cpp`` is the trainer, which has two commands (``settings.h``):

- ``fit`` plays ``games`` games, starting from the weights in the file ``from`` if one is named, and saves to ``to``.
- ``read`` prints a line of numbers for each line of its standard input, which describes a position.

``GAME.py`` has ``deck()``, the text of the trainer's ``deck`` file, and ``positions()``, which yields ``Position``.
"""

from collections.abc import Sequence
from typing import NamedTuple


class Position(NamedTuple):
    """A position from a real game, and what the Python player makes of it."""

    text: str
    """One line, for the trainer's ``read``."""
    numbers: Sequence[float]
    """What the trainer must print for it."""
    tolerances: Sequence[float]
    """How far off each may be. Python rounds inside the network, so its estimates differ a little."""
