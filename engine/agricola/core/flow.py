"""What a step is: automatic, or a question. ``course.loop`` runs them.

A kind of step is a frozen Struct. Its fields are what it holds, its methods are its rule, and its ``tag`` is the name
under which saved games store it, which never changes.
"""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from engine.agricola.state import State, Step
from engine.agricola.view import Offer

Steps = Sequence[Step]


class Unseen(Exception):
    """A preview reached something hidden. A step raises it before changing anything."""


class _Stored(
    msgspec.Struct, Step, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="kind"
):
    card: str = ""
    reason: ClassVar[str] = "There is nothing that you could do there."
    """Why it is impossible, unless :meth:`obstacle` knows better."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    def obstacle(self, state: State, seat: int) -> str:
        return self.reason


class Automatic(_Stored, frozen=True):
    """A step that needs no answer. It is dropped if it is not possible when its time comes."""

    @abstractmethod
    def run(self, state: State, seat: int) -> Steps | None:
        """Change the state, and return the steps that follow, first step first."""

    def possible(self, state: State, seat: int) -> bool:
        return True

    def obstacle(self, state: State, seat: int) -> str:
        for part in self.steps:
            if not part.possible(state, seat):
                return part.obstacle(state, seat)
        return self.reason


class Question(_Stored, frozen=True):
    """A step that takes a move. It can be completed exactly when it has a choice, so it offers only those that can."""

    heading: ClassVar[str]
    """The public title, unless :meth:`title` knows better."""
    settles: ClassVar[bool] = True
    """Animals that do not fit are dealt with before it is asked."""

    @abstractmethod
    def choices(self, state: State, seat: int) -> Iterator[str]:
        """The legal moves, found lazily."""

    @abstractmethod
    def do(self, state: State, seat: int, move: str) -> Steps:
        """Make one of the choices, and return what follows from it, first step first."""

    @abstractmethod
    def explain(self, state: State, seat: int, move: str) -> Offer:
        """A choice in words. What it gives is found by trying it."""

    @property
    def optional(self) -> bool:
        """Whether the seat may decline it altogether."""
        return False

    @property
    def chosen(self) -> int:
        """The cells that the seat has picked so far."""
        return 0

    def possible(self, state: State, seat: int) -> bool:
        return next(self.choices(state, seat), None) is not None

    def allows(self, state: State, seat: int, move: str) -> bool:
        return move in self.choices(state, seat)

    def why_not(self, state: State, seat: int, move: str) -> str:
        """Why a move that is not one of the choices is not, if it knows."""
        return ""

    def always_asked(self, state: State, seat: int) -> bool:
        """Whether it is asked even with one answer, as it must be if skipping it would say something of a hand."""
        return False

    def converts(self, state: State, seat: int) -> bool:
        """Whether goods would have to be converted for it, which no standing answer allows."""
        return False

    def standing(self, state: State, seat: int) -> str | None:
        """The answer that the seat has given in advance."""
        return None

    def proposal(self, state: State, seat: int) -> str | None:
        """The harmless answer. With None it is whichever keeps the most points."""
        return None

    def title(self, state: State, seat: int) -> str:
        return self.heading

    def detail(self, state: State, seat: int) -> str:
        return ""


class Wait(Automatic, tag="wait", frozen=True):
    """Hold this seat until every other has finished what it has to do."""

    def run(self, state: State, seat: int) -> None:
        """The loop holds the step back until then."""


def stamped(step: Step, card: str) -> Step:
    """The step and its parts, credited to this card unless they name another."""
    assert isinstance(step, _Stored)
    card = step.card or card
    if step.steps:
        return replace(step, card=card, steps=tuple([stamped(part, card) for part in step.steps]))
    return replace(step, card=card)


def asks(step: Step) -> bool:
    return isinstance(step, Question) or any(map(asks, step.steps))


def push(stack: list[Step], steps: Steps | None) -> None:
    if steps:
        stack.extend(reversed(steps))


def asked(state: State, seat: int) -> Question | None:
    """The question on top of a seat's stack."""
    todo = state.players[seat].todo
    return top if todo and isinstance(top := todo[-1], Question) else None


def step_types() -> dict[str, type[Step]]:
    """Every kind of step that has been defined. A base has no tag of its own, so msgspec gives it its name."""
    found: dict[str, type[Step]] = {}
    classes = _Stored.__subclasses__()
    for each in classes:
        classes += each.__subclasses__()
        kind = str(each.__struct_config__.tag)
        if kind != each.__name__ and found.setdefault(kind, each) is not each:
            raise ValueError(f"two steps are called {kind}")
    return found


_BY_KIND: dict[str, type[Step]] = {}


class _Tagged(msgspec.Struct):
    kind: str


def read_step(_: type, stored: object) -> Step:
    """The ``dec_hook`` with which msgspec reads a stored step. Raises ValidationError."""
    kind = msgspec.convert(stored, _Tagged).kind
    if kind not in _BY_KIND:
        _BY_KIND.update(step_types())
    if kind not in _BY_KIND:
        raise msgspec.ValidationError("no such kind of step")
    return msgspec.convert(stored, _BY_KIND[kind], dec_hook=read_step)
