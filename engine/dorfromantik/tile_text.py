"""A tile in words, as deck files and tile logs both write it: ``GGMTTM task grain sheep 2 crossing``."""

from collections.abc import Sequence

from engine.dorfromantik.tiles import AREAS, CLOUD, KEYWORDS, LINES, MEADOW, NAMES, TASK_TERRAINS, TRACK, Terrain, Tile
from engine.dorfromantik.unlocks import UNLOCKS
from engine.errors import BadInput
from engine.text_files import quoted, whole_number

MAX_NUMBER = 99


class Words:
    """The rest of a line, in lower case, taken from the front. Every method raises BadInput without a line."""

    def __init__(self, words: Sequence[str]) -> None:
        self._rest = [word.lower() for word in reversed(words)]

    def __bool__(self) -> bool:
        return bool(self._rest)

    def take(self, wanted: str) -> str:
        if not self._rest:
            raise BadInput(f"the line ends where {wanted} should be")
        return self._rest.pop()

    def skip(self, word: str) -> bool:
        """Take the next word if it is this one."""
        found = self._rest[-1:] == [word]
        if found:
            self._rest.pop()
        return found

    def number(self, wanted: str, least: int = 1, most: int = MAX_NUMBER) -> int:
        word = self.take(wanted)
        value = whole_number(word)
        if value is None or not least <= value <= most:
            raise BadInput(f"{wanted} must be a whole number from {least} to {most}, not {quoted(word)}")
        return value

    def terrain(self, what: str, among: Sequence[Terrain]) -> Terrain:
        word = self.take(f"the {what}'s type")
        for terrain in among:
            if word in (KEYWORDS[terrain], terrain.lower()):
                return terrain
        raise BadInput(
            f"a {what}'s type is one of {', '.join(KEYWORDS[terrain] for terrain in among)}, not {quoted(word)}"
        )

    def end(self, expected: str) -> None:
        if self._rest:
            raise BadInput(f"{quoted(self._rest[-1])} is not expected here; {expected}")


def read_tile(words: Words, special: str = "", *, numbered: bool = False) -> tuple[Tile, int]:
    """Take a tile's edges and features, and with ``numbered`` its task's number (otherwise 0). Raises BadInput."""
    edges = words.take("the tile's edges").upper()
    if len(edges) != 6 or not set(edges) <= {*NAMES, CLOUD}:
        raise BadInput(f"a tile's edges are six of the letters {', '.join(NAMES)}, not {quoted(edges)}")
    task, number, sheep, crossings = "", 0, 0, 0
    flags: list[Terrain] = []
    while True:
        if not task and words.skip("task"):
            task = words.terrain("task", TASK_TERRAINS)
            number = words.number("the task's number") if numbered else 0
        elif words.skip("flag"):
            flags.append(words.terrain("flag", AREAS))
        elif not sheep and words.skip("sheep"):
            sheep = words.number("the number of sheep", most=9)
        elif not crossings and words.skip("crossing"):
            crossings = 1
        elif not special and words.skip("special"):
            special = words.take("the special tile's name")
            if special not in UNLOCKS or not UNLOCKS[special].tile:
                raise BadInput(f"there is no special tile called {quoted(special)}")
        else:
            break
    tile = Tile(edges, task, tuple(sorted(flags)), sheep, crossings, special)
    _check(tile)
    return tile, number


def _check(tile: Tile) -> None:
    if (CLOUD in tile.edges or tile.special == "clouds") and (tile.edges, tile.special) != (CLOUD * 6, "clouds"):
        if tile.special == "clouds":
            raise BadInput(f"this tile's edges must be {CLOUD * 6}")
        raise BadInput(f"a tile's edges are six of the letters {', '.join(NAMES)}, not {quoted(tile.edges)}")
    for line in LINES:
        if tile.edges.count(line) > 2:
            raise BadInput(f"a {NAMES[line]} has no junctions, so a tile has at most two {NAMES[line]} edges")
    if len(set(tile.flags)) < len(tile.flags):
        raise BadInput("a tile has at most one flag of each type")
    needs = [
        ("its task", tile.task),
        *(("its flag", flag) for flag in tile.flags),
        ("its sheep", MEADOW if tile.sheep else ""),
        ("its crossing", TRACK if tile.crossings else ""),
        ("its special rule", UNLOCKS[tile.special].needs if tile.special else ""),
    ]
    for feature, terrain in needs:
        if terrain not in tile.edges:
            raise BadInput(f"the tile {tile.edges} has no {NAMES[terrain]} edge for {feature}")


def write_tile(tile: Tile) -> str:
    """The words that :func:`read_tile` takes, without the tile's ``special`` or a task's number."""
    words = [tile.edges]
    words += [f"task {KEYWORDS[tile.task]}"] if tile.task else []
    words += [f"flag {KEYWORDS[flag]}" for flag in tile.flags]
    words += [f"sheep {tile.sheep}"] if tile.sheep else []
    words += ["crossing" for _ in range(tile.crossings)]
    return " ".join(words)
