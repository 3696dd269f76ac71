from itertools import product
from random import Random

from render.outlines import outline, rectangle
from tests.bot.panels.touching import inside


def squares(cells):
    return [rectangle((2 * x, 2 * y, 2 * x + 2, 2 * y + 2)) for x, y in cells]


def test_squares_in_a_row_make_one_rectangle():
    (shape,) = outline(squares([(0, 0), (1, 0), (2, 0)]))
    assert sorted(shape) == [(0, 0), (0, 2), (6, 0), (6, 2)]


def test_an_outline_covers_its_squares_and_none_of_its_holes():
    rng, grid = Random(0), list(product(range(6), repeat=2))
    for _ in range(200):
        cells = [rng.choice(grid)]
        while len(cells) < 26:
            x, y = rng.choice(cells)
            near = rng.choice([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
            if near in grid and near not in cells:
                cells.append(near)
        shapes = outline(squares(cells))
        assert {(x, y) for x, y in grid if any(inside(shape, 2 * x + 1.1, 2 * y + 0.93) for shape in shapes)} == set(
            cells
        )
