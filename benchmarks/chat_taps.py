"""What a deliberate Agropolis placement costs on the chat's panel, over the strong computer's placements.

Run ``python -m benchmarks.chat_taps``. The count starts with **Play** and ends with **Confirm**. A button is one tap,
and a menu is two: one to open it and one to choose. Each is one round trip. Scrolling is not counted. The player picks
the card and its turn from their menu, unless those are already shown, and then always picks the place from the menus,
even if the card happens to lie there. The arrows and **Turn** would sometimes be quicker, and are not used.
"""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated

import typer

from benchmarks.figures import Figures, measure
from bot.panels.agropolis import panel
from bot.panels.agropolis.controls import UNAIMED
from bot.panels.screen import Item, Menu, PanelInput, Screen, confirm
from engine.agropolis.computer.player import COMPUTER
from engine.agropolis.game import GAME
from engine.agropolis.grid import Placement
from engine.agropolis.notation import read_move
from engine.agropolis.state import State
from engine.values import Setup
from render.agropolis.art import ART

MOST_TAPS, MOST_TRIPS = 6, 4
NAMES = ("ann", "bob")


def placements(games: int) -> Iterator[tuple[State, str]]:
    """Each position of two-player games with seeds from 0, and what the computer played there."""
    for seed in range(games):
        state, rng = GAME.start(Setup(len(NAMES), seed=seed)), Random(seed)
        while (seat := state.active) is not None:
            [move] = COMPUTER.choose(GAME.view(state, seat), rng, "strong")
            yield state, move
            state = GAME.apply(state, seat, move).state


def screens(state: State) -> Callable[[str], Screen]:
    """The panel of the seat on turn, by its cursor."""
    seat = state.active or 0
    preview, peek = GAME.preview(state, seat, ()), partial(GAME.preview, state, seat)
    return lambda cursor: panel(PanelInput(GAME, ART, seat, NAMES, preview.view, (), preview, peek, cursor, True))


def choices(screen_at: Callable[[str], Screen], move: str) -> int:
    """How many choices from menus lead to a panel that offers to confirm the move."""
    wanted, screen, made = _placement(move), screen_at(""), 0
    card = next(it for it in _menus(screen)[0].items if _card(it) == (wanted.card, wanted.turned))
    if not card.chosen:
        screen, made = screen_at(card.act.argument), 1
    while True:
        # The place itself if it is listed, or else the entry that leads towards it.
        places = [item for menu in _menus(screen)[1:] for item in menu.items]
        first, last = places[0], places[-1]
        onward = first if _order(move) < _order(first.act.argument) else last
        chosen = next((item for item in places if item.act.argument == move), onward)
        screen, made = screen_at(chosen.act.argument), made + 1
        if confirm(move) in screen.acts:
            return made


def _menus(screen: Screen) -> list[Menu]:
    return [row for row in screen.rows if isinstance(row, Menu)]


def _placement(cursor: str) -> Placement:
    placement = read_move(cursor.removeprefix(UNAIMED))
    assert isinstance(placement, Placement)
    return placement


def _card(item: Item) -> tuple[int, bool]:
    placement = _placement(item.act.argument)
    return placement.card, placement.turned


def _order(move: str) -> tuple[int, int]:
    placement = _placement(move)
    return placement.column, placement.row


def work(figures: Figures, folder: Path, games: int) -> None:
    made = [choices(screens(state), move) for state, move in placements(games)]
    taps, trips = 2 + 2 * fmean(made), 2 + fmean(made)
    print(f"{len(made)} placements in {games} games")
    figures.judge("taps, on average", f"{taps:.2f}", f"at most {MOST_TAPS}", taps <= MOST_TAPS)
    figures.judge("round trips, on average", f"{trips:.2f}", f"at most {MOST_TRIPS}", trips <= MOST_TRIPS)
    figures.note("the most", f"{2 + 2 * max(made)} taps, {2 + max(made)} round trips")


def main(games: Annotated[int, typer.Option(min=1, help="Games for the computer to play.")] = 20) -> None:
    measure(work, games)


if __name__ == "__main__":
    typer.run(main)
