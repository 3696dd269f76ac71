"""What a screen adds for the map page: pictures with regions to tap, and a piece to move about on one of them.

As in any screen, text has ``who(seat)`` where a name goes, and each picture is a ``partial`` that can be pickled. A
picture is drawn again only when its arguments differ, for whoever asks, so give it no more than it shows.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from bot.tables.acts import Act
from render.art import Picture
from render.palette import PAPER, Colour

Point = tuple[int, int]
Polygon = Sequence[Point]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def corners(self) -> Polygon:
        right, bottom = self.left + self.width, self.top + self.height
        return (self.left, self.top), (right, self.top), (right, bottom), (self.left, bottom)


@dataclass(frozen=True)
class Region:
    """Part of a pane. Where regions overlap, the later one is on top."""

    shapes: Sequence[Polygon]
    label: str
    """What it is, in a few words."""
    note: str = ""
    """What more there is to say: its size, a card's text, what a move gives, or why it is closed."""
    act: Act | None = None
    """What tapping it does. Without one, tapping shows its label and note."""
    reads_first: bool = False
    """Tapping shows the note, with a button for the act, as for a card that may be read or played."""
    action: str = ""
    """That button's label."""
    warning: str = ""


class Undrawn(NamedTuple):
    """What a page has to know of a picture before it fetches it."""

    alt: str
    size: tuple[int, int]


@dataclass(frozen=True, eq=False)
class Pane:
    """A picture on the page. A phone shows one at a time, and a wide screen several.

    It is equal only to itself. A game that gives the same one again saves the page the work of reading it.
    """

    key: str
    """The same from one screen to the next, so that the page can keep its place."""
    title: str
    picture: Callable[[], Picture]
    text: str
    """Its text twin."""
    regions: Sequence[Region] = ()
    box: Box | None = None
    """For a map that pans and zooms: where the picture lies, in units that keep their meaning as the map grows.

    Without one, regions are in the picture's own pixels, and the page fits it to the width that it has.
    """
    ground: Colour = PAPER
    """What lies around the picture."""
    undrawn: Undrawn | None = None
    """With this, a step of the slider draws the picture only for a page that has it in sight."""


class Place(NamedTuple):
    """Somewhere that a piece may go, in its pane's units."""

    at: Point
    """The piece's middle."""
    label: str
    """Where that is, for someone who cannot see the map."""
    outline: Polygon = ()
    """To mark it on the map, where that helps."""


class Turn(NamedTuple):
    """A piece, turned one way. Its picture may be RGBA."""

    label: str
    picture: Callable[[], Picture]


class Spot(NamedTuple):
    """One legal placement."""

    place: int
    turn: int
    move: str
    """As a cursor, it shows this placement's itemised preview."""
    note: str
    """The score's change, or what it completes, in a few words."""
    warning: str = ""


@dataclass(frozen=True)
class Piece:
    label: str
    box: Box
    """Where its pictures lie around a place's point."""
    turns: Sequence[Turn]
    """In the order in which tapping goes through them."""
    spots: Sequence[Spot]
    keeps_turn: bool = True
    """Moving it leaves it turned as it is, if that is legal there. Otherwise it takes the new place's first spot."""


@dataclass(frozen=True)
class Placing:
    """Every legal way to put a piece on the first pane, so that the page can try them with no request."""

    places: Sequence[Place]
    pieces: Sequence[Piece]


class Use(NamedTuple):
    """What this seat can do with one piece of a placing."""

    verb: Literal["confirm", "suggest", ""]
    """What ends the try. Nothing does, for a card that can only be planned with."""
    public: bool
    """Teammates may see its ghost."""


@dataclass(frozen=True)
class Touch:
    panes: Sequence[Pane]
    focus: str = ""
    """The pane that the seat's next tap is most likely on. The page turns to it whenever this changes."""
    placing: Callable[[], Placing] | None = None
    """Worked out in the drawing process, and kept by its arguments like a picture."""
    uses: Sequence[Use] = ()
    """One for each of the placing's pieces."""
    aim: str = ""
    """The move of the spot where the seat has put its ghost, if it has."""
    extra: str = ""
    """What goes after a spot's move, in a cursor or when it is confirmed, for something added to the piece."""
