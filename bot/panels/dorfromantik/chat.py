"""Dorfromantik's panel: choose a place on the whole map, then turn the tile in a close-up and confirm.

The cursor is empty for the whole map, a placement for its close-up, ``HAND``, ``_SCORING``, or ``_FROM`` and a label
for one stretch of a list of places too long for the menus. So a placement is two choices away, or at worst three.
"""

import math
from collections.abc import Sequence
from functools import partial

from bot.panels.screen import HAND, Button, Item, Menu, PanelInput, Row, Screen, confirm, go, suggest
from engine.dorfromantik.descriptions import tile_name
from engine.dorfromantik.forecast import Forecast, forecast, task_name, task_phrases, why_failed
from engine.dorfromantik.grid import SIDES, Cell, distance
from engine.dorfromantik.map import Heart, Place
from engine.dorfromantik.notation import DRAW, STORE, Placement, parse_move
from engine.dorfromantik.placing import can_store, legal_hearts, legal_places, legal_turns, task_changes
from engine.dorfromantik.scoring import flags, matching_edges, sheet
from engine.dorfromantik.tiles import EMPTY, GRAIN, LINES, MEADOW, NAMES, Tile
from engine.dorfromantik.unlocks import UNLOCKS
from engine.dorfromantik.view import View
from engine.errors import MalformedMove
from engine.values import who
from engine.wording import counted, listed
from render.dorfromantik import art, captions
from render.lettering import signed

_SCORING = "scoring"
_FROM = "from "
_MENU, _MENUS, _NOTE = 25, 4, 100
_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
_TERRITORIES = NAMES | {GRAIN: "grain field"}
_HEARTS: dict[Heart, str] = {"red": "❤️", "golden": "💛"}
_HOW = (
    "-# A task scores when its forest, grain, village, track or stream has exactly its number of tiles; "
    "arrows show where it can grow. Track must meet track and stream must meet stream. Other edges need not match."
)
_RULES = (
    "**How the team scores**",
    "- **Tasks.** A marker such as 3/5 has 3 tiles joined to it by its own terrain, and scores 5 at exactly 5. "
    "It fails if it jumps past its number, or is shut in short of it.",
    "- **Flags.** A flag scores 1 for each tile of its territory, once no edge of that territory is left open.",
    "- **Track and stream.** The longest of each scores 1 a tile.",
    "The game ends when the landscape tiles run out.",
)


def panel(inputs: PanelInput[View]) -> Screen:
    view, tile = inputs.view, inputs.view.tile
    board = partial(inputs.art.board, view, inputs.names)
    if tile is None:
        reason = "The landscape is finished." if view.over else "There is no tile to lay."
        return Screen(f"{reason}\n{inputs.art.status(view)}", picture=board)
    if inputs.cursor == HAND:
        return _hand(inputs, tile)
    if inputs.cursor == _SCORING:
        lines = ", ".join(f"{line.label} {line.points}" for line in sheet(view).lines if line.points)
        text = "\n".join([*_RULES, inputs.art.status(view), lines])
        return Screen(text.strip(), [[Button("Back to the map", go(""), "primary")]], board)
    places = legal_places(view)
    if ghost := _recall(inputs):
        return _close_up(inputs, tile, places, ghost)
    text = "\n".join([_lead(inputs, tile, places), *_special(tile), inputs.art.status(view), _HOW])
    buttons = [*_warehouse(inputs), Button("How to score", go(_SCORING))]
    return Screen(text, [*_place_menus(inputs, tile, places), buttons], board)


def _recall(inputs: PanelInput[View]) -> Placement | None:
    try:
        ghost = parse_move(inputs.cursor)
    except MalformedMove:
        return None
    if not isinstance(ghost, Placement) or (place := inputs.view.map.place(ghost.label)) is None:
        return None
    return ghost if ghost.turns in legal_turns(inputs.view, place) and ghost.heart in ("", *_hearts(inputs)) else None


def _hearts(inputs: PanelInput[View]) -> tuple[Heart, ...]:
    """A suggestion is only a place and a turn."""
    return legal_hearts(inputs.view) if inputs.due else ()


def _special(tile: Tile) -> list[str]:
    return [f"**{UNLOCKS[tile.special].name}:** {UNLOCKS[tile.special].text}"] if tile.special else []


