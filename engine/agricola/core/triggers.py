"""The events that cards react to."""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from engine.agricola.basics.goods import NO_GOODS, Goods
from engine.agricola.core.card import Hook, Me, listeners
from engine.agricola.core.flow import Automatic, Steps, asks, push, stamped
from engine.agricola.core.reaction_order import in_any_order
from engine.agricola.state import State, Step


class Deed(NamedTuple):
    """What happened. Each trigger says which fields it fills."""

    key: str = ""
    card: str = ""
    """The card that caused it; "" if an action space or special action did."""
    n: int = 0
    cells: int = 0
    goods: Goods = NO_GOODS
    source: Goods = NO_GOODS


Reaction = Callable[[Me, Deed], Step | None]


class Trigger:
    """An event. A reaction changes nothing itself: it returns a step for the card's owner, or None.

    All reactions are collected at once. Those that ask nothing run first, and the owner may order the rest. Another
    seat's question waits until the current action is over.
    """

    def __init__(self, name: str) -> None:
        self.name = name

    def own(self, reaction: Reaction, order: int = 0) -> Hook:
        """React when it happens to the card's owner."""
        return Hook(self.name, reaction, False, order)

    def anyone(self, reaction: Reaction, order: int = 0) -> Hook:
        """React whomever it happens to, the owner too. ``me.subject`` says who."""
        return Hook(self.name, reaction, True, order)

    def lent(self, reaction: Reaction, order: int = 0) -> Hook:
        """As :meth:`anyone`, but the step goes to the seat that it happened to, as if the card were theirs."""
        return Hook(self.name, reaction, True, order, lent=True)

    def step(self, deed: Deed) -> Step:
        """A step that fires it when its time comes."""
        return Fire(self.name, deed.key, deed.n, deed.cells, deed.goods, deed.source, card=deed.card)

    def fire(self, state: State, seat: int, deed: Deed) -> Steps:
        """The seat's own reactions. Those of other seats are handed to them."""
        hooks = listeners(state, seat, self.name)
        if not hooks:
            return ()
        found = [
            (hook.order, seat if hook.lent else me.seat, stamped(step, me.card))
            for me, hook in hooks
            if (step := hook.function(me, deed))
        ]
        found.sort(key=lambda it: (it[0], asks(it[2])))
        for _, owner, step in reversed(found):
            if owner != seat and asks(step):
                state.agenda.append(for_seat(owner, step))
            elif owner != seat:
                state.players[owner].todo.append(step)
        own: list[Step] = []
        for (_, asking), alike in groupby((it for it in found if it[1] == seat), lambda it: (it[0], asks(it[2]))):
            steps = tuple(step for _, _, step in alike)
            own += [in_any_order(steps)] if asking and len(steps) > 1 else steps
        return own


class Fire(Automatic, tag="fire", frozen=True):
    """Fire the trigger of this name. The other fields, ``card`` included, are those of its :class:`Deed`."""

    trigger: str
    key: str = ""
    n: int = 0
    cells: int = 0
    goods: Goods = NO_GOODS
    source: Goods = NO_GOODS

    def run(self, state: State, seat: int) -> Steps:
        deed = Deed(self.key, self.card, self.n, self.cells, self.goods, self.source)
        return Trigger(self.trigger).fire(state, seat, deed)


class ForSeat(Automatic, tag="for", frozen=True):
    seat: int
    steps: tuple[Step, ...]

    def run(self, state: State, seat: int) -> None:
        push(state.players[self.seat].todo, self.steps)


def for_seat(seat: int, *steps: Step) -> ForSeat:
    """Hand these steps to a seat, which takes them alongside whatever else is going on. ``Wait`` waits for them."""
    return ForSeat(seat, steps)


def effect(given: Step | Callable[[Me], Step | None] | None, me: Me) -> list[Step]:
    """A card's ``on_play`` or ``strike``, as steps credited to it."""
    step = given(me) if callable(given) else given
    return [stamped(step, me.card)] if step else []


