"""Agricola behind the art contract, and the private pictures of its panel."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PIL.Image import Image

from engine.agricola.basics.goods import Goods
from engine.agricola.basics.goods import words as goods
from engine.agricola.view import CardView, Cell, FarmView, View
from engine.values import named, who
from render.agricola import actions, coming, farms, guide, pieces, scores, words
from render.agricola.cards import Face, spread
from render.agricola.layout import Band, Cast, cast_of, heading, stack
from render.agricola.yard import Marks
from render.art import Art, Caption, Page, Picture
from render.palette import GHOST

ALT = 1024
_CARDS_A_PAGE = 12


class _Leaf(NamedTuple):
    """A page: its label, its text twin, and the bands of its picture."""

    label: str
    lines: Callable[[], list[str]]
    bands: Callable[[Cast], list[Band]]


def _picture(view: View, names: Sequence[str], bands: Callable[[Cast], list[Band]], lines: Iterable[str]) -> Picture:
    cast = cast_of(names, len(view.farms))
    alt = named(" ".join(words.sentence(line.replace("**", "")) for line in lines if line), cast.names)
    return Picture(stack(bands(cast)), alt if len(alt) <= ALT else alt[: ALT - 1] + "…")


def _changed(view: View) -> list[tuple[FarmView, Marks]]:
    """Every farm that changed; before the first move, the one that is about to."""
    shown = [(view.farms[change.seat], Marks(change.cells)) for change in view.changes]
    return shown or [(view.farms[view.starting if view.turn is None else view.turn], Marks())]


def _losses(view: View) -> dict[int, Goods]:
    return {change.seat: {good: -count for good, count in change.lost.items()} for change in view.changes}


def _all_farms(view: View, cast: Cast) -> Band:
    changed = {change.seat: change.cells for change in view.changes}
    return farms.several(
        view, cast, [(farm, Marks(changed.get(farm.seat, ()))) for farm in view.farms], 2, _losses(view)
    )


def _ending(view: View, cast: Cast) -> list[Band]:
    if len(view.farms) == 1:
        estates = farms.beside_goods(farms.estate_of(view, view.farms[0]), cast, Marks(), {})
    else:
        ranked = sorted(view.farms, key=lambda farm: -farm.points)
        estates = farms.several(view, cast, [(farm, Marks()) for farm in ranked], 2 if len(ranked) < 5 else 3, None)
    return [scores.result(view.score, cast), estates, scores.table(view.score, cast)]


def _action_board(view: View, cast: Cast) -> list[Band]:
    spaces = actions.spaces(view.spaces, view.round, view.last_space, cast)
    return [actions.calendar(actions.date_of(view)), spaces, actions.specials(view, cast), actions.lasting(view)]


def _board(view: View, cast: Cast) -> list[Band]:
    if view.phase == "over":
        return _ending(view, cast)
    shown = _changed(view)
    if len(shown) > 1:
        shown.sort(key=lambda pair: pair[0].seat)
        below = farms.several(view, cast, shown, 3 if len(shown) % 2 else 2, _losses(view))
    else:
        farm, marks = shown[0]
        below = farms.beside_goods(farms.estate_of(view, farm), cast, marks, _losses(view).get(farm.seat, {}))
    return [*_action_board(view, cast), farms.seats(farms.standings(view), cast), below]


def _board_lines(view: View) -> list[str]:
    if view.phase == "over":
        return [*words.status(view).splitlines(), *map(words.holdings, view.farms)]
    changes = [f"{who(each.seat)}'s farm changed at {words.cells(each.cells)}" for each in view.changes if each.cells]
    changes += [f"{who(each.seat)} lost {goods(each.lost)}" for each in view.changes if each.lost]
    return [*words.status(view).splitlines(), *changes, words.holdings(_changed(view)[-1][0]), *words.actions(view)]


def _farm_leaf(view: View, farm: FarmView, whose: str) -> _Leaf:
    def bands(cast: Cast) -> list[Band]:
        changed = [cell for change in view.changes if change.seat == farm.seat for cell in change.cells]
        yard = farms.whole(farms.estate_of(view, farm), cast, Marks(changed, labelled=True), {})
        return [yard, farms.note(words.legend(farm)), farms.played(farm, cast), farms.note(words.deliveries(farm))]

    return _Leaf(f"{whose} farm", partial(words.estate, view, farm), bands)


def _cards_leaf(label: str, cards: Sequence[CardView], extra: Sequence[str] = (), *, kinds: bool = False) -> _Leaf:
    """``kinds`` is for a page whose label does not say what kind its cards are."""

    def bands(cast: Cast) -> list[Band]:
        notes = [farms.note(named(line, cast.names)) for line in extra]
        return [heading(named(label, cast.names)), *spread([Face(card) for card in cards], cast), *notes]

    return _Leaf(label, lambda: [*(words.face(card, with_kind=kinds) for card in cards), *extra], bands)


def _halves(key: str, label: str, cards: Sequence[CardView], *, kinds: bool = False) -> dict[str, _Leaf]:
    """No page for no cards, and two for more than read well in one picture."""
    if len(cards) <= _CARDS_A_PAGE:
        return {key: _cards_leaf(label, cards, kinds=kinds)} if cards else {}
    half = (len(cards) + 3) // 4 * 2
    return {
        key: _cards_leaf(f"{label}, 1 of 2", cards[:half], kinds=kinds),
        f"{key}-2": _cards_leaf(f"{label}, 2 of 2", cards[half:], kinds=kinds),
    }


def _leaves(view: View, reader: int | None = None) -> dict[str, _Leaf]:
    whose = ["My" if farm.seat == reader else f"{who(farm.seat)}'s" for farm in view.farms]
    leaves = {f"farm-{farm.seat + 1}": _farm_leaf(view, farm, whose[farm.seat]) for farm in view.farms}
    if len(view.farms) > 1:
        leaves["farms"] = _Leaf(
            "All farms",
            lambda: [f"{words.holdings(farm)} {words.yard(farm)}" for farm in view.farms],
            lambda cast: [_all_farms(view, cast)],
        )
    leaves["score"] = _Leaf(
        "Score sheet",
        lambda: words.sheets(view.score),
        lambda cast: [
            heading("Final score" if view.phase == "over" else "If the game ended now"),
            scores.table(view.score, cast),
            scores.itemised(view.score, cast),
        ],
    )
    if view.coming:
        leaves["rounds"] = _Leaf(coming.TITLE, partial(coming.lines, view), partial(coming.bands, view))
    leaves |= _halves("majors", "Major improvements", [stack[0] for stack in view.majors if stack])
    leaves |= _halves("covered", "Majors beneath others", [card for stack in view.majors for card in stack[1:]])
    for farm in view.farms:
        leaves |= _halves(f"cards-{farm.seat + 1}", f"{whose[farm.seat]} played cards", farm.cards, kinds=True)
    if view.lasting:
        cards = [effect.card for effect in view.lasting]
        leaves["disasters"] = _cards_leaf("Disasters in force", cards, list(map(words.sentence, words.in_force(view))))
    if view.disasters and view.moor:
        rule = "Plague infects everyone on one space and on the spaces that share an edge with it."
        leaves["map"] = _Leaf(
            "Plague's map of the action board",
            lambda: [rule, *words.neighbours(view)],
            lambda cast: [heading("Which spaces touch"), actions.plague_map(view, cast), farms.note(rule)],
        )
    return leaves


class AgricolaArt(Art[View]):
    """Nothing here shows a hand, whoever's view it is given."""

    def board(self, view: View, names: Sequence[str]) -> Picture:
        return _picture(view, names, partial(_board, view), _board_lines(view))

    def status(self, view: View) -> str:
        return words.status(view)

    def text(self, view: View) -> str:
        return words.twin(view)

    def guide_picture(self, key: str) -> Picture:
        return guide.picture(key)

    def piece(self, line: str, was: str = "") -> Image:
        return pieces.draw(line, was)

    def piece_caption(self, line: str) -> Caption:
        return pieces.caption(line)

    def pages(self, view: View) -> list[Page]:
        return [Page(key, leaf.label) for key, leaf in _leaves(view).items()]

    def page(self, view: View, key: str, names: Sequence[str]) -> tuple[Picture, str]:
        leaf = _leaves(view)[key]
        lines = [f"**{leaf.label}**", *leaf.lines()]
        return _picture(view, names, leaf.bands, lines), "\n".join(lines)


