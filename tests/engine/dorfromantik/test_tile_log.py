"""Scoring a game typed from a real table."""

import pytest

from engine.dorfromantik.game import GAME
from engine.dorfromantik.tile_text import write_tile
from engine.errors import BadInput
from engine.text_files import decode
from engine.values import Setup
from tests.engine.dorfromantik.positions import log, played, row

EXAMPLE = "0 0 FFFFSS task forest 4\n0 -1 MFFFFF\n1 -1 FFFFFF\n1 0 GGGFFF\n"
RESULT = {"tasks": 4, "flags": 0, "track": 0, "stream": 1, "total": 5}


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLE.encode(),
        EXAMPLE.swapcase().replace("\n", "\r\n").encode("utf-16"),
        ("Q,R,Edges\n" + EXAMPLE.replace(" ", ",").replace("\n", ",,\n")).encode("utf-8-sig"),
        (
            "# Sunday\n\n" + EXAMPLE.replace(" ", "\t").replace("-", "\N{MINUS SIGN}").replace("\n", " # laid\r")
        ).encode(),
    ],
    ids=["plain", "utf-16", "spreadsheet", "tabs-and-comments"],
)
def test_a_log_gives_the_same_result_however_it_was_saved(saved):
    assert GAME.tally(decode(saved)).result == RESULT


def test_a_log_may_start_anywhere():
    assert GAME.tally(log(row("T", 3, r=-900_000, start=5000))).result["track"] == 3


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 0 MMMMMM", "already occupied"),
        ("999999 -999999 MMMMMM", "must share an edge"),
        (f"{10**30} 0 MMMMMM", "coordinate Q"),
        ("-1 0 MMMMMM", "stream must meet stream"),
        ("0 1 FFFFFF task forest 4", "already have 5 tiles"),
        ("0 1 MFMMMM task grain 4", "no grain edge"),
        ("0 1 MGMMMM task grain 4", "closed at 1 tile"),
        ("0 1 MMMMMM task", "line ends"),
        ("0 1 MMMMMF flag track", "flag's type"),
        ("0 1 MMMMMM and more", "'and' is not expected"),
        ("0 1 MMMMMM special unicorn", "no special tile"),
        ("0 1 MMMMMG task grain 4 heart", "ordinary landscape"),
        ("0 MMMMMM", "coordinate R"),
    ],
)
def test_an_illegal_line_is_named_with_its_rule(line, cause):
    with pytest.raises(BadInput, match=f"line 6: .*{cause}"):
        GAME.tally(f"{EXAMPLE}\n{line}")


@pytest.mark.parametrize(("text", "cause"), [("# empty", "no tiles"), (log(row("T", 1001)), "at most 1000")], ids=len)
def test_an_empty_or_endless_log_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        GAME.tally(text)


@pytest.mark.parametrize("unlocks", ["none", "all"])
def test_the_log_of_a_played_game_scores_what_the_game_did(unlocks):
    view = played(Setup(1, {"unlocks": unlocks}, 3))[-1].state.public
    numbers = {task.cell: task.number for task in (*view.active, *view.completed, *view.failed)}
    lines = []
    for laid in view.map.tiles:
        words = write_tile(laid.tile).split()
        if laid.tile.task:
            words.insert(3, str(numbers[laid.cell]))
        words += ["special", laid.tile.special] if laid.tile.special else []
        lines.append(" ".join([*map(str, laid.cell), *words, laid.heart.replace("red", "heart")]))
    result = GAME.tally(log(lines)).result
    assert result["total"] == GAME.score(view).totals[0] == sum(result.values()) / 2
    assert ("unlocks" in result) == (unlocks == "all")
