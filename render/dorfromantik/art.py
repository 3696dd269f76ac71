"""Dorfromantik behind the art contract."""

from collections.abc import Sequence

from engine.dorfromantik.forecast import Forecast, forecast
from engine.dorfromantik.notation import Placement, parse_move
from engine.dorfromantik.scoring import sheet
from engine.dorfromantik.view import View
from render.art import Art, Page, Picture
from render.dorfromantik import captions
from render.dorfromantik.board import draw_board, draw_close_up, draw_hand, draw_suggestion
from render.dorfromantik.ending import draw_ending

_POSTCARD = Page("postcard", "Postcard")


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
        ghost = forecast(view, placement)
        return Picture(draw_suggestion(view, ghost, placement.label), captions.ghost_alt(view, ghost, placement.label))

    def pages(self, view: View) -> list[Page]:
        return [_POSTCARD] if view.over else []

    def page(self, view: View, key: str, names: Sequence[str]) -> tuple[Picture, str]:
        if key != _POSTCARD.key or not view.over:
            raise KeyError(key)
        return Picture(draw_ending(view, names, scores=False), captions.alt(view)), captions.status(view)


def close_up(view: View, ghost: Forecast, label: str) -> Picture:
    """The place with this label and its neighbours, with the tile tried there."""
    return Picture(draw_close_up(view, ghost, label), captions.ghost_alt(view, ghost, label))


def hand(view: View) -> Picture:
    """The drawn tile, the warehouse and the active tasks."""
    return Picture(draw_hand(view, sheet(view).total), captions.hand_alt(view))


ART = DorfromantikArt()
