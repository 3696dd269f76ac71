"""The deck file: a line for each tile or row of markers, led by the set that it belongs to."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from engine.dorfromantik.tile_text import Words, read_tile, write_tile
from engine.dorfromantik.tiles import KEYWORDS, NAMES, TASK_TERRAINS, Terrain, Tile
from engine.dorfromantik.unlocks import UNLOCKS
from engine.errors import BadInput
from engine.text_files import quoted, rows

BASE = "base"
SETS = (BASE, "box-1", "box-2", *(key for key, unlock in UNLOCKS.items() if unlock.tile))
PUT_ASIDE = 3
"""Ordinary landscape tiles that sit out each game, unseen."""
MAX_PIECES = 250
"""Of tiles, and of markers. It keeps every label to two letters."""
_MAX_LINES = 3 * MAX_PIECES
"""Enough to remove every tile, and then add each tile and marker on a line of its own."""
_REPLACES_ALL = ". Listing tiles replaces their whole set; to correct just one, write '{key} OLD becomes NEW'"

FILE_HELP = """A line is a set, then a tile's edges clockwise from the top, each by its first letter:
Forest, Grain, Village, Track, Stream or Meadow.
After them come any of "task TYPE", "flag TYPE", "sheep NUMBER" and "crossing".
A plain list of a set's tiles replaces that whole set, so a tile that you delete from it is gone.
To send only what differs, use just lines like these:
  base FFFFFM becomes FFFFMM
  base add GGGMMM sheep 2
  base remove FFFFGG
  base markers forest 4 4 5 6 6"""


class Pieces(NamedTuple):
    """The tiles and task markers of one set, or of several together."""

    tiles: tuple[Tile, ...] = ()
    markers: tuple[tuple[Terrain, int], ...] = ()

    def numbers(self, terrain: Terrain) -> list[int]:
        return sorted(number for kind, number in self.markers if kind == terrain)


Deck = dict[str, Pieces]


def together(sets: Iterable[Pieces]) -> Pieces:
    both = list(sets)
    tiles = tuple(tile for pieces in both for tile in pieces.tiles)
    return Pieces(tiles, tuple(marker for pieces in both for marker in pieces.markers))


def sets_in_play(deck: Deck, unlocks: Iterable[str]) -> Deck:
    return {key: deck[key] for key in (BASE, *unlocks) if key in deck}


def in_play(deck: Deck, unlocks: Iterable[str]) -> Pieces:
    return together(sets_in_play(deck, unlocks).values())


@cache
def _built_in() -> Deck:
    return read_sets(files(__package__).joinpath("deck.txt").read_text("utf-8"), {})


@lru_cache(maxsize=8)
def read_deck(text: str | None = None) -> Deck:
    """An owner's deck, or with None the built-in one, which also supplies whatever is left out. Raises BadInput."""
    deck = _built_in() if text is None else _built_in() | read_sets(text, _built_in())
    # A table keeps only some sets, and has to load again with the built-in ones in place of the others.
    # Each task tile has one marker, so counting tiles is enough.
    if sum(max(len(deck[key].tiles), 0 if key == BASE else len(_built_in()[key].tiles)) for key in SETS) > MAX_PIECES:
        raise BadInput(f"a deck has at most {MAX_PIECES} tiles, counting no later set as smaller than the built-in one")
    return deck


class Line(NamedTuple):
    """What one line says of its set."""

    key: str
    listed: Pieces = Pieces()
    removed: Tile | None = None
    added: Tile | None = None

    @property
    def corrects(self) -> bool:
        return bool(self.removed or self.added)


def read_sets(text: str, present: Deck) -> Deck:
    """The sets that a file names, each whole: as it lists them, or as it corrects the ``present``. Raises BadInput."""
    listed: Deck = {}
    corrected: dict[str, list[Tile]] = {}
    first_lines: dict[str, int] = {}
    for count, row in enumerate(rows(text), 1):
        try:
            line = read_line(row.words)
            key = line.key
            first_lines.setdefault(key, row.number)
            listed[key] = together([listed.get(key, Pieces()), line.listed])
            if listed[key].tiles and (line.corrects or key in corrected):
                raise BadInput(
                    f"the file both lists the set {key} and corrects it, so it is unclear which tiles to keep; "
                    "either list all of its tiles, or give only lines with 'becomes', 'add' or 'remove'"
                )
            if line.corrects:
                _correct(corrected.setdefault(key, list(present[key].tiles)), line)
            if max(map(len, listed[key])) > MAX_PIECES or count > _MAX_LINES:
                raise BadInput(f"a deck has at most {MAX_PIECES} tiles and {MAX_PIECES} markers")
            if _is_special(key) and len(listed[key].tiles) > 1:
                raise BadInput(f"the set {key} is a single tile")
        except BadInput as error:
            raise BadInput(error.cause, row.number) from None
    if not listed:
        raise BadInput("the deck has no tiles")
    deck: Deck = {}
    for key, given in listed.items():
        deck[key] = given if given.tiles else _amended(present[key], corrected.get(key), given)
        if fault := _fault(key, deck[key]):
            partial = (
                given.tiles and not _is_special(key) and len(given.tiles) <= len(present.get(key, given).tiles) / 2
            )
            raise BadInput(f"{fault}{_REPLACES_ALL.format(key=key) if partial else ''}", first_lines[key])
    return deck


