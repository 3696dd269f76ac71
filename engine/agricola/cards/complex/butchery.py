"""Cards that make more of the animals that are turned into food."""

from collections.abc import Callable
from itertools import pairwise

from engine.agricola.basics.goods import Goods, words
from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.cards.patterns import at, ladder, scores
from engine.agricola.cards.slaughter import FEEDS_LAST_IF_SHORT, OFFAL, slaughtered
from engine.agricola.core.card import LAST, Me, credit
from engine.agricola.core.flow import Automatic, Steps, Wait, stamped
from engine.agricola.core.queries import BONUS, Reckoning
from engine.agricola.core.triggers import CONVERTED, FEEDING_START, Deed
from engine.agricola.farm.paying import Purse
from engine.agricola.state import State, Step
from engine.agricola.steps.chances import leave_open
from engine.agricola.steps.control import Jot, Report, once, seq
from engine.agricola.steps.feeding import Feed, Provide, food_needed, fuel_needed
from engine.agricola.steps.menus import Menu, may, option, recurring
from engine.agricola.steps.supply import Pay, Store, gain


def _roast(me: Me, deed: Deed) -> Step | None:
    return once("round", me.card, gain(food=1)) if me.state.phase == "feeding" and slaughtered(deed) else None


minor("Spit Roast", "Get 1 food in each feeding phase in which you turn animals into food.", CONVERTED.own(_roast))


class StopWaiting(Automatic, tag="slaughterman", frozen=True):
    """A standing answer, given while the seat is held back: it feeds with the others from now on."""

    def possible(self, state: State, seat: int) -> bool:
        todo = state.players[seat].todo
        return any(isinstance(over, Wait) and isinstance(under, Feed) for under, over in pairwise(todo))

    def run(self, state: State, seat: int) -> None:
        player = state.players[seat]
        player.todo.remove(Wait())
        player.standing += () if self.card in player.standing else (self.card,)
        state.say(seat, f"will no longer wait to feed last{credit(self.card)}")


occupation(
    "Slaughterman",
    "When an opponent turns animals into food, get 1 food, once for each opponent in a turn or harvest. If you are "
    "short of food, you feed your family last, unless you choose not to wait.",
    OFFAL,
    FEEDS_LAST_IF_SHORT,
    at(FEEDING_START, leave_open(option("now", "Always: feed without waiting for the others", StopWaiting()))),
)


class AfterPaying(Automatic, tag="after-paying", frozen=True):
    """Take these steps once any payment that is under way has been made, whose goods they could otherwise spend."""

    steps: tuple[Step, ...]

    def run(self, state: State, seat: int) -> None:
        todo = state.players[seat].todo
        depth = next((index for index, step in enumerate(todo) if isinstance(step, Pay)), len(todo))
        todo[depth:depth] = reversed(self.steps)


def _put_by(good: str, most: int, then: Callable[[int], tuple[Step, ...]] = lambda _: ()) -> Menu:
    """The largest amount is always called "all", so that a standing answer fits any number of animals."""
    ways = [
        option(
            "all" if count == most else str(count),
            f"Put {count} {good} on it",
            Pay(({good: count},), silent=True, may_convert=False),
            Report(f"put {count} {good} by"),
            Store({good: count}),
            *then(count),
        )
        for count in range(most, 0, -1)
    ]
    return may(f"Put {good} on this card for good?", *ways)


def _unless_needed(me: Me, menu: Menu, put_by: Goods, need: Goods) -> Step:
    """The menu, which takes a standing answer unless that could leave the family short of what it needs."""
    declines = me.card in me.player.standing and me.player.answers.get(me.card) == "done"
    unfed = any(isinstance(step, Feed | Provide) for step in me.player.todo)
    short = unfed and not declines and not Purse(me.state, me.seat).without(put_by).affords(need)
    return stamped(menu if short else recurring(menu), me.card)


class Skin(Automatic, tag="pelts", frozen=True):
    animals: int

    def run(self, state: State, seat: int) -> Steps:
        me = Me(state, seat, self.card, seat)
        most = min(self.animals, me.farm.rooms.bit_count() - me.store.get("food", 0), me.goods["food"])
        if most <= 0:
            return ()
        return [_unless_needed(me, _put_by("food", most), {"food": most}, {"food": food_needed(state, seat)})]


