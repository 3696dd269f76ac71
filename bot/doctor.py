"""``acreage doctor``: what can be checked without reaching Discord, and without changing the database."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from zoneinfo import ZoneInfo

from bot import serve
from bot.chat.platform import invite_link
from bot.config import Config
from bot.store import backups
from bot.store.database import StoreError, check_version, explain, migrations
from engine.errors import BadInput
from engine.registry import find_game
from engine.values import Setup
from render.encode import encode
from render.registry import ARTS, find_art
from render.type import readable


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
    return f"every {config.backup_hours:g} hours to {config.backups}, which has {made} of {config.backup_keep}"


def _pictures(config: Config) -> str:
    try:
        ZoneInfo("Europe/Berlin")
        for game in map(find_game, ARTS):
            view = game.view(game.start(Setup(game.players[0], game.resolve({}))), None)
            encode(find_art(game.name).board(view, [readable("Zoë", "?")] * game.players[0]).image)
    except (OSError, ImportError, KeyError) as error:
        raise BadInput(f"a font or the time zones are missing ({error}); install Acreage again") from None
    return "the font loads, and every game draws"


def _token(config: Config) -> str:
    if not config.token:
        return "none, so there is no invite link yet; set DISCORD_TOKEN, or `token` in the config"
    link = invite_link(serve.application_id(config.token))
    return f"well formed, though only Discord can say if it is valid. Invite link: {link}"


CHECKS: dict[str, Callable[[Config], str]] = {
    "Components": _components,
    "Database": _database,
    "Backups": _backups,
    "Fonts": _pictures,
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
