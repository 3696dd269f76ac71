"""Agropolis in the chat: a card is always on the map as a ghost, and every control moves, turns or swaps it.

One menu has each card either way up, and the others have the places, so a placement is two choices away. The places
come in the order of their labels, and say nothing of what they would score.
"""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.panels.agropolis import controls, wording
from bot.panels.screen import HAND, Button, Item, Menu, PanelInput, Row, Screen, confirm, go, suggest
from engine.agropolis.cards import Card
from engine.agropolis.grid import Cell, Placement, cell_label, extent, spots
from engine.agropolis.view import View
from engine.values import who
from render.agropolis import captions
from render.agropolis.art import plan

_MENU = 25
_PLACE_ROWS = 3
"""The rows between the card's menu and the last buttons, which the places and the arrows share."""
_ARROWS = {"←": (0, -1), "↑": (-1, 0), "↓": (1, 0), "→": (0, 1)}


def panel(inputs: PanelInput[View]) -> Screen:
    view, cards = inputs.view, controls.cards_to_try(inputs.view)
    if not cards:
        return _idle(inputs)

    places = sorted(spots(view.blocks), key=lambda place: (place[1], place[0]))
    cursor = inputs.stored_cursor if inputs.cursor == HAND else inputs.cursor
    remembered = controls.recall(cursor, cards, places)
    ghost = remembered or Placement(cards[0].number, *_first_place(view, places))
    aimed = remembered is not None and controls.UNAIMED not in cursor
    prefix = "" if aimed else controls.UNAIMED
    picture, here = partial(plan, view, ghost), f"{prefix}{ghost}"
    if remembered and inputs.cursor.startswith(controls.ASKING) and controls.may_show(inputs, ghost):
        return Screen(wording.warning(ghost), [controls.show_buttons(ghost, here)], picture)
    if remembered and inputs.cursor.startswith(controls.READING):
        return Screen(wording.scoring(view), [[Button("Back to my card", go(here), "primary")]], picture)

    # Until a place has been chosen, a large farm's places take the arrows' row as well.
    menus = _place_menus(view, places, ghost, _PLACE_ROWS - 1 if aimed else _PLACE_ROWS)
    rows: list[Row] = [_card_menu(cards, ghost, prefix), *menus]
    if len(menus) < _PLACE_ROWS:
        rows.append(
            [*_arrows(places, ghost), Button("Turn", go(prefix + str(replace(ghost, turned=not ghost.turned))))]
        )
    how = Button("How to score", go(controls.READING + here))
    rows.append([*_endings(inputs, ghost), *controls.offer_to_show(inputs, ghost, here), how])
    lines = [_lead(inputs, ghost, aimed=aimed)]
    lines += wording.forecast(view, ghost, captions.place_words(ghost), brief=True) if aimed else wording.how(view)
    lines += captions.hand_twin(view) if inputs.cursor == HAND else []
    return Screen("\n".join(lines), rows, picture)


def _idle(inputs: PanelInput[View]) -> Screen:
    view, board = inputs.view, partial(inputs.art.board, inputs.view, inputs.names)
    if inputs.cursor == controls.READING.strip():
        return Screen(wording.scoring(view), [[Button("Back", go(""), "primary")]], board)
    return Screen(wording.idle(view), [[Button("How to score", go(controls.READING.strip()))]], board)


# Where the ghost is


