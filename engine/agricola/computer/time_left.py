"""How much of the game a seat has left."""

from typing import NamedTuple

from engine.agricola.computer.weights import Weights
from engine.agricola.course.board import STAGES
from engine.agricola.course.turn import placements
from engine.agricola.state import HARVESTS, ROUNDS, State
from engine.agricola.steps.feeding import Feed

OPENS = {key: ROUNDS - STAGES[::-1].index(stage) for stage in STAGES for key in stage}
"""The round by which each round card is sure to be out."""


class Clock(NamedTuple):
    round: int
    actions: int
    """Placements until the end of the game."""
    soon: int
    """Placements until the next feeding."""
    harvests: tuple[int, ...]
    """The rounds whose feeding is still to come."""
    hope: float
    """Falls from 1 to 0 as the last placements are made."""

    def ripened(self, weight: float) -> float:
        """What a point counts. It goes from the weight to 1 as hope fades."""
        return 1 - (1 - weight) * self.hope


def _has_fed(state: State, seat: int) -> bool:
    if state.phase != "feeding":
        return state.phase == "over"
    steps = [*state.players[seat].todo, *(part for step in state.agenda for part in step.steps)]
    return not any(isinstance(step, Feed) for step in steps)


def read_clock(state: State, seat: int, weights: Weights) -> Clock:
    people = len(state.players[seat].people) + state.players[seat].lodgers
    working = state.phase == "start" or state.turn is not None
    now = placements(state, seat) if working else 0
    harvests = HARVESTS[HARVESTS.index(state.next_harvest) + _has_fed(state, seat) :]
    actions = now + people * (ROUNDS - state.round)
    soon = now + people * (harvests[0] - state.round) if harvests else 0
    return Clock(state.round, actions, soon, harvests, min(1.0, actions / weights.horizon))
