"""The panel for a game that has none of its own: the legal moves in words, a page at a time."""

from functools import partial
from typing import Any

from bot.panels.screen import BACK, MAX_TEXT, Button, Desk, Item, Menu, Row, Screen, confirm, go, step

PAGE = 25


def panel(desk: Desk[Any]) -> Screen:
    view, moves = desk.preview.view, desk.preview.moves
    pages = max(1, -(-len(moves) // PAGE))
    page = int(desk.cursor) % pages if desk.cursor.isdecimal() else 0
    question = desk.game.question(view)
    lines = [event.text for event in desk.preview.events]
    if not desk.preview.complete:
        lines.append(f"**{question.text}**" if question else "It isn't your turn.")
    rows: list[Row] = []
    if moves:
        items = [Item(desk.game.describe(view, move), step(move)) for move in moves[page * PAGE : (page + 1) * PAGE]]
        rows.append(Menu("Choose…" if pages == 1 else f"Choose… (page {page + 1} of {pages})", items))
    if pages > 1:
        rows.append([Button("Previous", go(str((page - 1) % pages))), Button("Next", go(str((page + 1) % pages)))])
    if desk.draft:
        finish = confirm() if desk.preview.complete else None
        rows.append([Button("Queue" if desk.ahead else "Confirm", finish, "success"), Button("Back", BACK)])
    text = "\n".join([*lines, desk.art.text(view)])[:MAX_TEXT]
    return Screen(text, rows, partial(desk.art.board, view, desk.names))
