"""Comparing typed words with ours, whatever their case, accents, punctuation or side of the Atlantic."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

_DROPPED = re.compile(r"['’\u0300-\u036f]")
_WORD = re.compile(r"(?:(?<!\S)[-+](?=\d))?[^\W_]+")  # a number keeps its sign
_AMERICAN = [
    (re.compile(british), american)
    for british, american in {
        r"plough": "plow",
        r"\bgrey": "gray",
        r"(?<=[a-z]{3})our(?=s?\b|ed|er|ing|ite|hood|ful)": "or",
        r"(?<=[a-z]{2}t)re(?=s?\b)": "er",
        r"(?<=[a-z]{4})is(?=e[sdr]?\b|ing|ation)": "iz",
        r"(?<=[a-z]{3}[vbc]e)ll(?=e[dr]|ing)": "l",
        r"\b(sm|m)ould": r"\1old",
    }.items()
]


def plain(text: str) -> str:
    """The words alone, in lower case and without accents: "São Paulo's" is ``sao paulos``."""
    return " ".join(_WORD.findall(_DROPPED.sub("", unicodedata.normalize("NFKD", text).casefold())))


def american(words: str) -> str:
    """Plain words as Americans spell them."""
    for british, spelling in _AMERICAN:
        words = british.sub(spelling, words)
    return words


def same_words(typed: str, ours: str) -> bool:
    words = plain(typed)
    return bool(words) and words in (plain(ours), american(plain(ours)))


def slips_allowed(word: str) -> int:
    """A number or a coordinate with a slip in it is simply another one."""
    if len(word) < 3 or any(map(str.isdigit, word)):
        return 0
    return 1 if len(word) < 8 else 2


def _is_near(typed: str, word: str) -> bool:
    from rapidfuzz.distance import OSA

    allowed = slips_allowed(typed) if len(word) > 3 else 0
    begun = word[: len(typed)] if len(typed) > 4 else word
    return min(OSA.distance(typed, word), OSA.distance(typed, begun)) <= allowed


def _spellings(text: str) -> str:
    words = plain(text)
    return f"{words}\n{american(words)}"


def containing(typed: str, items: Iterable[T], text_of: Callable[[T], str], *, phrase: bool = False) -> list[T]:
    """The items whose text has every typed word somewhere in it, or with ``phrase`` all of them in a row."""
    wanted = [plain(typed)] if phrase else plain(typed).split()
    texts = ((item, _spellings(text_of(item))) for item in items)
    return [item for item, text in texts if all(part in text for part in wanted)]


def resembling(typed: str, items: Iterable[T], text_of: Callable[[T], str]) -> list[T]:
    """The items whose text has every typed word, or one that is a slip or two away from it."""
    wanted = plain(typed).split()
    found = []
    for item in items if wanted else ():
        words = _spellings(text_of(item)).split()
        known = {*words, *map(str.__add__, words, words[1:])}  # a space left out is a slip too
        if all(part in known or any(_is_near(part, word) for word in known) for part in wanted):
            found.append(item)
    return found
