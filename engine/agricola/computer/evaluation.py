"""What a position is worth to a seat: a figure to rank moves by, which ends as the score."""

from engine.agricola.basics import grid
from engine.agricola.basics.goods import ANIMALS, CROPS, RESOURCES, Goods, covers
from engine.agricola.computer.abilities import ROUGHLY, Abilities, find_abilities, roughly
from engine.agricola.computer.food_cost import food_cost, fuel_cost, ration
from engine.agricola.computer.layout import meadow
from engine.agricola.computer.production import Outlook, crop_outlook, herd_outlook
from engine.agricola.computer.prospects import Visit, prospects, typical_visits
from engine.agricola.computer.time_left import OPENS, Clock, read_clock
from engine.agricola.computer.weights import Weights, weights_for
from engine.agricola.core.card import printed
from engine.agricola.farm.animals import pens
from engine.agricola.farm.scoring import reckon
from engine.agricola.state import HARVESTS, MAX_FENCES, MAX_PEOPLE, MAX_STABLES, ROUNDS, Player, State
from engine.agricola.steps.fences import built_fences
from engine.agricola.steps.guests import Invite
from engine.agricola.steps.house import beds

_AN_OFFER = 0.6
"""What a card offers in a later round is mostly a tile for an unused space, which saves a point if there is one."""


def _share(goods: Goods, cost: Goods) -> float:
    """How much of a price is in hand, counting each kind of good in it alike, and the whole for more than its parts."""
    share = sum([min(1.0, goods[good] / count) for good, count in cost.items()]) / len(cost) if cost else 1.0
    return share * (1 + share) / 2


class Evaluator:
    """Values the positions of one search, remembering what it has found out about the cards."""

    def __init__(self) -> None:
        self._abilities: dict[object, Abilities] = {}
        self._cards: dict[object, tuple[int, float]] = {}
        self._visits: dict[object, list[Visit]] = {}
        self._majors: dict[object, int] = {}
        self._pens: dict[object, tuple[int, ...]] = {}

    def abilities(self, state: State, seat: int) -> Abilities:
        player = state.players[seat]
        key = (seat, state.round, player.cards, player.disasters, player.farm.house, player.farm.rooms.bit_count())
        if key not in self._abilities:
            self._abilities[key] = find_abilities(state, seat, [self._card(state, seat, card) for card in player.cards])
        return self._abilities[key]

    def _card(self, state: State, seat: int, card: str) -> tuple[int, float]:
        key = (seat, state.round, card)
        if key not in self._cards:
            board = (state.round, state.made)
            if board not in self._visits:
                self._visits[board] = typical_visits(state)
            self._cards[key] = prospects(state, seat, card, self._visits[board])
        return self._cards[key]

    def worth(self, state: State, seat: int) -> float:
        weights, player = weights_for(state.rules.seats, state.round), state.players[seat]
        clock = read_clock(state, seat, weights)
        abilities = self.abilities(state, seat)
        (_, points), bonus = reckon(state, seat)
        cards = sum(bonus.values()) + abilities.points
        if not clock.harvests:
            return sum(points.values()) + cards
        outlooks = [*_crops(player, abilities, clock, weights), self._herds(state, seat, abilities, clock, weights)]
        return (
            _scored(points, cards, clock, weights)
            + sum([outlook.points for outlook in outlooks])
            - food_cost(state, seat, outlooks, abilities, clock, weights)
            - (fuel_cost(state, seat, abilities, clock, weights) if state.rules.moor else 0.0)
            + _family(state, seat, abilities, clock, weights)
            + min(1.0, clock.actions / weights.stock_horizon) * _stock(player, abilities, clock, weights)
            + min(1.0, clock.actions / weights.stock_horizon) * weights.major * self._best_major(state, player.goods)
            + clock.hope * _land(player, clock, weights)
            + _expectations(state, seat, abilities, clock, weights)
        )

    def _best_major(self, state: State, goods: Goods) -> int:
        """The most points that these goods would buy."""
        key = (state.stacks, *[goods[good] for good in RESOURCES])
        if key not in self._majors:
            on_sale = [printed(state.rules, stack[0]) for stack in state.stacks if stack]
            paid_for = [it.points for it in on_sale if any(covers(goods, cost) for cost in it.costs)]
            self._majors[key] = max(paid_for, default=0)
        return self._majors[key]

    def _herds(self, state: State, seat: int, abilities: Abilities, clock: Clock, weights: Weights) -> Outlook:
        player = state.players[seat]
        farm = player.farm
        land = (farm.forests, farm.rooms, farm.unused) if state.rules.moor_minors else ()
        key = (player.cards, farm.pastures, farm.stables, farm.tiles, land)
        if key not in self._pens:
            sizes = [size for pen in pens(state, seat) for size in ([1] * pen.size if pen.mixes else [pen.size])]
            self._pens[key] = tuple(sorted(sizes, reverse=True))
        kinds = ANIMALS[: 3 + state.rules.moor]
        flow = (ROUNDS - clock.round) // min(2, state.rules.seats)
        return herd_outlook(
            tuple([player.goods[kind] for kind in kinds]),
            self._pens[key],
            tuple([abilities.rates.get(kind, 0) for kind in kinds]),
            tuple([min(8, flow + state.piles.get(kind, {}).get(kind, 0)) for kind in kinds]),
            clock,
            weights,
        )