NOTHING = Deed()

# The round. Each is fired for every seat, in parallel except where it says otherwise.
ROUND_OPENS = Trigger("round-opens")
"""Before anything that was promised for the round."""
ROUND_START = Trigger("round-start")
"""After promised goods have arrived, before the piles grow."""
WORK_START = Trigger("work-start")
IDLE = Trigger("idle")
"""Once a round, when the seat's turn comes and it has nobody to place. The others wait while it reacts."""
ALL_PLACED = Trigger("all-placed")
"""One seat after another, from the left of the last to have had a turn."""
ROUND_END = Trigger("round-end")
"""Before people go home, and before any harvest."""
HARVEST_START = Trigger("harvest-start")
HARVEST_SKIPPED = Trigger("harvest-skipped")
"""In place of all of a harvest's events, for a seat that sits it out."""
FIELD_PHASE = Trigger("field-phase")
"""After the seat's crops are in."""
FEEDING_START = Trigger("feeding-start")
"""One seat after another, before anyone feeds: the place for whatever passes between players."""
FED = Trigger("fed")
"""The family has eaten and the home is heated. Breeding is still to come."""
GAME_END = Trigger("game-end")

ANY_TIME = Trigger("any-time")
"""Not an event: a step returned here is offered as ``use CARD`` before a turn (key "turn"), while feeding ("feed")
or to a seat that is not being asked anything ("out-of-turn")."""

# Actions
USED = Trigger("used")
"""After the whole action of the space ``key``. ``n`` is 1 if the person came there sick."""
TOOK = Trigger("took")
"""A person took ``goods`` from the space ``key``; ``source`` is the part that lay in its pile."""
SPECIAL = Trigger("special")
"""After the special action ``key``, on ``cells`` if it has any. ``state.place`` is the special card."""
GAINED = Trigger("gained")
"""``goods`` from any source. Test ``card``, or a reaction that gains will set itself off."""
CONVERTED = Trigger("converted")
"""``source`` became ``goods`` by ``card``; ``key`` is "baking" for each oven of a bake."""
BAKED = Trigger("baked")
"""``n`` grain in one bake."""
PLOUGHED = Trigger("ploughed")
"""The new field ``cells``. Slash and Burn is not ploughing."""
SOWN = Trigger("sown")
"""The place ``key`` (``cells`` if on the farm) now holds ``goods``."""
SOWING_OVER = Trigger("sowing-over")
"""After the last place of one sowing. ``key`` is all its places, with spaces between."""
REAPED = Trigger("reaped")
"""The place ``key`` gave ``goods``. The places with the least left on them come first."""
CROPS_IN = Trigger("crops-in")
"""After a field phase and the reactions to it, or after ``card`` had the fields reaped at another time."""
BUILT = Trigger("built")
"""``key`` is "room" or "stable", on ``cells``; ``n`` is how many there now are."""
RENOVATED = Trigger("renovated")
"""To the material ``key``."""
FENCED = Trigger("fenced")
"""``n`` fences in one action. ``key`` is "paid" if a card allowed the action at the usual price."""
OCCUPIED = Trigger("occupied")
"""``cells`` were unused, and the seat has put something on them or fenced them."""
TURNED = Trigger("turned")
"""``card`` took the forest or moor off ``cells``, and left a ``key`` there: "field", "moor", or "" for nothing."""
GREW = Trigger("grew")
WRECKED = Trigger("wrecked")
"""Whatever was on ``cells`` has been replaced."""
PLAYED = Trigger("played")
"""The occupation or improvement ``key`` was played, and its own effect is over. It hears this itself, too."""
PASSED = Trigger("passed")
"""The played card ``key`` has been passed into the seat's hand."""
ACTED = Trigger("acted")
"""A card-playing action is over, a Disaster's too. ``key`` is the action: see ``steps.card_play.play``."""
THREATENED = Trigger("threatened")
"""Another seat has announced the Disaster ``key``, which ``steps.disaster.Shield`` can keep off."""
