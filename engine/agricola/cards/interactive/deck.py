"""What every part of the Interactive deck is written with."""

from functools import partial

from engine.agricola.basics.goods import counted
from engine.agricola.cards.field_patterns import sown_fields
from engine.agricola.core.card import FIRST, Hook, Me, Need, define
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.triggers import GAME_END, Reaction, Trigger
from engine.agricola.state import State, Step
from engine.agricola.steps.menus import offer
from engine.agricola.steps.supply import pay

minor = partial(define, "minor", "interactive")
occupation = partial(define, "occupation", "interactive")

ANIMAL_SPACES = ("sheep", "boar", "cattle")
"""The three round cards, each of which has its animal's name."""


def by_opponent(trigger: Trigger, reaction: Reaction) -> Hook:
    """When it happens to anyone but the owner."""
    return trigger.anyone(lambda me, deed: None if me.subject == me.seat else reaction(me, deed))


class LastCall(Automatic, tag="last-call", frozen=True):
    """Ask about the chances that the card has left open, as its owner may have had no time to take them."""

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        own = [step for step in player.chances if step.card == self.card]
        player.chances = tuple(step for step in player.chances if step.card != self.card)
        return [stamped(offer("Use it before the game ends", step), self.card) for step in own]


LAST_CALL = GAME_END.own(lambda me, deed: LastCall(), FIRST - 1)


def fee(me: Me, food: int, clause: str = "") -> Step:
    """For a question out of turn. A standing answer converts no goods, so it lapses for want of food."""
    return pay(food=food, clause=clause, convert=me.card not in me.player.standing)


def growing(count: int, *crops: str) -> Need:
    text = f"{counted(count, 'field')} sown" + (f" with {crops[0]}" if crops else "")
    return Need(text.replace("vegetable", "vegetables"), lambda me: len(sown_fields(me.player, *crops)) >= count)
