"""The contract that every game's art meets. Names are plain text typed by people, one a seat.

A name that the font cannot spell is drawn as the alias in brackets after it, if it has one, or else as "Player N".
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Protocol

from PIL.Image import Image

from engine.values import V


class Picture(NamedTuple):
    """An RGB image (on the map page also RGBA or with a palette), and alt text of at most 1,024 characters."""

    image: Image
    alt: str


class Page(NamedTuple):
    """A further public picture, one tap from the board. The key is at most 20 letters, digits and dashes."""

    key: str
    label: str


PIECE_WIDTH = 502
"""Of the picture of one card or tile. Two go side by side."""


class Caption(NamedTuple):
    """What a card or tile is called, and in words all that its line of the data file says."""

    name: str
    facts: Sequence[str]


class Art(ABC, Generic[V]):
    """Pictures and words for one game's views. Safe to call from several threads at once.

    Text other than alt text has ``who(seat)`` where a name goes, so that the host can make names safe.
    """

    @abstractmethod
    def board(self, view: V, names: Sequence[str]) -> Picture:
        """The shared picture with the last move outlined; once the game is over, what scored and what cost."""

    @abstractmethod
    def status(self, view: V) -> str:
        """A line or two to go under the board: the score and how far the game has come."""

    @abstractmethod
    def text(self, view: V) -> str:
        """The board's text twin: the whole position, for someone who cannot see pictures."""

    def ghost(self, view: V, move: str, names: Sequence[str]) -> Picture:
        """The board showing one of the game's ``suggestions``."""
        return self.board(view, names)

    def pages(self, view: V) -> list[Page]:
        """At most 25 further pictures of this view."""
        return []

    def page(self, view: V, key: str, names: Sequence[str]) -> tuple[Picture, str]:
        """One of :meth:`pages`, and its text twin. Raises KeyError for any other key."""
        raise KeyError(key)

    def guide_picture(self, key: str) -> Picture:
        """The picture that a topic of the game's guide names. Anyone may see it. Raises KeyError for any other key."""
        raise KeyError(key)

    def piece(self, line: str, was: str = "") -> Image:
        """The card or tile on a canonical line of the data file, ``PIECE_WIDTH`` wide. Raises KeyError if none.

        It may outline where it differs from the line that it ``was``.
        """
        raise KeyError(line)

    def piece_caption(self, line: str) -> Caption:
        """The text twin of :meth:`piece`."""
        raise KeyError(line)


AnyArt = Art[Any]


class SheetArt(Protocol):
    """A module that draws one game's campaign sheet."""

    def draw(self, sheet: Any, name: str, /) -> Picture:
        """The sheet under the campaign's name, which people typed."""

    def text(self, sheet: Any, /) -> str:
        """Its text twin."""
