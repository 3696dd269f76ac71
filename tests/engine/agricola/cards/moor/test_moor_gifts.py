"""Cards that give goods at any time count towards a price and towards the proposal for feeding."""

from random import Random

import pytest

from engine.agricola.computer.player import COMPUTER
from tests.engine.agricola.cards.moor.tables import owning
from tests.engine.agricola.positions import covers


def uses(table):
    return table.view().farms[0].cards[0].note


@covers("hardware-store")
def test_the_hardware_store_opens_a_space_and_gives_only_what_there_is_none_of():
    table = owning("hardware-store", round=7).give(clay=2).play("go renovate")
    assert (table.player().farm.house, table.goods(), uses(table)) == ("clay", {"wood": 1, "stone": 1}, "2 uses left")
    assert "go renovate" not in owning("hardware-store", round=7).give(clay=1).moves()


@covers("village-shop")
def test_the_village_shops_item_pays_once_a_round():
    table = owning("village-shop", round=8).give(clay=2)
    assert table.play("go renovate").player().farm.house == "clay"
    assert "go renovate" not in owning("village-shop", round=7).give(clay=2).moves()


@covers("bog-pony")
def test_as_many_horses_lie_down_as_a_price_needs():
    def stud(horses):
        return owning("bog-pony").farm(pastures=["b2 c2"]).give(horse=horses, reed=2).deal("peat-hut").play("go start")

    table = stud(4).play("play peat-hut")
    assert (table.goods(), len(table.player().lying)) == ({"horse": 4, "fuel": 3 * 2 - 5}, 3)
    assert "play peat-hut" not in stud(2).moves()


@covers("winter-storehouse")
def test_a_top_up_comes_before_the_other_ways_to_pay_that_would_lessen_it():
    def expedition(**goods):
        table = owning("winter-storehouse", "village-shop", round=2).deal("peat-cutting-expedition")
        return table.give(**goods).play("go start")

    table = expedition(grain=1).play("play peat-cutting-expedition", "done")
    assert table.goods() == {"fuel": 2}
    assert "play peat-cutting-expedition" not in expedition().moves()


def test_the_payer_chooses_between_a_gift_and_a_conversion():
    table = owning("winter-storehouse").give(grain=1).deal("field").play("go start", "play field")
    assert table.moves() == ["trade 1grain 1food", "use winter-storehouse"]


def test_a_computer_can_finish_such_a_payment():
    table = owning("winter-storehouse").give(grain=1).deal("field").play("go start", "play field")
    assert "use winter-storehouse" in table.moves()
    assert table.play(*COMPUTER.choose(table.view(), Random(0), "easy")).player().farm.fields


@pytest.mark.parametrize(
    ("round_", "goods", "left", "note"),
    [
        (4, {"grain": 2}, {}, "2 uses left"),
        (4, {"grain": 4, "fuel": 2}, {}, "3 uses left"),
        (14, {"grain": 4, "fuel": 2}, {"grain": 2}, "2 uses left"),
    ],
)
def test_the_proposal_uses_the_storehouse_if_nothing_else_will_do_or_at_the_last(round_, goods, left, note):
    table = owning("winter-storehouse", round=round_).give(**goods).end_round().play("accept", seat=0)
    assert (table.goods(), uses(table), table.player().begging) == (left, note, 0)
    assert not any(person.sick for person in table.player().people)


def test_the_proposal_lays_a_horse_down_before_it_is_cooked_and_the_owner_may_decline():
    def harvest():
        return owning("bog-pony", "cookhouse-a", round=4).give(horse=1, food=2).end_round()

    table = harvest().play("accept", seat=0)
    assert (table.goods(), table.player().begging, any(it.sick for it in table.player().people)) == ({}, 0, False)
    assert harvest().play("beg", seat=0).player().lying == ()


@covers("livestock-market")
@pytest.mark.parametrize(("sheep", "playable"), [(3, False), (4, True)])
def test_the_livestock_markets_five_animals_cannot_be_cooked_for_its_fee(sheep, playable):
    table = owning("fireplace-2").farm(pastures=["b1 c1", "b3 c3"]).give(sheep=sheep, boar=2, fuel=1)
    table.deal("livestock-market", "draughthorses").turn(1).play("special s2 hiring-fair")
    assert ("play livestock-market" in table.play("special s2 black-market").moves()) == playable
