"""Agropolis in the chat: a card is always on the map as a ghost, and every control moves, turns or swaps it.

Card and turn, row, then column reach any placement in three choices.
"""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.panels.agropolis import controls, wording
from bot.panels.screen import Button, Item, Menu, PanelInput, Row, Screen, confirm, go, suggest
from engine.agropolis.cards import Card
from engine.agropolis.grid import Cell, Placement, column_label, extent, row_label, spots
from engine.agropolis.scoring import total
from engine.agropolis.view import View
from engine.values import who
from render.agropolis import captions
from render.agropolis.art import plan
from render.lettering import signed

_MENU = 25
_ARROWS = {"←": (0, -1), "↑": (-1, 0), "↓": (1, 0), "→": (0, 1)}


def panel(inputs: PanelInput[View]) -> Screen:
    view = inputs.view
    cards = controls.cards_to_try(view)
    if not cards:
        return Screen(wording.idle(view), picture=partial(inputs.art.board, view, inputs.names))

    places = spots(view.blocks)
    remembered = controls.recall(inputs.cursor, cards, places)
    ghost = remembered or Placement(cards[0].number, *_first_place(view, places))
    picture = partial(plan, view, ghost)
    if remembered and inputs.cursor.startswith(controls.ASKING) and controls.may_show(inputs, ghost):
        return Screen(wording.warning(view, ghost), [controls.show_buttons(ghost)], picture)
    if remembered and inputs.cursor.startswith(controls.READING):
        return Screen(wording.scoring(view), [[Button("Back to my card", go(str(ghost)), "primary")]], picture)
    rows: list[Row] = [
        _card_menu(cards, ghost),
        _row_menu(view, places, ghost),
        _column_menu(view, places, ghost),
        _nudges(places, ghost),
        [*_endings(inputs, ghost), Button("How to score", go(f"{controls.READING}{ghost}"))],
    ]
    forecast = wording.forecast(view, ghost, captions.place_words(ghost))
    return Screen("\n".join([_lead(view, ghost), *wording.how(view), *_hand(view), *forecast]), rows, picture)


# Where the ghost is


def _first_place(view: View, places: Sequence[Cell]) -> Cell:
    """Close to the middle, but covering nothing, so that the whole farm is seen at first."""
    blocks = view.blocks
    rows, columns = extent(blocks)
    row, column = (rows.start + rows.stop) / 2 - 1, (columns.start + columns.stop) / 2 - 1
    clear = [place for place in places if not any(cell in blocks for cell in Placement(0, *place).cells)]
    return min(clear, key=lambda place: ((place[0] - row) ** 2 + (place[1] - column) ** 2, -place[1]))


def _at(ghost: Placement, place: Cell) -> Placement:
    return replace(ghost, row=place[0], column=place[1])


# The controls


def _card_menu(cards: Sequence[Card], ghost: Placement) -> Menu:
    items = []
    for card in cards:
        for turned in (False, True):
            choice = replace(ghost, card=card.number, turned=turned)
            label = f"Card {card.number}, {'turned round' if turned else 'upright'}"
            items.append(Item(label, go(str(choice)), wording.sketch(card, turned), choice == ghost))
    return Menu("Card", items)


def _row_menu(view: View, places: Sequence[Cell], ghost: Placement) -> Menu:
    """Choosing a row keeps the column if it can, and otherwise takes the nearest that is legal."""
    farm, _ = extent(view.blocks)
    items = []
    for row in sorted({row for row, _ in places}):
        nearest = min((place for place in places if place[0] == row), key=lambda place: abs(place[1] - ghost.column))
        note = "Above the farm" if row + 1 < farm.start else "Below the farm" if row >= farm.stop else ""
        label = f"Rows {row_label(row)} and {row_label(row + 1)}"
        items.append(Item(label, go(str(_at(ghost, nearest))), note, row == ghost.row))
    return Menu("Rows", _page(items, "rows"))


def _column_menu(view: View, places: Sequence[Cell], ghost: Placement) -> Menu:
    blocks = view.blocks
    now = total(blocks, view.goals, view.mode)
    faces = view.card(ghost.card).facing(ghost.turned)
    items = []
    for choice in (_at(ghost, place) for place in places if place[0] == ghost.row):
        change = total(blocks | dict(zip(choice.cells, faces, strict=True)), view.goals, view.mode) - now
        note = f"Score {signed(change)}" if change else "Score unchanged"
        if covered := sum(cell in blocks for cell in choice.cells):
            note += f" · covers {captions.count(covered, 'block')}"
        label = f"Columns {column_label(choice.column)} and {column_label(choice.column + 1)}"
        items.append(Item(label, go(str(choice)), note, choice == ghost))
    return Menu("Columns", _page(items, "columns"))


def _page(items: list[Item], things: str) -> list[Item]:
    """The end of a long list that has the chosen item, and a way to the other end. No list is longer than two pages."""
    if len(items) <= _MENU:
        return items
    room = _MENU - 1
    if any(item.chosen for item in items[:room]):
        return [*items[:room], Item(f"Later {things}…", items[room].act, f"From {items[room].label.lower()}")]
    before = items[-room - 1]
    return [Item(f"Earlier {things}…", before.act, f"Up to {before.label.lower()}"), *items[-room:]]


def _nudges(places: Sequence[Cell], ghost: Placement) -> list[Button]:
    """An arrow takes the nearest legal place that way, so the card slides round corners and jumps gaps."""
    buttons = []
    for arrow, (down, right) in _ARROWS.items():
        steps = [
            (ahead + 2 * abs((row - ghost.row) * right + (column - ghost.column) * down), (row, column))
            for row, column in places
            if (ahead := (row - ghost.row) * down + (column - ghost.column) * right) > 0
        ]
        buttons.append(Button(arrow, go(str(_at(ghost, min(steps)[1]))) if steps else None))
    return [*buttons, Button("Turn", go(str(replace(ghost, turned=not ghost.turned))))]


def _endings(inputs: PanelInput[View], ghost: Placement) -> list[Button]:
    move = str(ghost)
    if move in inputs.preview.moves:
        return [Button("Confirm", confirm(move), "success"), *controls.offer_to_show(inputs, ghost)]
    if move in inputs.game.suggestions(inputs.view):
        return [Button("Suggest this", suggest(move), "primary")]
    return []


# The text


def _lead(view: View, ghost: Placement) -> str:
    if view.playable:
        bound = f"You showed card {ghost.card}, so you must place it. " if view.shown else ""
        return f"**Your turn.** {bound}Move the card outlined in blue with the menus or arrows, then **Confirm**."
    player = who(view.active or 0)
    if view.shown and view.shown.number == ghost.card:
        return f"**{player} has shown card {ghost.card}.** Move it with the menus or arrows, then **Suggest this**."
    return f"**{player} is to play.** Meanwhile, try your card with the menus or arrows; nobody else sees it."


def _hand(view: View) -> list[str]:
    return (
        ["**Your hand**", *(f"Card {card.number}: {wording.sketch(card)}" for card in view.hand)] if view.hand else []
    )
