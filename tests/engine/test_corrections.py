"""A data file needs only the lines that differ, and corrections lie over a whole file."""

import pytest

from engine import corrections
from engine.agricola.components import built_in
from engine.errors import BadInput
from engine.registry import find_game
from engine.values import Change

AGROPOLIS, DORFROMANTIK, AGRICOLA = map(find_game, ("agropolis", "dorfromantik", "agricola"))


def differing(game, text):
    """The lines that the built-in file loses, and those that it gains."""
    old, new = set(game.components().splitlines()), set(game.components(text).splitlines())
    return sorted(old - new), sorted(new - old)


@pytest.mark.parametrize(
    ("game", "text", "lost", "gained"),
    [
        (AGROPOLIS, "Our deck\n3: hen2 Cns Vns Ons", ["3: Oes Vew Cns hen"], ["3: hen2 Cns Vns Ons"]),
        (AGRICOLA, "Well: 2 stone, 3 points", ["well: 1 wood 3 stone, 4 points"], ["well: 2 stone, 3 points"]),
        (AGRICOLA, "Clay Oven;2 clay", ["clay-oven: 3 clay 1 stone, 2 points"], ["clay-oven: 2 clay"]),
        (DORFROMANTIK, "base FFFFFM becomes FFFFMM sheep 1", ["base FFFFFM"], ["base FFFFMM sheep 1"]),
        (DORFROMANTIK, "base remove FFMFFF", ["base FFFFFM"], []),
        (DORFROMANTIK, "box-2 add VVVVVM", [], ["box-2 VVVVVM"]),
        (DORFROMANTIK, "deer markers forest 8", ["deer markers forest 7"], ["deer markers forest 8"]),
        (
            DORFROMANTIK,
            "base add FFFFFF task forest\nbase markers forest 4 4 5 5 6 6",
            ["base markers forest 4 5 5 6 6"],
            ["base FFFFFF task forest", "base markers forest 4 4 5 5 6 6"],
        ),
    ],
)
def test_a_file_changes_only_what_it_names(game, text, lost, gained):
    assert differing(game, text) == (lost, gained)


def test_a_tile_left_out_of_a_listed_set_is_still_gone():
    assert differing(DORFROMANTIK, DORFROMANTIK.components().replace("base FFFFFM\n", "")) == (["base FFFFFM"], [])


@pytest.mark.parametrize(
    ("game", "text", "line", "cause"),
    [
        (AGROPOLIS, "Card 3: Oe Vw Cs goat\n4: Oew Csw cow Vns", 1, "'Oe' is not a block"),
        (AGRICOLA, "well: free\nForester's Loge: 1 wood", 2, "did you mean 'foresters-lodge'"),
        (DORFROMANTIK, "\nbase FFFFMM", 2, "replaces their whole set; .* 'base OLD becomes NEW'"),
        (DORFROMANTIK, "base FFFFFM becomes FFFFMM\nbase GGGGGG", 2, "unclear which tiles to keep"),
        (DORFROMANTIK, "base GGGGGG\nbase remove FFFFFM", 2, "unclear which tiles to keep"),
        (DORFROMANTIK, "base FFMFMM becomes FFFFMM", 1, "has no tile 'FFMFMM'"),
        (DORFROMANTIK, "base remove FFFFFM\nbase remove FFFFFM", 2, "has no tile 'FFFFFM'"),
        (DORFROMANTIK, "base FFFFFM becomes", 1, "the line ends"),
        (DORFROMANTIK, "\n\nbase add FFFFFF task forest", 3, "has 5 for 6"),
        (DORFROMANTIK, "hill add MMMMMM", 1, "a single tile"),
        (DORFROMANTIK, "base add MMMMMM\nbase remove MMMMMM\n" * 400, 751, "at most 250"),
    ],
    ids=lambda value: str(value)[:20] if isinstance(value, str) else "",
)
def test_a_correction_that_is_unclear_or_wrong_is_refused_by_its_line(game, text, line, cause):
    with pytest.raises(BadInput, match=cause) as refusal:
        game.components(text)
    assert refusal.value.line == line


def test_corrections_keep_only_what_differs_so_that_later_changes_show_through():
    whole = AGRICOLA.components()
    own = corrections.extended(AGRICOLA, whole, "", whole.replace("well: 1 wood 3 stone", "well: 3 stone"))
    assert own == "well: 3 stone, 4 points\n"
    later = corrections.applied(AGRICOLA, AGRICOLA.components("joinery: 1 wood\nwell: 9 wood"), own).splitlines()
    assert {"joinery: 1 wood", "well: 3 stone, 4 points"} <= set(later)
    assert len(later) == len(whole.splitlines())


def test_a_further_file_corrects_the_corrected_and_can_take_a_correction_back():
    whole = DORFROMANTIK.components()
    first = corrections.extended(DORFROMANTIK, whole, "", "base FFFFFM becomes MMMMMM\nhill MMMMMM")
    second = corrections.extended(DORFROMANTIK, whole, first, "base MMMMMM becomes FFFFFM")
    assert second == "hill MMMMMM\n"


@pytest.mark.parametrize(
    ("earlier", "line", "result"),
    [
        ("", "well: 5 points", "well: 1 wood 3 stone, 5 points"),
        ("", "Well;0 points", "well: 1 wood 3 stone"),
        ("well: 1 clay or 1 reed, 3 players", "well: 1 occupation", "well: 1 clay or 1 reed, 1 occupation, 3 players"),
        ("well: 1 clay, 3 players", "well: 2 clay, 0 players", "well: 2 clay"),
        ("", "well: free, 4 points", "well: free, 4 points"),
        ("", "well: 0 wood, 4 points", "well: free, 4 points"),
    ],
)
def test_an_uploaded_card_keeps_what_its_line_does_not_name(earlier, line, result):
    assert corrections.extended(AGRICOLA, AGRICOLA.components(), earlier, line) == f"{result}\n"


@pytest.mark.parametrize("line", ["well: 2 stone", "well: free", "well: 1 wood 3 stone, 1 occupation"])
def test_an_uploaded_price_without_the_cards_other_figures_is_unclear(line):
    with pytest.raises(BadInput, match="add '4 points' to keep that, or '0 points' to take it away") as refusal:
        corrections.extended(AGRICOLA, AGRICOLA.components(), "", f"\n{line}")
    assert refusal.value.line == 2


def test_a_line_of_the_hosts_or_one_that_is_stored_is_still_the_whole_card():
    assert "well: free, 5 points" in AGRICOLA.components("well: 5 points").splitlines()
    assert "well: 2 stone" in corrections.applied(AGRICOLA, AGRICOLA.components(), "well: 2 stone\n").splitlines()


def test_cards_too_few_to_deal_are_refused():
    hostile = "".join(f"{key}: 5 players\n" for key in built_in().cards)
    with pytest.raises(BadInput, match="could not be dealt, as there are too few"):
        corrections.extended(AGRICOLA, AGRICOLA.components(), "", hostile)


def test_a_new_tile_is_paired_with_the_one_most_like_it():
    whole = DORFROMANTIK.components()
    text = "base remove FFFFFM\nbase remove GGGGMM\nbase add GGGGGM\nbase markers grain 4 4 4 4 4"
    assert corrections.changes(DORFROMANTIK, whole, "", corrections.extended(DORFROMANTIK, whole, "", text)) == (
        Change("base", "base GGGGMM", "base GGGGGM"),
        Change("base", "base FFFFFM", ""),
        Change("base", "base markers grain 4 5 5 6 6", "base markers grain 4 4 4 4 4"),
    )
