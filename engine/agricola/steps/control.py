"""Steps that arrange other steps: in sequence, once only, or later; and a card's own tallies."""

from collections.abc import Iterable
from typing import Literal

from engine.agricola.basics.goods import counted
from engine.agricola.core.card import credit
from engine.agricola.core.flow import Automatic, Steps
from engine.agricola.core.luck import draw, uncover
from engine.agricola.core.triggers import ForSeat, for_seat
from engine.agricola.state import Player, State, Step


class AllOf(Automatic, tag="all", frozen=True):
    steps: tuple[Step, ...]
    key: str = ""
    """As an option of a menu, the word that picks it."""
    label: str = ""
    """As an option of a menu, what the player reads."""

    def possible(self, state: State, seat: int) -> bool:
        for part in self.steps:  # noqa: SIM110 - asked of every space on every turn
            if not part.possible(state, seat):
                return False
        return True

    def run(self, state: State, seat: int) -> Steps:
        return self.steps


def seq(*steps: Step) -> AllOf:
    """All of these in order, or none. Each is tested at the start, so put all payments into one ``pay``."""
    return AllOf(steps)


class Each(Automatic, tag="each", frozen=True):
    steps: tuple[Step, ...]

    def run(self, state: State, seat: int) -> Steps:
        return self.steps


def if_able(*steps: Step) -> Each:
    """Each of these that is possible when its time comes."""
    return Each(steps)


class Later(Automatic, tag="later", frozen=True):
    """Put these on the table's stack."""

    steps: tuple[Step, ...]

    def run(self, state: State, seat: int) -> None:
        state.agenda.extend(self.steps)


class Together(Automatic, tag="together", frozen=True):
    """Hand steps to several seats in one go, so that they are all asked at once."""

    steps: tuple[ForSeat, ...]

    def run(self, state: State, seat: int) -> None:
        for share in self.steps:
            share.run(state, seat)


def later(seat: int, *steps: Step) -> Later:
    """Hand these to a seat once the current action is over."""
    return Later((for_seat(seat, *steps),))


def later_for_each(seats: Iterable[int], *steps: Step) -> Later:
    """As :func:`later`, for several seats at once."""
    return Later((Together(tuple(for_seat(seat, *steps) for seat in seats)),))


class Once(Automatic, tag="once", frozen=True):
    mark: str
    """The key in ``Player.marks`` that says that it has been used."""
    steps: tuple[Step, ...]

    def possible(self, state: State, seat: int) -> bool:
        return self.mark not in state.players[seat].marks and all(part.possible(state, seat) for part in self.steps)

    def run(self, state: State, seat: int) -> Steps:
        mark(state.players[seat], self.mark)
        return self.steps


def once(span: Literal["turn", "round", "game"], name: str, *steps: Step) -> Once:
    """A sequence that is possible once in that span. Cards that share a name share the use."""
    return Once(f"{span}/{name}", steps)


def mark(player: Player, key: str, by: int = 1) -> None:
    player.marks[key] = player.marks.get(key, 0) + by


def remember(state: State, seat: int, key: str) -> None:
    """Tally a deed that a card may ask about, even one that is played after it."""
    if state.rules.more_decks:
        mark(state.players[seat], key)


class Tally(Automatic, tag="tally", frozen=True):
    """Add 1 to one of ``Player.marks``."""

    mark: str

    def run(self, state: State, seat: int) -> None:
        mark(state.players[seat], self.mark)


def wipe(player: Player, span: str) -> None:
    if player.marks:
        player.marks = {key: count for key, count in player.marks.items() if not key.startswith(f"{span}/")}


class Count(Automatic, tag="count", frozen=True):
    """Add to the card's own number."""

    by: int

    def run(self, state: State, seat: int) -> None:
        counts = state.players[seat].counts
        counts[self.card] = counts.get(self.card, 0) + self.by


class Jot(Automatic, tag="jot", frozen=True):
    """Add a word to the card's notes."""

    word: str

    def run(self, state: State, seat: int) -> None:
        notes = state.players[seat].notes
        notes[self.card] = (*notes.get(self.card, ()), self.word)


class Bonus(Automatic, tag="bonus", frozen=True):
    """Earn points that outlast the card."""

    points: int

    def run(self, state: State, seat: int) -> None:
        ledger = state.players[seat].bonus
        ledger[self.card] = ledger.get(self.card, 0) + self.points
        state.say(seat, f"earned {counted(self.points, 'bonus point')}{credit(self.card)}")


class Report(Automatic, tag="report", frozen=True):
    """A clause for the log, such as "put 1 food on the hutch", for what leaves no word of its own."""

    clause: str

    def run(self, state: State, seat: int) -> None:
        state.say(seat, self.clause + credit(self.card))


class Unveil(Automatic, tag="unveil", frozen=True):
    """What follows shows the seat something hidden, so a draft ends here."""

    def run(self, state: State, seat: int) -> None:
        uncover(state)


class Lot(Automatic, tag="lot", frozen=True):
    """Draw a number from 1 to 9 in everyone's sight, and take the steps if it is no higher than this."""

    at_most: int
    steps: tuple[Step, ...]

    def run(self, state: State, seat: int) -> Steps:
        number = int(draw(state, self.card, "123456789"))
        state.say(seat, f"drew {number}, needing at most {self.at_most}{credit(self.card)}")
        return self.steps if number <= self.at_most else ()
