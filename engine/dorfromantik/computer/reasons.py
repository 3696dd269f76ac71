"""Why the computer likes a move, or does not, in the game's terms."""

from collections.abc import Iterator

from engine.dorfromantik.computer.evaluation import Outlook
from engine.dorfromantik.forecast import Forecast, forecast, task_name, task_phrases
from engine.dorfromantik.notation import DRAW, Placement
from engine.dorfromantik.scoring import LONGEST_KEYS, TASK_KEYS, flags
from engine.dorfromantik.tiles import NAMES
from engine.dorfromantik.view import View

MAX_LENGTH = 150
_NOTICEABLE = 0.3
"""In points, or in tiles spared."""


def reason(view: View, outlook: Outlook, move: Placement | str) -> str:
    """Phrases about a legal move, the weightiest first, and as many as fit."""
    if not isinstance(move, Placement):
        if view.landscapes_left <= 1:
            return "draws the last landscape tile, so the one in the warehouse is never laid"
        return "keeps the stored tile for a better moment" if move == DRAW else "saves this tile for a better moment"
    seen = forecast(view, move)
    phrases = [*_tasks(seen), *_points(view, move, seen), *_prospects(view, outlook, seen)]
    phrases = list(dict.fromkeys(phrases)) or ["leaves the tasks as they stand"]
    while len("; ".join(phrases)) > MAX_LENGTH:
        phrases.pop()
    return "; ".join(phrases)


def _tasks(seen: Forecast) -> Iterator[str]:
    yield from task_phrases(seen.completed, seen.failed, ())
    for task in seen.advanced:
        if task.cell == seen.view.map.tiles[-1].cell:
            yield f"starts {task_name(task)} at {task.progress}"
        else:
            yield f"brings {task_name(task)} to {task.progress}"


def _points(view: View, move: Placement, seen: Forecast) -> Iterator[str]:
    if move.heart:
        yield f"places a {move.heart} heart"
    before = {(flag.cell, flag.territory.terrain): flag.territory for flag in flags(view.map)}
    for flag in flags(seen.view.map):
        now, name = flag.territory, NAMES[flag.territory.terrain]
        was = before.get((flag.cell, now.terrain))
        if now.closed and not (was and was.closed):
            yield f"closes the flag's {name} for {flag.points}"
        elif was is None:
            yield f"plants the flag in a {name} area of {now.size}"
        elif now.size > was.size:
            yield f"grows the flag's {name} to {now.size}"
        elif len(now.exits) < len(was.exits):
            yield f"helps to close the flag's {name}"
    lines = {key: terrain for terrain, key in LONGEST_KEYS.items()}
    for gain in seen.gains:
        if gain.key in lines:
            yield f"adds {gain.points} to the longest {NAMES[lines[gain.key]]}"
        elif gain.key not in ("flags", *TASK_KEYS.values()):
            yield f"{gain.label} +{gain.points}"


def _prospects(view: View, outlook: Outlook, seen: Forecast) -> Iterator[str]:
    """What changes for the tasks that the tile does not add to, and for those to come."""
    laid = seen.view.map.tiles[-1]
    later = Outlook(seen.view, outlook)
    moved = {task.terrain for task in (*seen.completed, *seen.failed, *seen.advanced)}
    for task in seen.view.active:
        if task.terrain in moved:
            continue
        change = later.terrains[task.terrain].promise(task) - outlook.terrains[task.terrain].promise(task)
        if laid.cell in view.map.territory(task.cell, task.terrain).exits:
            yield f"blocks one way for {task_name(task)} to grow"
        elif abs(change) > _NOTICEABLE:
            yield f"makes {task_name(task)} {'easier' if change > 0 else 'harder'} to finish"
    for terrain, after in later.terrains.items():
        if terrain not in moved and after.readiness > outlook.terrains[terrain].readiness + _NOTICEABLE:
            yield f"prepares for a coming {NAMES[terrain]} task"
