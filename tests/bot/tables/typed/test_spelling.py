import pytest

from bot.tables.typed import spelling


@pytest.mark.parametrize(
    ("typed", "ours"),
    [
        ("plow", "Plough"),
        ("day laborer", "day-labourer"),
        ("helpful neighbors", "Helpful Neighbours"),
        ("traveling players", "Travelling Players"),
        ("gray center", "Grey Centre"),
        ("NOAH’S FARM", "Noah's Farm"),
    ],
)
def test_case_punctuation_and_american_spelling_make_no_difference(typed, ours):
    assert spelling.same_words(typed, ours)


@pytest.mark.parametrize(("typed", "ours"), [("for", "four"), ("wod", "Wood"), ("take -1", "Take 1"), ("?", "!")])
def test_other_words_are_not_the_same(typed, ours):
    assert not spelling.same_words(typed, ours)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("caly oven", ["Clay Oven"]),
        ("clayoven", ["Clay Oven"]),
        ("plwo b2", ["Plough b2"]),
        ("plough b3", []),
        ("stone", []),
        ("", []),
    ],
)
def test_a_slip_is_forgiven_in_a_word_but_never_in_a_coordinate(typed, found):
    assert spelling.resembling(typed, ["Clay Oven", "Plough b2", "Plough b1"], str) == found
