"""``acreage doctor``: what can be checked without reaching Discord, and without changing the database."""

import asyncio
import os
import sqlite3
import ssl
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from yarl import URL

from bot import serve
from bot.chat.platform import invite_link
from bot.config import Config
from bot.faults import WorkerFault
from bot.painting.painters import PainterLost, ProcessPainter
from bot.reconnecting import BAD_CERTIFICATES
from bot.store import backups
from bot.store.database import StoreError, alone_with, check_version, explain, migrations
from engine.errors import BadInput
from engine.registry import find_game
from engine.values import Setup
from render.jobs import as_png, as_preview
from render.registry import ARTS, find_art


def _components(config: Config) -> str:
    config.read_components()
    return f"your own for {', '.join(config.components)}" if config.components else "the built-in ones"


def _database(config: Config) -> str:
    path = config.database
    if not os.access(path.parent, os.W_OK) or (path.exists() and not (path.is_file() and os.access(path, os.W_OK))):
        raise explain(path, PermissionError())
    if not path.exists():
        return f"{path} will be created"
    try:
        with closing(backups.read_only(path)) as connection:
            had = check_version(path, connection)
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        raise explain(path, error) from None
    if verdict != "ok":
        raise StoreError(f"{path} is damaged; restore a backup.")
    return f"{path} is sound" + (
        "; it will be backed up and migrated at the next start" if had < len(migrations()) else ""
    )


def _backups(config: Config) -> str:
    if not config.backup_hours:
        return "switched off"
    nearest = next(folder for folder in (config.backups, *config.backups.resolve().parents) if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise StoreError(f"{config.backups} cannot be written; set `backup_folder` to a folder that can.")
    made = len(backups.scheduled(config.database, config.backups))
    gap = "hour" if config.backup_hours == 1 else f"{config.backup_hours:g} hours"
    return f"every {gap} to {config.backups}, which has {made} of {config.backup_keep}"


async def _draw_every_game() -> None:
    painter = ProcessPainter()
    try:
        for game in map(find_game, ARTS):
            view = game.view(game.start(Setup(game.players[0], game.resolve({}))), None)
            for encode in (as_png, as_preview):
                await painter.run(partial(find_art(game.name).board, view, ["Zoë"] * game.players[0]), encode)
    finally:
        await painter.close()


def _pictures(config: Config) -> str:
    try:
        ZoneInfo("Europe/Berlin")
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            runner.run(_draw_every_game())
    except ZoneInfoNotFoundError:
        raise BadInput("the time zones are missing; install Acreage again") from None
    except (PainterLost, OSError):
        raise BadInput("the drawing process stops as it starts; install Acreage again") from None
    except WorkerFault as fault:
        raise BadInput(f"drawing failed ({''.join(fault.args[:2])}); install Acreage again") from None
    return "the font loads, and the drawing process draws every game"


def _certificates(config: Config) -> str:
    folder = ssl.get_default_verify_paths().capath  # whose certificates are loaded only when they are needed
    if not ssl.create_default_context().cert_store_stats()["x509"] and not (folder and any(Path(folder).iterdir())):
        raise serve.Unconnected(f"Python finds none, so it cannot verify Discord's. {BAD_CERTIFICATES}.")
    return "Python finds root certificates to verify Discord's with"


def _token(config: Config) -> str:
    if not config.token:
        return "none, so there is no invite link yet; set DISCORD_TOKEN, or `token` in the config"
    link = invite_link(serve.application_id(config.token))
    return f"well formed, though only Discord can say if it is valid. Invite link: {link}"


def _page(config: Config) -> str:
    if not config.web_url:
        return "off; set `web_url` to switch it on"
    url = URL(config.web_url)
    if url.scheme == "http" and url.host not in ("localhost", "127.0.0.1", "::1"):
        raise BadInput("web_url has no https, so hands and sign-ins would cross the network unencrypted; use https")
    try:
        serve.check_port(config)
    except serve.Unconnected:
        with suppress(StoreError), alone_with(config.database):
            raise
        return f"at {config.web_url}; {config.web_listen} is taken, as it should be while the bot is running"
    return f"at {config.web_url}, and {config.web_listen} is free to listen on"


CHECKS: dict[str, Callable[[Config], str]] = {
    "Components": _components,
    "Database": _database,
    "Backups": _backups,
    "Fonts": _pictures,
    "Certificates": _certificates,
    "Map page": _page,
    "Token": _token,
}


def examine(config: Config) -> list[tuple[bool, str]]:
    """Each check's outcome and its line."""
    report = [(True, "Config: every key is known")]
    for name, check in CHECKS.items():
        try:
            report.append((True, f"{name}: {check(config)}"))
        except (BadInput, StoreError, serve.Unconnected) as error:
            report.append((False, f"{name}: {error}"))
    return report
