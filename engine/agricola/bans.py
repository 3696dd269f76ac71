"""The cards that a table leaves out of its decks."""

from collections.abc import Mapping

from engine.options import items_of

TOURNAMENT = (
    "braggart",
    "chamberlain",
    "lover",
    "ratcatcher",
    "reed-hut",
    "taster",
    "wet-nurse",
    "wooden-hut-extension",
)
"""The EuroQuest tournament's list. Deals follow from it, so it never changes, and it names cards that we lack."""


def banned(options: Mapping[str, str]) -> tuple[str, ...]:
    """The keys that these resolved options ban."""
    return tuple(sorted({*(TOURNAMENT if options["bans"] == "tournament" else ()), *items_of(options["ban"])}))
