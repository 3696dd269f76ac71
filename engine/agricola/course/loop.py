"""The loop that runs the step stacks.

Each seat has a stack, and the table has one more. The loop runs every seat until it is empty or faces a real choice,
and moves the table's stack on when all are empty.
"""

from itertools import islice

from engine.agricola.core.flow import Automatic, Question, Unseen, Wait, push
from engine.agricola.state import State, Step
from engine.agricola.steps.herd import Settle

_WAIT = Wait()


def run(state: State) -> None:
    """Carry on until every seat that has something to do must be asked. A preview never moves the table's stack."""
    stuck: dict[int, Step] = {}
    previewable = True
    while True:
        busy = [
            seat
            for seat, player in enumerate(state.players)
            if (player.todo and player.todo[-1] is not stuck.get(seat)) or (player.crowded and not player.todo)
        ]
        if busy:
            for seat in busy:
                run_seat(state, seat)
                stuck[seat] = todo[-1] if (todo := state.players[seat].todo) else _WAIT
            continue
        pending = [player.todo for player in state.players if player.todo]
        if pending and all(isinstance(todo[-1], Wait) for todo in pending):
            for todo in pending:
                todo.pop()
        elif pending or state.peeking or not state.agenda:
            return
        else:
            if previewable:
                state.full_stop()
            previewable = False
            step = state.agenda.pop()
            assert isinstance(step, Automatic)
            # The table's steps belong to no seat, and none of them reads the one that it is given.
            push(state.agenda, step.run(state, state.starting))
        stuck.clear()


def run_seat(state: State, seat: int, until: type[Step] = Wait) -> None:
    """Run one seat's stack up to a real choice, a wait, something that a preview may not see, or this kind of step."""
    player = state.players[seat]
    todo = player.todo
    while todo or player.crowded:
        step = todo[-1] if todo else _WAIT
        if player.crowded and (type(step) is Wait or (isinstance(step, Question) and step.settles)):
            player.crowded = False
            todo.append(Settle())
        elif type(step) is Wait or type(step) is until:
            return
        elif isinstance(step, Automatic):
            todo.pop()
            try:
                if step.possible(state, seat):
                    push(todo, step.run(state, seat))
            except Unseen:
                todo.append(step)
                return
        else:
            assert isinstance(step, Question)
            if move := step.standing(state, seat):
                moves = [move]
            elif step.always_asked(state, seat) and step.possible(state, seat):
                return
            else:
                moves = list(islice(step.choices(state, seat), 2))
            if len(moves) > 1:
                return
            todo.pop()
            if moves:
                push(todo, step.do(state, seat, moves[0]))
