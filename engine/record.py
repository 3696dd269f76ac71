"""Records: a whole game of any kind as text that a person can read and write."""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engine.errors import BadInput, MalformedMove, MoveError
from engine.game import AnyGame
from engine.registry import find_game
from engine.text_files import Row, lines, quoted, rows, whole_number
from engine.values import Setup, named

FORMAT = 1
MAX_MOVES = 20_000

T = TypeVar("T")

_SPELLINGS = {"version": "format", "players": "seats", "option": "options", "revision": "rules"}
_SINGLE = ("format", "game", "rules", "seats", "seed")
_HEADER = re.compile(r"([a-z][a-z0-9 _-]{0,60}?) ?:(.*)", re.IGNORECASE)
_SEAT = re.compile(r"(?:seat ?)?([0-9]{1,3}) ?:[\s,;\"]*(.*)", re.IGNORECASE)
# A line of the embedded data file, perhaps quoted and padded by a spreadsheet.
_COMPONENT = re.compile(r'\s*(?:"\| ?(?P<cell>.*)"[\s,;]*|\| ?(?P<bare>.*))')


class Record(Struct, frozen=True):
    """All that it takes to play a game again. It names no player."""

    game: str
    setup: Setup
    moves: tuple[tuple[int, str], ...] = ()
    """Each move's seat, counted from 0, and its text."""


class _Typed(Struct):
    """A record's lines, sorted by kind but not yet checked against a game. Values come with their line numbers."""

    headers: dict[str, tuple[str, int]] = {}
    options: dict[str, tuple[str, int]] = {}
    deal: dict[str, tuple[str, int]] = {}
    components: dict[int, str] = {}
    moves: list[Row] = []


def write_record(record: Record, game: AnyGame | None = None) -> str:
    """The record's text, with every option and the data file spelled out so that later defaults cannot change it.

    ``game`` is needed only for one that is not registered.
    """
    game = game or find_game(record.game)
    setup = record.setup
    resolved = game.resolve(setup.options)
    options = " ".join(f"{key}={value}" for key, value in resolved.items())
    components = game.in_play(game.components() if setup.components is None else setup.components, resolved)
    parts = [
        "# An Acreage record. Play it back with: acreage replay FILE",
        f"format: {FORMAT}",
        f"game: {record.game}",
        f"rules: {setup.revision}",
        f"options: {options}".rstrip(),
        f"seats: {setup.seats}",
        f"seed: {setup.seed}",
        *(f"deal {part}: {cards}" for part, cards in setup.deal.items()),
        "",
        *(f"{seat + 1}: {move}" for seat, move in record.moves),
        "",
        "# The components that this game began with.",
        *(f"| {line}" if line else "|" for line in components.removesuffix("\n").split("\n")),
    ]
    return "\n".join(parts) + "\n"


def read_record(text: str, game: AnyGame | None = None) -> Record:
    """A record whose every move has been played, and so has its seat and canonical form.

    Raises BadInput naming the line. ``game`` is needed only for one that is not registered.
    """
    typed = _sort_lines(text)
    _check_format(typed)
    name, line = _required(typed, "game", "agropolis")
    game = game or _at(line, find_game, name)
    setup, state = _start(game, typed)
    moves: list[tuple[int, str]] = []
    for row in typed.moves:
        seat, move = _read_move(game, state, setup.seats, row)
        state = _play(game, state, seat, move, len(moves) + 1, row.number)
        moves.append((seat, move))
    return Record(game.name, setup, tuple(moves))


def replay(record: Record, game: AnyGame | None = None) -> Iterator[Any]:
    """The first state, then the state after each move. Raises BadInput naming the move that is refused."""
    game = game or find_game(record.game)
    state = game.start(record.setup)
    yield state
    for count, (seat, move) in enumerate(record.moves, 1):
        state = _play(game, state, seat, move, count, None)
        yield state


def _play(game: AnyGame, state: Any, seat: int, move: str, count: int, line: int | None) -> Any:
    try:
        return game.apply(state, seat, move).state
    except MoveError as error:
        raise BadInput(f"move {count}, {quoted(move)} by seat {seat + 1}, is refused: {_why(error)}", line) from None


def _why(error: MoveError) -> str:
    return named(str(error), [f"seat {seat}" for seat in range(1, 11)])


def _at(line: int | None, read: Callable[[Any], T], value: object) -> T:
    """``read(value)``, with any complaint pinned to this line."""
    try:
        return read(value)
    except BadInput as error:
        raise BadInput(error.cause, line) from None


def _sort_lines(text: str) -> _Typed:
    typed = _Typed()
    rest = lines(text)
    for index, line in enumerate(rest):
        if found := _COMPONENT.fullmatch(line):
            typed.components[index + 1] = found["bare"] or (found["cell"] or "").replace('""', '"')
            rest[index] = ""
    for row in rows("\n".join(rest)):
        if typed.moves or not _read_header(typed, row):
            typed.moves.append(row)
        if len(typed.moves) > MAX_MOVES:
            raise BadInput(f"the record is longer than the limit of {MAX_MOVES:,} moves", row.number)
    return typed


