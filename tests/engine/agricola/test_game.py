"""What the host relies on: options, deals, the data file, notation, drafts and queued turns."""

import pytest

from engine.agricola.course.board import neighbours
from engine.agricola.game import GAME
from engine.errors import BadInput, IllegalMove
from engine.values import Setup
from tests.engine.agricola.positions import Table

FAMILY = {"cards": "false"}


@pytest.mark.parametrize(
    ("given", "on"),
    [
        ({}, "cards moor expansion disasters"),
        ({"cards": "false"}, "moor expansion"),
        ({"cards": "false", "moor": "false"}, ""),
        ({"moor": "false"}, "cards expansion disasters"),
        ({"Expansion": "FALSE"}, "cards moor"),
    ],
)
def test_an_option_left_out_is_true_unless_those_given_rule_it_out(given, on):
    assert [key for key, value in GAME.resolve(given).items() if value == "true"] == on.split()


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"cards": "false", "disasters": "true"}, "cards=true"),
        ({"expansion": "false", "disasters": "true"}, "expansion=true"),
        ({"cards": "false", "moor": "false", "expansion": "true"}, "hand cards or the Moor"),
    ],
)
def test_an_impossible_combination_is_refused_with_the_reason(given, reason):
    with pytest.raises(BadInput, match=reason):
        GAME.resolve(given)


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        ({"rounds": "sheep"}, "round 1 cannot bring"),
        ({"rounds": "improvement boar"}, "round 2 cannot bring"),
        ({"rounds": "improvement improvement"}, "twice"),
        ({"starts": "1"}, "one start card for each"),
        ({"starts": "1 10"}, "no start card"),
        ({"starting": "3"}, "seat from 1 to 2"),
        ({"hand 1": "axe"}, "no part called"),
    ],
)
def test_a_wrong_deal_is_refused_with_the_reason(deal, reason):
    with pytest.raises(BadInput, match=reason):
        GAME.start(Setup(2, FAMILY, deal=deal))


def test_an_owners_file_replaces_only_the_lines_that_it_gives():
    text = GAME.components("WELL:\t1 Wood or 2 reed; 5 points\r\nstart 1a: kk... ..... ....w\n")
    state = GAME.start(Setup(1, FAMILY, deal={"starts": "1A"}, components=text))
    view = GAME.view(state, None)
    well, joinery = view.majors[9][0], view.majors[6][0]
    assert (well.price, well.points, joinery.price) == ("1 wood or 2 reed", 5, "2 wood and 2 stone")
    assert (view.farms[0].house, view.farms[0].cells[14].ground) == ("clay", "water")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("wel: 1 wood", "no card called 'wel'"),
        ("well: 1 gold", "not '1 gold'"),
        ("well: 99 wood", "from 0 to 20"),
        ("well: 1 wood or", "each side"),
        ("well: 1 wood 2 wood", "given twice"),
        ("well:", "figures"),
        ("start 1: HH", "3 rows of 5"),
        ("start 1: HX... ..... .....", "not 'X'"),
        ("start 1: ..... ..... .....", "needs rooms"),
    ],
)
def test_a_wrong_line_of_the_data_file_is_named(line, reason):
    with pytest.raises(BadInput, match=f"line 2: .*{reason}"):
        GAME.components(f"# mine\n{line}")


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Go Day Labourer", "go day-labourer"),
        ("plow B2", "plough b2"),
        ("buy Basketmaker’s Workshop", "play basketmakers-workshop"),
        ("pay 2 reed + 5 wood", "pay 5wood+2reed"),
        ("trade 1 vegetable 2 food fireplace-2", "trade 1vegetable 2food fireplace-2"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert GAME.parse_move(typed) == move


def test_taking_a_pile_is_one_move_and_then_complete():
    table = Table()
    preview = GAME.preview(table.state, 0, ["go wood"])
    assert (preview.complete, preview.moves, preview.gains) == (True, (), {"wood": 3})
    assert (table.offer("go wood").gives, table.offer("go wood").ends) == ({"wood": 3}, True)
    with pytest.raises(IllegalMove, match="already complete"):
        GAME.preview(table.state, 0, ["go wood", "go clay"])


def test_a_rounds_last_draft_stops_short_of_the_next_round_card():
    state = GAME.apply(GAME.start(Setup(1, {**FAMILY, "moor": "false"})), 0, "go wood").state
    assert len(GAME.preview(state, 0, ["go clay"]).view.spaces) == 11
    assert GAME.apply(state, 0, "go clay").revealed


def test_a_turn_is_queued_on_the_piles_as_they_will_be():
    table = Table().play("go grain")
    assert GAME.preview(GAME.suppose(table.state, 0), 0, ["go wood"]).gains == {"wood": 3}
    assert GAME.suppose(table.state, 1) is None
    ahead = GAME.suppose(table.play("go clay", "go reed").state, 0)
    assert GAME.preview(ahead, 0, ["go wood"]).gains == {"wood": 6}
    assert ("go grain" in GAME.moves(ahead, 0), ahead.rounds) == (True, ("improvement",))


def test_no_turn_is_queued_beyond_the_last_round():
    assert GAME.suppose(Table(round=14).play("go grain", "go clay", "go reed").state, 0) is None


def test_a_late_turns_offers_are_grouped_and_each_closed_space_says_why():
    table = Table(5, "moor", round=14).farm("FFM.. H.... H....").give(wood=9, clay=9, reed=9, stone=9, food=9)
    offers, spaces = table.prompt().offers, table.view().spaces
    assert len(offers) > 25
    assert all(sum(other.group == offer.group for other in offers) <= 25 for offer in offers)
    assert {f"go {space.key}" for space in spaces if not space.closed} == set(table.moves("go"))
    assert not GAME.question(table.view()).side


def test_the_default_turn_takes_the_most_food():
    assert GAME.default(Table().pile("fishing", food=4).view()) == "go fishing"


def test_fishing_has_three_neighbours_on_the_action_board():
    assert neighbours(Table(5, "moor", round=14).state, "fishing") == ["day-labourer", "reed", "fences"]
