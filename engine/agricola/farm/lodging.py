"""Pens that one seat lends to another, and which animals count for whose breeding."""

from engine.agricola.basics.goods import Goods, plus, tally
from engine.agricola.core.queries import Pen
from engine.agricola.farm.animals import arrange, herd, pens
from engine.agricola.state import State


def lodgeable(state: State, seat: int) -> list[str]:
    """The kinds that the seat's one animal in a borrowed pen could be. None goes there while all fit at home."""
    places = pens(state, seat)
    home = tuple(pen for pen in places if pen.host is None)
    animals = herd(state.players[seat].goods)
    if len(home) == len(places) or not (homeless := sum(arrange(home, animals)[1].values())):
        return []
    return [kind for kind in animals if sum(arrange(home, plus(animals, {kind: 1}, -1))[1].values()) < homeless]


def lodger(state: State, seat: int) -> str:
    """The kind that stands in the borrowed pen, or "". Until its owner chooses, it is one that breaks up no pair."""
    player, kinds = state.players[seat], lodgeable(state, seat)
    return player.lodged if player.lodged in kinds else min(kinds, key=lambda it: player.goods[it] == 2, default="")


def host_of(state: State, seat: int) -> int | None:
    """Who lends the seat a pen."""
    return next((pen.host for pen in pens(state, seat) if pen.host is not None), None)


def boarders(state: State, host: int) -> dict[int, str]:
    """By seat, the animal that stands in a pen of this host's."""
    found = {seat: lodger(state, seat) for seat in state.order(host)[1:] if host_of(state, seat) == host}
    return {seat: kind for seat, kind in found.items() if kind}


def _fertile(state: State, seat: int, kind: str) -> bool:
    """Whether a lodged animal can breed. Of horses, one that is lying down is lodged first."""
    return kind != "horse" or not state.players[seat].lying


def breeders(state: State, seat: int) -> Goods:
    """The animals that count for a seat's breeding: those on its farm, whoever owns them, but no lying horse."""
    player = state.players[seat]
    animals = herd(player.goods)
    if not state.rules.moor_minors:
        return animals
    away = [kind] if (kind := lodger(state, seat)) and _fertile(state, seat, kind) else []
    here = [kind for owner, kind in boarders(state, seat).items() if _fertile(state, owner, kind)]
    return herd(plus(plus(animals, tally(away + ["horse"] * len(player.lying)), -1), tally(here)))


def stabling(state: State, seat: int) -> tuple[list[tuple[Pen, Goods]], Goods]:
    """Each pen with the seat's animals that stand in it, and those that are left over."""
    places = pens(state, seat)
    away = {kind: 1} if (kind := lodger(state, seat)) else {}
    animals = plus(herd(state.players[seat].goods), away, -1)
    home = tuple(pen for pen in places if pen.host is None)
    in_sight = tuple(pen for pen in home if pen.cells)
    # Animals stand on a card only if the farmyard, where they can be seen, has no room for them all.
    used = home if in_sight == home or arrange(in_sight, animals)[1] else in_sight
    placed, left = arrange(used, animals)
    there = dict(zip(used, placed, strict=True))
    return [(pen, there.get(pen, {}) if pen.host is None else away) for pen in places], left
