"""What ``bot/heap.py`` is worth: the real process with it and without it, making the same moves side by side.

Run ``python -m benchmarks.heap``. It needs Linux with glibc. Pictures are blank bytes of the usual sizes, since only
the bot process is measured. Its caches take five minutes to fill, so growth is taken over the second half of the run.
"""

import asyncio
from collections import deque
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import linear_regression, mean
from typing import Annotated

import typer

from benchmarks.figures import Figures, measure
from tests.standin.party import Party
from tests.standin.rig import Rig, rigged
from tests.standin.stock import originals, stock

SIDES = {"with": (), "without": ("--plain-heap",)}
AT_ONCE = 5


async def move(rig: Rig, idle: deque[int]) -> None:
    party = await Party.at(rig, idle.popleft())
    await party.move()
    if party.playing:
        idle.append(party.table.id)


async def run(figures: Figures, folder: Path, moves: int, variety: int) -> None:
    games = await originals(folder / "originals.db", variety)
    async with AsyncExitStack() as stack:
        sides = []
        for number, flags in enumerate(SIDES.values()):
            stored = await stock(folder / f"{number}.db", games, moves, 30, servers=moves // 10)
            rig = await stack.enter_async_context(rigged(stored, seconds=600 + moves, hurry=False, backups=False))
            await rig.start("--blank-pictures", *flags)
            stack.enter_context(rig.reading())
            sides.append((rig, deque(stored.open), list[float]()))
        for _ in range(moves // AT_ONCE):
            await asyncio.gather(*(move(rig, idle) for rig, idle, _ in sides for _ in range(AT_ONCE)))
            for rig, _, megabytes in sides:
                megabytes.append(rig.bot.megabytes())
        for name, (rig, _, megabytes) in zip(SIDES, sides, strict=True):
            size = len(megabytes)
            quarters = [mean(megabytes[size * part // 4 : size * (part + 1) // 4]) for part in range(4)]
            growth = linear_regression(range(size // 2, size), megabytes[size // 2 :]).slope / AT_ONCE
            print(f"{moves} moves {name} the setting")
            figures.note("MB by quarters", " ".join(f"{each:.0f}" for each in quarters))
            figures.note("growth in the second half", f"{growth * 1e3:.1f} KB a move")
            figures.note("CPU a move, without drawing", f"{rig.bot.cpu / moves * 1e3:.0f} ms")
            figures.errors(rig.errors)


def main(
    moves: Annotated[int, typer.Option(min=40, max=50_000, help="For each of the processes.")] = 4500,
    variety: Annotated[int, typer.Option(min=1, max=30, help="Games of each kind that are really played.")] = 3,
) -> None:
    """Compare the bot's memory with and without its setting for the allocator."""
    measure(run, moves, variety)


if __name__ == "__main__":
    typer.run(main)
