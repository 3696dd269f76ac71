"""What the cards for ploughing and sowing share: plough cards, and fields on cards."""

from typing import Any

from engine.agricola.basics.goods import CROPS, Goods, counted, listed, plus
from engine.agricola.core.card import LAST, Hook, Me
from engine.agricola.core.queries import PLOTS, SPENDING
from engine.agricola.core.triggers import PLOUGHED, Deed
from engine.agricola.course.board import is_space
from engine.agricola.state import Player, Step
from engine.agricola.steps.control import Count, once
from engine.agricola.steps.fields import Plough, is_field, stacks_on
from engine.agricola.steps.menus import may, offer

_WOODWORKS = ("joinery", "sawmill")


def with_a_plough(*steps: Step) -> Step:
    """What a plough card does. An action has room for only one."""
    return once("turn", "plough card", *steps)


def ploughs_more(fields: int, uses: int, space: str = "ploughing") -> Hook:
    """A plough card's hook: this many times in the game, such a space ploughs 1 or 2 more fields."""
    further = [may("Plough another field?", Plough())] if fields == 2 else []
    label = "Plough up to 2 more fields" if further else "Plough 1 more field"
    more = offer(label, with_a_plough(Count(1), Plough(), *further))

    def plough_on(me: Me, deed: Deed) -> Step | None:
        right_space = space == "ploughing" or is_space(me.state.place, space)
        return more if deed.card == "" and me.counter < uses and right_space else None

    return PLOUGHED.own(plough_on)


def plough_card(uses: int) -> dict[str, Any]:
    """The traits that go with :func:`ploughs_more`."""
    return {"tags": ("plough",), "note": lambda me: f"{counted(uses - me.counter, 'use')} left"}


def card_fields(good: str, stacks: int = 1) -> Hook:
    """The card is this many fields, for this good alone."""
    suffixes = ["", *(f"+{number}" for number in range(2, stacks + 1))]
    return PLOTS.own(lambda me, plots, _: plots | {me.card + suffix: (good,) for suffix in suffixes})


def stacks_note(me: Me) -> str:
    """The note of a card with several fields, whose goods are shown only as a total."""
    stacks = stacks_on(me.player, me.card)
    return f"Sown: {listed(str(count) for _, count in stacks)}" if len(stacks) > 1 else ""


def _standing_timber(me: Me, offers: dict[str, list[tuple[Goods, int]]], _: None) -> dict[str, list[tuple[Goods, int]]]:
    sown = {"wood": sum(count for _, count in stacks_on(me.player, me.card))}
    cheaper = {card: [(plus(price, sown, -1), n) for price, n in offers[card]] for card in _WOODWORKS if card in offers}
    return offers | cheaper


STANDING_TIMBER = SPENDING.own(_standing_timber, LAST + 1)
"""The wood that is sown on the card counts for the Joinery's points, and for nothing else."""


def sown_fields(player: Player, *crops: str) -> list[str]:
    """The field tiles and fields on cards that hold one of these crops, by default grain or vegetables."""
    return [place for place, (good, _) in player.crops.items() if good in (crops or CROPS) and is_field(player, place)]
