"""A seat's screen, from what the service lets it know."""

from typing import Any

from bot.panels import queue, undo_question
from bot.panels.registry import find_panel
from bot.panels.screen import Button, PanelInput, Screen
from bot.store.model import Status
from bot.tables.seat_snapshot import SeatSnapshot
from engine.values import who
from render.registry import find_art


def screen_for(
    snapshot: SeatSnapshot, cursor: str | None = None, *, arriving: bool = False, on_page: bool = False
) -> Screen:
    """With no ``cursor``, the stored one. Someone ``arriving`` resumes a move, but not a page that was being read."""
    panel = find_panel(snapshot.table.game)
    wanted = _cursor(snapshot, cursor)
    if undo_question.is_shown(snapshot, cursor):
        return undo_question.page(snapshot, panel(_panel_input(snapshot, wanted, on_page)))
    if queue.is_shown(snapshot, wanted):
        screen = queue.page(snapshot, panel(_panel_input(snapshot, "", on_page)))
    else:
        screen = panel(_panel_input(snapshot, wanted, on_page))
    leads_on = any(act.verb in ("step", "confirm") for act in screen.acts)
    if arriving and cursor is None and snapshot.due and snapshot.draft.cursor and not leads_on:
        return panel(_panel_input(snapshot, screen.resume, on_page))
    return screen


def _cursor(snapshot: SeatSnapshot, cursor: str | None) -> str:
    return snapshot.draft.cursor if cursor is None else cursor


def standing(snapshot: SeatSnapshot, cursor: str | None = None) -> list[str]:
    """What the host has to say above a screen."""
    if undo_question.is_shown(snapshot, cursor):
        return []
    paused = snapshot.table.status is Status.PAUSED
    lines = ["⏸️ The game is paused: you can look and plan, but not move."] if paused else []
    lines += undo_question.heading(snapshot)
    if snapshot.plays_for is not None:
        lines.append(f"🤝 You may place for {who(snapshot.plays_for)}.")
    return lines if queue.is_shown(snapshot, _cursor(snapshot, cursor)) else lines + queue.heading(snapshot)


def queue_buttons(snapshot: SeatSnapshot, cursor: str | None = None) -> list[Button]:
    return queue.buttons(snapshot, _cursor(snapshot, cursor))


def undo_buttons(snapshot: SeatSnapshot, cursor: str | None = None) -> list[Button]:
    return [] if undo_question.is_shown(snapshot, cursor) else undo_question.buttons(snapshot)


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
        stored_cursor=snapshot.draft.cursor,
        plays_for=snapshot.plays_for,
    )
