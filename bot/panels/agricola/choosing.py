"""The screens on which a move is composed, a step at a time, and confirmed."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from bot.panels.agricola import controls, looking, wording
from bot.panels.agricola.cursor import Cursor
from bot.panels.screen import BACK, CLEAR, Button, Item, PanelInput, Screen, confirm, step
from engine.agricola import groups
from engine.agricola.basics.goods import listed
from engine.agricola.view import Offer, Prompt, View
from engine.values import Preview, who
from render.agricola.art import cards_picture, desk_picture, draft_picture
from render.agricola.cards import Face
from render.agricola.words import sentence
from render.agricola.yard import Marks
from render.art import Picture

_CLOSERS = ("accept", "fence", "done")
"""The moves that end a question. A prompt has at most one, and it gets a button of its own."""
_CARD_SPACES = ("improvement", "occupation")
_LAST_ROW = 4
_CARDS_SHOWN = 6
_PRIVATE = "Nobody sees anything until you confirm."


def screen(inputs: PanelInput[View], cursor: Cursor) -> Screen:
    prompt = inputs.preview.view.prompt
    if inputs.draft and (inputs.preview.complete or prompt is None):
        return _ready(inputs)
    if prompt is None or prompt.kind == "optional":
        return _idle(inputs, cursor, prompt)
    if prompt.kind == "turn":
        return _turn(inputs, cursor, prompt)
    return _question(inputs, cursor, prompt)


def _commit_word(inputs: PanelInput[View]) -> str:
    return "Queue" if inputs.ahead else "Confirm"


def _retreat(inputs: PanelInput[View]) -> list[Button]:
    if len(inputs.draft) > 1:
        return [Button("Back", BACK), Button("Start again", CLEAR)]
    return [Button("Back", BACK)] if inputs.draft else []


def _farm(inputs: PanelInput[View], preview: Preview[View], marks: Marks) -> Callable[[], Picture]:
    return partial(draft_picture, inputs.view, preview.view, inputs.seat, inputs.names, marks)


def _so_far(inputs: PanelInput[View]) -> list[str]:
    told = wording.story(inputs.preview)
    return ["So far:", *told] if told else []


def _idle(inputs: PanelInput[View], cursor: Cursor, prompt: Prompt | None) -> Screen:
    view = inputs.preview.view
    lead = f"**Waiting for {listed(map(who, view.waiting))}.**" if view.waiting else inputs.art.status(view)
    extra = ["You may make one of the moves below meanwhile; nobody is waiting for it."] if prompt else []
    choices = controls.menus(controls.shelves(view, prompt.offers), 1, cursor) if prompt else []
    return Screen(
        wording.message(inputs, [lead, *extra], [], [wording.needs(view, inputs.seat)]),
        [*choices, looking.look_menu(inputs), [looking.hand_button(inputs)]],
        partial(desk_picture, view, inputs.seat, inputs.names),
    )


def _foretold(inputs: PanelInput[View], offer: Offer) -> Offer:
    """A space that would play a card without asking which, since only one is possible, names the card."""
    view = inputs.preview.view
    if not offer.ends or not any(it.key == offer.space and it.icon in _CARD_SPACES for it in view.spaces):
        return offer
    had = {card.key for card in view.farms[inputs.seat].cards}
    added = [card.name for card in inputs.peek([offer.move]).view.farms[inputs.seat].cards if card.key not in had]
    return replace(offer, note=f"{listed(added)} is the only card open to you here.") if added else offer


def _turn(inputs: PanelInput[View], cursor: Cursor, prompt: Prompt) -> Screen:
    view = inputs.preview.view
    left = view.farms[inputs.seat].placements
    lead = "Plan your next turn." if inputs.ahead else "Your turn."
    people = "your last person this round" if left == 1 else f"one of your {left} people"
    specials = any(offer.group == groups.SPECIAL_ACTIONS for offer in prompt.offers)
    special = ", or take a special action, which needs no person" if specials else ""
    head = [f"**{lead}** Choose below where to send {people}{special}.", f"-# {_PRIVATE}"]
    why = [Button("Why can't I…?", Cursor(looking.WHY).act)] if looking.closed(view) else []
    return Screen(
        wording.message(inputs, head, _so_far(inputs), [wording.needs(view, inputs.seat)]),
        [
            *controls.menus(controls.shelves(view, [_foretold(inputs, it) for it in prompt.offers]), 3, cursor),
            looking.look_menu(inputs),
            [*_retreat(inputs), looking.hand_button(inputs), *why],
        ],
        partial(desk_picture, view, inputs.seat, inputs.names),
    )


def _last_chance(inputs: PanelInput[View], outcome: Preview[View]) -> list[str]:
    placing = outcome.complete and inputs.view.farms[inputs.seat].placements
    return wording.last_chance(outcome.view, inputs.seat) if placing else []


def _ready(inputs: PanelInput[View]) -> Screen:
    before, after = inputs.view, inputs.preview.view
    alarms = wording.warnings(before, after, inputs.seat)
    disaster = any(event.headline for event in inputs.preview.events)
    foot = [*wording.others_asked(before, after, inputs.seat), *alarms, *_last_chance(inputs, inputs.preview)]
    foot.append(wording.needs(after, inputs.seat))
    head = [f"**Press {_commit_word(inputs)} to make this move**, or Back to change it."]
    commit = Button(_commit_word(inputs), confirm(), "danger" if alarms or disaster else "success")
    return Screen(
        wording.message(inputs, head, wording.story(inputs.preview), foot),
        [[commit, *_retreat(inputs)], looking.look_menu(inputs)],
        _farm(inputs, inputs.preview, Marks()),
    )


def _closing_button(inputs: PanelInput[View], offer: Offer, outcome: Preview[View]) -> Button:
    """One tap commits, if the screen has shown all that the move would do."""
    if offer.move == "fence":
        return Button(wording.clip(f"{offer.label}: {offer.note}", 80), step(offer.move), "success")
    if not outcome.complete:
        return Button(wording.clip(offer.label, 80), step(offer.move), "danger" if offer.warning else "success")
    word = _commit_word(inputs)
    if offer.move == "accept":
        label = f"{word} the proposal"
    elif inputs.draft:
        label = f"{word} without it" if offer.declines else word
    else:
        label = offer.label
    return Button(label, confirm(offer.move), "danger" if offer.warning else "success")


def _tool(inputs: PanelInput[View], cursor: Cursor, tools: Sequence[str]) -> str:
    """The one that was asked for, else the one that was used last, else the first."""
    wanted = [cursor.key] if cursor.kind == controls.TOOL else []
    wanted += [controls.tool_of(move) for move in inputs.draft[-1:]]
    return next((tool for tool in (*wanted, *tools) if tool in tools), "")


def _outlook(inputs: PanelInput[View], closer: Offer, outcome: Preview[View]) -> list[str]:
    """What the closing move would add to the draft's story."""
    further = wording.story(outcome)[len(inputs.preview.events) :]
    if closer.move == "accept":
        return ["**Proposal:**", *further]
    return ["If you stop here:", *further] if closer.move == "done" and further else []


