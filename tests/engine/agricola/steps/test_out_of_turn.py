"""Converting goods while others play, and before a Disaster or breeding takes the animals."""

import pytest

from engine.agricola.game import GAME
from engine.errors import IllegalMove
from tests.engine.agricola.positions import Table, covers, everything

COOK = "trade 1sheep 2food fireplace-2"


def shepherd(table, seat=1, **animals):
    return table.own("fireplace-2", seat=seat).farm(pastures=["d1 e1", "d2 e2"], seat=seat).give(seat, **animals)


def test_a_seat_that_is_not_waited_for_may_convert_and_the_turn_stays_as_it_was():
    table = shepherd(Table(), sheep=3)
    before = table.moves()
    assert table.moves(seat=1) == [COOK]
    assert table.offer(COOK, 1).gives == {"food": 2, "sheep": -1}
    assert table.play(COOK, seat=1).goods(1) == {"sheep": 2, "food": 2}
    assert (table.waiting, table.moves(), table.revealed) == ((0,), before, False)
    assert table.log.endswith("bob turned 1 sheep into 2 food (Fireplace).")
    assert GAME.question(table.view(1)) is None


def test_under_revision_1_it_may_not():
    table = shepherd(Table().under(1), sheep=3)
    assert table.moves(seat=1) == []
    with pytest.raises(IllegalMove, match="only on your turn"):
        table.play(COOK, seat=1)


@covers("builders-trowel")
def test_the_trowel_renovates_after_the_last_placement():
    table = Table(on="cards").own("builders-trowel").give(clay=2).play("go grain", "go wood", "go reed")
    assert (table.waiting, table.moves(seat=0)) == ((1,), ["trade 1grain 1food", "use builders-trowel"])
    assert (table.play("use builders-trowel", seat=0).player().farm.house, table.waiting) == ("clay", (1,))


def test_what_a_conversion_asks_is_part_of_the_same_draft():
    table = Table(4, on="cards").own("clay-seller", seat=1).give(1, clay=2, boar=1)
    buy = "trade 2clay 1sheep clay-seller"
    assert not GAME.preview(table.state, 1, [buy]).complete
    assert GAME.preview(table.state, 1, [buy, "release boar"]).complete
    assert (table.play(buy, "release boar", seat=1).goods(1), table.waiting) == ({"sheep": 1}, (0,))


@pytest.mark.parametrize(("round_", "left"), [(4, ["trade 1grain 1food"]), (14, [])])
def test_after_feeding_the_workshops_are_shut_and_after_the_last_everything(round_, left):
    table = Table(round=round_).own("joinery").give(food=4, wood=1, grain=1).give(1, grain=1).end_round()
    assert table.play("accept", seat=0).moves(seat=0) == left


@covers("G6")
def test_nothing_is_converted_between_a_disasters_announcement_and_its_blow():
    table = everything(3).own("disaster-manager", seat=1).give(1, clay=1, grain=2).give(2, grain=2).bring("vermin")
    assert (table.waiting, table.moves(seat=2)) == ((1,), [])
    with pytest.raises(IllegalMove, match="while a Disaster is on its way"):
        table.play("trade 1grain 1food", seat=2)
    assert table.play("done").moves(seat=2) == ["trade 1grain 1food"]


@covers("pestilence")
def test_three_sheep_lost_beside_a_fireplace_can_still_be_cooked_and_nobody_waits():
    table = shepherd(everything(), sheep=3).bring("pestilence")
    assert (table.waiting, table.goods(1), table.moves(seat=1)) == ((0,), {}, ["use pestilence"])
    assert (table.play("use pestilence", seat=1).goods(1), table.moves(seat=1)) == ({"food": 6}, [])
    assert shepherd(everything().under(1), sheep=3).bring("pestilence").turn(1).moves("use") == []


def test_to_save_any_from_pestilence_the_whole_herd_is_cooked_and_a_horse_dies_in_their_place():
    table = shepherd(everything(), sheep=4, horse=1).bring("pestilence").play("pick 3sheep", seat=1)
    assert table.play("use pestilence", seat=1).goods(1) == {"food": 8}


def test_the_chance_needs_a_cooker_at_the_time():
    table = everything().give(1, sheep=1).bring("pestilence").own("fireplace-2", seat=1)
    assert table.moves(seat=1) == []


def test_the_chance_outlasts_a_turn_and_ends_with_feeding_whose_proposal_takes_it_if_it_is_free():
    table = shepherd(everything(round=4), sheep=3).give(1, fuel=2).bring("pestilence").play("go wood", "go clay")
    assert table.end_round().play("accept", seat=1).goods(1) == {"clay": 1, "food": 6 - 4}
    table = shepherd(everything(round=4), sheep=4).give(1, food=4, fuel=2).bring("pestilence").end_round()
    assert "use pestilence" in table.moves(seat=1)
    assert (table.play("accept", seat=1).goods(1), table.moves("use", seat=1)) == ({"sheep": 1}, [])


def crowded(revision=2, **animals):
    """Two pastures of 4, and the house."""
    return shepherd(Table(round=4).under(revision), 0, **animals).give(food=4).end_round()


def test_feeding_says_that_young_will_lack_room():
    assert "young will lack room (1 sheep)" in crowded(sheep=9).prompt(0).detail
    assert "room" not in crowded(sheep=8).prompt(0).detail


def test_asked_which_young_to_keep_a_seat_may_cook_a_grown_animal_to_make_room():
    table = crowded(sheep=5, boar=4).play("accept", seat=0)
    assert table.moves("trade") == [COOK, "trade 1boar 2food fireplace-2"]
    assert table.play("accept").goods() == {"sheep": 5, "boar": 4, "food": 4}
    table = crowded(1, sheep=5, boar=4).play("accept", seat=0)
    assert (table.moves("trade"), table.play("accept").goods()) == ([], {"sheep": 5, "boar": 4})


def test_neither_a_newborn_nor_one_of_its_only_two_parents_is_cooked():
    table = Table(round=4).own("fireplace-2").farm(pastures=["d1", "e1"]).give(food=4, sheep=2, boar=2).end_round()
    assert table.play("accept", seat=0).moves("trade") == []
