"""Cards that add to what an action space gives."""

import pytest

from tests.engine.agricola.cards.basic.tables import owning
from tests.engine.agricola.positions import Table, covers


@covers("corn-scoop", "greengrocer", "swineherd", "undergardener", "canoe", "conjurer", "stone-tongs")
@pytest.mark.parametrize(
    ("card", "space", "goods"),
    [
        ("corn-scoop", "grain", {"grain": 2}),
        ("greengrocer", "grain", {"grain": 1, "vegetable": 1}),
        ("swineherd", "boar", {"boar": 2}),
        ("undergardener", "day-labourer", {"food": 2, "vegetable": 1}),
        ("canoe", "fishing", {"food": 2, "reed": 1}),
        ("conjurer", "players-4p", {"food": 1, "grain": 1}),
        ("stone-tongs", "stone-a", {"stone": 2}),
        ("stone-tongs", "stone-b", {"stone": 2}),
        ("stone-tongs", "market-4p", {"reed": 1, "stone": 1, "food": 1}),
        ("corn-scoop", "vegetable", {"vegetable": 1}),
    ],
)
def test_a_space_bonus_comes_with_its_own_space_only(card, space, goods):
    assert owning(card, seats=4, round=11).farm(pastures=["e1"]).play(f"go {space}").goods() == goods


def test_a_space_bonus_is_for_its_owner_and_is_named_in_the_log():
    assert owning("corn-scoop").turn(1).play("go grain").goods(1) == {"grain": 1}
    assert owning("corn-scoop").play("go grain").log.endswith("took 1 grain and got 1 grain (Corn Scoop).")


def test_cards_never_make_an_empty_pile_legal():
    table = owning("canoe", "woodcutter", "swineherd", round=8).pile("fishing").pile("wood").pile("boar")
    assert not {"go fishing", "go wood", "go boar"} & set(table.moves())


def test_the_swineherd_ignores_the_five_player_animal_space():
    assert owning("swineherd", seats=5).play("go animals-5p", "pick boar").goods() == {"boar": 1}


@covers("land-agent")
def test_the_land_agent_gives_a_vegetable_and_then_grain_with_the_vegetable_space():
    table = Table(3, "cards", 9).bring("land-agent")
    assert table.goods() == {"vegetable": 1}
    assert table.play("go vegetable").goods() == {"vegetable": 2, "grain": 1}


@covers("quarry")
@pytest.mark.parametrize(("on", "stone"), [("", 3), ("moor", 2)])
def test_the_quarry_gives_three_stone_or_two_with_the_moor(on, stone):
    assert owning("quarry", on=on).play("go day-labourer").goods() == {"food": 2, "stone": stone}


@covers("seasonal-worker")
def test_the_seasonal_worker_gives_grain_and_from_round_six_a_choice():
    assert owning("seasonal-worker", round=5).play("go day-labourer").goods() == {"food": 2, "grain": 1}
    table = owning("seasonal-worker", round=6).play("go day-labourer")
    assert table.moves() == ["pick grain", "pick vegetable"]
    assert table.play("pick vegetable").goods() == {"food": 2, "vegetable": 1}


@covers("fishing-rod")
@pytest.mark.parametrize(("at", "food"), [(7, 2), (8, 3)])
def test_the_fishing_rod_gives_one_food_and_from_round_eight_two(at, food):
    assert owning("fishing-rod", round=at).play("go fishing").goods() == {"food": food}


@covers("raft")
def test_the_raft_gives_a_food_or_a_reed():
    assert owning("raft").play("go fishing", "pick food").goods() == {"food": 2}
    assert owning("raft").play("go fishing", "pick reed").goods() == {"food": 1, "reed": 1}


@covers("fisherman")
def test_the_fisherman_doubles_the_pile_unasked_when_he_owes_nobody():
    assert owning("fisherman", "canoe").pile("fishing", food=3).play("go fishing").goods() == {"food": 7, "reed": 1}


def test_the_fisherman_pays_a_food_for_each_opponents_tackle_if_he_can():
    def fishing(food):
        table = owning("fisherman", seats=3).own("raft", "canoe", seat=1).own("fishing-rod", seat=2)
        return table.pile("fishing", food=food).play("go fishing")

    table = fishing(4).play("pick yes")
    assert [table.goods(seat) for seat in range(3)] == [{"food": 5}, {"food": 2}, {"food": 1}]
    assert fishing(4).play("done").goods() == {"food": 4}
    assert (fishing(1).waiting, fishing(1).goods()) == ((1,), {"food": 1})


def test_the_fisherman_does_not_double_the_food_of_water_tiles():
    table = owning("fisherman", on="moor expansion").farm("....W H.... H....").pile("fishing", food=2)
    assert table.play("go fishing").goods() == {"food": 5}


