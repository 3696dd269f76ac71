"""A panel's text as lines and spans. Names go in last, so nothing that anyone typed is ever read as markup."""

from collections.abc import Callable
from typing import Literal

from bot.web.messages import Line, Span

_OPENINGS: dict[str, Literal["small", "quote", "item"]] = {"-# ": "small", "> ": "quote", "- ": "item"}


def lines(text: str, say: Callable[[str], str] = str) -> list[Line]:
    return [_line(line, say) for line in text.splitlines() if line.strip("` ")]


def _line(text: str, say: Callable[[str], str]) -> Line:
    opening = next((opening for opening in _OPENINGS if text.startswith(opening)), "")
    parts = text.removeprefix(opening).replace("`", "").split("**")
    return Line(
        _OPENINGS.get(opening, "plain"), [Span(say(part), bool(at % 2)) for at, part in enumerate(parts) if part]
    )
