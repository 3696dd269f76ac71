"""Corrections laid over a whole data file, in any game.

They are themselves a data file, of only the parts that differ, or "" if none do. So whatever the whole file gains
later, such as new cards, shows through.
"""

from functools import lru_cache

from engine.errors import BadInput
from engine.game import AnyGame
from engine.values import Change, Setup


def _parts(game: AnyGame, text: str) -> dict[str, str]:
    return game.parts(text) if text else {}


@lru_cache(maxsize=32)
def applied(game: AnyGame, whole: str, corrections: str) -> str:
    """The whole file with the corrections made. Raises BadInput if together they are too much for the game."""
    if not corrections:
        return whole
    return game.components("".join((_parts(game, whole) | _parts(game, corrections)).values()))


def extended(game: AnyGame, whole: str, corrections: str, text: str) -> str:
    """The corrections with those of a further file, which may be whole or partial. Raises BadInput."""
    wanted = _parts(game, corrections) | game.parts(text, applied(game, whole, corrections))
    result = "".join(wanted[key] for key, lines in _parts(game, whole).items() if wanted.get(key, lines) != lines)
    _check_deals(game, whole, applied(game, whole, result))
    return result


def _check_deals(game: AnyGame, before: str, after: str) -> None:
    """Every preset that could be dealt must still be, for as many players."""
    for preset in game.presets:
        for seats in game.players:
            if (complaint := _complaint(game, preset.options, seats, after)) and not _complaint(
                game, preset.options, seats, before
            ):
                raise BadInput(f"with these {game.pieces}, '{preset.name}' could not be dealt, as {complaint}")


def _complaint(game: AnyGame, options: dict[str, str], seats: int, components: str) -> str:
    try:
        game.start(Setup(seats, game.resolve(options), components=components, revision=game.revision))
    except BadInput as error:
        return error.cause
    return ""


@lru_cache(maxsize=4)
def changes(game: AnyGame, whole: str, before: str, after: str) -> tuple[Change, ...]:
    """What would differ if one lot of corrections took the place of another, in the order of the whole file."""
    parts = _parts(game, whole)
    old, new = parts | _parts(game, before), parts | _parts(game, after)
    return tuple(change for key in parts if old[key] != new[key] for change in game.changes(key, old[key], new[key]))
