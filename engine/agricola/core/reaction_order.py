"""The order in which a seat answers several cards that reacted to one event.

Nobody is asked for an order. The questions come in a sensible one, and with ``first CARD`` the seat may take another.
"""

from engine.agricola.core.flow import Automatic, Question, Steps
from engine.agricola.state import State, Step


class AnyOrder(Automatic, tag="any-order", frozen=True):
    steps: tuple[Step, ...]
    begun: bool = False
    """The first of the steps is in hand, on the stack above this one."""
    reordered: bool = False
    """The seat itself put that one first, so it cannot put another before it."""

    def run(self, state: State, seat: int) -> Steps:
        rest = list(self.steps[1:] if self.begun else self.steps)
        first = rest.pop(next((at for at, part in enumerate(rest) if not _idle(state, seat, part)), 0))
        return [first, AnyOrder((first, *rest), begun=True)] if rest else [first]


def in_any_order(steps: tuple[Step, ...]) -> Step:
    """What must be done comes before what may be declined, which it can then pay for."""
    return AnyOrder(tuple(sorted(steps, key=lambda step: isinstance(step, Question) and step.optional)))


def _idle(state: State, seat: int, step: Step) -> bool:
    """Whether it could only be declined just now."""
    if not isinstance(step, Question) or step.always_asked(state, seat):
        return False
    return all(move == "done" for move in step.choices(state, seat))


def queued(state: State, seat: int) -> list[str]:
    """The cards that the seat could answer before the one that it is being asked about."""
    todo = state.players[seat].todo
    if len(todo) < 2 or not isinstance(order := todo[-2], AnyOrder) or order.reordered or order.steps[0] != todo[-1]:
        return []
    others = [part for part in order.steps if part.card != todo[-1].card]
    return list(dict.fromkeys(part.card for part in others if not _idle(state, seat, part)))


def put_first(state: State, seat: int, card: str) -> None:
    todo = state.players[seat].todo
    steps = tuple(sorted(todo[-2].steps, key=lambda part: part.card != card))
    todo[-2:] = [AnyOrder(steps, begun=True, reordered=True), steps[0]]
