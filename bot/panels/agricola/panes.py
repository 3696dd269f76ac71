"""The map page's panes as anyone may read them: a picture, its text twin, and what each of its parts is."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.panels.agricola import looking
from bot.panels.screen import Act
from bot.panels.touch import Box, Pane, Region, Touch, Undrawn
from engine.agricola.basics.goods import Goods, listed
from engine.agricola.basics.goods import words as goods
from engine.agricola.state import ROUNDS
from engine.agricola.view import CardView, FarmView, SpaceView, View
from engine.values import who
from render.agricola import coming, words
from render.agricola import panes as drawings
from render.agricola.cards import Face
from render.agricola.layout import Cast, Part, cast_of
from render.agricola.yard import Marks

BOARD, HAND, MAJORS, SCORE = "board", "hand", "majors", "score"


class About(NamedTuple):
    """What a part is."""

    label: str
    note: str
    closed: str = ""
    """Why the viewer cannot use it, or when they could."""


class Tap(NamedTuple):
    """What a part is to the seat's move. With an ``action``, the part is read first and that button does the act."""

    act: Act | None
    note: str = ""
    warning: str = ""
    action: str = ""
    label: str = ""


class Sheet(NamedTuple):
    """A pane, before the seat's offers are laid on it."""

    key: str
    title: str
    drawing: drawings.Drawing
    lines: Iterable[str]
    parts: Mapping[Part, About]

    def pane(self, taps: Mapping[Part, Tap]) -> Pane:
        regions = []
        for part, (left, top, right, bottom) in self.drawing.boxes.items():
            shapes, about = [Box(left, top, right - left, bottom - top).corners], self.parts[part]
            if tap := taps.get(part):
                label, note = tap.label or about.label, _prose(tap.note, about.note)
                regions.append(Region(shapes, label, note, tap.act, bool(tap.action), tap.action, tap.warning))
            else:
                regions.append(Region(shapes, about.label, _prose(about.closed, about.note)))
        undrawn = Undrawn(self.drawing.alt, self.drawing.size)
        return Pane(self.key, self.title, self.drawing.picture, "\n".join(self.lines), regions, undrawn=undrawn)


def _prose(*sentences: str) -> str:
    return " ".join(map(words.sentence, filter(None, sentences)))


def farm_key(seat: int) -> str:
    return f"farm-{seat + 1}"


def _card(card: CardView, verdict: str = "") -> About:
    return About(card.name, words.reading(card), f"Not playable now. {card.obstacle}" if card.obstacle else verdict)


def _closed(reason: str) -> str:
    return reason and f"Closed to you. {reason}"


def _space(view: View, space: SpaceView) -> About:
    refill = f"It gains {goods(space.refill)} a round" if space.refill else ""
    facts = words.space_facts(view, space)
    return About(f"{space.name}: {facts}" if facts else space.name, _prose(space.text, refill), _closed(space.closed))


def board(view: View, cast: Cast) -> Sheet:
    to_come = _prose(*(line.replace("**", "").removeprefix("- ") for line in coming.lines(view)))
    parts = {Part("calendar"): About(f"Round {view.round} of {ROUNDS}" if view.round else "Card draft", to_come)}
    parts |= {Part("space", space.key): _space(view, space) for space in view.spaces}
    for card in view.specials:
        state = f"It takes a turn but no person, and its card is {words.special_state(card)}"
        for action in card.actions:
            about = About(action.name, _prose(action.text, state), _closed(action.closed))
            parts[Part("special", f"{card.key} {action.key}")] = about
    in_force = words.in_force(view)
    for effect, said in zip(view.lasting, in_force, strict=True):
        parts[Part("card", effect.card.key)] = About(said, effect.card.text)
    lines = [words.status(view), *(f"In force: {said}." for said in in_force)]
    lines += [f"Starting player: {who(view.starting)}.", *words.actions(view)]
    if view.disasters and view.moor and (touching := words.neighbours(view)):
        lines += ["**Which spaces touch, for Plague**", *touching]
    return Sheet(BOARD, "Board", drawings.board(view, cast), lines, parts)


def farm(view: View, shown: FarmView, cast: Cast, marks: Marks, change: Goods) -> Sheet:
    parts = {Part("cell", cell.name): About(cell.name, words.cell(shown, cell)) for cell in shown.cells}
    stock = _prose(words.holdings(shown), words.pieces(view, shown), words.deliveries(shown))
    parts |= {Part("supply"): About("Goods", stock)} | {Part("card", card.key): _card(card) for card in shown.cards}
    title = "My farm" if shown.seat == view.seat else f"{who(shown.seat)}'s farm"
    drawing = drawings.farm(view, shown, cast, marks, change)
    return Sheet(farm_key(shown.seat), title, drawing, words.estate(view, shown), parts)


def hand(view: View, cast: Cast) -> Sheet:
    """The seat's own cards, and after them any that it can see in other hands."""
    seen = looking.seen(view)
    faces = [*map(looking.judged, view.hand), *seen]
    parts = {Part("card", it.card.key): _card(it.card, it.verdict) for it in faces}
    lines = [f"- {words.face(it.card)} {words.sentence(it.verdict)}" for it in faces]
    drawing = drawings.hand([*map(Face, view.hand), *seen], cast)
    return Sheet(HAND, "My hand", drawing, lines or ["Your hand is empty."], parts)


def majors(view: View, cast: Cast) -> Sheet:
    lines = [
        f"- {words.face(pile[0], with_kind=False)}"
        + (f" Beneath it: {listed(card.name for card in pile[1:])}." if pile[1:] else "")
        for pile in view.majors
        if pile
    ]
    parts = {Part("card", pile[0].key): _card(pile[0]) for pile in view.majors if pile}
    for above, card in (pair for pile in view.majors for pair in pairwise(pile)):
        about = _card(card)
        parts[Part("card", card.key)] = about._replace(note=_prose(about.note, f"It lies beneath {above.name}"))
    return Sheet(MAJORS, "Majors", drawings.majors(view, cast), lines or ["None is left."], parts)


def score(view: View, cast: Cast) -> Sheet:
    result = [words.sentence(words.result(view.score))] if view.phase == "over" else []
    title = "Result" if result else "Score"
    return Sheet(SCORE, title, drawings.score(view, cast), [*result, *words.sheets(view.score)], {})


def resting_focus(view: View) -> str:
    """The pane to show someone who has nothing to tap."""
    return SCORE if view.phase == "over" else BOARD


def watch(view: View, names: Sequence[str]) -> Touch:
    cast = cast_of(names, len(view.farms))
    farms = [farm(view, shown, cast, Marks(), {}) for shown in view.farms]
    sheets = [board(view, cast), *farms, majors(view, cast), score(view, cast)]
    return Touch([sheet.pane({}) for sheet in sheets], resting_focus(view))
