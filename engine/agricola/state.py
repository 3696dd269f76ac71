"""The state of a game, as plain data.

Everything hidden is in :class:`Secrets`. The engine changes a state only after :meth:`State.fork`, which copies the
lists and dicts named here; whatever lies inside them is shared between states, and is replaced, never changed.
"""

from abc import abstractmethod
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from engine.agricola.basics.farmyard import Farm
from engine.agricola.basics.goods import GOODS, Goods

Phase = Literal["packs", "start", "work", "field", "feeding", "over"]

ROUNDS = 14
HAND = 7
HARVESTS = (4, 7, 9, 11, 13, 14)
MAX_PEOPLE, MAX_FENCES, MAX_STABLES = 5, 15, 4


class Step:
    """Something that remains to be done. Each kind is a class of its own: see ``core.flow``.

    This is not a Struct, so that a stored step is read by ``core.flow.read_step``, which knows every card's kinds too.
    """

    __slots__ = ()

    @property
    @abstractmethod
    def kind(self) -> str:
        """The name under which it is stored."""

    @property
    @abstractmethod
    def card(self) -> str:
        """The card that caused it, if any."""

    @property
    def steps(self) -> "tuple[Step, ...]":
        """The steps that it is made of."""
        return ()

    @abstractmethod
    def possible(self, state: "State", seat: int) -> bool:
        """Whether it can be completed."""

    @abstractmethod
    def obstacle(self, state: "State", seat: int) -> str:
        """Why it cannot be completed. This only explains; :meth:`possible` decides."""


class Printed(Struct, frozen=True, omit_defaults=True):
    """The figures on a card."""

    costs: tuple[Goods, ...] = ()
    points: int = 0
    occupations: int = 0
    improvements: int = 0
    players: int = 1


class Components(Struct, frozen=True):
    """What the data file says."""

    cards: dict[str, Printed]
    starts: dict[str, str]


class Rules(Struct, frozen=True):
    """What was settled before the game."""

    seats: int
    cards: bool
    moor: bool
    expansion: bool
    disasters: bool
    components: Components
    revision: int = 1
    """Of the rules. A field that is added here needs a default that leaves stored games as they were."""
    moor_minors: bool = False
    card_draft: str = "none"
    """How hands are picked from packs: a value of the option ``draft``."""
    banned: tuple[str, ...] = ()
    interactive: bool = False
    complex: bool = False

    @property
    def hands(self) -> bool:
        """Whether players hold cards. With the Moor's minor improvements they do so on the family game's board too."""
        return self.cards or self.moor_minors

    @property
    def more_decks(self) -> bool:
        """Whether the Interactive or Complex deck is in use. Other games are spared the work that only they need."""
        return self.interactive or self.complex

    @property
    def hand_sizes(self) -> dict[str, int]:
        """How many cards of each kind a hand begins with."""
        return {
            "occupation": HAND * self.cards,
            "minor": HAND * self.hands - self.disasters,
            "disaster": int(self.disasters),
        }


class Person(Struct, frozen=True, omit_defaults=True):
    place: str = ""
    sick: bool = False
    newborn: bool = False
    left: str = ""
    """The space that they have moved on from. It stays taken."""
    home: str = ""
    """For a guest who stays from round to round and is fed, the card on which they lodge."""


class Promise(Struct, frozen=True, omit_defaults=True):
    """Goods that a card pays at the start of a round, or something that it offers then."""

    round: int
    goods: Goods
    card: str
    steps: tuple[Step, ...] = ()
    offer: str = ""
    """What the steps offer, in a few words: "a forest to place"."""


class Reprieve(Struct, frozen=True):
    """Animals that a card took without their owner being asked, who could have cooked the herd first."""

    card: str
    lost: Goods
    left: Goods
    """The rest of the herd."""
    cookers: tuple[str, ...]
    """The cards that could cook at the time."""


