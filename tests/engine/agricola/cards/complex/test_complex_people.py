from engine.agricola.core.card import CARDS
from engine.agricola.core.triggers import GAME_END, NOTHING
from engine.agricola.course.rounds import GameOver
from engine.agricola.steps.hand import give_back, hand
from tests.engine.agricola.cards.complex.tables import ALL, next_round, owning
from tests.engine.agricola.cards.moor.tables import cells, obstacle
from tests.engine.agricola.positions import covers

THREE_ROOMS = "H.... H.... H...."


def workers(table):
    return len(table.player().people), table.view().farms[0].placements


@covers("lover", "adoptive-parents")
def test_the_lovers_child_costs_4_food_and_can_be_adopted():
    table = owning("adoptive-parents", round=4).deal("lover").give(food=6).play("go occupation", "play lover")
    assert (workers(table), table.view().farms[0].food_needed) == ((3, 1), 5)
    assert (workers(table.play("pick yes")), table.view().farms[0].food_needed, table.goods()) == ((3, 2), 6, {})
    table = owning().family(5).deal("lover").give(food=4).play("go occupation", "play lover")
    assert (workers(table), table.player().cards) == ((5, 4), ("lover",))


@covers("wet-nurse", "K8")
def test_the_wet_nurse_has_a_child_for_each_new_room_but_none_at_scoring():
    table = owning("wet-nurse", "farmers-daughter", on=ALL).give(wood=10, reed=4, food=1)
    table.play("go build", "room a1", "pick yes", "room b1", "pick yes")
    assert (workers(table), table.goods()) == ((4, 1), {"food": 1})
    assert owning("wet-nurse").family(3).give(wood=5, reed=2, food=1).play("go build", "room a1").waiting == (1,)
    table = owning("wet-nurse", "master-builder").farm("HH... HH... H....").give(food=1)
    table.player().todo, table.state.agenda = [], [GameOver()]
    assert table.do(GAME_END.step(NOTHING)).play("room c1").state.phase == "over"
    table = owning("nursemaid", "adoptive-parents", on=ALL).farm(THREE_ROOMS)
    assert workers(table.play("go infirmary", "pick yes", "pick yes")) == (3, 2)


@covers("reed-hut", "K7")
def test_the_lodger_works_and_eats_but_is_not_family():
    table = owning(on="moor", round=4).give(food=6).bring("reed-hut")
    farm = table.view().farms[0]
    assert (workers(table), farm.food_needed, farm.fuel_needed, table.points("people")) == ((2, 3), 6, 2, 6)
    table.play("go wood").turn().play("go clay").turn()
    assert "special s2 hiring-fair" in table.moves()
    assert "sent the lodger to Reed" in table.play("go reed").log
    table.give(wood=-3)
    assert (workers(next_round(table)), table.player().guests[0].sick) == ((2, 3), False)
    assert workers(table.do(give_back("minor"))) == (2, 2)
    assert workers(owning().family(5).bring("reed-hut")) == (5, 5)
    assert owning("cook", on=ALL).bring("reed-hut").bring("starvation").view().farms[0].food_needed == 5


def test_the_lodger_moves_in_by_choice_or_as_the_fifth_and_never_by_their_own_growth():
    table = owning(round=6).farm(THREE_ROOMS).bring("reed-hut").play("go growth", "pick yes")
    assert (workers(table), table.player().guests) == ((3, 1), ())
    table = owning(round=12).family(4).bring("reed-hut").play("go growth-without-room")
    assert (workers(table), table.player().guests) == ((5, 3), ())
    table = owning(round=12).family(4).bring("reed-hut")
    for space in ("wood", "clay", "reed", "grain"):
        table.play(f"go {space}").turn()
    assert "go growth-without-room" not in table.moves()
    table.play("go fishing").do(give_back("minor"))
    assert "go fishing" not in table.moves()
    assert workers(table.end_round()) == (4, 4)


@covers("sleeping-corner")
def test_the_sleeping_corner_shares_growth_with_an_opponent_alone():
    table = owning("sleeping-corner", round=12).family(3, seat=1).turn(1).play("go growth-without-room")
    assert "go growth-without-room" not in table.play("go growth-without-room").turn().moves()
    crops = {"acreage": ("grain", 1), "acreage+2": ("grain", 1)}
    assert obstacle(owning("acreage").farm(crops=crops).give(wood=1), "sleeping-corner") == ""
    assert obstacle(owning("acreage").give(wood=1), "sleeping-corner") == "It needs 2 fields of grain."


@covers("acrobat")
def test_the_acrobat_moves_on_to_a_free_space_once_everyone_has_placed():
    table = owning("acrobat", "seed-seller", seats=4).play("go players-4p", "go plough", "plough b1").end_round()
    assert table.moves() == ["pick grain", "done", "always done"]
    assert (table.play("pick grain").goods(), table.state.round) == ({"food": 1, "grain": 2}, 2)
    assert owning(seats=4).play("go players-4p").own("acrobat").end_round().state.round == 2
    table = owning("acrobat", seats=4).play("go players-4p").end_round().play("always done")
    assert table.play("go players-4p").end_round().state.round == 3


