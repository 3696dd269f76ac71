"""Every way to lay the tile, and what each does to the tasks, the flags and the longest track and stream.

The whole score is left to the itemised preview: working it out for every turn at every place costs far more.
"""

from collections.abc import Iterator
from functools import partial

from bot.panels.dorfromantik import wording
from bot.panels.dorfromantik.regions import hex_at
from bot.panels.touch import Box, Piece, Place, Placing, Spot, Turn
from engine.dorfromantik import map as maps
from engine.dorfromantik.aiming import merit
from engine.dorfromantik.descriptions import tile_name
from engine.dorfromantik.forecast import task_phrases
from engine.dorfromantik.notation import Placement
from engine.dorfromantik.numbering import numbered
from engine.dorfromantik.placing import legal_turns, task_changes
from engine.dorfromantik.scoring import Flag, flags, longest, matching_edges
from engine.dorfromantik.tiles import LINES, NAMES, Tile, rotations
from engine.dorfromantik.unlocks import HEART_POINTS
from engine.dorfromantik.view import View
from render.dorfromantik import panes
from render.dorfromantik.panes import UNITS

_RADIUS, _APOTHEM = int(UNITS.radius), UNITS.centre((1, 0))[1]
_TILE = Box(-_RADIUS, -_APOTHEM, 2 * _RADIUS, 2 * _APOTHEM)


def placing(view: View, tile: Tile, heart: maps.Heart) -> Placing:
    """For the view's tile, pictured and reckoned with this heart on it. The spots' moves leave the heart out."""
    faces = [tile.turned(turns) for turns in range(len(rotations(tile.edges)))]
    flown = flags(view.map)
    places, spots = list[Place](), list[Spot]()
    for index, (number, place, bearing, _, _) in enumerate(numbered(view).values()):
        touched = wording.touched(place)
        label = f"{number}, {bearing}{f', touching {touched}' if touched else ''}"
        places.append(Place(UNITS.centre(place.cell), label, hex_at(place.cell, 0.84)))
        last_exit = [flag for flag in flown if flag.territory.exits == {place.cell}]
        changes = {turns: task_changes(view, place, faces[turns]) for turns in legal_turns(view, place)}
        first = max(changes, key=lambda turns: merit(changes[turns], faces[turns], place))
        for turns in sorted(changes, key=lambda turns: (turns - first) % 6):
            _, completed, failed, advanced = changes[turns]
            notes = [*task_phrases(completed, (), advanced), *_gains(view.map, place, faces[turns], last_exit)]
            if heart:
                notes.append(f"heart +{HEART_POINTS[heart] * matching_edges(faces[turns].edges, place.facing)}")
            note = _sentence(notes) or ("" if failed else "No task changes")
            warning = _sentence(task_phrases((), failed, ()))
            spots.append(Spot(index, turns, str(Placement(place.label, turns)), note, warning))
    pictures = [
        Turn(wording.turn_label(tile, turns), partial(panes.tile, face, view.marker, heart))
        for turns, face in enumerate(faces)
    ]
    return Placing(places, [Piece(_sentence([tile_name(tile, view.marker)]), _TILE, pictures, spots, keeps_turn=False)])


def _sentence(phrases: list[str]) -> str:
    text = " · ".join(phrases)
    return text[:1].upper() + text[1:]


def _gains(land: maps.Map, place: maps.Place, tile: Tile, last_exit: list[Flag]) -> Iterator[str]:
    """``last_exit`` has the flags that are open only at this place, since no other on the map can close."""
    points = 0
    for cell, terrain in [
        *((cell, area.terrain) for cell, area in last_exit),
        *((place.cell, it) for it in tile.flags),
    ]:
        area = next(area for area in land.after(place, tile.edges, terrain) if cell in area.cells)
        points += Flag(cell, area).points
    if points:
        yield f"flags +{points}"
    for line in LINES:
        if line in tile.edges:
            size = land.after(place, tile.edges, line)[0].size if line in place.facing else 1
            if (gain := size - longest(land, line)) > 0:
                yield f"longest {NAMES[line]} +{gain}"
