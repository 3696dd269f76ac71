"""Every way to lay some cards on a farm, and what each does to the score."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.panels.touch import Box, Piece, Place, Placing, Spot, Turn
from engine.agropolis import farm
from engine.agropolis.bitboard import Frame
from engine.agropolis.cards import Block, Card
from engine.agropolis.grid import Cell, Placement, cell_label, spots
from engine.agropolis.scoring import farm_total
from engine.agropolis.view import Mode
from render.agropolis import captions, panes
from render.agropolis.blocks import height
from render.agropolis.panes import UNITS
from render.lettering import signed

_CARD = Box(-UNITS.width, -height(UNITS.width), 2 * UNITS.width, 2 * height(UNITS.width))
_TURNS = {False: "Upright", True: "Turned"}


def placing(blocks: Mapping[Cell, Block], goals: Sequence[int], mode: Mode, cards: Sequence[Card]) -> Placing:
    # As in the computer's search, a card is surveyed once, in the frame's corner, and then shifted to each place.
    frame, cells = Frame(blocks, margin=2), spots(blocks)
    whole, corner = farm.survey(blocks, frame), Placement(0, frame.top + 1, frame.left + 1)
    now, footprint = farm_total(whole, goals, mode), frame.area(corner.cells)
    shifts = [(row - corner.row) * frame.stride + column - corner.column for row, column in cells]
    cleared = [whole.cleared(footprint << shift) for shift in shifts]

    def piece(card: Card) -> Piece:
        faces = [farm.piece(dict(zip(corner.cells, card.facing(turned), strict=True)), frame) for turned in _TURNS]
        found = []
        for index, (cell, shift, rest) in enumerate(zip(cells, shifts, cleared, strict=True)):
            for turn, face in enumerate(faces):
                change = farm_total(rest.plus(face.moved(shift)), goals, mode) - now
                move = Placement(card.number, *cell, bool(turn))
                found.append(Spot(index, turn, str(move), signed(change) if change else "±0"))
        turns = [Turn(label, partial(panes.card, card.facing(turned))) for turned, label in _TURNS.items()]
        return Piece(f"Card {card.number}", _CARD, turns, found)

    return Placing([_place(blocks, cell) for cell in cells], [piece(card) for card in cards])


def _place(blocks: Mapping[Cell, Block], cell: Cell) -> Place:
    """It has no outline, since places overlap and theirs would be a mesh."""
    covered = sum(each in blocks for each in Placement(0, *cell).cells)
    covering = f", covering {captions.count(covered, 'block')}" if covered else ""
    _, _, right, bottom = UNITS.box(cell)
    return Place((right, bottom), cell_label(cell) + covering)
