"""The 23 Disasters, and the rules that they share."""

import pytest

from engine.agricola.basics import grid
from engine.agricola.core.card import CARDS
from engine.agricola.game import GAME
from engine.values import named
from tests.engine.agricola.positions import NAMES, Table, covers, everything

DISASTERS = sorted(key for key, card in CARDS.items() if card.kind == "disaster")
PEACEFUL = {1, 2, 3, 5, 6, 8, 10, 12}


def piles(table, *keys):
    return [table.state.piles.get(key, {}) for key in keys]


def hand(table, seat=0):
    return table.state.secrets.hands[seat]


def needs(table):
    return [(farm.food_needed, farm.fuel_needed) for farm in table.view().farms]


def by_default(table):
    while table.prompt().kind != "turn":
        table.play(table.prompt().proposal)
    return table


@pytest.mark.parametrize("round", range(1, 15))
def test_each_disaster_is_playable_in_its_own_rounds_only(round):  # noqa: A002
    rounds = dict.fromkeys(("starvation", "blizzard", "famine"), PEACEFUL)
    rounds |= {"raiders": range(1, 12), "brain-drain": range(4, 15), "pollution": range(6, 13)}
    rounds["plague"] = {1, 2, 3, 4, 5, 7, 9, 11, 13, 14}
    table = everything(round=round).family(3).deal(*DISASTERS).play("go improvement")
    assert table.moves() == [f"play {key}" for key in DISASTERS if round in rounds.get(key, [round])]


@pytest.mark.parametrize("card", DISASTERS)
def test_a_disaster_has_a_headline_scores_a_point_and_tells_its_player_whom_it_hits(card):
    table = everything(round=6 if card == "pollution" else 5).family(3).deal(card).own("mayor", "well")
    table.farm("PPFW. H.... H....", crops={"a1": ("grain", 2)}).give(food=1, wood=1, grain=2, sheep=1)
    first = table.play("go improvement").offer(f"play {card}").warning.split(".")[0]
    assert first.startswith(("{0} stands to lose", "Everyone stands to lose"))
    assert "nothing" not in first
    events = GAME.preview(table.state, 0, [f"play {card}"]).events
    assert [event.text for event in events if event.headline] == [
        f"{{0}} unleashed {CARDS[card].name}! {CARDS[card].cry}"
    ]
    assert CARDS[card].cry
    assert any("to lose" in event.text or f"({CARDS[card].name})" in event.text for event in events)
    assert by_default(table.play(f"play {card}")).points(card) == 1


def test_the_forecast_names_each_victims_loss_and_who_might_escape():
    table = everything(4).deal("famine").give(food=9).give(1, food=4, clay=1).give(2, food=1)
    table.own("disaster-manager", seat=1).play("go improvement")
    told = (
        "ann and bob stand to lose 4 food. cy stands to lose 1 food. di stands to lose nothing. "
        "bob may be able to escape it (Disaster Manager)."
    )
    assert named(table.offer("play famine").warning, NAMES) == told
    assert named(GAME.preview(table.state, 0, ["play famine"]).events[-1].text, NAMES) == told


@covers("G4")
def test_a_disaster_is_played_at_any_chance_of_a_minor_and_is_no_improvement():
    table = everything().deal("famine", "vermin", "fog", "carp-pond").own("merchant", "well").give(food=1, fuel=1)
    table.play("go start", "play vermin")
    assert table.moves("play") == ["play famine", "play fog"]
    assert table.play("play famine").turn().play("special s2 black-market").moves() == ["play fog"]


@covers("famine", "G5", "G7")
def test_famine_takes_four_food_or_what_there_is_from_its_player_too():
    table = everything(3).deal("famine").give(food=5).give(1, food=3).play("go improvement", "play famine")
    assert [(table.goods(seat), table.player(seat).begging) for seat in range(3)] == [
        ({"food": 1}, 0),
        ({}, 0),
        ({}, 0),
    ]


@covers("vermin")
def test_vermin_leave_one_grain_and_one_vegetable_and_spare_the_fields():
    table = everything().farm(".P... H.... H....", crops={"b1": ("grain", 3)}).give(grain=4, vegetable=2)
    assert (table.bring("vermin").goods(), table.player().crops) == ({"grain": 1, "vegetable": 1}, {"b1": ("grain", 3)})


