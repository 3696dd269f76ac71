"""Dorfromantik behind the art contract."""

from collections.abc import Sequence

from PIL.Image import Image

from engine.dorfromantik.forecast import Forecast, forecast
from engine.dorfromantik.notation import Placement, parse_move
from engine.dorfromantik.numbering import numbered
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.view import View
from render.art import Art, Caption, Page, Picture
from render.dorfromantik import captions, guide, pieces, reference
from render.dorfromantik.board import draw_board, draw_close_up, draw_hand, draw_places, draw_suggestion
from render.dorfromantik.ending import draw_ending

_POSTCARD = Page("postcard", "Postcard")
_SIZES = Page("sizes", "Territory sizes, and markers to come")
_SPECIALS = Page("specials", "Special tiles by name")


class DorfromantikArt(Art[View]):
    """Every seat sees the same."""

    def board(self, view: View, names: Sequence[str]) -> Picture:
        return Picture(draw_ending(view, names) if view.over else draw_board(view, names), captions.alt(view))

    def status(self, view: View) -> str:
        return captions.status(view)

    def text(self, view: View) -> str:
        return captions.twin(view)

    def ghost(self, view: View, move: str, names: Sequence[str]) -> Picture:
        placement = parse_move(move)
        if not isinstance(placement, Placement):
            return self.board(view, names)
        ghost, number = forecast(view, placement), numbered(view)[placement.label].number
        return Picture(draw_suggestion(view, ghost, number), captions.ghost_alt(view, ghost, number))

    def pages(self, view: View) -> list[Page]:
        special = any(laid.tile.special for laid in view.map.landmarks)
        return [_POSTCARD if view.over else _SIZES, *([_SPECIALS] if special else [])]

    def page(self, view: View, key: str, names: Sequence[str]) -> tuple[Picture, str]:
        if key not in [page.key for page in self.pages(view)]:
            raise KeyError(key)
        if key == _SIZES.key:
            return reference.sizes(view), "\n".join([*captions.markers(view), *captions.sizes(view)])
        if key == _SPECIALS.key:
            return reference.specials(view), "\n".join(reference.specials_twin(view))
        return Picture(draw_ending(view, names, scores=False), captions.alt(view)), captions.status(view)

    def guide_picture(self, key: str) -> Picture:
        return guide.picture(key)

    def piece(self, line: str, was: str = "") -> Image:
        return pieces.draw(line)

    def piece_caption(self, line: str) -> Caption:
        return pieces.caption(line)


def places(view: View, names: Sequence[str]) -> Picture:
    """The board with a number on each place where the tile fits."""
    return Picture(draw_places(view, names), captions.alt(view))


def close_up(view: View, ghost: Forecast, number: int) -> Picture:
    """The place with this number and its neighbours, with the tile tried there."""
    return Picture(draw_close_up(view, ghost, number), captions.ghost_alt(view, ghost, number))


def hand(view: View) -> Picture:
    """The drawn tile, the warehouse and the active tasks."""
    return Picture(draw_hand(view, sheet(view).total), captions.hand_alt(view))


ART = DorfromantikArt()
