"""The screens that only show something: the hand, the public pages, and why a space is closed."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from bot.panels.agricola import wording
from bot.panels.agricola.cursor import MOVE, Cursor
from bot.panels.screen import HAND, MAX_TEXT, Button, Item, Menu, PanelInput, Row, Screen
from engine.agricola.basics.goods import words as goods
from engine.agricola.view import CardView, SpaceView, SpecialAction, View
from engine.values import who
from render.agricola import words
from render.agricola.art import cards_picture, desk_picture, page_lines, pages_for
from render.agricola.cards import Face
from render.jobs import page_picture

PAGE, TEXT, WHY, GUIDE, SEEN, OFFERED = "page", "text", "why", "spaces", "seen", "cards"
CARD_VERBS = ("play", "return", "discard")
"""The moves that choose a card."""
_CARDS_A_PAGE = 20
"""More than a hand holds."""
_WHEN = {
    "occupation": "Playable at an occupation space",
    "minor": "Playable with a minor improvement action",
    "major": "Affordable with an improvement action",
    "disaster": "Playable in place of a minor improvement",
}


def screen(inputs: PanelInput[View], cursor: Cursor) -> Screen | None:
    """What the cursor asks to see; None if that is the seat's move, or is no longer there."""
    view = inputs.preview.view
    if cursor.kind == HAND and not view.hand:
        cursor = Cursor(PAGE, f"farm-{inputs.seat + 1}")
    if cursor.kind in (PAGE, TEXT):
        return _page(inputs, cursor)
    if cursor.kind in (WHY, GUIDE):
        title, lines = ("Closed to you", closed(view)) if cursor.kind == WHY else ("The action spaces", _guide(view))
        shown, turning = _leaf_through(inputs, cursor, title, lines or ["Everything is open to you."])
        return Screen(shown, _ways_on(inputs, cursor, turning), partial(desk_picture, view, inputs.seat, inputs.names))
    if cursor.kind == HAND:
        return _cards(inputs, cursor, "Your hand", [judged(card) for card in view.hand])
    if cursor.kind == SEEN and view.seen:
        return _cards(inputs, cursor, "What you can see", seen(view))
    if cursor.kind == OFFERED and (cards := offered_cards(view, inputs.seat)):
        return _cards(inputs, cursor, "Cards to choose from", [Face(card) for card in cards])
    return None


def look_menu(inputs: PanelInput[View], cursor: Cursor = MOVE) -> Menu:
    """Every other screen."""
    view = inputs.preview.view
    places = [("My hand", Cursor(HAND))] if view.hand else []
    places += [("Cards that I can see in other hands", Cursor(SEEN))] if view.seen else []
    places += [(page.label, Cursor(PAGE, page.key)) for page in pages_for(view, inputs.seat)]
    places += [("What each action space does", Cursor(GUIDE))]
    items = [Item(label, place.act, chosen=place[:2] == cursor[:2]) for label, place in places]
    return Menu("Look at farms, cards or the score…", items)


def hand_button(inputs: PanelInput[View]) -> Button:
    return Button("My hand" if inputs.preview.view.hand else "My farm", Cursor(HAND).act)


def closed(view: View) -> list[str]:
    """Each reason, with the spaces and special actions that it closes."""
    places: list[SpaceView | SpecialAction] = [*view.spaces, *(it for card in view.specials for it in card.actions)]
    still_open = {place.key for place in places if not place.closed}  # an action may be on two cards
    by_reason: dict[str, dict[str, str]] = {}
    for place in places:
        names = by_reason.setdefault(place.closed, {})
        if place.key not in still_open:
            names[place.key] = place.name
    return [f"- **{', '.join(names.values())}**: {reason}" for reason, names in by_reason.items() if names]


def offered_cards(view: View, seat: int) -> list[CardView]:
    """The cards that the prompt asks the seat to choose between."""
    known = {card.key: card for cards in (view.hand, view.farms[seat].cards, *view.majors) for card in cards}
    offers = view.prompt.offers if view.prompt else ()
    return [known[it.card] for it in offers if it.card in known and it.move.startswith(CARD_VERBS)]


def _guide(view: View) -> list[str]:
    actions = {action.key: action for card in view.specials for action in card.actions}
    lines = [
        f"- **{space.name}**: {space.text}" + (f" Gains {goods(space.refill)} a round." if space.refill else "")
        for space in view.spaces
    ]
    if actions:
        lines.append("A special action takes your turn but no person. A card that another player holds costs 2 food.")
    return lines + [f"- **{action.name}**: {action.text}" for action in actions.values()]


def judged(card: CardView) -> Face:
    return Face(card, card.obstacle or _WHEN[card.kind], not card.obstacle)


def seen(view: View) -> list[Face]:
    return [Face(card, f"In {who(seat)}'s hand") for seat, cards in view.seen.items() for card in cards]


