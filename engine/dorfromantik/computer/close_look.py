"""The close look: a larger network's estimate of a position, in which territories that lie near each other confer.

Each territory is first valued alone. It then hears from its kin, which it might be linked to, and from its rivals of
other terrains, which want the same places. The rest is as in the first look: each terrain, and then the whole map.
"""

from typing import NamedTuple

from engine.dorfromantik.computer.evaluation import Outlook
from engine.dorfromantik.computer.prospects import Sketch, clock, layer
from engine.dorfromantik.computer.survey import Measures, Readings, Site, Survey
from engine.dorfromantik.tiles import TASK_TERRAINS, Terrain
from engine.network import Packed


class _Alone(NamedTuple):
    """What the network makes of a territory before it hears from any other."""

    sums: Packed
    listening: Packed
    """What it adds to each message that it is sent."""
    speaking: Packed
    """What it adds to each that it sends."""


class CloseLook:
    """Values a position and those that laying its tile could lead to. They share most of their parts."""

    def __init__(self, outlook: Outlook) -> None:
        self._readings: Readings = {}
        survey = Survey(outlook, self._readings)
        self._biases = {
            (name, terrain): layer(name, terrain).weigh_floats(survey.supply(terrain))
            for name in ("close territory supply", "close terrain supply")
            for terrain in TASK_TERRAINS
        }
        self._known_alone: dict[tuple[Terrain, Sketch, Measures], _Alone] = {}
        self._known_informed: dict[tuple[Terrain, Packed, Packed, Packed], Packed] = {}

    def worth(self, outlook: Outlook) -> float:
        """The final score that the outlook's position promises."""
        if not outlook.measures:
            return outlook.points
        survey = Survey(outlook, self._readings)
        territories = self._territories(survey)
        last = layer("close map")
        sums = last.weigh_floats(outlook.measures) + layer("close clock").weigh_floats(clock(outlook.view))
        sums += layer("close pressure").weigh_floats(survey.pressure())
        for terrain, units in territories.items():
            pooled, total, most = layer("close pooled", terrain), sum(units), 0
            for each in units:
                most = pooled.larger(most, each)
            whole = self._biases["close terrain supply", terrain]
            whole += pooled.weigh(pooled.unpack(total) + pooled.unpack(most))
            whole += layer("close terrain", terrain).weigh_floats(outlook.terrains[terrain].standing.measures)
            whole += layer("close chances", terrain).weigh_floats(survey.chances(terrain))
            sums += layer("close share", terrain).weigh(pooled.unpack(pooled.fire(whole)))
        return outlook.points + outlook.guess + last.answer(sums, layer("close answer").rows[0])

    def _territories(self, survey: Survey) -> dict[Terrain, list[Packed]]:
        """The units of each terrain's territories, once they have heard from one another."""
        sites = survey.sites
        alone = list(map(self._alone, sites))
        from_kin, from_rivals = [0] * len(sites), [0] * len(sites)
        for listener, speaker, measures in survey.pairs():
            terrain = sites[listener].terrain
            kin = terrain == sites[speaker].terrain
            message = layer("close link" if kin else "close rivalry", terrain)
            sums = alone[listener].listening + alone[speaker].speaking + message.weigh_floats(measures)
            (from_kin if kin else from_rivals)[listener] += message.fire(sums)
        territories: dict[Terrain, list[Packed]] = {terrain: [] for terrain in TASK_TERRAINS}
        for index, site in enumerate(sites):
            territories[site.terrain].append(
                self._informed(site.terrain, alone[index], from_kin[index], from_rivals[index])
            )
        return territories

    def _alone(self, site: Site) -> _Alone:
        terrain = site.terrain
        key = terrain, site.sketch, site.surroundings
        if key not in self._known_alone:
            first = layer("close territory", terrain)
            sums = self._biases["close territory supply", terrain] + first.weigh_floats(site.reading.measures)
            sums += layer("close surroundings", terrain).weigh_floats(site.surroundings)
            units = first.unpack(first.fire(sums))
            listening, speaking = layer("close listening", terrain), layer("close speaking", terrain)
            self._known_alone[key] = _Alone(sums, listening.weigh(units), speaking.weigh(units))
        return self._known_alone[key]

    def _informed(self, terrain: Terrain, alone: _Alone, from_kin: Packed, from_rivals: Packed) -> Packed:
        key = terrain, alone.sums, from_kin, from_rivals
        if key not in self._known_informed:
            message, heard = layer("close link", terrain), layer("close heard", terrain)
            inputs = (
                message.unpack(from_kin) + message.unpack(from_rivals) + message.unpack(message.fire(alone.listening))
            )
            self._known_informed[key] = heard.fire(alone.sums + heard.weigh(inputs))
        return self._known_informed[key]
