"""The base game's rules and edge cases."""

from collections import Counter

import pytest

from engine.agricola.basics import grid
from engine.agricola.core.flow import stamped
from engine.agricola.course.turn import closed_spaces
from engine.agricola.game import GAME
from engine.agricola.steps.card_play import play
from engine.agricola.steps.fences import new_pastures
from engine.agricola.steps.supply import pay, schedule
from engine.errors import IllegalMove
from engine.values import Setup
from tests.engine.agricola.positions import Table

THREE_ROOMS = "H.... H.... H...."
FAMILY = {"cards": "false", "moor": "false"}


def test_the_starting_farm_scores_minus_14():
    assert GAME.view(GAME.start(Setup(2, FAMILY)), None).score.totals == [-14, -14]


def test_the_starting_player_has_2_food_the_others_3_and_a_solo_player_none():
    state = GAME.start(Setup(3, FAMILY, deal={"starting": "2"}))
    assert [player.goods["food"] for player in state.players] == [3, 2, 3]
    assert GAME.waiting(state) == (1,)
    assert GAME.start(Setup(1, FAMILY)).players[0].goods["food"] == 0


@pytest.mark.parametrize(("seats", "count"), [(1, 11), (2, 11), (3, 15), (4, 17), (5, 17)])
@pytest.mark.parametrize("on", ["", "cards"])
def test_round_1_has_ten_spaces_a_round_card_and_the_extras_for_the_player_count(seats, count, on):
    spaces = Table(seats, on).view().spaces
    assert len({space.name for space in spaces}) == len({space.area for space in spaces}) == count


def test_the_starting_farm_allows_762_single_pastures():
    found = new_pastures(grid.YARD & ~grid.mask("a2 a3"), ())
    assert {fences: len(shapes) for fences, shapes in found.items()} == {4: 13, 6: 18, 8: 42, 10: 100, 12: 219, 14: 370}


def test_piles_grow_each_round_and_solo_wood_by_two():
    assert Table().finish_round().state.piles["wood"] == {"wood": 6}
    assert Table(1).finish_round().state.piles["wood"] == {"wood": 4}


def test_a_space_takes_one_person_a_round():
    table = Table().play("go grain")
    with pytest.raises(IllegalMove, match="Another player is there"):
        table.play("go grain")


def test_an_empty_pile_cannot_be_taken_unless_the_space_gives_something_else():
    table = Table(5, round=2)
    table.state.piles = {}
    assert not {"go wood", "go sheep", "go fishing"} & set(table.moves())
    assert table.play("go reed-5p").goods() == {"wood": 1, "stone": 1}


def test_nobody_passes_while_a_space_is_open():
    with pytest.raises(IllegalMove, match="may not pass"):
        Table().play("pass")


def test_a_person_with_no_legal_space_stays_home():
    table = Table()
    table.state.spaces = ("build", "improvement")
    assert table.moves() == ["pass"]
    assert table.play("pass").waiting == (1,)


def test_the_token_decides_who_opens_the_next_round_and_not_this_one():
    table = Table(3).play("go grain", "go start")
    assert table.waiting == (2,)
    assert table.finish_round().waiting == (1,)


def test_the_holder_of_the_token_may_take_starting_player_with_no_minor():
    assert "kept the token" in Table(on="cards").play("go start").log


def test_five_player_family_growth_opens_in_round_5_and_needs_a_room():
    for number, layout, open_ in ((4, THREE_ROOMS, False), (5, "..... H.... H....", False), (5, THREE_ROOMS, True)):
        assert ("pick growth" in Table(5, round=number).farm(layout).play("go resources-5p").moves()) == open_


def test_the_five_player_food_stays_if_a_room_is_built_there():
    table = Table(5).give(wood=5, reed=2).play("go players-5p", "room a1")
    assert table.state.piles["players-5p"] == {"food": 1}


def test_a_new_room_can_anchor_the_next():
    table = Table().give(wood=10, reed=4).play("go build")
    assert table.moves("room") == ["room a1", "room b2", "room b3"]
    assert table.play("room b2", "room c2").goods() == {}


def test_a_stable_needs_wood_a_piece_and_a_cell():
    assert "go stable" in Table().give(wood=1).moves()
    assert "go stable" not in Table().moves()
    assert "go stable" not in Table().give(wood=9).farm(stables="b1 c1 d1 e1").moves()
    assert "go stable" not in Table().give(wood=9).farm("PPPPP HPPPP HPPPP").moves()


