"""The map page's screens: a prompt's offers laid on the panes, and rows for those that have no place there."""

from collections.abc import Sequence

from bot.panels.agricola import composing, controls, panes, wording
from bot.panels.agricola.composing import Question
from bot.panels.agricola.cursor import Cursor
from bot.panels.agricola.looking import CARD_VERBS
from bot.panels.agricola.panes import Sheet, Tap
from bot.panels.screen import Menu, PanelInput, Row, Screen, step
from bot.panels.touch import Touch
from engine.agricola import groups
from engine.agricola.view import FarmView, Offer, View
from render.agricola.art import differences, gained
from render.agricola.layout import Part, cast_of
from render.agricola.yard import Marks
from render.palette import GHOST

_ALSO_ON_CARDS = ("free", "use", "sow")
"""These keep their place in the rows as well, since nothing else would send a player to the card."""
_TAGGED = "a cell with a blue tag"
_CARD_PLACES = {panes.HAND: "in your hand", panes.MAJORS: "among the major improvements"}

Taps = dict[str, dict[Part, Tap]]
"""By the key of the pane."""


def screen(inputs: PanelInput[View], cursor: Cursor) -> Screen:
    """Of the cursor only the tool counts, since all that the chat's other cursors show is on the panes."""
    view = inputs.preview.view
    prompt = view.prompt
    if composing.is_ready(inputs):
        text, buttons = composing.ready(inputs)
        touch = _touch(_sheets(inputs, inputs.view, view, Marks()), {}, panes.farm_key(inputs.seat))
        return Screen(text, [buttons], touch=touch)
    if prompt is not None and prompt.kind not in ("turn", "optional"):
        return _question(inputs, composing.question(inputs, cursor, prompt))
    sheets = _sheets(inputs, view, view, Marks())
    taps, rest = _lay(sheets, [composing.foretold(inputs, it) for it in prompt.offers] if prompt else [])
    text = composing.turn_text(inputs, prompt) if prompt and prompt.kind == "turn" else composing.idle_text(inputs)
    rows = [*_menus(controls.shelves(view, rest)), composing.retreat(inputs)]
    return Screen(text, list(filter(None, rows)), touch=_touch(sheets, taps, panes.resting_focus(view)))


def _sheets(inputs: PanelInput[View], table: View, after: View, marks: Marks) -> list[Sheet]:
    """The action board is as in ``table``, and the farms as in ``after``, with what the draft changes marked.

    The board and the score stay as everyone sees them wherever they can, so that a step redraws only the farm.
    """
    before, view = inputs.view, inputs.preview.view
    cast = cast_of(inputs.names, len(view.farms))

    def farm(old: FarmView, new: FarmView) -> Sheet:
        shown = marks._replace(labelled=True) if new.seat == inputs.seat else Marks()
        if changed := differences(old, new):
            shown = shown._replace(changed=changed, colour=GHOST)
        return panes.farm(after, new, cast, shown, gained(old, new))

    others = list(map(farm, before.farms, after.farms))
    own = others.pop(inputs.seat)
    hand = [panes.hand(view, cast)] if view.hands else []
    return [panes.board(table, cast), own, *hand, *others, panes.majors(view, cast), panes.score(before, cast)]


def _touch(sheets: Sequence[Sheet], taps: Taps, focus: str) -> Touch:
    return Touch([sheet.pane(taps.get(sheet.key, {})) for sheet in sheets], focus)


def _menus(shelved: Sequence[controls.Shelf]) -> list[Row]:
    return [Menu(f"{shelf.heading}…", shelf.items) for shelf in shelved]


def _part(offer: Offer) -> Part | None:
    """The space, special action or card that stands for an offer."""
    verb, _, rest = offer.move.partition(" ")
    if offer.space:
        return Part("special", rest) if verb == "special" else Part("space", offer.space)
    return Part("card", offer.card) if offer.card and verb in (*CARD_VERBS, *_ALSO_ON_CARDS) else None


def _tap(offer: Offer, part: Part, about: panes.About) -> Tap:
    if part.kind == "card":
        verb = "Build" if offer.group == groups.MAJORS else "Play"
        action = f"{verb} {offer.label}" if offer.move.startswith("play") else offer.label
        return Tap(step(offer.move), warning=offer.warning, action=action)
    said = [wording.change(offer.gives), "" if offer.note in about.note else offer.note]
    return Tap(step(offer.move), ". ".join(filter(None, said)), offer.warning)


