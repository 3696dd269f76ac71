"""The config, from its file as people save it and from the environment, checked."""

import os
import re
import tomllib
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import msgspec
from yarl import URL

from engine.errors import BadInput
from engine.registry import GAMES, find_game
from engine.text_files import lines, plain, quoted, read_text, whole_number

DEFAULT_FILE = Path("config.toml")
LONGEST_URL = 400
"""A link with its table and secret has to fit in a button."""
LOG_LEVELS = ("debug", "info", "warning", "error")
PREFIX = "ACREAGE_"

# A heading, or a key and its value. Strings and comments are taken whole, and only a multi-line string spans lines.
_STATEMENT = re.compile(
    r"^(?P<key>[^=:#\n]*)(?:#.*|[=:](?P<value>(?:"
    r'"""(?:\\[\s\S]|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*"|'
    r"'''[\s\S]*?'{3,5}|'[^'\n]*'|#.*|.)*))?",
    re.MULTILINE,
)
_QUOTED = re.compile(r"""(?!"{3}|'{3})(["“„”].*?["“”]|['‘].*?['’])\s*[,;]?\s*(?:#.*)?""")
_UNQUOTED = re.compile(r"""(?!["“„”'‘\[{])(.*?)(?:(?:^|\s+)#.*)?""")
# A drive, a dot, a tilde or a server, then a single backslash. TOML would read "C:\new" as having a line break.
_WINDOWS_PATH = re.compile(r'"([A-Za-z]:|\.\.?|~|\\\\[\w.-]+)\\[^\\]')
# Discord is reported to refuse a link to any other host, and every board would go with its link.
_LINKABLE_HOST = re.compile(r"localhost|[\w-]+(\.[\w-]+)+\.?|[0-9a-f]*:[0-9a-f:.]+")
_INVISIBLE = "\u200b\ufeff"


class Config(msgspec.Struct, frozen=True):
    """``config.example.toml`` explains each key."""

    database: Path = Path("acreage.db")
    token: str = ""
    log_level: str = "info"
    components: dict[str, Path] = {}
    backup_folder: Path | None = None
    backup_hours: int = 24
    backup_keep: int = 7
    web_url: str = ""
    web_listen: str = "127.0.0.1:8080"

    @property
    def web_address(self) -> tuple[str, int]:
        """The host and port of ``web_listen``."""
        address = urlsplit(f"//{self.web_listen}")
        return address.hostname or "127.0.0.1", address.port or 8080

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
    """The config in this file; with None, in ``config.toml`` if there is one. Paths in it count from its folder.

    ``ACREAGE_DATABASE`` and so on override its keys, and ``DISCORD_TOKEN`` any other token. Raises BadInput, which
    never quotes a value.
    """
    file = DEFAULT_FILE if path is None else Path(path)
    text = read_text(file) if path is not None or file.exists() else ""
    try:
        toml = _STATEMENT.sub(_as_toml, text)
        config = _checked(_parse(toml), toml, file.parent)
    except BadInput as error:
        raise error.within(str(file)) from None
    config = _with_environment(config)
    return msgspec.structs.replace(config, token=_bare(os.environ.get("DISCORD_TOKEN", "")) or _bare(config.token))


def _with_environment(config: Config) -> Config:
    """An empty variable counts as unset, and a path in one counts from the working folder."""
    keys = [key for key in Config.__struct_fields__ if key != "components"] + [f"components_{game}" for game in GAMES]
    for name, typed in os.environ.items():
        if not name.upper().startswith(PREFIX):
            continue
        # Docker's --env-file keeps the quotes that a shell would take off.
        value = quotes[1][1:-1] if (quotes := _QUOTED.fullmatch(typed.strip())) else typed
        if not value.strip():
            continue
        key = name[len(PREFIX) :].lower()
        if key in keys:
            try:
                config = _with_key(config, key, value)
            except BadInput as error:
                raise error.within(name) from None
        # Only a near miss is refused, since Kubernetes and others set names of their own, such as ACREAGE_PORT.
        elif close := get_close_matches(key, keys, 1, cutoff=0.8):
            raise BadInput(f"unknown variable; did you mean {PREFIX}{close[0].upper()}?", source=name)
    return config


def _with_key(config: Config, key: str, value: str) -> Config:
    if (game := key.removeprefix("components_")) != key:
        files = _checked({"components": {game: value}}, "", Path()).components
        return msgspec.structs.replace(config, components=config.components | files)
    return msgspec.structs.replace(config, **{key: getattr(_checked({key: value}, "", Path()), key)})


def _bare(token: str) -> str:
    """A token without the spaces, quotes or "Bot " that it may have been pasted with."""
    return plain(token).strip().strip("\"'").removeprefix("Bot ").strip()


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        twice = re.search("overwrite|twice", str(error))
        cause = "this key is given twice; keep one" if twice else 'write this line as key = "value"'
        raise BadInput(cause, int(line[1]) if line else len(lines(text.rstrip()))) from None


