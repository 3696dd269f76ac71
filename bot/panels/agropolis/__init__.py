"""Agropolis's panel, in the chat and on the map page."""

from bot.panels.agropolis import chat, page
from bot.panels.agropolis.page import watch
from bot.panels.screen import PanelInput, Screen
from engine.agropolis.view import View

__all__ = ["panel", "watch"]


def panel(inputs: PanelInput[View]) -> Screen:
    return page.panel(inputs) if inputs.on_page else chat.panel(inputs)
