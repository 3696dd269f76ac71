"""Agricola's panel. It holds no rules: it lays out the prompt in the view."""

from bot.panels.agricola import choosing, looking
from bot.panels.agricola.cursor import Cursor
from bot.panels.screen import Desk, Screen
from engine.agricola.view import View


def panel(desk: Desk[View]) -> Screen:
    cursor = Cursor.read(desk.cursor)
    return looking.screen(desk, cursor) or choosing.screen(desk, cursor)
