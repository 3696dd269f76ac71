"""About what a card's reaction is worth to its owner. Common steps are read, and any other is run on a copy."""

from engine.agricola.computer.abilities import ROUGHLY, roughly
from engine.agricola.core.card import Me
from engine.agricola.core.flow import Automatic, Unseen
from engine.agricola.core.triggers import Fire, ForSeat
from engine.agricola.state import ROUNDS, Player, Step
from engine.agricola.steps.card_play import Play
from engine.agricola.steps.control import Bonus, Count, Lot, Report, Tally
from engine.agricola.steps.fences import Fence
from engine.agricola.steps.fields import Bake, Plough, Sow, TopDress
from engine.agricola.steps.hand import PassOn
from engine.agricola.steps.house import Build, Grow, Renovate
from engine.agricola.steps.menus import Menu
from engine.agricola.steps.supply import Gain, Pay, Schedule
from engine.agricola.steps.transfers import Transfer

_PLACEMENT = 2.0
_DEEDS: dict[type[Step], float] = {Plough: 1.5, Build: 1.5, Bonus: 1.0, PassOn: -2.0, TopDress: 1.0, Grow: 0.8}
"""The worth of steps that bring no goods."""
_IF_POSSIBLE: dict[type[Step], float] = {Play: 0.8, Sow: 0.8, Bake: 0.6, Fence: 0.8, Renovate: 0.8}
"""The same for those that only save a placement, and only for a seat that has the means."""
_BOOKKEEPING = (Report, Tally, Count, Fire)
_DEEPEST = 3
"""Steps are run to this depth, since some go on for as long as they can."""


def _holdings(player: Player) -> float:
    crops = sum([ROUGHLY[good] * count for good, count in player.crops.values()])
    workers = len(player.guests) + sum([not person.newborn for person in player.people])
    return roughly(player.goods) + crops + sum(player.bonus.values()) + _PLACEMENT * workers


def _tried(step: Automatic, me: Me, actor: int, depth: int) -> float:
    if depth >= _DEEPEST:
        return 0.0
    after = me._replace(state=me.state.fork())
    after.state.peeking = True
    try:
        following = (step.run(after.state, actor) if step.possible(after.state, actor) else None) or ()
    except (Unseen, LookupError):  # the event is only supposed, so what a real one leaves in the state may be missing
        return 0.0
    own = [it for it in following if it.card in ("", me.card)]
    return _holdings(after.player) - _holdings(me.player) + sum([_worth(it, after, actor, depth + 1) for it in own])


def _worth(step: Step, me: Me, actor: int, depth: int) -> float:
    mine, kind = actor == me.seat, type(step)
    if isinstance(step, Gain):
        return roughly(step.goods) if mine else 0.0
    if isinstance(step, Pay):
        return -roughly(step.costs[0]) if mine else 0.0
    if isinstance(step, Transfer):
        return roughly(step.goods) * ((step.taker == me.seat) - (step.giver == me.seat))
    if kind in _DEEDS:
        return _DEEDS[kind] if mine else 0.0
    if kind in _IF_POSSIBLE:
        return _IF_POSSIBLE[kind] if mine and step.possible(me.state, actor) else 0.0
    if isinstance(step, Schedule):
        return roughly(step.goods) * sum([me.round < it <= ROUNDS for it in step.rounds]) if mine else 0.0
    if not step.steps:
        return _tried(step, me, actor, depth) if isinstance(step, Automatic) and kind not in _BOOKKEEPING else 0.0
    parts = [_worth(part, me, step.seat if isinstance(step, ForSeat) else actor, depth) for part in step.steps]
    if isinstance(step, Menu):
        best = max(0.0, *parts) if step.may_stop else max(parts)
        return best if mine else best / 2
    return sum(parts) * min(1.0, step.at_most / 9) if isinstance(step, Lot) else sum(parts)


def reaction_worth(step: Step, me: Me, actor: int) -> float:
    """In points. ``actor`` is the seat that takes the step."""
    return _worth(step, me, actor, 0)
