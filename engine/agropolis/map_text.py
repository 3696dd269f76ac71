"""A map as it is typed from a real table, to be scored."""

import re
from collections.abc import Sequence
from typing import get_args

from engine.agropolis.grid import MAX_EXTENT, Cell
from engine.agropolis.notation import read_block, read_numbers
from engine.agropolis.scoring import target
from engine.agropolis.view import Mode, Plot, View
from engine.errors import BadInput
from engine.text_files import Row, lines, quoted, rows

_HEADER = re.compile(r"(goal|mode)s?(?![a-z]) ?[:=]? ?(.*)", re.IGNORECASE)
_MODES: dict[str, Mode] = {mode: mode for mode in get_args(Mode)}
_NO_BLOCK = (".", "-")
_TOO_LARGE = f"the map is larger than the limit of {MAX_EXTENT} rows by {MAX_EXTENT} columns"

_Grid = dict[Cell, tuple[str, int]]
"""Each block's word, and the line that it is on."""


def read_map(text: str) -> View:
    """A finished view of a typed map, with its top left at A1. Any shape is accepted. Raises BadInput."""
    headers: dict[str, tuple[list[str], int]] = {}
    body: list[Row] = []
    for row in rows(text):
        if found := _HEADER.fullmatch(" ".join(row.words)):
            if found[1].lower() in headers:
                raise BadInput(f"there is a second {quoted(row.words[0])} line; a file holds one map", row.number)
            headers[found[1].lower()] = found[2].split(), row.number
        elif ":" in row.text:
            raise BadInput(f"{quoted(row.text)} is not a header; a map takes 'goals:' and 'mode:'", row.number)
        elif len(body) == MAX_EXTENT or len(row.words) > MAX_EXTENT:
            raise BadInput(_TOO_LARGE, row.number)
        else:
            body.append(row)

    typed = lines(text)
    grid = _grid(body, typed)
    plots = tuple(Plot(*cell, read_block(*grid[cell])) for cell in grid)
    if too_wide := [line for (_, column), (_, line) in grid.items() if column > MAX_EXTENT]:
        raise BadInput(_TOO_LARGE, too_wide[0])
    _check_indents(body, typed)
    if "goal" not in headers:
        raise BadInput("the goals are missing; start with a line like 'goals: 1 13 18'", body[0].number if body else 1)
    words, line = headers["goal"]
    goals = read_numbers([] if " ".join(words).lower() == "none" else words, "goal", line)
    mode = _mode(*headers.get("mode", ([], 1)))
    if not plots:
        raise BadInput("the map has no blocks; write a line for each row, like 'Oew Vew . pig2'", line)
    return View(plots=plots, goals=tuple(goals), mode=mode, target=target(goals, mode))


def _mode(words: list[str], line: int) -> Mode:
    name = " ".join(words).lower().removeprefix("feed ") or "standard"
    if name not in _MODES:
        raise BadInput(f"the mode cannot be {quoted(name)}; choose from {', '.join(_MODES)}", line)
    return _MODES[name]


def _grid(body: list[Row], typed: list[str]) -> _Grid:
    """Where each block is. Between tabs, an empty cell may be a spreadsheet's gap or a typist's spacing."""
    as_gaps, as_spacing = _laid_out(body, [row.cells for row in body]), _laid_out(body, [row.words for row in body])
    if as_gaps == as_spacing or any("," in row.text or ";" in row.text for row in body):
        return as_gaps
    # A spreadsheet would have put a tab between every two blocks.
    uses_spaces = any(len(cell.split()) > 1 for row in body for cell in typed[row.number - 1].split("#")[0].split("\t"))
    gaps_line_up = len({len(row.cells) for row in body}) == 1
    spacing_lines_up = len({len(row.words) for row in body}) == 1
    uses_dots = any(word in _NO_BLOCK for row in body for word in row.words)
    # Cards are two blocks wide, so a real map always has two blocks side by side.
    is_double_spaced = len(body) > 1 and not any((row, column + 1) in as_gaps for row, column in as_gaps)
    if spacing_lines_up and (uses_dots or uses_spaces or is_double_spaced):
        return as_spacing
    gapped = [row for row in body if "\t\t" in "\t".join(row.cells).strip("\t")]
    if gapped and not gaps_line_up and (uses_dots or spacing_lines_up):
        raise BadInput("two tabs in a row could be a gap or just spacing; write '.' for a gap", gapped[0].number)
    return as_gaps


def _laid_out(body: list[Row], cells: Sequence[Sequence[str]]) -> _Grid:
    grid = {
        (down, right): (word, row.number)
        for down, row in enumerate(body)
        for right, word in enumerate(cells[down])
        if word and word not in _NO_BLOCK
    }
    top, left = (min((cell[axis] for cell in grid), default=0) for axis in (0, 1))
    return {(down - top + 1, right - left + 1): found for (down, right), found in grid.items()}


def _check_indents(body: list[Row], typed: list[str]) -> None:
    """Refuse a short row pushed right with spaces, which would otherwise be read as starting at the left edge."""
    indent = {row.number: len(typed[row.number - 1]) - len(typed[row.number - 1].lstrip(" \xa0")) for row in body}
    width = max((len(row.cells) for row in body), default=0)
    for row in body:
        if len(row.cells) < width and indent[row.number] - min(indent.values()) >= len("Oew "):
            raise BadInput("this short row is indented; write '.' for each empty place before its blocks", row.number)
