"""How often four-player games of Agricola wait for a person, with the further decks against the basic deck alone.

Run ``python -m benchmarks.waits --games N``. The games have no Moor and no expansion. The easy computer plays every
seat, or with ``--keen`` the soak's random player, which is far quicker. Each makes its answer a standing one wherever
that is offered. A wait begins when a seat is asked, and takes in whatever else it is asked straight after. Seats that
are asked at once count one wait each. It exits with status 1 if the decks add more than a tenth.
"""

import sys
from collections import Counter
from random import Random
from statistics import fmean, stdev
from typing import Annotated

import typer

from benchmarks.soak import KEEN
from engine.agricola.core.card import CARDS
from engine.agricola.core.flow import asked
from engine.agricola.game import GAME
from engine.agricola.state import State
from engine.computer import find_computer
from engine.values import Setup

DECKS = {"basic": (), "interactive": ("interactive",), "complex": ("complex",), "both": ("interactive", "complex")}
MOST = 1.1


def _moves(state: State, seat: int, rng: Random, *, keen: bool) -> tuple[str, ...]:
    if not keen:
        return find_computer(GAME.name).choose(GAME.view(state, seat), rng, "easy")
    return (KEEN.pick(state, seat, [it for it in GAME.moves(state, seat) if not it.startswith("ask ")], rng),)


def waits(decks: tuple[str, ...], seed: int, *, keen: bool) -> tuple[Counter[str], int]:
    """One game's waits, by the card or else the kind of question that began them, and its cards played from hands."""
    options = {"moor": "false", "expansion": "false"} | dict.fromkeys(decks, "true")
    state, rng = GAME.start(Setup(4, options, seed, revision=GAME.revision)), Random(seed)
    counted: Counter[str] = Counter()
    acting, occasion, placed = -1, None, False
    while waiting := GAME.waiting(state):
        # A seat that is asked again within the same turn or phase, with nobody between, is still at its panel.
        now = (state.round, state.phase, state.turn)
        seat = acting if acting in waiting else waiting[0]
        question = asked(state, seat)
        assert question is not None
        if seat != acting or now != occasion or (placed and question.kind == "turn"):
            on_turn = any(step.kind == "turn" for step in state.players[seat].todo)
            counted["turn" if on_turn else question.card or question.kind] += 1
            placed = False
        for move in _moves(state, seat, rng, keen=keen):
            legal = GAME.moves(state, seat)
            if move in legal:  # a standing answer may have made the rest of the draft already
                state = GAME.apply(state, seat, f"always {move}" if f"always {move}" in legal else move).state
                placed |= move.startswith(("go ", "pass"))
        acting, occasion = seat, now
    return counted, sum(CARDS[key].kind != "major" for key in state.played)


def main(
    games: Annotated[int, typer.Option(min=2)] = 50,
    seed: Annotated[int, typer.Option(min=0, help="The first game's.")] = 0,
    keen: Annotated[bool, typer.Option(help="Play at random, favouring cards.")] = False,
    each: Annotated[bool, typer.Option(help="Also play with each further deck alone.")] = False,
) -> None:
    means = {}
    for name in DECKS if each else ("basic", "both"):
        results = [waits(DECKS[name], it, keen=keen) for it in range(seed, seed + games)]
        totals = [counts.total() for counts, _ in results]
        counted = sum((counts for counts, _ in results), Counter[str]())
        means[name] = fmean(totals)
        print(f"{name}: {means[name]:.1f} waits a game, with a standard error of {stdev(totals) / games**0.5:.1f}")
        print(f"  {', '.join(f'{cause} {count / games:.1f}' for cause, count in counted.most_common(10))}")
        print(f"  {fmean(played for _, played in results):.1f} cards played from hands")
        # Cards change how big families grow, so the waits for each turn vary far less from game to game.
        each_turn = counted.total() / counted["turn"]
        print(f"  {means[name] / means['basic']:.3f} of basic, {each_turn:.3f} a turn", flush=True)
    sys.exit(max(means.values()) > MOST * means["basic"])


if __name__ == "__main__":
    typer.run(main)