def _is_special(key: str) -> bool:
    return key in UNLOCKS and UNLOCKS[key].tile


def read_line(said: Sequence[str]) -> Line:
    """Raises BadInput."""
    words = Words(said)
    key = words.take("a set")
    if key not in SETS:
        raise BadInput(f"a line begins with its set, such as base or box-1, and there is no set {quoted(key)}")
    if words.skip("markers"):
        terrain = words.terrain("marker", TASK_TERRAINS)
        numbers = [words.number("a marker's number")]
        while words:
            numbers.append(words.number("a marker's number"))
        return Line(key, Pieces(markers=tuple((terrain, number) for number in numbers)))
    if words.skip("add"):
        line = Line(key, added=_tile(words, key))
    elif words.skip("remove"):
        line = Line(key, removed=_tile(words, key))
    else:
        tile = _tile(words, key)
        line = Line(key, removed=tile, added=_tile(words, key)) if words.skip("becomes") else Line(key, Pieces((tile,)))
    words.end("a tile may have 'task TYPE', 'flag TYPE', 'sheep NUMBER' and 'crossing', and then 'becomes' another")
    return line


def _tile(words: Words, key: str) -> Tile:
    special = key if _is_special(key) else ""
    tile, _ = read_tile(words, special)
    if tile.special != special:
        raise BadInput(f"a special tile is a set of its own, so begin the line with {tile.special}")
    return tile


def _correct(tiles: list[Tile], line: Line) -> None:
    if line.removed:
        found = next((turned for turned in map(line.removed.turned, range(6)) if turned in tiles), None)
        if found is None:
            raise BadInput(
                f"the set {line.key} has no tile {quoted(write_tile(line.removed))}; "
                "copy it from the present file with all that it carries, or drop this line if it is corrected already"
            )
        tiles.remove(found)
    if line.added:
        tiles.append(line.added)


def _amended(present: Pieces, tiles: list[Tile] | None, given: Pieces) -> Pieces:
    """A set with its corrected tiles, if any, and with new markers for the terrains that were given some."""
    kept = [marker for marker in present.markers if not given.numbers(marker[0])]
    return Pieces(present.tiles if tiles is None else tuple(tiles), (*kept, *given.markers))


def _fault(key: str, pieces: Pieces) -> str:
    """Why a set cannot be played, or ""."""
    if not pieces.tiles:
        return f"the set {key} has no tiles"
    if _is_special(key) and len(pieces.tiles) > 1:
        return f"the set {key} is a single tile"
    if key == BASE and sum(not tile.task for tile in pieces.tiles) <= PUT_ASIDE:
        return f"the set base needs more than {PUT_ASIDE} landscape tiles, since that many sit out each game"
    for terrain in TASK_TERRAINS:
        tiles, markers = sum(tile.task == terrain for tile in pieces.tiles), len(pieces.numbers(terrain))
        if tiles != markers:
            return (
                f"the set {key} needs a marker for each {NAMES[terrain]} task tile, but has {markers} for {tiles}; "
                f"write them as '{key} markers {KEYWORDS[terrain]} 4 5 ...'"
            )
    return ""


def write_deck(deck: Deck) -> str:
    """The canonical text. The order of the lines in a file never changes a deal."""
    lines = []
    for key in filter(deck.__contains__, SETS):
        lines += [f"{key} {write_tile(tile)}" for tile in sorted(deck[key].tiles)]
        for terrain in TASK_TERRAINS:
            if numbers := deck[key].numbers(terrain):
                lines.append(f"{key} markers {KEYWORDS[terrain]} {' '.join(map(str, numbers))}")
    return "\n".join(lines) + "\n"
