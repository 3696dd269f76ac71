"""The computer player, as the host sees it."""

from random import Random

from engine.agricola.computer.begging import fed_first, shortfall
from engine.agricola.computer.candidates import spelt_out
from engine.agricola.computer.drafting import Drafter, Line
from engine.agricola.computer.evaluation import Evaluator
from engine.agricola.computer.lookahead import Lookahead, at_a_glance, opening
from engine.agricola.computer.packs import Picker
from engine.agricola.computer.reasons import reason
from engine.agricola.game import GAME
from engine.agricola.view import View
from engine.computer import Advice, Computer, Strength

_LIMIT = 6000
"""Options tried in one decision, after which the search only finishes what it has begun."""
_ENOUGH = 2000
"""No further draft is played out after this many."""
_CANDIDATES = 6
_MARGIN = 2.5
"""A draft that looks this much worse than the best is not played out."""
_WHIM = 9.0
"""The most by which the easy player misjudges an action."""


def _begin(view: View, rng: Random) -> tuple[Drafter, list[Line]]:
    assert view.seat is not None
    state = GAME.imagine(view, rng)
    state.peeking = True
    drafter = Drafter(Evaluator(), state, view.seat, _LIMIT)
    return drafter, at_a_glance(drafter, state, drafter.drafts(state))


def _picker(view: View, rng: Random) -> Picker:
    assert view.seat is not None
    return Picker(GAME.imagine(view, rng), view.seat)


def _ranked(drafter: Drafter, lines: list[Line], count: int, extra: list[Line]) -> list[Line]:
    """At least ``count`` of the drafts if there are so many, and the extra ones, the best first."""
    if opening(lines[0]):
        lookahead = Lookahead(drafter, drafter.root, lines)
        weighed: list[tuple[Line, int]] = []
        for at, line in enumerate(lines):
            hopeless = at >= _CANDIDATES or line.value < lines[0].value - _MARGIN
            if at >= count and (hopeless or drafter.work > _ENOUGH) and not all(short for _, short in weighed):
                break
            weighed.append(lookahead.played_out(line))
        weighed += map(lookahead.played_out, extra)
        lines, extra = fed_first([line for line, _ in weighed], [short for _, short in weighed]), []
    return sorted(lines + extra, key=lambda it: -it.value)


def _carelessly(drafter: Drafter, lines: list[Line], rng: Random) -> Line:
    """Nearly any sensible action, though with a harvest near it sees to food first."""
    state = drafter.root
    if not opening(lines[0]):
        return lines[0]
    if state.round >= state.next_harvest - 1:
        shortfalls = [shortfall(drafter, line.state) for line in lines]
        allowed = min(shortfalls) if state.round == state.next_harvest else shortfalls[0]
        lines = [line for line, short in zip(lines, shortfalls, strict=True) if short <= allowed]
    return max(lines, key=lambda it: it.value + _WHIM * rng.random())


class AgricolaComputer(Computer[View]):
    def choose(self, view: View, rng: Random, strength: Strength) -> tuple[str, ...]:
        if view.phase == "packs":
            return _picker(view, rng).choose(rng, strength)
        drafter, lines = _begin(view, rng)
        line = _ranked(drafter, lines, 1, [])[0] if strength == "strong" else _carelessly(drafter, lines, rng)
        return spelt_out(drafter.root, drafter.seat, line.moves)

    def advise(self, view: View, rng: Random, count: int, played: tuple[str, ...] = ()) -> list[Advice]:
        if view.phase == "packs":
            return _picker(view, rng).advise(count, played)
        drafter, lines = _begin(view, rng)
        state, seat = drafter.root, drafter.seat
        extra = []
        if played:
            theirs = drafter.replay(state, played)
            extra = [it for it in at_a_glance(drafter, state, [*drafter.drafts(state), theirs]) if it.moves is played]
        advice: dict[tuple[str, ...], Advice] = {}
        for line in _ranked(drafter, lines, count, extra):
            moves = spelt_out(state, seat, line.moves)
            if moves not in advice and (len(advice) < count or moves == played):
                advice[moves] = Advice(moves, line.value, reason(drafter.evaluator, state, line.state, seat))
        return list(advice.values())


COMPUTER = AgricolaComputer()
