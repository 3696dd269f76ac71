"""A set of exchanges as vectors, and how often each must be made if their order is ignored.

The uses that a card has left are one more good, which its exchanges take and nothing makes.
"""

from functools import cached_property, lru_cache
from operator import ge, mul, neg
from typing import NamedTuple

from engine.agricola.farm.integer_program import ROUNDING, Impossible, Undecided, Vector, solve

Plan = tuple[int, ...]
"""Exchanges by number, in the order in which they are made."""

_MOST_PROOFS = 8


class Deal(NamedTuple):
    number: int
    change: Vector
    takes: tuple[tuple[int, int], ...]
    """Each good that it takes, and how many."""


class _Program(NamedTuple):
    pools: list[list[int]]
    """The goods of each row."""
    deals: list[Deal]
    columns: list[Vector]


class Market:
    """Exchanges, each given as the change that it makes to each of so many goods."""

    def __init__(self, changes: tuple[Vector, ...], goods: int) -> None:
        self.deals = [
            Deal(number, change, tuple([(good, -by) for good, by in enumerate(change) if by < 0]))
            for number, change in enumerate(changes)
        ]
        self.makers = [[deal for deal in self.deals if deal.change[good] > 0] for good in range(goods)]
        self.swaps = [
            deal
            for deal in self.deals
            if sum(map(abs, deal.change)) == 2 and sum(deal.change) == 0 and tuple(map(neg, deal.change)) in changes
        ]
        """Those that trade one for one, and can be undone at the same rate."""
        self._programs: dict[Vector, _Program] = {}
        self._proofs: list[list[float]] = []
        """Values for the goods that no exchange raises. A balance worth less than nothing by them is beyond help."""

    @cached_property
    def unbeaten(self) -> list[Deal]:
        """Without those for which another gives as much and takes no more."""

        def beaten(deal: Deal) -> bool:
            rivals = self.makers[deal.change.index(max(deal.change))]
            return any(it.change != deal.change and all(map(ge, it.change, deal.change)) for it in rivals)

        return [deal for deal in self.deals if not beaten(deal)]

    def plainly_hopeless(self, balance: Vector) -> bool:
        """By what earlier proofs found, which takes next to no time."""
        for values in self._proofs:  # noqa: SIM110 - asked at every step of a search
            if sum(map(mul, values, balance)) < -ROUNDING:
                return True
        return False

    def hopeless(self, balance: Vector) -> bool:
        """Whether it can be proved that some good stays short."""
        try:
            return self.needed(balance) is None
        except Undecided:
            return False

    def needed(self, balance: Vector) -> list[Deal] | None:
        """Exchanges after which, with any swaps, no good is short; None if there are none. Raises Undecided."""
        if self.plainly_hopeless(balance):
            return None
        pools, deals, columns = self._program_for(balance)
        found = solve(columns, [sum([balance[good] for good in pool]) for pool in pools])
        if not isinstance(found, Impossible):
            return [deals[column] for column, times in found.items() for _ in range(times)]
        if found.values:
            values = {good: value for pool, value in zip(pools, found.values, strict=True) for good in pool}
            self._proofs = [[values.get(good, 0) for good in range(len(balance))], *self._proofs[: _MOST_PROOFS - 1]]
        return None

    def useful(self, balance: Vector) -> list[Deal]:
        """The exchanges, other than swaps, that lead to a good which is short."""
        return self._program_for(balance).deals

    def _program_for(self, balance: Vector) -> _Program:
        short = tuple([good for good, count in enumerate(balance) if count < 0])
        if short not in self._programs:
            self._programs[short] = self._program(short)
        return self._programs[short]

    def _program(self, short: Vector) -> _Program:
        """Only the goods that bear on these. Those that swap share a row, or branching could go to and fro for ever."""
        goods = list(short)
        for good in goods:
            goods += {taken for deal in self.makers[good] for taken, _ in deal.takes}.difference(goods)
        pools = [[good] for good in sorted(goods)]
        for swap in self.swaps:
            if joined := [pool for pool in pools if any(swap.change[good] for good in pool)]:
                pools = [pool for pool in pools if pool not in joined] + [[good for pool in joined for good in pool]]
        useful: dict[Vector, Deal] = {}
        for deal in self.unbeaten:
            column = tuple([sum([deal.change[good] for good in pool]) for pool in pools])
            if max(column, default=0) > 0:
                useful.setdefault(column, deal)
        return _Program(pools, list(useful.values()), list(useful))


@lru_cache(maxsize=64)
def market_of(changes: tuple[Vector, ...], goods: int) -> Market:
    """A market remembers its proofs, so it is kept."""
    return Market(changes, goods)
