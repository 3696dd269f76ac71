"""Cards that revision 2 of the rules corrects, each with what revision 1 goes on doing."""

import pytest

from tests.engine.agricola.positions import Table, covers, everything


def sick(table, seat):
    return sum(person.sick for person in table.player(seat).people)


def chief_ends_the_round(revision=2, held="chiefs-dog", house="clay"):
    """Seat 1 has food for the harvest, no fuel, and in a clay hut needs 1."""
    table = everything(round=4).under(revision).deal("chief").give(food=6, fuel=2)
    table.deal(held, seat=1).give(1, food=4).farm(seat=1, house=house)
    table.player().passed, table.player(1).passed = 1, 2
    return table.play("go occupation", "play chief")


@covers("chiefs-dog")
def test_the_dog_played_free_after_the_rounds_last_placement_heats_that_harvest():
    table = chief_ends_the_round().play("free chiefs-dog", seat=1)
    assert table.goods(1) == {"food": 4, "fuel": 1}
    assert (sick(table.play("accept", seat=1), 1), table.goods(1)) == (0, {})
    assert sick(chief_ends_the_round(1).play("free chiefs-dog", seat=1), 1) == 1


def test_whoever_might_hold_the_dog_is_asked_to_feed_whether_they_do_or_not():
    assert chief_ends_the_round().waiting == chief_ends_the_round(held="pond").waiting == (0, 1)
    assert chief_ends_the_round(held="mayor").waiting == (0,)


def test_the_dog_played_free_before_the_harvest_gives_its_fuel_once():
    table = everything(round=4).deal("chief").give(food=2).deal("chiefs-dog", seat=1).give(1, food=4, grain=1)
    table.play("go occupation", "play chief").play("free chiefs-dog", seat=1)
    assert table.end_round().goods(1)["fuel"] == 1


@covers("rabbit-hutch")
@pytest.mark.parametrize(("revision", "hutch", "sheep"), [(1, 11, 1 + 1), (2, 12, 1)])
def test_the_last_proposal_cooks_a_spare_sheep_rather_than_lose_a_point_on_the_hutch(revision, hutch, sheep):
    table = Table(on="cards expansion", round=14).under(revision).own("fireplace-2", "rabbit-hutch")
    table.farm(stables="e1").give(food=3, sheep=2).player().stores["rabbit-hutch"] = {"food": 12}
    player = table.end_round().play("accept", seat=0).player()
    assert (player.stores["rabbit-hutch"], player.goods["sheep"], player.begging) == ({"food": hutch}, sheep, 0)


@covers("brush-maker")
def test_the_last_proposal_cooks_the_boar_that_earns_the_brush_maker_a_point():
    table = Table(3, on="cards", round=14).own("fireplace-2", "brush-maker").farm(stables="e1")
    table.give(food=2, vegetable=5, boar=2).player().counts["brush-maker"] = 1
    assert table.end_round().play("accept", seat=0).points("brush-maker") == 1


@covers("philosopher")
@pytest.mark.parametrize(("revision", "points"), [(1, 2 + 1), (2, 1 + 1 + 2)])
def test_the_split_of_wood_and_fuel_counts_what_the_philosopher_adds(revision, points):
    cards = ("philosopher", "joinery", "peat-charcoal-kiln")
    table = everything().under(revision).own(*cards).give(wood=3, fuel=3)
    assert sum(map(table.points, cards)) == points + 2 + 1  # and their printed points


def brother(on="cards moor expansion", revision=2, cards=(), **goods):
    """The owner has a grain, so is asked to feed, and keeps what it was given until then."""
    table = Table(on=on, round=4).under(revision).own("chiefs-brother", seat=1).give(1, grain=1)
    return table.own(*cards).give(**goods).end_round()


@covers("chiefs-brother")
def test_the_chiefs_brother_is_paid_in_wood_or_else_by_converting():
    table = brother(wood=1, vegetable=1)
    assert (table.goods(), table.goods(1)) == ({"vegetable": 1}, {"grain": 1, "fuel": 1})
    assert brother(vegetable=1).goods(1) == {"grain": 1, "food": 1}
    assert brother(cards=["ceramics-stall"], clay=1).goods(1) == {"grain": 1, "fuel": 1}
    assert brother(revision=1, wood=1, vegetable=1).goods(1) == {"grain": 1}


def test_the_chiefs_brothers_payer_chooses_what_to_convert_but_need_not_use_a_workshop():
    table = brother(grain=1, vegetable=1)
    assert (table.waiting, table.moves()) == ((0,), ["trade 1grain 1food", "trade 1vegetable 1food"])
    assert table.play("trade 1vegetable 1food").goods(1) == {"grain": 1, "food": 1}
    assert brother("cards expansion", cards=["joinery"], wood=1).goods(1) == {"grain": 1}


def crock(revision=2, **goods):
    table = Table(on="cards").under(revision).own("gypsys-crock", "simple-fireplace").farm(pastures=["d1 e1"])
    return table.give(**goods).deal("chief", "mayor")


@covers("gypsys-crock")
def test_the_crocks_food_counts_towards_a_price():
    """A second occupation costs 1 food and the Chief 2 more. Two sheep give 1 each, and the Crock 1."""
    table = crock(sheep=2).own("maid").play("go occupation", "play chief")
    assert (table.goods(), "chief" in table.player().cards) == ({}, True)
    assert "play chief" not in crock(1, sheep=2).own("maid").play("go occupation").moves()
    assert "play chief" not in crock(sheep=1, food=1).own("maid").play("go occupation").moves()


def test_a_good_cooked_earlier_in_the_turn_counts_towards_the_crocks_next_food():
    table = crock(sheep=2).own("maid").play("trade 1sheep 1food simple-fireplace", "go occupation")
    assert "play chief" in table.moves()
