"""The contract for progress that a group carries from game to game, and which games have one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any, Generic, TypeVar

import msgspec

from engine.errors import BadInput
from engine.stored import Migration, restore
from engine.values import Choice, S, V

P = TypeVar("P")

CAMPAIGNS = {
    "dorfromantik": "engine.dorfromantik.campaign:CAMPAIGN",
}
"""By the name of the game. Each is imported when first asked for."""


class Advance(msgspec.Struct, Generic[P], frozen=True):
    """New progress, and public sentences that say what changed."""

    progress: P
    news: tuple[str, ...]


class Campaign(ABC, Generic[P, S, V]):
    """One game's campaign, over its progress ``P``, its game's state ``S`` and the sheet ``V`` that is drawn.

    Progress is plain msgspec data that no operation changes. It is for storing, not showing; all else that a
    campaign returns is free of spoilers.
    """

    game: str
    """The name of its game."""
    progress_type: type[P]
    measures: tuple[str, ...]
    """A short heading for each figure of :meth:`measure`."""
    migrations: tuple[Migration, ...] = ()
    """The first lifts stored progress's JSON from format 1 to format 2, and so on."""

    @abstractmethod
    def new(self) -> P:
        """The progress before the first game."""

    @abstractmethod
    def options(self, progress: P) -> dict[str, str]:
        """The options of the next game. The game's ``resolve`` takes them, though a lobby may not offer them."""

    def briefing(self, options: Mapping[str, str]) -> list[str]:
        """A few lines for the lobby of a game with these options: what is unlocked, and what there is to play for."""
        return []

    @abstractmethod
    def credit(self, progress: P, state: S) -> Advance[P]:
        """Count a finished game. The host sees to it that each is counted once. Raises BadInput for one not over."""

    @abstractmethod
    def choices(self, progress: P) -> list[Choice]:
        """The ways to spend what has been earned; none when there is nothing to spend.

        A value is a short code, and a label and a note are a line each. Once spent, a value is never offered again.
        """

    @abstractmethod
    def spend(self, progress: P, value: str) -> Advance[P]:
        """Take one of :meth:`choices`. Raises IllegalMove for any other value."""

    @abstractmethod
    def summary(self, progress: P) -> str:
        """The progress in one short line."""

    @abstractmethod
    def measure(self, progress: P) -> tuple[int, ...]:
        """How far it has come, in up to four figures. Campaigns are ranked by the first, then the second, and so on."""

    @abstractmethod
    def sheet(self, progress: P) -> V:
        """What the campaign's picture and its text twin are made from."""

    @property
    def format(self) -> int:
        """The version of what :meth:`dump` writes."""
        return len(self.migrations) + 1

    def dump(self, progress: P) -> bytes:
        return msgspec.json.encode(progress)

    def load(self, data: bytes, version: int) -> P:
        """Progress dumped in this or an earlier format. Raises BadInput."""
        return restore(data, version, self.progress_type, self.migrations, "this campaign")


AnyCampaign = Campaign[Any, Any, Any]


def find_campaign(game: str) -> AnyCampaign:
    """The campaign of the game with this name, in any letter case. Raises BadInput."""
    place = CAMPAIGNS.get(game.strip().lower())
    if place is None:
        raise BadInput(f"there is no campaign for '{game}'; choose from {', '.join(CAMPAIGNS)}")
    campaign: AnyCampaign = resolve_name(place)
    return campaign
