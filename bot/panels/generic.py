"""The panel for a game that has none of its own: the legal moves in words, a page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.panels.screen import BACK, MAX_TEXT, Button, Item, Menu, PanelInput, Row, Screen, confirm, go, step
from bot.panels.touch import Pane, Touch
from render.art import AnyArt

PAGE = 25


def panel(inputs: PanelInput[Any]) -> Screen:
    view, moves = inputs.preview.view, inputs.preview.moves
    pages = max(1, -(-len(moves) // PAGE))
    page = int(inputs.cursor) % pages if inputs.cursor.isdecimal() else 0
    question = inputs.game.question(view)
    told = [event.text for event in inputs.preview.events]
    lines = ["The log would say:", *told] if told else []
    lines += [f"⚠️ **{warning}**" for warning in inputs.preview.warnings]
    if not inputs.preview.complete:
        lines.append(f"**{question.text}**" if question else "It isn't your turn.")
    rows: list[Row] = []
    if moves:
        items = [Item(inputs.game.describe(view, move), step(move)) for move in moves[page * PAGE : (page + 1) * PAGE]]
        rows.append(Menu("Choose…" if pages == 1 else f"Choose… (page {page + 1} of {pages})", items))
    if pages > 1:
        rows.append([Button("Previous", go(str((page - 1) % pages))), Button("Next", go(str((page + 1) % pages)))])
    if inputs.draft:
        finish = confirm() if inputs.preview.complete else None
        word = "Queue" if inputs.ahead else "Confirm"
        rows.append([Button(word, finish, "danger" if inputs.preview.warnings else "success"), Button("Back", BACK)])
    text = "\n".join([*lines, inputs.art.text(view)])[:MAX_TEXT]
    return Screen(text, rows, partial(inputs.art.board, view, inputs.names))


def watch(art: AnyArt, view: Any, names: Sequence[str]) -> Touch:
    return Touch([Pane("board", "Board", partial(art.board, view, names), art.text(view))])