def _lay(sheets: Sequence[Sheet], offers: Sequence[Offer]) -> tuple[Taps, list[Offer]]:
    """Put each offer on the first pane that shows its part. Gives those taps, and the offers that need a row."""
    taps: Taps = {}
    rest = []
    sheets = sorted(sheets, key=lambda sheet: sheet.key == panes.BOARD)  # a Disaster in force is below a farm too
    for offer in offers:
        part = _part(offer)
        sheet = next((sheet for sheet in sheets if part in sheet.parts), None)
        if part is None or sheet is None or part in taps.get(sheet.key, {}):
            rest.append(offer)
            continue
        taps.setdefault(sheet.key, {})[part] = _tap(offer, part, sheet.parts[part])
        if offer.move.startswith(_ALSO_ON_CARDS):
            rest.append(offer)
    return taps, rest


def _cell_taps(inputs: PanelInput[View], asked: Question) -> dict[Part, Tap]:
    """A tap uses the tool in hand. A cell that only another tool can take asks first."""
    taps = {}
    for offer in [*(it for offers in asked.tools.values() for it in offers), *asked.cells]:
        note = offer.note or wording.change(offer.gives)
        action = "" if controls.tool_of(offer.move) == asked.tool else offer.label
        taps[Part("cell", offer.cells[0])] = Tap(step(offer.move), note, offer.warning, action, offer.label)
    acts = controls.cell_acts(asked.prompt, asked.cells, inputs.draft)
    for it in asked.prompt.rectangles:
        taps[Part("cell", it.corner)] = Tap(acts[it.corner], label=f"Take the rectangle to {it.corner}")
    for name in asked.prompt.selected:
        let_go = Tap(acts.get(name), label=f"Leave out {name}")
        taps[Part("cell", name)] = let_go if name in acts else Tap(None, "The other cells need this one.")
    return taps


def _passed_over(view: View) -> Taps:
    """For cards that nothing stands in the way of, should the action in hand not offer them."""
    tap = Tap(None, "This action does not allow it, or you cannot pay for both.")
    cards = {panes.HAND: view.hand, panes.MAJORS: [card for pile in view.majors for card in pile]}
    return {key: {Part("card", it.key): tap for it in each if not it.obstacle} for key, each in cards.items()}


def _cell_hints(asked: Question) -> list[str]:
    if not asked.cells:
        return []
    group = asked.cells[0].group
    what = "" if group == groups.CELLS else f"**{group.heading}.** "
    tap = composing.adding_hint(asked.prompt, _TAGGED) if asked.prompt.selected else f"Tap {_TAGGED}."
    switch = " For something else, choose it below first." if len(asked.tools) > 1 else ""
    return [f"{what}{tap}{switch}", *controls.cell_notes(asked.prompt, asked.cells)]


def _question(inputs: PanelInput[View], asked: Question) -> Screen:
    view, prompt, home = inputs.preview.view, asked.prompt, panes.farm_key(inputs.seat)
    marks = Marks(selected=prompt.selected, offered=asked.open_cells)
    on_board = [offer for offer in prompt.offers if offer.space]
    sheets = _sheets(inputs, view if on_board else inputs.view, composing.pictured(inputs, asked).view, marks)
    taps, rest = _lay(sheets, asked.others)
    chosen_by_card = {step(it.move) for it in prompt.offers if it.move.startswith(CARD_VERBS)}
    card_panes = [it.key for it in sheets if any(tap.act in chosen_by_card for tap in taps.get(it.key, {}).values())]
    taps.setdefault(home, {}).update(_cell_taps(inputs, asked))
    if any(offer.move.startswith("play") for offer in prompt.offers):
        for key, passed_over in _passed_over(view).items():
            taps[key] = passed_over | taps.get(key, {})

    hints = _cell_hints(asked)
    if card_panes:
        places = " or ".join(_CARD_PLACES.get(key, "below your farm") for key in card_panes)
        hints.append(f"Tap a card {places} to read it and choose it.")
    if on_board:
        hints.append("Tap a space on the board.")
    rows, notes = _choices(view, asked, rest)
    focus = home if asked.cells else panes.BOARD if on_board else next(iter(card_panes), home)
    text = composing.question_text(inputs, asked, hints, notes)
    return Screen(
        text, list(filter(None, [*rows, composing.closing(inputs, asked)])), touch=_touch(sheets, taps, focus)
    )


def _choices(view: View, asked: Question, offers: Sequence[Offer]) -> tuple[list[Row], list[str]]:
    """A row for each heading: buttons where its choices are few and short, with their notes as lines of text."""
    rows: list[Row] = []
    notes = []
    for shelf in composing.shelves(view, asked, offers):
        if asked.proposed or not controls.are_few(shelf.items):
            rows += _menus([shelf])
        else:
            buttons, said = controls.as_buttons(shelf.items)
            rows += buttons
            notes += said
    return rows, notes
