"""Each game's art, imported when first asked for."""

from pkgutil import resolve_name

from render.art import AnyArt, SheetArt

ARTS = {
    "agricola": "render.agricola.art:ART",
    "agropolis": "render.agropolis.art:ART",
    "dorfromantik": "render.dorfromantik.art:ART",
}
SHEETS = {
    "dorfromantik": "render.dorfromantik.campaign_sheet",
}


def find_art(name: str) -> AnyArt:
    """The art of the game with this ``name``."""
    art: AnyArt = resolve_name(ARTS[name])
    return art


def find_sheet(name: str) -> SheetArt:
    """The art of the campaign sheet of the game with this ``name``."""
    sheet: SheetArt = resolve_name(SHEETS[name])
    return sheet
