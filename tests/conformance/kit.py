"""What a game hands the conformance suite: a ``KIT`` in ``tests/conformance/games/<name>.py``."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any

from engine.values import Setup


@dataclass(frozen=True)
class Kit:
    setups: Sequence[Setup]
    """One game is played from each. Together they use every player count and every choice of every option."""
    reshuffle: Callable[[Any, int | None, Random], Any]
    """``(state, seat, rng)``: a new state with all that this seat, or with None the room, cannot see dealt afresh.

    Write it from the rules, without the game's ``view`` or ``imagine``, or it would share their mistakes.
    """
    invariants: Callable[[Any], None]
    """Asserts what holds in every state, such as that no card is lost or doubled."""
    malformed: Sequence[str]
    """Near misses of the notation."""
    illegal: Callable[[Any, int], Sequence[str]]
    """``(state, seat)``: well-formed moves that the rules forbid there. Include some that name hidden things."""
    pick: Callable[[Any, int, list[str], Random], str] = lambda state, seat, moves, rng: rng.choice(moves)
    """``(state, seat, moves, rng)``: the move to play. Replace it to steer games into rare rules."""
    samples: int = 6
    """How many positions of a game get the slow checks, besides the first and the last."""


def find_kit(name: str) -> Kit:
    """Raises ModuleNotFoundError for a game that has none."""
    return import_module(f"tests.conformance.games.{name}").KIT
