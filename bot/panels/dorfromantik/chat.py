"""Dorfromantik in the chat: choose a place on the whole map, then turn the tile in a close-up and confirm.

Its own cursors are ``HAND``, and ``_FROM`` and a number for one stretch of a list of places too long for the menus. So
a placement is two choices away, or at worst three.
"""

from collections.abc import Sequence
from functools import partial

from bot.panels.dorfromantik import controls, reading, wording
from bot.panels.screen import HAND, Button, Item, Menu, PanelInput, Row, Screen, confirm, go, suggest
from engine.dorfromantik.aiming import sensible
from engine.dorfromantik.descriptions import tile_name
from engine.dorfromantik.forecast import Forecast, forecast, task_phrases
from engine.dorfromantik.grid import distance
from engine.dorfromantik.map import Place
from engine.dorfromantik.notation import Placement
from engine.dorfromantik.numbering import Numbered, numbered
from engine.dorfromantik.placing import legal_turns
from engine.dorfromantik.tiles import EMPTY, Tile
from engine.dorfromantik.view import View
from engine.values import who
from engine.wording import counted
from render.dorfromantik import art, captions
from render.lettering import signed

_FROM = "from "
_MENU, _MENUS = 25, 4


def panel(inputs: PanelInput[View]) -> Screen:
    view, tile, ghost = inputs.view, inputs.view.tile, controls.recall(inputs)
    if tile is None:
        return Screen(wording.idle(view), picture=partial(inputs.art.board, view, inputs.names))
    if inputs.cursor == HAND:
        return _hand(inputs, tile)
    if asked := reading.screen(view, inputs.cursor, ghost):
        return asked
    if ghost:
        return _close_up(inputs, tile, ghost)
    places = list(numbered(view).values())
    if len(places) == 1:  # as for the first tile
        return _close_up(inputs, tile, sensible(view, tile, places[0].place))
    text = "\n".join([_lead(inputs, tile, places), *wording.special(tile), *wording.how(view)])
    buttons = [*controls.warehouse(inputs), *reading.buttons(view, None)]
    return Screen(text, [*_place_menus(inputs, tile, places), buttons], partial(art.places, view, inputs.names))


def _hand(inputs: PanelInput[View], tile: Tile) -> Screen:
    lead = "**Your turn.**" if inputs.due else f"**{who(inputs.view.turn)} is to play.**"
    lines = [f"{lead} Nobody holds a hand in this game: everyone sees the same.", *captions.hand(inputs.view)]
    onward = Button("Choose a place" if inputs.may_move else "Suggest a place", go(""), "primary")
    return Screen(
        "\n".join([*lines, *wording.special(tile)]),
        [[onward, *controls.warehouse(inputs), *reading.buttons(inputs.view, None)]],
        partial(art.hand, inputs.view),
    )


# Choosing a place


def _lead(inputs: PanelInput[View], tile: Tile, places: Sequence[Numbered]) -> str:
    view = inputs.view
    if not places:
        return wording.must_draw(view, tile)
    if not inputs.due:
        then = f" to try it yourself, and {wording.offer(inputs.may_move)}"
    else:
        then = " to try it, or draw instead" if view.phase == "choose" else ", then turn the tile and confirm"
    return f"{_whose_turn(inputs, tile)} Pick a place by its number{then}. {_first_places(places)}".strip()


def _whose_turn(inputs: PanelInput[View], tile: Tile) -> str:
    view, name = inputs.view, tile_name(tile, inputs.view.marker)
    if not inputs.due:
        source = "may lay the warehouse's tile" if view.phase == "choose" else f"is to lay {name}"
        return f"**{who(view.turn)} {source}.**"
    if view.phase == "choose":
        return f"**Your turn: lay the warehouse's tile, or draw.** It is {name}."
    return f"**Your turn: lay {name}.**"


def _first_places(places: Sequence[Numbered]) -> str:
    first = [it for it in places if it.tasks or it.flags]
    touched = {"a task": any(it.tasks for it in first), "a flag": any(it.flags for it in first)}
    which = {1: "Place 1 touches", 2: "Places 1 and 2 touch"}.get(len(first), f"Places 1 to {len(first)} touch")
    return f"{which} {' or '.join(what for what, found in touched.items() if found)}." if first else ""