def pages_for(view: View, seat: int) -> list[Page]:
    """The pages as that seat would call them: "My farm" for its own."""
    return [Page(key, leaf.label) for key, leaf in _leaves(view, seat).items()]


def page_lines(view: View, key: str) -> list[str]:
    """A page's text twin, without drawing it. Raises KeyError."""
    return _leaves(view)[key].lines()


def desk_picture(view: View, seat: int, names: Sequence[str]) -> Picture:
    """The action board above this seat's own farm."""
    farm = view.farms[seat]

    def bands(cast: Cast) -> list[Band]:
        return [*_action_board(view, cast), farms.beside_goods(farms.estate_of(view, farm), cast, Marks(), {})]

    return _picture(view, names, bands, [words.holdings(farm), *words.actions(view)])


def board_is_desk(view: View, seat: int) -> bool:
    """Whether the one farm under the shared board's spaces is this seat's, as in :func:`desk_picture`."""
    return [farm.seat for farm, _ in _changed(view)] == [seat]


def differences(before: FarmView, after: FarmView) -> list[str]:
    """The cells that are not as they were, in themselves or in the shape of their pasture."""

    def look(farm: FarmView, cell: Cell) -> object:
        pasture = None if cell.pasture is None else farm.pastures[cell.pasture]
        return replace(cell, pasture=None), pasture, cell.ground == "room" and farm.house

    old = {cell.name: look(before, cell) for cell in before.cells}
    return [cell.name for cell in after.cells if old.get(cell.name) != look(after, cell)]


