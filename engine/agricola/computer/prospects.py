"""What a card in play should yet bring, found by putting typical events and prices to its hooks."""

from engine.agricola.basics.goods import ANIMALS, Goods
from engine.agricola.computer.abilities import roughly
from engine.agricola.computer.weights import weights_for
from engine.agricola.core import queries, triggers
from engine.agricola.core.card import CARDS, Hook, Me
from engine.agricola.core.queries import Purchase
from engine.agricola.core.triggers import NOTHING, Deed, ForSeat
from engine.agricola.course.board import in_play, space
from engine.agricola.state import HARVESTS, MAX_FENCES, MAX_PEOPLE, MAX_STABLES, ROUNDS, State, Step
from engine.agricola.steps.control import Bonus, Lot
from engine.agricola.steps.fences import built_fences
from engine.agricola.steps.fields import Plough, ovens
from engine.agricola.steps.hand import PassOn
from engine.agricola.steps.house import Build
from engine.agricola.steps.menus import Menu
from engine.agricola.steps.supply import Gain, Pay, Schedule

_KNACK = 0.07
"""For each round left, a card whose effect cannot be measured."""
_BY_OTHERS = 0.5
"""How often in a round somebody else uses a given space."""
_FORESEEN = 0.6
"""The share of what a farm still lacks that it can be counted on to get."""

_EACH_ROUND = {it.name for it in (triggers.ROUND_START, triggers.WORK_START, triggers.ROUND_END)}
_EACH_HARVEST = {it.name for it in (triggers.HARVEST_START, triggers.FIELD_PHASE, triggers.FEEDING_START)}
_ON_A_SPACE = {triggers.USED.name, triggers.TOOK.name}
_SEEN_ELSEWHERE = {
    it.name for it in (queries.FOOD, queries.HEAT, queries.PENS, queries.SPENDING, queries.EXCHANGES, queries.EXTRAS)
}
_DEEDS: dict[type[Step], float] = {Plough: 1.5, Build: 1.5, Bonus: 1.0, PassOn: -2.0}
"""The worth of steps that bring no goods."""


def _yield(step: Step | None, me: Me) -> float:
    """About what a reaction is worth to the card's owner."""
    if step is None or (isinstance(step, ForSeat) and step.seat != me.seat):
        return 0.0
    if isinstance(step, Gain):
        return roughly(step.goods)
    if isinstance(step, Pay):
        return -roughly(step.costs[0])
    if isinstance(step, Schedule):
        return roughly(step.goods) * sum(me.round < it <= ROUNDS for it in step.rounds)
    parts = [_yield(part, me) for part in step.steps]
    if isinstance(step, Lot):
        return sum(parts) * min(1.0, step.at_most / 9)
    return max(parts, default=0.0) if isinstance(step, Menu) else sum(parts) + _DEEDS.get(type(step), 0.0)


def _from_spaces(me: Me, hook: Hook) -> float:
    """What one visit to each of its two best spaces would bring, allowing for how popular they are."""
    uses = []
    for found in [space(me.state, key) for key in in_play(me.state)]:
        pile = {good: 2 * count for good, count in found.refill.items()}
        popularity = 1.5 if found.icon == "wood" else 0.7 if found.icon in ANIMALS else 1.0
        uses.append(popularity * _yield(hook.function(me, Deed(found.key, goods=pile | found.gives, source=pile)), me))
    second, first = sorted(uses)[-2:]
    return first + second / 2


