"""Files that people type, read as people save them. Every reader in the project starts here."""

import re
import unicodedata
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from engine.errors import BadInput

MAX_BYTES = 2_000_000
MAX_LINE = 10_000

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_NOT_TEXT = "this is not a plain text file; save it as text or CSV, in UTF-8"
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
    import chardet  # here, since the drawing process and the workers read no files and need not hold it

    # Some Windows commands end a file with Ctrl+Z, which is no part of its text.
    found = chardet.detect(data.rstrip(b"\x1a"), max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    if found is None:
        raise BadInput(_NOT_TEXT)
    try:
        text = data.decode(found).lstrip("\ufeff").rstrip("\x1a")
    except UnicodeDecodeError:
        raise BadInput(_NOT_TEXT) from None
    if _CONTROL.search(text):
        raise BadInput(_NOT_TEXT)
    return _LINE_ENDING.sub("\n", text)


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
