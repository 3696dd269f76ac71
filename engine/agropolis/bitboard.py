"""Sets of cells as the bits of one integer, so that a rule can look at a whole map in a few operations."""

from collections.abc import Collection, Iterable, Iterator

from engine.agropolis.grid import Cell, extent

Area = int
"""A set of cells in a :class:`Frame`: ``&`` intersects, ``|`` unites and ``bit_count`` measures."""


class Frame:
    """A rectangle of cells, numbered in reading order. Shifting left by 1 moves an area east, by ``stride`` south."""

    __slots__ = ("columns", "left", "rows", "stride", "top")

    def __init__(self, cells: Collection[Cell], margin: int = 0) -> None:
        """The frame that holds these cells, with room for ``margin`` more on every side."""
        down, across = extent(cells)
        height, width = len(down) + 2 * margin, len(across) + 2 * margin
        # A spare row and column stay empty, so that a step off one edge never lands on another.
        self.top, self.left, self.stride = down.start - margin - 1, across.start - margin - 1, width + 1
        self.rows: list[Area] = [(2**width - 1) << (row * self.stride + 1) for row in range(1, height + 1)]
        first = sum(row & -row for row in self.rows)
        self.columns: list[Area] = [first << column for column in range(width)]

    def area(self, cells: Iterable[Cell]) -> Area:
        """These different cells, which must lie in the frame."""
        return sum(1 << ((row - self.top) * self.stride + column - self.left) for row, column in cells)

    def cells(self, area: Area) -> tuple[Cell, ...]:
        """In reading order."""
        places = (divmod(single.bit_length() - 1, self.stride) for single in singles(area))
        return tuple((self.top + row, self.left + column) for row, column in places)

    def beside(self, area: Area) -> Area:
        """The cells that share a side with one in the area."""
        return area << 1 | area >> 1 | area << self.stride | area >> self.stride

    def sides(self, area: Area) -> tuple[Area, Area, Area, Area]:
        """The cells that have one of the area to their north, to their east, to their south and to their west."""
        return area << self.stride, area >> 1, area >> self.stride, area << 1


def singles(area: Area) -> Iterator[Area]:
    """Each cell by itself, in reading order."""
    while area:
        first = area & -area
        yield first
        area ^= first


def at_least(areas: Iterable[Area]) -> tuple[Area, Area, Area]:
    """The cells that are in at least one, two and three of the areas."""
    once = twice = thrice = 0
    for area in areas:
        thrice |= twice & area
        twice |= once & area
        once |= area
    return once, twice, thrice


def largest(areas: list[Area]) -> list[Area]:
    """The areas that tie for most cells. With none to choose from, one empty area."""
    most, found = 0, [0]
    for area in areas:
        size = area.bit_count()
        if size > most:
            most, found = size, [area]
        elif size == most and size:
            found.append(area)
    return found
