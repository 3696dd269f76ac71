"""What people are called, so that no two in one table or list can be taken for each other."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple, get_args

from engine.computer import Strength
from render.names import likenesses, spelling

LONGEST_NAME = 32

_NUMBERS = ["", *range(1, 51)]
_RESERVED = frozenset[str]().union(
    *(likenesses(f"{word} {number}") for word in ("Seat", "Player") for number in _NUMBERS[1:]),
    *(likenesses(f"Computer {number} {level}") for number in _NUMBERS[:10] for level in ("", *get_args(Strength))),
    likenesses("A moderator"),
)
"""What the bot itself calls seats, computers and people."""


def tidy_name(name: str, longest: int = LONGEST_NAME) -> str:
    """One line with no control or direction-changing characters."""
    kept = "".join(" " if c.isspace() else c for c in name if c.isspace() or c == "\u200d" or _printable(c))
    return " ".join(kept.split())[:longest].strip(" \u200d")


def _printable(character: str) -> bool:
    return unicodedata.category(character) not in ("Cc", "Cf", "Cs")


class Named(NamedTuple):
    name: str
    username: str = ""
    """Empty if it is not known."""
    number: int = 1
    """They are "Player N" if they need an alias and have no username, unless someone before them has that number."""

    def stored(self) -> str:
        """For a ``name`` column: the name, and any username on a second line. A name never has a line break."""
        return f"{self.name}\n{self.username}".removesuffix("\n")

    @classmethod
    def from_stored(cls, text: str) -> "Named":
        name, _, username = text.partition("\n")
        return cls(name, username)


def _aliases(people: Sequence[Named]) -> list[str]:
    """A different one each, that a picture can draw."""
    aliases: dict[str, None] = {}
    for person in people:
        alias = person.username
        if spelling(alias) != alias or alias in aliases or likenesses(alias) & _RESERVED:
            alias = next(f"Player {number}" for number in count(person.number) if f"Player {number}" not in aliases)
        aliases[alias] = None
    return list(aliases)


def told_apart(people: Sequence[Named], *, pictured: bool = False) -> tuple[str, ...]:
    """Each one's name, followed by an alias in brackets if it is like another, as in ``Sam (sam_k)``.

    If they will be ``pictured``, a name that cannot be drawn gets its alias too, which pictures draw in its place.
    """
    aliases, called = _aliases(people), [person.name for person in people]
    claims: dict[str, set[int]] = {}

    def claim(index: int, *names: str) -> None:
        for name in names:
            for likeness in likenesses(name):
                claims.setdefault(likeness, set()).add(index)

    def unclear(index: int) -> bool:
        name = people[index].name
        taken = any(likeness in _RESERVED or len(claims[likeness]) > 1 for likeness in likenesses(name))
        return taken or (pictured and spelling(name) is None)

    for index, person in enumerate(people):
        claim(index, person.name)
    plain = set(range(len(people)))
    while due := set(filter(unclear, plain)):  # an alias may in turn be like someone else's name
        plain -= due
        for index in due:
            called[index] += f" ({aliases[index]})"
            claim(index, aliases[index], called[index])
    return tuple(called)


@lru_cache(maxsize=512)
def table_names(people: tuple[Named, ...]) -> tuple[str, ...]:
    """:func:`told_apart` for a table, which asks many times a click."""
    return told_apart(people, pictured=True)
