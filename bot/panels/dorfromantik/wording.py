"""The text that the chat and the map page share."""

from collections.abc import Sequence

from engine.dorfromantik.descriptions import tile_name, turn_name
from engine.dorfromantik.forecast import Forecast, task_name, why_failed
from engine.dorfromantik.grid import SIDES
from engine.dorfromantik.map import Place
from engine.dorfromantik.numbering import Numbered
from engine.dorfromantik.scoring import flags, matching_edges, sheet
from engine.dorfromantik.tiles import EMPTY, GRAIN, LINES, MEADOW, NAMES, Tile, rotations
from engine.dorfromantik.unlocks import UNLOCKS
from engine.dorfromantik.view import View
from engine.values import who
from engine.wording import counted, listed
from render.dorfromantik import captions
from render.lettering import signed

_MENU_TEXT = 100
TERRITORIES = NAMES | {GRAIN: "grain field"}
_NEWCOMER = 2
"""The turns each for which the rules of laying are repeated."""
_HOW = (
    "-# A task scores when its forest, grain, village, track or stream has exactly its number of tiles; "
    "arrows show where it can grow. Track must meet track and stream must meet stream. Other edges need not match."
)


def how(view: View) -> list[str]:
    return [_HOW] if len(view.map.tiles) < _NEWCOMER * view.seats else []


def idle(view: View) -> str:
    """For a position with no tile to try."""
    reason = "The landscape is finished." if view.over else "There is no tile to lay."
    return f"{reason}\n{captions.status(view)}"


def offer(may_place: bool) -> str:
    """What a teammate can do with the tile that they are trying."""
    return "place or suggest it" if may_place else "suggest it if you like"


def must_draw(view: View, tile: Tile) -> str:
    return f"**The warehouse holds {tile_name(tile)}**, but it fits nowhere, so {who(view.turn)} has to draw."


def special(tile: Tile) -> list[str]:
    return [f"**{UNLOCKS[tile.special].name}:** {UNLOCKS[tile.special].text}"] if tile.special else []


def touched(place: Place) -> str:
    return listed([captions.EDGE_NAMES[edge] for edge in dict.fromkeys(place.facing) if edge != EMPTY])


def place_label(numbered: Numbered) -> str:
    """Such as ``3 · north · next to forest 2/5``. It says nothing of how good the place is."""
    near = [captions.progress(numbered.tasks)] if numbered.tasks else []
    near += dict.fromkeys(f"{NAMES[flag.territory.terrain]} flag" for flag in numbered.flags)
    label = f"{numbered.number} · {numbered.bearing}" + (f" · next to {', '.join(near)}" if near else "")
    return clipped(label)


def clipped(text: str) -> str:
    """For a menu."""
    return text if len(text) <= _MENU_TEXT else text[: _MENU_TEXT - 1] + "…"


def turn_label(tile: Tile, turns: int) -> str:
    """Such as ``Turned 120°: track at top and bottom``, with as many terrains as it takes to tell the turns apart."""
    edges = tile.turned(turns).edges
    ranked = sorted(set(edges), key=lambda it: (it != tile.task, it == MEADOW, it not in LINES, edges.count(it), it))
    told: list[str] = []
    for terrain in ranked:
        if not told or _looks(edges, [*told, terrain]) > _looks(edges, told):
            told.append(terrain)
    return f"{turn_name(turns).capitalize()}: {'; '.join(_lie(edges, terrain) for terrain in told)}"


def _looks(edges: str, terrains: Sequence[str]) -> int:
    """How many turns these terrains alone can tell apart."""
    return len(rotations("".join(edge if edge in terrains else EMPTY for edge in edges)))


def _lie(edges: str, terrain: str) -> str:
    sides = [side for side, edge in zip(SIDES, edges, strict=True) if edge == terrain]
    missing = [side for side in SIDES if side not in sides]
    where = f"at {listed(sides)}" if len(sides) <= 3 else f"except at {listed(missing)}" if missing else "all round"
    return f"{captions.EDGE_NAMES[terrain]} {where}"


def matches(outcome: Forecast, place: Place) -> str:
    matched = matching_edges(outcome.view.map.tiles[-1].tile.edges, place.facing)
    return f"{matched} of {counted(6 - place.facing.count(EMPTY), 'edge')} matched"


def effects(view: View, outcome: Forecast, place: Place) -> list[str]:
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
        f"{'a flagged' if area in flagged else 'a'} {TERRITORIES[area.terrain]} of {area.size}"
        for area in outcome.closed
    ]:
        lines.append(f"- Closes {listed(closed)}.")
    if outcome.view.map.tiles[-1].heart:
        lines.append(f"- The heart has {matches(outcome, place)} so far, and is counted at the end.")
    before = sheet(view).total
    gains = ", ".join(f"{line.label} {signed(line.points)}" for line in outcome.gains)
    return [*lines, f"**Score {before} → {before + outcome.points}** ({gains})" if gains else f"Score stays {before}."]
