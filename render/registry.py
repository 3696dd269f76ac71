"""Each game's art, imported when first asked for."""

from pkgutil import resolve_name

from render.art import AnyArt

ARTS = {
    "agropolis": "render.agropolis.art:ART",
}


def find_art(name: str) -> AnyArt:
    """The art of the game with this ``name``."""
    art: AnyArt = resolve_name(ARTS[name])
    return art
