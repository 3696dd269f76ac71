"""Cards that change where people may go, and how many."""

import pytest

from engine.agricola.state import Person
from tests.engine.agricola.cards.basic.tables import owning
from tests.engine.agricola.positions import covers


def open_though_held(card):
    table = owning(card, seats=5, round=13).farm("HP... H.... H....").give(wood=9, reed=4, grain=1)
    table.player(1).people = tuple(map(Person, table.state.spaces))
    return {move[3:] for move in table.moves("go")}


@covers("head-of-the-family")
def test_the_head_of_the_family_shares_building_and_growth_spaces():
    spaces = {"build", "players-5p", "growth", "growth-without-room", "occupation-5p"}
    assert open_though_held("head-of-the-family") == spaces


@covers("field-warden")
def test_the_field_warden_shares_the_vegetable_and_ploughing_spaces():
    assert open_though_held("field-warden") == {"vegetable", "plough", "plough-sow"}


def test_nobody_has_two_of_their_own_people_on_a_space():
    assert "go plough" not in owning("field-warden").play("go plough", "plough e1", "go wood").moves()


def test_the_head_of_the_family_may_take_the_other_option_of_a_dual_space_but_no_empty_pile():
    def after(*moves):
        return owning("head-of-the-family", "conjurer", seats=5).give(1, wood=5, reed=2).turn(1).play(*moves).turn()

    assert after("go players-5p", "room a1").play("go players-5p").goods() == {"food": 1, "grain": 1}
    assert "go players-5p" not in after("go players-5p", "pick food").moves()


@covers("master-forester")
def test_the_master_foresters_space_is_free_for_him_and_costs_opponents_two_food():
    def forest():
        return owning(seats=4).bring("master-forester").finish_round().finish_round()

    assert forest().play("go master-forester").goods() == {"wood": 4}
    assert "go master-forester" not in forest().give(1, food=1).turn(1).moves()
    table = forest().own("woodcutter", seat=1).give(1, food=2).turn(1).play("go master-forester")
    assert (table.goods(), table.goods(1)) == ({"food": 2}, {"wood": 5})


@covers("ratcatcher")
@pytest.mark.parametrize(("at", "placed"), [(10, [3, 2, 2]), (11, [3, 3, 2]), (12, [3, 2, 2])])
def test_the_ratcatcher_keeps_one_of_each_large_family_home_in_rounds_ten_and_twelve(at, placed):
    table = owning("ratcatcher", seats=3, round=at - 1).family(3).family(3, seat=1).finish_round()
    assert [farm.placements for farm in table.view().farms] == placed
    assert ("bob must keep a person home (Ratcatcher)" in table.log) == (at != 11)


def test_a_ratcatcher_played_after_round_nine_leaves_the_game():
    assert owning(round=9).bring("ratcatcher").player().cards == ("ratcatcher",)
    table = owning(round=10).family(3, seat=1).bring("ratcatcher")
    assert (table.player().cards, table.state.gone, table.view().farms[1].placements) == ((), ("ratcatcher",), 3)


def test_a_child_born_in_the_round_does_not_bring_the_ratcatcher():
    table = owning(round=10).own("ratcatcher", seat=1).farm("H.... H.... H....").play("go growth")
    assert table.view().farms[0].placements == 1


def test_the_person_kept_home_takes_no_special_action_and_stays_sick():
    table = owning(on="moor", round=10).own("ratcatcher", seat=1).family(3, sick=1)
    table.play("go wood", "go clay", "go reed", "go fishing")
    assert (table.state.round, sum(person.sick for person in table.player().people)) == (11, 1)


@covers("chamberlain")
def test_from_round_eleven_the_chamberlain_alone_uses_the_later_round_cards():
    table = owning(round=10).bring("chamberlain")
    assert len(table.state.rounds) == 10
    assert len(table.finish_round().state.rounds) == 14
    assert "go plough-sow" not in table.turn(1).moves()
    assert len(table.turn(0).play("go growth-without-room").player().people) == 3


def test_a_late_chamberlain_turns_the_cards_up_at_once():
    assert "go plough-sow" in owning(round=12).bring("chamberlain").moves()