def _read_header(typed: _Typed, row: Row) -> bool:
    """Note the row if it is a header, and say whether it was."""
    said = " ".join(row.words)
    found = _HEADER.fullmatch(said)
    if not found or _SEAT.fullmatch(said):
        return False
    key = _SPELLINGS.get(found[1].lower(), found[1].lower())
    value = found[2].strip()
    if key in _SINGLE:
        _note(typed.headers, key, value, row)
    elif key == "options":
        for pair in re.sub(" ?= ?", "=", value.lower()).split():
            option, _, choice = pair.partition("=")
            if not choice:
                raise BadInput(f"an option is written KEY=VALUE, not {quoted(pair)}", row.number)
            _note(typed.options, option, choice, row)
    elif key.startswith("deal "):
        # A game may part the names in a deal with commas, so they stay.
        _note(typed.deal, key.removeprefix("deal "), _bare(row.text.partition(":")[2]), row)
    elif key != "moves" or value:
        raise BadInput(
            f"{quoted(found[1])} is not a header; "
            "a record takes format, game, rules, options, seats, seed and 'deal PART'",
            row.number,
        )
    return True


def _note(found: dict[str, tuple[str, int]], key: str, value: str, row: Row) -> None:
    if key in found:
        raise BadInput(f"{quoted(key)} was already given on line {found[key][1]}", row.number)
    found[key] = value, row.number


def _bare(text: str) -> str:
    """The text without a spreadsheet's quotes and padding."""
    return " ".join(text.replace('"', " ").strip(" ,;").split())


def _required(typed: _Typed, key: str, example: str) -> tuple[str, int]:
    if key not in typed.headers:
        line = typed.moves[0].number if typed.moves else 1
        raise BadInput(f"a record needs a line like '{key}: {example}' before its moves", line)
    return typed.headers[key]


def _number(key: str, value: str, line: int) -> int:
    number = whole_number(value)
    if number is None:
        raise BadInput(f"{key} takes a whole number, not {quoted(value)}", line)
    return number


def _check_format(typed: _Typed) -> None:
    value, line = typed.headers.get("format", (str(FORMAT), 1))
    if not 1 <= _number("format", value, line) <= FORMAT:
        raise BadInput(f"this record is in format {value}, and this Acreage reads up to format {FORMAT}", line)


def _start(game: AnyGame, typed: _Typed) -> tuple[Setup, Any]:
    """The setup that the headers give, and its first state."""
    # The revision comes first: a newer one would explain an option, a card or a seat count that is unknown here.
    value, line = typed.headers.get("rules", ("1", 1))
    revision = _number("rules", value, line)
    _at(line, game.check_revision, revision)
    value, seats_line = _required(typed, "seats", "2")
    seats = _number("seats", value, seats_line)
    if seats not in game.players:
        raise BadInput(f"{game.title} is for {game.players[0]} to {game.players[-1]} players, not {seats}", seats_line)
    if not typed.deal:
        _required(typed, "seed", "7")
    seed = _number("seed", *typed.headers.get("seed", ("0", 1)))
    options = _options(game, typed)
    deal = {part: cards for part, (cards, _) in typed.deal.items()}
    setup = Setup(seats, options, seed, deal, _data(game, typed), revision)
    try:
        return setup, game.start(setup)
    except BadInput as error:
        raise BadInput(error.cause, _line_at_fault(game, setup, typed, error) or seats_line) from None


def _options(game: AnyGame, typed: _Typed) -> dict[str, str]:
    """They may come in any order, so a complaint is pinned to the first line by which the game already makes it."""
    pairs = [(key, choice) for key, (choice, _) in typed.options.items()]
    try:
        return game.resolve(dict(pairs))
    except BadInput as complaint:
        for count, (_, line) in enumerate(typed.options.values(), 1):
            try:
                game.resolve(dict(pairs[:count]))
            except BadInput as error:
                if error.cause == complaint.cause:
                    raise BadInput(error.cause, line) from None
        raise


def _line_at_fault(game: AnyGame, setup: Setup, typed: _Typed, complaint: BadInput) -> int | None:
    """The first line of the deal by which the game already makes this complaint."""
    parts = list(setup.deal.items())
    for count in range(len(parts) + 1):
        try:
            game.start(replace(setup, deal=dict(parts[:count])))
        except BadInput as error:
            if error.cause == complaint.cause:
                return typed.deal[parts[count - 1][0]][1] if count else None
    return None


def _data(game: AnyGame, typed: _Typed) -> str | None:
    if not typed.components:
        return None
    try:
        return game.components("\n".join(typed.components.values()) + "\n")
    except BadInput as error:
        numbers = list(typed.components)
        raise BadInput(error.cause, numbers[min(error.line or 1, len(numbers)) - 1]) from None


def _read_move(game: AnyGame, state: Any, seats: int, row: Row) -> tuple[int, str]:
    """A line's seat and canonical move."""
    found = _SEAT.fullmatch(_bare(row.text))
    text = found[2] if found else _bare(row.text)
    try:
        move = game.parse_move(text)
    except MalformedMove as error:
        try:
            # A spreadsheet may have put each word in its own cell.
            move = game.parse_move(re.sub(r"\s*[,;][\s,;]*", " ", text))
        except MalformedMove:
            raise BadInput(f"{quoted(text)} is refused: {_why(error)}", row.number) from None
    if found:
        if not 1 <= int(found[1]) <= seats:
            raise BadInput(f"there is no seat {found[1]} in a game for {seats}", row.number)
        return int(found[1]) - 1, move
    waiting = game.waiting(state)
    if not waiting:
        raise BadInput(f"the game is over before {quoted(move)}", row.number)
    if len(waiting) > 1:
        raise BadInput(f"several seats may move here; say which, as in '{waiting[0] + 1}: {move}'", row.number)
    return waiting[0], move
