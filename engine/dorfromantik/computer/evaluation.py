"""The first look: the final score that a position promises, and how each placement would change it.

A small network makes the estimate in three steps: each open territory (``prospects``), each terrain (``terrains``),
and here the whole map.
"""

from collections.abc import Mapping, Sequence

from engine.dorfromantik.computer.landmarks import landmark_worth
from engine.dorfromantik.computer.odds import Odds
from engine.dorfromantik.computer.prospects import Surveyor, clock, layer, time_for_tasks
from engine.dorfromantik.computer.terrains import Standing, TerrainOutlook
from engine.dorfromantik.grid import Cell
from engine.dorfromantik.map import Place
from engine.dorfromantik.placing import facing_after, lay
from engine.dorfromantik.tiles import EMPTY, TASK_TERRAINS, Terrain, Tile
from engine.dorfromantik.turns import ACTIVE_TASKS
from engine.dorfromantik.view import View


class Outlook:
    """What a view's map has scored and what the piles should add to it, leaving out the tile in hand."""

    def __init__(self, view: View, before: "Outlook | None" = None) -> None:
        """The outlook from ``before`` a tile was laid has the same piles, so what it knows of them is used again."""
        self.view = view
        self.odds: Odds = before.odds if before else Odds(view.unseen)
        self._surveyors: dict[Terrain, Surveyor] = (
            before._surveyors if before else {terrain: Surveyor(view, self.odds, terrain) for terrain in TASK_TERRAINS}
        )
        self._layer, (self._last,) = layer("map"), layer("answer").rows
        self._bias = layer("map clock").weigh_floats(clock(view))
        # The networks estimate only the difference from this guess.
        numbers = sum(map(sum, view.unseen.markers.values()))
        self.guess = 0.9 * numbers * time_for_tasks(view, 1.7) + 0.8 * view.landscapes_left
        self._has_landmarks = any(laid.heart or laid.tile.special for laid in view.map.landmarks)
        self._places = [0] * 7
        """How many places have no empty side, one, and so on."""
        for place in view.map.places.values():
            self._places[place.facing.count(EMPTY)] += 1
        self.terrains = {terrain: TerrainOutlook(view, each, terrain) for terrain, each in self._surveyors.items()}
        standings = [outlook.standing for outlook in self.terrains.values()]
        landmarks = landmark_worth(view)
        self.points = landmarks + sum(standing.points for standing in standings)
        """Those that no network has to estimate."""
        self.measures = self._measures(standings, self._places)
        self.worth = landmarks + self._worth(standings, self._places)

    def gain(self, place: Place, tile: Tile) -> float:
        """How much more the position is worth with the view's tile laid like this, which must be legal."""
        facing = facing_after(self.view.map, place, tile.edges)
        standings = [outlook.after(place, tile, facing) for outlook in self.terrains.values()]
        worth = self._worth(standings, self._places_after(place, facing))
        if self._has_landmarks or tile.special:
            worth += landmark_worth(lay(self.view, place, tile))
        return worth - self.worth

    def _places_after(self, place: Place, facing: Mapping[Cell, str]) -> list[int]:
        places = self._places.copy()
        places[place.facing.count(EMPTY)] -= 1
        for edges in facing.values():
            empty = edges.count(EMPTY)
            places[empty + 1] -= 1
            places[empty] += 1
        return places

    def _worth(self, standings: Sequence[Standing], places: list[int]) -> float:
        points, sums = 0, self._bias
        for standing in standings:
            points += standing.points
            sums += standing.sums
        measures = self._measures(standings, places)
        if not measures:
            return points
        return points + self.guess + self._layer.answer(sums + self._layer.weigh_floats(measures), self._last)

    def _measures(self, standings: Sequence[Standing], places: list[int]) -> list[float]:
        """Of the whole map. There are none if the game ends here."""
        tasks = helpful = twice_helpful = finishing = 0
        for standing in standings:
            tasks += standing.tasks
            twice_helpful |= helpful & standing.helpful
            helpful |= standing.helpful
            finishing |= standing.finishing
        due = min(ACTIVE_TASKS - tasks, self.view.tasks_left)
        if due <= 0 and not self.view.landscapes_left:
            return []
        share = self.odds.share
        measures = [places[5] / 15, places[4] / 15, places[3] / 10, sum(places[:3]) / 10, due > 0, due > 1, due > 2]
        measures += *_contested(standings), 2 * share(helpful), 2 * share(finishing), 2 * share(twice_helpful)
        return measures


def _contested(standings: Sequence[Standing]) -> list[int]:
    """How many places two terrains both need, by kind. One tile there may serve both, or must spoil one."""
    forest, grain, village, track, stream = standings
    areas = area_flags = between_areas = with_flags = frozenset[Cell]()
    for area in (forest, grain, village):
        if area.task_exits or area.flag_exits:
            between_areas |= areas & area.task_exits
            with_flags |= area_flags & (area.task_exits | area.flag_exits) | areas & area.flag_exits
            areas |= area.task_exits
            area_flags |= area.flag_exits
    lines = track.task_exits | stream.task_exits
    kinds = between_areas, areas & lines, track.task_exits & stream.task_exits, with_flags, area_flags & lines
    return [min(2, len(cells)) for cells in kinds]
