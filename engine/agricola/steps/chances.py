"""Chances that nobody waits for. A seat takes one with ``use CARD``, up to its next other move."""

from engine.agricola.core.card import CARDS
from engine.agricola.core.flow import Automatic, Steps, asked
from engine.agricola.state import State, Step
from engine.agricola.steps.disaster import Unleash


class LeaveOpen(Automatic, tag="leave-open", frozen=True):
    steps: tuple[Step, ...]

    def run(self, state: State, seat: int) -> None:
        state.players[seat].chances += self.steps
        for step in self.steps if self.card else ():
            if step.possible(state, seat):
                state.say(seat, f"may use {CARDS[self.card].name} before making any other move", private=True)


def leave_open(step: Step) -> Step:
    """Give the seat a chance at this step. It is offered while the step is possible, so it needs no ``may``.

    The move is labelled "Use" and the card's name, unless the step is an ``option``.
    """
    return LeaveOpen((step,))


def open_chances(state: State, seat: int) -> dict[str, Step]:
    """By move, the chances that the seat could take now."""
    chances = state.players[seat].chances
    if not chances or any(isinstance(step, Unleash) for player in state.players for step in player.todo):
        return {}
    question = asked(state, seat)
    if question and not question.settles:
        return {}
    return {f"use {step.card}": step for step in chances if step.possible(state, seat)}


def take_chance(state: State, seat: int, step: Step) -> Steps:
    """The other chances are put by meanwhile, or the answers that this one needs would close them."""
    player = state.players[seat]
    at = player.chances.index(step)
    others, player.chances = player.chances[:at] + player.chances[at + 1 :], ()
    return [step, LeaveOpen(others)]
