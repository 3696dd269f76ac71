"""What a placement would do, for a panel to show before it is confirmed. Any seat's view will do."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.dorfromantik.map import Territory
from engine.dorfromantik.notation import Placement
from engine.dorfromantik.placing import check, closed_by, lay, task_changes
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.tiles import NAMES
from engine.dorfromantik.view import Task, View
from engine.values import Line


class Forecast(NamedTuple):
    """Each task has the size that it would then have."""

    view: View
    """With the tile laid as its ``last``, and nothing new drawn."""
    completed: tuple[Task, ...]
    advanced: tuple[Task, ...]
    """Still active, and new or grown."""
    failed: tuple[Task, ...]
    """Warn before confirming if there are any."""
    closed: tuple[Territory, ...]
    """Other than meadow."""
    gains: tuple[Line, ...]
    """The score lines that change, each with the difference as its points."""

    @property
    def points(self) -> int:
        return sum(line.points for line in self.gains)


def forecast(view: View, placement: Placement) -> Forecast:
    """Raises IllegalMove, naming the rule."""
    place, tile = check(view, placement)
    changes = task_changes(view, place, tile)
    after = lay(view, place, tile, placement.heart)
    gains = tuple(
        Line(new.key, new.label, new.points - old.points)
        for old, new in zip(sheet(view).lines, sheet(after).lines, strict=True)
        if new.points != old.points
    )
    closed = tuple(closed_by(view, place, tile))
    return Forecast(after, changes.completed, changes.advanced, changes.failed, closed, gains)


def task_name(task: Task) -> str:
    """Such as ``forest 5``."""
    return f"{NAMES[task.terrain]} {task.number}"


def why_failed(task: Task) -> str:
    """Such as ``closed at 3``."""
    return f"{'overshot' if task.size > task.number else 'closed'} at {task.size}"


def task_phrases(completed: Sequence[Task], failed: Sequence[Task], advanced: Sequence[Task]) -> list[str]:
    """Short phrases, failures first: ``fails grain 4 (closed at 3)``, ``completes forest 5``, ``track 3/6``."""
    return [
        *(f"fails {task_name(task)} ({why_failed(task)})" for task in failed),
        *(f"completes {task_name(task)}{' twice over' if task.doubled else ''}" for task in completed),
        *(f"{NAMES[task.terrain]} {task.progress}" for task in advanced),
    ]
