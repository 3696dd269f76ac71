"""A layer's packed arithmetic agrees with plain arithmetic."""

from engine.network import ONE, Layer

LAYER = Layer([[1024, -1024, 512], [-2048, 3072, 0]])
"""Its units are a - 2b, 3b - a and a / 2."""


def outputs(*inputs):
    return LAYER.fire(LAYER.weigh(inputs))


def test_a_unit_gives_its_weighted_sum_or_nothing_whatever_its_neighbours_signs():
    assert LAYER.unpack(outputs(10, 4)) == (2, 2, 5)
    assert LAYER.unpack(outputs(10, 1)) == (8, 0, 5)
    assert LAYER.unpack(outputs(-10, 1)) == (0, 13, 0)


def test_outputs_are_added_and_compared_unit_by_unit():
    first, second = outputs(10, 1), outputs(12, 6)
    assert LAYER.unpack(first + second) == (8, 6, 11)
    assert LAYER.unpack(LAYER.larger(first, second)) == LAYER.unpack(LAYER.larger(second, first)) == (8, 6, 6)


def test_the_answer_is_in_the_inputs_own_units():
    sums = LAYER.weigh_floats([2.5, 1])
    assert sums == LAYER.weigh([ONE * 5 // 2, ONE])
    assert LAYER.answer(sums, [1024, 2048, -1024]) == 0.5 + 2 * 0.5 - 1.25
