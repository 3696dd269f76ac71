"""How a Disaster unfolds: the announcement, the chance to shield, then every victim at once."""

from engine.agricola.core.card import CARDS, Me, credit
from engine.agricola.core.flow import WAIT, Steps, asks, automatic, push
from engine.agricola.core.triggers import THREATENED, Deed
from engine.agricola.state import Lasting, State, Step
from engine.agricola.steps.control import mark
from engine.agricola.steps.disaster_forecast import forecast, shielders
from engine.agricola.steps.hand import effect
from engine.values import who


@automatic("announce")
def _announce(state: State, seat: int, step: Step) -> Steps:
    card = CARDS[step.card]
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
    return [WAIT, _unleash(card=card.key), WAIT]


@automatic("shield")
def shield(state: State, seat: int, step: Step) -> None:
    """``shield(key=DISASTER)``: be immune to the Disaster that has just been announced, for as long as it lasts."""
    mark(state.players[seat], f"turn/shield {step.key}")
    state.say(seat, f"was spared {CARDS[step.key].name}{credit(step.card)}")


def victims(state: State, disaster: str) -> list[int]:
    """The seats that the Disaster being played strikes, in turn order."""
    return [seat for seat in state.order() if f"turn/shield {disaster}" not in state.players[seat].marks]


@automatic("unleash")
def _unleash(state: State, seat: int, step: Step) -> None:
    card = CARDS[step.card]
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
