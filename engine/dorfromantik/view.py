"""What the table can see. Every seat sees the same: only the order of the piles is hidden."""

from typing import Literal

from msgspec import Struct

from engine.dorfromantik.grid import Cell
from engine.dorfromantik.map import Heart, Map
from engine.dorfromantik.tiles import Terrain, Tile

Phase = Literal["place", "choose", "between", "over"]
"""``place``: a tile has been drawn. ``choose``: the player may lay the stored tile, or draw instead.
``between``: only in a preview; the move is made and nothing new has been drawn. ``over``: the game has ended."""


class Task(Struct, frozen=True, omit_defaults=True):
    """A task marker, and the tile that it came with."""

    cell: Cell
    terrain: Terrain
    number: int
    size: int
    """The tiles in its territory: now if it is active, otherwise when it was completed or failed."""
    doubled: bool = False
    """It was completed in a territory that makes it score twice."""

    @property
    def progress(self) -> str:
        """Such as ``3/5``."""
        return f"{self.size}/{self.number}"


class Last(Struct, frozen=True, omit_defaults=True):
    """The latest placement. Its tile is the last of the map's."""

    seat: int
    cell: Cell
    completed: tuple[Task, ...] = ()
    failed: tuple[Task, ...] = ()


class Unseen(Struct, frozen=True):
    """What has not been drawn yet, sorted, as anyone who knows the box could work out."""

    landscapes: tuple[Tile, ...] = ()
    """With the three that were put aside, since nobody knows which they are."""
    tasks: tuple[Tile, ...] = ()
    markers: dict[Terrain, tuple[int, ...]] = {}


class View(Struct, frozen=True):
    """The whole public position. ``placing`` answers questions about it, and ``scoring`` scores it."""

    seats: int = 1
    seat: int | None = None
    """Whose view this is. None is the room's."""
    turn: int = 0
    """The seat on turn."""
    phase: Phase = "between"
    unlocks: tuple[str, ...] = ()
    """The keys of the unlocks in play. Nothing about any other may be shown."""
    map: Map = Map()
    last: Last | None = None
    drawn: Tile | None = None
    marker: int = 0
    """The number drawn with a task tile; otherwise 0."""
    stored: Tile | None = None
    """The tile in the warehouse, which exists only if ``"warehouse"`` is among the unlocks."""
    hearts: tuple[Heart, ...] = ()
    """Those still to be placed."""
    balloon: Cell | None = None
    active: tuple[Task, ...] = ()
    completed: tuple[Task, ...] = ()
    failed: tuple[Task, ...] = ()
    landscapes_left: int = 0
    unseen: Unseen = Unseen()
    revision: int = 1
    """Of the rules that the game began under."""

    @property
    def tasks_left(self) -> int:
        return len(self.unseen.tasks)

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def tile(self) -> Tile | None:
        """The tile that a placement would lay: the drawn one or, before the draw, the stored one."""
        return self.stored if self.phase == "choose" else self.drawn
