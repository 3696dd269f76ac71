"""The text that the chat and the map page share."""

import math

from engine.dorfromantik.descriptions import tile_name
from engine.dorfromantik.forecast import Forecast, task_name, why_failed
from engine.dorfromantik.grid import SIDES, Cell
from engine.dorfromantik.map import Map, Place
from engine.dorfromantik.scoring import flags, matching_edges, sheet
from engine.dorfromantik.tiles import EMPTY, GRAIN, LINES, MEADOW, NAMES, Tile
from engine.dorfromantik.unlocks import UNLOCKS
from engine.dorfromantik.view import View
from engine.values import who
from engine.wording import counted, listed
from render.dorfromantik import captions
from render.lettering import signed

_COMPASS = ("east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east")
TERRITORIES = NAMES | {GRAIN: "grain field"}
HOW = (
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


def idle(view: View) -> str:
    """For a position with no tile to try."""
    reason = "The landscape is finished." if view.over else "There is no tile to lay."
    return f"{reason}\n{captions.status(view)}"


def must_draw(view: View, tile: Tile) -> str:
    return f"**The warehouse holds {tile_name(tile)}**, but it fits nowhere, so {who(view.turn)} has to draw."


def scoring(view: View) -> str:
    lines = ", ".join(f"{line.label} {line.points}" for line in sheet(view).lines if line.points)
    return "\n".join([*_RULES, captions.status(view), lines]).strip()


def special(tile: Tile) -> list[str]:
    return [f"**{UNLOCKS[tile.special].name}:** {UNLOCKS[tile.special].text}"] if tile.special else []


def touched(place: Place) -> str:
    return listed([captions.EDGE_NAMES[edge] for edge in dict.fromkeys(place.facing) if edge != EMPTY])


def middle_of(land: Map) -> tuple[float, float]:
    cells = land.at or land.places
    return sum(q for q, _ in cells) / len(cells), sum(r for _, r in cells) / len(cells)


def bearing(cell: Cell, origin: tuple[float, float]) -> str:
    across, down = cell[0] - origin[0], cell[1] - origin[1]
    x, y = 1.5 * across, math.sqrt(3) * (down + across / 2)
    return _COMPASS[round(math.atan2(y, x) / (math.pi / 4)) % 8] if math.hypot(x, y) > 1 else "middle"


def turn_label(tile: Tile, turns: int) -> str:
    """Such as ``Turned 120°: track at top and bottom``, by whichever terrain shows the turn best."""
    edges = tile.turned(turns).edges
    terrain = tile.task or min(edges, key=lambda edge: (edge == MEADOW, edge not in LINES, edges.count(edge), edge))
    sides = [side for side, edge in zip(SIDES, edges, strict=True) if edge == terrain]
    missing = [side for side in SIDES if side not in sides]
    where = f"at {listed(sides)}" if len(sides) <= 3 else f"except at {listed(missing)}" if missing else "all round"
    return f"{f'Turned {60 * turns}°' if turns else 'As drawn'}: {captions.EDGE_NAMES[terrain]} {where}"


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
