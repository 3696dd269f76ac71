"""The commands that need no Discord: rules, score, simulate and replay."""

import json
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer
from msgspec.structs import asdict

from bot.cli.command import app, refusing
from engine import record as records
from engine.computer import COMPUTERS, find_computer
from engine.errors import BadInput
from engine.game import AnyGame
from engine.record import MAX_MOVES, Record, read_record, write_record
from engine.registry import GAMES, find_game
from engine.text_files import quoted, read_text
from engine.values import Score, Setup, named

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

Policy = Callable[[Callable[[], Any], Callable[[], list[str]], Random], tuple[str, ...]]
"""Picks a seat's next steps. It calls for that seat's view or its moves, since both cost time, and gets no state."""

POLICIES = ("random", "computer")

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(GAMES)}.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
ImageFile = Annotated[Path | None, typer.Option("--image", metavar="FILE", help="Also draw the board, as a PNG.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="KEY=VALUE", help="A game option, or deck=FILE for your own components."),
]


@app.command()
def rules(name: GameName, option: Options = None, as_json: AsJson = False) -> None:
    """List every card, goal and unlock of a game."""
    with refusing():
        game = find_game(name)
        _, components = _settings(game, option or [])
        entries = game.entries(components, None)
    for entry in entries:
        _say(json.dumps(asdict(entry)) if as_json else f"{entry.name} ({entry.kind}, {entry.deck})\n  {entry.text}")
    if not as_json:
        _say("\n".join(["\nHouse rules", *(f"- {rule}" for rule in game.house_rules(None))]))


@app.command()
def score(
    name: GameName,
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Finished games, typed out.")],
    image: ImageFile = None,
    as_json: AsJson = False,
) -> None:
    """Score games typed from a real table, one result a file."""
    with refusing():
        game = find_game(name)
        if image and len(files) > 1:
            raise BadInput(f"--image draws one game, and {len(files)} files were given")
        # Every file is read first, so that a bad one leaves no partial list of results.
        tallies = [_read(file, game.tally) for file in files]
        if image:
            _draw(game, tallies[0].view, image, files[0])
    for file, tally in zip(files, tallies, strict=True):
        _say(json.dumps(tally.result) if as_json else f"{file}\n{_sheets(game.score(tally.view), finished=True)}")


@app.command()
def simulate(
    name: GameName,
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 1,
    players: Annotated[int, typer.Option(metavar="P", help="Seats in each game.")] = 1,
    seed: Annotated[int, typer.Option(metavar="S", help="The first game's seed; each game adds one.")] = 0,
    policy: Annotated[str, typer.Option(metavar="NAME", help=f"Who plays: {', '.join(POLICIES)}.")] = "random",
    option: Options = None,
    folder: Annotated[Path | None, typer.Option("--records", metavar="DIR", help="Write each game's record.")] = None,
    as_json: AsJson = False,
) -> None:
    """Play whole games with nobody at the table."""
    with refusing():
        game = find_game(name)
        choose = _policy(game, policy)
        options, components = _settings(game, option or [])
        if games < 1:
            raise BadInput(f"--games must be at least 1, not {games}")
        with _progress(games) as progress:
            for number in progress.track(range(seed, seed + games), description=game.title):
                began = time.process_time()
                setup = Setup(players, options, number, components=components, revision=game.revision)
                record, state = play(game, setup, choose)
                seconds = round(time.process_time() - began, 6)
                totals = game.score(game.view(state, None)).totals
                result = {"seed": number, "moves": len(record.moves), "cpu_seconds": seconds, "scores": totals}
                result |= game.report(state)
                if folder:
                    _write(folder / f"{game.name}-{number}.txt", write_record(record).encode())
                _say(json.dumps(result) if as_json else _in_words(result))


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A game's record.")],
    at: Annotated[int | None, typer.Option(metavar="MOVE", help="Stop after this many moves; 0 is the deal.")] = None,
    image: ImageFile = None,
    as_json: AsJson = False,
) -> None:
    """Replay a record, checking every move."""
    with refusing():
        record = _read(file, read_record)
        game = find_game(record.game)
        moves = len(record.moves) if at is None else at
        if not 0 <= moves <= len(record.moves):
            raise BadInput(f"--at takes 0 to {len(record.moves)} for this record, not {at}", source=str(file))
        state = next(islice(records.replay(record), moves, None))
        view = game.view(state, None)
        if image:
            _draw(game, view, image, file)
    finished = not game.waiting(state)
    if as_json:
        _say(json.dumps({"moves": moves, "finished": finished, "scores": game.score(view).totals}))
    else:
        _say(f"{game.title} after move {moves}: {'finished' if finished else 'not finished'}")
        _say(_sheets(game.score(view), finished))


