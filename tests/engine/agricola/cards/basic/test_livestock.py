"""Cards that house, bring and breed animals."""

import pytest

from engine.agricola.farm.animals import homeless
from tests.engine.agricola.cards.basic.tables import buying, owning, playable
from tests.engine.agricola.positions import covers


@covers("animal-yard", "drinking-trough", "shepherds-pipe", "stablemaster", "animal-keeper")
@pytest.mark.parametrize(
    ("cards", "pasture", "stables", "full"),
    [
        ("animal-yard", "", "", {"sheep": 1, "boar": 1, "horse": 1}),
        ("drinking-trough", "e1", "e1", {"cattle": 1 + 4 + 2}),
        ("drinking-trough", "", "e1", {"cattle": 1 + 1}),
        ("drinking-trough animal-yard", "", "", {"boar": 3, "cattle": 2}),
        ("shepherds-pipe", "e1", "e1", {"sheep": 1 + 4 + 2}),
        ("shepherds-pipe", "e1", "b1", {"boar": 1 + 2 + 1}),
        ("shepherds-pipe", "", "b1 c1", {"sheep": 1 + 2 + 2}),
        ("shepherds-pipe animal-yard", "", "", {"sheep": 1 + 2 + 2}),
        ("stablemaster", "", "b1 c1", {"cattle": 1 + 3 + 1}),
        ("stablemaster", "", "b1", {"sheep": 1, "boar": 3}),
        ("stablemaster", "e1", "e1", {"cattle": 1 + 4}),
        ("shepherds-pipe stablemaster", "", "b1 c1", {"sheep": 1 + 3 + 2}),
        ("animal-keeper", "d1 e1", "", {"sheep": 2, "boar": 2, "cattle": 1}),
    ],
)
def test_a_farm_holds_this_many_animals_and_not_one_more(cards, pasture, stables, full):
    table = owning(*cards.split(), on="moor").farm(pastures=[pasture] if pasture else [], stables=stables).give(**full)
    assert homeless(table.state, 0) == {}
    assert sum(homeless(table.give(**{next(iter(full)): 1}).state, 0).values()) == 1


def test_the_animal_keeper_does_not_mix_horses():
    assert homeless(owning("animal-keeper", on="moor").farm(pastures=["d1 e1"]).give(sheep=2, horse=2).state, 0)


def test_the_animal_yard_is_no_pasture_for_scoring():
    assert owning("animal-yard").points("pastures") == -1


def test_the_shepherds_pipe_needs_a_sheep_and_does_not_cost_it():
    assert buying("shepherds-pipe", sheep=1).goods() == {"sheep": 1}
    assert not playable(owning(), "shepherds-pipe")


@covers("house-goat")
def test_the_house_goat_evicts_the_pet_and_gives_a_food_at_each_feeding():
    assert buying("house-goat", sheep=1).goods() == {}
    table = owning("house-goat", round=4).give(food=3).finish_round()
    assert (table.goods(), table.player().begging) == ({}, 0)


@covers("feed-pellets")
def test_feed_pellets_trade_one_vegetable_a_harvest_for_a_kind_already_kept():
    table = owning("feed-pellets", on="moor", round=4).farm(pastures=["e1"]).give(vegetable=2, horse=1)
    assert table.moves("trade") == ["trade 1vegetable 1food"]
    assert table.end_round().moves("trade") == ["trade 1vegetable 1food", "trade 1vegetable 1horse feed-pellets"]
    table.play("trade 1vegetable 1horse feed-pellets")
    assert (table.goods(), table.moves("trade")) == ({"vegetable": 1, "horse": 2}, ["trade 1vegetable 1food"])


@covers("shepherd")
@pytest.mark.parametrize(("before", "after"), [(3, 4), (4, 6), (6, 7), (7, 7)])
def test_the_shepherd_breeds_two_lambs_from_four_sheep_if_they_fit(before, after):
    table = owning("shepherd", round=4).farm(pastures=["c1 d1 e1"]).give(sheep=before).finish_round()
    assert (table.goods(), "(Shepherd)" in table.log) == ({"sheep": after}, after - before == 2)


@covers("farmer")
def test_the_farmer_gets_a_boar_for_his_first_fencing_and_cattle_for_later_ones():
    table = owning("farmer", round=5).give(wood=7).play("go fences", "cell e1", "fence", "cell e2")
    assert table.goods() == {"boar": 1}
    assert table.finish_round().give(wood=3).play("go fences", "cell e3").goods() == {"boar": 1, "cattle": 1}


@covers("stockman")
def test_the_stockman_stocks_the_second_third_and_fourth_stables():
    table = owning("stockman").give(wood=8).play("go build", "stable b1", "stable c1", "stable d1", "stable e1")
    assert table.goods() == {"sheep": 1, "boar": 1, "cattle": 1}
    assert owning("stockman").farm(stables="b1 c1").bring("stable").play("stable e1").goods() == {"boar": 1}
    assert owning().farm(stables="b1 c1").bring("stockman").goods() == {}


def test_the_stockmans_animals_arrive_when_all_of_the_actions_stables_stand():
    table = owning("stockman").farm(pastures=["e1"], stables="b1").give(wood=4, sheep=5 - 1)
    assert table.play("go build", "stable e1", "stable c1").goods() == {"sheep": 4, "boar": 1, "cattle": 1}


def tenant(*cards, **animals):
    return owning(*cards, round=14).farm(pastures=["b1 c1", "d1 e1", "d2 e2"]).give(**animals).bring("tenant-farmer")


@covers("tenant-farmer")
def test_the_tenant_farmer_borrows_three_animals_and_loses_a_point_for_each_withheld():
    table = tenant(sheep=1)
    assert (table.goods(), table.points("tenant-farmer")) == ({"sheep": 2, "boar": 1, "cattle": 1}, -2)
    # The pair has a lamb. One of three sheep costs nothing to give back; a last boar or cattle would cost 2.
    assert (table.finish_round().goods(), table.points("tenant-farmer")) == ({"sheep": 2, "boar": 1, "cattle": 1}, -2)


def test_the_tenant_farmer_owes_nothing_once_all_three_are_back():
    table = tenant(sheep=1, boar=2, cattle=1).finish_round()
    assert (table.goods(), table.points("tenant-farmer")) == ({"sheep": 2, "boar": 3, "cattle": 2}, 0)


def test_the_yeoman_farmer_refunds_the_tenant_farmers_penalty():
    table = owning("yeoman-farmer", "tenant-farmer", round=14).finish_round()
    assert (table.points("tenant-farmer"), table.points("yeoman-farmer")) == (-3, 7 + 3)
