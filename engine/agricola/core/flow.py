"""The step stack: the rules that give steps their meaning, and the loop that runs them.

Each seat has a stack, and the table has one more. A step is automatic or a question. The loop runs every seat until
it is empty or faces a real choice, and moves the table's stack on when all are empty.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, ClassVar

from msgspec.structs import replace

from engine.agricola.state import State, Step
from engine.agricola.view import Offer

Steps = Sequence[Step]
Effect = Callable[[State, int, Step], Steps | None]
Test = Callable[[State, int, Step], object]


class Unseen(Exception):
    """A preview reached something hidden. A step raises it before changing anything."""


class Automatic:
    """A step that needs no answer. Calling the rule makes such a step."""

    def __init__(self, kind: str, run: Effect, test: Test | None, obstacle: str) -> None:
        self.kind = kind
        self.run = run
        self.test = test
        self.reason = obstacle

    def __call__(self, **fields: Any) -> Step:
        return Step(self.kind, **fields)

    def possible(self, state: State, seat: int, step: Step) -> bool:
        return self.test is None or bool(self.test(state, seat, step))

    def obstacle(self, state: State, seat: int, step: Step) -> str:
        for part in step.steps:
            if not possible(state, seat, part):
                return obstacle(state, seat, part)
        return self.reason


class Question(ABC):
    """A step that takes a move. It can be completed exactly when it has a choice, so it offers only those that can."""

    kind: ClassVar[str]
    heading: ClassVar[str]
    """The public title, unless :meth:`title` knows better."""
    reason: ClassVar[str] = "There is nothing that you could do there."
    settles: ClassVar[bool] = True
    """Animals that do not fit are dealt with before it is asked."""

    def __init_subclass__(cls) -> None:
        _register(cls.kind, cls())

    @abstractmethod
    def choices(self, state: State, seat: int, step: Step) -> Iterator[str]:
        """The legal moves, found lazily."""

    @abstractmethod
    def do(self, state: State, seat: int, step: Step, move: str) -> Steps:
        """Make one of the choices, and return what follows from it, first step first."""

    @abstractmethod
    def explain(self, state: State, seat: int, step: Step, move: str) -> Offer:
        """A choice in words. What it gives is found by trying it."""

    def possible(self, state: State, seat: int, step: Step) -> bool:
        return next(self.choices(state, seat, step), None) is not None

    def allows(self, state: State, seat: int, step: Step, move: str) -> bool:
        return move in self.choices(state, seat, step)

    def always_asked(self, state: State, seat: int, step: Step) -> bool:
        """Whether it is asked even with one answer, as it must be if skipping it would say something of a hand."""
        return False

    def converts(self, state: State, seat: int, step: Step) -> bool:
        """Whether goods would have to be converted for it, which no standing answer allows."""
        return False

    def standing(self, state: State, seat: int, step: Step) -> str | None:
        """The answer that the seat has given in advance."""
        return None

    def proposal(self, state: State, seat: int, step: Step) -> str | None:
        """The harmless answer. With None it is whichever keeps the most points."""
        return None

    def title(self, state: State, seat: int, step: Step) -> str:
        return step.label or self.heading

    def detail(self, state: State, seat: int, step: Step) -> str:
        return ""

    def obstacle(self, state: State, seat: int, step: Step) -> str:
        """Why there is no choice. It only explains; :meth:`choices` decides."""
        return self.reason


RULES: dict[str, Automatic | Question] = {}


def _register(kind: str, rule: Automatic | Question) -> None:
    if RULES.setdefault(kind, rule) is not rule:
        raise ValueError(f"two steps are called {kind}")


def automatic(kind: str, test: Test | None = None, obstacle: str = "") -> Callable[[Effect], Automatic]:
    """Define a step by what it does. The kind is stored in saved games, so it never changes.

    The function may change the state, and returns the steps that follow. The step is dropped if ``test`` fails.
    """

    def decorate(run: Effect) -> Automatic:
        rule = Automatic(kind, run, test, obstacle or Question.reason)
        _register(kind, rule)
        return rule

    return decorate


def possible(state: State, seat: int, step: Step) -> bool:
    """Whether the step can be completed."""
    return RULES[step.kind].possible(state, seat, step)


def obstacle(state: State, seat: int, step: Step) -> str:
    return RULES[step.kind].obstacle(state, seat, step)


def stamped(step: Step, card: str) -> Step:
    """The step and its parts, credited to this card unless they name another."""
    return replace(step, card=step.card or card, steps=tuple(stamped(part, step.card or card) for part in step.steps))


def asks(step: Step) -> bool:
    return isinstance(RULES[step.kind], Question) or any(map(asks, step.steps))


def push(stack: list[Step], steps: Steps | None) -> None:
    if steps:
        stack.extend(reversed(steps))


def asked(state: State, seat: int) -> tuple[Question, Step] | None:
    """The question on top of a seat's stack."""
    todo = state.players[seat].todo
    if todo and isinstance(rule := RULES[todo[-1].kind], Question):
        return rule, todo[-1]
    return None


WAIT = Step("wait")
"""Hold this seat until every other has finished what it has to do."""
_SETTLE = Step("settle")


@automatic("wait")
def _wait(state: State, seat: int, step: Step) -> None:
    """The loop holds the step back until then."""


def run(state: State) -> None:
    """Carry on until every seat that has something to do must be asked. A preview never moves the table's stack."""
    stuck: dict[int, Step] = {}
    previewable = True
    while True:
        busy = [
            seat
            for seat, player in enumerate(state.players)
            if (player.todo and player.todo[-1] is not stuck.get(seat)) or (player.crowded and not player.todo)
        ]
        if busy:
            for seat in busy:
                run_seat(state, seat)
                stuck[seat] = todo[-1] if (todo := state.players[seat].todo) else WAIT
            continue
        pending = [player.todo for player in state.players if player.todo]
        if pending and all(todo[-1].kind == "wait" for todo in pending):
            for todo in pending:
                todo.pop()
        elif pending or state.peeking or not state.agenda:
            return
        else:
            if previewable:
                state.full_stop()
            previewable = False
            step = state.agenda.pop()
            rule = RULES[step.kind]
            assert isinstance(rule, Automatic)
            push(state.agenda, rule.run(state, step.n, step))
        stuck.clear()


def run_seat(state: State, seat: int, until: Iterable[str] = ()) -> None:
    """Run one seat's stack up to a real choice, a wait, something that a preview may not see, or one of these kinds."""
    player = state.players[seat]
    todo = player.todo
    while todo or player.crowded:
        step = todo[-1] if todo else WAIT
        rule = RULES[step.kind]
        if player.crowded and (step.kind == "wait" or (isinstance(rule, Question) and rule.settles)):
            player.crowded = False
            todo.append(_SETTLE)
        elif step.kind == "wait" or step.kind in until:
            return
        elif isinstance(rule, Automatic):
            todo.pop()
            try:
                if rule.test is None or rule.test(state, seat, step):
                    push(todo, rule.run(state, seat, step))
            except Unseen:
                todo.append(step)
                return
        elif move := rule.standing(state, seat, step):
            push(todo, rule.do(state, seat, todo.pop(), move))
        elif rule.always_asked(state, seat, step) and rule.possible(state, seat, step):
            return
        else:
            moves = list(islice(rule.choices(state, seat, step), 2))
            if len(moves) > 1:
                return
            todo.pop()
            if moves:
                push(todo, rule.do(state, seat, step, moves[0]))