class Player(Struct, omit_defaults=True):
    """All that is public of one seat."""

    farm: Farm
    goods: Goods = field(default_factory=lambda: dict.fromkeys(GOODS, 0))
    people: tuple[Person, ...] = (Person(), Person())
    todo: list[Step] = []
    """This seat's stack; the last step is next."""
    crops: dict[str, tuple[str, int]] = {}
    """What is sown, by the name of the cell or card."""
    begging: int = 0
    start_card: str = ""
    cards: tuple[str, ...] = ()
    """Occupations and improvements in play, in the order played."""
    disasters: tuple[str, ...] = ()
    """Those that this seat played."""
    struck: tuple[str, ...] = ()
    """The lasting Disasters that apply to this seat."""
    held: dict[str, int] = {}
    """The size of the hand, by kind."""
    promises: tuple[Promise, ...] = ()
    stores: dict[str, Goods] = {}
    """Goods on a card. Like ``counts`` and ``notes``, keyed by the card and gone when it leaves play."""
    counts: dict[str, int] = {}
    notes: dict[str, tuple[str, ...]] = {}
    bonus: dict[str, int] = {}
    """Points earned in play, by card. They outlast it."""
    marks: dict[str, int] = {}
    """Tallies that are wiped when their span ends, keyed ``SPAN/NAME``: turn, round (harvest included) or game."""
    answers: dict[str, str] = {}
    """The last answer to a card's recurring question."""
    standing: tuple[str, ...] = ()
    """The cards whose last answer is repeated without asking."""
    window: tuple[str, ...] = ()
    """The cards that opponents have played since this seat last moved, and the triggers that it has missed since."""
    chances: tuple[Step, ...] = ()
    """What cards have left open to this seat since it last moved: see ``steps.chances``."""
    reprieve: Reprieve | None = None
    """It lasts until the seat has fed its family."""
    passed: int = 0
    """The people left at home this round for want of a space."""
    crowded: bool = False
    """The animals may no longer fit."""
    guests: tuple[Person, ...] = ()
    """Those who work for the seat but are not family. They leave with the round, unless they lodge on a card."""
    lying: tuple[str, ...] = ()
    """For each horse that is lying down, the card that laid it. They do not breed, and are the first to go."""
    lodged: str = ""
    """The kind of animal that the seat chose to keep in a borrowed pen, for this round's breeding."""

    @property
    def lodgers(self) -> int:
        return sum(guest.home != "" for guest in self.guests) if self.guests else 0

    def fork(self) -> "Player":
        return replace(
            self,
            farm=replace(self.farm),
            goods=self.goods.copy(),
            todo=self.todo.copy(),
            crops=self.crops.copy(),
            stores=self.stores.copy(),
            counts=self.counts.copy(),
            notes=self.notes.copy(),
            bonus=self.bonus.copy(),
            marks=self.marks.copy(),
            answers=self.answers.copy(),
        )


class Made(Struct, frozen=True):
    """An action space that a card brought into play."""

    space: str
    owner: int
    card: str


class Special(Struct, frozen=True, omit_defaults=True):
    """A special action card in play."""

    key: str
    holder: int | None = None
    spent: bool = False
    card: str = ""
    """The card that added it, if any."""


class Lasting(Struct, frozen=True):
    card: str
    owner: int
    until: int


class Packs(Struct, frozen=True):
    """The packs before one seat in the card draft. In a view, a card that lies face down is only its kind."""

    open: tuple[str, ...] = ()
    """The one that it is picking from."""
    waiting: tuple[tuple[str, ...], ...] = ()
    """Those that it has not seen yet, the next first."""


class Secrets(Struct, frozen=True):
    """All that is hidden from anyone."""

    seed: int
    hands: tuple[tuple[str, ...], ...]
    discards: tuple[tuple[str, ...], ...]
    undealt: tuple[str, ...] = ()
    """The minor improvements that can still be drawn."""
    fixed: dict[str, tuple[str, ...]] = {}
    """Orders that the deal fixed, by stream."""
    packs: tuple[Packs, ...] = ()
    """By seat, in a game with a card draft."""


