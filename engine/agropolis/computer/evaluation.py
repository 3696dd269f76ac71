"""What the cards still to be placed should add to a map's score, as a small network estimates it from ``signs``."""

from collections.abc import Sequence
from operator import add

from engine.agropolis.computer.signs import GOAL_SIGNS, Reading, Supply, road_signs
from engine.agropolis.farm import Farm
from engine.agropolis.goals import GOALS
from engine.agropolis.view import Mode
from engine.network import ONE, Layer, read_layers

_PACE = 2.5
"""Points a card. The network estimates only the difference from this first guess."""
_SIGN = ONE // 4
"""The input that a sign of 1 makes."""


class Outlook:
    """The network for one game. Each goal, and easy mode, brings its own weights to the one hidden layer."""

    def __init__(self, goals: Sequence[int], mode: Mode) -> None:
        layers = read_layers("engine.agropolis.computer")
        self._layer = layers["general"]
        self._goals = [(GOALS[number].awards, GOAL_SIGNS[number], layers[f"goal {number}"]) for number in goals]
        self._free_roads = layers["easy"] if mode == "easy" else None
        self._biases = [Layer([row]).weigh([ONE]) for row in layers["cards left"].rows]
        always, *by_cards_left = layers["answer"].rows
        self._answers = [list(map(add, always, row)) for row in by_cards_left]

    def points(self, farm: Farm, supply: Supply) -> int:
        """In hundredths."""
        if not supply.cards:
            return 0
        seen = Reading(farm, supply)
        sums = self._layer.weigh(seen.signs)
        for awards, signs, layer in self._goals:
            sums += layer.weigh((4, sum([award[0] for award in awards(farm)]), *signs(seen)))
        if self._free_roads:
            sums += self._free_roads.weigh((4, 0, *road_signs(seen)))
        more = self._layer.answer(sums * _SIGN + self._biases[supply.cards - 1], self._answers[supply.cards - 1])
        return round(100 * (_PACE * supply.cards + more))
