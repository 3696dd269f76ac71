"""Tiles, moves and what happened, in words."""

from engine.dorfromantik.forecast import task_name, task_phrases, why_failed
from engine.dorfromantik.notation import DRAW, Placement
from engine.dorfromantik.numbering import bearing, numbered
from engine.dorfromantik.placing import check, task_changes
from engine.dorfromantik.scoring import flags, sheet
from engine.dorfromantik.tiles import NAMES, Tile
from engine.dorfromantik.unlocks import UNLOCKS
from engine.dorfromantik.view import View
from engine.values import Event, who
from engine.wording import listed


def tile_name(tile: Tile, marker: int = 0) -> str:
    """Such as ``a forest 5 task tile`` or ``a tile of grain, track and meadow``."""
    if tile.task:
        kind = f"{NAMES[tile.task]} {marker}" if marker else NAMES[tile.task]
        return f"the {UNLOCKS[tile.special].name} ({kind} task)" if tile.special else f"a {kind} task tile"
    if tile.special:
        return f"the {UNLOCKS[tile.special].name}"
    shown = [f"flagged {name}" if edge in tile.flags else name for edge, name in NAMES.items() if edge in tile.edges]
    return f"a tile of {listed(shown)}"


def turn_name(turns: int) -> str:
    """``as drawn``, or such as ``turned 120°``, which is clockwise."""
    return f"turned {60 * turns}°" if turns else "as drawn"


def describe(view: View, move: Placement | str) -> str:
    """A legal move, with what it does to the tasks."""
    if not isinstance(move, Placement):
        return "Draw a landscape tile" if move == DRAW else "Put the tile in the warehouse and draw another"
    changes = task_changes(view, *check(view, move))
    what, where = "Stored tile at" if view.phase == "choose" else "Lay at", numbered(view)[move.label]
    text = f"{what} {where.number} ({where.bearing}), {turn_name(move.turns)}"
    text += f", with a {move.heart} heart" if move.heart else ""
    if phrases := task_phrases(changes.completed, changes.failed, changes.advanced):
        text += f": {', '.join(phrases)}"
    return text


def laying(before: View, after: View) -> list[Event]:
    """What happened when a tile was laid. It gives no letters or number, which would soon mean another place."""
    laid = after.map.tiles[-1]
    source = " from the warehouse" if before.phase == "choose" else ""
    heart = f", with a {laid.heart} heart" if laid.heart else ""
    where = f" in the {bearing(before.map, laid.cell)}" if before.map.tiles else ""
    told = [f"{who(before.turn)} laid {tile_name(laid.tile, before.marker)}{source}{where}{heart}."]
    told += [
        f"The {task_name(task)} task was completed{', and scores twice' if task.doubled else ''}."
        for task in after.completed[len(before.completed) :]
    ]
    told += [
        f"The {task_name(task)} task failed: it {why_failed(task)}." for task in after.failed[len(before.failed) :]
    ]
    for flag in flags(after.map):
        terrain = flag.territory.terrain
        if flag.points and (flag.cell == laid.cell or not before.map.territory(flag.cell, terrain).closed):
            told.append(f"A flag's {NAMES[terrain]} was closed, for {flag.points}.")
    if before.balloon and after.balloon != before.balloon:
        told.append("The balloon drifted onto the new tile.")
    return [Event(text) for text in told]


def discarding(view: View) -> Event:
    """The drawn tile fits nowhere."""
    name = tile_name(view.drawn, view.marker) if view.drawn else "the tile"
    return Event(f"There was no place for {name}, so it left the game.")


def ending(view: View) -> list[Event]:
    lost = [Event("The tile in the warehouse was never laid.")] if view.stored else []
    return [*lost, Event(f"The landscape tiles ran out. The team scored {sheet(view).total}.", headline=True)]