def _skin(me: Me, deed: Deed) -> Step | None:
    return AfterPaying((Skin(animals),)) if (animals := sum(slaughtered(deed).values())) else None


minor(
    "Pelts",
    "For each animal that you turn into food, you may put 1 food on this card for good, up to 1 for each of your "
    "rooms. At the end, each scores 1 point.",
    CONVERTED.own(_skin, LAST),
    scores(lambda me, _: min(me.store.get("food", 0), me.farm.rooms.bit_count())),
)

_TANNER, _BRUSH_MAKER = "tanner", "brush-maker"
_SHARED = "shared"
"""In the Tanner's notes, a boar that the Brush Maker has counted too. The other notes are "boar" and "cattle"."""


def _tan(me: Me, deed: Deed) -> Step | None:
    animals, boar = slaughtered(deed), _SHARED if _BRUSH_MAKER in me.player.cards else "boar"
    hides = ("cattle",) * animals.get("cattle", 0) + (boar,) * animals.get("boar", 0)
    return seq(*map(Jot, hides)) if hides else None


def _hides(me: Me, kind: str) -> int:
    return me.player.notes.get(me.card, ()).count(kind)


def _leather(me: Me, bonus: dict[str, int], _: Reckoning) -> dict[str, int]:
    """A boar that both cards have counted goes to whichever makes more of it."""
    bristles = me.player.counts.get(_BRUSH_MAKER, 0)
    shared = min(bristles, _hides(me, _SHARED))
    own, cattle = _hides(me, "boar") + _hides(me, _SHARED) - shared, ladder(_hides(me, "cattle"), (2, 3, 4))
    splits = [(cattle + ladder(own + n, (2, 4, 6)), ladder(bristles - n, (2, 3, 4))) for n in range(shared + 1)]
    leather, brushes = max(splits, key=lambda it: (sum(it), all(it)))
    return {**bonus, me.card: leather} | ({_BRUSH_MAKER: brushes} if shared else {})


def _tanned(me: Me) -> str:
    hides = {"boar": _hides(me, "boar") + _hides(me, _SHARED), "cattle": _hides(me, "cattle")}
    return f"{words(hides).capitalize()} so far"


occupation(
    "Tanner",
    "At the end, 2/4/6 boar that you have turned into food from now on score 1/2/3 points, and so do 2/3/4 cattle. "
    "A boar that serves the Brush Maker or Basin Maker does not count.",
    CONVERTED.own(_tan),
    BONUS.own(_leather, LAST),
    note=_tanned,
)


class ClaimBoar(Automatic, tag="claim-boar", frozen=True):
    """The latest boar are lost to the Tanner."""

    boar: int

    def run(self, state: State, seat: int) -> None:
        notes = state.players[seat].notes
        if _TANNER in notes:
            boar = [it for it in notes[_TANNER] if it != "cattle"]
            notes[_TANNER] = (*(it for it in notes[_TANNER] if it == "cattle"), *boar[: -self.boar])


class Carve(Automatic, tag="basin-maker", frozen=True):
    boar: int

    def run(self, state: State, seat: int) -> Steps:
        most = min(2 * self.boar, state.players[seat].goods["wood"])
        menu, heat = _put_by("wood", most, lambda wood: (ClaimBoar((wood + 1) // 2),)), fuel_needed(state, seat)
        return [_unless_needed(Me(state, seat, self.card, seat), menu, {"wood": most}, {"fuel": heat} if heat else {})]


def _basins(me: Me, _: Reckoning) -> int:
    wood = me.store.get("wood", 0)
    return wood - ladder(wood, (1, 4, 7, 10))


occupation(
    "Basin Maker",
    "For each boar that you turn into food, you may put 1 or 2 wood on this card for good. At the end, each scores "
    "1 point, except the 1st, 4th, 7th and 10th.",
    CONVERTED.own(lambda me, deed: AfterPaying((Carve(n),)) if (n := slaughtered(deed).get("boar")) else None, LAST),
    scores(_basins),
)
