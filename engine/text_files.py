"""Files that people type, read as people save them. Every reader in the project starts here."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from engine.errors import BadInput

MAX_BYTES = 2_000_000
MAX_LINE = 10_000

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_ENDING = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", "")
)
# A spreadsheet's note of its separator, or the fence around text copied from a chat.
_WRAPPING = re.compile(r'"?sep=.?"?|```[a-z]*', re.IGNORECASE)
# What a spreadsheet writes for a broken formula, after its "#": in English, then in some other languages.
_CELL_ERROR = re.compile(
    r"(n/a|getting_data|name\?|(ref|value|div/0|num|null|error|spill|calc|field|blocked|connect|busy|unknown)!"
    r"|nv|n/d|n/b|¿?(nom|nombre|nome|naam)\?|¡?(ref|div/0|num|bezug|wert|zahl|valeur|valor|valore|rif|verw|waarde)!)"
    r"""(?=$|[\s,;"'])""",
    re.IGNORECASE,
)


class Row(NamedTuple):
    """A line that says something, without its comment. Letter case is kept."""

    number: int
    """Counts from 1."""
    text: str
    """The line with single spaces, and its commas, semicolons and quotes still in."""
    cells: tuple[str, ...]
    """The line cut at spaces, tabs, commas and semicolons, without quotes. An empty spreadsheet cell is ``""``."""

    @property
    def words(self) -> list[str]:
        """The cells that are not empty; at least one."""
        return [cell for cell in self.cells if cell]


def read_text(path: str | PathLike[str]) -> str:
    """A file's text, as :func:`decode` gives it. Raises BadInput naming the file."""
    try:
        with Path(path).open("rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise BadInput(f"cannot be read ({(error.strerror or 'unknown cause').lower()})", source=str(path)) from None
    except BadInput as error:
        raise error.within(str(path)) from None


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252 text, with or without a byte-order mark, with every line ending as ``\\n``.

    Raises BadInput for more than ``MAX_BYTES``, or for what is not text.
    """
    if len(data) > MAX_BYTES:
        raise BadInput(f"the file is larger than the limit of {MAX_BYTES // 1_000_000} MB")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
        except UnicodeDecodeError:
            continue
        if not _CONTROL.search(text):
            return _LINE_ENDING.sub("\n", text)
    raise BadInput("this is not a plain text file; save it as text or CSV, in UTF-8")


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    if data.count(0) > len(data) // 10:
        # Unmarked UTF-16 has a zero beside every ASCII letter, and the side gives the byte order.
        return ("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp1252")


def lines(text: str) -> list[str]:
    """The text cut at every kind of line ending, as :func:`rows` numbers it."""
    return _LINE_ENDING.split(text)


def plain(text: str) -> str:
    """The text with the odd spaces, dashes, quotes and wide letters of phones and word processors made ordinary."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN)


def rows(text: str) -> Iterator[Row]:
    """The lines that hold more than spaces, empty cells and a ``#`` comment.

    Raises BadInput past ``MAX_LINE``, and for a spreadsheet's error such as ``#N/A``, which only looks like a comment.
    """
    for number, line in enumerate(lines(text), 1):
        if len(line) > MAX_LINE:
            raise BadInput(f"the line is longer than the limit of {MAX_LINE:,} characters", number)
        said, _, comment = plain(line).partition("#")
        if error := _CELL_ERROR.match(comment):
            raise BadInput(f"'#{error[0]}' is a spreadsheet's error; mend that cell and save the file again", number)
        if not said or _WRAPPING.fullmatch(said.strip()):
            continue
        # Beside commas or semicolons, a tab is only spacing.
        fields = re.split("[,;]" if "," in said or ";" in said else "\t", said.replace('"', " "))
        cells = tuple(word.strip("'") for field in fields for word in field.split() or [""])
        if any(cells):
            yield Row(number, " ".join(said.split()), cells)


def whole_number(word: str) -> int | None:
    """The value of at most 40 digits with an optional sign, or a spreadsheet's ``3.0``; otherwise None."""
    found = re.fullmatch(r"([+-]?[0-9]{1,40})(\.0{0,2})?", word)
    return int(found[1]) if found else None


def quoted(text: str) -> str:
    """Something that a person typed, cut short enough to quote in a complaint."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:41])
    return f"'{shown}'" if len(shown) <= 40 else f"'{shown[:37]}...'"
