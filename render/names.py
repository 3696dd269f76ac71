"""People's names in the letters that pictures have. It needs no Pillow, so the host can ask at every click."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

ALPHABET = re.compile(
    r"[!-~¡-¬®-žƀƏƒƓƠơƯưǂǍ-ǜǞ-ǣǦ-ǭǯǰǴǵǸ-țȞȟȦ-ȳȷɃɐ-ɜɞ-ɨɬ-ɶɸ-ɻɽɾʀ-ʄʈ-ʒʔʕʹʻʼʾʿ"  # Latin
    r"Ḁ-ḑḔ-ḗḚ-ḻḾ-ṉṌ-ṯṲ-ṵṸ-ẙẞẠ-ỹ"
    r"\u0386-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce"  # Greek
    r"Ѐ-џѢѣѲ-ѷҐ-ғҖ-қҠ-ңҪҫҮ-ҳҶҷҺһӀ-ӂӏ-ӟӢ-ӵӸӹ"  # Cyrillic
    r"‒-―‘-‚“-„†-•…‹›€™←-↓√∞■▲▶▼◀◆♪✓]"
)
"""What a name is drawn in. The font has all of it."""

_LONGEST = 80
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
_STYLED_LETTER = re.compile(r"(?:LATIN LETTER SMALL CAPITAL|NEGATIVE \w+ LATIN CAPITAL LETTER) ([A-Z])")
"""Unicode's names for the styled letters to which it gives no plain form."""
_LOST = "\0"
_ORNAMENT = "\1"
_BROKEN_WORD = re.compile(rf"\w{_ORNAMENT}+\w")
_EMPTY_BRACKETS = re.compile(r"[(\[]\s*[)\]]")
_ALIAS = re.compile(r"(.*) \(([^()]+)\)", re.DOTALL)
_SHAPES = str.maketrans(
    "АВЕЅІЈКМНОРСТУХӀаеѕіјорсухһӏΑΒΕΖΗΙΚΜΝΟΡΤΥΧαικνορυχɑɡıI10",
    "ABESlJKMHOPCTYXlaesijopcyxhlABEZHlKMNOPTYXaikvopuxagillo",
)


def _unstyled(character: str) -> str:
    if styled := _STYLED_LETTER.fullmatch(unicodedata.name(character, "")):
        return styled[1].lower() if character.islower() else styled[1]
    return character


def _bare(text: str) -> str:
    """Without accents, styles or characters that take no room."""
    parts = unicodedata.normalize("NFKD", text)
    return "".join(_unstyled(part) for part in parts if unicodedata.category(part)[0] not in "CM")


def _spell(character: str) -> str:
    if character.isspace():
        return " "
    if ALPHABET.match(letter := _unstyled(character)):
        return letter
    if all(map(ALPHABET.match, plain := _bare(character))):
        return plain
    is_letter = character.isalnum() or unicodedata.name(character, "").startswith("REGIONAL INDICATOR")
    return _LOST if is_letter else _ORNAMENT


@lru_cache(maxsize=1024)
def spelling(name: str) -> str | None:
    """The whole name on one line, in plain letters and without its emoji. None if only a part could be drawn."""
    spelt = "".join(map(_spell, unicodedata.normalize("NFC", _FLAG.sub("🏳", name[:_LONGEST]))))
    if _LOST in spelt or _BROKEN_WORD.search(spelt):
        return None
    # Digits that are left over from a name in emoji are not a name.
    if not any(map(str.isalpha if _ORNAMENT in spelt else str.isalnum, spelt)):
        return None
    return " ".join(_EMPTY_BRACKETS.sub(" ", spelt.replace(_ORNAMENT, "")).split())


def readable(name: str, fallback: str) -> str:
    """What a picture draws for a name. One that cannot be drawn may bring an alias, as in ``さくら (sakura_k)``."""
    if (aliased := _ALIAS.fullmatch(name)) and spelling(aliased[1]) is None:
        name = aliased[2]
    return spelling(name) or fallback


def player_name(name: str, seat: int) -> str:
    """What a picture calls the person in a seat."""
    return readable(name, f"Player {seat + 1}")


def player_names(names: Sequence[str], seats: int) -> list[str]:
    """What a picture calls each seat, even if it was given too few names."""
    return [player_name(names[seat] if seat < len(names) else "", seat) for seat in range(seats)]


@lru_cache(maxsize=1024)
def likenesses(name: str) -> frozenset[str]:
    """How a name reads and how it looks. Two names that share either can be taken for each other."""
    letters = "".join(filter(str.isalnum, _bare(name)))
    return frozenset({letters.casefold(), letters.translate(_SHAPES).casefold().replace("rn", "m")})


def alike(one: str, other: str) -> bool:
    """Whether only case, spaces, punctuation, accents, emoji or look-alike letters set two names apart."""
    return not likenesses(one).isdisjoint(likenesses(other))
