"""Picking cards in the card draft. Each is played on a few typical farms, and is worth what it adds to the best."""

from heapq import nlargest
from itertools import chain, combinations, product
from random import Random
from typing import NamedTuple

from engine.agricola.basics import grid
from engine.agricola.basics.goods import Goods, plus
from engine.agricola.components import farm_from
from engine.agricola.computer.abilities import roughly
from engine.agricola.computer.drafting import Drafter, Line
from engine.agricola.computer.evaluation import Evaluator
from engine.agricola.computer.time_left import read_clock
from engine.agricola.computer.weights import weights_for
from engine.agricola.core.card import CARDS, Me, printed
from engine.agricola.core.flow import asked, push
from engine.agricola.course.board import STAGES
from engine.agricola.course.loop import run
from engine.agricola.course.rounds import replenish
from engine.agricola.farm.scoring import reckon
from engine.agricola.state import Person, State
from engine.agricola.steps.card_play import play_free
from engine.agricola.steps.packs import PickCards
from engine.computer import Advice, Strength
from engine.wording import counted

_LIMIT = 60
"""Options tried in playing one card."""
_WHIM = 3.0
"""The most by which the easy player misjudges a card."""
_PER_CARD_NEEDED = 0.85
"""The chance of having each occupation or improvement that a card asks for."""
_UNMET = 0.4
"""The chance of meeting a prerequisite that the typical farm does not."""
_HANDED_BACK = 1.5
_DOUBTED = 0.6
"""The share of a card's prospects that a pick leaves out. The cards that seem best are those most overestimated."""
_BASKET = {"wood": 3, "clay": 2, "reed": 1, "stone": 1, "food": 2}
_PLAYED = 0.4
"""The share of its worth that a card has while it is only in hand, since most are never played."""


class _Typical(NamedTuple):
    """A farm at one stage of a game that is going as most do."""

    when: str
    round: int
    layout: str
    """Its forests and moors are there only with the Moor."""
    goods: Goods
    people: int = 2
    pastures: tuple[str, ...] = ()
    stables: str = ""
    sown: tuple[tuple[str, str], ...] = ()
    majors: int = 0
    cards: int = 0
    """How many occupations, and how many improvements, are in play by then."""


_STAGES = (
    _Typical("early", 2, ".FFMM HP.FM H..FF", {"food": 3, "wood": 3, "clay": 1, "reed": 1, "grain": 1}, cards=1),
    _Typical(
        "in mid-game",
        7,
        "H.FMM HPP.F H....",
        {"food": 5, "fuel": 3, "wood": 4, "clay": 3, "reed": 2, "stone": 1, "grain": 1, "sheep": 2},
        people=3,
        pastures=("d3 e3",),
        sown=(("b2", "grain"),),
        majors=1,
        cards=2,
    ),
    _Typical(
        "late",
        12,
        "KKP.M KPP.. K....",
        {"food": 7, "fuel": 3, "wood": 3, "clay": 2, "reed": 2, "stone": 3, "grain": 2, "vegetable": 1}
        | {"sheep": 4, "boar": 2, "cattle": 1},
        people=4,
        pastures=("d2 e2", "d3 e3", "c3"),
        stables="e3",
        sown=(("b2", "grain"), ("c2", "vegetable")),
        majors=4,
        cards=5,
    ),
)


class Verdict(NamedTuple):
    points: float
    when: str


def _position(start: State, seat: int, stage: _Typical) -> State:
    """The seat's turn at that stage, with the typical farm for everyone."""
    state = start.fork()
    state.agenda, state.round, state.turn, state.peeking = [], stage.round, seat, True
    for cards in STAGES[: stage.round]:
        state.rounds += (next(key for key in cards if key not in state.rounds),)
    state.spaces += state.rounds
    for player in state.players:
        player.todo, player.people = [], (Person(),) * stage.people
        player.farm = farm_from(stage.layout if state.rules.moor else stage.layout.replace("F", ".").replace("M", "."))
        player.farm.pastures = tuple(sorted(map(grid.mask, stage.pastures)))
        player.farm.stables = grid.mask(stage.stables)
        player.crops = {cell: (good, 2) for cell, good in stage.sown}
        player.goods |= stage.goods | ({} if state.rules.moor else {"fuel": 0})
    state.players[seat].people = (Person(state.rounds[0]), *state.players[seat].people[1:])
    state.players[seat].cards = tuple(stack[0] for stack in state.stacks[: 2 * stage.majors : 2])
    replenish(state)
    return state


def _unmet(state: State, seat: int, key: str) -> int:
    return sum(not need.met(Me(state, seat, key, seat)) for need in CARDS[key].needs)


def _chance(state: State, seat: int, key: str, stage: _Typical) -> float:
    """Of being allowed to play the card at this stage."""
    figures = printed(state.rules, key)
    needed = (figures.occupations, figures.improvements)
    unmet = _unmet(state, seat, key) + sum(max(0, count - stage.cards) for count in needed)
    return _PER_CARD_NEEDED ** sum(needed) * _UNMET**unmet


