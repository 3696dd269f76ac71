"""The panel's note of what is being looked at."""

from typing import NamedTuple, Self

from bot.panels.screen import Act, go


class Cursor(NamedTuple):
    """A kind of screen, which one of that kind, and its page. Written ``kind:key:page``, less what is empty."""

    kind: str = ""
    key: str = ""
    page: int = 0

    @classmethod
    def read(cls, text: str) -> Self:
        kind, key, page = [*text.split(":"), "", ""][:3]
        return cls(kind, key, int(page) if page.isdecimal() else 0)

    @property
    def act(self) -> Act:
        return go(f"{self.kind}:{self.key}:{self.page or ''}".rstrip(":"))


MOVE = Cursor()
"""The seat's question, or the game at a glance if it has none."""
