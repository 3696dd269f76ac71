"""The driver's comparison of a trainer with the player. Building a trainer is left to ``python -m training``."""

import pytest

from training import Position
from training.__main__ import disagreement

EXPECTED = [Position("first", [3, 1.5], [0, 0.1]), Position("second", [4, 2.0], [0, 0.1])]


def test_an_estimate_may_differ_within_its_tolerance():
    assert disagreement(EXPECTED, "3 1.55\n4 1.95\n") is None


@pytest.mark.parametrize(
    ("printed", "words"),
    [
        ("3 1.5\n5 2\n", "number 1 is 4 in Python and 5.0 in the trainer, for: second"),
        ("3 1.7\n4 2\n", "number 2 is 1.5"),
        ("3 nan\n4 2\n", "number 2 is 1.5"),
        ("3 1.5 0\n4 2\n", "Python has 2 numbers and the trainer 3, for: first"),
        ("3 1.5\n", "answered 1 of 2"),
    ],
)
def test_any_other_difference_is_named(printed, words):
    assert words in disagreement(EXPECTED, printed)
