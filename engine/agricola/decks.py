"""Which cards each deck holds under each revision of the rules. The lists themselves are in ``decks.toml``."""

from collections.abc import Iterable
from importlib.resources import files

import msgspec

LISTS = msgspec.toml.decode(
    files(__package__).joinpath("decks.toml").read_bytes(), type=dict[str, dict[str, dict[int, tuple[str, ...]]]]
)
"""By deck, then by kind of card, then by the revision from which the list holds."""

IN_EVERY_RECORD = ("basic", "moor", "expansion")
"""The decks whose figures a table keeps whether or not it plays with them, the Moor's minor improvements apart."""

WITH_BASIC = ("interactive", "complex")
"""The decks that are shuffled into the basic deck, each behind the option of its name."""


def card_list(deck: str, kind: str, revision: int) -> tuple[str, ...]:
    """The keys of a deck's cards of one kind: ``major``, ``occupation``, ``minor``, ``disaster`` or ``start``."""
    lists = LISTS[deck].get(kind, {})
    begun = [first for first in lists if first <= revision]
    return lists[max(begun)] if begun else ()


def ever_listed(decks: Iterable[str], kind: str = "") -> set[str]:
    """The keys of all that these decks hold under any revision, or of one kind only."""
    by_revision = [lists for deck in decks for each, lists in LISTS[deck].items() if kind in ("", each)]
    return {key for lists in by_revision for keys in lists.values() for key in keys}
