"""A tile, and which edges may meet."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

Terrain = str
"""One of the letters below."""

FOREST, GRAIN, VILLAGE, TRACK, STREAM, MEADOW, CLOUD = "F", "G", "V", "T", "S", "M", "C"
EMPTY = "."
"""What an edge faces where no tile lies."""

NAMES = {FOREST: "forest", GRAIN: "grain", VILLAGE: "village", TRACK: "track", STREAM: "stream", MEADOW: "meadow"}
"""The terrains that form territories, as players read them. Cloud forms none."""
KEYWORDS = {FOREST: "forest", GRAIN: "grain", VILLAGE: "village", TRACK: "track", STREAM: "stream", MEADOW: "meadow"}
"""The same terrains in typed files and in the streams that shuffle their markers, so never to be reworded."""
AREAS = (FOREST, GRAIN, VILLAGE)
LINES = (TRACK, STREAM)
TASK_TERRAINS = (*AREAS, *LINES)


class Tile(Struct, frozen=True, omit_defaults=True, order=True):
    """One hex. All its edges of one terrain are one piece, even where a track or stream runs between them."""

    edges: str
    """Six terrain letters, clockwise from the top. A lone track or stream edge is a dead end."""
    task: Terrain = ""
    """The terrain of the task marker that it takes; empty on a landscape tile."""
    flags: tuple[Terrain, ...] = ()
    sheep: int = 0
    """On its meadow."""
    crossings: int = 0
    """Level crossings on its track."""
    special: str = ""
    """The key of the unlock that it pictures, as in ``unlocks.UNLOCKS``; empty on an ordinary tile."""

    def turned(self, turns: int) -> "Tile":
        """The tile after so many sixths of a turn clockwise."""
        return replace(self, edges=turn(self.edges, turns))


def turn(edges: str, turns: int) -> str:
    """The edges after so many sixths of a turn clockwise."""
    cut = -turns % 6
    return edges[cut:] + edges[:cut]


@lru_cache(maxsize=1024)
def rotations(edges: str) -> tuple[str, ...]:
    """The edges after 0, 1, 2... turns, up to where they begin to repeat."""
    return tuple(dict.fromkeys(turn(edges, turns) for turns in range(6)))


def clash(edges: str, facing: str) -> int | None:
    """The first side on which a track or stream meets some other terrain, if there is one. Cloud fits anything."""
    for side, (own, other) in enumerate(zip(edges, facing, strict=True)):
        if own != other and (own in LINES or other in LINES) and other != EMPTY and CLOUD not in (own, other):
            return side
    return None


_AS_MEADOW = str.maketrans(dict.fromkeys(AREAS, MEADOW))


def fitting_turns(edges: str, facing: str) -> tuple[int, ...]:
    """The distinct turns at which these edges have no :func:`clash`."""
    # Areas and meadow fit alike, so treating them as one makes the cache far more useful.
    return _fitting_turns(edges, facing.translate(_AS_MEADOW))


@lru_cache(maxsize=4096)
def _fitting_turns(edges: str, facing: str) -> tuple[int, ...]:
    return tuple(turns for turns, turned in enumerate(rotations(edges)) if clash(turned, facing) is None)
