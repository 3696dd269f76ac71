"""Dorfromantik in the chat: choose a place on the whole map, then turn the tile in a close-up and confirm.

Its own cursors are ``HAND``, and ``_FROM`` and a label for one stretch of a list of places too long for the menus. So
a placement is two choices away, or at worst three.
"""

from collections.abc import Sequence
from functools import partial

from bot.panels.dorfromantik import controls, wording
from bot.panels.screen import HAND, Button, Item, Menu, PanelInput, Row, Screen, confirm, go, suggest
from engine.dorfromantik.descriptions import tile_name
from engine.dorfromantik.forecast import Forecast, forecast, task_phrases
from engine.dorfromantik.grid import distance
from engine.dorfromantik.map import Place
from engine.dorfromantik.notation import Placement
from engine.dorfromantik.placing import legal_places, legal_turns
from engine.dorfromantik.tiles import EMPTY, Tile
from engine.dorfromantik.view import View
from engine.values import who
from engine.wording import counted
from render.dorfromantik import art, captions
from render.lettering import signed

_FROM = "from "
_MENU, _MENUS, _NOTE = 25, 4, 100


def panel(inputs: PanelInput[View]) -> Screen:
    view, tile = inputs.view, inputs.view.tile
    board = partial(inputs.art.board, view, inputs.names)
    if tile is None:
        return Screen(wording.idle(view), picture=board)
    if inputs.cursor == HAND:
        return _hand(inputs, tile)
    if inputs.cursor == controls.SCORING:
        return Screen(wording.scoring(view), [[Button("Back to the map", go(""), "primary")]], board)
    places = legal_places(view)
    if ghost := controls.recall(inputs):
        return _close_up(inputs, tile, places, ghost)
    text = "\n".join([_lead(inputs, tile, places), *wording.special(tile), inputs.art.status(view), wording.HOW])
    buttons = [*controls.warehouse(inputs), Button("How to score", go(controls.SCORING))]
    return Screen(text, [*_place_menus(inputs, tile, places), buttons], board)


def _hand(inputs: PanelInput[View], tile: Tile) -> Screen:
    lead = "**Your turn.**" if inputs.due else f"**{who(inputs.view.turn)} is to play.**"
    lines = [f"{lead} Nobody holds a hand in this game: everyone sees the same.", *captions.hand(inputs.view)]
    onward = Button("Choose a place" if inputs.due else "Suggest a place", go(""), "primary")
    return Screen(
        "\n".join([*lines, *wording.special(tile)]),
        [[onward, *controls.warehouse(inputs)]],
        partial(art.hand, inputs.view),
    )


# Choosing a place


def _lead(inputs: PanelInput[View], tile: Tile, places: Sequence[Place]) -> str:
    view = inputs.view
    name = tile_name(tile, view.marker)
    if not places:
        return wording.must_draw(view, tile)
    pick = "Pick the letter of a white place below"
    if not inputs.due:
        source = "may lay the warehouse's tile" if view.phase == "choose" else f"is to lay {name}"
        return f"**{who(view.turn)} {source}.** {pick} to try it yourself, and suggest it if you like."
    if view.phase == "choose":
        return f"**Your turn: lay the warehouse's tile, or draw.** It is {name}. {pick} to try it, or draw instead."
    return f"**Your turn: lay {name}.** {pick}. You can then turn the tile and see what it does before you confirm."


def _place_items(view: View, tile: Tile, places: Sequence[Place]) -> list[Item]:
    """Each says where its place is and what it touches, and nothing of how good it is."""
    land = view.map
    middle = wording.middle_of(land)
    items = []
    for place in places:
        tasks = [task for task in view.active if place.cell in land.territory(task.cell, task.terrain).exits]
        touched = wording.touched(place)
        label = f"{place.label} · {wording.bearing(place.cell, middle)}"
        label += f" · next to {captions.progress(tasks)}" if tasks else ""
        items.append(
            Item(label, go(str(controls.sensible(view, tile, place))), f"Touches {touched}" if touched else "")
        )
    return items


def _span(places: Sequence[Place]) -> str:
    return places[0].label if len(places) == 1 else f"{places[0].label} to {places[-1].label}"


def _place_menus(inputs: PanelInput[View], tile: Tile, places: Sequence[Place]) -> list[Row]:
    pages = [places[start : start + _MENU] for start in range(0, len(places), _MENU)]
    rows: list[Row] = []
    if len(pages) > _MENUS:
        cursors = [_FROM + page[0].label for page in pages]
        shown = cursors.index(inputs.cursor) if inputs.cursor in cursors else 0
        stretches = [
            Item(f"Places {_span(page)}", go(cursors[index]), chosen=index == shown) for index, page in enumerate(pages)
        ]
        rows, pages = [Menu("Which letters", stretches)], [pages[shown]]
    return rows + [Menu(f"Choose a place: {_span(page)}", _place_items(inputs.view, tile, page)) for page in pages]


# The close-up


def _close_up(inputs: PanelInput[View], tile: Tile, places: Sequence[Place], ghost: Placement) -> Screen:
    view = inputs.view
    place = next(place for place in places if place.label == ghost.label)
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
    others = sorted((other for other in places if other != place), key=lambda other: distance(other.cell, place.cell))
    if nearest := set(others[:_MENU]):
        rows.append(Menu("Try another place nearby", _place_items(view, tile, [p for p in places if p in nearest])))
    rows += [[*_turners(turns, ghost), *controls.heart_buttons(inputs, ghost)], _endings(inputs, ghost, outcome)]
    ending = "**Confirm**" if inputs.due else "**Suggest this**"
    hint = f"Turn it if you like, then {ending}." if len(turns) > 1 else f"It fits here only this way. Tap {ending}."
    lines = [
        f"**At {ghost.label}, outlined in blue.** {hint}",
        *wording.special(tile),
        *wording.effects(view, outcome, place),
    ]
    return Screen("\n".join(lines), rows, partial(art.close_up, view, outcome, ghost.label))


def _gist(outcome: Forecast, place: Place) -> str:
    phrases = task_phrases(outcome.completed, outcome.failed, outcome.advanced)
    phrases += [f"score {signed(outcome.points)}"] if outcome.points else []
    phrases += [wording.matches(outcome, place)] if place.facing.strip(EMPTY) else []
    text = ("⚠️ " if outcome.failed else "") + " · ".join(phrases)
    return text if len(text) <= _NOTE else text[: _NOTE - 1] + "…"


def _turners(turns: Sequence[int], ghost: Placement) -> list[Button]:
    at = turns.index(ghost.turns)
    return [
        Button(label, go(str(ghost._replace(turns=turns[(at + step) % len(turns)]))) if len(turns) > 1 else None)
        for label, step in (("↺ Turn left", -1), ("↻ Turn right", 1))
    ]


def _endings(inputs: PanelInput[View], ghost: Placement, outcome: Forecast) -> list[Button]:
    if not inputs.due:
        last = Button("Suggest this", suggest(str(ghost)), "primary")
    elif outcome.failed:
        last = Button(f"Confirm and fail {counted(len(outcome.failed), 'task')}", confirm(str(ghost)), "danger")
    else:
        last = Button("Confirm", confirm(str(ghost)), "success")
    return [last, Button("Whole map", go("")), *controls.warehouse(inputs)]
