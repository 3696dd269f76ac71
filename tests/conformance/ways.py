"""The ways in which a game can be set up, and a few of them that stand for all."""

from itertools import combinations, product
from random import Random

from engine.errors import BadInput
from engine.game import AnyGame
from engine.options import as_list
from engine.values import Option

Way = tuple[int, dict[str, str]]
"""A number of players, and resolved options."""


def _values(option: Option) -> list[str]:
    """A list is tried empty, and with two of its items."""
    some = [as_list([item.value for item in option.items[:2]])] if option.items else []
    return [*(choice.value for choice in option.choices), *some]


def every_way(game: AnyGame) -> list[Way]:
    """Every number of players with every combination of options that can be played."""
    keys, ways = [option.key for option in game.options], []
    for values in product(*map(_values, game.options)):
        try:
            options = game.resolve(dict(zip(keys, values, strict=True)))
        except BadInput:
            continue
        ways += [(seats, options) for seats in game.players]
    return ways


def pairs_in(way: Way) -> set[tuple[object, object]]:
    seats, options = way
    return set(combinations([("seats", seats), *options.items()], 2))


def covering(ways: list[Way]) -> list[Way]:
    """A few of these, in which any two settings that ever go together do so. It barely grows as options are added."""
    shuffled = [(way, pairs_in(way)) for way in Random(0).sample(ways, len(ways))]
    missing, chosen = set().union(*(pairs for _, pairs in shuffled)), []
    while missing:
        way, pairs = max(shuffled, key=lambda it: len(it[1] & missing))
        chosen.append(way)
        missing -= pairs
    return chosen
