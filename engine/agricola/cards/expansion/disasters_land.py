"""Disasters that take land, cards or people."""

from collections.abc import Callable, Iterator
from typing import Any, Literal

from engine.agricola import groups
from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Farm
from engine.agricola.basics.goods import counted, listed, words
from engine.agricola.cards.expansion.deck import disaster, on_the_moor
from engine.agricola.core.card import CARDS, Me, Need, credit, owned
from engine.agricola.core.flow import Automatic, Question, Steps, stamped
from engine.agricola.course.board import neighbours, space
from engine.agricola.state import Person, State, Step
from engine.agricola.steps.control import if_able, later, later_for_each
from engine.agricola.steps.disaster import victims
from engine.agricola.steps.fields import unsown
from engine.agricola.steps.hand import Discard, give_back
from engine.agricola.steps.house import RemovePerson, sicken
from engine.agricola.steps.menus import one_of, option
from engine.agricola.steps.tiles import Barred, Lay, Wreck, choose_cells, wreckable
from engine.agricola.view import Offer
from engine.values import who


def _ruins(
    what: str, into: Literal["water", "gravel"], shapes: Callable[[Farm], list[int]], *, fresh: bool = False
) -> dict[str, Any]:
    """The traits of a Disaster that makes each victim give up one of these shapes; if ``fresh``, one without gravel."""

    def choice(me: Me) -> tuple[list[int], Barred]:
        return wreckable(me.state, me.seat, shapes(me.farm), fresh=fresh and me.state.rules.revision >= 2)

    def strike(me: Me) -> Step:
        allowed, barred = choice(me)
        return choose_cells(f"Choose {what} to turn into {into}", allowed, Wreck(into), barred=barred)

    return {"strike": strike, "toll": lambda me: what if choice(me)[0] else ""}


class EmptyPile(Automatic, tag="empty-pile", frozen=True):
    space: str

    def run(self, state: State, seat: int) -> None:
        lying = state.piles.pop(self.space, {})
        # What another card has left there stays.
        if rest := {good: count for good, count in lying.items() if good not in space(state, self.space).refill}:
            state.piles[self.space] = rest
        if pile := {good: count for good, count in lying.items() if good not in rest}:
            state.say(None, f"{space(state, self.space).name} lost its {words(pile)}{credit(self.card)}.")


disaster(
    "Drought",
    "Everyone turns one of their water tiles into gravel. Fishing loses all its food.",
    cry="The ponds are cracked mud.",
    on_play=EmptyPile("fishing"),
    dealt=on_the_moor,
    **_ruins("a water tile", "gravel", lambda farm: grid.each(farm.water)),
)
disaster(
    "Forest Fire",
    "Everyone turns one of their forests into gravel. The Wood space loses all its wood.",
    cry="The sky is red over the woods.",
    on_play=EmptyPile("wood"),
    dealt=on_the_moor,
    **_ruins("a forest", "gravel", lambda farm: grid.each(farm.forests)),
)
disaster(
    "Earthquake",
    "Everyone turns a used space of their choice into gravel, but not water or their last room.",
    cry="The ground heaves and splits.",
    dealt=on_the_moor,
    **_ruins("a used space", "gravel", lambda farm: grid.each(farm.yard & ~farm.unused & ~farm.water)),
)
disaster(
    "Flood",
    "Everyone turns a used space of their choice into water, but not their last room.",
    cry="The river has burst its banks.",
    **_ruins("a used space", "water", lambda farm: grid.each(farm.yard & ~farm.unused)),
)
disaster(
    "Mudslide",
    "Everyone turns 2 neighbouring edge spaces of their choice into gravel, but not water or their last room, "
    "nor gravel if they can help it.",
    cry="The hillside is on the move.",
    dealt=on_the_moor,
    **_ruins(
        "2 edge spaces",
        "gravel",
        lambda farm: [it for it in grid.shapes(2, grid.border(farm.yard)) if not it & farm.water],
        fresh=True,
    ),
)
disaster(
    "Rocky Soil",
    "Gravel covers every unsown field in every farmyard, until it is cleared.",
    cry="Every plough strikes stone.",
    strike=lambda me: Lay(ground="gravel", cells=unsown(me.player)),
    toll=lambda me: f"the use of {counted(fields, 'field')}" if (fields := unsown(me.player).bit_count()) else "",
    dealt=on_the_moor,
)


def _forfeits(what: str, discarded: str, *returned: str) -> dict[str, Any]:
    """The traits of a Disaster that takes a card out of play and two out of the hand."""

    def toll(me: Me) -> str:
        held = min(2, me.player.held.get(discarded, 0))
        losses = [(f"{what} from play", owned(me.player, *returned)), (f"{counted(held, 'card')} from the hand", held)]
        return " and ".join(loss for loss, due in losses if due)

    return {"strike": if_able(give_back(*returned), Discard(discarded, 2)), "toll": toll}


disaster(
    "Brain Drain",
    "Everyone takes an occupation from play back into their hand, then discards 2 occupations.",
    cry="The best minds are leaving for the city.",
    needs=(Need("round 4 or later", lambda me: me.round >= 4),),
    **_forfeits("an occupation", "occupation", "occupation"),
)


