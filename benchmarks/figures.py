"""Printing figures beside their targets, and ending with status 1 if one was missed."""

import asyncio
import inspect
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any


class Figures:
    def __init__(self) -> None:
        self.missed = False

    def note(self, what: str, figure: object) -> None:
        print(f"  {what:48}{figure}", flush=True)

    def judge(self, what: str, figure: object, target: str, met: bool) -> None:
        self.missed |= not met
        self.note(what, f"{figure!s:24} target: {target:26} {'met' if met else 'MISSED'}")

    def none(self, what: str, count: int) -> None:
        self.judge(what, count, "none", count == 0)

    def errors(self, logged: Sequence[str]) -> None:
        self.none("errors logged", len(logged))
        for line in logged[:5]:
            print(f"    {line}")

    def acknowledgements(self, seconds: Sequence[float]) -> None:
        """Discord allows 3 seconds, and the aim is a tenth of that."""
        self.note(f"acknowledging {len(seconds)} clicks", spread(seconds))
        slow = percentile(seconds, 99)
        self.judge("99% acknowledged within", f"{slow * 1e3:.0f} ms", "300 ms", slow <= 0.3)
        self.none("acknowledged late or never", sum(each >= 3 for each in seconds))


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[max(0, -(-len(values) * rank // 100) - 1)]


def spread(seconds: Sequence[float]) -> str:
    ranks = {"median": 50, "90%": 90, "99%": 99, "worst": 100}
    return ", ".join(f"{name} {percentile(seconds, rank) * 1e3:.0f} ms" for name, rank in ranks.items())


def measure(work: Callable[..., Any], *arguments: object) -> None:
    """Call ``work(figures, scratch folder, *arguments)``, awaiting it if need be, and exit."""
    figures = Figures()
    with TemporaryDirectory(prefix="acreage-") as folder:
        result = work(figures, Path(folder), *arguments)
        if inspect.iscoroutine(result):
            asyncio.run(result)
    sys.exit(int(figures.missed))
