"""The deck file: the block sides of the 18 cards, which an owner may replace."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from engine.agropolis.cards import KINDS, Card, parse_block
from engine.agropolis.goals import GOALS
from engine.agropolis.notation import read_block
from engine.errors import BadInput
from engine.text_files import Row, quoted, rows, whole_number


@lru_cache(maxsize=16)
def read_deck(text: str | None) -> tuple[Card, ...]:
    """The cards of a deck file, or with None the built-in ones, by number. Raises BadInput."""
    cards: dict[int, Card] = {}
    for row in rows(_built_in() if text is None else text):
        if not cards and _is_heading(row):
            continue
        card = _read_card(row)
        if card.number in cards:
            raise BadInput(f"card {card.number} is listed twice", row.number)
        cards[card.number] = card
    if not cards:
        raise BadInput("the deck has no cards; write a line for each, like '1: Oew Vew Csw cow'")
    if missing := [str(number) for number in GOALS if number not in cards]:
        raise BadInput(f"a deck has cards 1 to {len(GOALS)}, and this one lacks {', '.join(missing)}")
    return tuple(cards[number] for number in GOALS)


def write_deck(cards: Iterable[Card]) -> str:
    """The canonical text of a deck."""
    return "".join(f"{card.number}: {card}\n" for card in cards)


@cache
def _built_in() -> str:
    return (files("engine.agropolis") / "deck.txt").read_text(encoding="utf-8")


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