class Restack(Automatic, tag="restack", frozen=True):
    """Put these on top of their stacks in this order, whichever victim was quickest to answer."""

    majors: tuple[str, ...]

    def run(self, state: State, seat: int) -> None:
        rank = {key: -at for at, key in enumerate(self.majors, 1)}
        state.stacks = tuple(tuple(sorted(stack, key=lambda key: rank.get(key, 0))) for stack in state.stacks)


def _in_turn_order(me: Me) -> Step:
    built = [key for seat in me.state.order() for key in me.state.players[seat].cards if CARDS[key].kind == "major"]
    return later(me.seat, Restack(tuple(built)))


disaster(
    "Fire",
    "Everyone gives up an improvement from play: a minor to their hand, a major to its stack. "
    "Then they discard 2 minor improvements.",
    cry="Flames leap from roof to roof.",
    on_play=_in_turn_order,
    **_forfeits("an improvement", "minor", "minor", "major"),
)


def _person_key(person: Person) -> str:
    """A person as a word of a move. Those who have the same one are interchangeable."""
    traits = {"sick": person.sick, "newborn": person.newborn}
    return "-".join([person.place or "home", *(trait for trait, has in traits.items() if has)])


def _person_words(state: State, person: Person) -> str:
    noun = "newborn" if person.newborn else "person"
    where = f"on {space(state, person.place).name}" if person.place else "at home"
    return f"The sick {noun} {where}" if person.sick else f"The {noun} {where}"


def _mortal(state: State, seat: int) -> bool:
    return len(state.players[seat].people) >= 3


class Mourn(Automatic, tag="death", frozen=True):
    def possible(self, state: State, seat: int) -> bool:
        return _mortal(state, seat)

    def run(self, state: State, seat: int) -> Steps:
        people = state.players[seat].people
        unlike = {_person_key(person): at for at, person in enumerate(people)}
        ways = [option(key, _person_words(state, people[at]), RemovePerson(at)) for key, at in unlike.items()]
        return [stamped(one_of("Choose who is lost", *ways), self.card)]


disaster(
    "Death",
    "After this action, everyone with 3 or more people loses one of their choice. "
    "A space that is left empty can be used again.",
    cry="The church bell tolls.",
    needs=(Need("a family of 3 or more", lambda me: _mortal(me.state, me.seat)),),
    on_play=lambda me: later_for_each(victims(me.state, me.card), Mourn()),
    toll=lambda me: "a person" if _mortal(me.state, me.seat) else "",
)


def _sources(state: State, seat: int, card: str) -> tuple[str, ...]:
    """The space where the seat's Plague begins, or until that is chosen all where it could."""
    player = state.players[seat]
    return player.notes.get(card) or tuple(dict.fromkeys(person.place for person in player.people if person.place))


def _infected(state: State, victim: int, source: str) -> list[int]:
    near = (source, *neighbours(state, source))
    return [at for at, person in enumerate(state.players[victim].people) if person.place in near and not person.sick]


class Outbreak(Question, tag="outbreak", frozen=True):
    heading = "Plague: choose where it begins"

    def choices(self, state: State, seat: int) -> Iterator[str]:
        return (f"pick {key}" for key in _sources(state, seat, self.card))

    def do(self, state: State, seat: int, move: str) -> Steps:
        key = move.split()[1]
        state.players[seat].notes[self.card] = (key,)
        state.say(seat, f"brought it to {space(state, key).name}")
        return ()

    def explain(self, state: State, seat: int, move: str) -> Offer:
        key = move.split()[1]
        sick = [f"{len(people)} of {who(it)}'s" for it in state.order(seat) if (people := _infected(state, it, key))]
        return Offer(move, space(state, key).name, groups.PEOPLE, f"Infects {listed(sick)} people", space=key)


class Infect(Automatic, tag="plague", frozen=True):
    source: str
    """The space where it begins."""

    def run(self, state: State, seat: int) -> None:
        sicken(state, seat, _infected(state, seat, self.source), self.card)


def _plague_toll(me: Me) -> str:
    counts = {len(_infected(me.state, me.seat, key)) for key in _sources(me.state, me.subject, me.card)}
    most = max(counts, default=0)
    up_to = "up to " if len(counts) > 1 else ""
    return f"the health of {up_to}{counted(most, 'person', 'people')}" if most else ""


def _carrier(me: Me) -> bool:
    """An action is a person's, who is on its space by the time that the card is played.

    The Black Market is not, and nor is a play as the round starts. A guest carries nothing, and acts only when no
    healthy member of the family is at home.
    """
    people = me.player.people
    family_acts = not me.player.guests or any(not person.sick and not person.newborn for person in people)
    by_a_person = me.action != "black-market" and me.state.phase != "start"
    return (by_a_person and family_acts) or any(person.place for person in people)


disaster(
    "Plague",
    "One of your people on an action space falls sick, and so does everyone on that space or beside it.",
    cry="Crosses are chalked on the doors.",
    needs=(
        Need("a round other than 6, 8, 10 and 12", lambda me: me.round not in (6, 8, 10, 12)),
        Need("one of your people on an action space", _carrier),
    ),
    aim=Outbreak(),
    strike=lambda me: Infect(source=_sources(me.state, me.subject, me.card)[0]),
    toll=_plague_toll,
    dealt=on_the_moor,
)
