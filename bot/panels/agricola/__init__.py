"""Agricola's panel. It holds no rules: it lays out the prompt in the view."""

from bot.panels.agricola import choosing, looking, packs, tapping
from bot.panels.agricola.cursor import Cursor
from bot.panels.screen import PanelInput, Screen
from engine.agricola.view import View


def panel(inputs: PanelInput[View]) -> Screen:
    cursor = Cursor.read(inputs.cursor)
    if inputs.view.phase == "packs":
        return packs.screen(inputs, cursor)
    if inputs.on_page:
        return tapping.screen(inputs, cursor)
    return looking.screen(inputs, cursor) or choosing.screen(inputs, cursor)
