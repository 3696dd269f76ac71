"""Feeding the family and heating the home: one question, with a proposal."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics.goods import ANIMALS, Goods, code, counted, plus, words
from engine.agricola.core.card import CARDS, listeners
from engine.agricola.core.flow import Automatic, Question, Steps, push
from engine.agricola.core.queries import FOOD, HEAT, Exchange, Gift, Heating
from engine.agricola.core.triggers import FED, FEEDING_START, NOTHING
from engine.agricola.farm.animals import herd
from engine.agricola.farm.paying import Purse, merit
from engine.agricola.farm.scoring import sheet
from engine.agricola.notation import bundle
from engine.agricola.state import ROUNDS, Player, State, Step
from engine.agricola.steps import anytime
from engine.agricola.steps.free_play import may_play_free
from engine.agricola.steps.herd import litter, young_due
from engine.agricola.steps.house import sicken
from engine.agricola.steps.reprieve import CookFirst, costs_nothing
from engine.agricola.steps.supply import convert, spend, take_gift
from engine.agricola.view import Offer

_INSULATION = {"wood": 0, "clay": 1, "stone": 2}
_WORTH = {"grain": 1.5, "vegetable": 3.0, "sheep": 2.0, "boar": 2.8, "cattle": 3.6, "horse": 4.0, "stone": 1.5}
"""Roughly what a good is worth in food, for the proposal. Any other is worth 1."""
_STORED = 1.8
"""The worth of each food that is drawn from a card's store, where it grows and scores."""


def food_needed(state: State, seat: int) -> int:
    """At the next harvest. Only a child born in the harvest's own round eats less."""
    people = state.players[seat].people
    babies = sum(person.newborn for person in people) if state.round == state.next_harvest else 0
    ration = 3 if state.rules.seats == 1 else 2
    return FOOD.ask(state, seat, (len(people) + state.players[seat].lodgers - babies) * ration + babies, babies)


def _heat(state: State, seat: int) -> Heating:
    farm = state.players[seat].farm
    return HEAT.ask(state, seat, Heating(farm.rooms.bit_count(), _INSULATION[farm.house]), None)


def fuel_needed(state: State, seat: int) -> int:
    if not state.rules.moor:
        return 0
    heat = _heat(state, seat)
    return max(0, min(heat.cap, max(0, heat.rooms - heat.insulation - heat.saved)) + heat.extra - heat.rebate)


def _fires(purse: Purse, fuel: int) -> list[Goods]:
    """The prices of this much heat. One that is in hand comes first, and then one whose first wood goes further."""
    plain, log = plus({}, {"fuel": fuel}), _heat(purse.state, purse.seat).first_wood if fuel > 1 else 1
    if log == 1:
        return [plain]
    return sorted([plus({"wood": 1}, {"fuel": fuel - log}), plain], key=lambda it: not purse.ready(it))


def _heatings(state: State, seat: int) -> list[Goods]:
    """What could be burnt, the most first."""
    purse = Purse(state, seat)
    ways: list[Goods] = []
    for fuel in range(fuel_needed(state, seat), -1, -1):
        ready = [way for fire in _fires(purse, fuel) for way in purse.ready(fire)]
        ways += [way for way in ready if way not in ways and (fuel == 1 or _warmth(state, seat, way) == fuel)]
    return ways


def _warmth(state: State, seat: int, burnt: Goods) -> int:
    return sum(burnt.values()) + (_heat(state, seat).first_wood - 1 if "wood" in burnt else 0)


def _heating(state: State, seat: int, burn: Goods | None) -> Goods:
    """What the seat chose to burn, or else all that it needs and has, unless that would keep nobody well."""
    ways = _heatings(state, seat)
    if burn is not None and burn in ways:
        return burn
    return ways[0] if _cold(state, seat, ways[0]) < _cold(state, seat, {}) else {}


def _goal(purse: Purse, burn: Goods | None) -> Goods:
    """What the proposal converts for: as much of the food as can be had, and with it as much of the heat."""
    state, seat = purse.state, purse.seat
    meals = ({"food": food} for food in range(food_needed(state, seat), -1, -1))
    meal = next(filter(purse.affords, meals))
    wanted = range(fuel_needed(state, seat), 0, -1)
    fires = [fire for fuel in wanted for fire in _fires(purse, fuel)] if burn is None else [burn]
    useful = (meal | fire for fire in fires if _cold(state, seat, fire) < _cold(state, seat, {}))
    return next(filter(purse.affords, useful), meal)


