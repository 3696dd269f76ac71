"""How the Moor's minor improvements are defined, and the prerequisites and hooks that several of them share."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.agricola.basics.goods import Goods, counted, covers, words
from engine.agricola.core.card import Hook, Me, Need, define, improvements, owned
from engine.agricola.core.triggers import TOOK
from engine.agricola.state import Step
from engine.agricola.steps.fields import Sow
from engine.agricola.steps.menus import Menu

minor = partial(define, "minor", "moor")

MAY_SOW = Menu("Sow your fields?", (Sow(),), may_stop=True, repeats=(True,))
CRAFTS = ("joinery", "pottery", "basketmakers-workshop")


def majors(count: int) -> Need:
    return Need(counted(count, "major improvement"), lambda me: len(owned(me.player, "major")) >= count)


def holding(**goods: int) -> dict[str, Any]:
    """The traits of a card that needs these goods in hand, so that they cannot go to pay for it."""
    return {"needs": (Need(words(goods), lambda me: covers(me.goods, goods)),), "kept": goods}


def forests(count: int) -> Need:
    return Need(counted(count, "forest"), lambda me: me.farm.forest_count >= count)


def forests_at_most(count: int) -> Need:
    return Need(f"at most {counted(count, 'forest')}", lambda me: me.farm.forest_count <= count)


def moors(count: int) -> Need:
    return Need(counted(count, "moor"), lambda me: me.farm.moor_count >= count)


def fields(count: int) -> Need:
    """Of the fields on cards, only the Acreage's two count."""
    return Need(
        counted(count, "field"),
        lambda me: me.farm.open_fields.bit_count() + 2 * len(owned(me.player, "acreage")) >= count,
    )


def house_of(material: str) -> Need:
    return Need(f"a {material} house", lambda me: me.farm.house == material)


def by_round(last: int) -> Need:
    return Need(f"round {last} or earlier", lambda me: me.round <= last)


def improvements_at_most(count: int) -> Need:
    text = f"at most {counted(count, 'improvement')}" if count else "you to have no improvement"
    return Need(text, lambda me: len(improvements(me.player)) <= count)


def on_pile(least: Goods, reaction: Callable[[Me, Goods], Step | None]) -> Hook:
    """After one of the owner's people has taken a pile that held this much of any one of these goods."""
    return TOOK.own(
        lambda me, deed: (
            reaction(me, deed.source) if any(deed.source.get(good, 0) >= n for good, n in least.items()) else None
        )
    )


def uses_left(uses: int) -> Callable[[Me], str]:
    """The note of a card that counts its uses with ``Count``."""
    return lambda me: f"{counted(uses - me.counter, 'use')} left" if me.counter < uses else "Used up"
