"""The 24 major improvements."""

import pytest

from tests.engine.agricola.positions import Table, covers


def rates(card):
    table = Table(on="moor").own(card).farm(stables="b1 c1 d1").give(vegetable=1, sheep=1, boar=1, cattle=1, horse=1)
    return {min(it.gives, key=it.gives.get): it.gives["food"] for it in table.prompt().offers if it.card == card}


@covers("fireplace-2", "fireplace-3", "hearth-4", "hearth-5", "cookhouse-a", "cookhouse-b")
@covers("horse-slaughterhouse-a", "horse-slaughterhouse-b")
@pytest.mark.parametrize(
    ("cards", "food", "loaf"),
    [
        ("fireplace-2 fireplace-3", {"vegetable": 2, "sheep": 2, "boar": 2, "cattle": 3}, 2),
        ("hearth-4 hearth-5", {"vegetable": 3, "sheep": 2, "boar": 3, "cattle": 4}, 3),
        ("cookhouse-a cookhouse-b", {"vegetable": 3, "sheep": 2, "boar": 3, "cattle": 4, "horse": 2}, 3),
        ("horse-slaughterhouse-a horse-slaughterhouse-b", {"sheep": 1, "boar": 1, "cattle": 2, "horse": 2}, 0),
    ],
)
def test_cookers_cook_and_bake_at_their_rates(cards, food, loaf):
    for card in cards.split():
        assert rates(card) == food
        table = Table(on="moor", round=3).own(card).give(grain=3)
        assert table.play("go sow", "bake 3").goods() == {"food": 3 * loaf} if loaf else not table.moves("go sow")


@covers("clay-oven", "stone-oven")
def test_one_bake_uses_every_oven_even_when_an_oven_is_bought():
    table = Table().own("clay-oven", "fireplace-2").give(grain=4, clay=1, stone=3)
    assert table.play("go improvement", "play stone-oven", "bake 4").goods() == {"food": 15}


def test_an_oven_bakes_no_more_than_its_limit():
    assert Table(round=3).own("stone-oven").give(grain=5).play("go sow").moves() == ["bake 1", "bake 2"]


def test_a_hearth_is_paid_in_clay_or_with_a_fireplace_which_goes_back_on_sale():
    assert "go improvement" not in Table().give(clay=1).moves()
    table = Table().own("fireplace-2").give(clay=4).play("go improvement", "play hearth-4")
    assert table.moves() == ["pick pay", "pick hand-back"]
    table.play("pick hand-back")
    assert (table.goods(), table.player().cards, table.state.stacks[0]) == (
        {"clay": 4},
        ("hearth-4",),
        ("fireplace-2",),
    )


def test_only_the_top_of_a_stack_is_sold_and_a_cooker_handed_back_covers_its_stack_again():
    table = Table(on="moor").own("hearth-4").give(clay=1, stone=1).play("go improvement")
    assert table.moves() == ["play cookhouse-a", "play peat-charcoal-kiln"]
    assert table.play("play cookhouse-a").state.stacks[2] == ("hearth-4",)
    table = Table(on="moor").own("fireplace-2").play("go improvement", "play hearth-5")
    assert table.state.stacks[0] == ("fireplace-2", "horse-slaughterhouse-a")


@covers("joinery", "pottery", "basketmakers-workshop")
@pytest.mark.parametrize(
    ("card", "good", "food", "bonuses"),
    [
        ("joinery", "wood", 2, [0, 0, 0, 1, 1, 2, 2, 3, 3]),
        ("pottery", "clay", 2, [0, 0, 0, 1, 1, 2, 2, 3, 3]),
        ("basketmakers-workshop", "reed", 3, [0, 0, 1, 1, 2, 3, 3]),
    ],
)
def test_a_workshop_converts_once_a_harvest_and_scores_what_is_left(card, good, food, bonuses):
    table = Table(round=4).own(card).give(food=4, **{good: 5})
    assert not table.moves("trade")
    assert table.end_round().play(f"trade 1{good} {food}food {card}").goods() == {good: 4, "food": food}
    assert [Table(1).own(card).give(**{good: n}).points(card) - 2 for n in range(len(bonuses))] == bonuses


