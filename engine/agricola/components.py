"""The data file of costs, points and start layouts."""

from collections.abc import Collection, Container
from difflib import get_close_matches
from functools import cache, lru_cache
from importlib.resources import files
from itertools import takewhile
from typing import NamedTuple

from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Cache, Farm
from engine.agricola.basics.goods import GOODS, Goods, counted, ordered
from engine.agricola.notation import slug
from engine.agricola.state import Components, Printed
from engine.errors import BadInput
from engine.text_files import quoted, rows, whole_number

_FIGURES = {"point": 20, "occupation": 14, "improvement": 14, "player": 5}
"""Each figure's largest value."""
_MOST_GOODS = 20
_MOST_KINDS = 4
"""Of goods in one price. With a fee on top, a longer one would not fit in a move."""
_ON_GRAVEL = {"T": "wood", "C": "clay", "R": "reed", "S": "stone"}
_LETTERS = "HKFMWPG." + "".join(_ON_GRAVEL)

FILE_HELP = """A card's line has its price (alternatives joined by "or"), its printed points, the occupations and
improvements that it needs, and the fewest players that it is dealt to: "barn: 4 wood, 2 points, 1 occupation".
A line without a price, such as "well: 5 points", changes only what it names. A line with a price is the whole card.
To take a figure away, write it as 0, as in "0 points", or for the price as "free".
A start card has three rows of five cells: H wooden room, K clay room, F forest, M moor, W water, P ploughed field,
. unused, G bare gravel, and T, C, R or S gravel that holds wood, clay, reed or stone."""


@cache
def built_in() -> Components:
    return _read(files(__package__).joinpath("components.txt").read_text(encoding="utf-8"), None)


@lru_cache(maxsize=8)
def load(text: str | None) -> Components:
    """The built-in figures, with those that an owner's file gives in their place. Raises BadInput."""
    base = built_in()
    if text is None:
        return base
    changes = _read(text, base)
    return Components(base.cards | changes.cards, base.starts | changes.starts)


def only(text: str, keys: Container[str]) -> str:
    """A data file without the lines of any other cards than these, and with none added. Raises BadInput."""
    found = given(text)
    cards = {key: figures for key, figures in found.cards.items() if key in keys}
    return write(Components(cards, {key: layout for key, layout in found.starts.items() if key in keys}))


def given(text: str) -> Components:
    """Only what an owner's file gives. Raises BadInput."""
    return _read(text, built_in())


def lines_given(text: str, present: str | None = None) -> dict[str, str]:
    """The canonical form of each line of a data file, by the name that it begins with. Raises BadInput.

    A file that corrects a ``present`` one takes nothing from a card by leaving it out.
    """
    found = given(text) if present is None else _read(text, load(present), correcting=True)
    return {line.partition(":")[0]: line for line in write(found).splitlines(keepends=True)}


def _read(text: str, base: Components | None, *, correcting: bool = False) -> Components:
    found = Components({}, {})
    for row in rows(text):
        said = " ".join(row.words).lower().replace("+", " ")
        name, colon, rest = said.partition(":")
        words = rest.split() if colon else said.split()
        if not colon:
            name = _leading_name(words, base.cards if base else ())
            words = words[len(name.split()) :]
        try:
            if name.startswith("start "):
                key = name.removeprefix("start ").strip().upper()
                _check_name(key, "start card", found.starts, base.starts if base else None)
                found.starts[key] = _layout(words)
            else:
                key = slug(name)
                _check_name(key, "card", found.cards, base.cards if base else None)
                card = _said(words)
                found.cards[key] = _printed(_corrected(base.cards[key], card) if base and correcting else card)
        except BadInput as error:
            raise BadInput(error.cause, row.number) from None
    return found


def _leading_name(words: list[str], cards: Container[str]) -> str:
    """Without a colon, as from a spreadsheet, a name may still have several words."""
    whole = " ".join(takewhile(lambda word: word != "free" and whole_number(word) is None, words))
    return whole if slug(whole) in cards else " ".join(words[: 2 if words[:1] == ["start"] else 1])


def _check_name(key: str, what: str, seen: Container[str], known: Collection[str] | None) -> None:
    if known is not None and key not in known:
        near = "".join(f"; did you mean {quoted(other)}?" for other in get_close_matches(key, known, 1, 0.75))
        raise BadInput(f"there is no {what} called {quoted(key)}{near}")
    if key in seen:
        raise BadInput(f"the {what} {quoted(key)} is given twice")


