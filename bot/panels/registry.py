"""The games that have a panel of their own. Any other gets the generic one."""

from pkgutil import resolve_name

from bot.panels.screen import Panel

PANELS = {
    "agricola": "bot.panels.agricola:panel",
    "agropolis": "bot.panels.agropolis:panel",
    "dorfromantik": "bot.panels.dorfromantik:panel",
}


def find_panel(name: str) -> Panel:
    """The panel of the game with this ``name``."""
    panel: Panel = resolve_name(PANELS.get(name, "bot.panels.generic:panel"))
    return panel
