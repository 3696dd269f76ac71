"""Moves, blocks and lists of cards as people type them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.agropolis.cards import Block, parse_block
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import Placement, parse_column
from engine.errors import BadInput, MalformedMove
from engine.text_files import plain, quoted, whole_number

NOTATION = (
    "Type the card's number and where its top left block goes, as in 'place 7 M32' or 'place 7 M32 turned', "
    "or 'show 7' to show a card to the table."
)

_TURNED = r"(?:turned|turn|t|rotated|rotate|r|180|upside down)"
_SHOW = re.compile(r"(?:show|reveal) ?(?:card ?)?([0-9]{1,3})")
_PLACE = re.compile(
    rf"(?:(?:place|play) ?)?(?:card ?)?(?P<card>[0-9]{{1,3}})(?P<early> {_TURNED})?(?: (?:at|on) )? ?"
    rf"(?P<column>[a-z]{{1,2}}) ?(?P<row>[0-9]{{1,2}})(?: upright|(?P<late> ?{_TURNED}))?"
)


class Show(NamedTuple):
    """Showing a card of the hand to the table."""

    card: int

    def __str__(self) -> str:
        return f"show {self.card}"


def read_move(text: str) -> Placement | Show:
    """A move in any letter case and spacing, legal or not. Its ``str`` is canonical. Raises MalformedMove."""
    tidy = " ".join(re.sub(r"[,;:@#.()'\"`]", " ", plain(text[:200]).lower()).split()) if len(text) <= 200 else ""
    if found := _SHOW.fullmatch(tidy):
        return Show(_card(found[1]))
    found = _PLACE.fullmatch(tidy)
    if not found:
        raise MalformedMove(f"That is not an Agropolis move. {NOTATION}")
    column = parse_column(found["column"])
    if column is None:
        raise MalformedMove(f"There is no column {found['column'].upper()}; use the letters along the top of the map.")
    return Placement(_card(found["card"]), int(found["row"]), column, bool(found["early"] or found["late"]))


def _card(digits: str) -> int:
    if int(digits) not in GOALS:
        raise MalformedMove(f"There is no card {int(digits)}; they are numbered 1 to {len(GOALS)}.")
    return int(digits)


def read_block(word: str, line: int) -> Block:
    """The block that a word on this line of a file stands for. Raises BadInput."""
    block = parse_block(word)
    if block is None:
        raise BadInput(
            f"{quoted(word)} is not a block; write C, O or V and two different sides (Oew), "
            "or cow, pig or hen, with 2 for two pens (pig2)",
            line,
        )
    return block


def read_numbers(words: Iterable[str], what: str, line: int | None = None) -> list[int]:
    """Different card or goal numbers. Raises BadInput."""
    numbers: list[int] = []
    for word in words:
        number = whole_number(word)
        if number is None or number not in GOALS:
            raise BadInput(f"{quoted(word)} is not a {what}; they are numbered 1 to {len(GOALS)}", line)
        if number in numbers:
            raise BadInput(f"{what} {number} is listed twice", line)
        numbers.append(number)
    return numbers
