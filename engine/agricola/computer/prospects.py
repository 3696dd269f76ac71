"""What a card in play should yet bring, found by putting typical events and prices to its hooks."""

from functools import cache

from msgspec.structs import replace

from engine.agricola.basics import grid
from engine.agricola.basics.goods import ANIMALS, CROPS, Goods
from engine.agricola.computer.abilities import ROUGHLY, roughly
from engine.agricola.computer.reactions import reaction_worth
from engine.agricola.computer.time_left import OPENS
from engine.agricola.computer.weights import weights_for
from engine.agricola.core import queries, triggers
from engine.agricola.core.card import CARDS, Hook, Me
from engine.agricola.core.flow import stamped
from engine.agricola.core.queries import Purchase
from engine.agricola.core.triggers import NOTHING, Deed
from engine.agricola.course.board import in_play, space
from engine.agricola.state import HARVESTS, MAX_FENCES, MAX_PEOPLE, MAX_STABLES, ROUNDS, State, Step
from engine.agricola.steps.fences import built_fences
from engine.agricola.steps.fields import ovens
from engine.agricola.steps.supply import Gain

_KNACK = 0.07
"""For each round left, a card whose effect cannot be measured."""
_BY_OTHERS = 0.5
"""How often in a round somebody else uses a given space."""
_FORESEEN = 0.6
"""The share of what a farm still lacks that it can be counted on to get."""

_EACH_ROUND = {it.name for it in (triggers.ROUND_OPENS, triggers.ROUND_START, triggers.WORK_START, triggers.ROUND_END)}
_EACH_HARVEST = {
    it.name for it in (triggers.HARVEST_START, triggers.FIELD_PHASE, triggers.CROPS_IN, triggers.FEEDING_START)
}
_ON_A_SPACE = {triggers.USED.name, triggers.TOOK.name, queries.SPACE_ACTION.name}
_SEEN_ELSEWHERE = {
    it.name
    for it in (
        *(queries.FOOD, queries.HEAT, queries.SKIPS_HARVEST, queries.PENS, queries.BEDS),
        *(queries.SPENDING, queries.EXCHANGES, queries.EXTRAS),
    )
}

Visit = tuple[Deed, float]
"""A typical use of a space, and how much the space will be used."""


def typical_visits(state: State) -> list[Visit]:
    """A space that is not out yet counts for the share of the rounds left that it will have."""
    shares = {key: (ROUNDS + 1 - opens) / (ROUNDS + 1 - state.round) for key, opens in OPENS.items()}
    visits = []
    for key, share in (shares | dict.fromkeys(in_play(state), 1.0)).items():
        found = space(state, key)
        pile = {good: 2 * count for good, count in found.refill.items()}
        popularity = 1.5 if found.icon == "wood" else 0.7 if found.icon in ANIMALS else 1.0
        visits.append((Deed(key, goods=pile | found.gives, source=pile), popularity * min(1.0, share)))
    return visits


def _from_bending(me: Me, hook: Hook, key: str) -> float:
    """What the hook adds to a space's action."""
    action = space(me.state, key).action
    plain = action if isinstance(action, Step) else action(me.state, me.subject)
    bent = hook.function(me, plain, key)
    return 0.0 if bent is plain else reaction_worth(bent, me, me.subject) - reaction_worth(plain, me, me.subject)


def _yield(me: Me, hook: Hook, deed: Deed) -> float:
    """What the hook makes of one event."""
    if hook.name == queries.SPACE_ACTION.name:
        return _from_bending(me, hook, deed.key)
    step = hook.function(me, deed)
    return reaction_worth(stamped(step, me.card), me, me.subject if hook.lent else me.seat) if step else 0.0


def _from_spaces(me: Me, hook: Hook, visits: list[Visit]) -> float:
    """What one visit to each of its two best spaces would bring."""
    second, first = sorted([use * _yield(me, hook, deed) for deed, use in visits])[-2:]
    return first + second / 2


@cache
def _any_card(kind_or_tag: str) -> str:
    return min(key for key, card in CARDS.items() if kind_or_tag in (card.kind, *card.tags))