def _as_toml(statement: re.Match[str]) -> str:
    """A statement as TOML, on as many lines as it had, with its key in lower case."""
    key = plain(statement["key"]).strip().lower().replace("-", "_")
    if key.startswith("```"):  # pasted from a chat or a page
        return ""
    if statement["value"] is None:
        return key
    return f"{key} = {_as_value(statement['value'].strip().rstrip(_INVISIBLE))}"


def _as_value(typed: str) -> str:
    """A value that is TOML stays as it is. Any other is taken letter for letter, without its quotes or comment."""
    if _is_toml(typed):
        return typed
    if found := _QUOTED.fullmatch(typed):
        return found[1] if _is_toml(found[1]) else msgspec.json.encode(found[1][1:-1]).decode()
    if found := _UNQUOTED.fullmatch(typed):
        return msgspec.json.encode(found[1]).decode()
    return typed


def _is_toml(value: str) -> bool:
    try:
        tomllib.loads(f"key = {value}")
    except ValueError:
        return False
    return not _WINDOWS_PATH.match(value)


def _line_of(key: str, text: str) -> int | None:
    found = re.search(rf"""^(components.*[.{{,])?[\[ "']*{re.escape(key)}\b""", text, re.MULTILINE)
    return text.count("\n", 0, found.start()) + 1 if found else None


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
    value = given.pop(key, default)
    number = value if type(value) is int else whole_number(str(value).strip())
    if number is None or not least <= number <= 10_000:
        raise BadInput(f"{key} takes a whole number from {least} to 10000", _line_of(key, text))
    return number


def _web_url(typed: str, text: str) -> str:
    """Without its last slash."""
    if not (typed := plain(typed).strip().strip("<>")):
        return ""
    cause = "is the address that players open; write it like https://games.example.org or https://example.org/acreage"
    with suppress(ValueError):
        url = URL(typed)
        bare = not (url.query_string or url.fragment or url.user) and re.fullmatch(r"[\w./~-]*", url.path, re.ASCII)
        if url.scheme in ("http", "https") and url.host and " " not in typed and bare and len(typed) <= LONGEST_URL:
            if _LINKABLE_HOST.fullmatch(url.host):
                return str(url).rstrip("/")
            cause = "needs a host that Discord can link to; give its full name or address, like http://192.168.1.7:8080"
    raise BadInput(f"web_url {cause}", _line_of("web_url", text))


def _web_listen(typed: str, text: str) -> str:
    """A port alone is on loopback."""
    typed = plain(typed).strip().lower() or Config().web_listen
    found = re.fullmatch(r"(?:([\w.-]+|\[[0-9a-f:]+\])?:)?([0-9]{1,5})", typed, re.ASCII)
    with suppress(ValueError):  # a port past 65535, or brackets that hold no address
        address = found and f"{found[1] or '127.0.0.1'}:{int(found[2])}"
        if address and urlsplit(f"//{address}").port:
            return address
    raise BadInput("web_listen takes a host and a port, like 127.0.0.1:8080", _line_of("web_listen", text))


def _checked(given: dict[str, Any], text: str, folder: Path) -> Config:
    _refuse_unknown(given, list(Config.__struct_fields__), text)
    files = given.pop("components", {})
    if not isinstance(files, dict):
        raise BadInput(
            "components is a heading; write [components], then a line for each game", _line_of("components", text)
        )
    _refuse_unknown(files, list(GAMES), text, " under [components]")
    if type(given.get("web_listen")) is int:  # a port alone
        given["web_listen"] = str(given["web_listen"])
    hours, keep = _number(given, "backup_hours", 24, 0, text), _number(given, "backup_keep", 7, 1, text)
    for key, value in (given | files).items():
        if not isinstance(value, str):
            raise BadInput(f'{key} takes text; write {key} = "..."', _line_of(key, text))
        if key not in ("token", "log_level") and re.search(r"[\x00-\x1f]", value.rstrip("\n ")):
            cause = "holds a tab, a line break or the like; put a path with backslashes in single quotes"
            raise BadInput(f"{key} {cause}", _line_of(key, text))
    level = plain(given.get("log_level", "")).strip().lower() or "info"
    if level not in LOG_LEVELS:
        raise BadInput(f"log_level has to be one of {', '.join(LOG_LEVELS)}", _line_of("log_level", text))

    def path(value: str) -> Path:
        return folder / os.path.expanduser(value.strip())  # noqa: PTH111  Path.expanduser raises for an unknown user

    paths = {game: path(value) for game, value in files.items() if value.strip()}
    url, listen = _web_url(given.get("web_url", ""), text), _web_listen(given.get("web_listen", ""), text)
    database, backups = given.get("database", "").strip() or "acreage.db", given.get("backup_folder", "").strip()
    return Config(
        path(database),
        given.get("token", ""),
        level,
        paths,
        path(backups) if backups else None,
        hours,
        keep,
        url,
        listen,
    )
