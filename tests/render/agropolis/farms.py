"""Positions for the tests of Agropolis's art and panel."""

from random import Random

from engine.agropolis.game import GAME
from engine.agropolis.grid import START, Placement
from engine.values import Setup

NAMES = ("ann", "bob", "cy", "di")


def played(turns, seed=0, seats=2, mode="standard", **deal):
    """The state after this many random placements."""
    rng = Random(seed)
    deal = {part.replace("_", " "): cards for part, cards in deal.items()}
    state = GAME.start(Setup(seats, {"mode": mode}, seed, deal))
    for _ in range(turns):
        places = [move for move in GAME.moves(state, state.active) if move.startswith("place")]
        state = GAME.apply(state, state.active, rng.choice(places)).state
    return state


def strung_out(turns, down, right):
    """A solo game with each card this far from the last."""
    state = GAME.start(Setup(1))
    for turn in range(1, turns + 1):
        move = Placement(state.hands[0][0], START[0] + down * turn, START[1] + right * turn)
        state = GAME.apply(state, 0, str(move)).state
    return state


def showing(state):
    """The state after the seat on turn shows its first card."""
    return GAME.apply(state, state.active, f"show {state.hands[state.active][0]}").state
