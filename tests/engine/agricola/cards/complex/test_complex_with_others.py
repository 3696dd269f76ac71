"""Where the Complex deck's cards meet other cards, and the finer points of its numbered rulings."""

import pytest

from engine.agricola.core.card import CARDS
from engine.agricola.core.queries import Purchase
from engine.agricola.farm.animals import homeless
from engine.agricola.state import Person
from engine.agricola.steps.card_play import card_costs
from engine.agricola.steps.hand import give_back
from engine.agricola.steps.house import prices
from tests.engine.agricola.cards.complex.tables import ALL, owning
from tests.engine.agricola.cards.complex.test_complex_food import BOAR, SHEEP, farming
from tests.engine.agricola.cards.moor.tables import cells, obstacle
from tests.engine.agricola.positions import covers


def test_an_offer_and_another_seats_round_start_card_are_asked_together():
    table = owning(round=6).give(food=1).bring("animal-handler").own("scholar", seat=1)
    table.farm(seat=1, house="stone").deal("tutor", seat=1).give(1, food=1)
    assert table.end_round().waiting == (0, 1)


def test_promised_animals_are_housed_before_a_round_start_card_counts_them():
    table = owning("fireplace-2", "veterinarian").farm(house="stone").give(sheep=1).bring("shepherd-boy")
    table.player().stores["veterinarian"] = {"boar": 2}
    assert (table.end_round().prompt().kind, table.goods()) == ("house", {"sheep": 2})


@pytest.mark.parametrize("card", ["sawhorse", "wood-carver"])
def test_the_grooms_stable_takes_a_discount(card):
    table = owning("groom", card, on="interactive").farm(house="stone").give(wood=2).end_round()
    assert table.play("stable e1").goods() == {"wood": 2}
    assert table.play("go build", "stable e2").goods() == {}


def test_the_frame_builder_may_come_before_a_discount():
    table = owning("frame-builder", "carpenter", "bricklayer", on="interactive")
    costs = prices(table.state, 0, [{"clay": 5, "reed": 2}], Purchase("room", "clay"))
    assert costs == [{"clay": 1, "reed": 2}, {"wood": 1, "reed": 2}]


def test_whoever_has_fallen_sick_on_a_space_does_not_move_on():
    table = owning("countryman", seats=4, round=3, on=ALL).farm(".P... H.... H....").give(grain=1)
    table.player().people = (Person("grain", sick=True), Person())
    assert table.end_round().state.round == 4


def test_a_last_move_and_the_harvest_after_it_each_pay_the_slaughterman():
    table = owning("acrobat", "plough-maker", "fireplace-2", seats=4, round=4).own("slaughterman", seat=1)
    table.farm(pastures=["e1"]).give(sheep=2).give(1, food=4).play("go players-4p").give(food=-1).end_round()
    table.play("pick plough", "plough b1", "pick yes", "plough c1")
    assert table.play(SHEEP, seat=0).goods(1) == {"food": 2}


def test_whoever_always_declines_the_pelts_is_not_asked_when_hungry():
    table = farming("pelts", round=4).give(sheep=2).play(SHEEP, "always done").end_round()
    assert (table.play("accept", seat=0).state.round, table.points("pelts")) == (5, 0)


def test_the_basin_makers_standing_answer_never_takes_the_firewood():
    table = farming("basin-maker", round=4, on="moor").give(boar=2, wood=4).play(BOAR, "always pick all").end_round()
    assert table.play("accept", seat=0).moves("pick", seat=0) == ["pick all", "pick 1"]
    assert not any(person.sick for person in table.play("done", seat=0).player().people)


def test_the_foremans_food_goes_to_whoever_takes_the_taverns_points():
    table = owning(on="interactive").bring("tavern").pile("tavern", food=1).play("go tavern", "pick points")
    assert table.goods() == {"food": 1}
    table = owning(seats=5).give(wood=5, reed=2).pile("players-5p", food=2).play("go players-5p", "room a1")
    assert table.goods() == {}


def test_the_foremans_food_pays_no_toll_since_that_comes_before_the_action():
    for card, space in (("sycophant", "grain"), ("clay-deposit", "clay-deposit")):
        table = owning(on="interactive", seats=4).bring(card, seat=1).pile(space, food=1)
        assert f"go {space}" not in table.moves()
        assert table.give(food=1).play(f"go {space}").goods()["food"] == 1


def test_a_vegetable_saved_from_a_card_field_gives_the_market_woman_nothing():
    table = owning("market-woman", "turnip-field", "clogs").farm(crops={"turnip-field": ("vegetable", 2)})
    assert table.deal("madonna-statue").play("go improvement", "play madonna-statue").goods() == {"vegetable": 1}


def test_the_sheep_farmer_does_not_trade_while_breeding():
    table = owning("sheep-farmer", round=4).farm(pastures=["e1 e2", "d1"]).give(sheep=5, boar=2, food=4).end_round()
    assert table.moves("trade", seat=0) == ["trade 3sheep 1boar+1cattle sheep-farmer"]
    assert (table.play("accept", seat=0).prompt(0).kind, table.moves("trade", seat=0)) == ("house", [])


@pytest.mark.parametrize(
    ("card", "lacking"),
    [
        ("yoke", "1 cattle"),
        ("beehive", "3 occupations"),
        ("bakehouse", "an oven"),
        ("sawmill", "the Joinery"),
    ],
)
def test_what_a_card_asks_for_besides_goods(card, lacking):
    assert lacking in obstacle(owning().give(wood=1, stone=3), card)


