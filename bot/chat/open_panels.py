"""Keeping each person to one panel a table: showing another deletes the one before.

A private message can be deleted only through the interaction that showed it, and only while its token lasts. Those
requests do not count against the bot's limit. No token is stored, so after a restart the earlier panel just stays.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from cachetools import TTLCache

from bot.chat import platform

MOST_PANELS = 2000


class Shown(NamedTuple):
    """A private message, and the way to delete it."""

    message_id: int
    delete: Callable[[], Awaitable[None]]

    async def remove(self) -> None:
        with suppress(*platform.SEND_ERRORS):  # it may be gone already, and one that stays does no harm
            await self.delete()


class OpenPanels:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._latest = TTLCache[tuple[int, int], Shown](MOST_PANELS, platform.TOKEN_LIFE, clock)

    async def replace(self, user_id: int, table_id: int, panel: Shown, clicked: Shown | None = None) -> None:
        """Note the panel just shown. The one before is deleted, and so is a ``clicked`` message that it moved from."""
        before = self._latest.get((user_id, table_id))
        self._latest[user_id, table_id] = panel
        for old in {shown.message_id: shown for shown in (before, clicked) if shown}.values():
            if old.message_id != panel.message_id:
                await old.remove()
