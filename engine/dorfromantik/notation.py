"""Moves as text: ``K 2``, ``K 2 heart``, ``K 2 golden``, ``store`` and ``draw``."""

import re
import unicodedata
from typing import NamedTuple

from engine.dorfromantik.map import Heart
from engine.errors import MalformedMove

DRAW = "draw"
STORE = "store"
HELP = "Type a place's letter and how many steps to turn the tile clockwise, from 0 to 5, as in `K 2`."

_HEART_WORDS: dict[Heart, str] = {"": "", "red": " heart", "golden": " golden"}
_PLACEMENT = re.compile(r"([a-z]{1,2})(?: ?([0-5]))?(?: (?:(heart|red|red heart)|(gold(?:en)?(?: heart)?)))?")


class Placement(NamedTuple):
    """Where and how to lay a view's ``tile``. ``str()`` gives the move."""

    label: str
    turns: int = 0
    """Sixths of a turn clockwise."""
    heart: Heart = ""

    def __str__(self) -> str:
        return f"{self.label} {self.turns}{_HEART_WORDS[self.heart]}"


def parse_move(text: str) -> Placement | str:
    """A placement, ``DRAW`` or ``STORE``, from any spelling. Raises MalformedMove."""
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().replace(",", " ").split())
    if plain in (DRAW, STORE):
        return plain
    found = _PLACEMENT.fullmatch(plain)
    if found is None:
        raise MalformedMove(f"That is not a move. {HELP}")
    label, turns, red, golden = found.groups()
    return Placement(label.upper(), int(turns or 0), "red" if red else "golden" if golden else "")
