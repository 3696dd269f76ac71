"""The games that have a panel of their own. Any other gets the generic one."""

from functools import partial
from pkgutil import resolve_name

from bot.panels import generic
from bot.panels.screen import Panel, Watcher
from render.registry import find_art

PANELS = {
    "agricola": "bot.panels.agricola:panel",
    "agropolis": "bot.panels.agropolis:panel",
    "dorfromantik": "bot.panels.dorfromantik:panel",
}
WATCHERS = {
    "agricola": "bot.panels.agricola.panes:watch",
    "agropolis": "bot.panels.agropolis:watch",
    "dorfromantik": "bot.panels.dorfromantik:watch",
}
"""Likewise for the map page's onlookers. Any other game shows them its board."""


def find_panel(name: str) -> Panel:
    """The panel of the game with this ``name``."""
    panel: Panel = resolve_name(PANELS.get(name, "bot.panels.generic:panel"))
    return panel


def find_watcher(name: str) -> Watcher:
    watcher: Watcher = resolve_name(WATCHERS[name]) if name in WATCHERS else partial(generic.watch, find_art(name))
    return watcher
