"""The games that have a panel of their own. Any other gets the generic one."""

from pkgutil import resolve_name

from bot.chat.panels.screen import Panel

PANELS = {
    "agropolis": "bot.chat.panels.agropolis:panel",
}


def find_panel(name: str) -> Panel:
    """The panel of the game with this ``name``."""
    panel: Panel = resolve_name(PANELS.get(name, "bot.chat.panels.generic:panel"))
    return panel
