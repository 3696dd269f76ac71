"""What a seat, or the room, knows of a game: all that pictures and panels need, with no rule left to work out.

Goods are dicts keyed by the names in ``goods.GOODS``. Cells are named ``a1`` (top left) to ``e3``: a column letter,
then a row. Any text may hold ``who(seat)`` where a name goes.
"""

from typing import Literal

from msgspec import Struct

from engine.agricola.basics.goods import Goods
from engine.agricola.groups import Group
from engine.agricola.state import HarvestAhead, Phase, State
from engine.values import Score

Ground = Literal["empty", "room", "field", "forest", "moor", "water", "gravel", "tile"]


class Cell(Struct, frozen=True):
    """One farmyard space."""

    name: str
    row: int
    column: int
    """Like ``row``, counted from ``a1``. A cell that a card added above it or to its left has -1."""
    ground: Ground
    """What lies on top. An ``empty`` cell may still have a stable or lie in a pasture."""
    buried_field: bool = False
    """Gravel that lies over a field."""
    tile: str = ""
    """With ground ``tile``, the key of its card."""
    stable: bool = False
    pasture: int | None = None
    """An index into ``FarmView.pastures``."""
    goods: Goods = {}
    """Crops on a field or bare ground, food sown on water, or what lies on gravel or a card's tile. Never animals."""
    beneath: Literal["", "forest", "moor"] = ""
    """The tile under its forest."""
    reserve: bool = False
    """Its forest or moor is fenced in, and will leave a pasture."""
    deposit: Goods = {}
    """What its owner gets by sowing it if it is a field, or else by using it."""
    added: bool = False
    """It is not one of the usual 15."""
    marked_by: str = ""
    """The name of a card that has put its marker here."""


class PenView(Struct, frozen=True):
    """A place for animals, and those that stand there in one arrangement that fits."""

    kind: Literal["house", "stable", "pasture", "card"]
    cells: tuple[str, ...]
    """Empty for a card without a tile."""
    card: str
    capacity: int
    animals: Goods
    host: int | None = None
    """The seat on whose farm it is, if it is borrowed."""


class PersonView(Struct, frozen=True):
    seat: int
    place: str
    """The key of an action space, or "" at home."""
    sick: bool
    newborn: bool
    guest: bool = False
    lodger: bool = False
    """A guest who stays from round to round."""


class CardView(Struct, frozen=True):
    """A card's face, and what lies on it."""

    key: str
    name: str
    kind: str
    """occupation, minor, major or disaster."""
    deck: str
    """basic, interactive, complex, moor or expansion."""
    text: str
    costs: tuple[Goods, ...]
    """The printed price: any one of these. Empty if it asks for no goods."""
    price: str
    """The whole price in words, cards to hand back included; "" if free."""
    needs: str
    """Its prerequisite in words, or ""."""
    points: int
    """Printed points."""
    travels: bool = False
    goods: Goods = {}
    """Stored or sown on it."""
    note: str = ""
    """Its state in a few words, such as the uses left."""
    bonus: int = 0
    """The bonus points that it would score now."""
    obstacle: str = ""
    """In the seat's own hand or on sale: why it could not be played, given the action. "" if it could."""
    asks_more: bool = False
    """Its price is more than ``costs``: it has a surcharge, or cards to hand back."""


class Delivery(Struct, frozen=True):
    """Goods that arrive at the start of a round, or something that is offered then."""

    round: int
    goods: Goods
    card: str
    """The name of the card that promised them."""
    offer: str = ""
    """In place of goods, a few words such as "a forest to place"."""


class FarmView(Struct, frozen=True):
    """All that is public of one player."""

    seat: int
    house: str
    """wood, clay or stone."""
    cells: tuple[Cell, ...]
    """The usual 15 and any that cards added, in reading order."""
    pastures: tuple[tuple[str, ...], ...]
    fences: tuple[tuple[int, int, int, int], ...]
    """Each as (row, column, row, column) of its ends. The top left corner of ``a1`` is (0, 0)."""
    pens: tuple[PenView, ...]
    homeless: Goods
    """Animals that do not fit, while their owner decides."""
    goods: Goods
    """Every good of this game, zeros included. Animals are totals."""
    people: tuple[PersonView, ...]
    placements: int
    """People still to be placed this round."""
    fences_left: int
    stables_left: int
    begging: int
    cards: tuple[CardView, ...]
    """In play, in the order played; played Disasters come last."""
    hand: dict[str, int]
    """How many cards of each kind (occupation, minor, disaster) are held."""
    deliveries: tuple[Delivery, ...]
    food_needed: int
    """At the next harvest, as things stand."""
    fuel_needed: int
    start_card: str
    """Such as "7B", or "" without the Moor."""
    points: int
    packs: int = 0
    """In the card draft, how many lie before this seat, the open one included."""
    guests: tuple[PersonView, ...] = ()
    """Those who work for it in this round only. ``people`` is the family alone."""
    lying: int = 0
    """How many of its horses are lying down."""


