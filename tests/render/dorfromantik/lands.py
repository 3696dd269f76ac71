"""Positions for the tests of Dorfromantik's art and panel."""

from functools import cache
from random import Random

from msgspec.structs import replace

from engine.dorfromantik.game import GAME
from engine.dorfromantik.tile_log import read_log
from engine.dorfromantik.tiles import Tile
from engine.dorfromantik.view import View
from engine.values import Setup

NAMES = ("ann", "bob")


@cache
def history(unlocks="none", seed=0):
    """Every room's view of a game played well half the time. Hearts are kept back, so that late turns have them."""
    rng = Random(seed)
    state = GAME.start(Setup(2, {"unlocks": unlocks}, seed))
    views = [state.public]
    while waiting := GAME.waiting(state):
        moves = GAME.moves(state, waiting[0])
        move = GAME.default(GAME.view(state, waiting[0])) if rng.random() < 0.5 else rng.choice(moves)
        if "store" in moves and rng.random() < 0.3:
            move = "store"
        state = GAME.apply(state, waiting[0], move.removesuffix(" heart").removesuffix(" golden")).state
        views.append(state.public)
    return tuple(views)


def holding(log: str, edges: str, **fields) -> View:
    """Seat 0 is to lay a landscape tile on the map of this tile log."""
    return replace(read_log(log), **{"seats": 2, "phase": "place", "drawn": Tile(edges), "landscapes_left": 9} | fields)


def row(count: int, edges: str = "MMMMMM") -> str:
    """The log of a line of tiles running down to the right."""
    return "\n".join(f"{q} 0 {edges}" for q in range(count))
