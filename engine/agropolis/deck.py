"""The deck file: the block sides of the 18 cards, of which an owner may replace any."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from engine.agropolis.cards import KINDS, Card, parse_block
from engine.agropolis.goals import GOALS
from engine.agropolis.notation import read_block
from engine.errors import BadInput
from engine.text_files import Row, quoted, rows, whole_number

FILE_HELP = """A line is a card's number, then its top left, top right, bottom left and bottom right blocks.
A crop is C (cornfield), O (orchard) or V (vineyard), and the two sides that its road joins: n, e, s or w.
Livestock is cow, pig or hen, with 2 for two pens."""


@lru_cache(maxsize=16)
def read_deck(text: str | None) -> tuple[Card, ...]:
    """The built-in cards by number, with those that an owner's file gives in their place. Raises BadInput."""
    cards = _built_in() if text is None else _built_in() | read_cards(text)
    return tuple(cards[number] for number in GOALS)


def read_cards(text: str) -> dict[int, Card]:
    """Only the cards that a file gives, by number. Raises BadInput."""
    cards: dict[int, Card] = {}
    headings: list[Row] = []
    for row in rows(text):
        if not cards and _is_heading(row):
            headings.append(row)
            continue
        card = _read_card(row)
        if card.number in cards:
            raise BadInput(f"card {card.number} is listed twice", row.number)
        cards[card.number] = card
    for row in headings:
        # "Card 3" with every block mistyped looks like a heading, and skipping it would lose a correction.
        if (named := re.match(r"(?i)card ?([0-9]{1,2})\b", " ".join(row.words))) and int(named[1]) not in cards:
            _read_card(row)
    if not cards:
        raise BadInput("the deck has no cards; write a line for each that differs, like '1: Oew Vew Csw cow'")
    return cards


def write_deck(cards: Iterable[Card]) -> str:
    """The canonical text of a deck."""
    return "".join(f"{card.number}: {card}\n" for card in cards)


@cache
def _built_in() -> dict[int, Card]:
    return read_cards((files("engine.agropolis") / "deck.txt").read_text(encoding="utf-8"))


def _is_heading(row: Row) -> bool:
    """A spreadsheet's title or column names, which hold no block."""
    return not row.words[0][0].isdigit() and not any(map(parse_block, row.words))


def _read_card(row: Row) -> Card:
    first, *words = re.sub(r"(?i)^card\s*(?=\d)", "", " ".join(row.words)).replace(":", " ").split() or [":"]
    number = whole_number(first.rstrip(".)"))
    if number is None or number not in GOALS:
        raise BadInput(f"a line starts with its card's number, 1 to {len(GOALS)}, not {quoted(first)}", row.number)
    blocks = tuple(read_block(word, row.number) for word in words)
    if sorted(block.kind for block in blocks) != sorted(KINDS):
        raise BadInput(
            f"card {number} needs four blocks: a cornfield, an orchard, a vineyard and livestock", row.number
        )
    return Card(number, blocks)
