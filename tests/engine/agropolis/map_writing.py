"""A map as text, for tests to compare with one that they have typed."""

from engine.agropolis.grid import extent
from engine.agropolis.view import View


def write_map(view: View) -> str:
    """The view's map in the notation that ``read_map`` takes."""
    blocks = view.blocks
    down, across = extent(blocks)
    body = [" ".join(f"{blocks.get((row, column), '.')!s:4}" for column in across).rstrip() for row in down]
    return "\n".join([f"goals: {' '.join(map(str, view.goals))}", f"mode: {view.mode}", *body, ""])
