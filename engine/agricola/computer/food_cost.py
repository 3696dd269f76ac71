"""The cost of feeding and heating for the rest of the game, set against what the farm will produce."""

from msgspec.structs import replace

from engine.agricola.basics.goods import ANIMALS, CROPS
from engine.agricola.computer.abilities import ROUGHLY, Abilities
from engine.agricola.computer.production import Helping, Outlook
from engine.agricola.computer.time_left import OPENS, Clock
from engine.agricola.computer.weights import Weights
from engine.agricola.state import ROUNDS, State
from engine.agricola.steps.feeding import food_needed, fuel_needed

_BEGGING = 3.0
_SHAME = 0.75
"""More for each harvest left. Begging early is seldom right, and looks foolish even when it is."""


def ration(state: State) -> int:
    return 3 if state.rules.seats == 1 else 2


def _at_the_end(state: State) -> State:
    """For asking what later harvests will need, when a card lets the seat off the next."""
    return replace(state, round=ROUNDS)


def _reach(state: State, abilities: Abilities, clock: Clock, weights: Weights) -> float:
    """The food that the placements before the next harvest could fetch."""
    growth = (clock.harvests[0] - clock.round) / state.rules.seats
    piles = [
        (state.piles.get(key, {}).get(good, 0) + growth) * abilities.rates.get(good, good == "food") * weights.forage
        for key, good in abilities.pantry
    ]
    best = sorted([it for it in piles if it > weights.scraps], reverse=True)[: clock.soon]
    return sum(best) + (clock.soon - len(best)) * weights.scraps


def _on_offer(state: State, seat: int, abilities: Abilities, clock: Clock, weights: Weights) -> float:
    """The seat's share of the food that the board will offer. Animals count with a cooker, or the clay for one."""
    rounds = ROUNDS - clock.round
    hoped = 2 * clock.hope * (0.1 + weights.first_clay * min(1.0, state.players[seat].goods["clay"] / 3))
    rates = {"food": 1.0} | {kind: abilities.rates.get(kind, hoped) for kind in ANIMALS}
    total = sum([(state.piles.get(key, {}).get(good, 0) + rounds) * rates[good] for key, good in abilities.pantry])
    total += sum([(ROUNDS - OPENS[kind]) * rates[kind] for kind in ANIMALS[:3] if kind not in state.spaces])
    return total / state.rules.seats + weights.scraps * clock.actions / 2 + 4


def _alarm(short: float, reach: float, clock: Clock, weights: Weights) -> float:
    """What it costs, beyond the food's usual price, to be this short with only so much in reach."""
    within = min(short, reach)
    begging = _BEGGING + _SHAME * len(clock.harvests) - weights.food
    return begging * (short - within) + (weights.caution * within**3 / reach**2 if within > 0 else 0.0)


def _scramble(short: float, helpings: list[Helping], reach: float, clock: Clock, weights: Weights) -> float:
    """The cheapest way to be fed at the next harvest: by eating into stocks, or by finding food in time."""
    paid, best = 0.0, _alarm(short, reach, clock, weights)
    for price, amount in sorted(helpings):
        while amount > 0 and short > 0:
            bite = min(amount, short, 2)
            paid, short, amount = paid + price * bite, short - bite, amount - bite
            cost = paid + _alarm(short, reach, clock, weights)
            if cost > best:
                return best
            best = cost
    return best


def food_cost(
    state: State, seat: int, outlooks: list[Outlook], abilities: Abilities, clock: Clock, weights: Weights
) -> float:
    player = state.players[seat]
    harvests = len(clock.harvests)
    if not harvests:
        return 0.0
    goods = player.goods
    first = food_needed(state, seat)
    babies = sum([person.newborn for person in player.people]) if state.round == state.next_harvest else 0
    usual = food_needed(_at_the_end(state), seat) if abilities.skips else first + babies * (ration(state) - 1)
    if clock.harvests[0] != state.next_harvest:
        first = usual
    short: float = first - goods["food"] - abilities.income
    missing = short + (usual - abilities.income) * (harvests - 1)
    for promise in player.promises:
        food = promise.goods.get("food", 0)
        missing -= food
        short -= food * (promise.round <= clock.harvests[0])
    for good, count in player.crops.values():
        if good not in CROPS:
            missing -= min(count, harvests)
            short -= 1

    eventually = [helping for outlook in outlooks for helping in outlook.eventually]
    at_once = [helping for outlook in outlooks for helping in outlook.at_once]
    for good, food in abilities.workshops:
        price = ROUGHLY[good] * max(0.3, clock.hope) / food
        eventually.append((price, food * min(harvests, goods[good] + (harvests - 1) / 2)))
        if goods[good]:
            at_once.append((max(0.0, price - weights.food), food))
    if abilities.ovens and clock.soon and goods["grain"]:
        food, batch = abilities.ovens[0]
        extra = (food - abilities.rates["grain"]) * min(batch, goods["grain"])
        at_once.append((weights.action * max(0.0, 1 - weights.baking) / max(1, extra), extra))

    cost = _scramble(short, at_once, _reach(state, abilities, clock, weights), clock, weights) if short > 0 else 0.0
    steepness = weights.hunger / _on_offer(state, seat, abilities, clock, weights)
    for price, amount in sorted(eventually):
        if missing <= 0 or price >= weights.cheap_food + 2 * steepness * missing:
            break
        eaten = min(amount, missing)
        cost += price * eaten
        missing -= eaten
    return cost + missing * (
        weights.cheap_food + steepness * missing if missing > 0 else weights.spare_food * clock.hope
    )


def fuel_cost(state: State, seat: int, abilities: Abilities, clock: Clock, weights: Weights) -> float:
    if not clock.harvests:
        return 0.0
    player = state.players[seat]
    needed, fuel = fuel_needed(state, seat), player.goods["fuel"]
    usual = fuel_needed(_at_the_end(state), seat) if abilities.skips else needed
    missing = max(0, needed + usual * (len(clock.harvests) - 1) - fuel)
    cost = missing * weights.fuel - weights.peat * clock.hope * min(player.farm.moors.bit_count(), missing / 3)
    if (short := needed - fuel) > 0:
        logs = min(short, player.goods["wood"])
        illness = 2.0 if len(clock.harvests) == 1 else weights.sickness
        dearer = logs * max(0.1, weights.wood + 0.15 - weights.fuel) * clock.hope
        cost += (dearer + (short - logs) * (illness - weights.fuel)) / (1 + clock.soon * weights.cold)
    return cost - 0.05 * clock.hope * fuel
