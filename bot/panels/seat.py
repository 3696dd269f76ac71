"""A seat's screen, from what the service lets it know."""

from typing import Any

from bot.panels.registry import find_panel
from bot.panels.screen import CLEAR_QUEUE, START_QUEUEING, STOP_QUEUEING, Button, PanelInput, Screen
from bot.store.model import Status
from bot.tables.drafts import SeatSnapshot
from render.registry import find_art


def screen_for(
    snapshot: SeatSnapshot, cursor: str | None = None, *, arriving: bool = False, on_page: bool = False
) -> Screen:
    """With no ``cursor``, the stored one. Someone ``arriving`` resumes a move, but not a page that was being read."""
    panel = find_panel(snapshot.table.game)
    screen = panel(_panel_input(snapshot, snapshot.draft.cursor if cursor is None else cursor, on_page))
    leads_on = any(act.verb in ("step", "confirm") for act in screen.acts)
    if arriving and cursor is None and snapshot.due and snapshot.draft.cursor and not leads_on:
        return panel(_panel_input(snapshot, "", on_page))
    return screen


def standing(snapshot: SeatSnapshot) -> list[str]:
    """What the host has to say above a screen."""
    table = snapshot.table
    lines = ["⏸️ The game is paused: you can look and plan, but not move."] if table.status is Status.PAUSED else []
    if snapshot.draft.ahead:
        lines.append(
            "🕒 **Queueing your next move.** It is played for you if it is still possible and no worse than now."
        )
    if plans := table.seats[snapshot.seat].plans:
        lines.append("🕒 Queued: " + "; or else ".join(plan.words[:90] for plan in plans))
    return lines


def queue_buttons(snapshot: SeatSnapshot) -> list[Button]:
    queued = snapshot.table.seats[snapshot.seat].plans
    buttons = []
    if snapshot.draft.ahead:
        buttons.append(Button("Stop queueing", STOP_QUEUEING))
    elif snapshot.can_plan:
        buttons.append(Button("Add a fallback" if queued else "Queue my next move", START_QUEUEING, "primary"))
    return [*buttons, Button("Clear queue", CLEAR_QUEUE)] if queued else buttons


def _panel_input(snapshot: SeatSnapshot, cursor: str, on_page: bool) -> PanelInput[Any]:
    return PanelInput(
        snapshot.game,
        find_art(snapshot.game.name),
        snapshot.seat,
        snapshot.table.names,
        snapshot.view,
        snapshot.draft.moves,
        snapshot.preview,
        snapshot.peek,
        cursor,
        snapshot.due,
        snapshot.draft.ahead,
        on_page,
    )
