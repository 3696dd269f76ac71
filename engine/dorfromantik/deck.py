"""The deck file: a line for each tile or row of markers, led by the set that it belongs to."""

from collections.abc import Iterable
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
    return _read_sets(files(__package__).joinpath("deck.txt").read_text("utf-8"))


@lru_cache(maxsize=8)
def read_deck(text: str | None = None) -> Deck:
    """An owner's deck, or with None the built-in one, which also supplies any set left out. Raises BadInput."""
    deck = _built_in() if text is None else _built_in() | _read_sets(text)
    for key, pieces in deck.items():
        _check_set(key, pieces)
    # A table keeps only some sets, and has to load again with the built-in ones in place of the others.
    # Each task tile has one marker, so counting tiles is enough.
    if sum(max(len(deck[key].tiles), 0 if key == BASE else len(_built_in()[key].tiles)) for key in SETS) > MAX_PIECES:
        raise BadInput(f"a deck has at most {MAX_PIECES} tiles, counting no later set as smaller than the built-in one")
    return deck


def _read_sets(text: str) -> Deck:
    deck: Deck = {}
    for row in rows(text):
        try:
            key, pieces = _read_line(Words(row.words))
            deck[key] = together([deck.get(key, Pieces()), pieces])
            if max(map(len, deck[key])) > MAX_PIECES:
                raise BadInput(f"a deck has at most {MAX_PIECES} tiles and {MAX_PIECES} markers")
            if key in UNLOCKS and UNLOCKS[key].tile and len(deck[key].tiles) > 1:
                raise BadInput(f"the set {key} is a single tile")
        except BadInput as error:
            raise BadInput(error.cause, row.number) from None
    if not deck:
        raise BadInput("the deck has no tiles")
    return deck


def _read_line(words: Words) -> tuple[str, Pieces]:
    key = words.take("a set")
    if key not in SETS:
        raise BadInput(f"a line begins with its set, such as base or box-1, and there is no set {quoted(key)}")
    if words.skip("markers"):
        terrain = words.terrain("marker", TASK_TERRAINS)
        numbers = [words.number("a marker's number")]
        while words:
            numbers.append(words.number("a marker's number"))
        return key, Pieces(markers=tuple((terrain, number) for number in numbers))
    special = key if key in UNLOCKS and UNLOCKS[key].tile else ""
    tile, _ = read_tile(words, special)
    words.end("a tile may have 'task TYPE', 'flag TYPE', 'sheep NUMBER' and 'crossing'")
    if tile.special != special:
        raise BadInput(f"a special tile is a set of its own, so begin the line with {tile.special}")
    return key, Pieces((tile,))


def _check_set(key: str, pieces: Pieces) -> None:
    if not pieces.tiles:
        raise BadInput(f"the set {key} has no tiles")
    if key == BASE and sum(not tile.task for tile in pieces.tiles) <= PUT_ASIDE:
        raise BadInput(f"the set base needs more than {PUT_ASIDE} landscape tiles, since that many sit out each game")
    for terrain in TASK_TERRAINS:
        tiles, markers = sum(tile.task == terrain for tile in pieces.tiles), len(pieces.numbers(terrain))
        if tiles != markers:
            raise BadInput(
                f"the set {key} needs a marker for each {NAMES[terrain]} task tile, but has {markers} for {tiles}; "
                f"write them as '{key} markers {KEYWORDS[terrain]} 4 5 ...'"
            )


def write_deck(deck: Deck) -> str:
    """The canonical text. The order of the lines in a file never changes a deal."""
    lines = []
    for key in filter(deck.__contains__, SETS):
        lines += [f"{key} {write_tile(tile)}" for tile in sorted(deck[key].tiles)]
        for terrain in TASK_TERRAINS:
            if numbers := deck[key].numbers(terrain):
                lines.append(f"{key} markers {KEYWORDS[terrain]} {' '.join(map(str, numbers))}")
    return "\n".join(lines) + "\n"
