"""The promises of the computer contract, as functions that raise AssertionError.

Run as a module on a record file, it prints what the computer makes of the position where the record stops.
"""

import math
import sys
from contextlib import nullcontext
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import msgspec

from engine.computer import Advice, find_computer
from engine.errors import MoveError
from engine.record import read_record, replay
from engine.registry import find_game
from engine.text_files import read_text
from tests.conformance.checks import LONGEST_DRAFT, Position

COUNT = 3
LONGEST_REASON = 150
LESS_WORK = {
    "agropolis": patch.multiple("engine.agropolis.computer.search", WIDTHS=(3, 3, 2, 2, 2), OPENINGS=24, JUDGED=6),
}
"""A narrow beam runs the same code sooner. The hints in tests/e2e use the real one."""


class Thoughts(NamedTuple):
    easy: tuple[str, ...]
    strong: tuple[str, ...]
    played: tuple[str, ...]
    """A random draft, put to the computer as a review would."""
    advice: list[Advice]


def think(game, computer, state) -> Thoughts:
    """All that the computer says for the first seat that is waited for, always from the same seeds."""
    seat = game.waiting(state)[0]
    view, played = game.view(state, seat), _random_draft(game, state, seat)
    before = msgspec.json.encode(view)
    with LESS_WORK.get(game.name, nullcontext()):
        easy, strong = (computer.choose(view, Random(1), strength) for strength in ("easy", "strong"))
        advice = computer.advise(view, Random(1), COUNT, played)
    assert msgspec.json.encode(view) == before, "thinking changed the view"
    return Thoughts(easy, strong, played, advice)


def check_computer(at: Position, computer) -> Thoughts:
    """Check one position, for the work of four strong moves."""
    game, seat = at.game, at.game.waiting(at.state)[0]
    thoughts = think(game, computer, at.state)
    for draft in (thoughts.easy, thoughts.strong, *(advice.moves for advice in thoughts.advice)):
        _check_draft(game, at.state, seat, draft)
    _check_advice(thoughts.advice, thoughts.played)
    assert think(game, computer, at.twin(seat)) == thoughts, "a reshuffle of what is hidden gives another answer"
    return thoughts


def _check_draft(game, state, seat: int, draft) -> None:
    assert isinstance(draft, tuple), f"the draft {draft!r} is not a tuple"
    assert draft, "a draft is empty"
    try:
        preview = game.preview(state, seat, draft)
    except MoveError as error:
        raise AssertionError(f"the draft {draft} is not legal: {error}") from None
    assert preview.complete, f"the draft {draft} is not complete"
    assert all(game.parse_move(move) == move for move in draft), f"the draft {draft} is not in canonical form"


def _check_advice(advice: list[Advice], played: tuple[str, ...]) -> None:
    drafts, values = [each.moves for each in advice], [each.value for each in advice]
    assert len(set(drafts)) == len(drafts), "a draft is advised twice"
    assert played in drafts, "the advice leaves out what was played"
    assert drafts[COUNT:] in ([], [played]), "there is more advice than was asked for"
    assert all(map(math.isfinite, values)), "a value is not a finite number"
    assert values == sorted(values, reverse=True), "the advice is out of order"
    for each in advice:
        assert 0 < len(each.reason) <= LONGEST_REASON, f"the reason {each.reason!r} is empty or too long"


def _random_draft(game, state, seat: int) -> tuple[str, ...]:
    rng, draft = Random(0), ()
    while not (preview := game.preview(state, seat, draft)).complete or not draft:
        assert len(draft) < LONGEST_DRAFT, "a random draft does not end"
        draft = (*draft, rng.choice(preview.moves))
    return draft


if __name__ == "__main__":
    record = read_record(read_text(sys.argv[1]))
    *_, last = replay(record)
    print(msgspec.json.encode(think(find_game(record.game), find_computer(record.game), last)).decode())
