"""What a card is, and how the core finds the cards that have something to say.

A card keeps no callbacks in the state: its effects are looked up from the cards in play each time, so taking one out
of play needs no clean-up code.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from engine.agricola.basics.farmyard import Farm
from engine.agricola.basics.goods import Goods
from engine.agricola.notation import slug
from engine.agricola.state import Player, Printed, Rules, State, Step

Kind = Literal["occupation", "minor", "major", "disaster"]
Value = TypeVar("Value")
Topic = TypeVar("Topic")

FIRST, LAST = -1, 1
"""Orders for hooks that must come before or after the others. Any whole number will do."""


class Me(NamedTuple):
    """A card's point of view."""

    state: State
    seat: int
    """Its owner; for a Disaster's own hooks, the victim."""
    card: str
    subject: int
    """The seat that acted or is asked about. It differs from ``seat`` only in an ``anyone`` hook."""
    action: str = ""
    """While the card is still in hand, the action that would play it: see ``steps.card_play.play``."""

    @property
    def player(self) -> Player:
        return self.state.players[self.seat]

    @property
    def farm(self) -> Farm:
        return self.player.farm

    @property
    def goods(self) -> Goods:
        return self.player.goods

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def opponents(self) -> list[int]:
        return self.state.order(self.seat)[1:]

    @property
    def store(self) -> Goods:
        """The goods on this card."""
        return self.player.stores.get(self.card, {})

    @property
    def counter(self) -> int:
        """This card's own number, which starts at 0."""
        return self.player.counts.get(self.card, 0)

    @property
    def tile(self) -> int:
        """The cells of this card's tiles; 0 once they are lost."""
        return self.farm.tile(self.card)


class Hook(NamedTuple):
    name: str
    function: Callable[..., Any]
    anyone: bool = False
    order: int = 0
    lent: bool = False
    """Its step is for the seat that acted, and not for the card's owner."""


class Need(NamedTuple):
    """A prerequisite. The text completes "It needs ..."."""

    text: str
    met: Callable[[Me], object]


Fate = Literal["top", "bottom", "out"]
"""Where a major improvement goes from play: on top of its stack, under it, or out of the game."""


class TradeIn(NamedTuple):
    """Improvements to hand back as a card's price."""

    text: str
    tags: tuple[str, ...] = ()
    """Any one of these will do; with none, any improvement."""
    cards: int = 1
    instead: bool = False
    """It is an alternative to the goods, not an addition."""
    fate: Fate = "top"
    honoured: bool = False
    """What the card that is handed back has promised still arrives."""


class Space(NamedTuple):
    """An action space. It is open to whoever can complete its action."""

    key: str
    name: str
    text: str
    icon: str
    action: Step | Callable[[State, int], Step]
    refill: Goods = {}  # noqa: RUF012 - bundles are never changed
    gives: Goods = {}  # noqa: RUF012
    tags: tuple[str, ...] = ()
    """What cards know it by, besides its key."""


@dataclass(frozen=True, slots=True)
class Card:
    key: str
    name: str
    kind: Kind
    deck: str
    text: str
    hooks: tuple[Hook, ...] = ()
    tags: tuple[str, ...] = ()
    """oven, fireplace, hearth, baking (it can bake), cooking (it cooks animals), major (it counts as one as well),
    batches (it rewards cooking several goods together), extra-field (it adds to an action that makes a field),
    rationed (its discount works once a round), drover (it brings an animal every round),
    plough (it is a plough card). Another card's key as a tag makes it count as that card."""
    on_play: Step | Callable[[Me], Step | None] | None = None
    """The card cannot be played unless this can be completed. For a Disaster it is what its player does, once."""
    needs: tuple[Need, ...] = ()
    kept: Goods | Callable[[Goods], Goods] | None = None
    """Goods that its ``needs`` ask for, which cannot be converted to pay for it. A function picks them out."""
    surcharge: Goods | None = None
    """Paid with the cost, and never discounted."""
    trade_in: TradeIn | None = None
    travels: bool = False
    on_pass: Step | None = None
    """What happens to the seat that it is passed to."""
    stack: int = 0
    """A major's stack. Those defined first lie on top."""
    weight: int = 1
    """How many occupations it counts as for prerequisites."""
    space: Space | None = None
    """It is open while the card is in play. Its key must be the card's."""
    free_after: str = ""
    """Once an opponent plays that card, this one may be played from the hand for nothing."""
    dealt: Callable[[Rules], bool] | None = None
    """Whether a game so set up uses it."""
    note: Callable[[Me], str] | None = None
    """Its state in a few public words."""
    marker: Callable[[Me], int] | None = None
    """The cells of its owner's farm that it has marked."""
    strike: Step | Callable[[Me], Step | None] | None = None
    """What a Disaster does to each victim."""
    lasts: Callable[[State], int] | None = None
    """The last round in which the hooks of a Disaster played now apply."""
    shieldable: bool = True
    """A seat can be made immune to this Disaster's ``strike`` and own hooks."""
    toll: Callable[[Me], str] | None = None
    """What a Disaster would cost this victim, in a few public words that follow "to lose"; "" if nothing."""
    aim: Step | None = None
    """What the player of a Disaster settles before it is announced."""
    cry: str = ""
    """A Disaster's headline."""


