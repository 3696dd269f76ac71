"""When a command could mean several of a person's games: naming the one that was taken, or asking."""

from collections.abc import Sequence

from bot.chat import platform
from bot.chat.formatting import place_of
from bot.chat.message import Message, Row, button
from bot.store.model import Table
from engine.registry import find_game


def heading(table: Table) -> str:
    """Short enough to fit above a page of the log."""
    place = f" in <#{table.channel_id}>" if table.daily is None else place_of(table)
    return f"-# 📍 **{find_game(table.game).title}**{place}. `/turns` switches games."


def question(words: str, tables: Sequence[Table]) -> Message:
    lines = [words]
    row: Row = []
    for number, table in enumerate(tables[: platform.BUTTONS_A_ROW], 1):
        title = find_game(table.game).title
        lines.append(f"{number}. **{title}**{place_of(table)}")
        row.append(button(f"Open {number}: {title}", "panel", table.id, style="primary"))
    if len(tables) > len(row):
        lines.append("`/turns` has the rest.")
    return Message("\n".join(lines), [row])
