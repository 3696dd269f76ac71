"""Guests: people who work for a seat in this round only, and are no part of its family."""

from engine.agricola.core.card import credit
from engine.agricola.core.flow import Automatic
from engine.agricola.state import Person, State


class Invite(Automatic, tag="invite", frozen=True):
    """Gain a guest, who is placed after the family and leaves when people go home."""

    def run(self, state: State, seat: int) -> None:
        state.players[seat].guests += (Person(),)
        state.touch(seat)
        state.say(seat, f"got a guest for this round{credit(self.card)}")
