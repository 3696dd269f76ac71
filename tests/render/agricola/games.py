"""Positions from seeded games, played with a taste for building so that the farms fill up."""

from contextlib import suppress
from functools import cache
from itertools import product
from random import Random

import pytest

from engine.agricola.game import GAME
from engine.errors import BadInput
from engine.values import Setup
from tests.conformance.ways import covering

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")
FAMILY = {"cards": "false", "moor": "false"}
MOOR = {"cards": "false"}
_WASTEFUL = ("trade", "release", "beg", "done", "heat", "ask", "always")
_BUILDING = ("fence", "sow", "grow", "build", "renovate", "improvement", "occupation", "minor")


@cache
def option_sets():
    """Every combination of the switches that a game can be started with, from the plainest to the fullest."""
    sets, keys = [], [option.key for option in GAME.options if option.is_switch]
    for values in product(("false", "true"), repeat=len(keys)):
        options = dict(zip(keys, values, strict=True))
        with suppress(BadInput):
            start(2, options)
            sets.append(options)
    return sets


def sample_tables():
    """As test parameters: numbers of players with options, in which any two settings that can meet do so."""
    ways = covering([(seats, options) for options in option_sets() for seats in GAME.players])
    return [
        pytest.param(seats, on, id="+".join([str(seats), *(key for key in on if on[key] == "true")]))
        for seats, on in ways
    ]


def start(seats=2, options=FAMILY, seed=0, **deal):
    return GAME.start(Setup(seats, GAME.resolve(options), seed, deal))


def after(state, *moves):
    """Each move is made by the first seat that is waited for."""
    for move in moves:
        state = GAME.apply(state, GAME.waiting(state)[0], move).state
    return state


def holding(state, seat, **goods):
    state = state.fork()
    state.players[seat].goods.update(goods)
    return state


@cache
def _history(seats, options, seed):
    rng, states = Random(seed), [start(seats, dict(options), seed)]
    while waiting := GAME.waiting(states[-1]):
        moves = GAME.moves(states[-1], waiting[0])
        sensible = [move for move in moves if not move.startswith(_WASTEFUL)] or moves
        keen = [move for move in sensible if any(word in move for word in _BUILDING)]
        move = rng.choice(keen if keen and rng.random() < 0.5 else sensible if rng.random() < 0.9 else moves)
        states.append(after(states[-1], move))
    return tuple(states)


def history(seats, options, seed=0):
    """Every state of a whole game."""
    return _history(seats, tuple(options.items()), seed)


def late(seats, options, seed=0, number=13):
    """The middle of this round."""
    states = [state for state in history(seats, options, seed) if (state.round, state.phase) == (number, "work")]
    return states[len(states) // 2]
