"""The cursor, and the buttons that the chat and the map page share.

The cursor is empty, a placement, or one of ``reading``'s.
"""

from bot.panels.dorfromantik import reading
from bot.panels.screen import Button, PanelInput, confirm, go
from engine.dorfromantik.map import Heart
from engine.dorfromantik.notation import DRAW, STORE, Placement, parse_move
from engine.dorfromantik.placing import can_store, legal_hearts, legal_turns
from engine.dorfromantik.view import View
from engine.errors import MalformedMove

_HEARTS: dict[Heart, str] = {"red": "❤️", "golden": "💛"}


def recall(inputs: PanelInput[View]) -> Placement | None:
    try:
        ghost = parse_move(reading.split(inputs.cursor)[1])
    except MalformedMove:
        return None
    if not isinstance(ghost, Placement) or (place := inputs.view.map.place(ghost.label)) is None:
        return None
    return ghost if ghost.turns in legal_turns(inputs.view, place) and ghost.heart in ("", *_hearts(inputs)) else None


def _hearts(inputs: PanelInput[View]) -> tuple[Heart, ...]:
    """A suggestion is only a place and a turn."""
    return legal_hearts(inputs.view) if inputs.may_move else ()


def warehouse(inputs: PanelInput[View]) -> list[Button]:
    if inputs.may_move and inputs.view.phase == "choose":
        return [Button("Draw a new tile instead", confirm(DRAW), "primary")]
    return [Button("Store it and draw another", confirm(STORE))] if inputs.may_move and can_store(inputs.view) else []


def heart_buttons(inputs: PanelInput[View], ghost: Placement) -> list[Button]:
    return [
        Button("Take heart off", go(str(ghost._replace(heart=""))), "primary", _HEARTS[heart])
        if heart == ghost.heart
        else Button(f"Add {heart} heart", go(str(ghost._replace(heart=heart))), emoji=_HEARTS[heart])
        for heart in _hearts(inputs)
    ]
