"""What the computer's picks are worth in Agricola's card draft, against a seat that picks at random.

Run ``python -m benchmarks.card_draft --games N``. Both seats then play alike: the move that looks best at a glance.
With ``--strong`` they play as the strong computer does, which takes about six times as long.
"""

from random import Random
from statistics import mean, stdev
from typing import Annotated

import typer

from engine.agricola.computer.candidates import spelt_out
from engine.agricola.computer.drafting import Drafter
from engine.agricola.computer.evaluation import Evaluator
from engine.agricola.computer.lookahead import at_a_glance
from engine.agricola.computer.player import COMPUTER
from engine.agricola.game import GAME
from engine.agricola.view import View
from engine.values import Setup

OPTIONS = {"moor": "false", "expansion": "false", "draft": "7of10"}


def _glance(view: View, seat: int, rng: Random) -> tuple[str, ...]:
    state = GAME.imagine(view, rng)
    state.peeking = True
    drafter = Drafter(Evaluator(), state, seat, 2000)
    return spelt_out(state, seat, at_a_glance(drafter, state, drafter.drafts(state))[0].moves)


def lead(seed: int, *, strong: bool = False) -> int:
    """The points by which the seat that judges its picks wins. It changes seats from seed to seed."""
    rng, judging = Random(seed), seed % 2
    state = GAME.start(Setup(2, OPTIONS, seed, revision=GAME.revision))
    while waiting := GAME.waiting(state):
        seat = waiting[0]
        picking = state.phase == "packs"
        if not picking and not strong:
            moves = _glance(GAME.view(state, seat), seat, rng)
        elif not picking or seat == judging:
            moves = COMPUTER.choose(GAME.view(state, seat), rng, "strong")
        else:
            moves = (rng.choice(GAME.moves(state, seat)),)
        for move in moves:
            state = GAME.apply(state, seat, move).state
    totals = GAME.score(GAME.view(state, None)).totals
    return totals[judging] - totals[1 - judging]


def main(games: Annotated[int, typer.Option(min=2)] = 40, strong: bool = False) -> None:
    leads = [lead(seed, strong=strong) for seed in range(games)]
    error = stdev(leads) / games**0.5
    print(f"{games} games: a lead of {mean(leads):.1f} ± {error:.1f} points; won {sum(it > 0 for it in leads)}")


if __name__ == "__main__":
    typer.run(main)