@covers("rot-and-rust")
def test_rot_and_rust_take_one_of_each_building_resource_held():
    assert everything().give(wood=3, reed=1, stone=2, fuel=1).bring("rot-and-rust").goods() == {
        "wood": 2,
        "stone": 1,
        "fuel": 1,
    }


@covers("crop-rot")
def test_crop_rot_takes_one_from_fields_cards_and_water_but_not_the_irrigation_system():
    crops = {"b1": ("grain", 3), "c1": ("vegetable", 1), "d1": ("food", 2), "bean-field": ("vegetable", 2)}
    table = everything().own("bean-field").farm(".PPW. H.... H....", crops=crops)
    table.bring("irrigation-system").play("cell e3").player().stores["irrigation-system"] = {"grain": 1}
    player = table.bring("crop-rot").player()
    assert player.crops == {"b1": ("grain", 2), "d1": ("food", 1), "bean-field": ("vegetable", 1)}
    assert (table.goods(), player.stores) == ({}, {"irrigation-system": {"grain": 1}})


@covers("pestilence")
def test_pestilence_takes_three_animals_of_the_owners_choice_and_by_default_the_fewest_points():
    table = everything().farm(pastures=["d1 e1", "d2 e2"]).give(sheep=3, boar=2, horse=1).give(1, cattle=1)
    table.bring("pestilence")
    assert (table.waiting, table.goods(1), table.prompt().proposal) == ((0,), {}, "pick 2sheep+1boar")
    assert table.play("pick 2boar+1horse").goods() == {"sheep": 3}


@covers("G6")
def test_nothing_is_cooked_in_response_but_animals_that_lose_their_housing_are_afterwards():
    table = everything(1).own("fireplace-2").farm(pastures=["d1 e1"]).give(sheep=4, boar=1).bring("pestilence")
    assert table.moves() == ["pick 3sheep", "pick 2sheep+1boar"]
    table.play("pick 2sheep+1boar").give(sheep=3).bring("earthquake")
    assert table.moves("trade") == []
    assert table.play("cell e1", "accept").goods() == {"food": 4, "sheep": 3}
    table = everything().own("disaster-manager", "dock-worker").give(wood=9, food=1)
    table.player().stores["disaster-manager"] = {"wood": 1}
    assert table.bring("famine", seat=1).goods() == {"wood": 9}


@covers("starvation")
def test_starvation_costs_a_food_for_each_person_above_two_at_every_later_harvest():
    table = everything(round=3).family(4).give(food=10, fuel=2).bring("starvation")
    assert [food for food, _ in needs(table)] == [10, 4]
    assert (table.finish_round().finish_round().goods(), needs(table)[0][0]) == ({}, 10)
    table = everything(round=13).bring("starvation").play("go growth-without-room")
    assert needs(table)[0][0] == 2 + 2 + 1 + 1


@covers("blizzard")
def test_the_blizzard_adds_two_fuel_even_with_the_stove_and_voids_stone_for_one_harvest():
    table = everything(round=3).farm("H.... H.... H....", house="stone").own("heating-stove", seat=1).bring("blizzard")
    assert [fuel for _, fuel in needs(table)] == [5, 3]
    assert [fuel for _, fuel in needs(table.finish_round().finish_round())] == [1, 1]


@covers("housing-crisis")
def test_the_housing_crisis_takes_a_point_off_each_room_and_the_porch_but_no_card_bonus():
    table = everything().farm(house="stone").farm(seat=1, house="clay").own("chief").bring("porch").play("cell a1")
    table.bring("housing-crisis")
    assert (table.points("rooms"), table.points("rooms", 1), table.points("chief")) == (3, 0, 3)


@covers("devaluation")
def test_devaluation_caps_eight_categories_at_three_but_not_horses():
    table = everything().farm("PPPPP H.... H....", pastures=["b2", "c2", "d2", "e2"], stables="b2 c2 d2 e2")
    table.give(grain=8, vegetable=4, sheep=8, boar=7, cattle=6, horse=5).own("lord-of-the-manor").bring("devaluation")
    capped = ("fields", "pastures", "grain", "vegetable", "sheep", "boar", "cattle", "stables")
    assert [table.points(line) for line in (*capped, "horse", "lord-of-the-manor")] == [3] * 8 + [5, 0]


