"""Reading a typed list of names, such as the cards to ban. A name that is only nearly right is asked about."""

import re
from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from bot.tables.typed.spelling import american, containing, plain, resembling
from engine.values import Choice

MOST_DOUBTS = 5
"""Names for which near ones are looked for."""
_SEPARATOR = re.compile(r"([\n,;+]| and | & )", re.IGNORECASE)
_MOST_PARTS = 3
"""Of a name that holds a comma or an "and" itself."""


class Named(NamedTuple):
    found: list[Choice]
    doubts: dict[str, list[Choice]]
    """Each text that is no name, with the names that it is near."""


def _letters(text: str) -> str:
    return american(plain(text.replace("&", "and"))).replace(" ", "")


def _pieces(text: str, known: Container[str]) -> Iterator[str]:
    parts = _SEPARATOR.split(text)  # with the separators at the odd places
    while parts:
        longer = (size for size in range(2 * _MOST_PARTS - 1, 1, -2) if _letters("".join(parts[:size])) in known)
        size = next(longer, 1)
        yield " ".join("".join(parts[:size]).split())
        del parts[: size + 1]


def near(typed: str, items: Sequence[Choice]) -> list[Choice]:
    """The items that the text may be the beginning of, or a slip for. The shortest names come first."""
    found = containing(typed, items, _label) or resembling(typed, items, _label)
    return sorted(found, key=lambda it: (not plain(it.label).startswith(plain(typed)), len(it.label)))


def _label(item: Choice) -> str:
    return item.label


def read_names(text: str, items: Sequence[Choice]) -> Named:
    """Names or keys, in any case and spelling, on lines of their own or with commas between."""
    known = {_letters(item.label): item for item in items} | {_letters(item.value): item for item in items}
    pieces = [piece for piece in dict.fromkeys(_pieces(text, known)) if piece]
    unknown = [piece for piece in pieces if _letters(piece) not in known and plain(piece) != "none"]
    return Named(
        list(dict.fromkeys(known[_letters(piece)] for piece in pieces if _letters(piece) in known)),
        {piece: near(piece, items) if at < MOST_DOUBTS and plain(piece) else [] for at, piece in enumerate(unknown)},
    )
