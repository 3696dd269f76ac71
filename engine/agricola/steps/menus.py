"""Steps that offer a choice between other steps."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.core.card import CARDS
from engine.agricola.core.flow import Question, Steps
from engine.agricola.state import State, Step
from engine.agricola.steps.control import AllOf
from engine.agricola.view import Offer

Part = Question | AllOf
"""What a menu offers: an :func:`option`, or a question whose own moves are offered directly."""


def hangs_on_hand(state: State, seat: int, step: Step) -> bool:
    """Whether skipping it would say something of a hand."""
    if isinstance(step, Question):
        return step.always_asked(state, seat)
    return any(hangs_on_hand(state, seat, part) for part in step.steps)


def _converts(state: State, seat: int, step: Step) -> bool:
    if isinstance(step, Question):
        return step.converts(state, seat)
    return any(_converts(state, seat, part) for part in step.steps)


class Menu(Question, tag="menu", frozen=True):
    prompt: str
    steps: tuple[Step, ...]
    """Each is a ``Part``."""
    only_one: bool = False
    may_stop: bool = False
    repeats: tuple[bool, ...] = ()
    """Unless only one may be chosen: for each part, whether it stays on offer after it has been done."""
    recurring: bool = False
    most: int = 0
    """Unless it is 0, how many more parts may be done."""

    @property
    def optional(self) -> bool:
        return self.may_stop

    def choices(self, state: State, seat: int) -> Iterator[str]:
        answers = int(self.may_stop)
        can_stand = []
        for part in self.steps:
            if isinstance(part, Question):
                for move in part.choices(state, seat):
                    answers += 1
                    yield move
            elif isinstance(part, AllOf) and part.possible(state, seat):
                answers += 1
                can_stand.append(f"pick {part.key}")
                yield can_stand[-1]
        if self.may_stop:
            can_stand.append("done")
            yield "done"
        if self.recurring and answers > 1:
            yield from (f"always {move}" for move in can_stand)

    def possible(self, state: State, seat: int) -> bool:
        return self.may_stop or any(part.possible(state, seat) for part in self.steps)

    def _part(self, state: State, seat: int, move: str) -> Part:
        for part in self.steps:
            if isinstance(part, AllOf) and move == f"pick {part.key}":
                return part
        questions = [part for part in self.steps if isinstance(part, Question)]
        return next(part for part in questions if len(questions) == 1 or part.allows(state, seat, move))

    def do(self, state: State, seat: int, move: str) -> Steps:
        if self.recurring:
            player = state.players[seat]
            if move.startswith("always ") and self.card not in player.standing:
                player.standing += (self.card,)
            answer = move.removeprefix("always ")
            # A standing answer that is not open this time is kept for the next.
            if answer != move or self.card not in player.standing:
                player.answers[self.card] = answer
            move = answer
        if move == "done":
            return ()
        part = self._part(state, seat, move)
        follows = part.do(state, seat, move) if isinstance(part, Question) else [part]
        if self.only_one or self.most == 1:
            return follows
        rest = [
            (other, again) for other, again in zip(self.steps, self.repeats, strict=True) if again or other is not part
        ]
        if not rest:
            return follows
        steps, repeats = zip(*rest, strict=True)
        return [*follows, replace(self, may_stop=True, steps=steps, repeats=repeats, most=max(0, self.most - 1))]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        if move.startswith("always "):
            plain = self.explain(state, seat, move.removeprefix("always "))
            label = "No, thanks" if plain.move == "done" else plain.label
            return replace(plain, move=move, label=f"Always: {label}", group=groups.STANDING)
        if move == "done":
            return Offer(move, "No, thanks" if self.only_one else "Done", groups.FINISH, declines=self.only_one)
        part = self._part(state, seat, move)
        if isinstance(part, Question):
            return part.explain(state, seat, move)
        return Offer(move, part.label, groups.OPTIONS, card=part.card)

    def always_asked(self, state: State, seat: int) -> bool:
        return any(hangs_on_hand(state, seat, part) for part in self.steps)

    def _last(self, state: State, seat: int) -> str | None:
        last = state.players[seat].answers.get(self.card)
        return last if last and self.allows(state, seat, last) else None

    def standing(self, state: State, seat: int) -> str | None:
        if not self.recurring or self.card not in state.players[seat].standing:
            return None
        if last := self._last(state, seat):
            return None if last != "done" and _converts(state, seat, self._part(state, seat, last)) else last
        # Whoever has asked not to be asked gets the first answer, if one must be given and theirs is not open.
        return None if self.may_stop else next(self.choices(state, seat), None)

    def proposal(self, state: State, seat: int) -> str | None:
        if self.may_stop:
            return "done"
        if self.recurring:
            own = self.card in state.players[seat].cards
            return (own and self._last(state, seat)) or next(self.choices(state, seat))
        return None

    def title(self, state: State, seat: int) -> str:
        return f"{CARDS[self.card].name}: {self.prompt}" if self.card else self.prompt

    def obstacle(self, state: State, seat: int) -> str:
        return " ".join(dict.fromkeys(part.obstacle(state, seat) for part in self.steps))


def option(key: str, label: str, *steps: Step) -> AllOf:
    """A sequence that a menu offers as ``pick KEY``."""
    return AllOf(steps, key, label)


def one_of(title: str, *parts: Part) -> Menu:
    """Exactly one of these."""
    return Menu(title, parts, only_one=True)


class Repeatedly(NamedTuple):
    """A part of :func:`any_of` that may be done any number of times."""

    part: Part


def any_of(title: str, *parts: Part | Repeatedly) -> Menu:
    """At least one of these, in any order."""
    steps = tuple(it.part if isinstance(it, Repeatedly) else it for it in parts)
    return Menu(title, steps, repeats=tuple(isinstance(it, Repeatedly) for it in parts))


def may(title: str, *parts: Part) -> Menu:
    """One of these, or nothing."""
    return Menu(title, parts, only_one=True, may_stop=True)


def up_to(most: int, title: str, part: Part) -> Menu:
    """This, any number of times from none to ``most``."""
    return Menu(title, (part,), may_stop=True, repeats=(True,), most=most)


def offer(label: str, *steps: Step) -> Menu:
    """A sequence to take or leave: ``offer("Pay 1 food to plough", pay(food=1), Plough())``."""
    return may(f"{label}?", option("yes", label, *steps))


def recurring(menu: Menu) -> Menu:
    """A card's menu that also takes a standing answer, and proposes the last one unless it is optional.

    Only an option or declining can stand, and not a move of a question in it, such as a cell.
    """
    return replace(menu, recurring=True)
