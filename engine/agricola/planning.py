"""A seat's next turn as if it had come now, so that it can be queued.

The game runs on for that seat alone. Nobody else moves, nothing hidden comes to light, and whatever the seat would be
asked on the way, as at a harvest, gets its proposed answer.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.agricola.core.flow import Automatic, Unseen, Wait, asked, push
from engine.agricola.course import play
from engine.agricola.course.loop import run_seat
from engine.agricola.course.rounds import GameEnd, Harvest, NextRound, NextTurn, open_round, replenish
from engine.agricola.course.turn import Turn, placements
from engine.agricola.display.prompts import prompt
from engine.agricola.state import HarvestAhead, State
from engine.agricola.steps.feeding import Feed, food_needed, fuel_needed

_MOST_STEPS = 500
"""Far more than a round's end and a harvest take, so that a question which keeps coming back cannot spin for ever."""
_EVERYONE = 99
"""More people than a seat can have."""


def supposed(state: State, seat: int) -> State | None:
    """In this round if the seat has anyone left to place, and otherwise in the next, whose card stays hidden."""
    if state.phase in ("packs", "over") or state.rules.seats == 1 or state.players[seat].todo:
        return None
    return _run_on(state.fork(), seat, rounds=1)


def supposed_after(state: State, seat: int, moves: Sequence[str]) -> State | None:
    """The turn that follows this draft in the same round. Raises IllegalMove."""
    ahead = state.fork()
    ahead.peeking = True
    for move in moves:
        play.advance(ahead, seat, move)
    return _run_on(ahead, seat, rounds=0) if placements(ahead, seat) else None


def _run_on(ahead: State, seat: int, rounds: int) -> State | None:
    """Up to the seat's turn, beginning at most this many new rounds."""
    ahead.peeking, last_round = True, ahead.round + rounds
    todo = ahead.players[seat].todo
    for _ in range(_MOST_STEPS):
        _run_alone(ahead, seat)
        if question := asked(ahead, seat):
            if isinstance(question, Turn):
                ahead.peeking, ahead.log = False, []
                return ahead
            play.make(ahead, seat, question.proposal(ahead, seat) or _default(ahead, seat))
        elif todo and isinstance(todo[-1], Wait):
            todo.pop()
        elif todo:
            todo.clear()  # the next step would show something hidden, and so might those that count on it
        elif not _move_table_on(ahead, seat, last_round):
            break
    return None


def _run_alone(ahead: State, seat: int) -> None:
    run_seat(ahead, seat)
    for other, player in enumerate(ahead.players):
        if other != seat:
            player.todo, player.crowded = [], False


def _default(ahead: State, seat: int) -> str:
    found = prompt(ahead, seat)
    assert found is not None, "the seat is being asked"
    return found.proposal


def _move_table_on(ahead: State, seat: int, last_round: int) -> bool:
    """Take the table's next step. Says whether a turn can still follow."""
    step = ahead.agenda.pop() if ahead.agenda else GameEnd()
    assert isinstance(step, Automatic)
    if isinstance(step, GameEnd) or (isinstance(step, NextRound) and ahead.round == last_round):
        return False
    if isinstance(step, NextRound):
        _begin_round(ahead, seat)
    elif isinstance(step, NextTurn):
        _skip_others(ahead, seat, step)
    else:
        if isinstance(step, Harvest):
            ahead.log = []
        if any(isinstance(part, Feed) for part in step.steps):
            needs = {"food": food_needed(ahead, seat), "fuel": fuel_needed(ahead, seat)}
            ahead.harvest_ahead = HarvestAhead(ahead.round, needs, ahead.players[seat].goods.copy())
        try:
            push(ahead.agenda, step.run(ahead, ahead.starting))
        except Unseen:
            return False
    return True


def _begin_round(ahead: State, seat: int) -> None:
    """Promised goods arrive and the piles grow. Cards that act as a round starts are left out, as is its new card."""
    if ahead.harvest_ahead:
        ahead.log = [note for note in ahead.log if note.seat == seat]
        told = " ".join(event.text for event in play.events(ahead))
        ahead.harvest_ahead = replace(ahead.harvest_ahead, outcome=told)
    open_round(ahead)
    replenish(ahead)
    ahead.agenda.append(NextTurn(first=seat))


def _skip_others(ahead: State, seat: int, step: NextTurn) -> None:
    others = [player for other, player in enumerate(ahead.players) if other != seat]
    for player in others:
        player.passed += _EVERYONE
    push(ahead.agenda, step.run(ahead, seat))
    for player in others:
        player.passed -= _EVERYONE
