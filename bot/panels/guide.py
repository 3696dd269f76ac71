"""A game's rules as topics to read, for any front end."""

from collections.abc import Callable
from functools import partial

from bot.tables.rulebooks import Rulebook
from engine.values import Topic
from render.art import Picture
from render.registry import find_art

LONGEST_LIST = 40
"""A game with more entries than this is searched rather than listed."""


def lists(book: Rulebook) -> dict[str, list[str]]:
    """What follows the game's own guide, by title: lines that a front end may have to split into pages."""
    entries = book.entries if len(book.entries) <= LONGEST_LIST else ()
    return {
        "Cards and goals": [f"- **{entry.name}**: {entry.text}" for entry in entries],
        "House rules": [f"- {rule}" for rule in book.house_rules],
    }


def topics(book: Rulebook) -> list[Topic]:
    """For a page that has room for each list whole, and where no move is typed."""
    listed = [Topic(title, "\n".join(lines)) for title, lines in lists(book).items() if lines]
    return [*(topic for topic in book.game.guide if not topic.teaches_notation), *listed]


def picture(book: Rulebook, topic: Topic) -> Callable[[], Picture] | None:
    """The job that draws a topic's picture, if it has one."""
    return partial(find_art(book.game.name).guide_picture, topic.picture) if topic.picture else None
