"""The pastures that can be chosen by two opposite corners, instead of cell by cell."""

from engine.agricola.basics import grid
from engine.agricola.core.flow import asked
from engine.agricola.course.loop import run_seat
from engine.agricola.course.play import make
from engine.agricola.state import State
from engine.agricola.steps.fences import Fence
from engine.agricola.view import Rectangle


def rectangles(state: State, seat: int) -> tuple[Rectangle, ...]:
    question = asked(state, seat)
    if not isinstance(question, Fence) or question.chosen.bit_count() != 1:
        return ()
    first, shapes = question.chosen, set(question.shapes(state, seat))
    corners = grid.each(grid.union(shapes) & ~first & ~grid.beside(first))
    boxes = {corner: box for corner in corners if (box := grid.rectangle(first, corner)) in shapes}
    ways = {corner: _moves(state, seat, box) for corner, box in boxes.items()}
    return tuple(Rectangle(grid.NAME[corner], moves) for corner, moves in ways.items() if moves)


def _moves(state: State, seat: int, box: int) -> tuple[str, ...]:
    """They are tried, because a cell that is the only choice is added without a move."""
    state, moves = state.fork(), []
    state.peeking = True
    while isinstance(now := asked(state, seat), Fence) and now.chosen and (missing := box & ~now.chosen):
        moves.append(f"cell {grid.names(missing & grid.beside(now.chosen))[0]}")
        make(state, seat, moves[-1])
        run_seat(state, seat)
    return tuple(moves)
