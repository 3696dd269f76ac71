"""The built-in deck has the printed deck's make-up, and an owner can replace it."""

from collections import Counter

import pytest

from engine.dorfromantik.deck import read_deck
from engine.dorfromantik.game import GAME
from engine.dorfromantik.tiles import rotations
from engine.errors import BadInput
from engine.record import Record, read_record, replay, write_record
from engine.values import Setup
from tests.engine.dorfromantik.spoilers import spoilers

DECK = read_deck()
SETS = {
    "landscape": [tile for tile in DECK["base"].tiles if not tile.task],
    "task": [tile for tile in DECK["base"].tiles if tile.task],
    "box-1": DECK["box-1"].tiles,
    "box-2": DECK["box-2"].tiles,
}
SMALL = "base MMMMMM\n" * 4


@pytest.mark.parametrize(
    ("name", "count", "tasks_a_type", "figures"),
    [
        ("landscape", 48, 0, "26/53 24/46 25/50 14/27 13/26 43/86"),
        ("task", 25, 5, "7/21 8/25 7/21 7/13 8/14 18/56"),
        ("box-1", 5, 1, "2/3 2/3 2/3 2/4 2/4 5/13"),
        ("box-2", 5, 0, "2/3 3/6 3/6 1/1 1/1 5/13"),
    ],
)
def test_each_set_has_the_printed_numbers_of_tiles_and_edges_and_no_layout_twice(name, count, tasks_a_type, figures):
    edges = [tile.edges for tile in SETS[name]]
    assert " ".join(f"{sum(t in e for e in edges)}/{''.join(edges).count(t)}" for t in "FGVTSM") == figures
    assert len(edges) == len({min(rotations(layout)) for layout in edges}) == count
    assert [sum(tile.task == t for tile in SETS[name]) for t in "FGVTS"] == [tasks_a_type] * 5


@pytest.mark.parametrize(
    ("name", "track", "stream"),
    [
        ("landscape", [6, 3, 4, 1], [6, 3, 4, 0]),
        ("task", [1, 2, 3, 1], [1, 2, 3, 2]),
        ("box-1", [1, 1, 0, 0], [1, 1, 0, 0]),
        ("box-2", [0, 0, 0, 1], [0, 0, 0, 1]),
    ],
)
def test_each_set_has_the_printed_straights_wide_bends_tight_bends_and_dead_ends(name, track, stream):
    for letter, expected in (("T", track), ("S", stream)):
        gaps = [tile.edges.rindex(letter) - tile.edges.index(letter) for tile in SETS[name] if letter in tile.edges]
        shapes = Counter(min(gap, 6 - gap) for gap in gaps)
        assert [shapes[3], shapes[2], shapes[1], shapes[0]] == expected


@pytest.mark.parametrize(("name", "flags"), [("landscape", "FGV"), ("task", ""), ("box-1", ""), ("box-2", "FGV")])
def test_flags_stand_on_one_edge_patches(name, flags):
    found = sorted((flag, tile.edges.count(flag)) for tile in SETS[name] for flag in tile.flags)
    assert found == [(flag, 1) for flag in flags]


def test_nine_landscapes_have_two_sheep_and_seven_tiles_a_crossing():
    assert [[tile.sheep for tile in tiles if tile.sheep] for tiles in SETS.values()] == [[2] * 9, [], [], []]
    assert [sum(tile.crossings for tile in tiles) for tiles in SETS.values()] == [4, 3, 0, 0]


def test_each_type_has_the_markers_4_5_5_6_6():
    assert [DECK["base"].numbers(terrain) for terrain in "FGVTS"] == [[4, 5, 5, 6, 6]] * 5


@pytest.mark.parametrize("terrain", "FGV")
def test_the_whole_deck_has_the_three_flags_of_one_type_that_a_challenge_asks_for(terrain):
    tiles = [tile for key, pieces in DECK.items() if key != "flag-festival" for tile in pieces.tiles]
    assert sum(terrain in tile.flags for tile in tiles) == 3


def test_an_owners_set_replaces_the_built_in_one_and_the_others_stay():
    deck = read_deck(SMALL + "circus VVVVVV")
    assert (len(deck["base"].tiles), deck["circus"].tiles[0].edges, deck["box-1"]) == (4, "VVVVVV", DECK["box-1"])


def test_a_deck_deals_the_same_however_its_file_is_ordered_or_saved():
    lines = GAME.components().upper().replace(" ", "\t").splitlines()
    retyped = "\ufeff# ours\r\n" + "\r\n\r\n".join(reversed(lines))
    assert GAME.components(retyped) == GAME.components()
    assert GAME.start(Setup(2, {"unlocks": "all"}, 7, components=retyped)) == GAME.start(
        Setup(2, {"unlocks": "all"}, 7)
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("extra MMMMMM", "no set 'extra'"),
        ("base MMMMM", "six of the letters"),
        ("base CCCCCC", "six of the letters"),
        ("base TTTMMM", "no junctions"),
        ("base MMMMMM flag forest", "no forest edge for its flag"),
        ("base FMMMMM flag forest flag forest", "one flag of each type"),
        ("base FFFFFF sheep 2", "no meadow edge"),
        ("base FFFFFF crossing", "no track edge"),
        ("base FFFFFF task meadow", "task's type is one of"),
        ("base FFFFFF task forest 4", "'4' is not expected"),
        ("base FFFFFF special hill", "a set of its own"),
        ("base markers forest", "line ends"),
        ("base markers forest 0", "from 1 to 99"),
        ("ship MMMMMM", "no stream edge"),
        ("clouds MMMMMM", "must be CCCCCC"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(line, cause):
    with pytest.raises(BadInput, match=f"line 5: .*{cause}"):
        GAME.components(SMALL + line)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("# nothing", "no tiles"),
        ("base MMMMMM", "more than 3 landscape tiles"),
        (SMALL + "base FFFFFF task forest", "a marker for each forest task tile"),
        (SMALL + "hill MMMMMM\nhill MMMMMM", "a single tile"),
        (SMALL + "deer remove FFFMMM task forest", "deer has no tiles"),
        (SMALL * 60, "at most 250"),
        (SMALL * 55 + "box-2 MMMMMM", "at most 250"),
        (SMALL * 5000, "line 251: .*at most 250"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_deck_that_cannot_be_played_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        GAME.components(text)


@pytest.mark.parametrize(
    ("unlocks", "sets"), [("none", {"base"}), ("box-1+warehouse+circus", {"base", "box-1", "circus"})]
)
def test_a_table_keeps_only_the_sets_in_play_and_its_record_replays_without_spoilers(unlocks, sets):
    options = {"unlocks": unlocks}
    whole = GAME.components(GAME.components().replace("circus MMVMMG", "circus VVVVVV"))
    kept = GAME.in_play(whole, options)
    assert {line.split()[0] for line in kept.splitlines()} == sets

    state, moves = GAME.start(Setup(1, options, 3, components=whole)), []
    while GAME.waiting(state):
        moves.append((0, GAME.moves(state, 0)[0]))
        state = GAME.apply(state, *moves[-1]).state
    text = write_record(Record(GAME.name, Setup(1, options, 3, components=kept), tuple(moves)))
    assert spoilers(text, state.public.unlocks) == []
    assert list(replay(read_record(text)))[-1] == state
    assert GAME.entries(kept, options) == GAME.entries(whole, options)


def test_a_table_with_everything_unlocked_keeps_the_whole_deck():
    assert GAME.in_play(GAME.components(), {"unlocks": "all"}) == GAME.components()
