import pytest

from bot.panels.screen import MAX_ARGUMENT
from bot.tables.step_lists import pack, unpack


@pytest.mark.parametrize("moves", [[], ["fence"], ["fence", "done"], ["cell a1", "cell a2", "fence", "sow grain b1"]])
def test_a_list_of_steps_comes_back_as_it_was(moves):
    assert unpack(pack(moves)) == moves


def test_one_move_is_its_own_argument_as_in_buttons_already_posted():
    assert pack(["trade 1sheep 2food fireplace-2"]) == "trade 1sheep 2food fireplace-2"


def test_the_largest_rectangle_fits_a_control():
    assert len(pack([f"cell {column}{row}" for column in "abcd" for row in "123"])) <= MAX_ARGUMENT
