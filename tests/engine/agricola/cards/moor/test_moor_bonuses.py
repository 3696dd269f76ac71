"""The cards that add to action spaces and special actions."""

import pytest

from tests.engine.agricola.cards.moor.tables import FAIR, FELL, PEAT, owning, promised
from tests.engine.agricola.positions import covers


@covers("nosebag", "peat-barge", "river-clay", "stone-wagon", "coal-seam", "moor-birch-tree", "willow-bank")
@pytest.mark.parametrize(
    ("card", "moves", "goods"),
    [
        ("nosebag", ["go grain"], {"grain": 1, "horse": 1}),
        ("peat-barge", ["go fishing"], {"food": 1, "fuel": 2}),
        ("river-clay", ["go fishing"], {"food": 1, "clay": 2}),
        ("stone-wagon", ["go day-labourer"], {"food": 2, "stone": 1}),
        ("coal-seam", ["go day-labourer"], {"food": 2, "fuel": 1}),
        ("coal-seam", FAIR, {"food": 1, "fuel": 1}),
        ("moor-birch-tree", PEAT, {"fuel": 3, "wood": 2}),
        ("willow-bank", FELL, {"wood": 2, "reed": 1}),
    ],
)
def test_a_card_adds_to_its_action(card, moves, goods):
    assert owning(card).play(*moves).goods() == goods


@covers("ploughhorse-market", "fish-smokehouse", "malthouse", "alder-swamp", "wheelbarrow", "timber-mill")
@pytest.mark.parametrize(
    ("card", "had", "moves", "goods"),
    [
        ("ploughhorse-market", {"food": 1}, ["go plough", "plough b2", "pick yes"], {"horse": 1}),
        ("fish-smokehouse", {"fuel": 1}, ["go fishing", "pick yes"], {"food": 4}),
        ("fish-smokehouse", {"wood": 1}, ["go fishing", "pick yes"], {"food": 4}),
        ("malthouse", {"grain": 2}, [*PEAT, "pick yes"], {"grain": 1, "food": 4, "fuel": 3}),
        ("alder-swamp", {}, [*FELL, "pick reed"], {"wood": 2, "reed": 1}),
        ("alder-swamp", {}, [*FELL, "pick wood"], {"wood": 3}),
        ("wheelbarrow", {}, [*PEAT, "pick stone"], {"fuel": 3, "stone": 1}),
        ("timber-mill", {"fuel": 1}, [*FELL, "pick yes"], {"wood": 4}),
    ],
)
def test_a_card_offers_more_once_after_its_action(card, had, moves, goods):
    table = owning(card).give(**had).play(*moves)
    assert (table.goods(), table.waiting) == (goods, (1,))


@covers("farm-cart")
@pytest.mark.parametrize(
    ("space", "good", "least"), [("wood", "wood", 5), ("clay", "clay", 4), ("reed", "reed", 3), ("stone-a", "stone", 2)]
)
def test_the_farm_cart_adds_grain_to_a_big_pile(space, good, least):
    for count, grain in ((least - 1, 0), (least, 1)):
        table = owning("farm-cart", round=5).pile(space, **{good: count}).play(f"go {space}")
        assert table.player().goods["grain"] == grain


@covers("draughthorses")
@pytest.mark.parametrize(("pile", "horse", "wood"), [(2, 1, 2), (3, 1, 4), (4, 1, 6), (4, 0, 4)])
def test_draughthorses_haul_more_wood_for_a_food(pile, horse, wood):
    table = owning("draughthorses").give(food=1, horse=horse).pile("wood", wood=pile).play("go wood")
    assert table.play(*table.moves("pick yes")).goods()["wood"] == wood


@pytest.mark.parametrize(("pile", "goods"), [(3, {"wood": 3}), (4, {"wood": 5, "fuel": 1})])
def test_the_timber_mill_and_the_wheelbarrow_need_a_pile_of_four(pile, goods):
    table = owning("timber-mill", "wheelbarrow").pile("wood", wood=pile).play("go wood")
    assert table.play(*table.moves("done")).goods() == goods


def test_the_wheelbarrows_fuel_can_go_to_the_timber_mill():
    table = owning("timber-mill", "wheelbarrow").pile("wood", wood=4)
    assert table.play("go wood", "pick yes").goods() == {"wood": 4 + 1 + 1}


@covers("drying-field")
def test_the_drying_field_brings_two_fuel_three_rounds_after_cutting_peat():
    assert promised(owning("drying-field", round=2).play(*PEAT)) == {5: {"fuel": 2}}
    assert promised(owning("drying-field", round=12).play(*PEAT)) == {}


@covers("loam")
@pytest.mark.parametrize(("people", "clay"), [(1, 1), (2, 0)])
def test_loam_needs_exactly_one_person_left_to_place(people, clay):
    assert owning("loam").family(people).play(*FAIR).player().goods["clay"] == clay


@covers("stone-quarry")
@pytest.mark.parametrize(("seats", "card", "stone"), [(2, "s2", 5), (3, "s4", 3)])
def test_the_stone_quarry_runs_out(seats, card, stone):
    table = owning("stone-quarry", seats=seats)
    fresh = table.state.specials
    assert table.view().farms[0].cards[0].note == f"{stone} uses left"
    for _ in range(stone + 1):
        table.play(f"special {card} hiring-fair").state.specials = fresh
        table.turn()
    assert (table.goods()["stone"], table.view().farms[0].cards[0].note) == (stone, "Used up")


@covers("birthing-house")
def test_the_birthing_house_rewards_each_child():
    table = owning("birthing-house", layout="H.... H.... H....", round=6).play("go growth")
    assert (table.goods(), table.points("birthing-house")) == ({"food": 1, "fuel": 1}, 2 + 1)


@covers("village-hall")
def test_the_village_hall_feeds_whoever_ends_the_round_without_a_special_card():
    assert owning("village-hall").end_round().goods() == {"food": 1}
    assert owning("village-hall").play(*FELL).end_round().goods() == {"wood": 2}
    taken_over = owning("village-hall").give(1, food=2).play(*FAIR).play(*FAIR)
    assert taken_over.end_round().goods() == {"food": 1 + 1}


@covers("riverside-woods")
@pytest.mark.parametrize(("layout", "wood"), [("FF... H.... H....", 2), ("FFFF. H.... H....", 3)])
def test_riverside_woods_give_a_wood_for_each_forest_space_up_to_three(layout, wood):
    assert owning("riverside-woods", layout=layout).play("go fishing").goods() == {"food": 1, "wood": wood}


def test_wood_left_behind_still_counts_towards_a_pile():
    table = owning("wheelbarrow", "basket").pile("wood", wood=4).play("go wood", "pick yes")
    assert table.goods() == {"wood": 2, "food": 3, "fuel": 1}


def test_the_peat_barge_scores_a_point():
    assert owning("peat-barge").points("peat-barge") == 1