@covers("countryman", "K15")
def test_the_countryman_leaves_a_taken_space_and_nobody_moves_twice_or_into_the_fog():
    table = owning(seats=4, round=3).farm(".P... H.... H....").play("go grain").own("countryman")
    table.own("acrobat", seat=1).play("go players-4p").end_round()
    assert table.play("pick sow", seat=0).player().crops == {"b1": ("grain", 3)}
    assert table.moves("pick", seat=1) == ["pick plough"]
    table = owning("acrobat", "countryman", seats=4, round=3).farm(".P... H.... H....").play("go players-4p")
    assert table.end_round().play("pick grain").state.round == 4
    table = owning("acrobat", seats=4, on=ALL).fog("grain").play("go players-4p").end_round()
    assert cells(table.play("pick plough", "plough b1"), "fields") == "b1"
    table = owning("sleeping-corner", on=ALL, round=12).fog("growth-without-room")
    assert "go growth-without-room" not in table.moves()


@covers("bread-paddle", "bookshelf")
def test_the_bookshelf_feeds_before_the_fee_and_the_paddle_after():
    table = owning("bookshelf", "patron", "bread-paddle", "fireplace-2").deal("chief").give(grain=1)
    assert table.play("go occupation", "play chief", "bake 1").goods() == {"food": 3 + 2 - 3 + 2}
    table = owning("bread-paddle", "clay-oven", "tutor").deal("chief").give(grain=1)
    assert "go occupation" not in table.moves()


@covers("broom", "K12")
def test_the_broom_swaps_the_minors_in_hand_and_keeps_a_disaster():
    table = owning(on=ALL).deal("broom", "axe", "raft", "famine", "tutor").give(wood=1)
    top = table.state.secrets.undealt[:7]
    table.play("go improvement", "play broom")
    assert (sorted(hand(table.state, 0)), table.revealed) == (sorted((*top, "famine", "tutor")), True)
    assert not any(CARDS[card].name in table.log for card in ("axe", "raft", *top))
    assert "play famine" in table.moves()


@covers("educator")
def test_the_educators_chances_wait_for_nobody_and_close_with_another_move():
    table = owning("writing-desk", seats=3).own("educator", "maid", seat=2).give(food=2)
    table.deal("tutor", "mason").deal("cook", "turner", "potter", seat=2).give(2, food=9)
    table.play("go occupation", "play tutor", "play mason")
    assert table.waiting == (1,)
    missed = table.state
    table.play("use educator", "play cook", "use educator", "play turner", seat=2)
    assert (table.goods(2), table.moves("use", seat=2), table.waiting) == ({"food": 9 - 3 - 2}, [], (1,))
    table.state = missed
    assert table.play("go wood").offer("use educator").label == "Use Educator"
    assert table.play("go clay").moves("use", seat=2) == []


@covers("scholar")
def test_the_scholar_plays_a_card_as_the_round_starts_which_acts_at_once():
    assert owning("scholar").deal("tutor").give(food=1).end_round().prompt().kind == "turn"
    table = owning("scholar", "writing-desk").farm(house="stone").deal("plough-driver", "tutor").give(food=4)
    table.end_round().play("play plough-driver", "pick yes", "plough b1")
    assert (table.goods(), table.prompt().kind) == ({"food": 2}, "turn")
    table = owning("scholar", "merchant", "travelling-salesman").farm(house="stone").give(food=1, clay=2, wood=2)
    table.deal("clogs", "plane").end_round().play("play clogs", "play fireplace-2")
    assert (table.goods(), table.prompt().kind) == ({"wood": 1}, "turn")


@covers("travelling-salesman")
def test_the_salesman_swaps_minors_and_majors_and_the_merchant_repeats_the_whole():
    table = owning("travelling-salesman", "merchant").give(clay=5, food=1)
    assert table.play("go start", "play fireplace-2", "play fireplace-3").goods() == {}
    minors = ("clogs", "plane", "spindle", "corn-scoop", "potato-dibber")
    table = owning("travelling-salesman", "merchant").deal(*minors).give(wood=5, clay=2, food=1)
    assert "play fireplace-2" not in table.play("go improvement", "play clogs").moves()
    assert table.play(*(f"play {card}" for card in minors[1:4])).waiting == (1,)
    table = owning("travelling-salesman").deal("clogs").give(wood=1, clay=2)
    assert table.play("go improvement", "play fireplace-2").waiting == (1,)


@covers("perpetual-student")
def test_the_student_draws_for_3_food_and_begs_for_what_is_short():
    table = owning("perpetual-student").deal("tutor", "maid", "axe").play("go occupation")
    assert table.moves() == ["pick perpetual-student"]
    table.play("pick perpetual-student")
    assert (table.goods(), table.revealed, table.player().held) == ({"food": 2}, True, {"occupation": 1, "minor": 1})
    table = owning("perpetual-student").deal("lover").play("go occupation", "pick perpetual-student")
    assert (table.goods(), table.player().begging, len(table.player().people)) == ({}, 2, 3)
    table = owning("perpetual-student").deal("lover").give(grain=2).play("go occupation", "pick perpetual-student")
    assert (table.play("pick pay").goods(), table.player().begging) == ({}, 0)


def test_the_scholar_may_play_a_disaster_but_not_a_plague_that_nobody_carries():
    table = owning("scholar", on=ALL).farm(house="stone").deal("plague", "famine").end_round()
    assert table.moves("play") == ["play famine"]


def test_a_peat_hut_that_becomes_a_room_leaves_the_wet_nurse_no_spare_bed():
    table = owning("wet-nurse", "peat-hut", on="moor moor-minors", round=7).family(3).give(food=1)
    assert table.play("go renovate", "room a1").waiting == (1,)
