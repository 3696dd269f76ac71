"""The words and buttons of a move in the making, which the chat and the map page share."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.panels.agricola import controls, wording
from bot.panels.agricola.cursor import Cursor
from bot.panels.screen import BACK, CLEAR, Button, Item, PanelInput, confirm, step
from engine.agricola import groups
from engine.agricola.basics.goods import listed
from engine.agricola.view import FarmView, Offer, Prompt, View
from engine.values import Preview, who
from render.agricola.words import outsiders, sentence

_CLOSERS = ("accept", "fence", "done")
"""The moves that end a question. A prompt has at most one, and it gets a button of its own."""
_CARD_SPACES = ("improvement", "occupation")
LETTING_GO = "Tap a chosen cell to let it go."
_PRIVATE = "Nobody sees anything until you confirm."


class Question(NamedTuple):
    """Any prompt but the turn's, sorted for laying out."""

    prompt: Prompt
    closer: Offer | None
    outcome: Preview[View]
    """What the closer would leave, or else what the draft does."""
    tools: dict[str, list[Offer]]
    tool: str
    finished: Preview[View] | None = None
    """What the pasture being chosen would leave if it were the last, where that completes the move."""

    @property
    def proposed(self) -> bool:
        return self.closer is not None and self.closer.move == "accept"

    @property
    def cells(self) -> list[Offer]:
        """The offers of the tool in hand."""
        return self.tools.get(self.tool, [])

    @property
    def open_cells(self) -> tuple[str, ...]:
        return (*(it.cells[0] for it in self.cells), *(it.corner for it in self.prompt.rectangles))

    @property
    def others(self) -> list[Offer]:
        """Those that neither close the question nor name a cell."""
        placed = {offer.move for offers in self.tools.values() for offer in offers}
        return [it for it in self.prompt.offers if it is not self.closer and it.move not in placed]


def _commit_word(inputs: PanelInput[View]) -> str:
    return "Queue" if inputs.ahead else "Confirm"


def retreat(inputs: PanelInput[View]) -> list[Button]:
    if len(inputs.draft) > 1:
        return [Button("Back", BACK), Button("Start again", CLEAR)]
    return [Button("Back", BACK)] if inputs.draft else []


def _would_say(inputs: PanelInput[View], lead: str = "So far, the log would say:") -> list[str]:
    """The log tells of moves as made, so its lines are never shown for a draft without saying what they are."""
    told = wording.story(inputs.preview)
    return [lead, *told] if told else []


def foretold(inputs: PanelInput[View], offer: Offer) -> Offer:
    """A space that would play a card without asking which, since only one is possible, names the card."""
    view = inputs.preview.view
    if not offer.ends or not any(it.key == offer.space and it.icon in _CARD_SPACES for it in view.spaces):
        return offer
    had = {card.key for card in view.farms[inputs.seat].cards}
    added = [card.name for card in inputs.peek([offer.move]).view.farms[inputs.seat].cards if card.key not in had]
    return replace(offer, note=f"{listed(added)} is the only card open to you here.") if added else offer


def _last_chance(inputs: PanelInput[View], outcome: Preview[View]) -> list[str]:
    placing = outcome.complete and inputs.view.farms[inputs.seat].placements
    return wording.last_chance(outcome.view, inputs.seat) if placing else []


def _closing_button(inputs: PanelInput[View], offer: Offer, outcome: Preview[View]) -> Button:
    """One tap commits, if the screen has shown all that the move would do."""
    if not outcome.complete:
        return Button(wording.clip(offer.label, 80), step(offer.move), "danger" if offer.warning else "success")
    word = _commit_word(inputs)
    if offer.move == "accept":
        label = f"{word} the proposal"
    elif inputs.draft:
        label = f"{word} without it" if offer.declines else word
    else:
        label = offer.label
    return Button(label, confirm(offer.move), "danger" if offer.warning or outcome.warnings else "success")


