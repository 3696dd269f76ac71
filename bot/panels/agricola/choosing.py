"""The screens on which a move is composed, a step at a time, and confirmed."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from bot.panels.agricola import controls, looking, wording
from bot.panels.agricola.cursor import Cursor
from bot.panels.screen import BACK, CLEAR, Button, Desk, Item, Screen, confirm, step
from engine.agricola.goods import listed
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


def screen(desk: Desk[View], cursor: Cursor) -> Screen:
    prompt = desk.preview.view.prompt
    if desk.draft and (desk.preview.complete or prompt is None):
        return _ready(desk)
    if prompt is None or prompt.kind == "optional":
        return _idle(desk, cursor, prompt)
    if prompt.kind == "turn":
        return _turn(desk, cursor, prompt)
    return _question(desk, cursor, prompt)


def _commit_word(desk: Desk[View]) -> str:
    return "Queue" if desk.ahead else "Confirm"


def _retreat(desk: Desk[View]) -> list[Button]:
    return [Button("Back", BACK)] * bool(desk.draft) + [Button("Start again", CLEAR)] * (len(desk.draft) > 1)


def _farm(desk: Desk[View], preview: Preview[View], marks: Marks) -> Callable[[], Picture]:
    return partial(draft_picture, desk.view, preview.view, desk.seat, desk.names, marks)


def _so_far(desk: Desk[View]) -> list[str]:
    told = wording.story(desk.preview)
    return ["So far:", *told] if told else []


def _idle(desk: Desk[View], cursor: Cursor, prompt: Prompt | None) -> Screen:
    view = desk.preview.view
    lead = f"**Waiting for {listed(map(who, view.waiting))}.**" if view.waiting else desk.art.status(view)
    extra = ["You may make one of the moves below meanwhile; nobody is waiting for it."] if prompt else []
    choices = controls.menus(controls.shelves(view, prompt.offers), 1, cursor) if prompt else []
    return Screen(
        wording.message(desk, [lead, *extra], [], [wording.needs(view, desk.seat)]),
        [*choices, looking.look_menu(desk), [looking.hand_button(desk)]],
        partial(desk_picture, view, desk.seat, desk.names),
    )


def _foretold(desk: Desk[View], offer: Offer) -> Offer:
    """A space that would play a card without asking which, since only one is possible, names the card."""
    view = desk.preview.view
    if not offer.ends or not any(it.key == offer.space and it.icon in _CARD_SPACES for it in view.spaces):
        return offer
    had = {card.key for card in view.farms[desk.seat].cards}
    added = [card.name for card in desk.peek([offer.move]).view.farms[desk.seat].cards if card.key not in had]
    return replace(offer, note=f"{listed(added)} is the only card open to you here.") if added else offer


def _turn(desk: Desk[View], cursor: Cursor, prompt: Prompt) -> Screen:
    view = desk.preview.view
    left = view.farms[desk.seat].placements
    lead = "Plan your next turn." if desk.ahead else "Your turn."
    people = "your last person this round" if left == 1 else f"one of your {left} people"
    special = ", or take a special action, which needs no person" * any(
        offer.move.startswith("special") for offer in prompt.offers
    )
    head = [f"**{lead}** Choose below where to send {people}{special}.", f"-# {_PRIVATE}"]
    why = [Button("Why can't I…?", Cursor(looking.WHY).act)] if looking.closed(view) else []
    return Screen(
        wording.message(desk, head, _so_far(desk), [wording.needs(view, desk.seat)]),
        [
            *controls.menus(controls.shelves(view, [_foretold(desk, it) for it in prompt.offers]), 3, cursor),
            looking.look_menu(desk),
            [*_retreat(desk), looking.hand_button(desk), *why],
        ],
        partial(desk_picture, view, desk.seat, desk.names),
    )


def _last_chance(desk: Desk[View], outcome: Preview[View]) -> list[str]:
    placing = outcome.complete and desk.view.farms[desk.seat].placements
    return wording.last_chance(outcome.view, desk.seat) if placing else []


def _ready(desk: Desk[View]) -> Screen:
    before, after = desk.view, desk.preview.view
    alarms = wording.warnings(before, after, desk.seat)
    disaster = any(event.headline for event in desk.preview.events)
    foot = [*wording.others_asked(before, after, desk.seat), *alarms, *_last_chance(desk, desk.preview)]
    foot.append(wording.needs(after, desk.seat))
    head = [f"**Press {_commit_word(desk)} to make this move**, or Back to change it."]
    commit = Button(_commit_word(desk), confirm(), "danger" if alarms or disaster else "success")
    return Screen(
        wording.message(desk, head, wording.story(desk.preview), foot),
        [[commit, *_retreat(desk)], looking.look_menu(desk)],
        _farm(desk, desk.preview, Marks()),
    )


def _closing_button(desk: Desk[View], offer: Offer, outcome: Preview[View]) -> Button:
    """One tap commits, if the screen has shown all that the move would do."""
    if offer.move == "fence":
        return Button(wording.clip(f"{offer.label}: {offer.note}", 80), step(offer.move), "success")
    if not outcome.complete:
        return Button(wording.clip(offer.label, 80), step(offer.move), "danger" if offer.warning else "success")
    word = _commit_word(desk)
    if offer.move == "accept":
        label = f"{word} the proposal"
    elif desk.draft:
        label = word if offer.label.startswith("Done") else f"{word} without it"
    else:
        label = offer.label
    return Button(label, confirm(offer.move), "danger" if offer.warning else "success")


def _tool(desk: Desk[View], cursor: Cursor, tools: Sequence[str]) -> str:
    """The one that was asked for, else the one that was used last, else the first."""
    wanted = [cursor.key] * (cursor.kind == controls.TOOL) + [controls.tool_of(move) for move in desk.draft[-1:]]
    return next((tool for tool in (*wanted, *tools) if tool in tools), "")


def _outlook(desk: Desk[View], closer: Offer, outcome: Preview[View]) -> list[str]:
    """What the closing move would add to the draft's story."""
    further = wording.story(outcome)[len(desk.preview.events) :]
    if closer.move == "accept":
        return ["**Proposal:**", *further]
    return ["If you stop here:", *further] if closer.move == "done" and further else []


