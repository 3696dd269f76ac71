"""Cards that change where people may go, and how many."""

from collections.abc import Callable

from engine.agricola.cards.basic.deck import occupation
from engine.agricola.cards.patterns import at, shares
from engine.agricola.core.card import Me, Space
from engine.agricola.core.queries import BARS, EARLY, KEPT_HOME
from engine.agricola.core.triggers import ROUND_START, WORK_START, for_seat
from engine.agricola.course.board import owner_of
from engine.agricola.course.rounds import Foresee
from engine.agricola.state import ROUNDS, State, Step
from engine.agricola.steps.control import Report, seq
from engine.agricola.steps.hand import Leave
from engine.agricola.steps.supply import gain, pay, take

occupation(
    "Head of the Family",
    "You may use any room-building or family growth space that an opponent is on.",
    shares("rooms", "growing"),
)
occupation(
    "Field Warden",
    "You may use Vegetable, Plough, and Plough and Sow when an opponent is there.",
    shares("vegetable", "ploughing"),
)

_FOREST = "master-forester"


def tolled(key: str, food: int, action: Step, own: Step | None = None) -> Callable[[State, int], Step]:
    """The action of a card's space, for which opponents first pay its owner. The owner may have another."""

    def act(state: State, seat: int) -> Step:
        owner = owner_of(state, key)
        if owner is None or owner == seat:
            return own or action
        return seq(*([pay(food=food), for_seat(owner, gain(food=food))] if food else ()), action)

    return act


occupation(
    "Master Forester",
    "This is an action space that gains 2 wood each round. An opponent must pay you 2 food before taking it.",
    space=Space(
        _FOREST,
        "Master Forester",
        "Pay its owner 2 food, then take all the wood.",
        "wood",
        tolled(_FOREST, 2, take(_FOREST)),
        {"wood": 2},
    ),
)


def _has_rats(me: Me) -> bool:
    if me.round not in (10, 12) or me.subject == me.seat:
        return False
    return sum(not person.newborn for person in me.state.players[me.subject].people) >= 3


occupation(
    "Ratcatcher",
    "In rounds 10 and 12, each opponent with at least 3 people places one fewer. If played after round 9, this card "
    "leaves the game.",
    KEPT_HOME.anyone(lambda me, kept, _: kept + _has_rats(me)),
    WORK_START.anyone(lambda me, _: for_seat(me.subject, Report("must keep a person home")) if _has_rats(me) else None),
    on_play=lambda me: Leave() if me.round > 9 else None,
)


def _open_the_books(me: Me) -> Step | None:
    return Foresee(until=ROUNDS) if me.round >= 11 else None


occupation(
    "Chamberlain",
    "From round 11, all the remaining round cards are turned up, and you may use them before their rounds.",
    at(ROUND_START, _open_the_books),
    BARS.own(lambda me, bars, _: bars - {EARLY} if bars and me.round >= 11 else bars),
    on_play=_open_the_books,
)
