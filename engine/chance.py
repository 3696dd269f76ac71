"""Randomness that is part of a state, and the same in every process and Python version."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def number(seed: int, stream: str, draw: int = 0) -> int:
    """The 64-bit value at position ``draw`` of a named stream.

    Give each deck or source of chance its own stream, so that no choice by a player changes what another draws.
    """
    return int.from_bytes(blake2b(f"{seed}/{stream}/{draw}".encode(), digest_size=8).digest())


def shuffled(items: Iterable[T], seed: int, stream: str) -> list[T]:
    """The items in the order that this seed gives to this stream."""
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        other = number(seed, stream, last) % (last + 1)
        pile[last], pile[other] = pile[other], pile[last]
    return pile
