"""Guests, extra turns, and special actions beyond the usual one."""

import pytest

from engine.agricola.basics import grid
from engine.agricola.steps.guests import Invite
from engine.agricola.steps.hand import give_back
from engine.agricola.steps.land import Replace
from engine.agricola.steps.tiles import Wreck
from tests.engine.agricola.cards.moor.tables import FAIR, FELL, PEAT, obstacle, owning, promised
from tests.engine.agricola.positions import covers

ALL = "cards expansion disasters"
BURN = ("special s1 slash-and-burn", "cell a1")


def alone(table):
    """The opponents have nobody left to place."""
    for player in table.state.players[1:]:
        player.passed = len(player.people)
    return table


def with_guest(*cards, **table):
    return alone(owning(*cards, **table)).do(Invite())


# Guests


def test_a_guest_is_placed_after_the_family_takes_its_space_and_is_gone_next_round():
    table = with_guest().play("go wood", "go clay")
    assert table.prompt().title == "Choose an action for your guest"
    assert "special s1 fell-trees" in table.moves(), "until it is placed, it is a person at home"
    assert table.play("go reed").state.round == 2
    assert "ann sent a guest to Reed" in table.log
    assert (table.player().guests, table.view().farms[0].placements) == ((), 2)


def test_a_guest_closes_its_space_and_is_shown_there():
    table = owning().family(1).do(Invite()).play("go wood").turn(0).play("go reed")
    assert "go reed" not in table.moves(seat=1)
    assert [it.guest for place in table.view().spaces for it in place.occupants] == [False, True]


def test_a_guest_needs_no_room_and_no_food_scores_nothing_and_is_outside_the_limit_of_five():
    farm = with_guest().family(5).view().farms[0]
    assert (farm.placements, farm.food_needed, with_guest().points("people")) == (6, 10, 6)
    assert "go growth" in with_guest(layout="H.... H.... H....", round=6).moves()


def test_a_guest_works_while_the_family_is_in_bed():
    table = with_guest().family(2, sick=2).play("go wood")
    assert table.moves("go") == ["go infirmary"]


@covers("M14")
def test_death_starvation_and_the_ratcatcher_neither_count_nor_pick_a_guest():
    assert obstacle(with_guest(on=ALL), "death") == "It needs a family of 3 or more."
    assert with_guest(on=ALL).bring("starvation").view().farms[0].food_needed == 4
    rats = [owning(seats=3, round=10).own("ratcatcher", seat=1).family(n).do(Invite()) for n in (2, 3)]
    assert [table.view().farms[0].placements for table in rats] == [3, 3]
    table = alone(rats[1]).play("go wood", "go clay")
    assert table.prompt().title == "Choose an action for your guest"


@covers("M14")
def test_the_plague_spares_a_guest_and_cannot_begin_with_one():
    table = owning(on=ALL).family(1).do(Invite()).play("go grain").turn(0).play("go wood").bring("plague")
    assert (table.player().people[0].sick, table.player().guests[0].sick) == (True, False)
    bedridden = with_guest(on=ALL).family(2, sick=2).deal("plague")
    assert "go improvement" not in bedridden.moves()


@covers("forest-hut")
@pytest.mark.parametrize("action", [FELL, BURN])
def test_the_forest_hut_brings_a_guest_when_its_forest_is_cleared(action):
    table = owning().bring("forest-hut").play("cell a1")
    assert [cell.name for cell in table.view().farms[0].cells if cell.marked_by] == ["a1"]
    assert table.play(*action).view().farms[0].placements == 3
    assert not any(cell.marked_by for cell in table.view().farms[0].cells)


def test_the_forest_hut_ignores_other_forests_works_once_on_a_stack_and_can_be_played_with_no_forest():
    assert owning().bring("forest-hut").play("cell b1", *FELL).player().guests == ()
    table = owning(seats=1).bring("forest-hut").play("cell a1").give(food=2)
    table.player().farm.covered_forests = grid.CELL["a1"]
    table.state.specials = owning().state.specials
    assert len(table.play(*FELL, *FELL).player().guests) == 1
    assert obstacle(owning(layout="..... H.... H....").give(wood=2), "forest-hut") == ""


@covers("M8")
@pytest.mark.parametrize(
    "loss", [Wreck("gravel", cells=grid.CELL["a1"]), Replace("forest", "moor", cells=grid.CELL["a1"])]
)
def test_the_forest_huts_mark_goes_with_a_wrecked_or_swamped_forest(loss):
    table = owning(on=ALL).bring("forest-hut").play("cell a1").do(loss)
    assert table.view().farms[0].cards[0].note == "No forest is marked"