def _fencing_buttons(inputs: PanelInput[View], offer: Offer, asked: Question) -> list[Button]:
    if asked.finished is None:
        return [Button(wording.clip(f"{offer.label}: {offer.note}", 80), step(offer.move), "success")]
    last = wording.clip(f"{_commit_word(inputs)}: {offer.note}", 80)
    ending = confirm(offer.move) if asked.outcome.complete else confirm(offer.move, "done")
    commit = Button(last, ending, "danger" if asked.finished.warnings else "success")
    return [commit] if asked.outcome.complete else [commit, Button("Fence and go on", step(offer.move), "primary")]


def adding_hint(prompt: Prompt, cell: str) -> str:
    corner = ", or a far corner to take the whole rectangle" if prompt.rectangles else ""
    return f"Tap {cell} to add it{corner}. {LETTING_GO}"


def _finished(inputs: PanelInput[View], fenced: Preview[View]) -> Preview[View] | None:
    if not fenced.complete and fenced.view.prompt and fenced.view.prompt.kind == "fence" and "done" in fenced.moves:
        fenced = inputs.peek(["fence", "done"])
    return fenced if fenced.complete else None


def _tool(inputs: PanelInput[View], cursor: Cursor, tools: Sequence[str]) -> str:
    """The one that was asked for, else the one that was used last, else the first."""
    wanted = [cursor.key] if cursor.kind == controls.TOOL else []
    wanted += [controls.tool_of(move) for move in inputs.draft[-1:]]
    return next((tool for tool in (*wanted, *tools) if tool in tools), "")


def _outlook(inputs: PanelInput[View], closer: Offer, outcome: Preview[View]) -> list[str]:
    """What the closing move would add to the draft's story."""
    further = wording.story(outcome)[len(inputs.preview.events) :]
    if closer.move == "accept":
        return ["**With this proposal, the log would say:**", *further]
    if closer.move == "fence" and len(further) == 1:  # only the cells and their price, which the heading has
        return []
    stops = closer.move == "done" or outcome.complete
    return ["If you stop here, the log would add:", *further] if further and stops else []


def _title(inputs: PanelInput[View], asked: Question) -> str:
    prompt, closer = asked.prompt, asked.closer
    if prompt.kind == "fence" and closer and closer.move == "done":
        more = ", or add or split a pasture" if len(prompt.offers) > 1 else ""
        return f"Fenced. Press {_closing_button(inputs, closer, asked.outcome).label}{more}."
    return sentence(prompt.title)


def is_ready(inputs: PanelInput[View]) -> bool:
    return bool(inputs.draft) and (inputs.preview.complete or inputs.preview.view.prompt is None)


def idle_text(inputs: PanelInput[View]) -> str:
    view = inputs.preview.view
    lead = f"**Waiting for {listed(map(who, view.waiting))}.**" if view.waiting else inputs.art.status(view)
    extra = ["You may make one of the moves below meanwhile; nobody is waiting for it."] if view.prompt else []
    return wording.message(inputs, [lead, *extra], [], [wording.needs(view, inputs.seat)])


def _left_to_place(farm: FarmView) -> str:
    left, guests = farm.placements, [guest for guest in farm.guests if not guest.place]
    if len(guests) >= left > 0:  # they go in order
        then = f", with {listed(outsiders(guests[1:left]))} to follow" if left > 1 else ""
        return f"your {'lodger' if guests[0].lodger else 'guest'}{then}"
    among = f" ({listed(outsiders(guests))} included, to be placed last)" if guests else ""
    return "your last person this round" if left == 1 else f"one of your {left} people{among}"


def turn_text(inputs: PanelInput[View], prompt: Prompt) -> str:
    view = inputs.preview.view
    lead = f"Plan a turn in round {view.round}." if inputs.ahead else "Your turn."
    people = _left_to_place(view.farms[inputs.seat])
    specials = any(offer.group == groups.SPECIAL_ACTIONS for offer in prompt.offers)
    special = ", or take a special action, which needs no person" if specials else ""
    choose = "Tap a space" if inputs.on_page else "Choose below where"
    head = [
        f"**{lead}** {choose} to send {people}{special}.",
        f"-# {'Nobody else sees your queue.' if inputs.ahead else _PRIVATE}",
    ]
    return wording.message(inputs, head, _would_say(inputs), [wording.needs(view, inputs.seat)])