@covers("unemployment")
def test_unemployment_bans_day_labour_and_the_fair_and_halves_the_travelling_players():
    table = everything(4).give(fuel=1, food=1, clay=2).bring("unemployment")
    assert ("go day-labourer" in table.moves(), table.moves("special s7")) == (False, ["special s7 clandestine-work"])
    assert [piles(table.end_round(), "players-4p")[0]["food"] for _ in range(3)] == [2, 2, 3]


def test_unemployment_bans_the_hiring_fair_as_a_hard_workers_second_action():
    table = everything().own("hard-worker").give(food=1).bring("unemployment")
    assert table.play("special s2 horse-coper").waiting == (1,)


@covers("pollution")
def test_pollution_stops_fishing_growing_but_leaves_its_food():
    assert piles(everything(round=6).bring("pollution").end_round(), "fishing", "reed") == [{"food": 1}, {"reed": 2}]


@covers("G23")
def test_empty_fishing_is_only_for_water_whose_food_the_fisherman_does_not_double():
    table = everything().farm("...WW H.... H....").own("fisherman", "canoe").bring("drought").play("cell e1")
    assert table.view(1).spaces[9].closed == "Its pile is empty."
    assert table.play("go fishing").goods() == {"reed": 1, "food": 2}


@covers("raiders")
def test_raiders_clear_all_but_food_as_the_next_two_harvests_start():
    table = everything(round=9).bring("horse-market").pile("horse-market", horse=2).bring("raiders")
    table.give(grain=40).end_round()
    assert piles(table, "wood", "sheep", "horse-market", "fishing") == [{}, {}, {}, {"food": 1}]
    assert piles(by_default(table).finish_round().end_round(), "wood") == [{}]
    assert piles(by_default(table).finish_round().end_round(), "wood") == [{"wood": 6}]


@covers("fog")
def test_the_fog_blocks_at_once_and_is_moved_each_round_by_the_player_after_the_starting_one():
    table = everything(3).bring("fog").play("pick wood")
    assert "go wood" not in table.moves()
    table.end_round()
    assert (table.waiting, "pick wood" in table.moves(), table.prompt().proposal) == ((1,), False, "pick build")
    assert ("go clay" in table.play("pick clay").moves(), table.play("go wood").goods()) == (False, {"wood": 6})


def test_no_card_opens_a_fogged_space():
    table = everything().own("field-warden").turn(1).play("go plough", "plough a1").bring("fog").play("pick plough")
    assert "go plough" not in table.moves()


def test_a_standing_answer_moves_the_fog_to_and_fro():
    table = everything().bring("fog").play("pick wood").end_round().play("pick clay").end_round()
    assert table.play("always pick back").state.markers["fog"] == "wood"
    assert (table.finish_round().state.markers["fog"], table.moves(seat=1)) == ("clay", ["ask fog"])


@covers("G24")
def test_a_person_with_no_legal_space_stays_home():
    table = everything().farm("PPPPP HPPPP HPPPP").family(2, seat=1)
    table.state.piles.clear()
    table.bring("unemployment").bring("fog").play("pick infirmary").turn(1).play("go start").turn(1)
    assert table.moves("pass") == []
    assert table.play("go grain").moves() == ["pass"]
    assert table.play("pass").view().farms[0].placements == 1, "a space may yet open for the other"
    assert table.play("pass").state.round == 2


@covers("drought")
def test_drought_turns_a_water_tile_to_gravel_saving_one_sown_food_and_empties_fishing():
    table = everything().farm("...WW H.... H....", crops={"e1": ("food", 3)}).bring("drought")
    assert (table.waiting, table.play("cell e1").goods(), piles(table, "fishing")) == ((0,), {"food": 1}, [{}])
    assert [table.player(seat).farm.gravel for seat in (0, 1)] == [grid.mask("e1"), 0]


@covers("forest-fire")
def test_a_forest_fire_turns_a_forest_to_gravel_and_empties_only_the_main_wood_space():
    table = everything(3).farm("...FF H.... H....", seat=1).bring("forest-fire").play("cell d1")
    assert (table.player(1).farm.gravel, table.goods(1)) == (grid.mask("d1"), {})
    assert (piles(table, "wood", "wood-3p"), table.player().farm.gravel) == ([{}, {"wood": 2}], 0)


