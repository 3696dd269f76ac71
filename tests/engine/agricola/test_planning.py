"""The turn that a seat queues on: after its own harvest, and after its own earlier queued moves."""

from bot.panels.agricola import wording
from engine.agricola.game import GAME
from tests.engine.agricola.positions import Table, moor


def placed(table):
    """Seat 0 has placed both its people, and seat 1 is to place its last."""
    return table.play("go clay", "go reed", "go wood")


def test_a_harvest_that_comes_first_is_told_first_and_planned_on():
    table = Table(round=4).give(food=6).farm(".P... H.... H....", crops={"b1": ("grain", 3)})
    view = GAME.view(GAME.suppose(placed(table).state, 0), 0)
    assert (view.round, view.farms[0].goods["food"], view.farms[0].goods["grain"]) == (5, 2, 1)
    said = wording.needs(view, 0)
    assert "The harvest after round 4 comes first:** you need 4 food (you have 6)." in said
    assert "harvested 1 grain" in said
    assert "round 7" not in said


def test_a_seat_that_has_eaten_plans_for_the_following_harvest():
    table = Table(round=4).give(food=6).give(seat=1, grain=1).end_round()
    view = GAME.view(GAME.suppose(table.state, 0), 0)
    assert (table.waiting, wording.needs(view, 0)) == (
        (1,),
        "🍞 Harvest after round 7: you need 4 food (you have 2, **2 short**).",
    )


def test_people_who_will_fall_sick_can_be_queued_only_for_the_infirmary():
    table = Table(on="moor", round=4).give(food=4).play("go clay", "go reed", "go grain")
    ahead = GAME.suppose(table.state, 0)
    assert [move for move in GAME.moves(ahead, 0) if move.startswith("go")] == ["go infirmary"]
    assert "2 fuel (you have 0, **2 short**)" in wording.needs(GAME.view(ahead, 0), 0)


def test_a_special_action_leaves_as_many_people_to_queue_and_the_queue_ends_with_the_round():
    ahead = GAME.suppose(Table(on="moor").state, 1)
    ahead = GAME.suppose_after(ahead, 1, ["special s2 hiring-fair"])
    assert GAME.view(ahead, 1).farms[1].placements == 2
    ahead = GAME.suppose_after(ahead, 1, ["go wood"])
    assert (ahead.players[1].goods["food"], ahead.players[1].goods["wood"]) == (1, 3)
    assert "go wood" not in GAME.moves(ahead, 1)
    assert GAME.suppose_after(ahead, 1, ["go clay"]) is None


def test_a_queued_move_that_draws_a_card_shows_the_next_one_nothing_of_it():
    table = Table(on="cards moor expansion").own("fuel-trader", seat=1).give(seat=1, fuel=2)
    ahead = GAME.suppose_after(GAME.suppose(table.state, 1), 1, ["use fuel-trader"])
    assert (ahead.players[1].goods["fuel"], GAME.view(ahead, 1).hand) == (0, ())


def test_queueing_the_prophet_shows_the_next_queued_move_no_hand():
    table = Table(on="cards expansion disasters").deal("famine").deal("prophet", seat=1).give(seat=1, food=1)
    ahead = GAME.suppose_after(GAME.suppose(table.state, 1), 1, ["go occupation", "play prophet"])
    assert GAME.view(ahead, 1).seen == {}
    assert table.play("go wood", "go occupation", "play prophet").view(1).seen != {}


def test_a_guest_that_a_queued_move_brings_can_be_queued_too():
    table = moor().farm("FF... H.... H....").bring("forest-hut").play("cell a1", "go wood")
    ahead = GAME.suppose_after(GAME.suppose(table.state, 0), 0, ["special s1 fell-trees", "cell a1"])
    ahead = GAME.suppose_after(ahead, 0, ["go clay"])
    assert GAME.view(ahead, 0).prompt.title == "Choose an action for your guest"
    assert GAME.suppose_after(ahead, 0, ["go reed"]) is None


def test_an_extra_special_action_is_no_turn_of_the_queue():
    table = placed(moor().own("taps"))
    assert GAME.suppose(table.state, 0).round == 2
    assert GAME.question(table.play("go grain").view(0)).side
