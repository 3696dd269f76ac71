"""Finding the best way through each action: whole drafts, valued by where they end."""

from collections.abc import Iterable
from heapq import nlargest
from operator import attrgetter
from typing import NamedTuple

from engine.agricola.computer.candidates import Moves, options, tried
from engine.agricola.computer.evaluation import Evaluator
from engine.agricola.core.flow import Question, asked
from engine.agricola.course.loop import run
from engine.agricola.course.play import legal_moves, make, waiting
from engine.agricola.course.turn import Turn
from engine.agricola.notation import bundle
from engine.agricola.state import State, Step
from engine.agricola.steps.card_play import Play
from engine.agricola.steps.control import AllOf
from engine.agricola.steps.feeding import Feed
from engine.agricola.steps.hand import Discard
from engine.agricola.steps.herd import House
from engine.agricola.steps.land import Sites
from engine.agricola.steps.menus import Menu
from engine.agricola.steps.special import Clear

_RIVALRY = 0.5
"""How much the others' average gain counts against the seat's own."""
_WORTHWHILE = 0.1
"""What something optional must gain, so that goods are not traded to and fro."""
_LONGEST = 40
_RETRIED = 2
_MEALS = 3
"""The first steps of a feeding that are followed up, besides the proposal. The rest mostly lead to the same meals."""
_FREE = ("trade ", "use ", "free ")


class Line(NamedTuple):
    moves: Moves
    state: State
    value: float


def best(lines: Iterable[Line]) -> Line:
    return max(lines, key=attrgetter("value"))


def harmless(state: State, seat: int, step: Question) -> str:
    """An answer that takes no thought. Repeating it ends any decision."""
    return step.proposal(state, seat) or next(step.choices(state, seat))


def _topic(step: Step) -> tuple[str, ...]:
    """What a long list of choices is about. Lists on the same topic rank their choices much alike."""
    if any(isinstance(it, Play) for it in (step, *step.steps)):
        return ("cards",)
    if clearing := [it.action for it in step.steps if isinstance(it, Clear)]:
        return (step.kind, *clearing)
    if step.card and step.steps:
        return (step.kind, step.card)
    return (step.kind, *(it.key if isinstance(it, AllOf) else it.kind for it in step.steps))


def _cooks(move: str) -> bool:
    return move.startswith("trade ") and "food" in bundle(move.split()[2])


def _may_go_on(step: Step) -> bool:
    """Whether the seat has done one of several things, and may do another or stop."""
    if isinstance(step, Sites):
        return step.begun
    return isinstance(step, Menu) and not step.only_one and step.may_stop