def _place_items(view: View, tile: Tile, places: Sequence[Numbered]) -> list[Item]:
    """Each act holds its place's letters, which outlast the number that is shown."""
    return [
        Item(
            wording.place_label(it),
            go(str(sensible(view, tile, it.place))),
            f"Touches {touched}" if (touched := wording.touched(it.place)) else "",
        )
        for it in places
    ]


def _span(places: Sequence[Numbered]) -> str:
    return f"{places[0].number} to {places[-1].number}" if places[1:] else str(places[0].number)


def _place_menus(inputs: PanelInput[View], tile: Tile, places: Sequence[Numbered]) -> list[Row]:
    pages = [places[start : start + _MENU] for start in range(0, len(places), _MENU)]
    rows: list[Row] = []
    if len(pages) > _MENUS:
        cursors = [f"{_FROM}{page[0].number}" for page in pages]
        shown = cursors.index(inputs.cursor) if inputs.cursor in cursors else 0
        stretches = [
            Item(f"Places {_span(page)}", go(cursors[index]), chosen=index == shown) for index, page in enumerate(pages)
        ]
        rows, pages = [Menu("Which numbers", stretches)], [pages[shown]]
    return rows + [Menu(f"Choose a place: {_span(page)}", _place_items(inputs.view, tile, page)) for page in pages]


# The close-up


def _close_up(inputs: PanelInput[View], tile: Tile, ghost: Placement) -> Screen:
    view, places = inputs.view, numbered(inputs.view)
    number, place = places[ghost.label][:2]
    turns = legal_turns(view, place)
    outcomes = {turn: forecast(view, ghost._replace(turns=turn)) for turn in turns}
    outcome = outcomes[ghost.turns]

    items = [
        Item(
            wording.turn_label(tile, turn), go(str(ghost._replace(turns=turn))), _gist(each, place), turn == ghost.turns
        )
        for turn, each in outcomes.items()
    ]
    rows: list[Row] = [Menu("Turn the tile", items)]
    others = [other for other in places.values() if other.number != number]
    nearest = sorted(others, key=lambda other: distance(other.place.cell, place.cell))[:_MENU]
    if nearest:
        nearest.sort(key=lambda other: other.number)
        rows.append(Menu("Try another place nearby", _place_items(view, tile, nearest)))
    back = [Button("Whole map", go(""))] if others else []
    rows.append([*_turners(turns, ghost), *controls.heart_buttons(inputs, ghost)])
    rows.append([*_endings(inputs, ghost, outcome), *back, *controls.warehouse(inputs)])
    rows.append(reading.buttons(view, ghost))
    ending = f"**{inputs.confirm_label}**" if inputs.may_move else "**Suggest this**"
    hint = f"Turn it if you like, then {ending}." if len(turns) > 1 else f"It fits here only this way. Tap {ending}."
    # With one place there is no whole map before this, to say whose turn it is and how tiles are laid.
    lead = (
        f"**At {number}, outlined in blue.**" if others else f"{_whose_turn(inputs, tile)} There is one place for it."
    )
    lines = [f"{lead} {hint}", *wording.special(tile), *wording.effects(view, outcome, place)]
    lines += [] if others else wording.how(view)
    return Screen("\n".join(lines), rows, partial(art.close_up, view, outcome, number))


def _gist(outcome: Forecast, place: Place) -> str:
    phrases = task_phrases(outcome.completed, outcome.failed, outcome.advanced)
    phrases += [f"score {signed(outcome.points)}"] if outcome.points else []
    phrases += [wording.matches(outcome, place)] if place.facing.strip(EMPTY) else []
    return wording.clipped(("⚠️ " if outcome.failed else "") + " · ".join(phrases))


def _turners(turns: Sequence[int], ghost: Placement) -> list[Button]:
    at = turns.index(ghost.turns)
    return [
        Button(label, go(str(ghost._replace(turns=turns[(at + step) % len(turns)]))) if len(turns) > 1 else None)
        for label, step in (("↺ Turn left", -1), ("↻ Turn right", 1))
    ]


def _endings(inputs: PanelInput[View], ghost: Placement, outcome: Forecast) -> list[Button]:
    label = inputs.confirm_label
    if not inputs.may_move:
        last = Button("Suggest this", suggest(str(ghost)), "primary")
    elif outcome.failed:
        last = Button(f"{label} and fail {counted(len(outcome.failed), 'task')}", confirm(str(ghost)), "danger")
    else:
        last = Button(label, confirm(str(ghost)), "success")
    suggesting = inputs.suggest_beside_confirm(str(ghost._replace(heart="")))
    return [last, *suggesting]
