"""What the cards still to be placed should add to a map's score, as a small network estimates it from their signs."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.agropolis.cards import Card
from engine.agropolis.computer.goal_signs import GOAL_SIGNS
from engine.agropolis.computer.signs import Reading, Signs, card_signs
from engine.agropolis.farm import Farm
from engine.agropolis.goals import GOALS
from engine.agropolis.view import Mode
from engine.network import ONE, Layer, Packed, read_layers

_PACE = 2.5
"""Points a card. The network estimates only the difference from this first guess."""
_SIGN = ONE // 4
"""The input that a sign of 1 makes."""
_CONSTANT = 4
"""The sign that makes an input of 1."""


class Supply(NamedTuple):
    """The cards still to be placed, as the network takes them."""

    cards: int
    sums: Packed


class Outlook:
    """The network for one game, which has one hidden layer.

    Each goal, and easy mode, has weights for its own signs, and also adjusts those for the shared signs and the answer.
    """

    def __init__(self, goals: Sequence[int], mode: Mode, cards: Sequence[Card]) -> None:
        layers = read_layers("engine.agropolis.computer")
        names = [f"goal {number}" for number in goals] + (["easy"] if mode == "easy" else [])
        self._goals = [(number, layers[f"goal {number}"]) for number in goals]
        self._easy = layers["easy"].weigh([_CONSTANT]) if mode == "easy" else 0
        self._shared = Layer.added([layers["shared"], *(layers[f"{name} shared"] for name in names)])
        self._biases = layers["cards left"]
        (always,) = Layer.added([layers["answer"], *(layers[f"{name} answer"] for name in names)]).rows
        self._answers = [list(map(int.__add__, always, row)) for row in layers["cards left answer"].rows]
        self._card_signs = {card.number: card_signs(card) for card in cards}

    def supply_signs(self, hand: Collection[int], rest: Collection[int]) -> Signs:
        """``hand`` is what the next turn can choose from, and ``rest`` is every card still to be placed."""
        signs = self._card_signs
        return [sum(each) for cards in (hand, rest) for each in zip(*map(signs.__getitem__, cards), strict=True)]

    def supply(self, hand: Collection[int], rest: Collection[int]) -> Supply:
        """Worked out once for all the maps that have these cards to come."""
        if not rest:
            return Supply(0, 0)
        signs = self.supply_signs(hand, rest)
        sums = self._shared.weigh(signs, skip=-len(signs)) + self._biases.weigh([_CONSTANT], skip=len(rest) - 1)
        return Supply(len(rest), sums + self._easy)

    def points(self, farm: Farm, supply: Supply) -> int:
        """In hundredths."""
        if not supply.cards:
            return 0
        seen = Reading(farm, supply.cards)
        sums = supply.sums + self._shared.weigh(seen.signs)
        for number, layer in self._goals:
            sums += layer.weigh(own_signs(seen, number))
        more = self._shared.answer(sums * _SIGN, self._answers[supply.cards - 1])
        return round(100 * (_PACE * supply.cards + more))


def own_signs(seen: Reading, goal: int) -> Signs:
    """A constant, the goal's points now, and its signs."""
    return _CONSTANT, sum([award[0] for award in GOALS[goal].awards(seen.farm)]), *GOAL_SIGNS[goal](seen)
