"""Putting names, times and log lines into a message, so that what people typed stays text."""

import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from bot.chat import platform
from bot.store.model import LogLine, Table
from bot.tables.pace import DAY

_MARKUP = re.compile(r"[\\*_~`|>#\[\]]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
# A zero-width space breaks mentions, timestamps, custom emoji and links, which a backslash would not.
_LIVE = re.compile(r"[@<]|:(?=\S)|\.(?=\w+/)")


def safe(typed: str) -> str:
    """Text that shows as it was typed."""
    return _LIVE.sub(lambda found: found[0] + "\u200b", _MARKUP.sub(lambda found: "\\" + found[0], typed))


def say(table: Table, text: str) -> str:
    """Message text with people's names in it."""
    return table.say(text, safe)


def with_key(table: Table, text: str, former: Iterable[int] = ()) -> str:
    """The text of a message with a picture, and under it any player's alias that the text does not explain.

    ``former`` are any members whom the picture names, besides those who are seated.
    """
    called = table.member_names
    seated = dict.fromkeys([*(seat.member for seat in table.seats if seat.member is not None), *former])
    aliased = (safe(called[member]) for member in seated if called[member] != table.members[member].name)
    unexplained = [name for name in aliased if name not in text]
    if not unexplained:
        return text
    key = f"\n-# Playing: {listing(unexplained)}"
    return clip(text, platform.CONTENT - len(key)) + key


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: max(limit - 1, 0)].rstrip("\\") + "…"


def own_note(text: str, room: int = platform.CONTENT) -> str:
    """A person's note as they typed it, or as much as there is room for."""
    return clip("📝 " + "\n".join(map(safe, text.splitlines())), room)


def when(moment: float, style: str = "f") -> str:
    """A time that each reader sees in their own zone; style ``R`` is "in 3 hours"."""
    return f"<t:{int(moment)}:{style}>"


def day_words(day: int) -> str:
    return f"{datetime.fromtimestamp(day * DAY, UTC):%Y-%m-%d}"


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def listing(items: Iterable[str]) -> str:
    *first, last = list(items) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def log_line(table: Table, line: LogLine) -> str:
    text = clip(say(table, line.text), 1000)
    if line.undone:
        return f"~~{text}~~"
    if line.audience is not None:
        return f"🔒 {text}"
    return f"### {text}" if line.kind == "headline" else text


def fitting(lines: Sequence[str], room: int) -> int:
    """How many of the lines, from the first, fit in this many characters."""
    for count, line in enumerate(lines):
        room -= len(line) + 1
        if room < 0:
            return count
    return len(lines)


def latest(lines: Sequence[str], room: int) -> list[str]:
    """The last lines that fit."""
    return list(lines[len(lines) - fitting(lines[::-1], room) :])


def paginate(lines: Sequence[str], room: int) -> list[str]:
    """The lines as pages of at most this many characters."""
    pages, rest = [], [clip(line, room - 1) for line in lines]
    while rest:
        count = fitting(rest, room)
        pages.append("\n".join(rest[:count]))
        rest = rest[count:]
    return pages


def board_link(table: Table) -> str:
    board = table.post.board
    here = board is not None and board.channel_id == table.channel_id
    return platform.jump_link(table.guild_id, table.channel_id, board.message_id if board and here else None)


def place_of(table: Table) -> str:
    """Words to follow a game's title."""
    return f", the daily deal of {day_words(table.daily)}" if table.daily is not None else f" in {board_link(table)}"