class SpaceView(Struct, frozen=True):
    """An action space."""

    key: str
    name: str
    """Unique in a game."""
    text: str
    """What it does, in a short sentence."""
    icon: str
    """The good that it gives, or one of: build, start, plough, occupation, stable, fences, sow, improvement, renovate,
    growth, plough-sow, resources, animals, infirmary."""
    group: Group
    pile: Goods
    refill: Goods
    """What it gains each round. Empty unless it accumulates."""
    gives: Goods
    """What it always gives, apart from any pile."""
    occupants: tuple[PersonView, ...]
    area: tuple[int, int, int] | None
    """(row, column, height) on the 6 by 10 action board. None for the Infirmary and spaces made by cards."""
    round: int | None = None
    """For a round card, its round: later than the view's if it was revealed early."""
    owner: int | None = None
    """For a space made by a card."""
    markers: tuple[str, ...] = ()
    """The cards whose markers lie on it."""
    closed: str = ""
    """Why the view's seat could not place a person here. "" if it could, and in the room's view."""


class SpecialAction(Struct, frozen=True):
    key: str
    """fell-trees, cut-peat, slash-and-burn, clear-gravel, horse-coper, hiring-fair, black-market, clandestine-work."""
    name: str
    text: str
    closed: str = ""
    """As for a space."""


class SpecialView(Struct, frozen=True):
    """One of the Moor's special action cards."""

    key: str
    actions: tuple[SpecialAction, ...]
    holder: int | None
    """None while it is on display and free; face up before a holder, it costs anyone else 2 food."""
    spent: bool
    """Face down: nobody may take it again this round."""


class LastingView(Struct, frozen=True):
    """A Disaster that is still in force."""

    card: CardView
    owner: int
    until: int
    """Its last round."""
    spared: tuple[int, ...]


class ComingCard(Struct, frozen=True):
    name: str
    icon: str


class ComingRound(Struct, frozen=True):
    number: int
    cards: tuple[ComingCard, ...]
    """It opens one of these action spaces."""
    harvest: bool
    """A harvest follows it."""


class Change(Struct, frozen=True):
    """Where a farm changed in the latest turn or harvest."""

    seat: int
    cells: tuple[str, ...]
    lost: Goods = {}
    """What a Disaster took from its supply."""


class Offer(Struct, frozen=True):
    """A legal move, ready to show."""

    move: str
    label: str
    """Unique in its prompt."""
    group: Group
    """Offers come sorted by group."""
    note: str = ""
    """What it does or may cost, where ``gives`` cannot say."""
    gives: Goods = {}
    """What it yields (positive) and costs (negative) up to the next question, cards' effects included."""
    cells: tuple[str, ...] = ()
    card: str = ""
    space: str = ""
    """The key of the action space or special card."""
    warning: str = ""
    """Begging, sickness, lost animals or a Disaster."""
    ends: bool = False
    """Nothing more is asked after it: the draft can be confirmed."""
    declines: bool = False
    """It turns down something that was offered, rather than finishing something that was begun."""
    suffix: str = ""
    """The end of the label, if that alone tells it from another. A front end that clips the label keeps this."""


class Rectangle(Struct, frozen=True):
    """A pasture that two taps choose: the one cell chosen so far, and the opposite corner."""

    corner: str
    moves: tuple[str, ...]
    """They add its other cells."""


class Prompt(Struct, frozen=True):
    """What the view's seat may do now."""

    kind: str
    """turn, feed, house (animals that don't fit), fence, pay, optional (the seat is not waited for), or another
    step's name. A panel may treat them all alike."""
    title: str
    offers: tuple[Offer, ...]
    proposal: str
    """The move that a deadline would make; for feed and house, the one to accept in a tap."""
    detail: str = ""
    """A further line, such as the food and fuel owed."""
    selected: tuple[str, ...] = ()
    """The cells chosen so far for a pasture or tile."""
    side: bool = False
    rectangles: tuple[Rectangle, ...] = ()
    """Those whose corner is not already among the offers."""


class View(Struct, frozen=True):
    seat: int | None
    hands: bool
    """Whether players hold cards in this game."""
    moor: bool
    expansion: bool
    disasters: bool
    round: int
    phase: Phase
    next_harvest: int
    """The round that the next harvest follows; this one, during a harvest."""
    starting: int
    """Who holds the starting player token."""
    turn: int | None
    """Whose turn it is, in the work phase."""
    waiting: tuple[int, ...]
    farms: tuple[FarmView, ...]
    spaces: tuple[SpaceView, ...]
    """Those in play, and round cards revealed early."""
    specials: tuple[SpecialView, ...]
    coming: tuple[ComingRound, ...]
    majors: tuple[tuple[CardView, ...], ...]
    """The stacks, top card first. A sold-out stack is empty."""
    lasting: tuple[LastingView, ...]
    changes: tuple[Change, ...]
    """The farm that changed last is last; after a Disaster there are several. Empty before the first move."""
    last_space: str
    """The key of the space or special card taken last, or ""."""
    hand: tuple[CardView, ...]
    """The seat's own."""
    seen: dict[int, tuple[CardView, ...]]
    """Cards in other hands that the seat may look at."""
    prompt: Prompt | None
    score: Score
    known: State
    """For ``imagine`` alone: the public state, with only this seat's secrets."""
    card_draft: str = "none"
    """The option ``draft``, as it is played at this table. While it lasts, the phase is ``packs`` and the round 0."""
    full_hand: dict[str, int] = {}
    """How many cards of each kind a hand begins with."""
    pack: tuple[CardView, ...] = ()
    """What is left of the pack that the seat is picking from."""
    harvest_ahead: HarvestAhead | None = None
    """For a turn that is being queued: a harvest still to come, which this view shows as over."""