def test_what_follows_then_is_not_available_alone():
    table = Table(round=14).give(clay=9, wood=9)
    assert {"go improvement", "go fences"} <= set(table.moves())
    assert not {"go renovate", "go renovate-fences", "go growth"} & set(table.moves())
    assert closed_spaces(table.state, 0)["renovate"] == "Renovating costs 2 clay and 1 reed."


def test_renovating_costs_one_a_room_and_one_reed_in_all():
    table = Table(round=7).farm(THREE_ROOMS).give(clay=3, reed=1).play("go renovate")
    assert (table.goods(), table.points("rooms")) == ({}, 3)


def test_a_family_stops_at_five():
    assert "go growth-without-room" not in Table(round=12).family(5).moves()


def test_later_fields_lie_beside_a_field_and_a_full_farm_cannot_plough():
    assert Table().farm("....P H.... H....").play("go plough").moves() == ["plough d1", "plough e2"]
    assert "go plough" not in Table().farm("PPPPP HPPPP HPPPP").moves()


def test_a_field_may_be_sown_in_the_action_that_ploughs_it():
    table = Table(round=13).give(vegetable=1).play("go plough-sow", "plough b1", "sow vegetable b1")
    assert table.player().crops == {"b1": ("vegetable", 2)}


@pytest.mark.parametrize(("born", "eaten"), [(6, 6), (7, 5)])
def test_only_a_child_born_in_the_harvests_own_round_eats_one_food(born, eaten):
    table = Table(round=born).farm(THREE_ROOMS).give(food=9).play("go growth")
    assert table.view().farms[0].food_needed == eaten
    while table.state.round < 8:
        table.finish_round()
    assert table.goods() == {"food": 9 - eaten}


def test_a_newborn_first_acts_in_the_next_round():
    table = Table(1, round=6).farm(THREE_ROOMS).play("go growth", "go wood")
    assert (table.state.round, table.view().farms[0].placements) == (7, 3)


def test_nothing_is_baked_while_feeding():
    table = Table(round=4).own("clay-oven").give(grain=1).end_round()
    assert table.moves(seat=0) == ["accept", "beg", "trade 1grain 1food"]


def test_a_player_may_beg_rather_than_convert_and_is_warned():
    table = Table(round=4).give(grain=4).end_round()
    assert (table.offer("accept").gives, table.offer("accept").warning) == ({"grain": -4}, "")
    assert "4 begging cards" in table.offer("beg").warning
    assert (table.play("beg").goods(), table.points("begging")) == ({"grain": 4}, -12)


def test_everyone_feeds_at_once_and_one_answer_leaves_the_others_moves_alone():
    table = Table(3, "moor", round=4)
    for seat in range(3):
        table.give(seat, grain=3, wood=2)
    before = table.end_round().prompt(2)
    assert table.waiting == (0, 1, 2)
    assert table.play("accept", seat=1).prompt(2) == before
    assert before.side


def test_a_pet_and_a_stabled_sheep_breed_only_if_a_third_fits():
    for stables, sheep in (("e1", 2), ("e1 e2", 3)):
        assert Table(round=4).farm(stables=stables).give(sheep=2).finish_round().goods() == {"sheep": sheep}


def test_animals_breed_if_any_arrangement_fits():
    table = Table(round=4).farm(pastures=["e1", "e2 e3"]).give(sheep=2, boar=3).finish_round()
    assert table.goods() == {"sheep": 3, "boar": 4}


def test_the_owner_picks_which_young_to_keep_and_cannot_cook_them():
    table = Table(round=4).own("fireplace-2").farm(pastures=["e1", "e2"]).give(sheep=2, boar=2, food=4)
    table.end_round().play("accept")
    assert table.moves() == ["accept", "release sheep", "release boar"]
    assert table.play("release boar").goods() == {"sheep": 3, "boar": 2}


def test_another_animal_may_be_released_to_fit_the_young():
    table = Table(round=4).farm(pastures=["e1"]).give(sheep=2, boar=1).end_round()
    assert table.play("release boar").goods() == {"sheep": 3}


