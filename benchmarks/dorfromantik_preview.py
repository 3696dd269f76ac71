"""What previewing one Dorfromantik placement costs on a map of 70 tiles, against one of 15.

Run ``python -m benchmarks.dorfromantik_preview``. It exits with status 1 if a ratio is above 2.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random
from time import process_time

from engine.dorfromantik.computer import greedy
from engine.dorfromantik.forecast import forecast
from engine.dorfromantik.game import GAME
from engine.dorfromantik.notation import Placement
from engine.dorfromantik.placing import placements
from engine.dorfromantik.state import State
from engine.values import Setup

EARLY, LATE = 15, 70
GAMES, PLACEMENTS, ROUNDS = 12, 40, 7
MOST_RATIO = 2.0

TableEdit = Callable[[State, Placement], object]
WORK: dict[str, TableEdit] = {
    "preview": lambda state, placement: GAME.preview(state, 0, [str(placement)]),
    "forecast": lambda state, placement: forecast(state.public, placement),
}


def positions(unlocks: str) -> Iterator[dict[int, State]]:
    """The early and late position of each seeded game that gets so far."""
    for seed in count():
        state, found = GAME.start(Setup(1, {"unlocks": unlocks}, seed)), {}
        while GAME.waiting(state) and LATE not in found:
            size = len(state.public.map.tiles)
            if size in (EARLY, LATE) and placements(state.public):
                found[size] = state
            state = GAME.apply(state, 0, greedy.choose(state.public)).state
        if len(found) == 2:
            yield found


def microseconds(edit: TableEdit, cases: list[tuple[State, Placement]]) -> float:
    began = process_time()
    for state, placement in cases:
        edit(state, placement)
    return (process_time() - began) / len(cases) * 1e6


def loading(state: State, placement: Placement) -> object:
    """A stored game works its territories out once, when they are first asked for."""
    return GAME.load(GAME.dump(state), GAME.format).public.map.places


def main() -> int:
    rng, missed = Random(0), False
    print(f"{'unlocks':8}{'work':10}{f'{EARLY} tiles':>11}{f'{LATE} tiles':>11}  ratio")
    # The starting game has 70 tiles in all, so box 1 stands in for it: it adds tiles but almost no scoring.
    for unlocks in ("box-1", "all"):
        games = list(islice(positions(unlocks), GAMES))
        cases = [
            [(game[size], pick) for game in games for pick in rng.choices(placements(game[size].public), k=PLACEMENTS)]
            for size in (EARLY, LATE)
        ]
        for name, edit in WORK.items():
            # The sizes take turns, and the quickest round counts, so that a busy machine slows both alike.
            rounds = [[microseconds(edit, sample) for sample in cases] for _ in range(ROUNDS)]
            early, late = map(min, zip(*rounds, strict=True))
            missed |= late / early > MOST_RATIO
            print(f"{unlocks:8}{name:10}{early:8.0f} us{late:8.0f} us  {late / early:5.2f}")
        early, late = (microseconds(loading, sample[::PLACEMENTS]) for sample in cases)
        print(f"{unlocks:8}{'(loading)':10}{early:8.0f} us{late:8.0f} us")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
