"""The chat's screens on which a move is composed, a step at a time, and confirmed."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from bot.panels.agricola import composing, controls, looking
from bot.panels.agricola.cursor import Cursor
from bot.panels.screen import Button, PanelInput, Screen
from engine.agricola import groups
from engine.agricola.basics.goods import listed
from engine.agricola.view import Offer, Prompt, View
from engine.values import Preview
from render.agricola.art import board_is_desk, cards_picture, desk_picture, draft_picture
from render.agricola.cards import Face
from render.agricola.yard import Marks
from render.art import Picture

_LAST_ROW = 4
_LAST_ROW_BUTTONS = 4
_CARDS_SHOWN = 8
"""Whole rows of the picture, and enough for a hand's seven of one kind."""


def screen(inputs: PanelInput[View], cursor: Cursor) -> Screen:
    prompt = inputs.preview.view.prompt
    if composing.is_ready(inputs):
        text, buttons = composing.ready(inputs)
        return Screen(text, [buttons, looking.look_menu(inputs)], _farm(inputs, inputs.preview, Marks()))
    if prompt is None or prompt.kind == "optional":
        return _idle(inputs, cursor, prompt)
    if prompt.kind == "turn":
        return _turn(inputs, cursor, prompt)
    return _question(inputs, cursor, prompt)


def _farm(inputs: PanelInput[View], preview: Preview[View], marks: Marks) -> Callable[[], Picture]:
    return partial(draft_picture, inputs.view, preview.view, inputs.seat, inputs.names, marks)


def _idle(inputs: PanelInput[View], cursor: Cursor, prompt: Prompt | None) -> Screen:
    view = inputs.preview.view
    choices = controls.menus(controls.shelves(view, prompt.offers), 1, cursor) if prompt else []
    return Screen(
        composing.idle_text(inputs),
        [*choices, looking.look_menu(inputs), [looking.hand_button(inputs)]],
        partial(desk_picture, view, inputs.seat, inputs.names),
    )


def _turn(inputs: PanelInput[View], cursor: Cursor, prompt: Prompt) -> Screen:
    view = inputs.preview.view
    offers = [composing.foretold(inputs, offer) for offer in prompt.offers]
    why = [Button("Why can't I…?", Cursor(looking.WHY).act)] if looking.closed(view) else []
    return Screen(
        composing.turn_text(inputs, prompt),
        [
            *controls.menus(controls.shelves(view, offers), 3, cursor),
            looking.look_menu(inputs),
            [*composing.retreat(inputs), looking.hand_button(inputs), *why],
        ],
        partial(desk_picture, view, inputs.seat, inputs.names),
        repeats_board=not inputs.draft and not inputs.ahead and board_is_desk(view, inputs.seat),
    )


def _question(inputs: PanelInput[View], cursor: Cursor, prompt: Prompt) -> Screen:
    """Any question but the turn's: a grid for its cells, menus or buttons for the rest, and a button to close it."""
    view = inputs.preview.view
    asked = composing.question(inputs, cursor, prompt)
    cards, cells = looking.offered_cards(view, inputs.seat), asked.cells
    farm = view.farms[inputs.seat]
    shelved = composing.shelves(view, asked, asked.others)
    added = [offer for offer in cells if any(it.added and it.name in offer.cells for it in farm.cells)]
    if shelved:  # Discord has no row to spare for added cells, so they join the other choices
        bare = [replace(offer, note="", gives={}) for offer in added]  # the cells' notes say it once
        shelved = composing.shelves(view, asked, [*bare, *asked.others])

    hints, rows = [], []
    if cells or prompt.selected:
        rows = controls.grid(farm, controls.cell_acts(prompt, cells, inputs.draft), prompt.selected, added=not shelved)
        hints = [_grid_hint(prompt, cells, len(asked.tools)), *controls.cell_notes(prompt, cells)]
        if added and (shelved or len({it.row for it in farm.cells if it.added}) > 1):
            hints.insert(1, f"For {listed((offer.cells[0] for offer in added), 'or')}, use the row beneath the cells.")
    room = 1 if rows else 3
    notes: list[str] = []
    if cards or asked.proposed:
        rows += controls.menus(shelved, room, cursor)
    else:
        choices, notes = controls.few_or_menus(shelved, room, cursor)
        rows += choices
    if len(rows) < _LAST_ROW:
        rows.append(looking.look_menu(inputs))
    aside = Button("Read all the cards", Cursor(looking.OFFERED).act) if cards else looking.hand_button(inputs)
    rows.append([*composing.closing(inputs, asked), aside][:_LAST_ROW_BUTTONS])

    text = composing.question_text(inputs, asked, hints, notes)
    if cards and not cells:
        count = f"{_CARDS_SHOWN} of {len(cards)}" if len(cards) > _CARDS_SHOWN else ""
        faces = [Face(card) for card in cards[:_CARDS_SHOWN]]
        picture = partial(cards_picture, view, inputs.names, "Cards to choose from", count, faces)
        return Screen(text, rows, picture, small_print=True)
    if any(offer.space for offer in prompt.offers):
        return Screen(text, rows, partial(desk_picture, view, inputs.seat, inputs.names))
    marks = Marks(selected=prompt.selected, offered=asked.open_cells)
    return Screen(text, rows, _farm(inputs, composing.pictured(inputs, asked), marks))


def _grid_hint(prompt: Prompt, offers: Sequence[Offer], tools: int) -> str:
    if prompt.selected:
        return composing.adding_hint(prompt, "a blue cell") if offers else composing.LETTING_GO
    what = "" if offers[0].group == groups.CELLS else f"**{offers[0].group.heading}.** "
    switch = " For something else, use the row beneath them." if tools > 1 else ""
    return f"{what}Tap a blue cell: the buttons are laid out like your farm.{switch}"