@covers("earthquake", "G15")
def test_an_earthquakes_victims_choose_in_parallel_and_save_one_crop():
    table = everything().farm("P...G H.... H....", crops={"a1": ("grain", 3)}).bring("earthquake")
    assert (table.waiting, table.prompt(0).side, table.prompt(0).proposal) == ((0, 1), True, "cell e1")
    table.play("cell a3", seat=1).play("cell a1")
    assert (table.goods(), table.player().crops, table.player().farm.fields) == ({"grain": 1}, {}, 0)


@covers("flood")
def test_a_flood_turns_a_used_space_to_water_gravel_included():
    table = everything(1).farm("....G H.... H....", stables="c1").bring("flood")
    assert table.moves() == ["cell c1", "cell e1", "cell a2", "cell a3"]
    assert (table.play("cell e1").player().farm.water, table.points("gravel")) == (grid.mask("e1"), 0)


@covers("mudslide")
def test_a_mudslide_takes_two_adjacent_edge_spaces_used_or_not_and_by_default_the_cheapest_pair():
    table = everything(1).farm(".KKGG K...K KKKKK").bring("mudslide")
    assert {"cell b2", "cell c2", "cell d2"}.isdisjoint(table.moves())
    assert table.prompt().proposal == "cell a1"
    assert table.play("cell b1").moves() == ["cell a1", "cell c1"]
    assert grid.names(table.play("cell c1").player().farm.gravel) == ("b1", "c1", "d1", "e1")


@covers("G8")
def test_only_a_flood_may_pick_water_and_changes_nothing():
    def struck(card):
        return everything(1).farm("....W H.... H....", crops={"e1": ("food", 2)}).bring(card)

    assert "cell e1" not in struck("earthquake").moves() + struck("mudslide").moves()
    player = struck("flood").play("cell e1").player()
    assert (player.farm.water, player.crops, player.goods["food"]) == (grid.mask("e1"), {"e1": ("food", 2)}, 0)


@covers("G16")
def test_fences_close_up_round_a_lost_space_and_its_stable_goes_back_to_stock():
    table = everything(1).farm(pastures=["c1 d1 e1"], stables="d1").bring("earthquake").play("cell d1")
    farm = table.view().farms[0]
    assert (farm.pastures, farm.fences_left, farm.stables_left) == ((("c1",), ("e1",)), 7, 4)


@covers("G17")
def test_a_lost_room_kills_nobody_and_may_split_the_home_but_the_last_stays():
    table = everything(1).farm("H.... H.... H....").family(3).bring("earthquake").play("cell a2")
    assert (len(table.player().people), grid.names(table.player().farm.rooms)) == (3, ("a1", "a3"))
    table = everything(1).farm("..... H.... .....").bring("flood")
    assert (table.prompt().kind, table.player().farm.water) == ("turn", 0)


@covers("rocky-soil")
def test_rocky_soil_covers_every_unsown_field():
    table = everything().farm(".PPP. H.... H....", seat=1, crops={"c1": ("grain", 1)}).bring("rocky-soil")
    assert grid.names(table.player(1).farm.gravel) == ("b1", "d1")


@covers("brain-drain")
def test_brain_drain_returns_an_occupation_then_discards_two_even_from_those_with_none_played():
    table = everything(round=4).own("mayor").deal("seer", "nurse", "pond").deal("cowboy", "prophet", seat=1)
    table.bring("brain-drain")
    assert (table.waiting, hand(table, 1)) == ((0,), ())
    assert table.moves() == ["discard mayor", "discard nurse", "discard seer"]
    assert hand(table.play("discard seer", "discard nurse")) == ("mayor", "pond")
    assert not any(name in table.log for name in ("Seer", "Nurse", "Cowboy", "Prophet"))
    assert table.play("go occupation", "play mayor").player().cards == ("mayor",)


