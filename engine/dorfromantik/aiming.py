"""Which turn of the tile to try first at a place, and how moves go with the numbers on the panel."""

from collections.abc import Sequence

from engine.dorfromantik.map import Place
from engine.dorfromantik.notation import Placement, parse_move, parse_number
from engine.dorfromantik.numbering import numbered
from engine.dorfromantik.placing import TaskChanges, check, legal_turns, task_changes
from engine.dorfromantik.scoring import matching_edges
from engine.dorfromantik.tiles import Tile, rotations
from engine.dorfromantik.view import View
from engine.errors import IllegalMove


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


def by_number(view: View, moves: Sequence[str]) -> list[str]:
    """The warehouse's moves, and then the placements by their places' numbers."""
    places = numbered(view)

    def number(text: str) -> int:
        move = parse_move(text)
        return places[move.label].number if isinstance(move, Placement) else 0

    return sorted(moves, key=number)


def pointed_at(view: View, text: str) -> list[Placement]:
    """For text that gives a place's number, the turn that it gives, or else each turn. Raises IllegalMove."""
    typed, tile = parse_number(text), view.tile
    if typed is None or tile is None:
        return []
    places = [it.place for it in numbered(view).values()]
    if not 0 < typed.number <= len(places):
        known = (
            f"they run from 1 to {len(places)}" if places[1:] else "there is only 1" if places else "it fits nowhere"
        )
        raise IllegalMove(f"No place has the number {typed.number} for this tile: {known}.")
    place = places[typed.number - 1]
    turns = [sensible(view, tile, place).turns, *legal_turns(view, place)]
    if typed.turns is not None:
        turns = [typed.turns % len(rotations(tile.edges))]
    found = [Placement(place.label, turn, typed.heart) for turn in dict.fromkeys(turns)]
    check(view, found[0])
    return found
