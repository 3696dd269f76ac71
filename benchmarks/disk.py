"""The bytes that a two-player game takes in the database, finished and in mid-play, indexes included.

Run ``python -m benchmarks.disk``. Each figure is a database's growth from copies of a few games of random moves.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.figures import Figures, measure
from bot.store.database import prepare
from bot.tables.presets import presets_of
from engine.registry import find_game
from render.registry import ARTS
from tests.standin.stock import Originals, played, service, startable_presets, stock


async def kilobytes(path: Path, games: Originals, open_tables: int, finished: int) -> float:
    made = await stock(path, games, open_tables, finished)
    size = made.path.stat().st_size
    made.path.unlink()
    return size / 1000


async def run(figures: Figures, folder: Path, variety: int, copies: int) -> None:
    source, scratch = folder / "originals.db", folder / "copies.db"
    prepare(source)
    empty = await kilobytes(scratch, Originals(source, [], []), 0, 0)
    channels = iter(range(10**6))
    for name in ARTS:
        print(find_game(name).title)
        for preset in presets_of(find_game(name)):
            if preset not in startable_presets(name):
                figures.note(preset.name, "cannot be started in this version")
                continue
            games = Originals(source, [], [])
            with service(source, "rw") as tables:
                for seed in range(variety):
                    table_id, length = await played(tables, name, preset.options, seed, next(channels))
                    games.finished.append(table_id)
                    games.open.append(
                        (await played(tables, name, preset.options, seed, next(channels), length // 2))[0]
                    )
            over = (await kilobytes(scratch, games, 0, copies) - empty) / copies
            midway = (await kilobytes(scratch, games, copies, 0) - empty) / copies
            figures.note(preset.name, f"{over:5.1f} KB finished, {midway:5.1f} KB half played")
    with closing(sqlite3.connect(source)) as connection:
        query = "SELECT count(*) FROM snapshots JOIN tables ON id = table_id WHERE status = 'finished'"
        (kept,) = connection.execute(query).fetchone()
    figures.none("snapshots kept for finished games", kept)


def main(
    variety: Annotated[int, typer.Option(min=1, max=30, help="Games that are really played, for each way.")] = 3,
    copies: Annotated[int, typer.Option(min=30, max=10_000)] = 300,
) -> None:
    """Measure the disk that a game takes."""
    measure(run, variety, copies)


if __name__ == "__main__":
    typer.run(main)
