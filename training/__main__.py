"""Builds a game's trainer, checks it against the Python player, runs it and writes the game's weights.json."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.network import parse_layers, read_layers
from training import Position

HERE = Path(__file__).parent
FLAGS = ("-std=c++20", "-O3", "-march=native", "-ffast-math", "-Wno-psabi")


def positions(game: str, weights: Path) -> list[Position]:
    """As the player sees them with these weights. It replaces the shipped ones, so it needs a process of its own."""
    read_layers(f"engine.{game}.computer").update(parse_layers(weights.read_bytes()))
    return list(import_module(f"training.{game}").positions())


def disagreement(expected: list[Position], printed: str) -> str | None:
    """The first difference between the player's numbers and the trainer's lines, in words."""
    lines = printed.splitlines()
    if len(lines) != len(expected):
        return f"the trainer answered {len(lines)} of {len(expected)} positions"
    for position, line in zip(expected, lines, strict=True):
        found = [float(word) for word in line.split()]
        if len(found) != len(position.numbers):
            return f"Python has {len(position.numbers)} numbers and the trainer {len(found)}, for: {position.text}"
        for index, (ours, theirs, slack) in enumerate(zip(position.numbers, found, position.tolerances, strict=True)):
            if not abs(ours - theirs) <= slack:
                return f"number {index + 1} is {ours} in Python and {theirs} in the trainer, for: {position.text}"
    return None


def refit(game: str, settings: list[str], fresh: bool, check_only: bool, folder: Path) -> None:
    shipped = HERE.parent / "engine" / game / "computer" / "weights.json"
    trainer, deck, fitted = folder / "trainer", folder / "deck.txt", folder / "weights.json"
    compiler = shlex.split(os.environ.get("CXX") or "c++")
    if not shutil.which(compiler[0]):
        sys.exit(f"There is no {compiler[0]} on PATH. Install g++, or name a C++20 compiler in CXX.")
    subprocess.run([*compiler, *FLAGS, HERE / f"{game}.cpp", "-o", trainer], check=True)
    deck.write_text(import_module(f"training.{game}").deck())

    def fit_and_check(*chosen: str) -> None:
        start = [] if fresh else [f"from={shipped}"]
        subprocess.run([trainer, "fit", *chosen, f"deck={deck}", *start, f"to={fitted}"], check=True)
        with ProcessPoolExecutor(1) as pool:
            expected = pool.submit(positions, game, fitted).result()
        asked = "".join(f"{position.text}\n" for position in expected)
        command = [str(trainer), "read", f"deck={deck}", f"from={fitted}"]
        printed = subprocess.run(command, input=asked, stdout=subprocess.PIPE, text=True, check=True).stdout
        if difference := disagreement(expected, printed):
            sys.exit(f"Nothing was written, because the trainer and the player disagree: {difference}")
        print(f"The trainer and the player agree on {len(expected)} positions.", flush=True)

    # The starting weights are checked too, so that a mistake shows before the long run and not after it.
    fit_and_check(*settings, "games=0")
    if not check_only:
        fit_and_check(*settings)
        shutil.copyfile(fitted, shipped)
        print(f"Wrote {shipped}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("game", choices=sorted(source.stem for source in HERE.glob("*.cpp")))
    parser.add_argument("settings", nargs="*", metavar="NAME=VALUE", help="as listed in the trainer's main()")
    parser.add_argument("--fresh", action="store_true", help="start from random weights, not the shipped ones")
    parser.add_argument("--check", action="store_true", help="only compare the trainer with the player")
    arguments = parser.parse_intermixed_args()
    with TemporaryDirectory() as folder:
        try:
            refit(arguments.game, arguments.settings, arguments.fresh, arguments.check, Path(folder))
        except subprocess.CalledProcessError as error:
            sys.exit(f"Nothing was written, because {Path(error.cmd[0]).name} failed.")


if __name__ == "__main__":
    main()
