"""A game played again once, in a worker, and kept small enough that any of its positions is at hand afterwards.

A worker imports this, so it imports only the engine.
"""

import zlib
from bisect import bisect_left
from typing import Any, NamedTuple

from engine.errors import BadInput
from engine.game import AnyGame
from engine.record import Record
from engine.registry import find_game
from engine.review import turns
from engine.values import Score

_OVERHEAD = 800
"""Roughly the bytes that a position takes beside its state and its words."""


class Position(NamedTuple):
    """The deal, or the game after a whole turn."""

    moves: int
    """How many of the record's have been made."""
    seat: int
    """Whose turn it was; -1 for the deal."""
    draft: tuple[str, ...]
    told: list[str]
    """What the room heard of the turn, with ``who(seat)`` where a name goes."""
    totals: list[int]
    """Each seat's score, as the room knew it."""
    packed: bytes


class Replay(NamedTuple):
    game: str
    positions: list[Position]
    """Empty for a game that the present rules refuse."""
    last_score: Score | None = None
    dictionary: bytes = b""
    """The deal's state. The others are compressed against it, since much of a state never changes."""

    @property
    def size(self) -> int:
        """About how many bytes it holds."""
        parts = (len(it.packed) + sum(map(len, it.told)) + _OVERHEAD for it in self.positions)
        return _OVERHEAD + len(self.dictionary) + sum(parts)

    def index_of(self, move: int) -> int:
        """The position once the turn with this move in it is over."""
        return min(bisect_left(self.positions, move, key=lambda it: it.moves), len(self.positions) - 1)

    def state(self, index: int) -> Any:
        game, unpacker = find_game(self.game), zlib.decompressobj(zdict=self.dictionary)
        return game.load(unpacker.decompress(self.positions[index].packed), game.format)

    def room_view(self, index: int) -> Any:
        return find_game(self.game).view(self.state(index), None)


def play_again(game: AnyGame, record: Record) -> Replay:
    """It holds only the states of one turn at a time."""
    try:
        deal = game.start(record.setup)
        dictionary, score = game.dump(deal), game.score(game.view(deal, None))
        positions = [Position(0, -1, (), [], score.totals, _pack(dictionary, dictionary))]
        for turn in turns(game, record):
            told = _told(game, turn.before, turn.seat, turn.moves)
            score, packed = game.score(game.view(turn.after, None)), _pack(game.dump(turn.after), dictionary)
            positions.append(Position(turn.through, turn.seat, turn.moves, told, score.totals, packed))
    except BadInput:
        return Replay(record.game, [])
    return Replay(record.game, positions, score, dictionary)


def _pack(state: bytes, dictionary: bytes) -> bytes:
    packer = zlib.compressobj(zdict=dictionary)
    return packer.compress(state) + packer.flush()


def _told(game: AnyGame, state: Any, seat: int, draft: tuple[str, ...]) -> list[str]:
    told = []
    for move in draft:
        outcome = game.apply(state, seat, move)
        state = outcome.state
        told += [event.text for event in outcome.events if event.audience is None]
    return told
