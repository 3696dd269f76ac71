"""How a Disaster unfolds: the announcement, the chance to shield, then every victim at once."""

from engine.agricola.core.card import CARDS, Me, credit
from engine.agricola.core.flow import Automatic, Steps, Wait, asks, push
from engine.agricola.core.triggers import THREATENED, Deed, effect
from engine.agricola.state import Lasting, State
from engine.agricola.steps.control import mark
from engine.agricola.steps.disaster_forecast import forecast, shielders
from engine.values import who


class Announce(Automatic, tag="announce", frozen=True):
    def run(self, state: State, seat: int) -> Steps:
        card = CARDS[self.card]
        state.say(None, f"{who(seat)} unleashed {card.name}! {card.cry}".rstrip(), headline=True)
        state.say(None, card.text)
        may_shield = shielders(state, seat, card.key)
        hit = [Me(state, victim, card.key, seat) for victim in state.order()]
        strikes = [step for me in hit if not card.toll or card.toll(me) for step in effect(card.strike, me)]
        if may_shield or not strikes or any(map(asks, strikes)):
            # The damage is not done at once, so the room, and the player's own preview, are told what is coming.
            state.say(None, forecast(state, seat, card.key))
        for other in may_shield:
            state.players[other].todo.append(THREATENED.step(Deed(card.key)))
        return [Wait(), Unleash(card=card.key), Wait()]


class Shield(Automatic, tag="shield", frozen=True):
    """Be immune to the Disaster that has just been announced, for as long as it lasts."""

    disaster: str

    def run(self, state: State, seat: int) -> None:
        mark(state.players[seat], f"turn/shield {self.disaster}")
        state.say(seat, f"was spared {CARDS[self.disaster].name}{credit(self.card)}")


def victims(state: State, disaster: str) -> list[int]:
    """The seats that the Disaster being played strikes, in turn order."""
    return [seat for seat in state.order() if f"turn/shield {disaster}" not in state.players[seat].marks]


class Unleash(Automatic, tag="unleash", frozen=True):
    def run(self, state: State, seat: int) -> None:
        card = CARDS[self.card]
        if card.lasts:
            state.lasting += (Lasting(card.key, seat, card.lasts(state)),)
        for victim in victims(state, card.key):
            player = state.players[victim]
            if card.lasts:
                player.struck += (card.key,)
            me = Me(state, victim, card.key, seat)
            if card.strike and (not card.toll or card.toll(me)):
                state.touch(victim)
            push(player.todo, effect(card.strike, me))
        push(state.players[seat].todo, effect(card.on_play, Me(state, seat, card.key, seat)))