def ready(inputs: PanelInput[View]) -> tuple[str, list[Button]]:
    """The text and the buttons for a draft that is complete."""
    before, after = inputs.view, inputs.preview.view
    alarms = wording.warnings(inputs.preview)
    foot = [*wording.others_asked(before, after, inputs.seat), *alarms, *_last_chance(inputs, inputs.preview)]
    foot.append(wording.needs(after, inputs.seat))
    aim = "add this move to your queue" if inputs.ahead else "make this move"
    head = [f"**Press {_commit_word(inputs)} to {aim}**, or Back to change it."]
    commit = Button(_commit_word(inputs), confirm(), "danger" if alarms else "success")
    return wording.message(inputs, head, _would_say(inputs, "The log would say:"), foot), [commit, *retreat(inputs)]


def question(inputs: PanelInput[View], cursor: Cursor, prompt: Prompt) -> Question:
    closer = next((offer for offer in prompt.offers if offer.move in _CLOSERS), None)
    outcome = inputs.peek([closer.move]) if closer else inputs.preview
    tools = controls.tools(prompt.offers)
    finished = _finished(inputs, outcome) if closer and closer.move == "fence" else None
    return Question(prompt, closer, outcome, tools, _tool(inputs, cursor, list(tools)), finished)


def shelves(view: View, asked: Question, offers: Sequence[Offer]) -> list[controls.Shelf]:
    """These offers under their headings, after the choice of tool if there is one."""
    shelved = controls.shelves(view, offers)
    if asked.proposed and shelved:
        shelved = [controls.Shelf("Or change it first", [item for it in reversed(shelved) for item in it.items])]
    if len(asked.tools) > 1:
        tabs = [
            Item(it[0].group.heading, Cursor(controls.TOOL, key).act, chosen=key == asked.tool)
            for key, it in asked.tools.items()
        ]
        shelved.insert(0, controls.Shelf("What to place", tabs))
    return shelved


def closing(inputs: PanelInput[View], asked: Question) -> list[Button]:
    if asked.closer and asked.closer.move == "fence":
        return [*_fencing_buttons(inputs, asked.closer, asked), *retreat(inputs)]
    return [*([_closing_button(inputs, asked.closer, asked.outcome)] if asked.closer else []), *retreat(inputs)]


def pictured(inputs: PanelInput[View], asked: Question) -> Preview[View]:
    """What the farm is drawn and its food is counted from: a proposal or a pasture shows as if it were taken."""
    return inputs.preview if asked.closer and asked.closer.move == "done" else asked.outcome


def question_text(inputs: PanelInput[View], asked: Question, hints: Sequence[str], notes: Sequence[str]) -> str:
    """``hints`` say how to answer, and ``notes`` what the buttons have no room for."""
    prompt, closer, outcome = asked.prompt, asked.closer, asked.finished or asked.outcome
    body = [*_would_say(inputs), *hints]
    if closer and closer.move == "fence" and not asked.finished:
        body.append("Press **Fence** when the pasture has all its cells.")
    elif asked.finished and not asked.outcome.complete:
        body.append("To split this pasture or add another, press **Fence and go on**.")
    foot = _outlook(inputs, closer, outcome) if closer else []
    if closer and outcome.complete and outcome.warnings:  # its button commits the earlier steps' harm as well
        foot += wording.warnings(outcome)
    elif closer and closer.warning:
        foot.append(f"⚠️ **{closer.warning}**")
    foot += _last_chance(inputs, outcome) if closer else []
    foot += [] if prompt.kind == "feed" else [wording.needs(pictured(inputs, asked).view, inputs.seat)]
    return wording.message(inputs, [f"**{_title(inputs, asked)}** {prompt.detail}".rstrip()], [*body, *notes], foot)
