"""A game cut into whole turns, for looking back at it and for answering when nobody else can."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from engine.game import AnyGame
from engine.record import Record, replay

MOST_STEPS = 200
"""In one draft: far more than any needs."""


class Turn(NamedTuple):
    """One seat's whole draft, and the states on either side of it."""

    seat: int
    moves: tuple[str, ...]
    before: Any
    after: Any
    through: int
    """How many of the record's moves have been made once it is over."""


def turns(game: AnyGame, record: Record) -> Iterator[Turn]:
    """The record's moves, grouped into the longest drafts that they could have been. Raises BadInput."""
    states = replay(record, game)
    before = next(states)
    draft: tuple[str, ...] = ()
    for count, ((seat, move), after) in enumerate(zip(record.moves, states, strict=True), 1):
        draft += (move,)
        follower, following = record.moves[count] if count < len(record.moves) else (None, "")
        if follower != seat or following not in game.preview(before, seat, draft).moves:
            yield Turn(seat, draft, before, after, count)
            before, draft = after, ()


def default_draft(game: AnyGame, state: Any, seat: int) -> tuple[str, ...]:
    """The game's default answers, until they make a draft that can be confirmed."""
    draft: tuple[str, ...] = ()
    preview = game.preview(state, seat, draft)
    while not (draft and preview.complete) and len(draft) < MOST_STEPS:
        draft += (game.default(preview.view),)
        preview = game.preview(state, seat, draft)
    return draft


def describe_draft(game: AnyGame, state: Any, seat: int, draft: tuple[str, ...]) -> str:
    """A legal draft in words."""
    views = [game.preview(state, seat, draft[:at]).view for at in range(len(draft) + 1)]
    return game.describe_draft(views, draft)
