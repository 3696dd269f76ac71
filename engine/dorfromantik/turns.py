"""A move in two halves: :func:`act`, which needs only what is public, and :func:`go_on`, which draws."""

from typing import TypeVar

from msgspec.structs import replace

from engine.dorfromantik import descriptions
from engine.dorfromantik.notation import DRAW, STORE, Placement
from engine.dorfromantik.placing import can_store, check, lay, legal_hearts, legal_turns, placements
from engine.dorfromantik.state import State
from engine.dorfromantik.view import View
from engine.errors import IllegalMove
from engine.values import Event, who

T = TypeVar("T")

ACTIVE_TASKS = 3


def legal_moves(view: View) -> list[str]:
    """The moves of the seat on turn."""
    plain = placements(view)
    moves = [DRAW] if view.phase == "choose" else []
    moves += [str(Placement(label, turns, heart)) for heart in ("", *legal_hearts(view)) for label, turns, _ in plain]
    return [*moves, STORE] if can_store(view) else moves


def act(view: View, seat: int, move: Placement | str) -> tuple[View, list[Event]]:
    """Make a move as far as the next draw. Raises IllegalMove."""
    if view.over:
        raise IllegalMove("The game is over.")
    if seat != view.turn:
        raise IllegalMove(f"It is {who(view.turn)}'s turn.")
    if isinstance(move, Placement):
        place, tile = check(view, move)
        after = lay(view, place, tile, move.heart)
        return after, descriptions.laying(view, after)
    if move == DRAW:
        if view.phase != "choose":
            raise IllegalMove("This turn's tile has already been drawn.")
        return replace(view, phase="between"), [Event(f"{who(seat)} chose to draw.")]
    if view.drawn is None or not can_store(view):
        raise IllegalMove(_why_not_store(view))
    event = Event(f"{who(seat)} put {descriptions.tile_name(view.drawn)} in the warehouse.")
    return replace(view, phase="between", drawn=None, stored=view.drawn), [event]


def _why_not_store(view: View) -> str:
    if "warehouse" not in view.unlocks:
        return "The drawn tile has to be laid."
    if view.stored:
        return "The warehouse is full."
    if view.marker:
        return "Only a landscape tile can be stored."
    return "The last landscape tile cannot be stored, since there is none to draw in its place."


def go_on(state: State, *, laid: bool) -> tuple[State, list[Event]]:
    """After :func:`act`, pass the turn if a tile was laid, and go on to the next decision or the end."""
    if laid:
        state = replace(state, public=replace(state.public, turn=(state.public.turn + 1) % state.public.seats))
    # Whoever stores a tile or passes over the stored one has chosen to draw a landscape.
    may_choose = laid
    events: list[Event] = []
    while True:
        view = state.public
        if len(view.active) < ACTIVE_TASKS and state.piles.tasks:
            state = _draw_task(state)
        elif not state.piles.landscapes:
            ended = replace(view, phase="over")
            return replace(state, public=ended), events + descriptions.ending(ended)
        elif view.stored and may_choose:
            return replace(state, public=replace(view, phase="choose")), events
        else:
            state = _draw_landscape(state)
        view = state.public
        if any(legal_turns(view, place) for place in view.map.places.values()):
            return state, events
        events.append(descriptions.discarding(view))
        state = replace(state, public=replace(view, phase="between", drawn=None, marker=0))


def _without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def _draw_task(state: State) -> State:
    view, piles = state.public, state.piles
    tile = piles.tasks[0]
    numbers = piles.markers[tile.task]
    unseen = replace(
        view.unseen,
        tasks=_without(view.unseen.tasks, tile),
        markers=view.unseen.markers | {tile.task: _without(view.unseen.markers[tile.task], numbers[0])},
    )
    return State(
        replace(view, phase="place", drawn=tile, marker=numbers[0], unseen=unseen),
        replace(piles, tasks=piles.tasks[1:], markers=piles.markers | {tile.task: numbers[1:]}),
    )


def _draw_landscape(state: State) -> State:
    view, tile, rest = state.public, state.piles.landscapes[0], state.piles.landscapes[1:]
    unseen = replace(view.unseen, landscapes=_without(view.unseen.landscapes, tile))
    return State(
        replace(view, phase="place", drawn=tile, landscapes_left=len(rest), unseen=unseen),
        replace(state.piles, landscapes=rest),
    )