@covers("M12")
def test_a_guest_stays_when_its_card_is_lost():
    table = owning().bring("forest-hut").play("cell a1", *FELL).do(give_back("minor"))
    assert table.view().farms[0].placements == 3


@covers("village-shop")
def test_the_village_shop_gives_each_rounds_item():
    items = "food grain fuel wood clay sheep reed boar stone cattle horse vegetable"
    for number, item in enumerate(items.split(), 2):
        table = owning("village-shop", round=number).play("use village-shop")
        assert (table.goods(), table.moves("use")) == ({item: 1}, [])
    assert owning("village-shop").moves("use") == []
    assert obstacle(owning(round=5).give(wood=1, reed=1), "village-shop") == "It needs round 4 or earlier."


def test_the_village_shop_has_three_uses_and_its_guest_comes_only_before_a_turn():
    table = owning("village-shop", round=2).give(food=9, fuel=9)
    assert table.view().farms[0].cards[0].note == "3 uses left; now 1 food"
    for _ in range(3):
        table.play("use village-shop").finish_round()
    assert (table.moves("use"), table.view().farms[0].cards[0].note) == ([], "Used up")
    assert owning("village-shop", round=14).play("use village-shop").view().farms[0].placements == 3
    assert owning("village-shop", round=14).give(grain=1).end_round().moves("use", seat=0) == []


# Special actions


@covers("taps")
def test_taps_give_one_special_action_when_the_turn_comes_with_nobody_to_place():
    table = owning("taps").family(1).family(3, seat=1).play("go wood", "go clay")
    assert (table.waiting, table.moves("go"), table.prompt().proposal) == ((0,), [], "done")
    table.play(*FELL, "go reed")
    assert (table.goods(), table.state.specials[0].holder, table.waiting) == ({"wood": 3 + 2}, 0, (1,))


def test_taps_come_even_when_everyone_else_is_done_and_charge_the_usual_fee():
    table = owning("taps").give(food=2).turn(1).play(*FAIR).end_round().play(*FAIR)
    assert (table.goods(), table.state.round) == ({"food": 1}, 2)


def test_a_guest_that_taps_bring_is_still_placed():
    table = alone(owning("taps").family(1)).bring("forest-hut").play("cell a1", "go wood", *FELL)
    assert (table.state.round, table.prompt().title) == (1, "Choose an action for your guest")


def test_taps_ask_whether_or_not_the_hand_holds_a_card_for_the_black_market():
    for card in ("draughthorses", "timber-mill"):
        table = owning("taps", on=ALL, layout="..... H.... H....").give(fuel=1).deal(card).bring("unemployment")
        assert (table.end_round().state.round, table.waiting) == (1, (0,))


@covers("agricultural-implement")
def test_the_agricultural_implement_adds_a_special_card_to_ploughing_with_nobody_at_home():
    table = owning("agricultural-implement").family(1).play("go plough", "plough b2", *PEAT)
    assert (table.goods(), table.view().last_space) == ({"fuel": 3}, "plough")


@covers("peat-cutting-rights")
def test_peat_cutting_rights_offer_cut_peat_four_and_seven_rounds_on_and_use_no_turn():
    table = owning(on=ALL, layout="FFFMM H...M H...G", round=2).bring("peat-cutting-rights")
    assert list(promised(table)) == [6, 9]
    table.state.round = 5
    assert table.end_round().moves() == ["special s1 cut-peat", "done"]
    table.play(*PEAT)
    assert (table.goods(), table.state.specials[0].holder, table.prompt(0).kind) == ({"fuel": 3}, 0, "turn")


@covers("tool-shed")
@pytest.mark.parametrize("moves", [(*PEAT, "pick yes", "cell a1"), (*BURN, "pick yes", "cell e1")])
def test_the_tool_shed_does_both_actions_for_one_fee(moves):
    table = owning("tool-shed").farm("F.... H.... H....", seat=1).give(food=2).turn(1).play(FELL[0], *moves)
    assert (table.goods(), table.player().farm.fields, table.waiting) == ({"fuel": 3}, grid.CELL["a1"], (1,))