class Drafter:
    """Drafts for one seat. ``work`` counts the options tried; past ``limit`` it only finishes what it has begun."""

    def __init__(self, evaluator: Evaluator, root: State, seat: int, limit: int) -> None:
        self.evaluator = evaluator
        self.root = root
        self.seat = seat
        self.limit = limit
        self.work = 0
        self._merits: dict[tuple[str, ...], dict[Moves, float]] = {}

    def value(self, state: State) -> float:
        """The seat's worth, less a share of what the others have gained since the search began."""
        value = self.evaluator.worth(state, self.seat)
        if state.phase == "over" and (others := state.order(self.seat)[1:]):
            gains = [self.evaluator.worth(state, it) - self.evaluator.worth(self.root, it) for it in others]
            return value - _RIVALRY * sum(gains) / len(others)
        for other, (now, before) in enumerate(zip(state.players, self.root.players, strict=True)):
            changed = now.goods != before.goods or now.farm != before.farm or now.struck != before.struck
            changed = changed or now.cards != before.cards or len(now.people) != len(before.people)
            if changed and other != self.seat and state.phase == self.root.phase == "work":
                unchanged = state.fork()
                unchanged.players[other] = before.fork()
                if len(now.people) == len(before.people):
                    unchanged.players[other].people = now.people
                gained = self.evaluator.worth(state, other) - self.evaluator.worth(unchanged, other)
                value -= _RIVALRY * gained / (len(state.players) - 1)
        return value

    def aftermath(self, state: State) -> State:
        """Where a draft leads if it stopped at a Disaster or at something hidden."""
        if not state.players[self.seat].todo:
            return state
        after = state.fork()
        agenda, after.agenda, after.peeking = after.agenda, [], False
        run(after)
        while seats := waiting(after):
            question = asked(after, seats[0])
            assert question is not None
            if isinstance(question, Turn | Feed):
                break
            choices: list[Moves] = [(harmless(after, seats[0], question),)]
            if not isinstance(question, House | Discard) and self.work < self.limit:
                choices = options(after, seats[0], question)
            self.work += len(choices)
            outcomes = [tried(after, seats[0], option)[0] for option in choices]
            after = max(outcomes, key=lambda it: self.evaluator.worth(it, seats[0]))
        after.agenda, after.peeking = agenda + after.agenda, True
        return after

    def _follow(self, line: Line, option: Moves) -> Line:
        self.work += 1
        state, made = tried(line.state, self.seat, option)
        return Line(line.moves + made, state, 0.0)

    def _pause(self, line: Line) -> Line:
        """The best way on to the end of the draft, or to where the seat may do one more thing or stop."""
        step = asked(line.state, self.seat)
        if step is None:
            return line._replace(value=self.value(self.aftermath(line.state)))
        if isinstance(step, Turn) or _may_go_on(step):
            return line._replace(value=self.value(line.state))
        if isinstance(step, Feed):
            return line._replace(value=self.finish(self._follow(line, ("accept",))).value)
        if self.work > self.limit or len(line.moves) > _LONGEST:
            return self._pause(self._follow(line, (harmless(line.state, self.seat, step),)))
        choices = options(line.state, self.seat, step)
        if isinstance(step, House) and line.moves[-1:] and line.moves[-1].startswith(("trade", "release")):
            choices = choices[:1]
        if len(choices) <= _RETRIED + 1:
            return best(self._pause(self._follow(line, option)) for option in choices)
        return self._best_of_many(line, step, choices)

    def _best_of_many(self, line: Line, step: Step, choices: list[Moves]) -> Line:
        """Several actions lead to the same long list, of cards above all. What did badly once is not tried again."""
        merits = self._merits.setdefault(_topic(step), {})
        fresh = [it for it in choices if it not in merits or it == ("done",)]
        known = sorted((it for it in choices if it not in fresh), key=lambda it: -merits[it])[:_RETRIED]
        lines = {option: self._pause(self._follow(line, option)) for option in known + fresh}
        level = lines[known[0]].value - merits[known[0]] if known else best(lines.values()).value
        merits.update({option: found.value - level for option, found in lines.items()})
        return best(lines.values())

    def finish(self, line: Line) -> Line:
        """The best whole draft that begins so. Where the seat may go on, it takes the best next thing each time."""
        line = self._pause(line)
        while step := asked(line.state, self.seat):
            if isinstance(step, Turn):
                return best(self.placements(line))
            stop = (harmless(line.state, self.seat, step),)
            spent = self.work > self.limit or len(line.moves) > _LONGEST
            choices = [] if spent else [it for it in options(line.state, self.seat, step) if it != stop]
            onward = [self._pause(self._follow(line, option)) for option in choices]
            if onward and best(onward).value > line.value + 0.01:
                line = best(onward)
            else:
                line = self._pause(self._follow(line, stop))
        return line

    def _prepare(self, line: Line, *, trading: bool) -> tuple[Line, list[str]]:
        """Make the free moves that pay before a turn, and list the rest. Cooking waits until the food is needed."""
        while True:
            legal = legal_moves(line.state, self.seat)
            free = [move for move in legal if move.startswith(_FREE) and not _cooks(move)] if trading else []
            if free and self.work < self.limit and len(line.moves) < _LONGEST // 4:
                better = best(self._pause(self._follow(line, (move,))) for move in free)
                question = asked(better.state, self.seat)
                if isinstance(question, Turn) and better.value > self.value(line.state) + _WORTHWHILE:
                    line = better
                    continue
            return line, [move for move in legal if move.startswith(("go ", "special ", "pass"))]

    def placements(self, line: Line, skip: Iterable[str] = ()) -> list[Line]:
        """The best draft for each space and special action."""
        line, moves = self._prepare(line, trading=line.state is self.root or bool(line.moves))
        moves = [move for move in moves if move not in skip] or moves
        return [self.finish(self._follow(line, (move,))) for move in moves]

    def _meals(self, line: Line, question: Feed) -> list[Line]:
        begun = [self._follow(line, option) for option in options(line.state, self.seat, question)]
        proposed = [it for it in begun if it.moves == ("accept",)]
        others = [it for it in begun if it.moves != ("accept",)]
        if len(others) > _MEALS:
            others = nlargest(_MEALS, others, key=lambda it: self._pause(it).value)
        return [self.finish(it) for it in proposed + others]

    def drafts(self, state: State) -> list[Line]:
        """The best draft for each answer to the seat's question, the best first."""
        question = asked(state, self.seat)
        assert question is not None
        line = Line((), state, 0.0)
        if isinstance(question, Turn):
            lines = self.placements(line)
        elif isinstance(question, Feed):
            lines = self._meals(line, question)
        else:
            lines = [self.finish(self._follow(line, option)) for option in options(state, self.seat, question)]
        return sorted(lines, key=lambda it: -it.value)

    def replay(self, state: State, moves: Moves) -> Line:
        """Somebody else's draft, which must be legal."""
        after = state.fork()
        for move in moves:
            make(after, self.seat, move)
            run(after)
        return self.finish(Line(moves, after, 0.0))._replace(moves=moves)
