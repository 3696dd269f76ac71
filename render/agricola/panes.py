"""The map page's pictures, each with the boxes of its parts.

A picture is kept by its arguments, so each is given only what it shows, and nothing that differs between viewers.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image as Images
from PIL.Image import Image, Resampling

from engine.agricola.basics.goods import Goods
from engine.agricola.state import ROUNDS
from engine.agricola.view import FarmView, LastingView, SpaceView, SpecialView, View
from engine.values import Score, named, who
from render.agricola import actions, cards, farms, scores, words
from render.agricola.cards import Face, Label
from render.agricola.emblems import emblem
from render.agricola.layout import WIDTH, Band, Cast, Part, heading, height_of, locate, stack
from render.agricola.yard import Marks
from render.art import Picture
from render.canvas import Box
from render.encode import with_palette

_LESSER = 700
"""The width of all but the action board and the seat's own farm. At full width, a page would pass 600 KB."""
_COLOURS = 128
_STRIP = 256


class Drawing(NamedTuple):
    """A picture that is yet to be drawn, and where its parts will lie."""

    picture: Callable[[], Picture]
    boxes: dict[Part, Box]
    alt: str
    size: tuple[int, int]


def _picture(bands: Callable[[Cast], list[Band]], cast: Cast, alt: str, size: tuple[int, int]) -> Picture:
    image = stack(bands(cast))
    if size != image.size:
        image = _shrunk(image, size)
    return Picture(with_palette(image, _COLOURS), alt)


def _shrunk(image: Image, size: tuple[int, int]) -> Image:
    """A strip at a time. In one go, Pillow would hold a third copy, which for a whole hand is 7 MB."""
    small, (width, height) = Images.new("RGB", size), size
    for top in range(0, height, _STRIP):
        bottom = min(top + _STRIP, height)
        source = (0, top * image.height / height, image.width, bottom * image.height / height)
        small.paste(image.resize((width, bottom - top), Resampling.BOX, source), (0, top))
    return small


def _drawing(bands: Callable[[Cast], list[Band]], cast: Cast, alt: str, width: int = _LESSER) -> Drawing:
    def scaled(box: Box) -> Box:
        left, top, right, bottom = (round(side * width / WIDTH) for side in box)
        return left, top, right, bottom

    laid, alt = bands(cast), named(alt, cast.names)
    boxes = {part: scaled(box) for part, box in locate(laid).items()}
    size = width, round(height_of(laid) * width / WIDTH)
    return Drawing(partial(_picture, bands, cast, alt, size), boxes, alt, size)


def _board_bands(
    date: actions.Date,
    standings: Sequence[farms.Standing],
    spaces: Sequence[SpaceView],
    specials: Sequence[SpecialView],
    last_space: str,
    lasting: Sequence[Label],
    cast: Cast,
) -> list[Band]:
    return [
        actions.calendar(date),
        actions.spaces(spaces, date.round, last_space, cast),
        actions.large_specials(specials, last_space, cast),
        cards.labels(lasting),
        farms.seats(standings, cast),
    ]


def _in_force(effect: LastingView) -> Label:
    card = effect.card
    until = f"Until round {effect.until}" if effect.until < ROUNDS else "In force"
    return Label(card.key, card.name, card.kind, emblem(card), 0, {}, until)


def board(view: View, cast: Cast) -> Drawing:
    spaces = [replace(space, closed="", text="") for space in view.spaces]
    specials = [replace(it, actions=tuple(replace(each, closed="") for each in it.actions)) for it in view.specials]
    lasting = list(map(_in_force, view.lasting))
    date, standings = actions.date_of(view), farms.standings(view)
    bands = partial(_board_bands, date, standings, spaces, specials, view.last_space, lasting)
    return _drawing(
        bands, cast, f"The action board {f'in round {view.round}' if view.round else 'before round 1'}.", WIDTH
    )


def _farm_bands(
    estate: farms.Estate, marks: Marks, change: Goods, played: Sequence[Label], note: str, cast: Cast
) -> list[Band]:
    yard = farms.whole if marks.labelled else farms.beside_goods
    return [yard(estate, cast, marks, change), cards.labels(played), farms.note(note)]


def farm(view: View, shown: FarmView, cast: Cast, marks: Marks, change: Goods) -> Drawing:
    """A farm with its goods and played cards. One whose cells are labelled is drawn as large as it can be."""
    people = tuple(person for person in shown.people if not person.place)
    bare = replace(shown, people=people, cards=(), hand={}, deliveries=(), placements=0, food_needed=0, fuel_needed=0)
    estate = farms.estate_of(view, shown)._replace(farm=bare)
    played = [cards.label_in_play(card, cast) for card in shown.cards]
    bands = partial(
        _farm_bands, estate, marks, change, played, f"{words.legend(shown)} {words.deliveries(shown)}".strip()
    )
    return _drawing(bands, cast, f"{who(shown.seat)}'s farm.", WIDTH if marks.labelled else _LESSER)


def _hand_bands(faces: Sequence[Face], cast: Cast) -> list[Band]:
    return [heading("Your hand" if faces else "Your hand is empty"), *cards.spread(faces, cast)]


def hand(faces: Sequence[Face], cast: Cast) -> Drawing:
    """What stands in a card's way is left out, since it changes with every good gained."""
    plain = [face._replace(card=replace(face.card, obstacle="")) for face in faces]
    return _drawing(partial(_hand_bands, plain), cast, "Your hand.")


def _pack_bands(title: str, faces: Sequence[Face], cast: Cast) -> list[Band]:
    return [heading(title), *cards.spread(faces, cast)]


def pack(title: str, faces: Sequence[Face], cast: Cast) -> Drawing:
    return _drawing(partial(_pack_bands, title, faces), cast, f"{title} in your pack.")


def _majors_bands(tops: Sequence[Label], covered: Sequence[Label], cast: Cast) -> list[Band]:
    beneath = [heading("Beneath those"), cards.labels(covered)] if covered else []
    return [heading("Major improvements" if tops else "No major improvement is left"), cards.labels(tops), *beneath]


def majors(view: View, cast: Cast) -> Drawing:
    tops = [cards.label_on_sale(pile[0]) for pile in view.majors if pile]
    covered = [cards.label_on_sale(card) for pile in view.majors for card in pile[1:]]
    return _drawing(partial(_majors_bands, tops, covered), cast, "The major improvements.")


def _score_bands(sheets: Score, over: bool, cast: Cast) -> list[Band]:
    return [scores.result(sheets, cast) if over else heading("If the game ended now"), scores.table(sheets, cast)]


def score(view: View, cast: Cast) -> Drawing:
    over = view.phase == "over"
    alt = words.sentence(words.result(view.score)) if over else "The score sheet."
    return _drawing(partial(_score_bands, view.score, over), cast, alt)
