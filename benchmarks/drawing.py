"""How long a finished game takes to draw and encode, against Pillow's default PNG save alone of the same picture.

Run ``python -m benchmarks.drawing [GAME]``. Sprites are warmed on other games, and each measured game is drawn
exactly once, so no picture is ever a repeat. It exits with status 1 if a game misses a target.
"""

import sys
from collections.abc import Callable
from io import BytesIO
from random import Random
from statistics import median
from time import process_time
from typing import Annotated, Any, NamedTuple

import typer
from PIL import Image, ImageChops, ImageStat

from engine.errors import BadInput
from engine.game import AnyGame
from engine.registry import GAMES, find_game
from engine.values import Setup
from render.art import AnyArt
from render.cache import sprite
from render.encode import encode
from render.registry import find_art

Picker = Callable[[AnyGame, Any, list[str], Random], str]
"""Chooses a move from a seat's view and its legal moves."""

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo")
MOST_ERROR = 2.0
"""The mean distance, out of 255, that encoding may move a pixel's channel. Banding shows as a rise in this."""


def at_random(game: AnyGame, view: Any, moves: list[str], rng: Random) -> str:
    return rng.choice(moves)


def now_and_then_well(game: AnyGame, view: Any, moves: list[str], rng: Random) -> str:
    """For a game whose default is a good move: the groups of real play, with the sprawl of careless play."""
    return game.default(view) if rng.random() < 0.3 else rng.choice(moves)


class Trial(NamedTuple):
    """How a game's pictures are made and judged."""

    pick: Picker = at_random
    most_kb: int = 250
    options: tuple[tuple[str, str], ...] = ()


TRIALS = {
    "agropolis": Trial(now_and_then_well),
    "dorfromantik": Trial(now_and_then_well, 400, (("unlocks", "all"),)),
}
"""A game that is not listed gets the defaults."""


class Sample(NamedTuple):
    draw: float
    encode: float
    save: float
    kb: float
    error: float

    @property
    def ratio(self) -> float:
        return (self.draw + self.encode) / self.save


def finished(game: AnyGame, trial: Trial, seed: int) -> Any:
    """The room's view of a whole game. The seeds take each number of players in turn."""
    rng = Random(seed)
    state = game.start(Setup(game.players[seed % len(game.players)], game.resolve(dict(trial.options)), seed))
    while waiting := game.waiting(state):
        seat = waiting[0]
        state = game.apply(state, seat, trial.pick(game, game.view(state, seat), game.moves(state, seat), rng)).state
    return game.view(state, None)


def measure(art: AnyArt, view: Any) -> Sample:
    start = process_time()
    image = art.board(view, NAMES).image
    drawn = process_time()
    data = encode(image)
    encoded = process_time()
    image.save(BytesIO(), "PNG")
    saved = process_time()
    moved = ImageStat.Stat(ImageChops.difference(image, Image.open(BytesIO(data)).convert("RGB"))).mean
    return Sample(drawn - start, encoded - drawn, saved - encoded, len(data) / 1000, sum(moved) / len(moved))


def run(game: AnyGame, games: int, warm: int) -> bool:
    """Print one game's figures, and say whether they meet the targets."""
    art, trial = find_art(game.name), TRIALS.get(game.name, Trial())
    for seed in range(warm):
        art.board(finished(game, trial, seed), NAMES)
    samples = [measure(art, finished(game, trial, seed)) for seed in range(warm, warm + games)]
    figures = list(zip(*samples, strict=True))
    usual, worst = Sample(*map(median, figures)), Sample(*map(max, figures))
    ratios = [sample.ratio for sample in samples]
    met = median(ratios) < 1 and worst.kb <= trial.most_kb and worst.error <= MOST_ERROR
    print(f"{game.title}: {games} new games, after {warm} to warm {sprite.used / 1e6:.0f} MB of sprites")
    print(
        f"  CPU ms, median  draw {usual.draw * 1e3:.1f}, encode {usual.encode * 1e3:.1f}, save {usual.save * 1e3:.1f}"
    )
    print(f"  ratio           median {median(ratios):.2f}, worst {max(ratios):.2f} (target: median under 1)")
    print(f"  size in KB      median {usual.kb:.0f}, worst {worst.kb:.0f} (target: at most {trial.most_kb})")
    print(f"  colour error    median {usual.error:.2f}, worst {worst.error:.2f} (target: at most {MOST_ERROR})")
    print("  met" if met else "  MISSED")
    return met


def main(
    game: Annotated[str | None, typer.Argument(help="One game; all of them if left out.")] = None,
    games: Annotated[int, typer.Option(min=1, help="Games to measure.")] = 12,
    warm: Annotated[int, typer.Option(min=0, help="Other games to draw first.")] = 24,
) -> None:
    """Time drawing and encoding a finished game against Pillow's default PNG save."""
    try:
        chosen = [find_game(name) for name in ([game] if game else GAMES)]
    except BadInput as error:
        raise typer.BadParameter(str(error)) from None
    results = [run(each, games, warm) for each in chosen]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    typer.run(main)