def gained(before: FarmView, after: FarmView) -> Goods:
    return {good: count - before.goods[good] for good, count in after.goods.items() if count != before.goods[good]}


def draft_picture(before: View, after: View, seat: int, names: Sequence[str], marks: Marks) -> Picture:
    """A seat's farm as a draft would leave it, and any card that it adds. If it plays a Disaster, every farm."""
    farm, had = after.farms[seat], {card.key for card in before.farms[seat].cards}
    added = [Face(card) for card in farm.cards if card.key not in had]
    pairs = list(zip(before.farms, after.farms, strict=True))
    shown = [(new, Marks(differences(old, new), GHOST)) for old, new in pairs]
    gains = {new.seat: gained(old, new) for old, new in pairs}
    own = marks._replace(changed=shown[seat][1].changed, colour=GHOST, labelled=True)
    struck = len(shown) > 1 and not marks.offered and any(face.card.kind == "disaster" for face in added)

    def bands(cast: Cast) -> list[Band]:
        if struck:
            return [heading("What it would do"), *spread(added, cast), farms.several(after, cast, shown, 2, gains)]
        yard = farms.whole(farms.estate_of(after, farm), cast, own, gains[seat])
        return [yard, farms.note(words.legend(farm)), *spread(added, cast)]

    lines = list(map(words.holdings, after.farms)) if struck else words.estate(after, farm)
    return _picture(after, names, bands, ["As your move would leave it", *lines])


def cards_picture(view: View, names: Sequence[str], title: str, aside: str, faces: Sequence[Face]) -> Picture:
    """A few cards. The alt text leaves them out, since they may be a hand; the panel's text has them."""

    def bands(cast: Cast) -> list[Band]:
        return [heading(named(title, cast.names), aside), *spread(faces, cast)]

    return _picture(view, names, bands, [title, "They are also named in the message or on its controls"])


ART = AgricolaArt()
