"""Moves as text: ``K 2``, ``K 2 heart``, ``K 2 golden``, ``store`` and ``draw``."""

import re
import unicodedata
from typing import NamedTuple

from engine.dorfromantik.map import Heart
from engine.errors import MalformedMove

DRAW = "draw"
STORE = "store"
HELP = (
    "Type a place's number, such as 12, to try the tile there. To lay it at once, type the place's letters from the "
    "text board and a clockwise turn, in degrees or sixths, as in `K 2`."
)

_HEART_WORDS: dict[Heart, str] = {"": "", "red": " heart", "golden": " golden"}
_TURN = r"(?:([0-5])|(0|60|120|180|240|300) ?°?)"
_HEART = r"(?: (?:(heart|red|red heart)|(gold(?:en)?(?: heart)?)))?"
_PLACEMENT = re.compile(rf"([a-z]{{1,2}})(?: ?{_TURN})?{_HEART}")
_BY_NUMBER = re.compile(rf"(?:place |lay at )?([0-9]{{1,3}})(?: (?:turned )?{_TURN})?{_HEART}")


class Placement(NamedTuple):
    """Where and how to lay a view's ``tile``. ``str()`` gives the move."""

    label: str
    turns: int = 0
    """Sixths of a turn clockwise."""
    heart: Heart = ""

    def __str__(self) -> str:
        return f"{self.label} {self.turns}{_HEART_WORDS[self.heart]}"


class Pointed(NamedTuple):
    """A place by its number for the tile in hand, as someone typed it."""

    number: int
    turns: int | None
    heart: Heart


def parse_move(text: str) -> Placement | str:
    """A placement, ``DRAW`` or ``STORE``, from any spelling. Raises MalformedMove."""
    plain = _plain(text)
    if plain in (DRAW, STORE):
        return plain
    if found := _PLACEMENT.fullmatch(plain):
        turns, heart = _turns_and_heart(found)
        return Placement(found[1].upper(), turns or 0, heart)
    if _BY_NUMBER.fullmatch(plain):
        raise MalformedMove("Places are numbered afresh for each tile, so a move needs a place's letters, as in `K 2`.")
    raise MalformedMove(f"That is not a move. {HELP}")


def parse_number(text: str) -> Pointed | None:
    """Such as ``12``, ``12 120°`` or ``12 2 heart``; None for any other text."""
    found = _BY_NUMBER.fullmatch(_plain(text))
    return Pointed(int(found[1]), *_turns_and_heart(found)) if found else None


def _plain(text: str) -> str:
    # A phone's keyboard offers the ordinal sign as readily as the degree sign.
    return " ".join(unicodedata.normalize("NFKC", text.replace("º", "°")).lower().replace(",", " ").split())


def _turns_and_heart(found: re.Match[str]) -> tuple[int | None, Heart]:
    _, sixths, degrees, red, golden = found.groups()
    turns = int(sixths) if sixths else int(degrees) // 60 if degrees else None
    return turns, "red" if red else "golden" if golden else ""
