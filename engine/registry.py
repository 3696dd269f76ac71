"""Which games there are. Each is imported when first asked for."""

from pkgutil import resolve_name

from engine.errors import BadInput
from engine.game import AnyGame
from engine.text_files import quoted

GAMES = {
    "agricola": "engine.agricola.game:GAME",
    "agropolis": "engine.agropolis.game:GAME",
    "dorfromantik": "engine.dorfromantik.game:GAME",
}


def find_game(name: str) -> AnyGame:
    """The game with this name, in any letter case. Raises BadInput."""
    place = GAMES.get(name.strip().lower())
    if place is None:
        raise BadInput(f"there is no game called {quoted(name)}; choose from {', '.join(GAMES)}")
    game: AnyGame = resolve_name(place)
    return game
