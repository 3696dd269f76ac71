"""Finding locked unlocks in what players are shown."""

import re

from engine.dorfromantik.unlocks import UNLOCKS


def spoilers(text, unlocks):
    """The names of locked unlocks that a text holds."""
    known = {UNLOCKS[key].name for key in unlocks} | ({"Red Heart"} if "box-1" in unlocks else set())
    names = {unlock.name for unlock in UNLOCKS.values()} - known | (set() if "box-1" in unlocks else {"heart"})
    return [name for name in sorted(names) if re.search(rf"\b{name.replace(' ', '.')}\b", text, re.IGNORECASE)]
