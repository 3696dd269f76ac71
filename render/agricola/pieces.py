"""A card or a start card of the data file, on its own."""

from msgspec.structs import replace
from PIL import Image as Images
from PIL.Image import Image

from engine.agricola.components import farm_from, given
from engine.agricola.core.card import CARDS
from engine.agricola.display.build_view import face_of
from engine.agricola.view import FarmView
from engine.wording import counted
from render.agricola import words
from render.agricola.cards import Face, spread
from render.agricola.guide import Scene
from render.agricola.layout import cast_of, locate, stack
from render.agricola.yard import HALF, Marks, draw_yard, yard_size
from render.art import PIECE_WIDTH, Caption
from render.palette import GHOST, PAPER

_CAST = cast_of([], 1)


def _farm(layout: str) -> FarmView:
    return replace(Scene("", "", farm_from(layout)).view, people=())


def _dealt_to(players: int) -> str:
    return f"dealt to {players} or more players" if players > 1 else ""


def caption(line: str) -> Caption:
    found = given(line)
    for key, layout in found.starts.items():
        return Caption(f"Start card {key}", [words.yard(_farm(layout)).removesuffix(".").replace(". ", "; ")])
    ((key, figures),) = found.cards.items()
    card = face_of(key, figures)
    facts = [f"costs {card.price}" if card.price else "free", card.needs and f"needs {card.needs}"]
    facts += [counted(card.points, "point") if card.points else "no points", _dealt_to(figures.players)]
    shared = sum(other.name == card.name for other in CARDS.values()) > 1
    return Caption(f"{card.name} ({key})" if shared else card.name, [*filter(None, facts)])


def _start_card(layout: str, was: str) -> Image:
    farm = _farm(layout)
    changed = [new.name for new, old in zip(farm.cells, _farm(was).cells, strict=True) if new != old]
    across, down = yard_size(farm, HALF)
    image = Images.new("RGB", (PIECE_WIDTH, down), PAPER)
    draw_yard(image, farm, _CAST, (PIECE_WIDTH - across) // 2, 0, HALF, Marks(changed, GHOST))
    return image


def draw(line: str, was: str) -> Image:
    """A card has no text, which no file can change. In its place are the players that it is dealt to."""
    found = given(line)
    for key, layout in found.starts.items():
        return _start_card(layout, given(was or line).starts[key])
    ((key, figures),) = found.cards.items()
    card = face_of(key, figures)
    card = replace(card, text=words.sentence(_dealt_to(figures.players)), price=card.price or "free")
    bands = spread([Face(card)], _CAST)
    (box,) = locate(bands).values()
    return stack(bands).crop(box)
