"""A prompt's offers as menus and buttons."""

from collections.abc import Sequence
from math import ceil

from bot.panels.agricola import wording
from bot.panels.agricola.cursor import Cursor
from bot.panels.screen import BACK, Button, Item, Menu, Row, step
from engine.agricola.basics.goods import ordered
from engine.agricola.basics.grid import COLUMNS
from engine.agricola.view import FarmView, Offer, View

TOOL, MORE = "tool", "more"
_MENU = 25
_BUTTONS = 5
_SHORT_LABEL, _SHORT_NOTE = 44, 80
_SHELVES = {
    **dict.fromkeys(("Resources", "Food and crops", "Animals"), "Goods, crops and animals"),
    **dict.fromkeys(("Farm", "Cards and family"), "Farm, cards and family"),
    "At any time": "At any time",
}
"""The heading of the menu that a group goes in, if not its own."""
_SELF_EXPLAINED = ("trade", "pay", "release", "heat", "pick", "always")
"""The labels of these moves already say what they give."""


def item(view: View, offer: Offer) -> Item:
    verb = offer.move.split()[0]
    label, gives = offer.label, "" if verb in (*_SELF_EXPLAINED, "play") else wording.change(offer.gives)
    if gives and offer.space:
        label, gives = f"{label}: {gives}", ""
    note = " · ".join(
        filter(None, (offer.warning and f"⚠️ {offer.warning}", gives, offer.note, _card_note(view, offer)))
    )
    return Item(wording.clip(label, 100), step(offer.move), wording.clip(note, 100), emoji=_emoji(view, offer))


def _card_note(view: View, offer: Offer) -> str:
    """Why a special action costs more than it says, or else which others go with its card."""
    card = next((card for card in view.specials if card.key == offer.space), None)
    if card is None:
        return ""
    if card.holder is not None:
        return "Its card is taken, so it costs 2 food more."
    others = [action.name for action in card.actions if not offer.label.startswith(action.name)]
    return f"Same card: {', '.join(others)}" if others else ""


def _emoji(view: View, offer: Offer) -> str | None:
    if offer.space:
        sign = next((space.icon for space in view.spaces if space.key == offer.space), offer.move.split()[-1])
        return wording.EMOJI.get(sign)
    spent_first = sorted(ordered(offer.gives), key=lambda part: part[1] > 0)
    return wording.EMOJI[spent_first[0][0]] if spent_first and offer.move.startswith(_SELF_EXPLAINED) else None


def shelves(view: View, offers: Sequence[Offer]) -> dict[str, list[Item]]:
    """The offers under the headings of their menus."""
    found: dict[str, list[Item]] = {}
    for offer in offers:
        found.setdefault(_SHELVES.get(offer.group, offer.group), []).append(item(view, offer))
    return found


def menus(groups: dict[str, list[Item]], most: int, cursor: Cursor) -> list[Row]:
    """At most this many menus. The smallest neighbours share one, and one that is too long turns its own pages."""
    packed = list(groups.items())
    while len(packed) > most:
        at = min(range(len(packed) - 1), key=lambda at: len(packed[at][1]) + len(packed[at + 1][1]))
        (first, some), (second, others) = packed[at : at + 2]
        packed[at : at + 2] = [(f"{first} / {second}", some + others)]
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


def few_or_menus(groups: dict[str, list[Item]], most: int, cursor: Cursor) -> tuple[list[Row], list[str]]:
    """A few short choices as a row of buttons, with their notes as lines of text; any others as menus."""
    items = [item for group in groups.values() for item in group]
    if len(items) > _BUTTONS or any(len(it.label) > _SHORT_LABEL or len(it.note) > _SHORT_NOTE for it in items):
        return menus(groups, most, cursor), []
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


def grid(farm: FarmView, offers: Sequence[Offer], selected: Sequence[str], last_move: str) -> list[Row]:
    """A button for each cell, laid out as the farm is. The cell that was chosen last can be tapped to let it go."""
    moves = {offer.cells[0]: offer.move for offer in offers}

    def button(name: str) -> Button:
        if name in selected:
            return Button(name, BACK if last_move.endswith(f" {name}") else None, "success")
        return Button(name, step(moves[name]), "primary") if name in moves else Button(name, None)

    buttons = [button(cell.name) for cell in farm.cells]
    return [buttons[start : start + COLUMNS] for start in range(0, len(buttons), COLUMNS)]


def cell_notes(offers: Sequence[Offer]) -> list[str]:
    """What a button has no room to say, once for all the cells of which it is true."""
    alike: dict[str, list[str]] = {}
    for offer in offers:
        said = " ".join(
            filter(None, (offer.note or wording.change(offer.gives), offer.warning and f"⚠️ {offer.warning}"))
        )
        alike.setdefault(said, []).append(offer.cells[0])
    return [f"- {', '.join(cells)}: {said}" for said, cells in alike.items() if said]
