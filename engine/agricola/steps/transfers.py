"""Goods that pass from one seat to another."""

from engine.agricola.basics.goods import Goods, covers, words
from engine.agricola.core.card import credit
from engine.agricola.core.flow import Automatic, Steps
from engine.agricola.core.triggers import for_seat
from engine.agricola.state import State, Step
from engine.agricola.steps.supply import receive, spend
from engine.values import who


class Transfer(Automatic, tag="transfer", frozen=True):
    """Goods that the giver has in hand, who is not asked. Either seat can take the step."""

    giver: int
    taker: int
    goods: Goods
    silent: bool = False
    """The log says nothing, because its payment will."""

    def possible(self, state: State, seat: int) -> bool:
        return covers(state.players[self.giver].goods, self.goods)

    def run(self, state: State, seat: int) -> Steps:
        spend(state, self.giver, self.goods)
        if not self.silent:
            goods = words(self.goods)
            clause = f"gave {who(self.taker)} {goods}" if seat == self.giver else f"took {goods} from {who(self.giver)}"
            state.say(seat, clause + credit(self.card))
        return [for_seat(self.taker, *receive(state, self.taker, self.goods, self.card))]


def takes_from(step: Step, seat: int) -> bool:
    """Whether the step may pass some of this seat's goods to another."""
    return step.giver == seat if isinstance(step, Transfer) else any(takes_from(part, seat) for part in step.steps)
