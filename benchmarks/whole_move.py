"""What a whole move in the chat costs: CPU time against python-chess, and bytes uploaded.

Run ``python -m benchmarks.whole_move``. It needs Linux. A whole move is Play, at least one preview, Confirm and the new
board, made through the real process as in ``benchmarks.load``, but one at a time. Each is at another two-player table
in mid-game, and every run makes the same moves. Earlier passes over copies of the tables warm the sprites.

The CPU time is that of the bot and its drawing process. Some chess is timed after every move, so that a busy machine
slows both alike. The bytes are those of every request's body, words included.
"""

from collections import defaultdict
from pathlib import Path
from statistics import mean
from typing import Annotated, NamedTuple

import typer

from benchmarks.engine_speed import PLIES, chess_seconds
from benchmarks.figures import Figures, measure
from tests.standin.party import Party
from tests.standin.rig import Rig, rigged
from tests.standin.stock import originals, stock

MOST_CPU = 1.3
FIRST_RELEASE_BYTES = 626_000
"""What this benchmark measures on the first release."""
PLIES_A_MOVE = 400
WARM_PASSES = 2


class Cost(NamedTuple):
    cpu: float
    chess: float
    """Scaled to ``PLIES``."""
    uploaded: int
    pictures: int
    clicks: int


async def cost_of_a_move(rig: Rig, party: Party) -> Cost:
    discord = rig.discord
    cpu, uploaded, pictures, clicks = rig.bot.cpu, discord.uploaded, discord.files, rig.taps
    await party.move()
    await rig.delivered()
    chess = chess_seconds(party.table.id, PLIES_A_MOVE) * PLIES / PLIES_A_MOVE
    return Cost(rig.bot.cpu - cpu, chess, discord.uploaded - uploaded, discord.files - pictures, rig.taps - clicks)


async def run(figures: Figures, folder: Path, variety: int, pictures: bool) -> None:
    games = await originals(folder / "originals.db", variety)
    stored = await stock(folder / "acreage.db", games, (WARM_PASSES + 1) * len(games.open), servers=len(games.open))
    costs = defaultdict[str, list[Cost]](list)
    async with rigged(stored, seconds=1800, hurry=False, backups=False) as rig:
        await rig.start(*([] if pictures else ["--blank-pictures"]))
        for table_id in stored.open[: -len(games.open)]:
            await (await Party.at(rig, table_id)).move()
        await rig.delivered()
        for table_id in stored.open[-len(games.open) :]:
            party = await Party.at(rig, table_id)
            costs[party.table.game].append(await cost_of_a_move(rig, party))
    cpu, chess, uploaded, _, _ = map(mean, zip(*(cost for each in costs.values() for cost in each), strict=True))
    print(f"The mean of {variety} moves of each game. {PLIES} plies of python-chess took {chess * 1e3:.0f} ms.")
    for game, each in costs.items():
        seconds, _, size, files, clicks = map(mean, zip(*each, strict=True))
        what = f"{game}, {clicks:.1f} clicks and {files:.1f} pictures"
        figures.note(what, f"CPU {seconds / chess:.2f}, {size / 1e3:.0f} KB")
    figures.judge("CPU against python-chess", f"{cpu / chess:.2f}", f"at most {MOST_CPU}", cpu <= MOST_CPU * chess)
    most = FIRST_RELEASE_BYTES / 2
    figures.judge("uploaded", f"{uploaded / 1e3:.0f} KB", f"at most {most / 1e3:.0f} KB", uploaded <= most)
    figures.errors(rig.errors)


def main(
    variety: Annotated[int, typer.Option(min=1, max=30, help="Tables of each game.")] = 12,
    pictures: Annotated[bool, typer.Option(help="Without, blank files are sent, to time all but the drawing.")] = True,
) -> None:
    """Measure whole moves, one at a time."""
    measure(run, variety, pictures)


if __name__ == "__main__":
    typer.run(main)
