"""Several moves as the argument of one control, which has room for few characters."""

from collections.abc import Sequence
from itertools import groupby


def pack(moves: Sequence[str]) -> str:
    """``cell a1|a2;fence`` for ``cell a1``, ``cell a2`` and ``fence``. A single move stays as it is."""
    runs = groupby((move.rpartition(" ") for move in moves), lambda parts: parts[0] + parts[1])
    return ";".join(start + "|".join(last for _, _, last in run) for start, run in runs)


def unpack(argument: str) -> list[str]:
    runs = [run.rpartition(" ") for run in argument.split(";") if run]
    return [start + space + last for start, space, lasts in runs for last in lasts.split("|")]