def _title(prompt: Prompt, closer: Offer | None) -> str:
    if prompt.kind == "fence" and closer and closer.move == "done":
        more = ", or add or split a pasture" if len(prompt.offers) > 1 else ""
        return f"Fenced. Finish with the green button{more}."
    return sentence(prompt.title)


def _question(inputs: PanelInput[View], cursor: Cursor, prompt: Prompt) -> Screen:
    """Any question but the turn's: a grid for its cells, menus or buttons for the rest, and a button to close it."""
    view = inputs.preview.view
    closer = next((offer for offer in prompt.offers if offer.move in _CLOSERS), None)
    proposed = closer is not None and closer.move == "accept"
    outcome = inputs.peek([closer.move]) if closer else inputs.preview
    cards = looking.offered_cards(view, inputs.seat)
    tools = controls.tools(prompt.offers)
    tool = _tool(inputs, cursor, list(tools))
    cells = tools.get(tool, [])

    placed = {offer.move for offers in tools.values() for offer in offers}
    shelved = controls.shelves(view, [it for it in prompt.offers if it is not closer and it.move not in placed])
    if proposed and shelved:
        shelved = [controls.Shelf("Or change it first", [item for it in reversed(shelved) for item in it.items])]
    if len(tools) > 1:
        tabs = [
            Item(it[0].group.heading, Cursor(controls.TOOL, key).act, chosen=key == tool) for key, it in tools.items()
        ]
        shelved.insert(0, controls.Shelf("What to place", tabs))

    body, rows = _so_far(inputs), []
    if cells or prompt.selected:
        rows = controls.grid(view.farms[inputs.seat], cells, prompt.selected, inputs.draft[-1] if inputs.draft else "")
        body += [_grid_hint(prompt, cells, len(tools)), *controls.cell_notes(cells)]
    if closer and closer.move == "fence":
        body.append("Press **Fence** when the pasture has all its cells.")
    room = 1 if rows else 3
    if cards or proposed:
        rows += controls.menus(shelved, room, cursor)
    else:
        choices, notes = controls.few_or_menus(shelved, room, cursor)
        rows += choices
        body += notes
    if len(rows) < _LAST_ROW:
        rows.append(looking.look_menu(inputs))
    aside = Button("Read all the cards", Cursor(looking.OFFERED).act) if cards else looking.hand_button(inputs)
    rows.append([*([_closing_button(inputs, closer, outcome)] if closer else []), *_retreat(inputs), aside])

    foot = _outlook(inputs, closer, outcome) if closer else []
    foot += [f"⚠️ **{closer.warning}**"] if closer and closer.warning else []
    foot += _last_chance(inputs, outcome) if closer else []
    foot += [] if prompt.kind == "feed" else [wording.needs(view, inputs.seat)]
    text = wording.message(inputs, [f"**{_title(prompt, closer)}** {prompt.detail}".rstrip()], body, foot)
    if cards and not cells:
        count = f"{_CARDS_SHOWN} of {len(cards)}" if len(cards) > _CARDS_SHOWN else ""
        faces = [Face(card) for card in cards[:_CARDS_SHOWN]]
        return Screen(text, rows, partial(cards_picture, view, inputs.names, "Cards to choose from", count, faces))
    if any(offer.space for offer in prompt.offers):
        return Screen(text, rows, partial(desk_picture, view, inputs.seat, inputs.names))
    marks = Marks(selected=prompt.selected, offered=[offer.cells[0] for offer in cells])
    return Screen(text, rows, _farm(inputs, inputs.preview if closer and closer.move == "done" else outcome, marks))


def _grid_hint(prompt: Prompt, offers: Sequence[Offer], tools: int) -> str:
    if prompt.selected:
        return "Tap a blue cell to add it." if offers else ""
    what = "" if offers[0].group == groups.CELLS else f"**{offers[0].group.heading}.** "
    switch = " For something else, use the row beneath them." if tools > 1 else ""
    return f"{what}Tap a blue cell: the buttons are laid out like your farm.{switch}"
