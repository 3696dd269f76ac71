"""Feeding the family and heating the home: one question, with a proposal."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.agricola.card import CARDS, listeners
from engine.agricola.flow import Question, Steps, automatic
from engine.agricola.goods import ANIMALS, Goods, code, counted, plus, words
from engine.agricola.notation import bundle
from engine.agricola.purse import Purse
from engine.agricola.queries import FOOD, HEAT, Exchange, Heating
from engine.agricola.state import State, Step
from engine.agricola.steps import anytime
from engine.agricola.steps.house import sicken
from engine.agricola.steps.supply import convert, spend
from engine.agricola.view import Offer

FEED = Step("feed")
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
    return FOOD.ask(state, seat, (len(people) - babies) * ration + babies, babies)


def fuel_needed(state: State, seat: int) -> int:
    if not state.rules.moor:
        return 0
    farm = state.players[seat].farm
    heat = HEAT.ask(state, seat, Heating(farm.rooms.bit_count(), _INSULATION[farm.house]), None)
    return min(heat.cap, max(0, heat.rooms - heat.insulation - heat.saved)) + heat.extra


def _heatings(state: State, seat: int) -> list[Goods]:
    """What could be burnt, the most first."""
    purse = Purse(state, seat)
    return [way for fuel in range(fuel_needed(state, seat), -1, -1) for way in purse.ready(plus({}, {"fuel": fuel}))]


def _heating(state: State, seat: int, step: Step) -> Goods:
    ways = _heatings(state, seat)
    return step.costs[0] if step.costs and step.costs[0] in ways else ways[0]


def _next_conversion(state: State, seat: int, step: Step) -> Exchange | None:
    """The cheapest way to make some of the missing food, sparing firewood and breeding pairs."""
    goods = state.players[seat].goods
    short = food_needed(state, seat) - goods["food"]
    if short <= 0:
        return None
    spare = plus(goods, _heating(state, seat, step), -1)

    def loss(exchange: Exchange) -> float:
        worth = sum(
            count * _WORTH.get(good, 1.0) + 2 * (good in ANIMALS and goods[good] <= 2)
            for good, count in exchange.give.items()
        )
        worth = worth or _STORED * exchange.get["food"]
        burnt = 4 * any(spare.get(good, 0) < count for good, count in exchange.give.items())
        return (worth + burnt) / min(short, exchange.get["food"])

    return min((it for it in Purse(state, seat).trades() if "food" in it.get), key=loss, default=None)


class Feed(Question):
    """``costs`` holds what the seat chose to burn, if it did."""

    kind = "feed"
    heading = "Feed your family"

    def choices(self, state: State, seat: int, step: Step) -> Iterator[str]:
        yield "accept"
        if _next_conversion(state, seat, step):
            yield "beg"
        yield from anytime.choices(state, seat, "feed")
        if state.rules.moor:
            chosen = _heating(state, seat, step)
            yield from (f"heat {code(way)}" for way in _heatings(state, seat) if way != chosen)

    def do(self, state: State, seat: int, step: Step, move: str) -> Steps:
        if move.startswith(anytime.VERBS):
            return [*anytime.do(state, seat, "feed", move), step]
        if move.startswith("heat"):
            return [replace(step, costs=(bundle(move),))]
        return [replace(step, kind="provide" if move == "accept" else "eat")]

    def explain(self, state: State, seat: int, step: Step, move: str) -> Offer:
        if move.startswith(anytime.VERBS):
            return anytime.explain(state, seat, move)
        if move.startswith("heat"):
            cold = _cold(state, seat, bundle(move))
            warning = f"{counted(cold, 'person', 'people')} will fall sick." if cold else ""
            return Offer(move, f"Burn {words(bundle(move))}", "Heating", warning=warning)
        if move == "beg":
            return Offer(move, "Convert nothing more, and beg", "Proposal")
        converts = "Convert as proposed and feed" if _next_conversion(state, seat, step) else "Feed"
        return Offer(move, f"{converts} the family{' and heat the home' * state.rules.moor}", "Proposal")

    def proposal(self, state: State, seat: int, step: Step) -> str:
        return "accept"

    def title(self, state: State, seat: int, step: Step) -> str:
        return self.heading + " and heat your home" * state.rules.moor

    def detail(self, state: State, seat: int, step: Step) -> str:
        food = f"You need {food_needed(state, seat)} food and have {state.players[seat].goods['food']}."
        if not state.rules.moor:
            return food
        return f"{food} You need {fuel_needed(state, seat)} fuel and will burn {words(_heating(state, seat, step))}."


@automatic("provide")
def _provide(state: State, seat: int, step: Step) -> Steps:
    exchange = _next_conversion(state, seat, step)
    return [*convert(state, seat, exchange), step] if exchange else [replace(step, kind="eat")]


def _cold(state: State, seat: int, burnt: Goods) -> int:
    healthy = sum(not person.sick for person in state.players[seat].people)
    return min(healthy, fuel_needed(state, seat) - sum(burnt.values()))


@automatic("eat")
def _eat(state: State, seat: int, step: Step) -> None:
    player = state.players[seat]
    needed = food_needed(state, seat)
    eaten = min(needed, player.goods["food"])
    spend(state, seat, {"food": eaten})
    player.begging += needed - eaten
    if eaten:
        state.say(seat, f"ate {eaten} food{_causes(state, seat, FOOD.name)}")
    if eaten < needed:
        state.say(seat, f"took {counted(needed - eaten, 'begging card')}")
    if state.rules.moor:
        burnt = _heating(state, seat, step)
        healthy = [at for at, person in enumerate(player.people) if not person.sick]
        spend(state, seat, burnt)
        if burnt:
            state.say(seat, f"burnt {words(burnt)}{_causes(state, seat, HEAT.name)}")
        sicken(state, seat, healthy[: _cold(state, seat, burnt)])


def _causes(state: State, seat: int, query: str) -> str:
    names = [CARDS[me.card].name for me, _ in listeners(state, seat, query)]
    return f" ({', '.join(names)})" if names else ""
