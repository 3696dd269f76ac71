"""How the basic deck meets Improved Farming & Disasters."""

from engine.agricola.core.card import CARDS
from engine.agricola.core.flow import stamped
from engine.agricola.steps.hand import give_back
from tests.engine.agricola.cards.basic.tables import owning, playable
from tests.engine.agricola.positions import covers

ALL = "moor expansion disasters"


@covers("G26")
def test_the_yeoman_farmer_refunds_gravel_and_an_unplayed_disaster_but_not_the_landscaper():
    table = owning("landscaper", "yeoman-farmer", on=ALL).farm("...GG H.... H....").deal("famine")
    assert (table.points("yeoman-farmer"), table.points("landscaper")) == (8 + 2 + 1, 2 - 11)


def shopping(*cards, **pile):
    table = owning(*cards, on=ALL).bring("resource-store", seat=1).pile("resource-store", **pile)
    return table.give(food=2).play("go resource-store")


@covers("G27")
def test_the_resource_store_counts_as_a_space_that_a_person_takes_from():
    assert shopping("woodcutter", "berry-picker", wood=1).goods() == {"wood": 2, "food": 2}
    assert shopping("clay-mixer", clay=2).goods() == {"clay": 4, "food": 1}
    assert shopping("stone-carrier", stone=1, reed=1).play("pick yes").goods() == {"stone": 2, "reed": 1}


def test_the_resource_stores_price_counts_the_wood_that_is_left_behind():
    table = shopping("basket", wood=4).play("pick yes")
    assert (table.goods(), table.goods(1)) == ({"wood": 2, "food": 3}, {"food": 2})


def test_the_travelers_card_counts_for_cards_that_name_its_space():
    table = owning("conjurer", on=ALL).bring("traveler")
    while table.player().notes["traveler"][-1] != "players-4p":
        table.do(stamped(CARDS["traveler"].on_play, "traveler"))
    assert table.play("go players-4p").goods() == {"food": 1, "grain": 1}


def test_the_house_goat_cannot_join_the_chiefs_dog():
    assert not playable(owning("chiefs-dog", on=ALL), "house-goat")


def test_a_porch_counts_for_the_bonuses_of_each_room():
    table = owning("chief", on=ALL).farm(house="stone").bring("porch").play("cell a1")
    assert table.points("chief") == 3


def test_devaluation_leaves_the_lord_of_the_manor_nothing():
    assert owning("lord-of-the-manor", on=ALL).give(grain=8).bring("devaluation").points("lord-of-the-manor") == 0


def test_crop_rot_hits_a_field_on_a_card():
    table = owning("bean-field", on=ALL).farm(crops={"bean-field": ("vegetable", 2)}).bring("crop-rot")
    assert table.player().crops == {"bean-field": ("vegetable", 1)}


def test_the_pastor_pays_when_a_disaster_leaves_his_owner_with_two_rooms():
    table = owning("pastor", on=ALL).farm("H.... H.... H....").farm("H...F H.... H....", seat=1).deal("flood")
    table.play("go improvement", "play flood").play("cell a1", seat=0).play("cell e1", seat=1)
    assert table.goods() == {"wood": 3, "clay": 2, "reed": 1, "stone": 1}


def test_either_play_of_the_merchant_may_be_a_disaster():
    table = owning("merchant", on=ALL).deal("vermin", "spices").give(food=1)
    assert table.play("go improvement", "play vermin").moves("play") == ["play spices"]
    table = owning("merchant", on=ALL).deal("vermin", "spices").give(food=1)
    assert table.play("go improvement", "play spices").moves("play") == ["play vermin"]


def test_with_the_moor_the_bakers_oven_is_a_major_improvement_too_but_one_card():
    table = owning("mayor", "braggart", "bakers-oven", "axe", "raft", "canoe", on=ALL)
    assert (table.points("mayor"), table.points("braggart")) == (1, 0)
    assert owning("mayor", "bakers-oven", on="expansion").points("mayor") == 0


def test_a_returned_card_starts_afresh_when_it_is_played_again():
    table = owning("grocer", on=ALL).give(food=2).play("trade 1food 1reed grocer").do(give_back("occupation"))
    assert table.play("go occupation", "play grocer").turn().moves("trade 1food") == ["trade 1food 1reed grocer"]
