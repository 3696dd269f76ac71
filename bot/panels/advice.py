"""Hints and suggestions in words and pictures, for any front end."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bot.store.model import Hint, Notice
from engine.game import AnyGame
from render.art import Picture
from render.jobs import bannered
from render.lettering import signed
from render.registry import find_art

NOT_PLAYED = "not played yet"


def _with_points(words: str, points: int | None) -> str:
    if points is None:
        return words
    return f"{words} · score {signed(points) if points else 'unchanged'}"


def hint_words(hint: Hint) -> str:
    return _with_points(hint.words, hint.points)


def suggestion_words(game: AnyGame, view: Any, notice: Notice) -> str:
    return _with_points(game.describe(view, notice.text), notice.points)


def hint_picture(
    game: AnyGame, before: Any, after: Any, hint: Hint, number: int, names: Sequence[str]
) -> Callable[[], Picture]:
    """From the seat's views on either side of the hint: its piece as a ghost, or else the board as it would be."""
    art = find_art(game.name)
    draw = partial(art.ghost, before, hint.moves[-1], names) if game.single_step else partial(art.board, after, names)
    return partial(bannered, draw, f"Idea {number}: {NOT_PLAYED}")


def suggestion_picture(game: AnyGame, view: Any, notice: Notice, names: Sequence[str]) -> Callable[[], Picture]:
    return partial(
        bannered, partial(find_art(game.name).ghost, view, notice.text, names), f"A suggestion: {NOT_PLAYED}"
    )
