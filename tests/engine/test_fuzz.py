"""Every reader, fed mangled copies of what it really reads, either accepts or refuses in one short line."""

from contextlib import contextmanager
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot import config
from engine.errors import BadInput, MoveError
from engine.record import Record, read_record, write_record
from engine.registry import GAMES, find_game
from engine.text_files import decode
from engine.values import Setup

FUZZ = settings(max_examples=60, suppress_health_check=list(HealthCheck))
ODD = [
    "",
    " ",
    "\n",
    "\t",
    ",",
    ";",
    '"',
    "#",
    ":",
    "=",
    "|",
    "-",
    "+",
    ".",
    "0",
    "-1",
    "1e9",
    "9" * 50,
    "9" * 5000,
    "²",
    "٣",
    "ß",
    "İ",
    "\0",
    "\\",
    "{0}",
    "[",
    "💥",
]
TABLES = {
    "agropolis": "goals: 2 9 13\nmode: fees\nOes Oew Vsw .\nCns cow2 Ons hen\nVne Cew Vnw pig\n",
    "dorfromantik": "0 0 GGGGTT task grain 5\n0 -1 MGGGGG flag grain\n1 -1 GGGGGG\n1 0 VVVGGG\n",
}


@st.composite
def mangled(draw, text):
    """A few cuts, repeats, swaps and strange words, mostly near the top, where the headers are."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, min(len(text), 300)) | st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 1, 1, 2, 5, 40]))
        new = draw(
            st.sampled_from(ODD)
            | st.sampled_from(text.split() or [""])
            | st.text(max_size=4)
            | st.just(text[start:end] * 2)
        )
        text = text[:start] + new + text[end:]
    return text


@contextmanager
def accepted_or_refused(kind):
    message = "accepted"
    try:
        yield
    except kind as error:
        message = str(error)
    assert 0 < len(message) < 600
    assert "\n" not in message


@cache
def opening(name):
    game, rng = find_game(name), Random(1)
    setup = Setup(2, game.resolve({}), 1)
    state, moves = game.start(setup), []
    for _ in range(8):
        seat = game.waiting(state)[0]
        moves.append((seat, rng.choice(game.moves(state, seat))))
        state = game.apply(state, *moves[-1]).state
    return state, write_record(Record(name, setup, tuple(moves)))


@pytest.mark.parametrize("name", GAMES)
@FUZZ
@given(st.data())
def test_moves(name, data):
    game, (state, _) = find_game(name), opening(name)
    seat = game.waiting(state)[0]
    with accepted_or_refused(MoveError):
        game.apply(state, seat, data.draw(st.sampled_from(game.moves(state, seat)).flatmap(mangled)))


@pytest.mark.parametrize("name", GAMES)
@FUZZ
@given(st.data())
def test_records(name, data):
    with accepted_or_refused(BadInput):
        read_record(data.draw(mangled(opening(name)[1])))


@pytest.mark.parametrize("name", GAMES)
@FUZZ
@given(st.data())
def test_data_files_and_any_that_is_accepted_can_be_dealt(name, data):
    game = find_game(name)
    with accepted_or_refused(BadInput):
        state = game.start(
            Setup(2, game.resolve({}), 1, components=game.components(data.draw(mangled(game.components()))))
        )
        assert game.moves(state, game.waiting(state)[0])


@pytest.mark.parametrize("name", TABLES)
@FUZZ
@given(st.data())
def test_maps_and_tile_logs(name, data):
    assert find_game(name).tally(TABLES[name]).result["total"] is not None
    with accepted_or_refused(BadInput):
        find_game(name).tally(data.draw(mangled(TABLES[name])))


@FUZZ
@given(data=st.data())
def test_the_config(tmp_path, data):
    lines = (Path(__file__).parents[2] / "config.example.toml").read_text().splitlines()
    text = "\n".join(line.removeprefix("# ") for line in lines if " = " in line or line.startswith("["))
    (file := tmp_path / "config.toml").write_bytes(data.draw(mangled(text)).encode(errors="replace"))
    with accepted_or_refused(BadInput):
        config.load(file)


@FUZZ
@given(st.binary(max_size=40))
def test_bytes(data):
    with accepted_or_refused(BadInput):
        assert "\r" not in decode(data)


def test_two_far_apart_tiles_or_blocks_are_refused():
    game = find_game("dorfromantik")
    with pytest.raises(BadInput, match="line 2"):
        game.tally("0 0 FFFFFF\n999999999 -999999999 FFFFFF")
    with pytest.raises(BadInput, match="60"):
        find_game("agropolis").tally("goals: 1\ncow " + ". " * 3000 + "cow")
