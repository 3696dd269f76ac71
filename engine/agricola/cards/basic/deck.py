"""What every part of the basic deck is written with."""

from functools import partial

from engine.agricola.card import credit, define
from engine.agricola.flow import automatic
from engine.agricola.state import State, Step

minor = partial(define, "minor", "basic")
occupation = partial(define, "occupation", "basic")


def remark(clause: str) -> Step:
    """Name the card in the log, for an effect that a query has already had."""
    return Step("remark", label=clause)


@automatic("remark")
def _remark(state: State, seat: int, step: Step) -> None:
    state.say(seat, step.label + credit(step.card))
