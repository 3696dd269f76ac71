"""Blocks, and the cards that carry four of them."""

import re
from typing import Literal

from msgspec import Struct

Kind = Literal["cornfield", "orchard", "vineyard", "livestock"]
Animal = Literal["cow", "pig", "chicken"]

KINDS: tuple[Kind, ...] = ("cornfield", "orchard", "vineyard", "livestock")
ROADS = ("ns", "ew", "ne", "nw", "es", "sw")
"""Every road section, as the two sides that it joins. North is up."""
OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}

_CROPS: dict[str, Kind] = {"c": "cornfield", "o": "orchard", "v": "vineyard"}
_ANIMALS: dict[str, Animal] = {"cow": "cow", "pig": "pig", "hen": "chicken", "chicken": "chicken"}
_ROAD_JOINING = {spelling: road for road in ROADS for spelling in (road, road[::-1])}
_LIVESTOCK = re.compile(r"(cow|pig|hen|chicken)s?([12]?)")


class Block(Struct, frozen=True):
    """A quarter of a card: a crop with a road section, or one or two pens of an animal."""

    kind: Kind
    road: str = ""
    """One of ``ROADS`` on a crop; empty on livestock."""
    animal: Animal | None = None
    pens: int = 0

    @property
    def is_bent(self) -> bool:
        return self.road not in ("", "ns", "ew")

    def turned(self) -> "Block":
        """The block after a half turn."""
        if not self.is_bent:
            return self
        return Block(self.kind, _ROAD_JOINING[OPPOSITE[self.road[0]] + OPPOSITE[self.road[1]]])

    def __str__(self) -> str:
        """The map notation: ``Oew``, ``pig2``."""
        if self.animal is None:
            return self.kind[0].upper() + self.road
        return ("hen" if self.animal == "chicken" else self.animal) + ("2" if self.pens == 2 else "")


class Card(Struct, frozen=True):
    """A card's block side. Its number, 1 to 18, is that of the goal on its back."""

    number: int
    blocks: tuple[Block, ...]
    """Top left, top right, bottom left, bottom right."""

    def facing(self, turned: bool) -> tuple[Block, ...]:
        """The blocks in the same order of corners, upright or after a half turn."""
        return tuple(block.turned() for block in reversed(self.blocks)) if turned else self.blocks

    def __str__(self) -> str:
        """The upright blocks in map notation: ``Oew Vew Csw cow``."""
        return " ".join(map(str, self.blocks))


def parse_block(word: str) -> Block | None:
    """The block that a word of the map notation stands for, in any letter case; None if it is no block."""
    word = word.lower()
    if found := _LIVESTOCK.fullmatch(word):
        return Block("livestock", animal=_ANIMALS[found[1]], pens=int(found[2] or 1))
    if word[:1] in _CROPS and word[1:] in _ROAD_JOINING:
        return Block(_CROPS[word[0]], _ROAD_JOINING[word[1:]])
    return None