CARDS: dict[str, Card] = {}
OPENS_WINDOW: set[str] = set()
"""The cards that some card is ``free_after``."""
_HEARD_BY_ANYONE: dict[str, set[str]] = {}
"""By a hook's name, the cards that hear it for every seat."""


def define(kind: Kind, deck: str, name: str, text: str, *hooks: Hook, key: str = "", **traits: Any) -> Card:
    """Add a card to the game. ``traits`` are the other fields of :class:`Card`; figures go in the data file."""
    card = Card(key or slug(name), name, kind, deck, text, hooks, **traits)
    if CARDS.setdefault(card.key, card) is not card:
        raise ValueError(f"two cards have the key {card.key}")
    OPENS_WINDOW.add(card.free_after)
    for hook in hooks:
        if hook.anyone:
            _HEARD_BY_ANYONE.setdefault(hook.name, set()).add(card.key)
    return card


_BLANK = Printed()


def printed(rules: Rules, card: str) -> Printed:
    return rules.components.cards.get(card, _BLANK)


def credit(card: str) -> str:
    """What follows a clause in the log to name the card behind it."""
    return f" ({CARDS[card].name})" if card else ""


def owned(player: Player, *kinds_or_tags: str) -> list[str]:
    """The player's cards in play that have any of these kinds, tags or keys."""
    return list(_matching(player.cards, kinds_or_tags))


@lru_cache(maxsize=512)
def _matching(cards: tuple[str, ...], kinds_or_tags: tuple[str, ...]) -> tuple[str, ...]:
    wanted = set(kinds_or_tags)
    return tuple([key for key in cards if not wanted.isdisjoint((key, CARDS[key].kind, *CARDS[key].tags))])


def occupations(player: Player) -> int:
    """The count that prerequisites go by."""
    return sum(CARDS[key].weight for key in player.cards if CARDS[key].kind == "occupation")


def improvements(player: Player) -> list[str]:
    return [key for key in player.cards if CARDS[key].kind != "occupation"]


@lru_cache(maxsize=256)
def _index(cards: tuple[str, ...]) -> dict[tuple[str, bool], list[tuple[str, Hook]]]:
    index: dict[tuple[str, bool], list[tuple[str, Hook]]] = {}
    hooks = [(card, hook) for card in cards for hook in CARDS[card].hooks]
    for key, hook in sorted(hooks, key=lambda it: it[1].order):
        index.setdefault((hook.name, hook.anyone), []).append((key, hook))
    return index


def listeners(state: State, seat: int, name: str) -> list[tuple[Me, Hook]]:
    """The hooks with this name that concern a seat, in order."""
    player = state.players[seat]
    own = _index(player.cards + player.struck).get((name, False))
    found = [(Me(state, seat, key, seat), hook) for key, hook in own] if own else []
    if name in _HEARD_BY_ANYONE:
        everyone = _HEARD_BY_ANYONE[name]
        holders = [(owner, it.cards) for owner, it in enumerate(state.players) if not everyone.isdisjoint(it.cards)]
        if len(holders) > 1:
            holders.sort(key=lambda it: (it[0] - seat) % state.rules.seats)
        if state.lasting:
            holders += [(it.owner, (it.card,)) for it in state.lasting if it.card in everyone]
        for owner, cards in holders:
            if theirs := _index(cards).get((name, True)):
                found += [(Me(state, owner, key, seat), hook) for key, hook in theirs]
                found.sort(key=lambda it: it[1].order)
    return found


class Query(Generic[Value, Topic]):
    """A value that cards may bend. Each hook gets the value so far and returns the next, changing nothing."""

    def __init__(self, name: str) -> None:
        self.name = name

    def own(self, function: Callable[[Me, Value, Topic], Value], order: int = 0) -> Hook:
        """A hook that is asked about the card's owner."""
        return Hook(self.name, function, False, order)

    def anyone(self, function: Callable[[Me, Value, Topic], Value], order: int = 0) -> Hook:
        """A hook that is asked about every seat, the owner's too."""
        return Hook(self.name, function, True, order)

    def ask(self, state: State, seat: int, value: Value, topic: Topic) -> Value:
        for me, hook in listeners(state, seat, self.name):
            value = hook.function(me, value, topic)
        return value

    def ask_each(self, state: State, seat: int, values: dict[Topic, Value]) -> dict[Topic, Value]:
        for me, hook in listeners(state, seat, self.name):
            values = {topic: hook.function(me, value, topic) for topic, value in values.items()}
        return values
