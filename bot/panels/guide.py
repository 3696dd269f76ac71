"""A game's rules as topics to read, for any front end."""

from bot.tables.rulebooks import Rulebook
from engine.values import Topic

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
