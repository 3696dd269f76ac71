"""Make the README's pictures from games that the strong computer really plays: ``python -m scripts.pictures``."""

from pathlib import Path
from random import Random

from PIL import Image

from engine.computer import find_computer
from engine.registry import find_game
from engine.values import Setup
from render.encode import encode
from render.palette import PAPER
from render.registry import find_art

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
NAMES = ("Player 1", "Player 2")
HEIGHT, GAP = 900, 24
SCENES = {"agropolis": (3, 0.9), "dorfromantik": (2, 0.9), "agricola": (5, 0.8)}
"""Each game's seed, and how far through it the picture is taken."""


def board(name: str, seed: int, share: float) -> Image.Image:
    game, computer, rng = find_game(name), find_computer(name), Random(seed)
    states = [game.start(Setup(len(NAMES), game.resolve({}), seed))]
    while waiting := game.waiting(state := states[-1]):
        for move in computer.choose(game.view(state, waiting[0]), rng, "strong"):
            state = game.apply(state, waiting[0], move).state
        states.append(state)
    return find_art(name).board(game.view(states[int(share * len(states))], None), NAMES).image


def main() -> None:
    boards = [board(name, *scene) for name, scene in SCENES.items()]
    boards = [
        image.resize((image.width * HEIGHT // image.height, HEIGHT), Image.Resampling.LANCZOS) for image in boards
    ]
    strip = Image.new("RGB", (sum(image.width + GAP for image in boards) + GAP, HEIGHT + 2 * GAP), PAPER)
    left = GAP
    for image in boards:
        strip.paste(image, (left, GAP))
        left += image.width + GAP
    (FOLDER / "games.png").write_bytes(encode(strip))


if __name__ == "__main__":
    main()