@covers("well")
@pytest.mark.parametrize(("built", "rounds"), [(1, [2, 3, 4, 5, 6]), (12, [13, 14])])
def test_the_well_gives_a_food_in_each_of_the_next_five_rounds(built, rounds):
    table = Table(round=built).give(wood=1, stone=3).play("go improvement")
    assert [delivery.round for delivery in table.view().farms[0].deliveries] == rounds
    assert (table.finish_round().goods(), table.points("well")) == ({"food": 1}, 4)
    assert "ann got 1 food (Well)." in table.log


@covers("peat-charcoal-kiln", "foresters-lodge")
@pytest.mark.parametrize("horses", [0, 1])
def test_the_kiln_and_lodge_add_one_or_with_a_horse_two_and_not_to_slash_and_burn(horses):
    def after(action):
        table = Table(on="moor").farm("FM... H.... H....").own("peat-charcoal-kiln", "foresters-lodge")
        goods = table.give(horse=horses).play(f"special s1 {action}").goods()
        assert goods.pop("horse", 0) == horses
        return goods

    assert after("cut-peat") == {"fuel": 4 + horses}
    assert after("fell-trees") == {"wood": 3 + horses}
    assert after("slash-and-burn") == {}


def test_the_lodge_scores_a_point_a_forest():
    assert Table(on="moor").farm("FFF.M H.... H....").own("foresters-lodge").points("foresters-lodge") == 1 + 3


@pytest.mark.parametrize(("fuel", "wood", "bonus"), [(3, 0, 1), (5, 0, 2), (0, 7, 3), (2, 8, 4), (0, 12, 5)])
def test_wood_serves_the_kiln_or_the_joinery_whichever_scores_more(fuel, wood, bonus):
    table = Table(on="moor").own("peat-charcoal-kiln", "joinery").give(fuel=fuel, wood=wood)
    assert table.points("peat-charcoal-kiln") + table.points("joinery") == 1 + 2 + bonus


@covers("riding-stables")
@pytest.mark.parametrize(("horses", "food"), [(1, 0), (2, 1)])
def test_riding_stables_feed_an_owner_of_two_horses(horses, food):
    table = Table(on="moor").farm(pastures=["e1"]).own("riding-stables").give(horse=horses).finish_round()
    assert table.player().goods["food"] == food


@covers("museum-of-the-moors")
@pytest.mark.parametrize(
    ("card", "price"),
    [
        ("well", {"wood": 1, "stone": 2}),
        ("stone-oven", {"clay": 1, "stone": 2}),
        ("joinery", {"wood": 1, "stone": 2}),
        ("pottery", {"clay": 1, "stone": 2}),
        ("clay-oven", {"clay": 2, "stone": 1}),
        ("foresters-lodge", {"wood": 1, "clay": 1}),
        ("basketmakers-workshop", {"reed": 1, "stone": 2}),
        ("fireplace-2", {"clay": 2}),
    ],
)
def test_the_museum_takes_one_off_seven_improvements(card, price):
    table = Table(on="moor").own("museum-of-the-moors").give(wood=9, clay=9, reed=9, stone=9).play("go improvement")
    assert table.offer(f"play {card}").gives == {good: -count for good, count in price.items()}


@covers("furnace")
def test_the_furnace_brings_two_fuel_and_cannot_bake():
    table = Table(on="moor", round=3).give(grain=1).bring("furnace")
    assert (table.goods(), table.moves("go sow")) == ({"grain": 1, "fuel": 2}, [])


@covers("village-church")
def test_the_church_brings_two_food_and_sells_one_point_a_harvest_for_fuel_or_wood():
    table = Table(on="moor", round=4).give(wood=9).bring("village-church")
    assert (table.player().goods["food"], table.moves("use")) == (2, [])
    table.end_round().play("use village-church")
    assert (table.player().goods["wood"], table.points("village-church"), table.moves("use")) == (8, 5, [])


@covers("furniture-stall", "ceramics-stall", "basket-stall")
def test_stalls_trade_one_for_one():
    table = Table(on="moor").own("furniture-stall", "ceramics-stall", "basket-stall").give(wood=1, clay=1, reed=1)
    assert [move.rsplit(" ", 1)[0] for move in table.moves("trade")] == [
        "trade 1wood 1clay",
        "trade 1clay 1wood",
        "trade 1reed 1wood",
        "trade 1reed 1clay",
        "trade 1reed 1stone",
    ]
