"""Positions from real games of Agropolis, for comparing ``agropolis.cpp`` with the Python player."""

from collections.abc import Iterator
from random import Random

from engine.agropolis.bitboard import Frame
from engine.agropolis.computer.evaluation import Outlook, own_signs
from engine.agropolis.computer.player import COMPUTER
from engine.agropolis.computer.signs import Reading
from engine.agropolis.deck import read_deck
from engine.agropolis.farm import piece, survey
from engine.agropolis.game import GAME
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import extent
from engine.agropolis.scoring import farm_total
from engine.agropolis.view import View
from engine.values import Setup
from training import Position

GAMES = 24
SIDE = 16
"""Of the trainer's board. Signs look two cells beyond a map, so only those that leave that much room are compared."""


def deck() -> str:
    return "".join(f"{card}\n" for card in read_deck(None))


def positions() -> Iterator[Position]:
    """The easy computer's games, which reach every goal equally often. One in four is in easy mode."""
    rng, goals = Random(0), list[int]()
    for seed in range(GAMES):
        goals = goals or rng.sample(list(GOALS), len(GOALS))
        dealt = {"goals": " ".join(str(goals.pop()) for _ in range(3))}
        state = GAME.start(Setup(1, {"mode": "standard" if seed % 4 else "easy"}, seed, dealt))
        while (view := GAME.view(state, 0)).cards_left:
            if view.last and max(map(len, extent(view.blocks))) <= SIDE - 4:
                yield _position(view)
            state = GAME.apply(state, 0, *COMPUTER.choose(view, rng, "easy")).state


def _position(view: View) -> Position:
    """The total, every input and the estimate. The map is built card by card, as ties go by the order of its lists."""
    frame = Frame(view.blocks, 4)
    top, left = (lines.start - (SIDE - len(lines)) // 2 for lines in extent(view.blocks))
    farm, steps = survey({}, frame), list[int]()
    for laid in view.laid:
        blocks = dict(zip(laid.cells, view.card(laid.card).facing(laid.turned), strict=True))
        farm = farm.cleared(frame.area(blocks)).plus(piece(blocks, frame))
        steps += 2 * laid.card + laid.turned, (laid.row - top) * SIDE + laid.column - left

    hand = [card.number for card in view.hand]
    rest = set(GOALS) - {*view.goals, *(laid.card for laid in view.laid)}
    outlook, seen, easy = Outlook(view.goals, view.mode, view.cards), Reading(farm, len(rest)), view.mode == "easy"
    exact = [farm_total(farm, view.goals, view.mode), *seen.signs, *outlook.supply_signs(hand, rest)]
    exact += [sign for goal in view.goals for sign in own_signs(seen, goal)]
    estimate = outlook.points(farm, outlook.supply(hand, rest)) / 100
    words = *view.goals, int(easy), *(sum(1 << card for card in cards) for cards in (hand, rest)), *steps
    return Position(" ".join(map(str, words)), [*exact, estimate], [0] * len(exact) + [0.1])
