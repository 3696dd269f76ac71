"""What Dorfromantik's trainer needs from the engine: the deck, and positions to check itself against."""

from collections.abc import Iterator

from engine.dorfromantik.computer import greedy
from engine.dorfromantik.computer.close_look import CloseLook
from engine.dorfromantik.computer.evaluation import Outlook
from engine.dorfromantik.computer.landmarks import landmark_worth
from engine.dorfromantik.deck import SETS, in_play, read_deck
from engine.dorfromantik.game import GAME
from engine.dorfromantik.tiles import TASK_TERRAINS, rotations
from engine.dorfromantik.unlocks import DOUBLERS
from engine.dorfromantik.view import View
from engine.values import Setup
from training import Position

_ROUNDING = 0.6
"""In points."""


def deck() -> str:
    """A line for each tile and marker. Sets and terrains are numbered, and -1 is no terrain."""
    lines = []
    doubled = {key: TASK_TERRAINS.index(terrain) for terrain, key in DOUBLERS.items()}
    for number, key in enumerate(SETS):
        pieces = read_deck()[key]
        for tile in pieces.tiles:
            task = TASK_TERRAINS.index(tile.task) if tile.task else -1
            flags = sum(1 << TASK_TERRAINS.index(terrain) for terrain in tile.flags)
            doubles = doubled.get(tile.special, -1)
            lines.append(f"tile {number} {tile.edges} {task} {doubles} {flags} {int(bool(tile.special))}")
        lines += [f"marker {number} {TASK_TERRAINS.index(terrain)} {size}" for terrain, size in pieces.markers]
    return "\n".join(lines)


def positions() -> Iterator[Position]:
    """Each network's estimate at every turn of two games, leaving out what hearts and special tiles score."""
    for unlocks in ("none", "all"):
        state = GAME.start(Setup(1, {"unlocks": unlocks}))
        while not (view := state.public).over:
            outlook = Outlook(view)
            if outlook.measures:
                worths = outlook.worth, CloseLook(outlook).worth(outlook)
                yield Position(_described(view), [worth - landmark_worth(view) for worth in worths], [_ROUNDING] * 2)
            state = GAME.apply(state, 0, greedy.choose(view)).state


def _described(view: View) -> str:
    """The landscapes left, each unseen tile and marker, and each tile laid. A tile is its index in the deck."""
    tiles = in_play(read_deck(), SETS[1:]).tiles
    words = [str(view.landscapes_left)]
    words += [f"unseen {tiles.index(tile)}" for tile in (*view.unseen.landscapes, *view.unseen.tasks)]
    for terrain, numbers in view.unseen.markers.items():
        words += [f"marker {TASK_TERRAINS.index(terrain)} {number}" for number in numbers]
    markers = {task.cell: task.number for task in (*view.active, *view.completed, *view.failed)}
    for laid in view.map.tiles:
        index = next(tiles.index(tile) for tile in map(laid.tile.turned, range(6)) if tile in tiles)
        turns = rotations(tiles[index].edges).index(laid.tile.edges)
        words.append(f"laid {index} {markers.get(laid.cell, 0)} {laid.cell[0]} {laid.cell[1]} {turns}")
    return " ".join(words)
