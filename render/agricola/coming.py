"""The page of coming rounds: which spaces may open when, the harvests, and what cards have promised."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from engine.agricola.basics.goods import listed
from engine.agricola.basics.goods import words as goods
from engine.agricola.view import ComingCard, ComingRound, View
from engine.values import named, who
from render.agricola import farms
from render.agricola.icons import icon
from render.agricola.layout import EDGE, ROOM, SMALL, WIDTH, Band, Cast, heading
from render.canvas import paste, plate
from render.lettering import fit, write
from render.palette import CARD, GOLD, INK, MUTED, lighter

TITLE = "Coming rounds"
_ACROSS, _TALL, _GAP = 2, 76, 8
_LABEL = 250


class _Stretch(NamedTuple):
    """Rounds in a row that draw from the same cards."""

    rounds: Sequence[ComingRound]

    @property
    def title(self) -> str:
        first, last = self.rounds[0].number, self.rounds[-1].number
        return f"Round {first}" if first == last else f"Rounds {first}–{last}"

    @property
    def cards(self) -> Sequence[ComingCard]:
        return self.rounds[0].cards

    @property
    def harvest(self) -> str:
        return f"Harvest after round {self.rounds[-1].number}" if self.rounds[-1].harvest else ""


def _stretches(view: View) -> list[_Stretch]:
    return [_Stretch(list(rounds)) for _, rounds in groupby(view.coming, lambda it: it.cards)]


def _promises(view: View, stretch: _Stretch) -> list[str]:
    """A seat reads its own, and the room everyone's."""
    shown = view.farms if view.seat is None else [view.farms[view.seat]]
    said = []
    for coming in stretch.rounds:
        for farm in shown:
            due = [f"{it.offer or goods(it.goods)} ({it.card})" for it in farm.deliveries if it.round == coming.number]
            whose = who(farm.seat) if view.seat is None else "you"
            said += [f"Round {coming.number}, for {whose}: {listed(due)}."] if due else []
    return said


def _this_harvest(view: View) -> list[str]:
    soon = view.phase in ("start", "work") and view.round == view.next_harvest
    return ["Harvest after this round"] if soon else []


def lines(view: View) -> list[str]:
    said = [f"{it}." for it in _this_harvest(view)]
    for stretch in _stretches(view):
        order = ", in any order" if len(stretch.cards) > 1 else ""
        said.append(f"**{stretch.title}**{order}: {', '.join(card.name for card in stretch.cards)}.")
        said += [f"- {promise}" for promise in _promises(view, stretch)]
        said += [f"{stretch.harvest}."] if stretch.harvest else []
    return said


def _cards(stretch: _Stretch) -> Band:
    wide = (ROOM - _LABEL + _GAP) // _ACROSS

    def draw(picture: Image, top: int) -> None:
        title, size = fit(stretch.title, _LABEL - 16, 38, SMALL, "Black")
        write(picture, title, EDGE + 6, top + _GAP + _TALL // 2 - (16 if stretch.cards[1:] else 0), size, INK, "Black")
        if stretch.cards[1:]:
            write(picture, "in any order", EDGE + 6, top + _GAP + _TALL // 2 + 22, SMALL, MUTED)
        for at, card in enumerate(stretch.cards):
            x, y = EDGE + _LABEL + at % _ACROSS * wide, top + _GAP + at // _ACROSS * (_TALL + _GAP)
            plate(picture, (x, y, x + wide - _GAP, y + _TALL), CARD, 14)
            paste(picture, icon(card.icon, 56), x + 42, y + _TALL // 2, centred=True)
            name, size = fit(card.name, wide - 100, 34, 26, "Bold")
            write(picture, name, x + 80, y + _TALL // 2, size, INK, "Bold")

    return Band(ceil(len(stretch.cards) / _ACROSS) * (_TALL + _GAP) + _GAP, draw)


def _harvest(text: str) -> Band:
    def draw(picture: Image, top: int) -> None:
        plate(picture, (EDGE, top + 4, WIDTH - EDGE, top + 56), lighter(GOLD, 0.55), 14)
        paste(picture, icon("grain", 44), EDGE + 36, top + 30, centred=True)
        write(picture, text, EDGE + 70, top + 30, 32, INK, "Bold")

    return Band(62, draw)


def bands(view: View, cast: Cast) -> list[Band]:
    drawn = [heading(TITLE), *map(_harvest, _this_harvest(view))]
    for stretch in _stretches(view):
        drawn += [_cards(stretch), *(farms.note(named(it, cast.names)) for it in _promises(view, stretch))]
        drawn += [_harvest(stretch.harvest)] if stretch.harvest else []
    return drawn