def _scored(points: dict[str, int], cards: int, clock: Clock, weights: Weights) -> float:
    """The score so far, without the people, crops and herds, which are projected."""
    return (
        clock.ripened(weights.fields) * points["fields"]
        + clock.ripened(weights.pastures) * points["pastures"]
        + clock.ripened(weights.unused) * points["unused"]
        + clock.ripened(weights.stables) * points["stables"]
        + clock.ripened(weights.rooms) * points["rooms"]
        + clock.ripened(weights.cards) * cards
        + points["begging"]
        + points.get("gravel", 0)
        + points.get("unplayed", 0)
    )


def _crops(player: Player, abilities: Abilities, clock: Clock, weights: Weights) -> list[Outlook]:
    empty = max(0, player.farm.open_fields.bit_count() - len(player.crops))
    outlooks = []
    for kind in reversed(CROPS):
        held, rate = player.goods[kind], abilities.rates[kind]
        sown = tuple([count for good, count in player.crops.values() if good == kind])
        seeds = min(held, empty)
        empty -= seeds
        later: float = rate
        if kind == "grain" and abilities.ovens:
            later += max(0, abilities.ovens[0][0] - rate) * min(1.0, weights.baking) * clock.hope
        outlooks.append(crop_outlook(kind, held, sown, seeds, (rate, later), clock, weights))
    return outlooks


def _child(state: State, born: float, weights: Weights) -> float:
    """What a child adds if it is born in this round."""
    if born > ROUNDS:
        return 0.0
    meals = ration(state) * sum([harvest > born for harvest in HARVESTS])
    return max(1.0, 2 + (ROUNDS - born) * weights.action - meals * weights.food)


def _family(state: State, seat: int, abilities: Abilities, clock: Clock, weights: Weights) -> float:
    player = state.players[seat]
    people, rooms = len(player.people), beds(state, seat)
    worth = 3 * people + clock.actions * weights.action + weights.room * clock.hope * min(rooms, MAX_PEOPLE)
    if clock.actions:
        worth -= weights.sickness * sum([person.sick for person in player.people])
    born = max(clock.round + 1, 0 if "growth" in state.spaces else OPENS["growth"] - 1) - 0.5
    share = weights.spare_room * clock.hope
    for _ in range(people, min(rooms, MAX_PEOPLE)):
        worth += share * _child(state, born, weights)
        born += 1
        share *= weights.second_room
    if people <= rooms < MAX_PEOPLE:
        farm = player.farm
        near = grid.beside(farm.rooms)
        site = 1.0 if near & farm.unused else 0.5 if near & (farm.forests | farm.moors | farm.gravel) else 0.0
        room = share * _child(state, max(born, clock.round + 1.5), weights)
        saved = weights.saving * _share(player.goods, abilities.room)
        if rooms + 1 < MAX_PEOPLE:
            left = {good: max(0, player.goods[good] - count) for good, count in abilities.room.items()}
            saved += weights.saving_more * _share(left, abilities.room)
        worth += room * site * (weights.site + saved)
    return worth