def _convert_fully(state: State, seat: int, exchange: Exchange) -> None:
    """With what cards do about it unasked, such as emptying their own stores. The food made is eaten."""
    goods = state.players[seat].goods
    food = goods["food"]
    steps: list[Step] = []
    push(steps, convert(state, seat, exchange))
    while steps:
        if isinstance(step := steps.pop(), Automatic) and step.possible(state, seat):
            push(steps, step.run(state, seat))
    goods["food"] = food


def _points_lost(state: State, seat: int, exchanges: list[Exchange]) -> list[int]:
    """What each exchange would cost in the final score, once the last young are born."""
    known: list[tuple[Player, int]] = []

    def total(exchange: Exchange | None) -> int:
        after = state.fork()
        if exchange and state.rules.revision >= 2:
            _convert_fully(after, seat, exchange)
        elif exchange:
            spend(after, seat, exchange.give)
        # Several cards may turn the same goods into food, and leave the same farm to score.
        left = replace(after.players[seat].fork(), marks={})
        if (same := next((points for player, points in known if player == left), None)) is not None:
            return same
        for kind, count in litter(after, seat).items():
            after.players[seat].goods[kind] += count
        known.append((left, sheet(after, seat).total))
        return known[-1][1]

    before = total(None)
    return [before - total(it) for it in exchanges]


def _next_gift(purse: Purse, goal: Goods) -> Gift | None:
    """A card's few uses are saved until nothing else will do, or until this is the last chance for their food."""
    gifts = purse.gifts_towards(goal)
    if gifts and not any(purse.steps_towards(goal)):
        return gifts[0]
    hungry_at_last = purse.state.round == ROUNDS and purse.goods["food"] < goal["food"]
    return next((it for it in gifts if hungry_at_last and "food" in it.goods), None)


def _next_conversion(state: State, seat: int, burn: Goods | None) -> Exchange | Gift | None:
    """The cheapest step that keeps the goal in reach, sparing firewood and breeding pairs, and at the last, points."""
    purse = Purse(state, seat)
    goal, goods = _goal(purse, burn), purse.goods
    if purse.ready(goal):
        return None
    if gift := _next_gift(purse, goal):
        return gift
    short = goal["food"] - goods["food"]
    # Whether a meal keeps the goal in reach is slow to find, so it is asked last. Revision 1 breaks ties otherwise.
    tested = state.rules.revision < 2
    meals = [it for it in (purse.steps_towards(goal) if tested else purse.trades()) if "food" in it.get]
    if short <= 0 or not meals:
        return next(purse.steps_towards(goal))
    spare = plus(goods, _heating(state, seat, burn), -1)
    points = _points_lost(state, seat, meals) if state.round == ROUNDS and len(meals) > 1 else [0] * len(meals)

    def loss(exchange: Exchange) -> tuple[float, float, bool]:
        worth = sum(
            count * _WORTH.get(good, 1.0) + 2 * (good in ANIMALS and goods[good] <= 2)
            for good, count in exchange.give.items()
        )
        worth = worth or _STORED * exchange.get["food"]
        burnt = 4 * any(spare.get(good, 0) < count for good, count in exchange.give.items())
        food, cooker = merit(exchange)
        return points[meals.index(exchange)] / min(short, food), (worth + burnt) / min(short, food), not cooker

    sound = (it for it in sorted(meals, key=loss) if tested or purse.affords_after(it, goal))
    return next(sound, None) or next(purse.steps_towards(goal))


def _would_convert(state: State, seat: int, burn: Goods | None) -> bool:
    purse = Purse(state, seat)
    return not purse.ready(_goal(purse, burn))