def _first_field(state: State, seat: int) -> str:
    farm = state.players[seat].farm
    return grid.names(farm.open_fields or farm.unused or farm.yard)[0]


def _still_to_do(state: State, seat: int) -> list[tuple[str, Deed, float]]:
    """The triggers that a seat should yet set off, each with a typical deed and how many times."""
    player = state.players[seat]
    farm = player.farm
    rooms, stables = farm.rooms.bit_count(), farm.stables.bit_count()
    fields = max(0, 5 - farm.fields.bit_count())
    fences = MAX_FENCES - built_fences(farm).bit_count()
    cell = farm.unused & -farm.unused
    field, cooker = _first_field(state, seat), _any_card("fireplace")
    return [
        (triggers.SOWING_OVER.name, Deed(field), 3),
        (triggers.REAPED.name, Deed(field, goods={"vegetable": 1}), 3),
        (triggers.GAINED.name, Deed(goods={"vegetable": 1}), 2),
        (triggers.GAINED.name, Deed(goods={"wood": 3}), 4),
        (triggers.CONVERTED.name, Deed(card=cooker, goods={"food": 2}, source={"sheep": 1}), 4),
        (triggers.PLAYED.name, Deed(_any_card("occupation")), 2),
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
    return sum(max(0.0, _yield(me, hook, deed)) * times for deed, times in deeds)


def _from_sowing(me: Me, hook: Hook) -> float:
    """What more would grow on two fields of each crop."""
    field = _first_field(me.state, me.seat)
    return 2 * sum([ROUGHLY[crop] * (hook.function(me, 2, (field, crop)) - 2) for crop in CROPS])


def _kept_home(me: Me, hook: Hook) -> int:
    """The placements that it would cost in the rounds to come."""
    later = [me._replace(state=replace(me.state, round=it)) for it in range(me.round + 1, ROUNDS + 1)]
    return sum([min(len(me.player.people), hook.function(it, 0, None)) for it in later])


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


def _measure(me: Me, hook: Hook, visits: list[Visit]) -> float:
    """All that one hook should bring in the rest of the game. It is 0 for a hook that cannot be tried."""
    state, rounds = me.state, ROUNDS - me.round
    others = [me._replace(subject=other) for other in me.opponents] if hook.anyone else []
    foreseen = _FORESEEN * min(1.0, rounds / 7)
    if hook.name in _EACH_HARVEST:
        return _yield(me, hook, NOTHING) * sum(it >= state.round for it in HARVESTS)
    if hook.name in _EACH_ROUND:
        return 0.7 * _yield(me, hook, NOTHING) * rounds
    if hook.name in _ON_A_SPACE:
        own = max(0.0, _from_spaces(me, hook, visits)) * weights_for(state.rules.seats, state.round).habit
        return (own + sum(_from_spaces(other, hook, visits) * _BY_OTHERS for other in others[:1])) * rounds
    if hook.name == queries.COST.name:
        return _from_discounts(me, hook) * foreseen
    if hook.name == queries.YIELD.name:
        return _from_sowing(me, hook) * foreseen
    return (_from_deeds(me, hook) + sum([_from_deeds(it, hook) for it in others[:1]]) * len(others)) * foreseen


def prospects(state: State, seat: int, card: str, visits: list[Visit]) -> tuple[int, float]:
    """A card's food at each harvest, and the worth of the rest that it may do."""
    me = Me(state, seat, card, seat)
    income, worth = 0, 0.0
    unmeasured = CARDS[card].space is not None
    for hook in CARDS[card].hooks:
        step = hook.function(me, NOTHING) if hook.name in _EACH_HARVEST else None
        if isinstance(step, Gain) and "food" in step.goods:
            income += step.goods["food"]
            continue
        if hook.name == queries.KEPT_HOME.name and not hook.anyone:
            worth -= _kept_home(me, hook) * weights_for(state.rules.seats, ROUNDS).action
            continue
        measured = _measure(me, hook, visits)
        worth += max(0.0, measured)
        unmeasured |= measured <= 0 and hook.name not in _SEEN_ELSEWHERE
    return income, worth + unmeasured * _KNACK * (ROUNDS - state.round)