class Note(Struct, frozen=True):
    """A line for the log. With a seat it is a clause, which is joined to that seat's others."""

    seat: int | None
    text: str
    private: bool = False
    headline: bool = False
    amounts: tuple[Goods, ...] = ()
    """Goods that stand where the text has ``{}``. They add up if the clause is repeated."""
    released: Goods = {}
    """The animals that it tells of being let go, of which a preview warns."""


class HarvestAhead(Struct, frozen=True):
    """A harvest that comes before the turn that a seat is queueing."""

    round: int
    needs: Goods
    """The food and the fuel."""
    goods: Goods
    """The seat's supply as it sits down to eat."""
    outcome: str = ""
    """What the log would say if the seat accepted the proposal."""


class State(Struct, omit_defaults=True):
    rules: Rules
    secrets: Secrets
    players: list[Player]
    spaces: tuple[str, ...]
    """The action spaces on the board, revealed round cards included."""
    stacks: tuple[tuple[str, ...], ...]
    """The major improvements on sale, top first."""
    starting: int
    agenda: list[Step] = []
    """The table's stack. It moves on only when every seat's own is empty."""
    round: int = 0
    phase: Phase = "start"
    turn: int | None = None
    place: str = ""
    """The space or special card taken last."""
    rounds: tuple[str, ...] = ()
    """The round cards revealed so far."""
    piles: dict[str, Goods] = {}
    made: tuple[Made, ...] = ()
    specials: tuple[Special, ...] = ()
    markers: dict[str, str] = {}
    """By card, the action space on which its marker lies. It is replaced, never changed."""
    lasting: tuple[Lasting, ...] = ()
    drawn: dict[str, tuple[str, ...]] = {}
    """What each public stream of chance has given."""
    undealt: int = 0
    gone: tuple[str, ...] = ()
    """Cards that left the game in everyone's sight."""
    played: tuple[str, ...] = ()
    """Every card that has been played or built, in order."""
    changes: tuple[tuple[int, int], ...] = ()
    """Seats and cells that changed since the latest turn began."""
    losses: dict[int, Goods] = {}
    """What Disasters have taken from each seat's supply since then. It is replaced, never changed."""
    harvest_ahead: HarvestAhead | None = None
    """Only in a state that ``planning`` supposes, which is never stored."""

    # While a move is being made; a state that is handed out has these at their defaults.
    log: list[Note] = []
    revealed: bool = False
    peeking: bool = False
    """This is a preview, which must stop short of anything hidden."""

    def fork(self) -> "State":
        players = [player.fork() for player in self.players]
        return replace(self, players=players, agenda=self.agenda.copy(), piles=self.piles.copy(), log=[])

    def say(self, seat: int | None, text: str, *, private: bool = False, headline: bool = False) -> None:
        """Log a clause such as "took 3 wood" for a seat, or with None a whole sentence."""
        self.log.append(Note(seat, text, private, headline))

    def full_stop(self) -> None:
        """End the log's sentence where a preview would end, so that the move tells what its preview told."""
        self.log.append(Note(None, ""))

    def touch(self, seat: int, cells: int = 0) -> None:
        """Note that a farm changed, for the pictures."""
        before = sum(old for other, old in self.changes if other == seat)
        self.changes = (*(change for change in self.changes if change[0] != seat), (seat, before | cells))

    def order(self, first: int | None = None) -> list[int]:
        """The seats in turn order, from the starting player unless another is given."""
        first = self.starting if first is None else first
        return [(first + offset) % self.rules.seats for offset in range(self.rules.seats)]

    @property
    def next_harvest(self) -> int:
        return next(harvest for harvest in HARVESTS if harvest >= self.round)
