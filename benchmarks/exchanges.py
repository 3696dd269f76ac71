"""An Agricola panel on the farms with the most ways to convert goods, against python-chess.

Run ``python -m benchmarks.exchanges``. Each holding is timed at a turn, choosing an improvement, paying for the dearest
one and feeding, with nothing remembered from before. The worst must cost less than 5,000 plies.
"""

import gc
from collections.abc import Iterator
from pathlib import Path
from random import Random
from time import process_time
from typing import Annotated, NamedTuple

import typer

from benchmarks.engine_speed import chess_seconds
from benchmarks.figures import Figures, measure
from engine.agricola.basics.goods import GOODS, Goods, words
from engine.agricola.core.card import CARDS
from engine.agricola.core.queries import EXCHANGES, EXTRAS
from engine.agricola.farm import exchange_chains, exchange_search, market
from engine.agricola.game import GAME
from engine.agricola.state import State
from engine.computer import find_computer
from tests.engine.agricola.positions import Table

PLIES = 5000
FIVE = ("grocer", "dock-worker", "fuel-trader", "fireplace-2", "basket-stall")
EIGHT = (*FIVE, "clay-seller", "ceramics-stall", "furniture-stall")
OPTIONS = "cards moor moor-minors expansion disasters interactive complex"
EVERY = tuple(key for key, card in CARDS.items() if {EXCHANGES.name, EXTRAS.name} & {it.name for it in card.hooks})
"""Of all decks."""
MANY_PRICES = ("brushwood-roof", "clay-roof", "frame-builder", "manufacturer", "travelling-salesman", "wood-carver")
"""They multiply the prices that are searched for."""
WATCHERS = ("pelts", "basin-maker", "tanner", "organic-farmer", "resource-seller")
"""They add to the work of trying a conversion, and of scoring it."""
HERD = {"food": 2, "fuel": 2, "sheep": 3, "boar": 2, "cattle": 1}
HAND = ("half-timbered-house", "windmill", "riding-plough", "barn", "irrigation-system", "chief", "stone-tongs")


class Holding(NamedTuple):
    cards: tuple[str, ...]
    goods: Goods
    sold: int = 0
    """By the Grocer."""


def holdings(count: int) -> Iterator[Holding]:
    """Few goods make the hardest searches, since most prices are then only just in reach or out of it."""
    yield from (Holding(cards, HERD) for cards in (FIVE, EIGHT, EVERY))
    plenty = dict.fromkeys(GOODS[:8], 12) | HERD | {"food": 0}
    yield from (Holding(cards, plenty) for cards in (EVERY, EVERY + MANY_PRICES + WATCHERS))
    for seed in range(count):
        rng = Random(seed)
        cards = EVERY if seed % 2 else tuple(dict.fromkeys(FIVE + tuple(rng.sample(EVERY, rng.randint(3, 12)))))
        cards += MANY_PRICES + WATCHERS if seed % 4 > 1 else ()
        most = rng.choice([1, 2, 4])
        yield Holding(cards, {good: rng.choice([0, rng.randint(1, most)]) for good in GOODS}, rng.randint(0, 4))


def moments(holding: Holding, revision: int) -> Iterator[tuple[str, State]]:
    def table() -> Table:
        made: Table = Table(4, OPTIONS, round=14).under(revision).own(*holding.cards).give(**holding.goods).family(5)
        made.farm("..... H.... H....", pastures=["b1 c1", "d1 e1", "d2 e2", "d3 e3"], house="clay")
        made.deal(*(key for key in HAND if key not in holding.cards))
        made.player().counts["grocer"] = holding.sold
        made.player().stores["rabbit-hutch"] = {"food": 3}
        return made

    turn = table()
    yield "a turn", turn.state
    if turn.moves("go improvement"):
        choosing = GAME.apply(turn.state, 0, "go improvement").state
        yield "choosing a card", choosing
        costs = choosing.rules.components.cards
        dearest = max(GAME.moves(choosing, 0), key=lambda it: sum(next(iter(costs[it[5:]].costs), {}).values()))
        yield "paying", GAME.apply(choosing, 0, dearest).state
    yield "feeding", table().end_round().state


def cold_seconds(state: State) -> float:
    for remembered in (exchange_search._attempt, exchange_chains.first_chain, market.market_of):
        remembered.cache_clear()
    began = process_time()
    GAME.preview(state, 0, [])
    return process_time() - began


def run(figures: Figures, folder: Path, count: int, revision: int) -> None:
    gc.freeze()  # or a collection of everything that has been imported lands in one panel's time
    timed, yardsticks = [], []
    for holding in holdings(count):
        timed += [(cold_seconds(state), moment, holding, state) for moment, state in moments(holding, revision)]
        yardsticks.append(chess_seconds(len(yardsticks), PLIES // 10) * 10)
    ply = sum(yardsticks) / len(yardsticks) / PLIES
    print(f"A panel's CPU time, in plies of python-chess ({ply * 1e6:.0f} µs), under revision {revision} of the rules")
    figures.note("a turn with five exchange cards", f"{timed[0][0] / ply:.0f}")
    figures.note(f"the median of {len(timed)} panels", f"{sorted(it[0] for it in timed)[len(timed) // 2] / ply:.0f}")
    seconds, moment, holding, _ = max(timed, key=lambda it: it[0])
    figures.judge(f"the worst, {moment}", f"{seconds / ply:.0f}", f"under {PLIES}", seconds / ply < PLIES)
    print(f"    {len(holding.cards)} cards, with {words(holding.goods)}")
    for _, _, holding, state in [it for it in timed if it[1] == "a turn"][:3]:
        began = process_time()
        find_computer("agricola").advise(GAME.view(state, 0), Random(0), 3)
        figures.note(f"a hint with {len(holding.cards)} exchange cards", f"{process_time() - began:.1f} s")


def main(
    random_holdings: Annotated[int, typer.Option(min=0, max=10_000)] = 60,
    revision: Annotated[int, typer.Option(min=1, max=GAME.revision)] = GAME.revision,
) -> None:
    """Time Agricola's panel on farms with many exchange cards."""
    measure(run, random_holdings, revision)


if __name__ == "__main__":
    typer.run(main)
