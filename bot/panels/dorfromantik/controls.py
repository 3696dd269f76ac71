"""The cursor, and the buttons that the chat and the map page share.

The cursor is empty, a placement, or ``SCORING``, which a placement may follow so as to be kept meanwhile.
"""

from bot.panels.screen import Button, PanelInput, confirm, go
from engine.dorfromantik.map import Heart, Place
from engine.dorfromantik.notation import DRAW, STORE, Placement, parse_move
from engine.dorfromantik.placing import TaskChanges, can_store, legal_hearts, legal_turns, task_changes
from engine.dorfromantik.scoring import matching_edges
from engine.dorfromantik.tiles import Tile
from engine.dorfromantik.view import View
from engine.errors import MalformedMove

SCORING = "scoring"
_HEARTS: dict[Heart, str] = {"red": "❤️", "golden": "💛"}


def recall(inputs: PanelInput[View]) -> Placement | None:
    try:
        ghost = parse_move(inputs.cursor.removeprefix(SCORING))
    except MalformedMove:
        return None
    if not isinstance(ghost, Placement) or (place := inputs.view.map.place(ghost.label)) is None:
        return None
    return ghost if ghost.turns in legal_turns(inputs.view, place) and ghost.heart in ("", *_hearts(inputs)) else None


def _hearts(inputs: PanelInput[View]) -> tuple[Heart, ...]:
    """A suggestion is only a place and a turn."""
    return legal_hearts(inputs.view) if inputs.due else ()


def merit(changes: TaskChanges, turned: Tile, place: Place) -> tuple[int, ...]:
    """A turn is better if it fails fewer tasks, then if it helps more, then if it matches more edges."""
    grown = sum(task.size for task in changes.advanced)
    return -len(changes.failed), len(changes.completed), grown, matching_edges(turned.edges, place.facing)


def sensible(view: View, tile: Tile, place: Place) -> Placement:
    """The turn to start on."""

    def merit_of(turns: int) -> tuple[int, ...]:
        turned = tile.turned(turns)
        return merit(task_changes(view, place, turned), turned, place)

    return Placement(place.label, max(legal_turns(view, place), key=merit_of))


def warehouse(inputs: PanelInput[View]) -> list[Button]:
    if inputs.due and inputs.view.phase == "choose":
        return [Button("Draw a new tile instead", confirm(DRAW), "primary")]
    return [Button("Store it and draw another", confirm(STORE))] if inputs.due and can_store(inputs.view) else []


def heart_buttons(inputs: PanelInput[View], ghost: Placement) -> list[Button]:
    return [
        Button("Take heart off", go(str(ghost._replace(heart=""))), "primary", _HEARTS[heart])
        if heart == ghost.heart
        else Button(f"Add {heart} heart", go(str(ghost._replace(heart=heart))), emoji=_HEARTS[heart])
        for heart in _hearts(inputs)
    ]
