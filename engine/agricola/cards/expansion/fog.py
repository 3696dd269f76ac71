"""The Fog: a Disaster whose marker closes one action space after another."""

from collections.abc import Iterator

from engine.agricola import groups
from engine.agricola.cards.expansion.deck import disaster
from engine.agricola.cards.patterns import at
from engine.agricola.core.card import Me
from engine.agricola.core.flow import Automatic, Question, Steps
from engine.agricola.core.queries import BARS, INFIRMARY_PAYS, Bar
from engine.agricola.core.triggers import WORK_START
from engine.agricola.course.board import GROUPS, in_play, space
from engine.agricola.course.turn import INFIRMARY, patients
from engine.agricola.state import ROUNDS, State
from engine.agricola.view import Offer


class PutFog(Automatic, tag="fog", frozen=True):
    space: str

    def run(self, state: State, seat: int) -> None:
        state.markers = state.markers | {self.card: self.space}
        state.say(seat, f"put the Fog on {space(state, self.space).name}")


class MoveFog(Question, tag="move-fog", frozen=True):
    """A seat's standing answer sends it back and forth between the last two spaces, since it cannot stay on one."""

    heading = "Fog: choose the space to close"
    _TO_AND_FRO = "always pick back"

    def _spaces(self, state: State) -> list[str]:
        return [key for key in in_play(state) if key != state.markers.get(self.card)]

    def _back(self, state: State) -> str:
        owner = next(it.owner for it in state.lasting if it.card == self.card)
        spaces = self._spaces(state)
        return next((key for key in state.players[owner].notes.get(self.card, ()) if key in spaces), spaces[0])

    def choices(self, state: State, seat: int) -> Iterator[str]:
        yield from (f"pick {key}" for key in self._spaces(state))
        if self.card in state.markers:
            yield self._TO_AND_FRO

    def standing(self, state: State, seat: int) -> str | None:
        return f"pick {self._back(state)}" if self.card in state.players[seat].standing else None

    def do(self, state: State, seat: int, move: str) -> Steps:
        key = move.split()[1]
        if move == self._TO_AND_FRO:
            key = self._back(state)
            state.players[seat].standing += (self.card,)
        owner = next(it.owner for it in state.lasting if it.card == self.card)
        state.players[owner].notes[self.card] = (state.markers.get(self.card, ""),)
        return [PutFog(key, card=self.card)]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        if move == self._TO_AND_FRO:
            note = f"This time, to {space(state, self._back(state)).name}"
            return Offer(move, "Always: move it to and fro between two spaces", groups.STANDING, note)
        found = space(state, move.split()[1])
        return Offer(move, found.name, GROUPS[found.icon], found.text, space=found.key)

    def proposal(self, state: State, seat: int) -> str:
        return next(self.choices(state, seat))


def _fogbound(me: Me, bars: frozenset[Bar], key: str) -> frozenset[Bar]:
    if key != me.state.markers.get(me.card) or (key == INFIRMARY and patients(me.state, me.seat)):
        return bars
    return bars | {Bar(60, me.card, "The Fog lies on it.")}


disaster(
    "Fog",
    "Close an action space with the Fog. Before each work phase, the player after the starting player moves it to "
    "another. In a fogged Infirmary the sick are still cured.",
    BARS.own(_fogbound),
    INFIRMARY_PAYS.own(lambda me, pays, _: pays and me.state.markers.get(me.card) != INFIRMARY),
    at(WORK_START, lambda me: MoveFog() if me.seat == (me.state.starting + 1) % me.state.rules.seats else None),
    cry="A grey wall rolls in off the moor.",
    on_play=MoveFog(),
    lasts=lambda state: ROUNDS,
    shieldable=False,
    toll=lambda me: "the use of one action space in every round",
)
