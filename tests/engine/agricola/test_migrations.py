"""States that were stored in format 1 open, and go on as they would have.

``format-1.json.xz`` was written by release 05d26be, and is never made again. It has states from played games, with the
moves that came next and a digest of what they led to. Some kinds of step are never left on a stack between moves, so
it also has states that were caught as each kind was about to run. It holds no outcome that depends on wording.
"""

import json
import lzma
from hashlib import blake2b
from pathlib import Path

import pytest

from engine.agricola.cards.basic.building import HasRooms
from engine.agricola.core.flow import step_types
from engine.agricola.core.triggers import Fire
from engine.agricola.course.loop import run
from engine.agricola.game import GAME
from engine.agricola.steps.card_play import Enter
from engine.agricola.steps.control import AllOf
from engine.agricola.steps.fences import Fence
from engine.agricola.steps.fields import Plough, Sow
from engine.agricola.steps.herd import Breed, House
from engine.agricola.steps.house import Renovate
from engine.agricola.steps.supply import Pay
from engine.agricola.steps.tiles import Cells
from engine.errors import BadInput

STORED = json.loads(lzma.decompress(Path(__file__).with_name("format-1.json.xz").read_bytes()))
OF_A_PLAYER = ("farm", "goods", "people", "crops", "cards", "promises", "stores", "counts", "notes", "bonus", "marks")
OF_THE_TABLE = ("piles", "stacks", "made", "specials", "rounds", "starting", "gone")


def outcome(state, moves):
    """A digest of every seat's legal moves on the way, and of the table at the end."""
    run(state)
    seen = []
    for seat, move in moves:
        seen.append([GAME.moves(state, other) for other in range(state.rules.seats)])
        state = GAME.apply(state, seat, move).state
    end = json.loads(GAME.dump(state))
    seen += [end.get(part) for part in OF_THE_TABLE]
    seen += [player.get(part) for player in end["players"] for part in OF_A_PLAYER]
    return blake2b(json.dumps(seen, sort_keys=True).encode(), digest_size=6).hexdigest()


def kinds_in(steps):
    return {kind for step in steps for kind in (step["kind"], *kinds_in(step.get("steps", ())))}


def kinds_of(state):
    return kinds_in([*state.get("agenda", ()), *(step for it in state["players"] for step in it.get("todo", ()))])


def lifted(state):
    return GAME.load(json.dumps(state).encode(), 1)


def test_the_stored_states_hold_every_kind_of_step_and_each_kind_keeps_its_name():
    assert set().union(*(kinds_of(case["state"]) for case in STORED["cases"])) == set(STORED["kinds"])
    assert set(STORED["kinds"]) <= step_types().keys()


@pytest.mark.parametrize("kind", STORED["kinds"])
def test_a_game_that_was_stored_in_mid_action_goes_on_as_it_would_have(kind):
    cases = [case for case in STORED["cases"] if case["for"] == kind]
    assert cases
    for case in cases:
        state = lifted(case["state"])
        assert GAME.load(GAME.dump(state), GAME.format) == state
        assert outcome(state, case["moves"]) == case["outcome"]


WOOD, FOOD = {"wood": 1}, {"food": 2}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"kind": "all", "key": "yes", "label": "Do it"}, AllOf((), key="yes", label="Do it")),
        ({"kind": "breed", "key": "horse"}, Breed(only="horse")),
        ({"kind": "cells", "key": "No moor.", "label": "Where?"}, Cells("Where?", (), (), refusal="No moor.")),
        ({"kind": "enter", "card": "axe", "key": "merchant"}, Enter(card="axe", allowed_by="merchant")),
        ({"kind": "fence", "key": "single", "n": 4}, Fence(free=4, single=True)),
        (
            {"kind": "fire", "label": "took", "key": "wood", "n": 2, "cells": 4, "goods": FOOD, "costs": [WOOD]},
            Fire("took", key="wood", n=2, cells=4, goods=FOOD, source=WOOD),
        ),
        ({"kind": "has-rooms", "key": "stone", "n": 4}, HasRooms(rooms=4, material="stone")),
        ({"kind": "house", "key": "breed", "goods": {"boar": 1}}, House(after_breeding=True, young={"boar": 1})),
        ({"kind": "house", "done": 1}, House(batch_begun=True)),
        ({"kind": "pay", "costs": [FOOD], "label": "-"}, Pay((FOOD,), silent=True)),
        (
            {"kind": "pay", "costs": [FOOD], "label": "played Axe", "n": 1, "goods": WOOD},
            Pay((FOOD,), clause="played Axe", may_convert=False, kept=WOOD),
        ),
        ({"kind": "plough", "cells": 8}, Plough(within=8)),
        ({"kind": "renovate", "key": "clay"}, Renovate(to="clay")),
        ({"kind": "sow", "key": "vegetable"}, Sow(only="vegetable")),
    ],
    ids=lambda it: getattr(it, "kind", ""),
)
def test_fields_that_seldom_change_the_next_moves_keep_their_meaning(old, new):
    assert lifted(STORED["cases"][0]["state"] | {"agenda": [old]}).agenda == [new]


def test_the_fog_stays_where_it_lay():
    fogged = [case["state"] for case in STORED["cases"] if "fog" in case["state"]]
    assert fogged
    assert [lifted(state).markers for state in fogged] == [{"fog": state["fog"]} for state in fogged]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("step", [{"kind": "no-such-kind"}, {"kind": "build"}, {"kind": ["gain"]}, {}, "turn", None])
def test_a_damaged_step_is_reported_as_damage(step, version):
    state = STORED["cases"][0]["state"]
    if version == 2:
        state = json.loads(GAME.dump(lifted(state)))
    with pytest.raises(BadInput, match="damaged"):
        GAME.load(json.dumps(state | {"agenda": [step]}).encode(), version)