@covers("storyteller")
def test_the_storyteller_may_leave_a_food_for_a_vegetable():
    table = owning("storyteller", seats=4).pile("players-4p", food=3).play("go players-4p", "pick yes")
    assert (table.goods(), table.state.piles["players-4p"]) == ({"food": 2, "vegetable": 1}, {"food": 1})


@covers("dancer")
@pytest.mark.parametrize(("pile", "food"), [(1, 4), (4, 4), (5, 5)])
def test_the_dancer_takes_at_least_four_food(pile, food):
    assert owning("dancer", seats=4).pile("players-4p", food=pile).play("go players-4p").goods() == {"food": food}


def test_the_dancer_tops_up_what_the_storyteller_kept():
    table = owning("dancer", "storyteller", seats=4).pile("players-4p", food=2).play("go players-4p", "pick yes")
    assert table.goods() == {"food": 4, "vegetable": 1}


def test_a_room_built_on_the_five_player_space_is_not_travelling_players():
    def there():
        return owning("conjurer", "dancer", seats=5).give(wood=5, reed=2).play("go players-5p")

    assert there().play("room a1").goods() == {}
    assert there().play("pick food").goods() == {"wood": 5, "reed": 2, "food": 4, "grain": 1}


@covers("basket")
def test_the_basket_leaves_two_wood_for_three_food_once():
    table = owning("basket").pile("wood", wood=6).play("go wood", "pick yes")
    assert (table.goods(), table.state.piles["wood"], table.waiting) == ({"wood": 4, "food": 3}, {"wood": 2}, (1,))
    assert owning("basket").give(wood=5).pile("wood", wood=1).play("go wood").waiting == (1,)


@covers("mushroom-collector")
def test_the_mushroom_collector_leaves_a_wood_of_a_pile_for_two_food():
    assert owning("mushroom-collector").play("go wood", "pick yes").goods() == {"wood": 2, "food": 2}
    assert owning("mushroom-collector", seats=5).play("go reed-5p").waiting == (1,)


def test_wood_cards_still_fire_when_all_the_wood_is_left_behind():
    table = owning("basket", "mushroom-collector", "woodcutter", "berry-picker").play("go wood", "pick yes", "pick yes")
    assert (table.goods(), table.state.piles["wood"]) == ({"wood": 1, "food": 6}, {"wood": 3})


def test_no_more_wood_is_left_behind_than_lay_there():
    table = owning("basket", "mushroom-collector").give(wood=5).pile("wood", wood=2).play("go wood", "pick yes")
    assert (table.waiting, table.goods()) == ((1,), {"wood": 5, "food": 3})


@covers("woodcutter")
def test_the_woodcutter_adds_a_wood_to_piles_and_fixed_spaces_but_not_to_special_actions():
    assert owning("woodcutter").play("go wood").goods() == {"wood": 4}
    assert owning("woodcutter", seats=3).play("go resource-3p", "pick wood").goods() == {"wood": 2}
    assert owning("woodcutter", seats=5).play("go reed-5p").goods() == {"wood": 2, "reed": 1, "stone": 1}
    assert owning("woodcutter", on="moor").farm("....F H.... H....").play("special s1 fell-trees").goods() == {
        "wood": 2
    }


@covers("berry-picker")
def test_the_berry_picker_gets_a_food_with_wood_from_a_space_or_building_material():
    assert owning("berry-picker").play("go wood").goods() == {"wood": 3, "food": 1}
    table = owning("berry-picker", "woodcutter").bring("building-material")
    assert table.play("pick wood").goods() == {"wood": 1, "food": 1}
    assert owning("berry-picker").bring("building-material").play("pick clay").goods() == {"clay": 1}
    assert owning("berry-picker").bring("reeve").goods() == {"wood": 4}


@covers("clay-mixer")
def test_the_clay_mixer_adds_two_clay_when_only_clay_is_taken():
    assert owning("clay-mixer").play("go clay").goods() == {"clay": 3}
    assert owning("clay-mixer", seats=3).play("go resource-3p", "pick clay").goods() == {"clay": 3}
    assert owning("clay-mixer").pile("clay", clay=1, wood=1).play("go clay").goods() == {"clay": 1, "wood": 1}


@covers("stone-carrier")
def test_the_stone_carriers_stone_is_free_unless_other_resources_come_with_it():
    assert owning("stone-carrier", "stone-tongs", round=5).play("go stone-a").goods() == {"stone": 3}
    assert owning("stone-carrier", seats=4).play("go market-4p", "pick yes").goods() == {"reed": 1, "stone": 2}
    assert owning("stone-carrier", seats=5).play("go reed-5p").goods() == {"wood": 1, "reed": 1, "stone": 1}
    assert owning("stone-carrier", "quarry").play("go day-labourer").goods() == {"food": 2, "stone": 3}
