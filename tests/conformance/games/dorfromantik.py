"""Dorfromantik for the conformance suite."""

from collections import Counter

from msgspec.structs import replace

from engine.dorfromantik.computer import greedy
from engine.dorfromantik.state import Piles
from engine.values import Setup
from tests.conformance.kit import Kit


def reshuffle(state, seat, rng):
    """Hidden from everyone are the order of each pile, and which three ordinary landscapes were put aside."""
    piles = state.piles
    aside = list((Counter(state.public.unseen.landscapes) - Counter(piles.landscapes)).elements())
    ordinary = [tile for tile in piles.landscapes if not tile.special] + aside
    rng.shuffle(ordinary)
    landscapes = ordinary[3:] + [tile for tile in piles.landscapes if tile.special]

    def mixed(pile):
        return tuple(rng.sample(pile, len(pile)))

    markers = {terrain: mixed(numbers) for terrain, numbers in piles.markers.items()}
    return replace(state, piles=Piles(mixed(landscapes), mixed(piles.tasks), markers))


def invariants(state):
    view, piles = state.public, state.piles
    assert view.landscapes_left == len(piles.landscapes) == len(view.unseen.landscapes) - 3
    assert sorted(piles.tasks) == list(view.unseen.tasks)
    for terrain, numbers in piles.markers.items():
        assert sorted(numbers) == list(view.unseen.markers[terrain])
        assert len(numbers) == sum(tile.task == terrain for tile in piles.tasks)
    tasks = sorted(task.cell for task in (*view.active, *view.completed, *view.failed))
    assert tasks == sorted(laid.cell for laid in view.map.tiles if laid.tile.task)
    assert len(view.active) <= 3
    assert all(task.size < task.number for task in view.active)
    assert len(view.hearts) + sum(bool(laid.heart) for laid in view.map.tiles) == (5 if view.unlocks else 0)
    assert bool(view.marker) == bool(view.drawn and view.drawn.task)
    assert not view.over or not piles.landscapes


def illegal(state, seat):
    view = state.public
    place = next(iter(view.map.places.values())).label
    moves = ["ZZ 0"]
    if view.phase != "choose":
        moves.append("draw")
    if view.stored or view.marker or not view.unlocks:
        moves.append("store")
    if view.marker or not view.hearts:
        moves += [f"{place} 0 heart", f"{place} 0 golden"]
    return moves


def pick(state, seat, moves, rng):
    """Chance alone would seldom use the warehouse or complete a task."""
    for rare in ("store", "draw"):
        if rare in moves and rng.random() < 0.5:
            return rare
    return greedy.choose(state.public) if rng.random() < 0.6 else rng.choice(moves)


KIT = Kit(
    setups=[Setup(seats, {"unlocks": "none" if seats % 2 else "all"}, seed=seats) for seats in range(1, 7)],
    reshuffle=reshuffle,
    invariants=invariants,
    malformed=["2", "2 K", "K 6", "K -1", "K 2 3", "K 2 spade", "KKK 1", "draw 2", "K 2 heart golden"],
    illegal=illegal,
    pick=pick,
    samples=3,
)
