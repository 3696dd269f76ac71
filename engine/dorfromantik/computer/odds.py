"""Which of the tiles yet to appear could go where. Counting them is fair; their order is not in the view."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from engine.dorfromantik.tiles import CLOUD, EMPTY, NAMES, Terrain, Tile, clash
from engine.dorfromantik.view import Unseen

TileSet = int
"""A bit for each unseen tile."""

Turned = int
"""A bit for each unseen tile at each of its six turns, so that one ``&`` tests a side of them all."""

JOIN, PARTNER, AVOID, FREE = "j", "p", "x", "-"
"""What a tile is asked to do with a terrain on each side: show it on at least one ``JOIN`` side and at least one
``PARTNER`` side, if there are any, and on no ``AVOID`` side."""

_EDGES = (*NAMES, CLOUD)
_MEETS = {other: [own for own in _EDGES if clash(own, other) is None] for other in (*_EDGES, EMPTY)}


class Joiners(NamedTuple):
    """The tiles that could join a territory in some way."""

    tiles: TileSet = 0
    onward: TileSet = 0
    """Those after which it could grow again."""


class Entry(NamedTuple):
    """What could be laid at one of a territory's exits."""

    joining: Turned
    sealing: TileSet
    """The tiles that could join it and give it no new exit."""
    narrow: TileSet
    """Those that could join it and give it at most one."""
    closing: TileSet
    """Those that could fill the exit, joining or not, and give it no new one."""


class Odds:
    """Sets of a view's unseen tiles."""

    def __init__(self, unseen: Unseen) -> None:
        self._tiles = (*unseen.landscapes, *unseen.tasks)
        self._landscape_count = max(len(unseen.landscapes), 1)
        self.landscapes = self.those(lambda tile: not tile.task)
        self._shows: list[dict[Terrain, Turned]] = [defaultdict(int) for _ in range(6)]
        for index, tile in enumerate(self._tiles):
            for turns in range(6):
                bit = 1 << (turns * len(self._tiles) + index)
                for side, shows in enumerate(self._shows):
                    shows[tile.edges[side - turns]] |= bit
        self._meets = [{other: sum(shows[own] for own in _MEETS[other]) for other in _MEETS} for shows in self._shows]
        self._joiners: dict[tuple[Terrain, str, str], Joiners] = {}
        self._entries: dict[tuple[Terrain, str, str], Entry] = {}

    def those(self, test: Callable[[Tile], bool]) -> TileSet:
        return sum(1 << index for index, tile in enumerate(self._tiles) if test(tile))

    def share(self, tiles: TileSet) -> float:
        """The chance that the next landscape tile is one of these."""
        return (tiles & self.landscapes).bit_count() / self._landscape_count

    def tasks_among(self, tiles: TileSet) -> int:
        return (tiles & ~self.landscapes).bit_count()

    def fitting(self, facing: str) -> TileSet:
        """The tiles that fit a place at some turn."""
        return self.joiners(CLOUD, facing, FREE * 6).tiles

    def joiners(self, terrain: Terrain, facing: str, asked: str) -> Joiners:
        """The tiles that fit a place at a turn that does what is ``asked`` of each side."""
        key = terrain, facing, asked
        if key not in self._joiners:
            fits, onward = -1, 0
            showing: dict[str, int] = defaultdict(int)
            for shows, meets, other, role in zip(self._shows, self._meets, facing, asked, strict=True):
                fits &= meets[other]
                showing[role] |= shows[terrain]
                if other == EMPTY:
                    onward |= shows[terrain]
            fits &= showing.get(JOIN, -1) & showing.get(PARTNER, -1) & ~showing[AVOID]
            self._joiners[key] = Joiners(self.at_any_turn(fits), self.at_any_turn(fits & onward))
        return self._joiners[key]

    def entry(self, terrain: Terrain, facing: str, asked: str) -> Entry:
        """``JOIN`` marks the sides that face the territory, and ``AVOID`` those where it would gain an exit."""
        key = terrain, facing, asked
        if key not in self._entries:
            fits, joins, one_exit, two_exits = -1, 0, 0, 0
            for shows, meets, other, role in zip(self._shows, self._meets, facing, asked, strict=True):
                fits &= meets[other]
                if role == JOIN:
                    joins |= shows[terrain]
                elif role == AVOID:
                    two_exits |= one_exit & shows[terrain]
                    one_exit |= shows[terrain]
            joins &= fits
            sets = joins & ~one_exit, joins & ~two_exits, fits & ~(joins & one_exit)
            self._entries[key] = Entry(joins, *map(self.at_any_turn, sets))
        return self._entries[key]

    def at_any_turn(self, turned: Turned) -> TileSet:
        count = len(self._tiles)
        turned |= turned >> 3 * count
        return (turned | turned >> count | turned >> 2 * count) & ((1 << count) - 1)
