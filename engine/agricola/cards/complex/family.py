"""Cards that add to the household."""

from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.core.card import FIRST, LAST, Me, credit
from engine.agricola.core.flow import Automatic
from engine.agricola.core.queries import BARS, Bar
from engine.agricola.core.triggers import BUILT, GREW, Deed
from engine.agricola.course.rounds import GameOver
from engine.agricola.course.turn import guest_is_next
from engine.agricola.state import MAX_PEOPLE, Person, State, Step
from engine.agricola.steps.control import if_able
from engine.agricola.steps.guests import dislodge
from engine.agricola.steps.house import Grow, GrowWithoutRoom
from engine.agricola.steps.menus import offer
from engine.agricola.steps.supply import pay

occupation(
    "Lover",
    "Have a child now, even with no spare room.",
    on_play=if_able(GrowWithoutRoom(at_home=True)),
)

_NURSE = offer("Pay 1 food to have a child", pay(food=1), Grow(at_home=True))


def _nurse(me: Me, deed: Deed) -> Step | None:
    scoring = any(isinstance(step, GameOver) for step in me.state.agenda)
    return _NURSE if deed.key == "room" and not scoring else None


occupation(
    "Wet Nurse",
    "For each room that you build, you may pay 1 food to have a child at once, if you have a spare room.",
    BUILT.own(_nurse),
)


class Adopt(Automatic, tag="adoptive-parents", frozen=True):
    """The youngest grows up, and is at home."""

    def possible(self, state: State, seat: int) -> bool:
        return state.phase in ("start", "work") and state.players[seat].people[-1].newborn

    def run(self, state: State, seat: int) -> None:
        player = state.players[seat]
        player.people = (*player.people[:-1], Person())
        state.touch(seat)
        state.say(seat, f"can put the child to work in this round{credit(self.card)}")


occupation(
    "Adoptive Parents",
    "Whenever you have a child, you may pay 1 food. The child then works in that round, and eats as an adult.",
    GREW.own(lambda me, deed: offer("Pay 1 food for the child to work at once", pay(food=1), Adopt()), LAST),
)


class TakeLodger(Automatic, tag="reed-hut", frozen=True):
    def run(self, state: State, seat: int) -> None:
        player = state.players[seat]
        if len(player.people) < MAX_PEOPLE:
            player.guests += (Person(home=self.card),)
            state.say(seat, f"took in a lodger{credit(self.card)}")


class MoveIn(Automatic, tag="move-in", frozen=True):
    """The child that has just been added is the lodger."""

    def run(self, state: State, seat: int) -> None:
        dislodge(state.players[seat], self.card)
        state.touch(seat)
        state.say(seat, f"moved the lodger in as that child{credit(self.card)}")


def _lodger(me: Me) -> Person | None:
    return next((guest for guest in me.player.guests if guest.home == me.card), None)


def _join_the_family(me: Me, deed: Deed) -> Step | None:
    lodger = _lodger(me)
    if lodger and len(me.player.people) == MAX_PEOPLE:
        return MoveIn()
    if lodger is None or (me.state.turn == me.seat and lodger.place and lodger.place == me.state.place):
        return None
    return offer("Let the lodger be this child, and leave the hut empty", MoveIn())


def _no_sixth(me: Me, bars: frozenset[Bar], key: str) -> frozenset[Bar]:
    if key not in ("growth", "growth-without-room") or len(me.player.people) < MAX_PEOPLE - 1:
        return bars
    waiting = [guest for guest in me.player.guests if not guest.place]
    is_next = guest_is_next(me.state, me.seat) and waiting[0].home == me.card
    return bars | {Bar(55, me.card, "Your lodger is your fifth person.")} if is_next else bars


minor(
    "Reed Hut",
    "One of your 5 people who is not yet in play lodges here, works from this round on after your family, and eats as "
    "an adult. The lodger is not family and scores nothing, but can move in as a later child.",
    GREW.own(_join_the_family, FIRST),
    BARS.own(_no_sixth),
    on_play=TakeLodger(),
    note=lambda me: "A lodger lives here" if _lodger(me) else "Empty",
)
