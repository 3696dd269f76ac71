"""Dorfromantik's panel, in the chat and on the map page."""

from bot.panels.dorfromantik import chat, page
from bot.panels.dorfromantik.page import watch
from bot.panels.screen import PanelInput, Screen
from engine.dorfromantik.view import View

__all__ = ["panel", "watch"]


def panel(inputs: PanelInput[View]) -> Screen:
    return page.panel(inputs) if inputs.on_page else chat.panel(inputs)
