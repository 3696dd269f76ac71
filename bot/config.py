"""The config file, read as people save it, and checked."""

import os
import re
import tomllib
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import msgspec

from engine.errors import BadInput
from engine.registry import GAMES, find_game
from engine.text_files import lines, plain, quoted, read_text, whole_number

DEFAULT_FILE = Path("config.toml")
LOG_LEVELS = ("debug", "info", "warning", "error")

_SETTING = re.compile(r"""(?P<key>"[\w.-]+"|[\w.-]+)\s*[=:]\s*(?P<value>.*)""")
_QUOTES = {'"': '"', "'": "'", "“": "”", "„": "“", "‘": "’", "”": "”"}


class Config(msgspec.Struct, frozen=True):
    """``config.example.toml`` explains each key."""

    database: Path = Path("acreage.db")
    token: str = ""
    log_level: str = "info"
    components: dict[str, Path] = {}
    backup_folder: Path | None = None
    backup_hours: int = 24
    backup_keep: int = 7

    @property
    def backups(self) -> Path:
        return self.backup_folder or self.database.parent / "backups"

    def __repr__(self) -> str:
        return f"Config(database={self.database!r})"  # never the token

    def read_components(self) -> dict[str, str]:
        """Every game's data file, checked: the owner's where one is named, otherwise the built-in. Raises BadInput."""
        found = {}
        for name in GAMES:
            path = self.components.get(name)
            try:
                found[name] = find_game(name).components(read_text(path) if path else None)
            except BadInput as error:
                raise error.within(str(path)) from None
        return found


def load(path: str | os.PathLike[str] | None = None) -> Config:
    """The config in this file; with None, in ``config.toml`` if there is one. ``DISCORD_TOKEN`` overrides its token.

    Paths in it count from its folder. Raises BadInput, which never quotes a value.
    """
    file = DEFAULT_FILE if path is None else Path(path)
    text = read_text(file) if path is not None or file.exists() else ""
    try:
        config = _checked(_parse(text), text, file.parent)
    except BadInput as error:
        raise error.within(str(file)) from None
    return msgspec.structs.replace(config, token=_bare(os.environ.get("DISCORD_TOKEN", "")) or _bare(config.token))


def _bare(token: str) -> str:
    """A token without the spaces, quotes or "Bot " that it may have been pasted with."""
    return plain(token).strip().strip("\"'").removeprefix("Bot ").strip()


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads("\n".join(map(_as_toml, lines(text))))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        twice = re.search("overwrite|twice", str(error))
        cause = "this key is given twice; keep one" if twice else 'write this line as key = "value"'
        raise BadInput(cause, int(line[1]) if line else len(lines(text.rstrip()))) from None


def _as_toml(line: str) -> str:
    """A line with its key in lower case and its value, however it was quoted, as a TOML string."""
    line = line.strip().strip("\u200b\ufeff")
    if line.startswith("```"):  # pasted from a chat or a page
        return ""
    setting = _SETTING.fullmatch(line)
    if setting is None:
        return plain(line).lower()
    key, value = setting["key"].lower().replace("-", "_"), setting["value"]
    if value[:1] in ("{", "[") or value[:3] in ('"""', "'''"):
        return f"{key} = {value}"
    closing = _QUOTES.get(value[:1])
    pattern = rf".(.*?)[{closing}{value[0]}]\s*[,;]?\s*(?:#.*)?" if closing else r"(.*?)(?:(?:^|\s+)#.*)?"
    inner = re.fullmatch(pattern, value)
    if inner is None:
        return f"{key} = {value}"
    # Backslashes are escapes only if each is doubled or spells a character; otherwise this is a Windows path.
    if closing == '"' and "\\" not in re.sub(r'\\(\\|"|u[0-9a-fA-F]{4})', "", inner[1]):
        return f'{key} = "{inner[1]}"'
    return f"{key} = {msgspec.json.encode(inner[1]).decode()}"


def _line_of(key: str, text: str) -> int | None:
    starts = (_as_toml(line).lstrip('[ "') for line in lines(text))
    return next(
        (number for number, line in enumerate(starts, 1) if re.match(rf"(\w+\.)?{re.escape(key)}\b", line)), None
    )


def _refuse_unknown(given: dict[str, Any], known: list[str], text: str, where: str = "") -> None:
    for key in given:
        if key not in known:
            remedy = f"remove it, or use one of {', '.join(known)}"
            if close := get_close_matches(key, known, 1):
                remedy = f"did you mean {close[0]}?"
            elif key in Config.__struct_fields__:
                remedy = "move it above that heading"
            name = quoted(key) if len(key) <= 20 else "here"  # anything longer may be a token pasted in the wrong place
            raise BadInput(f"unknown key {name}{where}; {remedy}", _line_of(key, text))


def _number(given: dict[str, Any], key: str, default: int, least: int, text: str) -> int:
    number = whole_number(str(given.pop(key, default)).strip())
    if number is None or not least <= number <= 10_000:
        raise BadInput(f"{key} takes a whole number from {least} to 10000", _line_of(key, text))
    return number


def _checked(given: dict[str, Any], text: str, folder: Path) -> Config:
    _refuse_unknown(given, list(Config.__struct_fields__), text)
    files = given.pop("components", {})
    if not isinstance(files, dict):
        raise BadInput(
            "components is a heading; write [components], then a line for each game", _line_of("components", text)
        )
    _refuse_unknown(files, list(GAMES), text, " under [components]")
    hours, keep = _number(given, "backup_hours", 24, 0, text), _number(given, "backup_keep", 7, 1, text)
    for key, value in (given | files).items():
        if not isinstance(value, str) or "\0" in value:
            raise BadInput(f'{key} takes text; write {key} = "..."', _line_of(key, text))
    level = plain(given.get("log_level", "")).strip().lower() or "info"
    if level not in LOG_LEVELS:
        raise BadInput(f"log_level has to be one of {', '.join(LOG_LEVELS)}", _line_of("log_level", text))

    def path(value: str) -> Path:
        return folder / os.path.expanduser(value.strip())  # noqa: PTH111  Path.expanduser raises for an unknown user

    paths = {game: path(value) for game, value in files.items() if value.strip()}
    database, backups = given.get("database", "").strip() or "acreage.db", given.get("backup_folder", "").strip()
    return Config(path(database), given.get("token", ""), level, paths, path(backups) if backups else None, hours, keep)
