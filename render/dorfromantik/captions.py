"""The position in words: captions, the status line, alt text and the text twin."""

from collections.abc import Sequence

from engine.dorfromantik.campaign_path import rank
from engine.dorfromantik.descriptions import tile_name, turn_name
from engine.dorfromantik.forecast import Forecast, task_phrases
from engine.dorfromantik.grid import SIDES, Cell
from engine.dorfromantik.map import Laid, Map, Place
from engine.dorfromantik.numbering import bearing, coast, numbered
from engine.dorfromantik.placing import legal_turns
from engine.dorfromantik.scoring import SPECIAL_POINTS, flags, sheet
from engine.dorfromantik.tiles import CLOUD, EMPTY, NAMES, TASK_TERRAINS, Tile
from engine.dorfromantik.unlocks import UNLOCKS
from engine.dorfromantik.view import Task, View
from engine.values import who
from engine.wording import counted, listed

MAX_ALT = 1024
_MOST_SIZES = 6
EDGE_NAMES = NAMES | {CLOUD: "cloud"}


def duty(view: View) -> str:
    """What the player on turn has to do, to go beside a picture of the tile."""
    if view.phase == "choose":
        return "warehouse tile, or draw?"
    if view.drawn is None:
        return "the tile is laid"
    if view.drawn.special:
        return f"lay the {UNLOCKS[view.drawn.special].name}"
    return f"lay this {NAMES[view.drawn.task]} task" if view.drawn.task else "lay this tile"


def piles(view: View) -> str:
    return f"Left: {counted(view.landscapes_left, 'landscape')}, {counted(view.tasks_left, 'task tile')}"


def progress(tasks: Sequence[Task]) -> str:
    """Such as ``forest 3/5, track 1/4``."""
    return ", ".join(f"{NAMES[task.terrain]} {task.progress}" for task in tasks) or "none"


def edges(tile: Tile) -> str:
    return ", ".join(EDGE_NAMES[edge] for edge in tile.edges)


def status(view: View) -> str:
    total = sheet(view).total
    if view.over:
        done = counted(len(view.completed), "task")
        return f"**{counted(total, 'point')}: {rank(total).title}** · {done} completed, {len(view.failed)} failed"
    return f"**{counted(total, 'point')}** · Tasks: {progress(view.active)} · {piles(view)}"


def hand(view: View) -> list[str]:
    """The drawn tile, and whichever of the warehouse and hearts are in play."""
    lines = []
    if view.drawn:
        lines.append(f"Drawn: {tile_name(view.drawn, view.marker)}. Clockwise from the top: {edges(view.drawn)}.")
    if view.stored:
        lines.append(f"In the warehouse: {tile_name(view.stored)}. Clockwise from the top: {edges(view.stored)}.")
    elif "warehouse" in view.unlocks:
        lines.append("The warehouse is empty.")
    if view.hearts:
        kinds = [counted(view.hearts.count(kind), f"{kind} heart") for kind in dict.fromkeys(view.hearts)]
        lines.append(f"Still to place: {listed(kinds)}.")
    return lines


def markers(view: View) -> list[str]:
    return [f"**Markers still to come:** {markers_left(view)}"]


def markers_left(view: View) -> str:
    """The numbers that have yet to be drawn for each type of task."""
    left = [
        f"{NAMES[terrain]} {', '.join(map(str, numbers))}"
        for terrain in TASK_TERRAINS
        if (numbers := view.unseen.markers.get(terrain))
    ]
    return " · ".join(left) or "none"


def sizes(view: View) -> list[str]:
    """For each terrain, its largest territories that can still grow."""
    lines = ["**Open territories** of two tiles or more, by size"]
    for terrain in TASK_TERRAINS:
        growing = [area for area in view.map.territories(terrain) if area.size > 1 and not area.closed]
        told = [f"{area.size} ({bearing(view.map, area.middle)})" for area in growing[:_MOST_SIZES]]
        more = f" and {len(growing) - len(told)} more" if growing[_MOST_SIZES:] else ""
        lines.append(f"- {NAMES[terrain].capitalize()}: {', '.join(told) or 'none'}{more}")
    return lines


def whereabouts(view: View, laid: Laid) -> str:
    """Of a special tile on the map, such as ``in the north, worth 10 now``."""
    worth = SPECIAL_POINTS.get(laid.tile.special)
    return f"in the {bearing(view.map, laid.cell)}" + (f", worth {worth(view, laid.cell)} now" if worth else "")


def _scoring(view: View) -> str:
    return ", ".join(f"{line.label} {line.points}" for line in sheet(view).lines if line.points) or "nothing yet"


