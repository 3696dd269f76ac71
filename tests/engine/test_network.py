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


def test_a_layer_gives_back_its_rows_and_can_weigh_from_a_later_one():
    assert LAYER.rows == [(1024, -1024, 512), (-2048, 3072, 0)]
    assert LAYER.weigh([4], skip=1) == LAYER.weigh([4], skip=-1) == LAYER.weigh([0, 4])


def test_added_layers_have_the_sums_of_their_weights():
    assert Layer.added([LAYER, Layer([[-2048, 1, 0], [2048, -4096, -1]])]).rows == [(-1024, -1023, 512), (0, -1024, -1)]