def _turning(cursor: Cursor, page: int, pages: int, what: str) -> list[Button]:
    if pages == 1:
        return []
    return [
        Button(f"Earlier {what}", cursor._replace(page=page - 1).act if page else None),
        Button(f"More {what}", cursor._replace(page=page + 1).act if page + 1 < pages else None),
    ]


def _leaf_through(
    inputs: PanelInput[View], cursor: Cursor, title: str, lines: Sequence[str]
) -> tuple[str, list[Button]]:
    """The cursor's page of a long text, and the buttons that turn it."""
    head, foot = f"**{title}**", wording.needs(inputs.preview.view, inputs.seat)
    pages = wording.paginate(lines, inputs.names, MAX_TEXT - wording.length([head, foot], inputs.names))
    page = min(cursor.page, len(pages) - 1)
    return "\n".join([head, *pages[page], foot]), _turning(cursor, page, len(pages), "text")


def _ways_on(inputs: PanelInput[View], cursor: Cursor, turning: Sequence[Button]) -> list[Row]:
    moving = inputs.due or inputs.ahead or inputs.draft
    back = Button("Back to my move" if moving else "Back to the board", MOVE.act, "primary")
    return [look_menu(inputs, cursor), [back, *turning]]


def _page(inputs: PanelInput[View], cursor: Cursor) -> Screen | None:
    """A public page as its picture, or on request as its text twin."""
    view = inputs.preview.view
    title = next((page.label for page in inputs.art.pages(view) if page.key == cursor.key), None)
    if title is None:
        return None
    if inputs.draft:
        title += ", with your unconfirmed move"
    pictured = Cursor(PAGE, cursor.key)
    if cursor.kind == TEXT:
        shown, turning = _leaf_through(inputs, cursor, title, page_lines(view, cursor.key))
        return Screen(shown, _ways_on(inputs, pictured, [Button("As a picture", pictured.act), *turning]))
    return Screen(
        f"**{title}**\n{wording.needs(view, inputs.seat)}",
        _ways_on(inputs, pictured, [Button("As text", Cursor(TEXT, cursor.key).act)]),
        partial(page_picture, inputs.art, view, cursor.key, inputs.names),
        small_print=True,
    )


def _card_line(face: Face) -> str:
    return words.face(face.card) + (f"\n-# {_mark(face)} {face.verdict}" if face.verdict else "")


def _mark(face: Face) -> str:
    return "✅" if face.good else "🚫" if face.card.obstacle else "🃏"


def _brief_line(face: Face) -> str:
    reason = f": {face.verdict}" if face.verdict and not face.good else ""
    return f"{_mark(face)} **{face.card.name}**{reason}"


def _card_lines(inputs: PanelInput[View], faces: Sequence[Face], read: str, room: int) -> list[str]:
    """Every card's text if that fits. Otherwise a line for each, after the text of the one being read."""
    whole = [_card_line(face) for face in faces if face.card.key == read]
    others = [face for face in faces if face.card.key != read]
    names = " · ".join(f"{_mark(face)} {face.card.name}" for face in others)
    forms = [list(map(_card_line, faces)), [*whole, *map(_brief_line, others)], [*whole, names]]
    return next((lines for lines in forms if wording.length(lines, inputs.names) <= room), forms[-1])


def _cards(inputs: PanelInput[View], cursor: Cursor, title: str, faces: Sequence[Face]) -> Screen:
    """The picture has every card whole. The menu gives any one of them as text, and keeps the picture."""
    view = inputs.preview.view
    playable = f" You could play {sum(face.good for face in faces)} of {len(faces)} now." if cursor.kind == HAND else ""
    head, foot = [f"**{title}.**{playable}"], [wording.needs(view, inputs.seat)]
    pages = ceil(len(faces) / _CARDS_A_PAGE)
    page = min(cursor.page, pages - 1)
    shown = faces[page * _CARDS_A_PAGE : (page + 1) * _CARDS_A_PAGE]
    lines = _card_lines(inputs, shown, cursor.key, MAX_TEXT - wording.length(head + foot, inputs.names))
    index = [
        Item(
            face.card.name,
            Cursor(cursor.kind, face.card.key, page).act,
            wording.clip(face.card.text, 100),
            chosen=face.card.key == cursor.key,
            emoji=_mark(face),
        )
        for face in shown
    ]
    place = Cursor(cursor.kind, "", page)
    return Screen(
        wording.message(inputs, head, lines, foot),
        [Menu("Read a card…", index), *_ways_on(inputs, place, _turning(place, page, pages, "cards"))],
        partial(cards_picture, view, inputs.names, title, f"{page + 1} of {pages}" if pages > 1 else "", shown),
        small_print=True,
    )