class _Said(NamedTuple):
    """What a line says of a card."""

    prices: tuple[Goods, ...] | None
    """Empty if it is free, and None if the line does not say."""
    figures: dict[str, int]


def _said(words: list[str]) -> _Said:
    if not words:
        raise BadInput("give the card's figures, or 'free'")
    costs: list[Goods] = [{}]
    figures: dict[str, int] = {}
    rest = iter(words)
    for word in rest:
        if word == "or":
            costs.append({})
        elif word not in ("free", "and"):
            count, unit = whole_number(word), next(rest, "")
            unit = unit.removesuffix("s")
            if count is None or unit not in (*GOODS, *_FIGURES):
                raise BadInput(
                    f"expected a figure such as '2 wood' or '1 point', not {quoted(f'{word} {unit}'.strip())}"
                )
            most = _FIGURES.get(unit, _MOST_GOODS)
            least = -most if unit == "point" else 0
            if not least <= count <= most:
                raise BadInput(f"the figure for {unit} must be from {least} to {most}")
            into = figures if unit in _FIGURES else costs[-1]
            if unit in into:
                raise BadInput(f"{unit} is given twice; join alternative prices with 'or'")
            into[unit] = count
    prices = tuple(dict(ordered(cost)) for cost in costs)
    if len(prices) > 1 and not all(prices):
        raise BadInput("'or' needs a price on each side")
    if max(map(len, prices)) > _MOST_KINDS:
        raise BadInput(f"a price has at most {_MOST_KINDS} kinds of goods")
    return _Said(prices if prices[0] else () if costs[0] or "free" in words else None, figures)


def _corrected(card: Printed, said: _Said) -> _Said:
    """A line with a price looks like a whole card, so a figure that it lacks may have been deleted on purpose."""
    left_out = {unit: count for unit, count in _figures(card).items() if unit not in said.figures}
    if said.prices is None:
        return _Said(card.costs, left_out | said.figures)
    if left_out:
        keep = ", ".join(counted(count, unit) for unit, count in left_out.items())
        drop = ", ".join(counted(0, unit) for unit in left_out)
        raise BadInput(f"this leaves out the card's {keep}; add '{keep}' to keep that, or '{drop}' to take it away")
    return said


def _figures(card: Printed) -> dict[str, int]:
    """Those that its line would give."""
    counts = (card.points, card.occupations, card.improvements, card.players if card.players > 1 else 0)
    return {unit: count for unit, count in zip(_FIGURES, counts, strict=True) if count}


def _printed(said: _Said) -> Printed:
    prices, figures = said
    return Printed(
        prices or (),
        figures.get("point", 0),
        figures.get("occupation", 0),
        figures.get("improvement", 0),
        figures.get("player") or 1,
    )


def _layout(words: list[str]) -> str:
    cells = "".join(words).upper()
    if len(cells) != grid.ROWS * grid.COLUMNS:
        raise BadInput(f"a start card has 3 rows of 5 cells, not {len(cells)} cells")
    if strange := [letter for letter in cells if letter not in _LETTERS]:
        raise BadInput(f"a cell is one of {' '.join(_LETTERS)}, not {quoted(strange[0])}")
    if ("H" in cells) == ("K" in cells):
        raise BadInput("a start card needs rooms, all of wood (H) or all of clay (K)")
    return " ".join(cells[at : at + grid.COLUMNS] for at in range(0, len(cells), grid.COLUMNS))


def write(components: Components) -> str:
    """The whole file in canonical form."""
    lines = []
    for key, card in components.cards.items():
        price = " or ".join(" ".join(f"{count} {good}" for good, count in ordered(cost)) for cost in card.costs)
        parts = [counted(count, unit) for unit, count in _figures(card).items()]
        lines.append(f"{key}: {', '.join([price or 'free', *parts])}\n")
    return "".join(lines + [f"start {key}: {layout}\n" for key, layout in components.starts.items()])


def farm_from(layout: str) -> Farm:
    """The farm that a start card shows."""
    cells = list(zip(layout.replace(" ", ""), grid.each(grid.YARD), strict=True))

    def where(letters: Container[str]) -> int:
        return sum(cell for letter, cell in cells if letter in letters)

    return Farm(
        house="clay" if "K" in layout else "wood",
        rooms=where("HK"),
        fields=where("P"),
        forests=where("F"),
        moors=where("M"),
        water=where("W"),
        gravel=where("G") | where(_ON_GRAVEL),
        caches=tuple(Cache(cell, _ON_GRAVEL[letter], 1) for letter, cell in cells if letter in _ON_GRAVEL),
    )
