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

from engine.agricola.core.flow import step_types
from engine.agricola.course.loop import run
from engine.agricola.game import GAME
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
