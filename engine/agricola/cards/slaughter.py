"""What the cards share that react when animals are turned into food."""

from engine.agricola.basics.goods import Goods
from engine.agricola.core.card import Me
from engine.agricola.core.queries import GOES_LAST
from engine.agricola.core.triggers import CONVERTED, Deed
from engine.agricola.farm.animals import herd
from engine.agricola.state import Step
from engine.agricola.steps.control import once
from engine.agricola.steps.feeding import food_needed
from engine.agricola.steps.supply import gain


def slaughtered(deed: Deed) -> Goods:
    """The animals that a ``CONVERTED`` deed turned into food."""
    return herd(deed.source) if "food" in deed.goods else {}


def _offal(me: Me, deed: Deed) -> Step | None:
    theirs = me.subject != me.seat and slaughtered(deed)
    return once("turn", f"{me.card} {me.subject}", gain(food=1)) if theirs else None


OFFAL = CONVERTED.anyone(_offal)
"""1 food when an opponent slaughters, once for each opponent in a turn, a round's start or a harvest."""


def _waits(me: Me, last: bool, part: str) -> bool:
    wanted = part == "feeding" and me.card not in me.player.standing
    return last or (wanted and me.goods["food"] < food_needed(me.state, me.seat))


FEEDS_LAST_IF_SHORT = GOES_LAST.own(_waits)
"""Waiting gains the owner nothing if there is food enough already. A standing answer for the card stops it."""