class Feed(Question, tag="feed", frozen=True):
    burn: Goods | None = None
    """What the seat chose to burn, if it did."""

    heading = "Feed your family"

    def choices(self, state: State, seat: int) -> Iterator[str]:
        yield "accept"
        if _would_convert(state, seat, self.burn):
            yield "beg"
        yield from anytime.choices(state, seat, "feed")
        if state.rules.moor:
            chosen = _heating(state, seat, self.burn)
            yield from (f"heat {code(way)}" for way in _heatings(state, seat) if way != chosen)

    def allows(self, state: State, seat: int, move: str) -> bool:
        moves = anytime.choices(state, seat, "feed") if move.startswith(anytime.VERBS) else self.choices(state, seat)
        return move in moves

    def always_asked(self, state: State, seat: int) -> bool:
        # With anything to convert there is a choice, which saves working out the proposal.
        return Purse(state, seat).can_trade() or may_play_free(state, seat, FEEDING_START.name)

    def do(self, state: State, seat: int, move: str) -> Steps:
        if move.startswith(anytime.VERBS):
            return [*anytime.do(state, seat, "feed", move), self]
        if move.startswith("heat"):
            return [Feed(bundle(move))]
        return [Provide(self.burn) if move == "accept" else Eat(self.burn)]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        if move.startswith(anytime.VERBS):
            return anytime.explain(state, seat, move)
        if move.startswith("heat"):
            cold = _cold(state, seat, bundle(move))
            warning = f"{counted(cold, 'person', 'people')} will fall sick." if cold else ""
            return Offer(move, f"Burn {words(bundle(move))}", groups.HEATING, warning=warning)
        if move == "beg":
            hungry = state.players[seat].goods["food"] < food_needed(state, seat)
            return Offer(move, f"Convert nothing more, and {'beg' if hungry else 'go cold'}", groups.PROPOSAL)
        converts = "Convert as proposed and feed" if _would_convert(state, seat, self.burn) else "Feed"
        heats = " and heat the home" if state.rules.moor else ""
        return Offer(move, f"{converts} the family{heats}", groups.PROPOSAL)

    def proposal(self, state: State, seat: int) -> str:
        return "accept"

    def title(self, state: State, seat: int) -> str:
        return f"{self.heading} and heat your home" if state.rules.moor else self.heading

    def detail(self, state: State, seat: int) -> str:
        food = f"You need {food_needed(state, seat)} food and have {state.players[seat].goods['food']}."
        fuel = f"You need {fuel_needed(state, seat)} fuel and will burn {words(_heating(state, seat, self.burn))}."
        parts = [food, fuel] if state.rules.moor else [food]
        unborn = plus(young_due(state, seat), litter(state, seat), -1)
        if unborn and any(herd(it.give) for it in Purse(state, seat).trades()):
            parts.append(f"Your animals' young will lack room ({words(unborn)}), unless you cook some first.")
        return " ".join(parts)


class Provide(Automatic, tag="provide", frozen=True):
    """Convert what the proposal would, one exchange at a time, and then eat."""

    burn: Goods | None = None

    def run(self, state: State, seat: int) -> Steps:
        if costs_nothing(state, seat):
            return [CookFirst(), self]
        exchange = _next_conversion(state, seat, self.burn)
        if isinstance(exchange, Gift):
            return [take_gift(exchange), self]
        return [*convert(state, seat, exchange), self] if exchange else [Eat(self.burn)]


def _cold(state: State, seat: int, burnt: Goods) -> int:
    healthy = sum(not person.sick for person in state.players[seat].people)
    return min(healthy, max(0, fuel_needed(state, seat) - _warmth(state, seat, burnt)))


class Eat(Automatic, tag="eat", frozen=True):
    burn: Goods | None = None

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        player.reprieve = None
        needed = food_needed(state, seat)
        eaten = min(needed, player.goods["food"])
        spend(state, seat, {"food": eaten})
        player.begging += needed - eaten
        if eaten:
            state.say(seat, f"ate {eaten} food{_causes(state, seat, FOOD.name)}")
        if eaten < needed:
            state.say(seat, f"took {counted(needed - eaten, 'begging card')}")
        if state.rules.moor:
            burnt = _heating(state, seat, self.burn)
            healthy = [at for at, person in enumerate(player.people) if not person.sick]
            spend(state, seat, burnt)
            if burnt:
                state.say(seat, f"burnt {words(burnt)}{_causes(state, seat, HEAT.name)}")
            sicken(state, seat, healthy[: _cold(state, seat, burnt)])
        return FED.fire(state, seat, NOTHING)


def _causes(state: State, seat: int, query: str) -> str:
    names = [CARDS[me.card].name for me, _ in listeners(state, seat, query)]
    return f" ({', '.join(names)})" if names else ""