def _still_to_do(state: State, seat: int) -> list[tuple[str, Deed, float]]:
    """The triggers that a seat should yet set off, each with a typical deed and how many times."""
    player = state.players[seat]
    farm = player.farm
    rooms, stables = farm.rooms.bit_count(), farm.stables.bit_count()
    fields = max(0, 5 - farm.fields.bit_count())
    fences = MAX_FENCES - built_fences(farm).bit_count()
    cell = farm.unused & -farm.unused
    return [
        (triggers.PLOUGHED.name, Deed(cells=cell), fields * bool(cell) / (1 + state.rules.moor)),
        (triggers.BAKED.name, Deed(n=2), 3 * bool(ovens(state, seat))),
        (triggers.BUILT.name, Deed("room", n=rooms + 1, cells=cell), max(0, 4 - rooms) * bool(cell)),
        (triggers.BUILT.name, Deed("stable", n=stables + 1, cells=cell), (MAX_STABLES - stables) / 2 * bool(cell)),
        (triggers.RENOVATED.name, Deed("clay"), farm.house == "wood"),
        (triggers.RENOVATED.name, Deed("stone"), (farm.house != "stone") / 2),
        (triggers.FENCED.name, Deed(n=min(fences, 7)), fences / 7),
        (triggers.GREW.name, NOTHING, max(0, MAX_PEOPLE - len(player.people))),
        (triggers.SPECIAL.name, Deed("fell-trees", cells=farm.forests & -farm.forests), farm.forest_count / 2),
        (triggers.SPECIAL.name, Deed("cut-peat", cells=farm.moors & -farm.moors), farm.moor_count),
        (triggers.SPECIAL.name, Deed("slash-and-burn", cells=cell), min(fields, farm.forest_count / 2) * bool(cell)),
        (triggers.SPECIAL.name, Deed("horse-coper"), 3 * state.rules.moor),
        (triggers.SPECIAL.name, Deed("hiring-fair"), 3 * state.rules.moor),
    ]


def _from_deeds(me: Me, hook: Hook) -> float:
    """What it would bring if the subject did all that is still to do."""
    deeds = [(deed, times) for name, deed, times in _still_to_do(me.state, me.subject) if name == hook.name and times]
    return sum(max(0.0, _yield(hook.function(me, deed), me)) * times for deed, times in deeds)


def _from_discounts(me: Me, hook: Hook) -> float:
    """What it would save on all that is still to build."""
    farm = me.farm
    rooms, fences = farm.rooms.bit_count(), MAX_FENCES - built_fences(farm).bit_count()
    purchases: list[tuple[Purchase, Goods, float]] = [
        (Purchase("room", farm.house), {farm.house: 5, "reed": 2}, max(0, 4 - rooms)),
        (Purchase("renovation", "clay", rooms), {"clay": rooms, "reed": 1}, farm.house == "wood"),
        (Purchase("renovation", "stone", rooms), {"stone": rooms, "reed": 1}, (farm.house != "stone") / 2),
        (Purchase("stable"), {"wood": 2}, (MAX_STABLES - farm.stables.bit_count()) / 2),
        (Purchase("fences", n=7), {"wood": 7}, fences / 7),
    ]
    return sum(
        (roughly(price) - min(map(roughly, hook.function(me, [price], purchase)), default=roughly(price))) * times
        for purchase, price, times in purchases
        if times
    )


def _measure(me: Me, hook: Hook) -> float:
    """All that one hook should bring in the rest of the game. It is 0 for a hook that cannot be tried."""
    state, rounds = me.state, ROUNDS - me.round
    others = [me._replace(subject=other) for other in me.opponents] if hook.anyone else []
    foreseen = _FORESEEN * min(1.0, rounds / 7)
    if hook.name in _EACH_HARVEST:
        return _yield(hook.function(me, NOTHING), me) * sum(it >= state.round for it in HARVESTS)
    if hook.name in _EACH_ROUND:
        return 0.7 * _yield(hook.function(me, NOTHING), me) * rounds
    if hook.name in _ON_A_SPACE:
        own = max(0.0, _from_spaces(me, hook)) * weights_for(state.rules.seats, state.round).habit
        return (own + sum(_from_spaces(other, hook) * _BY_OTHERS for other in others[:1])) * rounds
    if hook.name == queries.COST.name:
        return _from_discounts(me, hook) * foreseen
    return sum(_from_deeds(it, hook) for it in (me, *others)) * foreseen


def prospects(state: State, seat: int, card: str) -> tuple[int, float]:
    """A card's food at each harvest, and the worth of the rest that it may do."""
    me = Me(state, seat, card, seat)
    income, worth = 0, 0.0
    unmeasured = CARDS[card].space is not None
    for hook in CARDS[card].hooks:
        step = hook.function(me, NOTHING) if hook.name in _EACH_HARVEST else None
        if isinstance(step, Gain) and "food" in step.goods:
            income += step.goods["food"]
            continue
        measured = _measure(me, hook)
        worth += max(0.0, measured)
        unmeasured |= measured <= 0 and hook.name not in _SEEN_ELSEWHERE
    return income, worth + unmeasured * _KNACK * (ROUNDS - state.round)
