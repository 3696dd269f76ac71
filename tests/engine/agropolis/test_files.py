"""Typed maps and deck files."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.agropolis.deck import read_deck
from engine.agropolis.game import GAME
from engine.agropolis.map_text import read_map
from engine.errors import BadInput
from engine.values import Setup
from tests.engine.agropolis.map_writing import write_map

MAP = "goals: 1 13 18\nmode: standard\nOew  Vew  Vew  Osw\nCsw  hen  .    Ons\n.    .    pig2 Ves\n"
DECK = GAME.components()


@pytest.mark.parametrize(
    "typed",
    [
        "GOALS : 1, 13, 18\nowe VWE vew ows\ncws CHICKEN . osn\n. . PIG2 vse",
        "# our game\n\n  goals:1 13 18 # hard\n Oew  Vew Vew Osw\n\n  Csw hen . Ons\n. . pig2 Ves . .\n",
        "Oew Vew Vew Osw\nCsw hen1 - Ons\n- - pigs2 Ves\ngoals = 1 13 18\nmode:",
        "goals:\t1\t13\t18\nOew\tVew\tVew\tOsw\nCsw\then\t\tOns\n\t\tpig2\tVes\n\t\t\t\n",
        '"goals: 1, 13, 18",,,,\n,"Oew","Vew","Vew","Osw"\n,Csw,hen,,Ons\n,,,pig2,Ves\n',
        "sep=;\ngoals;1.0;13.0;18.0\nOew;Vew;Vew;Osw\nCsw;hen;.;Ons\n;;pig2;Ves\n",
        "goals: 1 13 18\nOew\tVew\tVew\tOsw\nCsw\then\t.\t\tOns\n.\t\t.\t\tpig2\tVes\n",
        "goals: 1 13 18\n. . . . .\n. Oew Vew Vew Osw\n. Csw hen . Ons\n. . . pig2 Ves\n",
    ],
    ids=["case", "comments", "headers last", "pasted", "csv", "semicolons", "tabs as spacing", "margin"],
)
def test_a_map_reads_the_same_however_it_is_typed(typed):
    assert write_map(read_map(typed)) == MAP


@pytest.mark.parametrize("rows", ["Oew\t\tVew\nCsw\t\tcow", "Oew Vew\n\tCsw cow"])
def test_tabs_that_no_spreadsheet_would_write_are_spacing(rows):
    assert read_map(f"goals:\n{rows}") == read_map("goals: none\nOew Vew\nCsw cow")


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        ("goals: 1\nOew Vnn", 2, "'Vnn' is not a block"),
        ("goals: 1\n\nOew cow3", 3, "'cow3' is not a block"),
        ("goals: 1 19\nOew", 1, "'19' is not a goal"),
        ("goals: 1 1\nOew", 1, "goal 1 is listed twice"),
        ("goals: 1\nmode: hard\nOew", 2, "the mode cannot be 'hard'"),
        ("goals: 1\nOew\ngoals: 2\nVew", 3, "a file holds one map"),
        ("goals: 1\nplayers: 2\nOew", 2, "is not a header"),
        ("Oew Vew", 1, "the goals are missing"),
        ("", 1, "the goals are missing"),
        ("goals: 1\n. .", 1, "the map has no blocks"),
        ("goals: 1\nOew Vew Csw\n    cow Ons", 3, "short row is indented"),
        ("goals: 1\nOew\t\tVew\npig2\tCsw", 2, "could be a gap or just spacing"),
        ("goals: 1\n" + "cow\n" * 61, 62, "limit of 60 rows"),
        ("goals: 1\ncow" + "," * 60 + "cow", 2, "limit of 60 rows by 60 columns"),
    ],
)
def test_a_bad_map_is_refused_with_its_line_and_cause(typed, line, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        read_map(typed)
    assert refusal.value.line == line


def test_every_goal_scores_the_largest_map_allowed():
    result = GAME.tally(f"goals: {' '.join(map(str, range(1, 19)))}\n" + ("hen " * 60 + "\n") * 60).result
    assert (result["groups"], result["goals"]["18"]) == (3600, 120)


def test_the_built_in_deck_has_three_single_and_three_double_blocks_of_each_animal():
    livestock = Counter(str(block) for card in read_deck(None) for block in card.blocks if block.animal)
    assert livestock == dict.fromkeys(("cow", "cow2", "pig", "pig2", "hen", "hen2"), 3)


@pytest.mark.parametrize(
    "typed",
    [
        "\n".join(reversed(DECK.upper().splitlines())),
        "Card,Top left,Top right,Bottom left,Bottom right\n" + DECK.replace(":", "").replace(" ", ","),
        "".join(f"card {line.replace(':', '.')}\n" for line in DECK.splitlines()),
    ],
    ids=["any order", "spreadsheet", "numbered list"],
)
def test_a_deck_reads_the_same_however_it_is_typed(typed):
    assert GAME.components(typed) == DECK


@pytest.mark.parametrize(
    ("second", "line", "cause"),
    [
        ("2: Oew Cew pig2", 2, "card 2 needs four blocks"),
        ("2: Oew Cew pig2 Oes", 2, "card 2 needs four blocks"),
        ("2: Oew Cew goat Ves", 2, "'goat' is not a block"),
        ("1: Oew Cew pig2 Ves", 2, "card 1 is listed twice"),
        ("19: Oew Cew pig2 Ves", 2, "its card's number, 1 to 18, not '19'"),
        ("Oew Cew pig2 Ves", 2, "its card's number"),
    ],
)
def test_a_bad_deck_is_refused_with_its_line_and_cause(second, line, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        GAME.components(DECK.replace("2: Oew Cew pig2 Ves", second))
    assert refusal.value.line == line


def test_an_owners_deck_travels_in_the_stored_state():
    own = GAME.components(DECK.replace("1: Oew Vew Csw cow", "1: hen2 Cns Vns Ons"))
    stored = GAME.dump(GAME.start(Setup(1, deal={"start": "1"}, components=own)))
    assert [str(plot.block) for plot in GAME.view(GAME.load(stored, 1), None).plots] == ["hen2", "Cns", "Vns", "Ons"]
    assert "two chicken pens" in next(entry.text for entry in GAME.entries(own, None) if entry.name == "Card 1")


@settings(max_examples=150)
@given(st.lists(st.sampled_from([*"\n\t ,;:.#\"'-1²", "goals:", "mode", "cow", "Oew", "card", "18"])).map("".join))
def test_a_jumble_of_the_notation_is_refused_plainly(text):
    for read in (GAME.tally, GAME.components):
        with pytest.raises(BadInput, match=r"\A.{1,200}\Z"):
            read(f"{text}\ngoat cow")
