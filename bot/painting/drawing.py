"""A picture that is yet to be drawn, packed once for the drawing process and named for what it would show."""

import pickle
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import blake2b
from io import BytesIO
from types import NoneType
from typing import Self, cast

from engine.game import AnyGame
from render.art import Picture

_KEY = secrets.token_bytes(16)
"""So that a file's address cannot confirm a guess at a hand, and no picture by an earlier version's art is kept."""


@dataclass(frozen=True)
class Drawing:
    packed: bytes = field(repr=False)

    @classmethod
    def of(cls, game: AnyGame, draw: Callable[[], Picture]) -> Self:
        """A view may hold a state for the computer players. No art reads it, and it is half the bulk, so it is cut."""
        file = BytesIO()
        pickler = pickle.Pickler(file)
        pickler.dispatch_table = {game.state_type: lambda state: (NoneType, ())}
        pickler.dump(draw)
        return cls(file.getvalue())

    @property
    def fingerprint(self) -> str:
        """Two drawings with the same one give the same picture and alt text. It changes when the bot restarts."""
        return blake2b(self.packed, key=_KEY, digest_size=12).hexdigest()

    def __call__(self) -> Picture:
        return cast("Picture", pickle.loads(self.packed)())
