"""Agropolis behind the art contract."""

from collections.abc import Sequence

from PIL.Image import Image

from engine.agropolis.grid import Placement
from engine.agropolis.notation import read_move
from engine.agropolis.view import View, with_placement
from render.agropolis import captions, guide, pieces
from render.agropolis.board import draw_board, draw_ending, draw_ghost
from render.art import Art, Caption, Picture


class AgropolisArt(Art[View]):
    """Nothing here shows a hand, whoever's view it is given."""

    def board(self, view: View, names: Sequence[str]) -> Picture:
        return Picture(draw_ending(view) if view.finished else draw_board(view, names), captions.alt(view))

    def status(self, view: View) -> str:
        return captions.status(view)

    def text(self, view: View) -> str:
        return captions.twin(view)

    def ghost(self, view: View, move: str, names: Sequence[str]) -> Picture:
        placement = read_move(move)
        if not isinstance(placement, Placement):
            return self.board(view, names)
        opening = f"With {captions.place_words(placement)}, outlined in blue, the farm would stand as follows."
        return Picture(
            draw_ghost(view, placement, private=False), captions.alt(with_placement(view, placement), opening)
        )

    def guide_picture(self, key: str) -> Picture:
        return guide.picture(key)

    def piece(self, line: str, was: str = "") -> Image:
        return pieces.draw(line, was)

    def piece_caption(self, line: str) -> Caption:
        return pieces.caption(line)


def plan(view: View, placement: Placement) -> Picture:
    """A seat's private picture: its hand, and the farm with this placement. The alt text leaves the hand out."""
    opening = "Your cards, above the farm with the one that you are trying outlined in blue. It would stand as follows."
    return Picture(draw_ghost(view, placement, private=True), captions.alt(with_placement(view, placement), opening))


ART = AgropolisArt()
