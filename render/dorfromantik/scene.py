"""The land in play, with what is written over it: numbered places, arrows, outlines and badges."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from PIL import Image as Images
from PIL.Image import Image

from engine.dorfromantik.grid import Cell, neighbours, two_away
from engine.dorfromantik.numbering import Numbered
from engine.dorfromantik.view import Task, View
from render.canvas import Box, Point, paste
from render.dorfromantik import callouts, marks
from render.dorfromantik.callouts import LAND, LANDMARK, LETTERING, Callout, Obstacle
from render.dorfromantik.colours import DEEP, SKY
from render.dorfromantik.hexes import Layout, towards
from render.dorfromantik.land import draw_land, heartland
from render.palette import BAD, GHOST, GOOD, MARK


def marked_task_tiles(view: View) -> list[Cell]:
    """The Hill scores for task tiles, which look like any other once their markers have gone.

    So all of those are marked while the Hill is in hand, and afterwards only those that it counts.
    """
    settled = [task.cell for task in (*view.completed, *view.failed)]
    if any(tile and tile.special == "hill" for tile in (view.drawn, view.stored)):
        return settled
    hills = [laid.cell for laid in view.map.landmarks if laid.tile.special == "hill"]
    return [cell for hill in hills for cell in settled if cell in two_away(hill)]


@dataclass(frozen=True)
class Scene:
    view: View
    layout: Layout
    size: tuple[int, int]
    places: Sequence[Numbered] = ()
    trying: bool = False
    """The view's last tile is only being tried, so the tasks that it would settle are shown too."""
    task_tiles: Sequence[Cell] = ()
    """Those to mark with a T."""
    notes: Sequence[Callout] = ()
    """Badges besides the tasks'."""
    obstacles: Sequence[Obstacle] = ()
    """What the caller will draw over the scene."""
    zoomable: bool = False
    """Nothing need be drawn larger than life for the sake of a phone."""

    @cached_property
    def tasks(self) -> list[tuple[Task, Callout]]:
        view, radius = self.view, self.layout.size
        shown = [(task, "", DEEP[task.terrain]) for task in view.active]
        if self.trying and view.last:
            shown += [(task, " scores", GOOD) for task in view.last.completed]
            shown += [(task, " fails", BAD) for task in view.last.failed]
        size = max(12, min(36, radius * 5 // 8)) if self.zoomable else 40 if radius > 64 else 34
        found = []
        for task, fate, colour in shown:
            laid = view.map.at[task.cell]
            x, y = heartland(laid.tile.edges, task.terrain)
            aim = (0, marks.badge_drop(laid)) if laid.tile.special else (0.7 * x, 0.7 * y)
            badge = marks.pill(task.progress + fate, size, colour, task.terrain)
            found += [(task, Callout(task.cell, badge, colour, aim))] if self._shows(task.cell) else []
        return found

    @cached_property
    def badges(self) -> list[Callout]:
        """The tasks' first."""
        return [*(callout for _, callout in self.tasks), *(note for note in self.notes if self._shows(note.cell))]

    @cached_property
    def boxes(self) -> list[Box]:
        """Where each of the badges goes."""
        spared = [self.view.last.cell] if self.view.last else []
        # The page marks the open places itself, and a tap on one must reach it.
        spared += self.view.map.places if self.zoomable else ()
        return callouts.arrange(self.size, self.layout, self.badges, self._obstacles(), spared)

    def _shows(self, cell: Cell) -> bool:
        return self.layout.within(cell, self.size, 0)

    @property
    def _arrow_size(self) -> int:
        radius = self.layout.size
        return 2 * radius // 3 if self.zoomable else min(max(34, radius // 2), 3 * radius // 2)

    def _arrows(self) -> Iterator[tuple[Point, int, Task]]:
        """One on each open edge by which an active task can grow, with its middle and its side."""
        radius, land, size = self.layout.size, self.view.map, self._arrow_size
        numbers = {numbered.place.cell for numbered in self.places}
        for task in self.view.active if radius else ():
            for cell in sorted(land.territory(task.cell, task.terrain).cells):
                x, y = self.layout.centre(cell)
                for side, beyond in enumerate(neighbours(cell)):
                    if land.at[cell].tile.edges[side] == task.terrain and beyond not in land.at:
                        # As far out as it can be, so as not to hide the tile, but short of a number.
                        outmost = 0.87 * radius + 0.45 * size
                        reach = min(outmost, 1.73 * radius - 0.5 * size - 16) if beyond in numbers else outmost
                        across, down = towards(side, reach)
                        yield (x + across, y + down), side, task

    def _obstacles(self) -> Iterator[Obstacle]:
        layout, land = self.layout, self.view.map
        yield from self.obstacles
        yield from (Obstacle(layout.centre(cell), layout.radius, LAND) for cell in land.at)
        yield from (Obstacle(layout.centre(laid.cell), layout.radius, LANDMARK) for laid in land.landmarks)
        yield from (Obstacle(layout.centre(it.place.cell), 0.8 * layout.radius, LAND) for it in self.places)
        if self.zoomable:
            yield from (Obstacle(layout.centre(cell), layout.radius, LETTERING) for cell in land.places)
        number = 0.7 * marks.number_size(layout.size)
        yield from (Obstacle(layout.centre(it.place.cell), number, LETTERING) for it in self.places)
        yield from (Obstacle(middle, 0.6 * self._arrow_size, LETTERING) for middle, _, _ in self._arrows())

    def draw(self) -> Image:
        view, layout, picture = self.view, self.layout, Images.new("RGB", self.size, SKY)
        places = [it for it in self.places if layout.within(it.place.cell, self.size, layout.radius)]
        marks.draw_plots(picture, layout, places)
        draw_land(picture, layout, view.map, view.balloon, grid=True, bold_flags=not self.zoomable)
        if view.last:
            marks.ring(picture, layout, view.last.cell, GHOST if self.trying else MARK)
        for cell in self.task_tiles if layout.size else ():
            marks.pin(picture, layout, view, cell, marks.task_tile_mark(layout.size))
        callouts.draw_lines(picture, layout, self.badges, self.boxes)
        for middle, side, task in self._arrows():
            paste(picture, marks.arrow(self._arrow_size, side, DEEP[task.terrain]), *middle, centred=True)
        marks.draw_numbers(picture, layout, places)
        callouts.draw_badges(picture, self.badges, self.boxes)
        return picture
