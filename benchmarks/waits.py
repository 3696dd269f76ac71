"""How often four-player games of Agricola wait for a person, with each further deck against the basic deck alone.

Run ``python -m benchmarks.waits --games N``. The easy computer plays every seat, or with ``--keen`` the soak's random
player, which is far quicker and plays more cards. Each makes its answer a standing one wherever that is offered. A wait
begins when a seat is asked, and takes in whatever else it is asked straight after. It exits with status 1 if a deck
adds more than a tenth.
"""

import sys
from collections import Counter
from random import Random
from typing import Annotated

import typer

from benchmarks.soak import KEEN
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


def waits(decks: tuple[str, ...], seed: int, *, keen: bool) -> Counter[str]:
    """The waits of one game: turns, and the rest by the card or else the kind of question that began them."""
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
    return counted


def main(
    games: Annotated[int, typer.Option(min=1)] = 50,
    seed: Annotated[int, typer.Option(min=0, help="The first game's.")] = 0,
    keen: Annotated[bool, typer.Option(help="Play at random, favouring cards.")] = False,
) -> None:
    totals = {}
    for name, decks in DECKS.items():
        counted = sum((waits(decks, it, keen=keen) for it in range(seed, seed + games)), Counter[str]())
        totals[name] = counted.total()
        causes = ", ".join(f"{cause} {count / games:.1f}" for cause, count in counted.most_common(8))
        print(f"{name}: {totals[name] / games:.1f} waits a game ({causes})")
        # Cards change how big families grow, so the waits for each turn vary far less from game to game.
        print(
            f"  {totals[name] / totals['basic']:.3f} of basic, {totals[name] / counted['turn']:.3f} a turn", flush=True
        )
    sys.exit(max(totals.values()) > MOST * totals["basic"])


if __name__ == "__main__":
    typer.run(main)
