"""What comes just before an action, and may be what makes it possible."""

from engine.agricola.basics.goods import words
from engine.agricola.core.flow import Automatic, Steps
from engine.agricola.state import State, Step
from engine.agricola.steps.menus import Menu
from engine.agricola.steps.supply import Take, receive


class Prepared(Automatic, tag="prepared", frozen=True):
    """An automatic step and then an action, which is tested as things will stand after that step."""

    steps: tuple[Step, Step]

    def _ready(self, state: State, seat: int) -> State:
        first, ready = self.steps[0], state.fork()
        assert isinstance(first, Automatic)
        first.run(ready, seat)
        return ready

    def possible(self, state: State, seat: int) -> bool:
        return self.steps[0].possible(state, seat) and self.steps[1].possible(self._ready(state, seat), seat)

    def obstacle(self, state: State, seat: int) -> str:
        first, action = self.steps
        return action.obstacle(self._ready(state, seat) if first.possible(state, seat) else state, seat)

    def run(self, state: State, seat: int) -> Steps:
        return self.steps


class PickUp(Automatic, tag="pick-up", frozen=True):
    """Take what a card has left on a space that has no pile of its own."""

    space: str

    def run(self, state: State, seat: int) -> Steps:
        goods = state.piles.pop(self.space, {})
        state.say(seat, f"found {words(goods)} there")
        return receive(state, seat, goods)


def takes_pile(action: Step) -> bool:
    """Whether the action takes its space's pile whichever way it is done."""
    parts = map(takes_pile, action.steps)
    return isinstance(action, Take) or (all(parts) if isinstance(action, Menu) else any(parts))
