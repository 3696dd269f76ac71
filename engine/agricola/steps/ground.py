"""Bare ground: what waits on it, and what happens when it is put to use."""

from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Farm
from engine.agricola.basics.goods import Goods, plus, words
from engine.agricola.core.card import listeners
from engine.agricola.core.flow import Steps
from engine.agricola.core.queries import PENS, PLOTS
from engine.agricola.core.triggers import OCCUPIED, Deed
from engine.agricola.state import Player, State


def deposited(farm: Farm, cells: int) -> Goods:
    """The goods that wait on these cells."""
    goods: Goods = {}
    for deposit in farm.deposits:
        if deposit.cell & cells:
            goods = plus(goods, deposit.goods)
    return goods


def untilled(player: Player) -> int:
    """The unused cells that have crops on them."""
    return grid.union(grid.CELL.get(place, 0) for place in player.crops) & player.farm.unused if player.crops else 0


def reshaped(state: State, seat: int, cells: int) -> None:
    """Note that these cells changed. A card may have housed animals on them."""
    state.touch(seat, cells)
    if listeners(state, seat, PENS.name):
        state.players[seat].crowded = True


def occupy(state: State, seat: int, cells: int) -> Steps:
    """Call this just before putting anything on these cells, and take the steps afterwards.

    Crops on those that were unused are lost.
    """
    player = state.players[seat]
    reshaped(state, seat, cells)
    if not player.cards:
        return ()
    fresh = cells & player.farm.unused
    for name in grid.names(fresh):
        if name in player.crops:
            state.say(seat, f"lost the {words(dict([player.crops.pop(name)]))} on {name}")
    return [OCCUPIED.step(Deed(cells=fresh))] if fresh and listeners(state, seat, OCCUPIED.name) else ()


def vacate(state: State, seat: int, card: str) -> None:
    """A card has left play. Its deposits go, and so do crops on bare ground that no card allows any more."""
    player = state.players[seat]
    gone = grid.union(it.cell for it in player.farm.deposits if it.card == card)
    player.farm.deposits = tuple(it for it in player.farm.deposits if it.card != card)
    for name in grid.names(untilled(player)):
        if name not in PLOTS.ask(state, seat, {}, None):
            del player.crops[name]
            gone |= grid.CELL[name]
    state.touch(seat, gone)
