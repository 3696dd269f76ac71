"""Guests: people who work for a seat and are no part of its family. Only a lodger outstays the round."""

from msgspec.structs import replace

from engine.agricola.core.card import credit
from engine.agricola.core.flow import Automatic
from engine.agricola.state import Person, Player, State


class Invite(Automatic, tag="invite", frozen=True):
    """Gain a guest, who is placed after the family and leaves when people go home."""

    def run(self, state: State, seat: int) -> None:
        state.players[seat].guests += (Person(),)
        state.touch(seat)
        state.say(seat, f"got a guest for this round{credit(self.card)}")


def dislodge(player: Player, card: str) -> None:
    """Whoever lodges on this card goes: at once, or if they are on a space, when people go home."""
    staying = [it for it in player.guests if it.place or it.home != card]
    player.guests = tuple(replace(it, home="") if it.home == card else it for it in staying)
