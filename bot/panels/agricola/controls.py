"""A prompt's offers as menus and buttons."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile
from math import ceil
from typing import NamedTuple

from bot.panels.agricola import wording
from bot.panels.agricola.cursor import Cursor
from bot.panels.screen import Act, Button, Item, Menu, Row, step, without
from engine.agricola import groups
from engine.agricola.basics.goods import ordered
from engine.agricola.basics.grid import COLUMNS
from engine.agricola.view import FarmView, Offer, Prompt, View

TOOL, MORE = "tool", "more"
_MENU = 25
_BUTTONS = 5
_SHORT_LABEL, _SHORT_NOTE = 44, 80
_SHARED = {
    **dict.fromkeys((groups.RESOURCES, groups.FOOD, groups.ANIMALS), groups.Group("goods", "Goods, crops and animals")),
    **dict.fromkeys((groups.FARM, groups.FAMILY), groups.Group("home", "Farm, cards and family")),
}
"""The groups that share a menu, and what they are called together."""
_SELF_EXPLAINED = ("trade", "pay", "release", "heat", "pick", "always")
"""The labels of these moves already say what they give."""


class Shelf(NamedTuple):
    """What would go in one menu."""

    heading: str
    items: list[Item]


def item(view: View, offer: Offer) -> Item:
    verb = offer.move.split()[0]
    label, gives = offer.label, "" if verb in (*_SELF_EXPLAINED, "play") else wording.change(offer.gives)
    if gives and offer.space:
        label, gives = f"{label}: {gives}", ""
    note = " · ".join(
        filter(None, (offer.warning and f"⚠️ {offer.warning}", gives, offer.note, _card_note(view, offer)))
    )
    if len(label) > 100:
        label = wording.clip(label, 100 - len(offer.suffix)) + offer.suffix
    return Item(label, step(offer.move), wording.clip(note, 100), emoji=_emoji(view, offer))


def _card_note(view: View, offer: Offer) -> str:
    """Why a special action costs more than it says, or else which others go with its card."""
    card = next((card for card in view.specials if card.key == offer.space), None)
    if card is None:
        return ""
    if card.holder is not None:
        return "Its card is taken, so it costs 2 food more."
    others = [action.name for action in card.actions if action.key != offer.move.split()[-1]]
    return f"Same card: {', '.join(others)}" if others else ""


def _emoji(view: View, offer: Offer) -> str | None:
    if offer.space:
        sign = next((space.icon for space in view.spaces if space.key == offer.space), offer.move.split()[-1])
        return wording.EMOJI.get(sign)
    spent_first = sorted(ordered(offer.gives), key=lambda part: part[1] > 0)
    return wording.EMOJI[spent_first[0][0]] if spent_first and offer.move.startswith(_SELF_EXPLAINED) else None


def shelves(view: View, offers: Sequence[Offer]) -> list[Shelf]:
    """The offers under the headings of their menus. A group that is too long for one goes on in a numbered one."""
    found: dict[tuple[str, int], Shelf] = {}
    sizes: Counter[str] = Counter()
    for offer in offers:
        part = sizes[offer.group.key] // _MENU
        sizes[offer.group.key] += 1
        group = offer.group if part else _SHARED.get(offer.group, offer.group)
        heading = f"{group.heading} {part + 1}" if part else group.heading
        found.setdefault((group.key, part), Shelf(heading, [])).items.append(item(view, offer))
    return list(found.values())


def menus(shelved: Sequence[Shelf], most: int, cursor: Cursor) -> list[Row]:
    """At most this many menus. The smallest neighbours share one, and one that is too long turns its own pages."""
    packed = list(shelved)
    while len(packed) > most:
        at = min(range(len(packed) - 1), key=lambda at: len(packed[at].items) + len(packed[at + 1].items))
        first, second = packed[at : at + 2]
        packed[at : at + 2] = [Shelf(f"{first.heading} / {second.heading}", first.items + second.items)]
    return [_menu(heading, items, cursor) for heading, items in packed]


def _menu(heading: str, items: list[Item], cursor: Cursor) -> Menu:
    heading = wording.clip(heading, 80)
    if len(items) <= _MENU:
        return Menu(f"{heading}…", items)
    room = _MENU - 1
    pages = ceil(len(items) / room)
    page = cursor.page % pages
    onward = Cursor(TOOL if cursor.kind == TOOL else MORE, cursor.key, (page + 1) % pages)
    turn = Item("More choices…" if page + 1 < pages else "The first choices again…", onward.act, emoji="⏩")
    return Menu(f"{heading} ({page + 1} of {pages})…", [*items[page * room : (page + 1) * room], turn])


def few_or_menus(shelved: Sequence[Shelf], most: int, cursor: Cursor) -> tuple[list[Row], list[str]]:
    """A few short choices as a row of buttons, with their notes as lines of text; any others as menus."""
    items = [item for shelf in shelved for item in shelf.items]
    return as_buttons(items) if are_few(items) else (menus(shelved, most, cursor), [])


def are_few(items: Sequence[Item]) -> bool:
    return len(items) <= _BUTTONS and all(len(it.label) <= _SHORT_LABEL and len(it.note) <= _SHORT_NOTE for it in items)


def as_buttons(items: Sequence[Item]) -> tuple[list[Row], list[str]]:
    buttons = [Button(it.label, it.act, "success" if it.chosen else "plain", it.emoji) for it in items]
    return [buttons] if buttons else [], [f"- {it.label}: {it.note}" for it in items if it.note]


def tool_of(move: str) -> str:
    """What a move does to its cell: ``sow grain`` for ``sow grain b1``."""
    return move.rpartition(" ")[0]


def tools(offers: Sequence[Offer]) -> dict[str, list[Offer]]:
    """The offers that name one cell, by what they do to it."""
    found: dict[str, list[Offer]] = {}
    for offer in offers:
        if len(offer.cells) == 1 and offer.move.endswith(f" {offer.cells[0]}"):
            found.setdefault(tool_of(offer.move), []).append(offer)
    return found


def cell_acts(prompt: Prompt, offers: Sequence[Offer], draft: Sequence[str]) -> dict[str, Act]:
    """What tapping each cell does. A chosen one is let go, unless the game chose it as the only answer."""
    acts = {it.corner: step(*it.moves) for it in prompt.rectangles} | {it.cells[0]: step(it.move) for it in offers}
    picked = takewhile(lambda move: move.startswith("cell "), reversed(draft))
    return acts | {move.split()[1]: without(move) for move in picked if move.split()[1] in prompt.selected}


def grid(farm: FarmView, acts: Mapping[str, Act], selected: Sequence[str], *, added: bool) -> list[Row]:
    """A button for each of the usual cells, laid out as the farm is, and if ``added`` a row for any others.

    Those keep their columns if they all lie above the farm or all below. Otherwise they follow in reading order.
    """

    def button(name: str) -> Button:
        return Button(name, acts.get(name), "success" if name in selected else "primary" if name in acts else "plain")

    buttons = [button(cell.name) for cell in farm.cells if not cell.added]
    rows: list[Row] = [buttons[start : start + COLUMNS] for start in range(0, len(buttons), COLUMNS)]
    others = [cell for cell in farm.cells if cell.added]
    if not added or not others:
        return rows
    if len({cell.row for cell in others}) > 1:
        return [*rows, [button(cell.name) for cell in others]]
    names = {cell.column: cell.name for cell in others}
    row = [button(names[column]) if column in names else Button("·", None) for column in range(max(names) + 1)]
    return [row, *rows] if others[0].row < 0 else [*rows, row]


def cell_notes(prompt: Prompt, offers: Sequence[Offer]) -> list[str]:
    """What a button has no room to say, once for all the cells of which it is true."""
    alike: dict[str, list[str]] = {}
    for offer in offers:
        said = " ".join(
            filter(None, (offer.note or wording.change(offer.gives), offer.warning and f"⚠️ {offer.warning}"))
        )
        alike.setdefault(said, []).append(offer.cells[0])
    if len(alike) == 1 and len(offers) > 1 and not prompt.selected:  # once one is chosen, far corners cost more
        return [f"- Wherever you choose: {said}" for said in alike if said]
    return [f"- {'Each of ' if cells[1:] else ''}{', '.join(cells)}: {said}" for said, cells in alike.items() if said]