def _first_place(view: View, places: Sequence[Cell]) -> Cell:
    """Close to the middle, but covering nothing, so that the whole farm is seen at first."""
    blocks = view.blocks
    rows, columns = extent(blocks)
    row, column = (rows.start + rows.stop) / 2 - 1, (columns.start + columns.stop) / 2 - 1
    listed = [places[index] for index in _page(len(places), len(places) // 2, _PLACE_ROWS * _MENU)]
    clear = [place for place in listed if not any(cell in blocks for cell in Placement(0, *place).cells)]
    return min(clear or listed, key=lambda place: ((place[0] - row) ** 2 + (place[1] - column) ** 2, -place[1]))


def _at(ghost: Placement, place: Cell) -> Placement:
    return replace(ghost, row=place[0], column=place[1])


# The controls


def _card_menu(cards: Sequence[Card], ghost: Placement, prefix: str) -> Menu:
    items = []
    for card in cards:
        for turned in (False, True):
            choice = replace(ghost, card=card.number, turned=turned)
            label = f"Card {card.number}, {'turned' if turned else 'upright'}"
            items.append(Item(label, go(f"{prefix}{choice}"), wording.sketch(card, turned), choice == ghost))
    return Menu("Card", items)


def _page(count: int, at: int, room: int) -> range:
    """Which of so many places to list: all if there is room, or else a page that has this one.

    One page is the middle of the list, and the others follow outwards. Each leaves two entries for the way to more.
    """
    if count <= room:
        return range(count)
    size = room - 2
    middle = (count - size) // 2
    start = min(max(0, at - (at - middle) % size), count - size)
    return range(start, start + size)


def _place_menus(view: View, places: Sequence[Cell], ghost: Placement, most: int) -> list[Menu]:
    """No entry is marked as chosen, since a menu would then show that instead of what it holds."""
    blocks, page = view.blocks, _page(len(places), places.index(ghost.cells[0]), most * _MENU)
    entries: list[tuple[str, Item]] = []
    for choice in (_at(ghost, places[index]) for index in page):
        corner, covered = cell_label(choice.cells[0]), sum(cell in blocks for cell in choice.cells)
        covering = f" · covers {captions.count(covered, 'block')}" if covered else ""
        entries.append((corner, Item(f"{corner} to {cell_label(choice.cells[-1])}{covering}", go(str(choice)))))
    if page.start:
        entries.insert(0, ("", Item("← Further left…", go(str(_at(ghost, places[page.start - 1]))))))
    if page.stop < len(places):
        entries.append(("", Item("Further right… →", go(str(_at(ghost, places[page.stop]))))))
    count = -(-len(entries) // _MENU)
    menus = []
    for number in range(count):
        share = entries[number * len(entries) // count : (number + 1) * len(entries) // count]
        corners = [corner for corner, _ in share if corner]
        menus.append(Menu(f"Place its top left at {corners[0]} … {corners[-1]}", [item for _, item in share]))
    return menus


def _arrows(places: Sequence[Cell], ghost: Placement) -> list[Button]:
    """An arrow takes the nearest legal place that way, so the card slides round corners and jumps gaps."""
    buttons = []
    for arrow, (down, right) in _ARROWS.items():
        steps = [
            (ahead + 2 * abs((row - ghost.row) * right + (column - ghost.column) * down), (row, column))
            for row, column in places
            if (ahead := (row - ghost.row) * down + (column - ghost.column) * right) > 0
        ]
        buttons.append(Button(arrow, go(str(_at(ghost, min(steps)[1]))) if steps else None))
    return buttons


def _endings(inputs: PanelInput[View], ghost: Placement) -> list[Button]:
    move = str(ghost)
    if move in inputs.preview.moves:
        return [Button("Confirm", confirm(move), "success")]
    if move in inputs.game.suggestions(inputs.view):
        placing = [Button(inputs.confirm_label, confirm(move), "success")] if inputs.may_move else []
        return [*placing, Button("Suggest this", suggest(move), "primary")]
    return []


# The text


def _lead(inputs: PanelInput[View], ghost: Placement, *, aimed: bool) -> str:
    view = inputs.view
    if view.playable and aimed:
        return "**Your turn.** Adjust it, or **Confirm**."
    if view.playable:
        task = f"You showed card {ghost.card}, so place it" if view.shown else "Choose a card and a place"
        return f"**Your turn.** {task}, then **Confirm**."
    player = who(view.active or 0)
    if view.shown and view.shown.number == ghost.card:
        ending = "place or suggest it" if inputs.may_move else "**Suggest this**"
        return f"**{player} has shown card {ghost.card}.** Choose a place, then {ending}."
    if view.shown:
        return (
            f"**{player} has shown card {view.shown.number}.** Choose it below to suggest a place. This one is yours."
        )
    return f"**{player} is to play.** Meanwhile, try your own card; nobody else sees it."
