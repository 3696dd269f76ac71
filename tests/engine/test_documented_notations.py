"""The examples in the manual are true."""

import json
import re
from pathlib import Path

import pytest

from engine.agropolis.game import GAME
from engine.record import read_record
from engine.registry import find_game

DOCS = Path(__file__).parents[2] / "docs"


def example(beginning):
    blocks = re.findall(r"```\w*\n(.*?)```", (DOCS / "notations.md").read_text(encoding="utf-8"), re.DOTALL)
    return next(block for block in blocks if block.startswith(beginning))


def test_the_example_record_replays():
    assert [seat for seat, _ in read_record(example("format:")).moves] == [0, 0, 1]


def test_the_example_map_gives_the_example_result():
    assert GAME.tally(example("goals:")).result == json.loads(example('{"groups"'))


@pytest.mark.parametrize("name", ["agropolis", "agricola"])
def test_the_manual_lists_every_house_rule(name):
    page = " ".join((DOCS / f"{name}.md").read_text(encoding="utf-8").split())
    assert [rule for rule in find_game(name).house_rules(None) if rule not in page] == []