def play(game: AnyGame, setup: Setup, choose: Policy) -> tuple[Record, Any]:
    """A whole game's record and last state. The same setup and policy always play the same game."""
    rng = Random(f"{setup.seed}/policy")
    state = game.start(setup)
    moves: list[tuple[int, str]] = []
    while waiting := game.waiting(state):
        seat = waiting[0]
        draft = choose(partial(game.view, state, seat), partial(game.moves, state, seat), rng)
        if not draft or len(moves) + len(draft) > MAX_MOVES:
            raise RuntimeError(f"{game.title} on seed {setup.seed} is stuck after {len(moves)} moves")
        for move in draft:
            state = game.apply(state, seat, move).state
            moves.append((seat, move))
    return Record(game.name, setup, tuple(moves)), state


def _policy(game: AnyGame, name: str) -> Policy:
    if name.lower() not in POLICIES:
        raise BadInput(f"there is no {quoted(name)} policy; choose from {', '.join(POLICIES)}")
    if name.lower() == "random":
        return lambda view, moves, rng: (rng.choice(moves()),)
    if game.name not in COMPUTERS:
        raise BadInput(f"{game.title} has no computer player; use --policy random")
    computer = find_computer(game.name)
    return lambda view, moves, rng: computer.choose(view(), rng, "strong")


def _settings(game: AnyGame, pairs: list[str]) -> tuple[dict[str, str], str | None]:
    """The resolved options, and the components if ``deck=FILE`` is among them."""
    given: dict[str, str] = {}
    for pair in pairs:
        key, _, value = (part.strip() for part in pair.partition("="))
        if not key or not value:
            raise BadInput(f"an option is written KEY=VALUE, not {quoted(pair)}")
        if given.setdefault(key.lower(), value) != value:
            raise BadInput(f"option {quoted(key)} is given twice")
    deck = given.pop("deck", None)
    return game.resolve(given), None if deck is None else _read(Path(deck).expanduser(), game.components)


def _read(file: Path, parse: Callable[[str], T]) -> T:
    try:
        return parse(read_text(file))
    except BadInput as error:
        raise error.within(str(file)) from None


def _write(file: Path, data: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    except FileExistsError:
        raise BadInput("is a file, where a folder is needed", source=str(file.parent)) from None
    except OSError as error:
        raise BadInput(f"cannot be written ({(error.strerror or 'unknown cause').lower()})", source=str(file)) from None


def _draw(game: AnyGame, view: object, image: Path, source: Path) -> None:
    # Pillow and the art are imported only for a picture, which keeps the other commands quick to start.
    from render.encode import encode
    from render.registry import find_art

    if image.resolve() == source.resolve():
        raise BadInput("--image would overwrite this file; give the picture another name", source=str(source))
    _write(image, encode(find_art(game.name).board(view, _names(game.score(view))).image))


def _names(score: Score) -> list[str]:
    return [f"Seat {seat + 1}" for seat in range(len(score.totals))]


def _sheets(score: Score, finished: bool) -> str:
    names = _names(score)
    lines = []
    for sheet in score.sheets:
        if len(score.sheets) > 1:
            lines.append(", ".join(names[seat] for seat in sheet.seats))
        lines += [f"{line.points:6}  {line.label}{f' ({line.note})' if line.note else ''}" for line in sheet.lines]
        lines.append(f"{sheet.total:6}  Total")
    if score.target is not None:
        lines.append(f"{score.target:6}  Target{(': won' if score.winners else ': lost') if finished else ''}")
    return named("\n".join(lines), names)


def _in_words(result: dict[str, Any]) -> str:
    def words(value: object) -> str:
        if isinstance(value, list):
            return ", ".join(map(words, value))
        return ("yes" if value else "no") if isinstance(value, bool) else str(value)

    return "; ".join(f"{key.replace('_', ' ')} {words(value)}" for key, value in result.items())


def _progress(games: int) -> "Progress":
    """A bar on standard error, for a person watching several games."""
    from rich.console import Console  # here, so that a running bot does not hold them
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=True,
        disable=games == 1 or not console.is_terminal,
        # Rich prints above the bar by sending standard output to the bar's stream, which must not happen to a pipe.
        redirect_stdout=sys.stdout.isatty(),
    )


def _say(text: str) -> None:
    """Print a line, even where the output's encoding lacks one of its signs."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)