def as_alt(*sentences: str) -> str:
    text = " ".join(sentences)
    return text if len(text) <= MAX_ALT else text[: MAX_ALT - 1] + "…"


def alt(view: View) -> str:
    tiles, total = counted(len(view.map.tiles), "hexagonal tile"), counted(sheet(view).total, "point")
    if view.over:
        return as_alt(f"A finished Dorfromantik landscape of {tiles}, worth {total}: {_scoring(view)}.")
    opening = f"A Dorfromantik landscape of {tiles}, with {counted(len(view.map.places), 'open place')} and {total}."
    return as_alt(opening, hand_alt(view))


def hand_alt(view: View) -> str:
    return as_alt(*hand(view), f"Active tasks: {progress(view.active)}.", f"{piles(view)}.")


def ghost_alt(view: View, ghost: Forecast, number: int) -> str:
    laid = ghost.view.map.tiles[-1]
    return as_alt(
        f"The map with {tile_name(laid.tile, view.marker)} tried at {number}, outlined in blue.",
        f"Clockwise from the top: {edges(laid.tile)}.",
        f"Tasks: {', '.join(task_phrases(ghost.completed, ghost.failed, ghost.advanced)) or 'no change'}.",
        f"The score would be {sheet(ghost.view).total}.",
    )


def _where(cell: Cell) -> str:
    return f"({cell[0]}, {cell[1]})"


def _turns(turns: Sequence[int]) -> str:
    """Such as ``as drawn or turned 60°, 120°``."""
    if len(turns) == 6:
        return "any way round"
    turned = ", ".join(f"{60 * turn}°" for turn in turns if turn)
    return " or ".join(filter(None, [turn_name(0) if 0 in turns else "", turned and f"turned {turned}"]))


def _place(view: View, place: Place) -> str:
    met = [f"{side} {EDGE_NAMES[edge]}" for side, edge in zip(SIDES, place.facing, strict=True) if edge != EMPTY]
    fits = "does not fit"
    if found := numbered(view).get(place.label):
        fits = f"number {found.number} for this tile, which fits {_turns(legal_turns(view, place))}"
    return f"{place.label} {_where(place.cell)}: {', '.join(met) or 'no neighbours'}; {fits}"


def _tile(laid: Laid) -> str:
    tile = laid.tile
    extras = [UNLOCKS[tile.special].name] if tile.special else []
    extras += [f"{NAMES[tile.task]} task tile"] if tile.task else []
    extras += [f"{NAMES[flag]} flag" for flag in tile.flags]
    extras += [f"{tile.sheep} sheep"] if tile.sheep else []
    extras += ["level crossing" for _ in range(tile.crossings)]
    extras += [f"{laid.heart} heart"] if laid.heart else []
    return ", ".join([f"{_where(laid.cell)} {tile.edges}", *extras])


def _exits(land: Map, cell: Cell, terrain: str) -> str:
    labels = sorted(land.places[beyond].label for beyond in land.territory(cell, terrain).exits)
    return f"open at {' '.join(labels)}" if labels else "closed"


def twin(view: View) -> str:
    return "\n".join(filter(None, [score_twin(view), map_twin(view)]))


def score_twin(view: View) -> str:
    lines = [status(view), f"Scored: {_scoring(view)}."]
    return "\n".join(lines if view.over else [*lines, f"{who(view.turn)} is to play.", *hand(view)])


def map_twin(view: View) -> str:
    land = view.map
    lines = []
    if not view.over:
        lines += [
            f"Task: {progress([task])} at {_where(task.cell)}, {_exits(land, task.cell, task.terrain)}."
            for task in view.active
        ]
        lines += [
            f"Flag: {NAMES[area.terrain]} of {area.size} at {_where(cell)}, {_exits(land, cell, area.terrain)}."
            for cell, area in flags(land)
        ]
        if view.last:
            lines.append(f"{who(view.last.seat)} laid the last tile, at {_where(view.last.cell)}.")
        cells = dict.fromkeys([*(it.place.cell for it in numbered(view).values()), *coast(land)])
        places = [land.places[cell] for cell in cells]
        lines += [
            "**Open places** by their letters, with what each side would meet",
            *(_place(view, place) for place in places),
        ]
    if view.balloon:
        lines.append(f"The balloon is at {_where(view.balloon)}.")
    if land.tiles:
        key = ", ".join(f"{letter} {name}" for letter, name in NAMES.items())
        lines.append(f"**Tiles** at (column, row), with edges clockwise from the top: {key}")
        lines.append("Each column lies half a tile lower than the one to its left.")
    return "\n".join([*lines, *map(_tile, land.tiles)])
