"""The worth of a position, and of each placement, revaluing only the territories that a tile touches."""

from engine.dorfromantik.computer.landmarks import landmark_worth
from engine.dorfromantik.computer.odds import Odds
from engine.dorfromantik.computer.territories import Prospect, Surveyor, open_territories
from engine.dorfromantik.grid import Cell, neighbours
from engine.dorfromantik.map import Place, Territory
from engine.dorfromantik.placing import lay
from engine.dorfromantik.tiles import AREAS, CLOUD, EMPTY, LINES, MEADOW, TASK_TERRAINS, Terrain, Tile
from engine.dorfromantik.view import Task, View

# A sprawling map leaves tasks room to grow, so each edge that touches has a cost, which matching repays.
_TOUCH = 0.21
_MATCH = dict.fromkeys(AREAS, 0.15) | dict.fromkeys(LINES, 0.87) | {MEADOW: 0.09, CLOUD: 0.0}


class TerrainOutlook:
    """One terrain's worth in a view, with the prospects that it is made of."""

    def __init__(self, view: View, odds: Odds, terrain: Terrain) -> None:
        self._view = view
        self._terrain = terrain
        self._surveyor = Surveyor(view, odds, terrain)
        self._prospects = {found: self._surveyor.prospect(view, found) for found in open_territories(view.map, terrain)}
        self.worth = self._surveyor.worth(view, self._prospects.values())
        self.readiness = self._surveyor.readiness(list(self._prospects.values()))
        self._watched = {found: found.exits.union(*map(neighbours, found.exits)) for found in self._prospects}
        self._near = frozenset[Cell]().union(*self._watched.values())
        # To this terrain the other areas look like meadow, so many turns of a tile are worth the same.
        self._alike = str.maketrans({area: MEADOW for area in AREAS if area != terrain})
        self._gains: dict[tuple[Cell, str], float] = {}

    def gain(self, after: View, place: Place, edges: str) -> float:
        """How much more the terrain is worth ``after`` the view's tile is laid with these edges."""
        if self._terrain not in edges and place.cell not in self._near:
            return 0.0
        key = place.cell, edges.translate(self._alike)
        if key not in self._gains:
            self._gains[key] = self._surveyor.worth(after, self._prospects_after(after, place, edges)) - self.worth
        return self._gains[key]

    def promise(self, task: Task) -> float:
        """The worth of an active task's territory."""
        return self._prospects[self._view.map.territory(task.cell, self._terrain)].worth

    def _prospects_after(self, after: View, place: Place, edges: str) -> list[Prospect]:
        touched = after.map.territory(place.cell, self._terrain) if self._terrain in edges else None
        # A territory that shares an exit with a changed one may gain more, or less, by linking to it.
        shared = frozenset[Cell]().union(*(found.exits for found in self._prospects if place.cell in found.exits))
        changed: dict[Territory, None] = {touched: None} if touched else {}
        kept = []
        for territory, prospect in self._prospects.items():
            if place.cell in self._watched[territory] or not shared.isdisjoint(territory.exits):
                changed[after.map.territory(next(iter(territory.cells)), self._terrain)] = None
            else:
                kept.append(prospect)
        return kept + [self._surveyor.prospect(after, territory) for territory in changed if not territory.closed]


class Outlook:
    """What a view's map has scored and promises, apart from the tile in hand and the tasks still in the pile."""

    def __init__(self, view: View) -> None:
        odds = Odds(view.unseen)
        self._view = view
        self._landmarks = landmark_worth(view)
        self.terrains = {terrain: TerrainOutlook(view, odds, terrain) for terrain in TASK_TERRAINS}
        self.worth = self._landmarks + sum(outlook.worth for outlook in self.terrains.values())

    def gain(self, place: Place, tile: Tile) -> float:
        """How much more the position is worth with the view's tile laid like this, which must be legal."""
        after = lay(self._view, place, tile)
        gain = landmark_worth(after) - self._landmarks
        return gain + sum(outlook.gain(after, place, tile.edges) for outlook in self.terrains.values())


def shape(place: Place, edges: str) -> float:
    """What a placement does for the map's room to grow, beyond any territory in particular."""
    pairs = zip(edges, place.facing, strict=True)
    return sum((_MATCH[own] if own == other else 0.0) - _TOUCH for own, other in pairs if other != EMPTY)
