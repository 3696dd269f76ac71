"""What the game proposes for feeding, heating and housing, and which conversions it leaves to the player."""

import pytest

from tests.engine.agricola.positions import Table


def accepted(table):
    return table.end_round().play("accept", seat=0)


def sick(table):
    return sum(person.sick for person in table.player().people)


def test_the_proposal_planes_two_wood_if_one_would_mean_begging():
    table = accepted(Table(on="cards", round=4).own("joinery", "plane").give(wood=2))
    assert (table.player().begging, table.goods()) == (0, {})


def test_the_proposal_converts_twice_over_rather_than_beg():
    table = accepted(Table(4, on="cards", round=4).own("clay-seller", "hearth-4").give(clay=4))
    assert (table.player().begging, table.goods()) == (0, {})


def test_the_proposal_makes_all_the_food_that_it_can_when_that_is_not_enough():
    table = accepted(Table(4, on="cards", round=4).own("clay-seller", "hearth-4").give(clay=3))
    assert table.player().begging == 1  # 3 clay are a boar, which is 3 food


def test_the_proposal_trades_for_firewood_before_anyone_falls_sick():
    table = Table(on="moor", round=4).own("ceramics-stall").give(food=4, clay=3).end_round()
    assert table.offer("beg", seat=0).label == "Convert nothing more, and go cold"
    assert (sick(table.play("accept", seat=0)), table.goods()) == (0, {"clay": 1})


def test_the_proposal_trades_for_no_firewood_once_the_player_has_chosen_to_burn_less():
    table = Table(on="moor", round=4).own("ceramics-stall").give(food=4, wood=2, clay=2).end_round()
    assert (sick(table.play("heat 1wood", "accept", seat=0)), table.goods()) == (1, {"wood": 1, "clay": 2})


def test_the_proposal_burns_nothing_that_keeps_nobody_well():
    table = accepted(Table(on="moor", round=4).farm("H.... H.... H....").give(food=4, wood=1))
    assert (sick(table), table.goods()) == (2, {"wood": 1})


def test_the_last_harvests_proposal_converts_what_scores_nothing():
    table = accepted(Table(round=14).own("fireplace-2").give(food=3, grain=1, vegetable=5))
    assert table.goods() == {"grain": 1, "vegetable": 4, "food": 1}


@pytest.mark.parametrize(("cards", "fuel", "points"), [((), 5, 1), (("peat-charcoal-kiln",), 5, 0), ((), 2, 0)])
def test_the_last_spare_fuel_goes_to_the_church_unless_the_kiln_needs_it(cards, fuel, points):
    table = accepted(Table(1, on="moor", round=14).own("village-church", *cards).give(food=6, fuel=fuel))
    assert (table.state.phase, table.player().bonus.get("village-church", 0)) == ("over", points)


def test_the_church_sells_only_one_point_at_the_last_harvest():
    table = Table(1, on="moor", round=14).own("village-church").give(food=6, fuel=5).end_round()
    assert table.play("use village-church", "accept").player().bonus == {"village-church": 1}


def test_the_housing_proposal_cooks_where_the_crock_pays():
    table = Table(on="cards", round=2).own("meat-seller", "clay-oven", "hearth-4", "gypsys-crock")
    assert table.pile("sheep", sheep=5).play("go sheep", "accept").goods() == {"sheep": 1, "food": 10}


def test_an_animal_that_fits_may_join_the_crocks_batch_or_be_kept():
    def one_cooked():
        table = Table(on="cards", round=2).own("fireplace-2", "gypsys-crock").pile("sheep", sheep=2)
        return table.play("go sheep", "trade 1sheep 2food fireplace-2")

    assert one_cooked().play("trade 1sheep 2food fireplace-2").goods() == {"food": 5}
    kept = one_cooked().play("accept")
    assert (kept.goods(), kept.waiting) == ({"sheep": 1, "food": 2}, (1,))


def test_the_player_chooses_what_funds_a_chain_of_conversions():
    table = Table(on="cards").own("grocer", "fireplace-2").give(grain=1, sheep=1).deal("basket")
    table.play("go improvement", "play basket")  # 1 reed, which is 1 food at the Grocer
    assert table.moves() == ["trade 1grain 1food", "trade 1sheep 2food fireplace-2"]


def test_the_sheep_that_the_pipe_needs_cannot_be_cooked_to_pay_a_fee_for_it():
    def second_card(**goods):
        table = Table(on="cards").own("merchant", "fireplace-2").give(**goods).deal("spices", "shepherds-pipe")
        return table.play("go improvement", "play spices")

    assert second_card(sheep=1).moves("play shepherds-pipe") == []
    assert second_card(sheep=1, vegetable=1).play("play shepherds-pipe").goods() == {"sheep": 1, "food": 2}


def test_a_standing_answer_converts_nothing_unasked():
    table = Table(on="cards").own("plough-driver").farm(house="stone").give(food=1, vegetable=1).end_round()
    table.play("always pick yes", "plough c1").end_round()
    assert (table.goods(), table.moves("pick")) == ({"vegetable": 1}, ["pick yes"])


def test_nothing_is_asked_when_every_improvement_must_be_handed_back():
    table = Table(on="cards").own("spices", "clogs").deal("madonna-statue")
    assert (table.play("go improvement", "play madonna-statue").waiting, table.player().cards) == (
        (1,),
        ("madonna-statue",),
    )


def test_nothing_is_asked_about_a_card_whose_fee_everyone_can_see_is_out_of_reach():
    table = Table(on="cards").own("merchant").deal("spices", "clogs")
    assert table.play("go improvement", "play spices").waiting == (1,)