def _title(prompt: Prompt, closer: Offer | None) -> str:
    if prompt.kind == "fence" and closer and closer.move == "done":
        return "Fenced. Finish with the green button" + ", or add or split a pasture" * (len(prompt.offers) > 1) + "."
    return sentence(prompt.title)


def _question(desk: Desk[View], cursor: Cursor, prompt: Prompt) -> Screen:
    """Any question but the turn's: a grid for its cells, menus or buttons for the rest, and a button to close it."""
    view = desk.preview.view
    closer = next((offer for offer in prompt.offers if offer.move in _CLOSERS), None)
    proposed = closer is not None and closer.move == "accept"
    outcome = desk.peek([closer.move]) if closer else desk.preview
    cards = looking.offered_cards(view, desk.seat)
    tools = controls.tools(prompt.offers)
    tool = _tool(desk, cursor, list(tools))
    cells = tools.get(tool, [])

    placed = {offer.move for offers in tools.values() for offer in offers}
    groups = controls.shelves(view, [it for it in prompt.offers if it is not closer and it.move not in placed])
    if proposed and groups:
        groups = {"Or change it first": [item for group in reversed(groups.values()) for item in group]}
    if len(tools) > 1:
        tabs = [Item(it[0].group, Cursor(controls.TOOL, key).act, chosen=key == tool) for key, it in tools.items()]
        groups = {"What to place": tabs, **groups}

    body, rows = _so_far(desk), []
    if cells or prompt.selected:
        rows = controls.grid(view.farms[desk.seat], cells, prompt.selected, desk.draft[-1] if desk.draft else "")
        body += [_grid_hint(prompt, cells, len(tools)), *controls.cell_notes(cells)]
    if closer and closer.move == "fence":
        body.append("Press **Fence** when the pasture has all its cells.")
    room = 1 if rows else 3
    if cards or proposed:
        rows += controls.menus(groups, room, cursor)
    else:
        choices, notes = controls.few_or_menus(groups, room, cursor)
        rows += choices
        body += notes
    if len(rows) < _LAST_ROW:
        rows.append(looking.look_menu(desk))
    aside = Button("Read all the cards", Cursor(looking.OFFERED).act) if cards else looking.hand_button(desk)
    rows.append([*([_closing_button(desk, closer, outcome)] if closer else []), *_retreat(desk), aside])

    foot = _outlook(desk, closer, outcome) if closer else []
    foot += [f"⚠️ **{closer.warning}**"] if closer and closer.warning else []
    foot += _last_chance(desk, outcome) if closer else []
    foot += [] if prompt.kind == "feed" else [wording.needs(view, desk.seat)]
    text = wording.message(desk, [f"**{_title(prompt, closer)}** {prompt.detail}".rstrip()], body, foot)
    if cards and not cells:
        count = f"{_CARDS_SHOWN} of {len(cards)}" * (len(cards) > _CARDS_SHOWN)
        faces = [Face(card) for card in cards[:_CARDS_SHOWN]]
        return Screen(text, rows, partial(cards_picture, view, desk.names, "Cards to choose from", count, faces))
    if any(offer.space for offer in prompt.offers):
        return Screen(text, rows, partial(desk_picture, view, desk.seat, desk.names))
    marks = Marks(selected=prompt.selected, offered=[offer.cells[0] for offer in cells])
    return Screen(text, rows, _farm(desk, desk.preview if closer and closer.move == "done" else outcome, marks))


def _grid_hint(prompt: Prompt, offers: Sequence[Offer], tools: int) -> str:
    if prompt.selected:
        return "Tap a blue cell to add it." * bool(offers)
    what = "" if offers[0].group == "Cells" else f"**{offers[0].group}.** "
    switch = " For something else, use the row beneath them." * (tools > 1)
    return f"{what}Tap a blue cell: the buttons are laid out like your farm.{switch}"
