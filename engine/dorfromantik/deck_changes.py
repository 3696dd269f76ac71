"""Which tiles and markers differ between two versions of a set."""

from collections import Counter
from itertools import zip_longest

from engine.dorfromantik.deck import read_line
from engine.dorfromantik.tiles import TASK_TERRAINS, Tile, rotations
from engine.values import Change


def changes(key: str, before: str, after: str) -> list[Change]:
    """Tiles have no names, so each new one is paired with the one most like it among those that have gone."""
    old, new = Counter(before.splitlines()), Counter(after.splitlines())
    gone, come = ([(line, read_line(line.split()).listed) for line in it.elements()] for it in (old - new, new - old))
    left = [(line, pieces.tiles[0]) for line, pieces in gone if pieces.tiles]
    found = []
    for line, tile in ((line, pieces.tiles[0]) for line, pieces in come if pieces.tiles):
        if left:
            likeness = [_likeness(tile, other) for _, other in left]
            found.append(Change(key, left.pop(likeness.index(max(likeness)))[0], line))
        else:
            found.append(Change(key, "", line))
    found += [Change(key, line, "") for line, _ in left]
    for terrain in TASK_TERRAINS:
        markers = ([line for line, pieces in side if pieces.numbers(terrain)] for side in (gone, come))
        found += [Change(key, *pair) for pair in zip_longest(*markers, fillvalue="")]
    return found


def _likeness(one: Tile, other: Tile) -> tuple[bool, int]:
    return one.task == other.task, max(sum(map(str.__eq__, edges, other.edges)) for edges in rotations(one.edges))
