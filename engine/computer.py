"""The contract for a game's computer player, which also gives its hints and reviews, and which games have one."""

from abc import ABC, abstractmethod
from pkgutil import resolve_name
from random import Random
from typing import Any, Generic, Literal

from msgspec import Struct

from engine.values import V

Strength = Literal["easy", "strong"]

COMPUTERS: dict[str, str] = {
    "agropolis": "engine.agropolis.computer.player:COMPUTER",
    "agricola": "engine.agricola.computer.player:COMPUTER",
    "dorfromantik": "engine.dorfromantik.computer.player:COMPUTER",
}
"""By the name of the game. Each is imported when first asked for."""


class Advice(Struct, frozen=True):
    """A whole draft, and what the computer thinks of it."""

    moves: tuple[str, ...]
    value: float
    """About how many points the seat would end with, or lead by. Only values from one call can be compared."""
    reason: str
    """In the game's terms and at most 150 characters: "joins two roads; brings the pig beside the vineyard"."""


class Computer(ABC, Generic[V]):
    """It is given the view of a seat that is waited for, and never the state.

    Its budget is counted in work, not time, and all its chance comes from ``rng``: the same view and seed give the
    same answer in every process. A draft is a run of steps that the game's ``preview`` calls complete.
    """

    @abstractmethod
    def choose(self, view: V, rng: Random, strength: Strength) -> tuple[str, ...]:
        """The draft to play."""

    @abstractmethod
    def advise(self, view: V, rng: Random, count: int, played: tuple[str, ...] = ()) -> list[Advice]:
        """Up to ``count`` different drafts, the best first, for about the work of one strong move.

        A review passes the draft that was ``played``. It is then valued like the others, and is in the list as an
        extra if it is not among the best.
        """


AnyComputer = Computer[Any]


def find_computer(game: str) -> AnyComputer:
    """The computer player of the game with this ``name``."""
    computer: AnyComputer = resolve_name(COMPUTERS[game])
    return computer