@covers("fire", "G19")
def test_fire_returns_a_minor_to_the_hand_or_a_major_to_its_stack_then_discards_two_minors():
    table = everything().own("barn").deal("pond", "river", "fog", "seer").own("well", "mayor", seat=1).bring("fire")
    assert table.moves() == ["discard barn", "discard pond", "discard river"]
    assert hand(table.play("discard pond", "discard river")) == ("barn", "fog", "seer")
    assert (table.state.stacks[9], table.player(1).cards) == (("well", "village-church"), ("mayor",))
    assert Table(on="cards expansion disasters").own("well").bring("fire").state.stacks[9] == ("well",)


@pytest.mark.parametrize("answers", [(0, 1), (1, 0)])
def test_majors_go_back_on_one_stack_in_turn_order_whoever_answers_first(answers):
    table = everything().own("well", "joinery").own("village-church", "pottery", seat=1).bring("fire")
    for seat in answers:
        table.play(f"return {('well', 'village-church')[seat]}", seat=seat)
    assert table.state.stacks[9] == ("village-church", "well")


@covers("G25")
def test_a_card_passed_left_is_never_in_play_for_fire_to_return():
    table = everything().deal("pond", "river", seat=1).bring("wild-horses").bring("fire")
    assert (hand(table), table.waiting, "handed back" in table.log) == ((), (1,), False)


@covers("death")
def test_death_takes_a_person_from_each_family_of_three_and_reopens_an_emptied_space():
    table = everything(3).family(3).family(3, seat=1, sick=1).deal("death").turn(1).play("go wood").turn()
    table.play("go improvement", "play death")
    assert (table.waiting, table.prompt(1).proposal) == ((0, 1), "pick home-sick")
    table.play("pick improvement", seat=0).play("pick wood")
    assert [len(table.player(seat).people) for seat in range(3)] == [2, 2, 2]
    closed = {space.key: space.closed for space in table.give(2, clay=2).view(2).spaces}
    assert (closed["improvement"], closed["wood"]) == ("", "Its pile is empty.")


def test_death_needs_a_family_of_three_counts_a_newborn_and_waits_for_the_rest_of_the_action():
    table = everything(round=6).farm("H.... H.... H....").deal("death", "pond").own("merchant").give(food=1, clay=1)
    assert table.view().hand[1].obstacle == "It needs a family of 3 or more."
    assert table.play("go growth", "play death").moves() == ["play pond", "done"]
    assert table.play("done").moves() == ["pick growth", "pick home", "pick growth-newborn"]
    table.play("pick growth")
    assert next(it.closed for it in table.view(1).spaces if it.key == "growth") == "Another player is there."


@covers("plague")
def test_the_plague_infects_a_space_and_its_neighbours_with_no_chain_and_shows_the_victims_first():
    table = everything(3, round=5).deal("plague").play("go fishing", "go reed", "go clay", "go improvement")
    table.play("play plague")
    assert named(table.offer("pick fishing").note, NAMES) == "Infects 1 of ann's and 1 of bob's people"
    table.play("pick fishing")
    sick = [[person.place for person in table.player(seat).people if person.sick] for seat in range(3)]
    assert sick == [["fishing"], ["reed"], []]
    assert table.end_round().play("go wood").turn().moves("go") == ["go infirmary"]


def test_the_plague_needs_a_person_out_and_costs_two_points_a_victim_in_the_last_round():
    table = everything(round=14).deal("plague").give(fuel=1)
    assert "special s2 black-market" not in table.moves()
    table.play("go infirmary", "go infirmary", "special s2 black-market", "play plague")
    assert [table.points("people", seat) for seat in (0, 1)] == [4, 4]


def test_the_disaster_manager_knows_where_the_plague_begins_before_deciding():
    table = everything().deal("plague").own("disaster-manager", seat=1).give(1, stone=1).play("go fishing", "go reed")
    table.play("go improvement", "play plague")
    assert GAME.apply(table.state, 0, "pick improvement").state.turn == 1
    assert table.play("pick fishing", "pick stone").points("people", 1) == 6


@pytest.mark.parametrize("disaster", ["famine", "vermin", "rot-and-rust", "pestilence", "brain-drain", "fire"])
def test_a_disaster_that_takes_only_goods_or_cards_marks_just_its_victims_farms_as_changed(disaster):
    table = everything(3, round=5).give(1, food=1, grain=2, wood=1, sheep=1).deal("maid", "axe", seat=1)
    assert [change.seat for change in table.bring(disaster).view().changes] == [1]
