"""The state, which is the public view and the order of the piles, and how it is dealt."""

from random import Random

from msgspec import Struct

from engine.chance import shuffled
from engine.dorfromantik.deck import PUT_ASIDE, Pieces
from engine.dorfromantik.tiles import KEYWORDS, TASK_TERRAINS, Terrain, Tile, rotations
from engine.dorfromantik.unlocks import UNLOCKS
from engine.dorfromantik.view import Unseen, View
from engine.errors import BadInput
from engine.text_files import quoted, rows, whole_number
from engine.values import Setup

DEAL_KEYS = ("landscapes", "tasks", *(KEYWORDS[terrain] for terrain in TASK_TERRAINS))


class Piles(Struct, frozen=True):
    """The hidden orders, top first. Nothing is shuffled after the deal, so an undo never draws differently."""

    landscapes: tuple[Tile, ...]
    tasks: tuple[Tile, ...]
    markers: dict[Terrain, tuple[int, ...]]


class State(Struct, frozen=True):
    """A game at any moment."""

    public: View
    """The room's view."""
    piles: Piles


def deal(pieces: Pieces, unlocks: tuple[str, ...], setup: Setup) -> State:
    """The table before the first draw. What the setup fixes goes on top of its pile, in order. Raises BadInput."""
    seed = setup.seed
    named: dict[str, list[str]] = {key: [] for key in DEAL_KEYS}
    for key, text in setup.deal.items():
        if key.lower() not in named:
            raise BadInput(f"a Dorfromantik deal has no {quoted(key)}; it has {', '.join(DEAL_KEYS)}")
        named[key.lower()] = [word for row in rows(text) for word in row.words]

    landscapes = tuple(sorted(tile for tile in pieces.tiles if not tile.task))
    tasks = tuple(sorted(tile for tile in pieces.tiles if tile.task))
    markers = {terrain: tuple(pieces.numbers(terrain)) for terrain in TASK_TERRAINS}

    top, rest = _take_tiles(landscapes, named["landscapes"], "landscapes")
    ordinary = shuffled((tile for tile in rest if not tile.special), seed, "aside")
    if len(ordinary) < PUT_ASIDE:
        raise BadInput(f"the deal must leave out {PUT_ASIDE} ordinary landscape tiles")
    below = ordinary[PUT_ASIDE:] + [tile for tile in rest if tile.special]
    top_tasks, other_tasks = _take_tiles(tasks, named["tasks"], "tasks")
    piles = Piles(
        (*top, *shuffled(below, seed, "landscapes")),
        (*top_tasks, *shuffled(other_tasks, seed, "tasks")),
        {
            terrain: _marker_pile(numbers, named[KEYWORDS[terrain]], KEYWORDS[terrain], seed)
            for terrain, numbers in markers.items()
        },
    )
    public = View(
        seats=setup.seats,
        unlocks=unlocks,
        hearts=tuple(UNLOCKS[key].heart for key in unlocks if UNLOCKS[key].heart),
        landscapes_left=len(piles.landscapes),
        unseen=Unseen(landscapes, tasks, markers),
        revision=setup.revision,
    )
    return State(public, piles)


def _take_tiles(tiles: tuple[Tile, ...], words: list[str], pile: str) -> tuple[list[Tile], list[Tile]]:
    """The tiles named, each by its edges at any turn or by its unlock, and the rest."""
    rest = sorted(tiles, key=lambda tile: bool(tile.special))
    taken = []
    for word in words:
        found = next((t for t in rest if word.lower() == t.special or word.upper() in rotations(t.edges)), None)
        if found is None:
            raise BadInput(f"the deal's {pile} name {quoted(word)}, but that pile has no such tile left")
        rest.remove(found)
        taken.append(found)
    return taken, rest


def _marker_pile(numbers: tuple[int, ...], words: list[str], name: str, seed: int) -> tuple[int, ...]:
    rest, top = list(numbers), []
    for word in words:
        number = whole_number(word)
        if number is None or number not in rest:
            raise BadInput(f"the deal's {name} markers name {quoted(word)}, but there is no such marker left")
        rest.remove(number)
        top.append(number)
    return (*top, *shuffled(rest, seed, f"{name} markers"))


def guess_piles(view: View, rng: Random) -> Piles:
    """Piles that the view could be hiding, each as likely as any other."""
    unseen = view.unseen
    special = [tile for tile in unseen.landscapes if tile.special]
    ordinary = [tile for tile in unseen.landscapes if not tile.special]
    landscapes = special + rng.sample(ordinary, view.landscapes_left - len(special))
    return Piles(
        tuple(rng.sample(landscapes, len(landscapes))),
        tuple(rng.sample(unseen.tasks, len(unseen.tasks))),
        {terrain: tuple(rng.sample(numbers, len(numbers))) for terrain, numbers in unseen.markers.items()},
    )
