"""The order in which a seat answers several cards that reacted to one event.

Nobody is asked for an order. The questions come in a sensible one, and with ``first CARD`` the seat may take another.
"""

from msgspec.structs import replace

from engine.agricola.core.flow import RULES, Question, Steps, automatic
from engine.agricola.state import State, Step


def in_any_order(steps: tuple[Step, ...]) -> Step:
    """What must be done comes before what may be declined, which it can then pay for."""
    return _any_order(steps=tuple(sorted(steps, key=lambda step: step.kind == "menu" and step.done)))


def _idle(state: State, seat: int, step: Step) -> bool:
    """Whether it could only be declined just now."""
    rule = RULES[step.kind]
    if not isinstance(rule, Question) or rule.always_asked(state, seat, step):
        return False
    return all(move == "done" for move in rule.choices(state, seat, step))


@automatic("any-order")
def _any_order(state: State, seat: int, step: Step) -> Steps:
    """With ``done``, the first of ``steps`` is the one in hand. ``n`` is 1 if the seat itself put that one first."""
    rest = list(step.steps[step.done :])
    first = rest.pop(next((at for at, part in enumerate(rest) if not _idle(state, seat, part)), 0))
    return [first, _any_order(done=1, steps=(first, *rest))] if rest else [first]


def queued(state: State, seat: int) -> list[str]:
    """The cards that the seat could answer before the one that it is being asked about."""
    todo = state.players[seat].todo
    if len(todo) < 2 or todo[-2].kind != "any-order" or todo[-2].n or todo[-2].steps[0] != todo[-1]:
        return []
    others = [part for part in todo[-2].steps if part.card != todo[-1].card]
    return list(dict.fromkeys(part.card for part in others if not _idle(state, seat, part)))


def put_first(state: State, seat: int, card: str) -> None:
    todo = state.players[seat].todo
    steps = tuple(sorted(todo[-2].steps, key=lambda part: part.card != card))
    todo[-2:] = [replace(todo[-2], n=1, steps=steps), steps[0]]
