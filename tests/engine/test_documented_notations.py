"""The examples in the manual are true."""

import json
import re
from pathlib import Path

import pytest

from engine.agropolis.game import GAME
from engine.record import read_record
from engine.registry import GAMES, find_game
from scripts.house_rules import updated

DOCS = Path(__file__).parents[2] / "docs"


def example(beginning):
    blocks = re.findall(r"```\w*\n(.*?)```", (DOCS / "notations.md").read_text(encoding="utf-8"), re.DOTALL)
    return next(block for block in blocks if block.startswith(beginning))


def test_the_example_record_replays():
    assert [seat for seat, _ in read_record(example("format:")).moves] == [0, 0, 1]


def test_the_example_map_gives_the_example_result():
    assert GAME.tally(example("goals:")).result == json.loads(example('{"groups"'))


@pytest.mark.parametrize("name", GAMES)
def test_the_manual_lists_every_house_rule(name):
    page = " ".join((DOCS / f"{name}.md").read_text(encoding="utf-8").split())
    assert [rule for rule in find_game(name).house_rules(None) if rule not in page] == []


@pytest.mark.parametrize("name", GAMES)
def test_the_manuals_house_rules_are_exactly_those_of_the_chat(name):
    game, page = find_game(name), (DOCS / f"{name}.md").read_text(encoding="utf-8")
    assert [rule for group in game.house_rule_groups() for rule in group.rules] == game.house_rules(None)
    assert page == updated(page, game), "run: python -m scripts.house_rules"


def test_a_house_rule_that_is_changed_in_the_manual_alone_is_noticed():
    page = (DOCS / "agropolis.md").read_text(encoding="utf-8")
    changed = page.replace("- Cornfed", "- Corn is free.\n- Cornfed")
    assert updated(changed, GAME) == page != changed


def test_the_manual_folds_away_just_the_house_rules_that_a_new_campaign_is_not_shown():
    game, page = find_game("dorfromantik"), (DOCS / "dorfromantik.md").read_text(encoding="utf-8")
    unfolded = " ".join(re.sub("<details>.*?</details>", "", page, flags=re.DOTALL).split())
    assert [rule for rule in game.house_rules(None) if rule in unfolded] == game.house_rules({"unlocks": "none"})