def _played(evaluator: Evaluator, before: State, seat: int, key: str) -> Line:
    """The card played for nothing. What it does at once is left out if it lacks a prerequisite to rely on."""
    after = before.fork()
    if not _unmet(before, seat, key):
        push(after.players[seat].todo, play_free(after, seat, key))
        run(after)
    elif not CARDS[key].travels and CARDS[key].kind != "disaster":
        after.players[seat].cards += (key,)
    return Drafter(evaluator, before, seat, _LIMIT).finish(Line((), after, 0.0))


def _price(state: State, key: str) -> float:
    card = CARDS[key]
    goods = min(map(roughly, printed(state.rules, key).costs), default=0.0) + roughly(card.surcharge or {})
    return goods + (_HANDED_BACK * card.trade_in.cards if card.trade_in and not card.trade_in.instead else 0.0)


def _inflation(evaluator: Evaluator, state: State, seat: int) -> float:
    """Early weights are fitted to rank moves, and run above real points. A basket of goods shows by how much."""
    richer = state.fork()
    richer.players[seat].goods |= plus(richer.players[seat].goods, _BASKET)
    return max(1.0, (evaluator.worth(richer, seat) - evaluator.worth(state, seat)) / roughly(_BASKET))


def judge(start: State, seat: int, cards: list[str]) -> dict[str, Verdict]:
    """About what each card would add to the seat's score, and when. ``start`` is a whole state before round 1."""
    evaluator = Evaluator()
    found: dict[str, list[Verdict]] = {key: [] for key in cards}
    final_bonus: dict[str, int] = {}
    for stage in reversed(_STAGES):
        before = _position(start, seat, stage)
        weights = weights_for(before.rules.seats, before.round)
        worth, ripeness = evaluator.worth(before, seat), read_clock(before, seat, weights).ripened(weights.cards)
        inflation, promise = _inflation(evaluator, before, seat), evaluator.abilities(before, seat).promise
        for key in cards:
            line = _played(evaluator, before, seat, key)
            # Bonus points are counted at the end, so only the late farm says what they will be.
            bonus = reckon(line.state, seat)[1].get(key, 0) - line.state.players[seat].bonus.get(key, 0)
            gain = line.value - worth + (final_bonus.setdefault(key, bonus) - bonus) * ripeness
            gain -= _DOUBTED * max(0.0, evaluator.abilities(line.state, seat).promise - promise)
            gain = gain / inflation - _price(before, key)
            found[key].append(Verdict(min(gain, gain * _chance(before, seat, key, stage)), stage.when))
    return {key: max(verdicts) for key, verdicts in found.items()}


class Picker:
    """The seat's present pick. A way to make it is a tuple of cards: those to keep, or those to discard."""

    def __init__(self, state: State, seat: int) -> None:
        question = asked(state, seat)
        assert isinstance(question, PickCards)
        self.question = question
        self.verdicts = judge(state, seat, question.cards(state, seat))

    def _value(self, way: tuple[str, ...]) -> float:
        return sum(self.verdicts[key].points for key in way) * (-1 if self.question.discarding else 1)

    def _best(self, count: int) -> list[tuple[str, ...]]:
        kinds = self.question.kinds
        by_kind = [
            combinations([key for key in self.verdicts if CARDS[key].kind == kind], kinds.count(kind))
            for kind in dict.fromkeys(kinds)
        ]
        ways = product(*(nlargest(count, each, key=self._value) for each in by_kind))
        return nlargest(count, (tuple(chain(*way)) for way in ways), key=self._value)

    def _moves(self, way: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(f"{self.question.verb} {key}" for key in way)

    def _reason(self, way: tuple[str, ...]) -> str:
        if self.question.discarding:
            return f"gives up cards that would add about {counted(round(max(0.0, -self._value(way))), 'point')} in all"
        verdicts = [(CARDS[key].name, self.verdicts[key]) for key in way]
        return "; ".join(
            [f"{name} adds about {max(0.0, it.points):.1f} points if played {it.when}" for name, it in verdicts]
        )

    def choose(self, rng: Random, strength: Strength) -> tuple[str, ...]:
        if strength == "easy":
            self.verdicts = {k: it._replace(points=it.points + _WHIM * rng.random()) for k, it in self.verdicts.items()}
        return self._moves(self._best(1)[0])

    def advise(self, count: int, played: tuple[str, ...]) -> list[Advice]:
        theirs = tuple(move.split()[1] for move in played)
        ways = [theirs if set(way) == set(theirs) else way for way in self._best(count)]
        if theirs and theirs not in ways:
            ways.append(theirs)
        advice = [Advice(self._moves(way), round(_PLAYED * self._value(way), 6), self._reason(way)) for way in ways]
        return sorted(advice, key=lambda it: -it.value)