@covers("M7")
def test_clear_gravel_fires_the_sowing_machine_and_is_open_to_taps_but_not_to_the_tool_shed():
    gravel = {"on": ALL, "layout": "FFFMM HP..M H...G"}
    table = owning("sowing-machine", "tool-shed", "willow-bank", "animal-yard", **gravel).give(horse=2, grain=1)
    table.play("special s1 clear-gravel", "sow grain b2")
    assert (table.goods(), table.waiting) == ({"horse": 2}, (1,))
    assert "special s1 clear-gravel" in owning("taps", **gravel).end_round().moves()


@covers("M16")
def test_the_hard_worker_adds_a_third_action_to_the_tool_sheds_pair():
    table = owning("hard-worker", "tool-shed", on=ALL).play(*PEAT, "pick yes", "cell a1")
    assert table.moves() == ["pick fell-trees", "done"]
    assert table.play("pick fell-trees", "cell b1").waiting == (1,)
    table = owning("hard-worker", "tool-shed", on=ALL).play(*FELL, "pick cut-peat", "cell e1", "pick yes", "cell b1")
    assert (table.goods(), table.waiting) == ({"wood": 2, "fuel": 3}, (1,))


def test_no_action_is_done_twice_from_one_card():
    table = owning("hard-worker", "tool-shed", on=ALL).play(*PEAT, "done", "pick slash-and-burn", "cell a1")
    assert table.waiting == (1,)
    table = owning("hard-worker", "tool-shed", seats=4, on=ALL, layout="FFFMM H...M H...G")
    assert table.play("special s5 cut-peat", "cell e1", "pick yes", "cell a1").waiting == (1,)


@covers("M16")
def test_a_card_taken_by_taps_can_be_the_hard_workers_first_and_his_lock_out_bars_it():
    assert "pick cut-peat" in owning("hard-worker", "taps", on=ALL).end_round().play(*FELL).moves()
    worn_out = owning("hard-worker", "taps", on=ALL).play(*FELL, "pick cut-peat", "cell e1")
    assert worn_out.end_round().state.round == 2


@covers("M17")
def test_the_groundskeeper_waives_the_fee_of_taps_and_unemployment_still_bans_the_hiring_fair():
    table = owning("groundskeeper", "taps", on=ALL).farm("F.... H.... H....", seat=1).bring("unemployment")
    moves = table.turn(1).play(FELL[0]).end_round().moves()
    assert ("special s1 cut-peat" in moves, FAIR[0] in moves) == (True, False)


@covers("M19")
def test_a_person_whom_the_fog_keeps_home_is_not_left_to_place():
    table = owning("loam", on=ALL)
    table.player().passed = 1
    assert table.play(*FAIR).goods() == {"food": 1, "clay": 1}


@covers("sowing-machine")
def test_the_sowing_machine_sows_after_a_special_action_if_two_horses_then_have_room():
    def bought(*cards):
        table = owning("sowing-machine", *cards, layout="FPP.. H.... H....").give(horse=1, food=1, grain=2)
        return table.play("special s2 horse-coper")

    assert bought("animal-yard").play("sow grain b1", "sow grain c1").goods() == {"horse": 2}
    assert (bought().goods(), bought().waiting) == ({"horse": 1, "grain": 2}, (1,))


@covers("M7", "M17")
def test_the_implement_allows_clear_gravel_and_the_groundskeeper_waives_its_fee_and_the_tool_sheds():
    def second_taker(card):
        table = owning("groundskeeper", card, on=ALL, layout="FFFMM H...M H...G").farm("F.... H.... H....", seat=1)
        return table.turn(1).play(FELL[0])

    table = second_taker("agricultural-implement").play("go plough", "plough b2")
    assert "special s1 cut-peat" in table.moves()
    assert second_taker("tool-shed").play(*PEAT, "pick yes", "cell a1").goods() == {"fuel": 3}
    table = owning("agricultural-implement", on=ALL, layout="FFFMM H...M H...G").play("go plough", "plough b2")
    assert table.play("special s1 clear-gravel").player().farm.gravel == 0


@covers("M16", "M17")
def test_the_hard_workers_lock_out_and_unemployment_bar_the_implement_too():
    def ploughed(table):
        return table.turn(0).play("go plough", "plough b2")

    worn_out = owning("hard-worker", "agricultural-implement", on=ALL).play(*FELL, "pick cut-peat", "cell e1")
    assert ploughed(worn_out).waiting == (1,)
    moves = ploughed(owning("agricultural-implement", on=ALL).bring("unemployment")).moves()
    assert (FELL[0] in moves, FAIR[0] in moves) == (True, False)