def _warehouse(inputs: PanelInput[View]) -> list[Button]:
    if inputs.due and inputs.view.phase == "choose":
        return [Button("Draw a new tile instead", confirm(DRAW), "primary")]
    return [Button("Store it and draw another", confirm(STORE))] if inputs.due and can_store(inputs.view) else []


def _hand(inputs: PanelInput[View], tile: Tile) -> Screen:
    lead = "**Your turn.**" if inputs.due else f"**{who(inputs.view.turn)} is to play.**"
    lines = [f"{lead} Nobody holds a hand in this game: everyone sees the same.", *captions.hand(inputs.view)]
    onward = Button("Choose a place" if inputs.due else "Suggest a place", go(""), "primary")
    return Screen("\n".join([*lines, *_special(tile)]), [[onward, *_warehouse(inputs)]], partial(art.hand, inputs.view))


# Choosing a place


def _lead(inputs: PanelInput[View], tile: Tile, places: Sequence[Place]) -> str:
    view = inputs.view
    name = tile_name(tile, view.marker)
    if not places:
        return f"**The warehouse holds {name}**, but it fits nowhere, so {who(view.turn)} has to draw."
    pick = "Pick the letter of a white place below"
    if not inputs.due:
        source = "may lay the warehouse's tile" if view.phase == "choose" else f"is to lay {name}"
        return f"**{who(view.turn)} {source}.** {pick} to try it yourself, and suggest it if you like."
    if view.phase == "choose":
        return f"**Your turn: lay the warehouse's tile, or draw.** It is {name}. {pick} to try it, or draw instead."
    return f"**Your turn: lay {name}.** {pick}. You can then turn the tile and see what it does before you confirm."


def _sensible(view: View, tile: Tile, place: Place) -> Placement:
    """The turn to start on: it fails the fewest tasks, then helps the most, then matches the most edges."""

    def merit(turns: int) -> tuple[int, ...]:
        turned = tile.turned(turns)
        changes = task_changes(view, place, turned)
        grown = sum(task.size for task in changes.advanced)
        return -len(changes.failed), len(changes.completed), grown, matching_edges(turned.edges, place.facing)

    return Placement(place.label, max(legal_turns(view, place), key=merit))


def _bearing(cell: Cell, origin: tuple[float, float]) -> str:
    across, down = cell[0] - origin[0], cell[1] - origin[1]
    x, y = 1.5 * across, math.sqrt(3) * (down + across / 2)
    return _COMPASS[round(math.atan2(y, x) / (math.pi / 4)) % 8] if math.hypot(x, y) > 1 else "middle"


def _place_items(view: View, tile: Tile, places: Sequence[Place]) -> list[Item]:
    """Each says where its place is and what it touches, and nothing of how good it is."""
    land = view.map
    cells = land.at or land.places
    middle = sum(q for q, _ in cells) / len(cells), sum(r for _, r in cells) / len(cells)
    items = []
    for place in places:
        tasks = [task for task in view.active if place.cell in land.territory(task.cell, task.terrain).exits]
        touched = listed([captions.EDGE_NAMES[edge] for edge in dict.fromkeys(place.facing) if edge != EMPTY])
        label = f"{place.label} · {_bearing(place.cell, middle)}"
        label += f" · next to {captions.progress(tasks)}" if tasks else ""
        items.append(Item(label, go(str(_sensible(view, tile, place))), f"Touches {touched}" if touched else ""))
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
        Item(_turn_label(tile, turn), go(str(ghost._replace(turns=turn))), _gist(each, place), turn == ghost.turns)
        for turn, each in outcomes.items()
    ]
    rows: list[Row] = [Menu("Turn the tile", items)]
    others = sorted((other for other in places if other != place), key=lambda other: distance(other.cell, place.cell))
    if nearest := set(others[:_MENU]):
        rows.append(Menu("Try another place nearby", _place_items(view, tile, [p for p in places if p in nearest])))
    rows += [[*_turners(turns, ghost), *_heart_buttons(inputs, ghost)], _endings(inputs, ghost, outcome)]
    ending = "**Confirm**" if inputs.due else "**Suggest this**"
    hint = f"Turn it if you like, then {ending}." if len(turns) > 1 else f"It fits here only this way. Tap {ending}."
    lines = [f"**At {ghost.label}, outlined in blue.** {hint}", *_special(tile), *_effects(view, outcome, place)]
    return Screen("\n".join(lines), rows, partial(art.close_up, view, outcome, ghost.label))


