"""A whole random two-player Agricola card game, without the Moor or the expansion, against python-chess.

Run ``python -m benchmarks.engine_speed``. Both list all the legal moves and make one at random, and take turns at it so
that a busy machine slows them alike. The yardstick is 1,000 plies, with a new board whenever no move is left.
"""

from pathlib import Path
from random import Random
from statistics import mean
from time import process_time
from typing import Annotated

import chess
import typer

from benchmarks.figures import Figures, measure
from engine.errors import BadInput
from engine.registry import find_game
from engine.values import Setup

PLIES = 1000
LONGEST_CHESS_GAME = 200
"""Plies before a new board. Random play would otherwise end in two bare kings, whose moves cost next to nothing."""
OPTIONS = {"cards": "true", "moor": "false", "expansion": "false", "disasters": "false"}


def chess_seconds(seed: int, plies: int = PLIES) -> float:
    rng, began, board = Random(seed), process_time(), chess.Board()
    for _ in range(plies):
        if board.ply() >= LONGEST_CHESS_GAME or not (moves := list(board.legal_moves)):
            board = chess.Board()
            moves = list(board.legal_moves)
        board.push(rng.choice(moves))
    return process_time() - began


def agricola_seconds(seed: int) -> tuple[float, int]:
    """The CPU time of a game, and its number of steps. Raises BadInput if it cannot be dealt."""
    game = find_game("agricola")
    rng, began, steps = Random(seed), process_time(), 0
    state = game.start(Setup(2, game.resolve(OPTIONS), seed))
    while waiting := game.waiting(state):
        state = game.apply(state, waiting[0], rng.choice(game.moves(state, waiting[0]))).state
        steps += 1
    return process_time() - began, steps


def run(figures: Figures, folder: Path, games: int) -> None:
    try:
        agricola_seconds(games)  # loads the cards
    except BadInput as error:
        print(f"Agricola's card game cannot be started, so nothing was measured: {error}")
        figures.missed = True
        return
    rounds = [(*agricola_seconds(seed), chess_seconds(seed)) for seed in range(games)]
    ours, steps, theirs = map(mean, zip(*rounds, strict=True))
    print(f"Mean CPU time of {games} games")
    figures.note(f"Agricola, {steps:.0f} steps", f"{ours * 1e3:.1f} ms")
    figures.note(f"python-chess, {PLIES} plies", f"{theirs * 1e3:.1f} ms")
    figures.judge("ratio", f"{ours / theirs:.2f}", "at most 1", ours <= theirs)


def main(games: Annotated[int, typer.Option(min=1, max=10_000)] = 100) -> None:
    """Time Agricola's engine against python-chess."""
    measure(run, games)


if __name__ == "__main__":
    typer.run(main)
