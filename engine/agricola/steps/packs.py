"""The card draft: before round 1, hands are picked from packs that travel to the left.

Everyone picks at once. A pack waits face down until its seat is free, so only a seat with no pack at all has to wait.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics.goods import listed
from engine.agricola.core.card import CARDS, printed
from engine.agricola.core.flow import Automatic, Question, Steps
from engine.agricola.core.luck import uncover
from engine.agricola.state import Packs, State
from engine.agricola.steps.hand import hand, set_hand
from engine.agricola.view import Offer

_GROUPS = {"occupation": groups.OCCUPATIONS, "minor": groups.MINORS, "disaster": groups.DISASTERS}
KINDS = tuple(_GROUPS)


def as_pack(cards: Iterable[str]) -> tuple[str, ...]:
    """In order of kind first, so that the order of their backs says nothing of the cards."""
    return tuple(sorted(cards, key=lambda key: (KINDS.index(CARDS[key].kind), key)))


def begin_card_draft(state: State, dealt: Sequence[Sequence[str]]) -> None:
    """Lay each seat's cards before it. Its Disasters are a pack of their own, which comes first and is never passed."""
    laid = []
    for player, cards in zip(state.players, dealt, strict=True):
        disasters = [key for key in cards if CARDS[key].kind == "disaster"]
        packs = (disasters, [key for key in cards if key not in disasters])
        laid.append(Packs(waiting=tuple(as_pack(pack) for pack in packs if pack)))
        player.todo.append(OpenPack())
    state.secrets, state.phase = replace(state.secrets, packs=tuple(laid)), "packs"


def _backs(pack: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key if key in KINDS else CARDS[key].kind for key in pack)


def packs_seen_by(state: State, seat: int | None) -> tuple[Packs, ...]:
    """Only the seat's open pack is face up. Every other card is just its kind."""
    return tuple(
        Packs(packs.open if holder == seat else _backs(packs.open), tuple(map(_backs, packs.waiting)))
        for holder, packs in enumerate(state.secrets.packs)
    )


def open_pack(state: State, seat: int) -> tuple[str, ...]:
    return state.secrets.packs[seat].open if state.secrets.packs else ()


def packs_held(state: State, seat: int) -> int:
    """The open one included, but not the seat's Disasters."""
    packs = state.secrets.packs[seat] if state.secrets.packs else Packs()
    return sum(bool(pack) and "disaster" not in _backs(pack) for pack in (packs.open, *packs.waiting))


def _put(state: State, seat: int, packs: Packs) -> None:
    everyones = state.secrets.packs
    state.secrets = replace(state.secrets, packs=(*everyones[:seat], packs, *everyones[seat + 1 :]))


def _take_out(state: State, seat: int, cards: list[str]) -> None:
    packs = state.secrets.packs[seat]
    _put(state, seat, replace(packs, open=tuple(key for key in packs.open if key not in cards)))


def _names(cards: list[str]) -> str:
    return listed(CARDS[key].name for key in cards)


def _keep(state: State, seat: int, cards: list[str]) -> None:
    _take_out(state, seat, cards)
    set_hand(state, seat, (*hand(state, seat), *cards))


def _set_aside(state: State, seat: int, cards: list[str]) -> None:
    """They leave the game face down."""
    _take_out(state, seat, cards)
    piles = state.secrets.discards
    state.secrets = replace(state.secrets, discards=(*piles[:seat], (*piles[seat], *cards), *piles[seat + 1 :]))


