"""Cards that bring goods in later rounds."""

from collections.abc import Callable, Iterable

from engine.agricola.cards.moor.deck import improvements_at_most, minor
from engine.agricola.cards.patterns import at
from engine.agricola.core.card import Me
from engine.agricola.core.triggers import FIELD_PHASE
from engine.agricola.state import ROUNDS, Step
from engine.agricola.steps.control import seq
from engine.agricola.steps.menus import one_of, option
from engine.agricola.steps.supply import gain, schedule


def _after(**waits: Iterable[int]) -> Callable[[Me], Step]:
    """Promise 1 of each good, so many rounds from now."""
    return lambda me: seq(*(schedule([me.round + n for n in after], **{good: 1}) for good, after in waits.items()))


minor(
    "Barge",
    "Each later round brings you 1 fuel or 1 food in turn, beginning with fuel.",
    on_play=_after(fuel=range(1, ROUNDS, 2), food=range(2, ROUNDS, 2)),
)
minor(
    "Flatboat",
    "Each of the next 7 rounds brings you 1 fuel or a horse in turn, beginning with fuel.",
    on_play=_after(fuel=(1, 3, 5, 7), horse=(2, 4, 6)),
)
minor(
    "Fuel Storage",
    "Get 1 wood in 1, 5 and 9 rounds' time, and 1 fuel in 3, 7 and 11.",
    on_play=_after(wood=(1, 5, 9), fuel=(3, 7, 11)),
)


def _sled(me: Me) -> Step | None:
    loads = [(fuel, me.round + wait) for fuel, wait in ((3, 2), (4, 4), (5, 7), (6, 10)) if me.round + wait <= ROUNDS]
    parts = [option(f"{fuel}-fuel", f"{fuel} fuel in round {due}", schedule([due], fuel=fuel)) for fuel, due in loads]
    return one_of("Choose a delivery", *parts) if parts else None


minor("Peat Sled", "Choose one delivery: 3, 4, 5 or 6 fuel, in 2, 4, 7 or 10 rounds' time.", on_play=_sled)
minor(
    "Workbench",
    "The harvests of rounds 13 and 14 each bring you 3 wood, 2 clay and 1 reed.",
    at(FIELD_PHASE, lambda me: gain(wood=3, clay=2, reed=1) if me.round >= 13 else None),
    needs=(improvements_at_most(4),),
)