def _stock(player: Player, abilities: Abilities, clock: Clock, weights: Weights) -> float:
    """Building resources, which are worth most while there is a use for them."""
    goods, farm = player.goods, player.farm
    rooms = farm.rooms.bit_count()
    fences = MAX_FENCES - built_fences(farm).bit_count()
    building = rooms < MAX_PEOPLE and clock.round < OPENS["growth-without-room"] - 2
    worth = weights.fence * fences
    if fences > 2 and meadow(farm.untiled, farm.fenced):
        rails = min(fences, goods["wood"])
        worth += rails * (weights.fencing + weights.long_fence * rails / MAX_FENCES)
    for good, each, spare, wanted in (
        ("wood", weights.wood, weights.spare_wood, fences + MAX_STABLES - farm.stables.bit_count()),
        ("clay", weights.clay, weights.spare_clay, weights.clay_wanted),
        ("reed", weights.reed, weights.spare_reed, weights.reed_wanted),
        ("stone", weights.stone, weights.spare_stone, weights.stone_wanted),
    ):
        uses = wanted + abilities.renovation.get(good, 0) + building * abilities.room.get(good, 0)
        worth += each * goods[good] if goods[good] <= uses else each * uses + min(each, spare) * (goods[good] - uses)
    if abilities.renovation:
        worth += weights.renovation * rooms * _share(goods, abilities.renovation)
    return worth


def _land(player: Player, clock: Clock, weights: Weights) -> float:
    farm = player.farm
    fenced = farm.fenced
    fences = MAX_FENCES - built_fences(farm).bit_count()
    grazing = (meadow(farm.untiled, fenced) & ~fenced).bit_count()
    fields = farm.open_fields.bit_count()
    return (
        weights.land * min(grazing, fences / 2.5)
        + weights.field * min(fields, 4) * (len(clock.harvests) - 1) / 4
        + weights.clearing * min(farm.unused.bit_count(), 4) * (len(clock.harvests) - 1) / 4
        + weights.fields * (fields == 1)
        + weights.forest * min(3, farm.forests.bit_count())
        + weights.stable * (farm.stables & ~fenced).bit_count() * (fences > 3)
    )


def _expectations(state: State, seat: int, abilities: Abilities, clock: Clock, weights: Weights) -> float:
    """What is not on the farm yet: the cards' work, promised goods, and what waits on the board."""
    player = state.players[seat]
    later = len(clock.harvests) - 1 + clock.hope
    worth = abilities.promise + weights.cooker * later * sum([abilities.rates.get(kind, 0) for kind in ANIMALS[:3]]) / 3
    worth += weights.workshop * later * sum([food for _, food in abilities.workshops])
    if abilities.ovens:
        worth += weights.oven * later * abilities.ovens[0][0]
    worth -= len(player.lying) * (0.5 + 0.1 * len(clock.harvests))  # half a point each, and no foals
    for promise in player.promises:
        if promise.steps:
            worth += weights.action if isinstance(promise.steps[0], Invite) else _AN_OFFER
        elif "food" not in promise.goods:
            worth += roughly(promise.goods) * (0.9 if promise.round < ROUNDS else 0.4)
    waiting = sum([ROUGHLY[cache.good] * cache.count for cache in player.farm.caches]) / 3
    waiting += sum([roughly(deposit.goods) for deposit in player.farm.deposits]) / 2
    waiting += sum(map(roughly, player.stores.values())) / 4
    waiting += sum([0.03 + 0.03 * printed(state.rules, card).points for card in state.secrets.hands[seat]])
    for pile in state.piles.values():
        for good, count in pile.items():
            share = weights.food_pile if good == "food" else weights.pile
            waiting += ROUGHLY[good] * count * (weights.herd_pile if good in ANIMALS else share)
    if state.starting == seat and clock.round < ROUNDS and state.rules.seats > 1:
        worth += weights.token
    return worth + waiting * clock.hope