def test_a_cell_walled_in_by_rooms_and_fields_is_no_pasture():
    table = Table(round=4).farm(".P... HP... H....").give(wood=4)
    assert table.points("pastures") == -1
    assert table.play("go fences", "cell a1").goods() == {}


def test_a_later_pasture_lies_beside_another_and_shares_its_fence():
    table = Table(round=4).farm(pastures=["e1"]).give(wood=3).play("go fences")
    assert table.moves() == ["cell d1", "cell e2"]
    assert table.offer("cell d1").note == "3 fences for 3 wood"


def test_no_more_than_15_fences_are_built():
    table = Table(round=4).farm(pastures=["b1 c1 d1 e1 b2 c2 d2 e2 b3 c3 d3 e3"]).give(wood=9)
    assert "go fences" not in table.moves()


def test_splitting_a_pasture_keeps_the_totals_and_asks_about_the_excess():
    table = Table(round=4).own("fireplace-2").farm(pastures=["d1 e1"], stables="d1").give(sheep=8, wood=1)
    table.play("go fences", "cell d1")
    assert (table.goods(), table.view().farms[0].homeless) == ({"sheep": 8}, {"sheep": 1})
    assert table.play("accept").goods() == {"sheep": 7, "food": 2}


@pytest.mark.parametrize(("cells", "stables", "room"), [("e1", "e1", 4), ("d1 e1", "e1", 8), ("d1 e1", "d1 e1", 16)])
def test_each_stable_doubles_a_pasture(cells, stables, room):
    table = Table(round=2).farm(pastures=[cells], stables=stables).pile("sheep", sheep=20).play("go sheep")
    assert table.goods() == {"sheep": room + 1}


def test_room_that_holds_another_kind_is_not_free():
    table = Table(round=2).own("fireplace-2").farm(pastures=["e1"]).give(boar=2).pile("sheep", sheep=3)
    assert table.play("go sheep").prompt().kind == "house"
    assert {"trade 1sheep 2food fireplace-2", "release boar"} <= set(table.moves())


def test_the_owner_is_asked_when_a_promised_animal_does_not_fit():
    table = Table().own("well").give(boar=1).do(stamped(schedule([2], sheep=1), "well")).end_round()
    assert table.moves() == ["accept", "release sheep", "release boar"]
    assert GAME.question(table.view()).side


def test_one_alternative_of_a_cost_is_paid():
    table = Table().give(wood=1, clay=1).do(pay({"wood": 1}, {"clay": 1}))
    assert table.play("pay 1clay").goods() == {"wood": 1}


def test_grain_is_converted_to_pay_a_fee():
    assert Table(5).give(grain=1).play("go animals-5p", "pick cattle").goods() == {"cattle": 1}
    assert "pick cattle" not in Table(5).play("go animals-5p").moves()


def test_a_chain_of_conversions_makes_a_purchase_affordable():
    table = Table(on="moor").own("basket-stall").give(reed=4).do(play("major-or-minor")).play("play clay-oven")
    while table.prompt().kind == "pay":
        table.play(table.prompt().proposal)
    assert (table.goods(), table.player().cards) == ({}, ("basket-stall", "clay-oven"))


def test_the_last_harvest_comes_before_the_score():
    table = Table(round=14).farm(pastures=["d1 e1"]).give(sheep=3, food=3).finish_round()
    assert (table.waiting, table.points("sheep"), table.points("begging")) == ((), 2, -3)


def test_a_tie_is_shared():
    assert Table(round=14).finish_round().view().score.winners == (0, 1)


@pytest.mark.parametrize(
    ("good", "points"),
    [
        ("grain", [-1, 1, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("vegetable", [-1, 1, 2, 3, 4, 4]),
        ("sheep", [-1, 1, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("boar", [-1, 1, 1, 2, 2, 3, 3, 4, 4]),
        ("cattle", [-1, 1, 2, 2, 3, 3, 4, 4]),
    ],
)
def test_goods_score_by_the_table(good, points):
    assert [Table(1).give(**{good: count}).points(good) for count in range(len(points))] == points


def test_round_cards_are_shuffled_within_their_stage():
    firsts = Counter(GAME.start(Setup(2, FAMILY, seed)).rounds[0] for seed in range(40))
    assert set(firsts) == {"fences", "sheep", "sow", "improvement"}
