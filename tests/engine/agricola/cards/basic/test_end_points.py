"""Cards that score at the end."""

import pytest

from tests.engine.agricola.cards.basic.tables import owning
from tests.engine.agricola.positions import covers


@covers("half-timbered-house", "chief", "wooden-hut-builder", "clogs", "chiefs-daughter")
@pytest.mark.parametrize(
    ("card", "points"),
    [
        ("half-timbered-house", [0, 0, 4]),
        ("chief", [0, 0, 4]),
        ("wooden-hut-builder", [4, 0, 0]),
        ("clogs", [0, 1, 2]),
        ("chiefs-daughter", [0, 1, 3]),
    ],
)
def test_four_rooms_of_wood_clay_and_stone_score_a_bonus(card, points):
    table = owning(card)
    assert [table.farm("HH... H.... H....", house=it).points(card) for it in ("wood", "clay", "stone")] == points


def test_the_chief_and_the_half_timbered_house_stack():
    assert owning("chief", "half-timbered-house").farm(house="stone").points() == -14 + 2 * (2 + 1 + 1)


def test_the_chief_costs_two_food_on_top_of_the_fee():
    assert "go occupation" not in owning("tutor").deal("chief").give(food=2).moves()
    assert owning("tutor").deal("chief").give(food=3).play("go occupation", "play chief").goods() == {}


def chief_played(held):
    table = owning(seats=3).own("patron", "writing-desk", seat=2).deal("chief").deal(held, "maid", seat=2)
    return table.give(food=2).play("go occupation", "play chief")


def test_the_chiefs_daughter_follows_an_opponents_chief_for_nothing_with_the_patron_but_no_desk():
    table = chief_played("chiefs-daughter").play("free chiefs-daughter", seat=2)
    assert (table.player(2).cards[-1], table.goods(2), table.waiting) == ("chiefs-daughter", {"food": 2}, (1,))


def test_nothing_public_shows_who_holds_the_chiefs_daughter():
    one, other = chief_played("chiefs-daughter"), chief_played("mason")
    assert (one.waiting, one.log, one.view(None), one.view(1)) == ((1,), other.log, other.view(None), other.view(1))


def test_the_chiefs_daughter_is_not_free_after_her_holders_own_chief():
    table = owning().deal("chief", "chiefs-daughter").give(food=2).play("go occupation", "play chief")
    assert table.moves("free", seat=0) == []


@covers("manger")
@pytest.mark.parametrize(("cells", "points"), [(5, 0), (6, 1), (7, 2), (8, 3), (9, 4), (10, 4)])
def test_the_manger_scores_for_cells_in_pastures(cells, points):
    pasture = " ".join([column + row for column in "bcde" for row in "123"][:cells])
    assert owning("manger").farm(pastures=[pasture]).points("manger") == points


@covers("braggart")
def test_the_braggart_scores_for_major_and_minor_improvements():
    table = owning("braggart", "well", "joinery", "clogs")
    more = ("axe", "raft", "canoe", "manger", "spices", "plane", "basket")
    assert [table.own(card).points("braggart") for card in more] == [0, 1, 3, 5, 7, 9, 9]


@covers("lord-of-the-manor")
def test_the_lord_of_the_manor_scores_for_each_full_category_but_not_horses_or_rooms():
    table = owning("lord-of-the-manor", on="moor").farm(house="stone", pastures=["b1 c1 d1 e1"], stables="b1 c1 d1 e1")
    assert table.give(grain=8, vegetable=3, horse=4).points("lord-of-the-manor") == 2


@covers("estate-manager")
@pytest.mark.parametrize(("seats", "points"), [(3, 2), (4, 3), (5, 4)])
def test_the_estate_manager_scores_unless_beaten_in_sheep_boar_or_cattle(seats, points):
    table = owning("estate-manager", seats=seats, on="moor").give(sheep=1).give(1, sheep=1, horse=1)
    assert table.points("estate-manager") == points
    assert table.give(2, boar=1).points("estate-manager") == 0


@covers("tutor")
@pytest.mark.parametrize(("on", "points"), [("", 7), ("moor", 6)])
def test_the_tutor_scores_later_occupations_and_at_most_six_with_the_moor(on, points):
    later = ("academic", "clogs", "maid", "mason", "baker", "cook", "potter")
    assert owning("turner", "tutor", *later, on=on).points("tutor") == points


@covers("reeve")
def test_the_reeve_gives_less_wood_the_later_he_is_played():
    wood = [owning(round=at).bring("reeve").player().goods["wood"] for at in (1, 5, 6, 8, 9, 11, 12, 13, 14)]
    assert wood == [4, 4, 3, 3, 2, 2, 1, 1, 0]


def test_the_reeve_rewards_everyone_tied_for_most_occupations():
    table = owning("reeve", seats=3).own("academic", seat=1).own("maid", "mason", seat=2)
    assert [table.points("reeve", seat) for seat in range(3)] == [0, 3, 3]


@covers("yeoman-farmer")
def test_the_yeoman_farmer_loses_points_only_for_unused_spaces_and_begging():
    table = owning("yeoman-farmer", on="moor")
    table.player().begging = 1
    assert (table.points("yeoman-farmer"), table.points()) == (8, 6 - 13 - 3)


@covers("mendicant")
@pytest.mark.parametrize(("food", "points"), [(3, 0), (2, 0), (0, -6)])
def test_the_mendicant_cancels_up_to_two_begging_cards(food, points):
    table = owning("mendicant", round=14).give(food=food).finish_round()
    assert (table.points("begging"), "(Mendicant)" in table.log) == (points, True)
