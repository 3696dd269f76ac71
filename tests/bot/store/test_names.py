import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.store.model import Member, Seat, Status, Table
from bot.store.names import Named, told_apart
from render.names import player_names


def table_of(*people):
    members = [Member(index + 1, name, username=username) for index, (name, username) in enumerate(people)]
    return Table(1, 1, 1, "any", Status.PLAYING, members=members, seats=[Seat(index) for index in range(len(people))])


def test_only_names_that_are_alike_get_an_alias():
    table = table_of(("Sam", "sam_k"), ("sam", "sam_j"), ("ᴍᴀʀʏ", "mary1"))
    assert table.names == ["Sam (sam_k)", "sam (sam_j)", "ᴍᴀʀʏ"]


@pytest.mark.parametrize("name", ["Computer (strong)", "computer 2 (easy)", "Computer", "Seat 2", "Player 1"])
def test_nobody_passes_for_a_computer_or_a_seat(name):
    assert table_of((name, "joker")).names == [f"{name} (joker)"]


def test_an_alias_is_not_taken_for_someone_elses_name():
    table = table_of(("さくら", "bob"), ("Bob", "robert"), ("Robert", "player1"))
    assert table.names == ["さくら (bob)", "Bob (robert)", "Robert (Player 3)"]


def test_without_a_username_the_alias_is_the_seat_and_a_successor_gets_another():
    table = table_of(("さくら", ""), ("Sam", ""), ("Sam", ""))
    table.seats = [Seat(2), Seat(0)]
    for member, held in zip(table.members, (1, 0, 0), strict=True):
        member.held = held
    assert table.say("{m0}, {m1}, {m2}") == "さくら (Player 2), Sam (Player 1), Sam (Player 3)"


def test_a_list_without_pictures_needs_no_alias_for_another_script():
    assert told_apart([Named("さくら", "sakura_k")]) == ("さくら",)


NAMES = ["Sam", "sam", "Sam (sam)", "Sam (Player 1)", "Player 2", "さくら", "さくら (sam)", "🐄 (sam)", "🐄", "bob"]


@given(st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(["", "sam", "bob", "player2", "__"])), max_size=6))
def test_no_two_are_called_the_same_in_text_or_in_pictures_and_the_text_has_what_is_drawn(people):
    names = table_of(*people).names
    drawn = player_names(names, len(names))
    assert len(set(names)) == len(set(drawn)) == len(people)
    assert all(picture in text for picture, text in zip(drawn, names, strict=True))
