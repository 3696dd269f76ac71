"""Cards that make action spaces, or change when people are placed and how many."""

from collections.abc import Callable

from engine.agricola.cards.basic.placement import tolled
from engine.agricola.cards.interactive.deck import ANIMAL_SPACES, fee, minor, occupation
from engine.agricola.cards.moor.deck import by_round
from engine.agricola.cards.patterns import at
from engine.agricola.core.card import LAST, Me, Space
from engine.agricola.core.flow import Automatic
from engine.agricola.core.queries import BARS, KEPT_HOME, NOBODY_WORKS, Bar
from engine.agricola.core.triggers import USED, WORK_START, Deed, for_seat
from engine.agricola.course.rounds import NextTurn
from engine.agricola.course.turn import ExtraTurn, Turn, placements
from engine.agricola.state import ROUNDS, State, Step
from engine.agricola.steps.control import Bonus, Later, Report, later
from engine.agricola.steps.guests import Invite
from engine.agricola.steps.menus import may, offer, one_of, option, recurring
from engine.agricola.steps.supply import PileUp, gain, schedule_offer, take
from engine.values import who

# Action spaces


def _goods_or_points(key: str, toll: int, good: str, count: int) -> Callable[[State, int], Step]:
    goods = take(key, **{good: count})
    own = one_of(
        "Choose what to take",
        option(good, f"Take {count} {good}", goods),
        option("points", "Take 2 points", Bonus(2)),
    )
    return tolled(key, toll, goods, own)


minor(
    "Tavern",
    "This is an action space that gives anyone 3 food. When you use it, you may take 2 points instead.",
    space=Space(
        "tavern",
        "Tavern",
        "Take 3 food. Its owner may take 2 points instead.",
        "food",
        _goods_or_points("tavern", 0, "food", 3),
        gives={"food": 3},
    ),
)
minor(
    "Clay Deposit",
    "This is an action space that gives 5 clay. An opponent must first pay you 1 food. When you use it, you may take 2 "
    "points instead.",
    space=Space(
        "clay-deposit",
        "Clay Deposit",
        "Pay its owner 1 food, then take 5 clay. Its owner may take 2 points instead.",
        "clay",
        _goods_or_points("clay-deposit", 1, "clay", 5),
        gives={"clay": 5},
    ),
)

_DIGGINGS = "clay-digger"
occupation(
    "Clay Digger",
    "This is an action space that starts with 3 clay and gains 1 each round. An opponent must pay you 3 food before "
    "taking it.",
    on_play=PileUp(_DIGGINGS, {"clay": 3}),
    space=Space(
        _DIGGINGS,
        "Clay Digger",
        "Pay its owner 3 food, then take all the clay.",
        "clay",
        tolled(_DIGGINGS, 3, take(_DIGGINGS)),
        {"clay": 1},
    ),
)

# People

minor(
    "Guest",
    "In the next round you have a guest: one more person to place, who is no part of your family.",
    on_play=lambda me: schedule_offer([me.round + 1], "a guest", Invite()),
    travels=True,
)


def _on_holiday(me: Me, bars: frozenset[Bar], key: str) -> frozenset[Bar]:
    return bars | {Bar(5, me.card, "You are on holiday.")} if me.round == ROUNDS else bars


minor(
    "Holiday House",
    "In round 14 you place nobody, not even a guest, and take no special action.",
    KEPT_HOME.own(lambda me, kept, _: kept + NOBODY_WORKS if me.round == ROUNDS else kept),
    BARS.own(_on_holiday),
    at(WORK_START, lambda me: Report("went on holiday") if me.round == ROUNDS else None),
    needs=(by_round(ROUNDS - 1),),
)

# The order of turns


class PlaceAgain(Automatic, tag="lasso", frozen=True):
    """The second turn comes after all that the first has left to be settled, such as a sale or a Death."""

    only: tuple[str, ...] = ()

    def run(self, state: State, seat: int) -> None:
        at = max((at + 1 for at, step in enumerate(state.agenda) if isinstance(step, NextTurn)), default=0)
        state.agenda.insert(at, ExtraTurn(seat, self.only, card=self.card))


def _rope(me: Me, deed: Deed) -> Step | None:
    state = me.state
    second = f"turn/{me.card}" in me.player.marks
    # With no opponent left to place, the next turn is the owner's anyway.
    race = placements(state, me.seat) and any(placements(state, other) for other in me.opponents)
    if second or deed.key != state.place or not race:
        return None
    if deed.key in ANIMAL_SPACES:
        return offer("Place another person at once", PlaceAgain())
    if not any(Turn(ANIMAL_SPACES).open_spaces(state, me.seat)):
        return None
    return offer("Place another person at once, on an animal space", PlaceAgain(ANIMAL_SPACES))


minor(
    "Lasso",
    "You may place 2 people one straight after the other, if either goes to the Sheep, Boar or Cattle space.",
    USED.own(_rope, LAST + 1),
)


def _taste_first(me: Me) -> Step | None:
    starter = me.state.starting
    # The Infirmary has room for everyone, so the sick gain nothing by going first.
    all_sick = all(person.sick for person in me.player.people + me.player.guests)
    if starter == me.seat or all_sick or not placements(me.state, me.seat):
        return None
    first = option(
        "yes",
        "Pay 1 food to go first",
        fee(me, 1),
        for_seat(starter, gain(food=1)),
        Later((ExtraTurn(me.seat),)),
    )
    return later(me.seat, recurring(may(f"Place a person before {who(starter)}?", first)))  # after the Fog has moved


occupation(
    "Taster",
    "If an opponent is the starting player, you may pay them 1 food to place a person before the round's first turn. "
    "The usual order then follows.",
    at(WORK_START, _taste_first),
)