class OpenPack(Automatic, tag="open-pack", frozen=True):
    """Pick up the pack that has waited longest, if there is one."""

    def possible(self, state: State, seat: int) -> bool:
        return bool(state.secrets.packs[seat].waiting)

    def run(self, state: State, seat: int) -> Steps:
        uncover(state)
        pack, *others = state.secrets.packs[seat].waiting
        _put(state, seat, Packs(pack, tuple(others)))
        sizes, rules = Counter(_backs(pack)), state.rules
        if rules.card_draft == "keep7" and "disaster" not in sizes:
            spare = sizes - Counter(rules.hand_sizes)
            return [PickCards(tuple(spare.elements()), discarding=True), KeepRest()]
        number = 1 + max(state.players[seat].held.get(kind, 0) for kind in sizes)
        if lone := [key for key in pack if sizes[CARDS[key].kind] == 1]:
            _keep(state, seat, lone)
            state.say(None, "", private=True)  # a new sentence, as no preview has told of this
            state.say(seat, f"got {_names(lone)}, which left no choice", private=True)
        kinds = tuple(kind for kind, count in sizes.items() if count > 1)
        return [PickCards(kinds, number), PassPack()] if kinds else [PassPack()]


class PickCards(Question, tag="pack", frozen=True):
    """Keep a card of each of these kinds from the open pack, in any order; or discard one, where the rest are kept."""

    kinds: tuple[str, ...]
    number: int = 0
    """Which of the seat's picks it is."""
    discarding: bool = False

    @property
    def verb(self) -> str:
        return "discard" if self.discarding else "keep"

    def cards(self, state: State, seat: int) -> list[str]:
        return [key for key in open_pack(state, seat) if CARDS[key].kind in self.kinds]

    def choices(self, state: State, seat: int) -> Iterator[str]:
        return (f"{self.verb} {key}" for key in self.cards(state, seat))

    def do(self, state: State, seat: int, move: str) -> Steps:
        card = CARDS[move.split()[1]]
        (_set_aside if self.discarding else _keep)(state, seat, [card.key])
        state.say(seat, f"{'discarded' if self.discarding else 'kept'} {card.name}", private=True)
        left = list(self.kinds)
        left.remove(card.kind)
        return [replace(self, kinds=tuple(left))] if left else ()

    def explain(self, state: State, seat: int, move: str) -> Offer:
        card = CARDS[move.split()[1]]
        return Offer(move, f"{self.verb.capitalize()} {card.name}", _GROUPS[card.kind], card.text, card=card.key)

    def proposal(self, state: State, seat: int) -> str:
        """Keep what scores most, and of those what is easiest to play."""

        def merit(key: str) -> tuple[int, int, int]:
            figures = printed(state.rules, key)
            needs = figures.occupations + figures.improvements + len(CARDS[key].needs)
            return figures.points, -needs, -min((sum(cost.values()) for cost in figures.costs), default=0)

        cards = [key for key in self.cards(state, seat) if CARDS[key].kind == self.kinds[0]]
        return f"{self.verb} {(min if self.discarding else max)(cards, key=merit)}"

    def title(self, state: State, seat: int) -> str:
        """It stays the same throughout one pick, which is how a deadline knows where to stop."""
        if self.discarding:
            return "Choose the cards to discard"
        if self.kinds == ("disaster",):
            return "Choose your Disaster"
        return f"Pick {self.number} of {max(state.rules.hand_sizes.values())}"


class KeepRest(Automatic, tag="keep-pack", frozen=True):
    def run(self, state: State, seat: int) -> None:
        _keep(state, seat, list(open_pack(state, seat)))
        _say_if_finished(state, seat)


class PassPack(Automatic, tag="pass-pack", frozen=True):
    """Pass the open pack on, less the kinds of card of which hands are now full."""

    def run(self, state: State, seat: int) -> Steps:
        held, sizes = state.players[seat].held, state.rules.hand_sizes
        full = [kind for kind, size in sizes.items() if held.get(kind) == size]
        _set_aside(state, seat, [key for key in open_pack(state, seat) if CARDS[key].kind in full])
        if rest := open_pack(state, seat):
            _take_out(state, seat, list(rest))
            left = (seat + 1) % state.rules.seats
            theirs = state.secrets.packs[left]
            _put(state, left, replace(theirs, waiting=(*theirs.waiting, rest)))
            if not state.players[left].todo:
                state.players[left].todo.append(OpenPack())
        _say_if_finished(state, seat)
        return [OpenPack()]


def _say_if_finished(state: State, seat: int) -> None:
    if len(hand(state, seat)) == sum(state.rules.hand_sizes.values()):
        state.say(seat, "finished drafting")
