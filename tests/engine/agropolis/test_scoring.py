import pytest

from engine.agropolis.farm import Mark
from engine.agropolis.game import GAME
from engine.agropolis.goals import GOALS
from engine.agropolis.scoring import explain, target

FARM = "Oew Vew Vew Osw / Csw cow Cns Ons / . . pig2 Ves"


def tally(rows, goals="", mode="standard"):
    return GAME.tally(f"goals: {goals}\nmode: {mode}\n" + rows.replace("/", "\n"))


def test_a_farm_scores_its_groups_less_its_roads_plus_its_goals():
    assert tally(FARM, "1 13 18").result == {
        "groups": 6,
        "roads": -4,
        "goals": {"1": -2, "13": 1, "18": 3},
        "total": 4,
        "target": 32,
        "won": False,
    }


@pytest.mark.parametrize(
    ("rows", "groups"),
    [("Cns Cns Ons Cns Cns", 3), ("cow pig2 hen2", 3), ("Vns . / . Vns", 1), ("Cns Ons Vns cow", 4)],
    ids=["one of two tied groups", "animals group as blocks", "corners do not join", "each kind"],
)
def test_only_the_largest_group_of_each_kind_scores(rows, groups):
    assert tally(rows).result["groups"] == groups


@pytest.mark.parametrize(
    ("rows", "roads"),
    [("Cew Oew Vew", -1), ("Cew Ons", -2), ("Ces Csw / Cne Cnw", -1), ("Cew cow Cew", -2), ("Cns Cns / Ons Ons", -2)],
    ids=["joined", "only one reaches the side", "a loop", "livestock carries none", "side by side"],
)
def test_each_separate_road_costs_one(rows, roads):
    assert tally(rows).result["roads"] == roads


def test_easy_mode_waives_the_road_penalty_but_not_goals_about_roads():
    result = tally(FARM, "1", "easy").result
    assert (result["roads"], result["goals"], result["total"]) == (0, {"1": -2}, 4)


@pytest.mark.parametrize(
    ("goals", "fees"),
    [((3, 6, 8), 6), ((1, 3, 7), 4), ((1, 2, 6), 0), ((4, 5, 10), 5), ((9, 11, 14), 3), ((5, 12, 17), 4)],
)
def test_each_charging_goal_adds_its_animal_from_all_three_strips(goals, fees):
    assert target(goals, "fees") == sum(goals) + fees
    assert target(goals, "standard") == target(goals, "easy") == sum(goals)


def test_equalling_the_target_wins():
    # One cow earns 1 as a group and 1 for goal 3; a pig off its lines makes a second group, which does not count.
    assert tally("cow . / . pig", "3").result["won"] is False
    result = tally("cow2", "3").result
    assert (result["total"], result["target"], result["won"]) == (3, 3, True)


def test_each_line_says_which_blocks_scored_or_cost():
    marks = {reckoning.line.key: reckoning.marks for reckoning in explain(tally("Vew Vew pig / cow Ons .", "1 3").view)}
    assert marks["vineyard"] == [Mark(2, ((1, 1), (1, 2)))]
    assert marks["cornfield"] == []
    assert marks["goal 1"] == [Mark(1, ((1, 1), (1, 2)), "road"), Mark(-1, ((2, 2),), "road")]
    assert marks["goal 3"] == [Mark(1, ((2, 1),))]


def test_every_goal_has_a_summary_short_enough_for_the_picture():
    assert list(GOALS) == list(range(1, 19))
    assert all(0 < len(goal.summary) <= 40 for goal in GOALS.values())


def test_the_largest_map_is_scored_when_all_its_roads_and_vineyards_tie():
    # On a chessboard of pigs and vineyards, each road and group is one block, with at most four pigs beside it.
    result = tally("/".join(["Vns pig " * 30, "pig Vns " * 30] * 30), "5 10").result
    assert (result["roads"], result["goals"]) == (-1800, {"5": 4 - 1796, "10": 2 * (4 - 1796)})
