"""The card draft's screens, for the chat and the map page: a pack to pick from, and the wait for the next."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bot.panels.agricola import composing, looking, panes, wording
from bot.panels.agricola.cursor import Cursor
from bot.panels.screen import HAND, Act, Button, Item, Menu, PanelInput, Row, Screen, confirm, step
from bot.panels.touch import Pane, Touch
from engine.agricola.basics.goods import counted, listed
from engine.agricola.view import CardView, Offer, View
from engine.values import who
from render.agricola import panes as drawings
from render.agricola import words
from render.agricola.art import cards_picture, desk_picture
from render.agricola.cards import Face
from render.agricola.layout import Part, cast_of
from render.agricola.yard import Marks

PACK = "pack"
"""The cursor. Its key is a kind of card to look at, or a card to read."""
_BUTTONS = 5
_ONE = {"occupation": "an occupation", "minor": "a minor improvement"}
_SEVERAL = {"occupation": "Occupations", "minor": "Minor improvements", "disaster": "Disasters"}


class _Choice(NamedTuple):
    card: CardView
    offer: Offer

    @property
    def act(self) -> Act:
        """The last card of a pick needs no Confirm, since the screen has shown all that the pick does."""
        return confirm(self.offer.move) if self.offer.ends else step(self.offer.move)


_Pack = dict[str, list[_Choice]]
"""By the kinds of card that are still to be chosen."""


def _pack(view: View) -> _Pack:
    offers = {offer.card: offer for offer in view.prompt.offers} if view.prompt else {}
    pack: _Pack = {}
    for card in view.pack:
        if card.key in offers:
            pack.setdefault(card.kind, []).append(_Choice(card, offers[card.key]))
    return pack


def _discards(pack: _Pack) -> bool:
    return any(choice.offer.move.startswith("discard") for choices in pack.values() for choice in choices)


def _names(cards: Sequence[CardView]) -> str:
    return listed(card.name for card in cards)


def _chosen(inputs: PanelInput[View]) -> list[CardView]:
    keys = [move.split()[-1] for move in inputs.draft]
    return [card for card in inputs.view.pack if card.key in keys]


def _so_far(inputs: PanelInput[View]) -> list[str]:
    chosen = _chosen(inputs)
    if not chosen:
        return []
    return [
        f"🗑️ Discarding {_names(chosen)}." if inputs.draft[0].startswith("discard") else f"✅ Keeping {_names(chosen)}."
    ]


def _hand_line(view: View) -> list[str]:
    return [f"-# Your hand so far: {', '.join(card.name for card in view.hand)}."] if view.hand else []


def _task(inputs: PanelInput[View], pack: _Pack) -> str:
    if "disaster" in pack:
        return "You may play it in place of a minor improvement, and it hits everyone."
    if not _discards(pack):
        return f"Keep {listed(_ONE[kind] for kind in pack)}."
    sizes = inputs.view.full_hand
    nouns = {kind: _ONE[kind].partition(" ")[2] for kind in pack}
    return f"Discard {listed(counted(len(pack[kind]) - sizes[kind], nouns[kind]) for kind in pack)}, and keep the rest."


def _what_follows(inputs: PanelInput[View], pack: _Pack) -> str:
    """What the tap that ends the pick does."""
    view = inputs.view
    if _discards(pack):
        return "settles your hand"
    if "disaster" in pack:
        return "keeps it for good, and the other leaves the game"
    if len(inputs.preview.view.hand) + 1 == sum(view.full_hand.values()):
        return "completes your hand"
    return f"confirms your pick and passes the pack to {who((inputs.seat + 1) % len(view.farms))}"


def _picking_text(inputs: PanelInput[View], pack: _Pack, reading: Sequence[CardView] = ()) -> str:
    view = inputs.preview.view
    assert view.prompt is not None
    head = [f"**{view.prompt.title}.** {_task(inputs, pack)}", *_so_far(inputs)]
    if not any(choice.offer.ends for choices in pack.values() for choice in choices):
        head.append("Tap a card." if inputs.on_page else "Tap a card's name below.")
    elif inputs.on_page:
        head.append(f"Tap a card. Its button {_what_follows(inputs, pack)}.")
    else:
        head.append(f"Tapping a card now {_what_follows(inputs, pack)}.")
    more = view.farms[inputs.seat].packs - 1
    foot = (
        [f"-# {counted(more, 'more pack is', 'more packs are')} waiting for you."]
        if more > 0 and "disaster" not in pack
        else []
    )
    return wording.message(inputs, head, [*map(words.face, reading), *_hand_line(inputs.view)], foot)


def _waiting_text(inputs: PanelInput[View]) -> str:
    view = inputs.view
    if len(view.hand) == sum(view.full_hand.values()):
        return f"**Your hand is complete.** Round 1 begins after the last picks of {listed(map(who, view.waiting))}."
    giver = who((inputs.seat - 1) % len(view.farms))
    return wording.message(inputs, [f"**Waiting for a pack from {giver}.**"], _hand_line(view), [])


def _ready(inputs: PanelInput[View]) -> tuple[str, list[Button]]:
    """For a whole pick that was not tapped, such as a hint."""
    text = "\n".join(["**Press Confirm to make this pick**, or Back to change it.", *_so_far(inputs)])
    return text, [Button("Confirm", confirm(), "success"), *composing.retreat(inputs)]


def _cards_screen(
    inputs: PanelInput[View], text: str, rows: list[Row], title: str, cards: Sequence[CardView]
) -> Screen:
    view = inputs.view
    if not cards:
        return Screen(text, rows, partial(desk_picture, view, inputs.seat, inputs.names))
    picture = partial(cards_picture, view, inputs.names, title, "", list(map(Face, cards)))
    return Screen(text, rows, picture, small_print=True)


def screen(inputs: PanelInput[View], cursor: Cursor) -> Screen:
    if inputs.on_page:
        return _on_page(inputs)
    nothing_kept = cursor.kind == HAND and not inputs.preview.view.hand  # then the pack is all the hand there is
    if not nothing_kept and (looked_at := looking.screen(inputs, cursor)):
        return looked_at
    if composing.is_ready(inputs):
        text, buttons = _ready(inputs)
        return _cards_screen(inputs, text, [buttons], "Your pick", _chosen(inputs))
    if pack := _pack(inputs.preview.view):
        return _picking(inputs, cursor, pack)
    return _cards_screen(inputs, _waiting_text(inputs), [looking.look_menu(inputs)], "Your hand", inputs.view.hand)


def _aside(inputs: PanelInput[View]) -> Button:
    if inputs.preview.view.hand:
        return looking.hand_button(inputs)
    return Button("My farm", Cursor(looking.PAGE, panes.farm_key(inputs.seat)).act)


def _picking(inputs: PanelInput[View], cursor: Cursor, pack: _Pack) -> Screen:
    """One kind at a time, as more than ten cards cannot be read in one picture."""
    cards = [choice.card for choices in pack.values() for choice in choices]
    asked = cursor.key if cursor.kind == PACK else ""
    reading = [card for card in cards if card.key == asked]
    last = [card.kind for card in _chosen(inputs) if inputs.draft[-1].endswith(f" {card.key}")]
    kind = next(it for it in (*(card.kind for card in reading), asked, *last, *pack) if it in pack)

    def button(choice: _Choice) -> Button:
        if _discards(pack):
            return Button(choice.card.name, choice.act, "danger" if choice.offer.ends else "plain", "🗑️")
        return Button(choice.card.name, choice.act, "success" if choice.offer.ends else "primary")

    buttons = list(map(button, pack[kind]))
    across = len(buttons) if len(buttons) <= _BUTTONS else (len(buttons) + 1) // 2
    texts = [
        Item(card.name, Cursor(PACK, card.key).act, wording.clip(card.text, 100), chosen=card in reading)
        for card in cards
    ]
    others = [Button(f"See the {_SEVERAL[it].lower()}", Cursor(PACK, it).act) for it in pack if it != kind]
    rows: list[Row] = [
        *(buttons[start : start + across] for start in range(0, len(buttons), across)),
        Menu("Read a card as text…", texts),
        [*others, *composing.retreat(inputs), _aside(inputs)],
    ]
    shown = [choice.card for choice in pack[kind]]
    return _cards_screen(inputs, _picking_text(inputs, pack, reading), rows, _SEVERAL[kind], shown)


def _pane(inputs: PanelInput[View], kind: str, choices: Sequence[_Choice]) -> Pane:
    cards = [choice.card for choice in choices]
    cast = cast_of(inputs.names, len(inputs.view.farms))
    sheet = panes.Sheet(
        f"{PACK}-{kind}",
        "Minors" if kind == "minor" else _SEVERAL[kind],
        drawings.pack(_SEVERAL[kind], list(map(Face, cards)), cast),
        [f"- {words.face(card)}" for card in cards],
        {Part("card", card.key): panes.About(card.name, words.reading(card)) for card in cards},
    )
    taps = {
        Part("card", it.card.key): panes.Tap(it.act, action=it.offer.label if it.offer.ends else "") for it in choices
    }
    return sheet.pane(taps)


def _on_page(inputs: PanelInput[View]) -> Screen:
    view, pack = inputs.view, _pack(inputs.preview.view)
    cast = cast_of(inputs.names, len(view.farms))
    farms = [panes.farm(view, farm, cast, Marks(), {}) for farm in view.farms]
    own, others = farms.pop(inputs.seat), [] if pack else farms  # more tabs would leave a phone little room for a pack
    rest = [panes.hand(view, cast), panes.board(view, cast), own, *others, panes.majors(view, cast)]
    shown = [*(_pane(inputs, kind, choices) for kind, choices in pack.items()), *(sheet.pane({}) for sheet in rest)]
    if composing.is_ready(inputs):
        text, buttons = _ready(inputs)
    else:
        text, buttons = _picking_text(inputs, pack) if pack else _waiting_text(inputs), composing.retreat(inputs)
    return Screen(text, [buttons] if buttons else [], touch=Touch(shown, shown[0].key))
