"""The cursor, and the buttons that the chat and the map page share.

The cursor is the ghost's move, after ``ASKING`` while the panel asks whether to show the card, or ``READING`` while
it explains the scoring. In the chat, ``UNAIMED`` stands just before the move until a place has been chosen.
"""

from collections.abc import Sequence

from bot.panels.screen import Button, PanelInput, confirm, go
from engine.agropolis.cards import Card
from engine.agropolis.grid import Cell, Placement
from engine.agropolis.notation import Show, read_move
from engine.agropolis.view import View
from engine.errors import MalformedMove
from render.agropolis import captions

ASKING = "ask "
READING = "rules "
UNAIMED = "unaimed "


def cards_to_try(view: View) -> list[Card]:
    """On turn, those that may be placed; otherwise a teammate's shown card and the seat's own."""
    return [] if view.finished else list(view.playable) or captions.within_reach(view)


def recall(cursor: str, cards: Sequence[Card], places: Sequence[Cell]) -> Placement | None:
    try:
        ghost = read_move(cursor.removeprefix(ASKING).removeprefix(READING).removeprefix(UNAIMED))
    except MalformedMove:
        return None
    if isinstance(ghost, Placement) and ghost.cells[0] in places and any(card.number == ghost.card for card in cards):
        return ghost
    return None


def may_show(inputs: PanelInput[View], ghost: Placement) -> bool:
    return len(inputs.view.hand_sizes) > 1 and str(Show(ghost.card)) in inputs.preview.moves


def offer_to_show(inputs: PanelInput[View], ghost: Placement, cursor: str) -> list[Button]:
    return [Button("Show card…", go(ASKING + cursor))] if may_show(inputs, ghost) else []


def show_buttons(ghost: Placement, cursor: str) -> list[Button]:
    return [
        Button(f"Show card {ghost.card}", confirm(str(Show(ghost.card))), "danger"),
        Button("Keep it hidden", go(cursor)),
    ]
