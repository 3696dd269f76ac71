"""``kill -9`` the real process at random moments while three tables of different games play.

Run ``python -m benchmarks.crashes``. After each restart, and before anyone taps again, the stored moves are compared
with the players' own list, each channel's last picture with one drawn from the stored game, and SQLite checks the file.
Every other kill comes just after a press of Confirm. The seed fixes the delays, not what the process happens to be
doing. This is not a power cut: what the process had handed to the kernel survives it.
"""

from pathlib import Path
from typing import Annotated

import typer

from benchmarks.figures import Figures, measure
from render.registry import ARTS
from tests.standin.crashing import Crashes
from tests.standin.rig import rigged
from tests.standin.stock import originals, stock


async def run(figures: Figures, folder: Path, kills: int, seed: int) -> None:
    games = await originals(folder / "originals.db", 2)
    async with rigged(await stock(folder / "acreage.db", games, 12 + 3 * kills), seconds=300) as rig:
        crashes = Crashes(rig, seed)
        await crashes.run(kills, len(ARTS), lambda: print(".", end="", flush=True))
    seen = crashes.seen
    print(f"\n{seen['kills']} kills in {seen['moves']} moves at {len(crashes.parties)} tables")
    figures.note("kills with a Confirm unanswered", seen["confirm"])
    figures.note("kills with a message owed to a channel", seen["delivery"])
    figures.note("taps repeated after a restart", rig.repeats)
    for fault, count in crashes.faults.items():
        figures.none(fault, count)
    figures.none("old boards left with their picture", sum(party.stray_boards for party in crashes.parties))
    figures.errors(rig.errors)


def main(kills: Annotated[int, typer.Option(min=1, max=1000)] = 200, seed: int = 1) -> None:
    """Kill the bot in play, and check what it kept."""
    measure(run, kills, seed)


if __name__ == "__main__":
    typer.run(main)
