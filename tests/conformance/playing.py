"""Seeded random games, with the checks that are cheap enough for every step.

Run as a module on record files, it prints the fingerprint of each.
"""

import sys
from collections.abc import Iterable
from contextlib import contextmanager
from hashlib import sha256
from random import Random
from typing import Any, NamedTuple

import msgspec

from engine.record import MAX_MOVES, Record, read_record, replay
from engine.registry import find_game
from engine.text_files import read_text
from engine.values import MAX_MOVE_LENGTH, Setup, named

OUT_OF_TURN = 0.1
"""How often a seat that is not waited for gets the chance of an optional move."""


class Played(NamedTuple):
    record: Record
    states: list[Any]
    """The first state, and the one after each move."""


@contextmanager
def during(setup: Setup, count: int):
    """Say in any failure which game and position it came from."""
    try:
        yield
    except Exception as error:
        error.add_note(f"{setup.seats} seats, options {setup.options}, seed {setup.seed}, after {count} moves")
        raise


def play(game, kit, setup: Setup) -> Played:
    """Play to the end. The same arguments give the same game."""
    rng = Random(f"{setup.seed}/conformance")
    states, made = [game.start(setup)], []
    while True:
        state = states[-1]
        with during(setup, len(made)):
            assert len(made) < MAX_MOVES, "the game does not end"
            kit.invariants(state)
            waiting = game.waiting(state)
            assert list(waiting) == [seat for seat in range(setup.seats) if seat in waiting], "waiting is out of order"
            if not waiting:
                assert not any(game.moves(state, seat) for seat in range(setup.seats)), "a finished game has moves"
                return Played(Record(game.name, setup, tuple(made)), states)

            offers = {seat: game.moves(state, seat) for seat in waiting}
            assert all(offers.values()), "a seat is waited for and has no move"
            other = rng.randrange(setup.seats)
            if other not in waiting and rng.random() < OUT_OF_TURN and (optional := game.moves(state, other)):
                offers = {other: optional}
            seat, moves = rng.choice(list(offers.items()))
            assert len(set(moves)) == len(moves), "a move is listed twice"
            assert max(map(len, moves)) <= MAX_MOVE_LENGTH, f"{max(moves, key=len)!r} is too long"

            move = kit.pick(state, seat, moves, rng)
            before = game.dump(state)
            outcome = game.apply(state, seat, move)
            assert game.dump(state) == before, f"{move!r} changed the old state"
            for event in outcome.events:
                assert "{" not in named(event.text, ["ann"] * setup.seats), f"{event} names a seat that is not there"
                assert set(event.audience or ()) <= set(range(setup.seats)), f"{event} is for a seat that is not there"
            states.append(outcome.state)
            made.append((seat, move))


def fingerprint(game, record: Record, states: Iterable[Any]) -> str:
    """A digest of a game's states, with the lists of moves and the events along the way."""
    digest = sha256()
    for state, step in zip(states, [*record.moves, None], strict=True):
        seen = (game.moves(state, step[0]), game.apply(state, *step).events) if step else game.view(state, None)
        digest.update(msgspec.json.encode([state, seen], order="deterministic"))
    return digest.hexdigest()


if __name__ == "__main__":
    for path in sys.argv[1:]:
        read = read_record(read_text(path))
        print(fingerprint(find_game(read.game), read, replay(read)))