def _turn_label(tile: Tile, turns: int) -> str:
    """Such as ``Turned 120°: track at top and bottom``, by whichever terrain shows the turn best."""
    edges = tile.turned(turns).edges
    terrain = tile.task or min(edges, key=lambda edge: (edge == MEADOW, edge not in LINES, edges.count(edge), edge))
    sides = [side for side, edge in zip(SIDES, edges, strict=True) if edge == terrain]
    missing = [side for side in SIDES if side not in sides]
    where = f"at {listed(sides)}" if len(sides) <= 3 else f"except at {listed(missing)}" if missing else "all round"
    return f"{f'Turned {60 * turns}°' if turns else 'As drawn'}: {captions.EDGE_NAMES[terrain]} {where}"


def _matches(outcome: Forecast, place: Place) -> str:
    matched = matching_edges(outcome.view.map.tiles[-1].tile.edges, place.facing)
    return f"{matched} of {counted(6 - place.facing.count(EMPTY), 'edge')} matched"


def _gist(outcome: Forecast, place: Place) -> str:
    phrases = task_phrases(outcome.completed, outcome.failed, outcome.advanced)
    phrases += [f"score {signed(outcome.points)}"] if outcome.points else []
    phrases += [_matches(outcome, place)] if place.facing.strip(EMPTY) else []
    text = ("⚠️ " if outcome.failed else "") + " · ".join(phrases)
    return text if len(text) <= _NOTE else text[: _NOTE - 1] + "…"


def _turners(turns: Sequence[int], ghost: Placement) -> list[Button]:
    at = turns.index(ghost.turns)
    return [
        Button(label, go(str(ghost._replace(turns=turns[(at + step) % len(turns)]))) if len(turns) > 1 else None)
        for label, step in (("↺ Turn left", -1), ("↻ Turn right", 1))
    ]


def _heart_buttons(inputs: PanelInput[View], ghost: Placement) -> list[Button]:
    return [
        Button("Take heart off", go(str(ghost._replace(heart=""))), "primary", _HEARTS[heart])
        if heart == ghost.heart
        else Button(f"Add {heart} heart", go(str(ghost._replace(heart=heart))), emoji=_HEARTS[heart])
        for heart in _hearts(inputs)
    ]


def _endings(inputs: PanelInput[View], ghost: Placement, outcome: Forecast) -> list[Button]:
    if not inputs.due:
        last = Button("Suggest this", suggest(str(ghost)), "primary")
    elif outcome.failed:
        last = Button(f"Confirm and fail {counted(len(outcome.failed), 'task')}", confirm(str(ghost)), "danger")
    else:
        last = Button("Confirm", confirm(str(ghost)), "success")
    return [last, Button("Whole map", go("")), *_warehouse(inputs)]


def _effects(view: View, outcome: Forecast, place: Place) -> list[str]:
    """All that the placement would do, failures first."""
    lines = [f"⚠️ **This fails the {task_name(task)} task:** {why_failed(task)}." for task in outcome.failed]
    lines += [
        f"✅ **Completes the {task_name(task)} task**{', which scores twice' if task.doubled else ''}."
        for task in outcome.completed
    ]
    lines += [
        f"- {'Starts' if task.cell == place.cell else 'Advances'} the {NAMES[task.terrain]} task: **{task.progress}**."
        for task in outcome.advanced
    ]
    if not lines:
        lines.append("- No task changes.")
    flagged = {flag.territory for flag in flags(outcome.view.map)}
    if closed := [
        f"{'a flagged' if area in flagged else 'a'} {_TERRITORIES[area.terrain]} of {area.size}"
        for area in outcome.closed
    ]:
        lines.append(f"- Closes {listed(closed)}.")
    if outcome.view.map.tiles[-1].heart:
        lines.append(f"- The heart has {_matches(outcome, place)} so far, and is counted at the end.")
    before = sheet(view).total
    gains = ", ".join(f"{line.label} {signed(line.points)}" for line in outcome.gains)
    return [*lines, f"**Score {before} → {before + outcome.points}** ({gains})" if gains else f"Score stays {before}."]
