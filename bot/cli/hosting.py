"""The commands that start the bot and look after its database."""

import asyncio
import logging
import multiprocessing
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot import config
from bot.cli.command import app, refusing
from bot.store import backups
from bot.store.database import StoreError

ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="The config file. By default config.toml, if there is one."),
]
Port = Annotated[int | None, typer.Option(min=1, max=65535, help="The local port. By default any free one.")]
Keep = Annotated[
    Path | None,
    typer.Option(metavar="FOLDER", file_okay=False, help="Keep the games in this folder, and go on with those there."),
]
Browser = Annotated[bool, typer.Option(help="Open the page in a browser.")]

HOW_TO_GET_A_TOKEN = (
    "create an application at https://discord.com/developers/applications, press Reset Token on its Bot page,"
    " and put the token in DISCORD_TOKEN or in config.toml"
)


class CannotStart(Exception):
    """One sentence, with the remedy."""


@contextmanager
def _plainly() -> Iterator[None]:
    with refusing():
        try:
            yield
        except (CannotStart, StoreError) as error:
            typer.echo(f"acreage: {error}", err=True)
            raise typer.Exit(2) from None
        except KeyboardInterrupt:
            raise typer.Exit(0) from None


def _log_at(level: str) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s", level=logging.WARNING)
    logging.getLogger("acreage").setLevel(level.upper())
    # discord.py's debug lines quote whole messages, hands included, and its client warns about voice, which is unused.
    logging.getLogger("discord.client").setLevel(logging.ERROR)


def _load_apart(file: Path | None) -> config.Config:
    """The config, read by a passing process. The bot would otherwise hold chardet's 26 MB of tables for good."""
    from pebble import ProcessExpired, concurrent

    # Its type hints call this argument mp_context, which it ignores.
    apart = concurrent.process(context=multiprocessing.get_context("spawn"))  # type: ignore[call-overload]
    try:
        settings: config.Config = apart(config.load)(file).result()
    except ProcessExpired:
        raise CannotStart("The process that reads the config stops as it starts; install Acreage again.") from None
    return settings


@app.command()
def run(config_file: ConfigFile = None) -> None:
    """Connect to Discord and host games."""
    from bot import serve

    with _plainly():
        settings = _load_apart(config_file)
        if not settings.token:
            raise CannotStart(f"There is no token; {HOW_TO_GET_A_TOKEN}.")
        _log_at(settings.log_level)
        try:
            asyncio.run(serve.serve(settings))
        except serve.Unconnected as error:
            raise CannotStart(str(error)) from None


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise CannotStart(f"The folder {folder} could not be made ({error.strerror}); try another --keep.") from None


@app.command()
def demo(config_file: ConfigFile = None, port: Port = None, browser: Browser = True, keep: Keep = None) -> None:
    """Play in a local browser page, on a simulated server. It needs no token."""
    from bot.demo import show

    with _plainly():
        settings = config.load(config_file)
        _log_at("warning")
        if keep:
            _make_folder(keep)
        try:
            asyncio.run(show(settings, port, open_browser=browser, keep=keep))
        except OSError as error:
            raise CannotStart(f"The demo's page could not be served ({error.strerror}); try another --port.") from None


@app.command()
def start(config_file: ConfigFile = None, browser: Browser = True) -> None:
    """Run if there is a token, and otherwise start the demo."""
    with _plainly():
        has_token = bool(_load_apart(config_file).token)
    if has_token:
        run(config_file)
    else:
        typer.echo(f"There is no token, so this is the demo. To play in Discord, {HOW_TO_GET_A_TOKEN}.\n")
        demo(config_file, browser=browser)


@app.command()
def doctor(config_file: ConfigFile = None) -> None:
    """Check the config, the database and the fonts without connecting, and print the invite link."""
    from bot.cli.doctor import examine

    with _plainly():
        report = examine(config.load(config_file))
    for passed, line in report:
        typer.echo(f"{'ok  ' if passed else 'FAIL'} {line}")
    if not all(passed for passed, _ in report):
        raise typer.Exit(2)


@app.command()
def health(config_file: ConfigFile = None) -> None:
    """Exit with 0 if the bot was connected to Discord and keeping time in the last two minutes, and with 1 if not."""
    from bot.store.upkeep import last_heartbeat
    from bot.tables.clocks import SHORTEST_OUTAGE

    with _plainly():
        database = config.load(config_file).database
    try:
        last = last_heartbeat(database)
    except sqlite3.Error as error:
        typer.echo(
            f"{database} cannot be read ({error})." if database.exists() else f"There is no database at {database} yet."
        )
        raise typer.Exit(1) from None
    if last is None:
        typer.echo("The bot has not connected yet.")
        raise typer.Exit(1)
    silence = max(0.0, time.time() - last)
    typer.echo(f"The bot was last connected {silence:.0f} seconds ago.")
    raise typer.Exit(int(silence > SHORTEST_OUTAGE))


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to write.")], config_file: ConfigFile = None
) -> None:
    """Write a consistent copy of the database, over nothing but an earlier one. The bot may be running."""
    with _plainly():
        database = config.load(config_file).database
        if not database.is_file():
            raise CannotStart(f"There is no database at {database}; name the bot's config with --config.")
        try:
            if not backups.may_write(database, file):
                raise CannotStart(f"{file} is in use, and is not an earlier backup; name a new file for the copy.")
            backups.copy(database, file)
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise CannotStart(
                f"{database} could not be copied to {file} ({cause}); check both and try again."
            ) from None
    typer.echo(f"Copied {database} to {file}.")
