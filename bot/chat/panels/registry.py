"""The games that have a panel of their own. Any other gets the generic one."""

from pkgutil import resolve_name

from bot.chat.panels.screen import Panel

PANELS = {
    "agricola": "bot.chat.panels.agricola:panel",
    "agropolis": "bot.chat.panels.agropolis:panel",
    "dorfromantik": "bot.chat.panels.dorfromantik:panel",
}


def find_panel(name: str) -> Panel:
    """The panel of the game with this ``name``."""
    panel: Panel = resolve_name(PANELS.get(name, "bot.chat.panels.generic:panel"))
    return panel