def test_other_decks_cards_reach_this_ones():
    assert card_costs(owning("thatcher").state, 0, CARDS["mansion"]) == [{"wood": 3, "clay": 3, "reed": 1, "stone": 3}]
    table = owning("harrow", "moldboard-plough", on="interactive").bring("yoke").play("plough b1", "plough c1")
    assert table.prompt().kind == "turn"
    table = owning("tinsmith", on="interactive").own("village-well", seat=1).give(clay=2)
    assert "trade 2clay 3food tinsmith" in table.moves()
    table = owning("sheep-farmer", seats=5).farm(pastures=["e1"]).play("go animals-5p", "pick sheep")
    assert table.goods() == {"sheep": 2, "food": 1}


@covers("K4")
def test_a_horse_is_an_animal_for_the_spit_roast_pelts_and_slaughterman():
    table = owning("cookhouse-a", "spit-roast", "pelts", on="moor", round=4).own("slaughterman", seat=1)
    table.give(horse=1).give(1, grain=1).end_round().play("trade 1horse 2food cookhouse-a", "pick all", seat=0)
    assert (table.points("pelts"), table.goods(1)) == (1, {"grain": 1, "food": 1})
    assert table.player().begging == 4 - (2 + 1 - 1)
    assert owning("organic-farmer", on="moor").farm(pastures=["e1 e2"]).give(horse=1).points("organic-farmer") == 1


@covers("K1", "K3")
def test_without_the_moor_the_three_upgrades_are_no_majors():
    assert owning("mayor", "bakehouse", "sawmill", "minor-hearth", on="expansion").points("mayor") == 0
    table = owning("minor-horse", "foresters-lodge", on="moor").farm("F.... H.... H....")
    assert table.play("special s1 fell-trees").goods() == {"wood": 2 + 1}


@covers("K9")
def test_an_unplayed_disaster_or_a_cards_penalty_loses_the_constable_unless_it_is_refunded():
    def spotless(*cards):
        table = owning("constable", *cards, on=f"{ALL} moor-minors")
        table.farm("PPPPP HPPPP HP...", pastures=["c3", "d3", "e3"])
        return table.give(grain=1, vegetable=1, sheep=1, boar=1, cattle=1, horse=1)

    assert [it.points("constable") for it in (spotless(), spotless().deal("fog"))] == [5, 0]
    assert spotless("advance-payment").points("constable") == 0
    assert spotless("advance-payment", "yeoman-farmer").deal("fog").points("constable") == 5


@covers("K10")
def test_the_barn_is_no_pasture():
    table = owning("organic-farmer", "smallholder", on=ALL).bring("barn").play("cell e1", "cell e2").give(sheep=1)
    assert table.points("organic-farmer") == 0
    assert homeless(table.give(sheep=5).state, 0) == {"sheep": 1}


@covers("K11")
def test_the_clapper_adds_to_sown_food_and_nothing_adds_to_the_irrigation_system():
    table = owning("clapper", "liquid-manure", "smallholder", "fish-hatcher", on=ALL, round=12)
    table.farm(".P..W H.... H....", crops={"e1": ("food", 3)}).bring("irrigation-system").play("cell c1")
    table.give(grain=1).play("go sow").turn().play("go growth-without-room")
    assert table.player().crops == {"b1": ("grain", 3 + 1 + 1 + 1), "e1": ("food", 4)}
    assert table.player().stores["irrigation-system"] == {"grain": 1}


@covers("K12")
def test_the_salesmans_second_minor_may_be_a_disaster():
    table = owning("travelling-salesman", on=ALL).deal("clogs", "famine").give(wood=1)
    assert table.play("go improvement", "play clogs").moves("play") == ["play famine"]


@covers("K16")
def test_a_returned_card_loses_its_offers_and_stacks_and_starts_afresh():
    table = owning(on=ALL).bring("greenhouse").do(give_back("minor"))
    assert table.player().promises == ()
    table = owning("forester", on=ALL).farm(crops={"forester": ("wood", 3), "forester+2": ("wood", 3)})
    assert (table.do(give_back("occupation")).player().crops, table.goods()) == ({}, {})
    table = owning("resource-seller", on=ALL).play("go wood").do(give_back("occupation"))
    table.turn().play("go occupation", "play resource-seller").end_round()
    assert table.play("go wood").goods() == {"wood": 4 + 4}


@covers("K17")
def test_fences_redrawn_after_an_earthquake_bring_no_pair():
    table = owning("animal-breeder", "sawhorse", on=ALL, round=4).farm(pastures=["e1 e2"]).give(food=3, wood=9)
    table.bring("earthquake").play("cell e2", seat=0).play("cell a2", seat=1)
    assert (cells(table, "fenced"), table.prompt().kind) == ("e1", "turn")
    table.play("go fences", "cell d1", "fence")  # the fifth to the seventh
    assert table.goods()["wood"] == 9 - 2


def test_the_cards_that_play_others_wait_alike_whether_or_not_the_hand_can_be_played():
    def seen(*hand):
        table = owning("scholar", "educator", "travelling-salesman").farm(house="stone").give(wood=2, food=3)
        table.deal("clogs", *hand).deal("tutor", seat=1).play("go improvement", "play clogs")
        views = [table.view(1)]
        views.append(table.play("done", "go occupation", "play tutor").view(1))
        return [*views, table.end_round().view(1)], table.waiting, table.log

    assert seen("plane", "maid") == seen("mansion", "lover")
