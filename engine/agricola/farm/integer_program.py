"""Whole numbers of columns that, added to a balance, leave no entry negative: branch and bound on the dual simplex.

The programs have a dozen rows and are solved by the hundred, so a library's solver would spend longer starting up.
"""

from collections.abc import Sequence
from typing import NamedTuple

Vector = tuple[int, ...]

ROUNDING = 1e-7
_MOST_PIVOTS = 3000
_LIMIT = -1
"""The label of a row that a branch added. Columns are labelled by their index, and the balance's entries after them."""


class Undecided(Exception):
    """The program took too long."""


class Impossible(NamedTuple):
    values: list[float] | None = None
    """If even fractions would not do: a value for each entry, by which no column gains and the balance is negative."""


class _Tableau:
    """A linear program that minimises the sum of the counts, which is row 0.

    Every other row is a quantity that may not be negative: a constant, then a coefficient for each quantity that is
    held at 0.
    """

    def __init__(self, rows: list[list[float]], row_labels: list[int], column_labels: list[int], pivots: int) -> None:
        self.rows = rows
        self.row_labels = row_labels
        self.column_labels = column_labels
        self.pivots = pivots

    def solve(self) -> int | None:
        """None once no row is negative; otherwise a row that nothing can raise."""
        rows = self.rows
        while True:
            lowest, short = min([(row[0], at) for at, row in enumerate(rows)])
            if lowest > -ROUNDING:
                return None
            costs = rows[0]
            raisers = [(costs[at] / by, at) for at, by in enumerate(rows[short]) if by > ROUNDING]
            if not raisers:
                return short
            self._pivot(short, min(raisers)[1])

    def _pivot(self, leaving: int, entering: int) -> None:
        self.pivots += 1
        if self.pivots > _MOST_PIVOTS:
            raise Undecided
        rows = self.rows
        rate = rows[leaving][entering]
        solved = [-it / rate for it in rows[leaving]]
        solved[entering] = 1 / rate
        for at, row in enumerate(rows):
            if at != leaving and abs(by := row[entering]) > ROUNDING:
                rows[at] = [old + by * new for old, new in zip(row, solved, strict=True)]
                rows[at][entering] = by / rate
        rows[leaving] = solved
        labels = self.row_labels[leaving], self.column_labels[entering]
        self.column_labels[entering], self.row_labels[leaving] = labels

    def branches(self, columns: Sequence[Vector]) -> list["_Tableau"]:
        """The program with a fractional count rounded down, and with it rounded up. Empty if there is none."""
        fractional = [
            (sum(map(abs, columns[label])) * min(row[0] % 1, -row[0] % 1), label, row)
            for label, row in zip(self.row_labels, self.rows, strict=True)
            if 0 <= label < len(columns) and ROUNDING < row[0] % 1 < 1 - ROUNDING
        ]
        if not fractional:
            return []
        # The rounding that moves the most goods settles the most.
        constant, *row = max(fractional)[2]
        limits = [-(constant % 1), *(-by for by in row)], [constant % 1 - 1, *row]
        return [_Tableau([*self.rows, it], [*self.row_labels, _LIMIT], self.column_labels.copy(), 0) for it in limits]


def solve(columns: Sequence[Vector], balance: Sequence[int]) -> dict[int, int] | Impossible:
    """How many of each column, by its index. They are few, though not always the fewest. Raises Undecided."""
    entries = range(len(columns), len(columns) + len(balance))
    rows: list[list[float]] = [[0, *(1 for _ in columns)], *map(list, zip(balance, *columns, strict=True))]
    table = _Tableau(rows, [_LIMIT, *entries], [_LIMIT, *range(len(columns))], 0)
    if (short := table.solve()) is not None:
        values = dict(zip(table.column_labels, [-by for by in table.rows[short]], strict=True))
        values[table.row_labels[short]] = 1
        return Impossible([values.get(label, 0) for label in entries])
    pivots, waiting = 0, [table]
    while waiting:
        table = waiting.pop()
        table.pivots = pivots
        solvable = table.solve() is None
        pivots = table.pivots
        if solvable and not (branches := table.branches(columns)):
            counts = {label: round(row[0]) for label, row in zip(table.row_labels, table.rows, strict=True)}
            return {label: counts[label] for label in range(len(columns)) if counts.get(label)}
        if solvable:
            waiting += branches
    return Impossible()
