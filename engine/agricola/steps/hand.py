"""A seat's hand, and how cards leave it or leave play: passed on, handed back or discarded."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics.goods import listed, tally, words
from engine.agricola.core.card import (
    CARDS,
    Fate,
    Me,
    credit,
    owned,
)
from engine.agricola.core.flow import Automatic, Question, Steps, push
from engine.agricola.core.luck import uncover
from engine.agricola.core.queries import PENS
from engine.agricola.core.triggers import PASSED, Deed, effect
from engine.agricola.state import State, Step
from engine.agricola.steps.fields import holder
from engine.agricola.steps.ground import vacate
from engine.agricola.steps.guests import dislodge
from engine.agricola.steps.supply import receive
from engine.agricola.view import Offer
from engine.values import who

_HANDED_BACK = {"top": "handed back {}", "bottom": "put {} under its stack", "out": "removed {} from the game"}


def hand(state: State, seat: int) -> tuple[str, ...]:
    return state.secrets.hands[seat]


def set_hand(state: State, seat: int, cards: tuple[str, ...]) -> None:
    hands = state.secrets.hands
    state.secrets = replace(state.secrets, hands=(*hands[:seat], tuple(sorted(cards)), *hands[seat + 1 :]))
    kinds = [CARDS[card].kind for card in cards]
    state.players[seat].held = {
        kind: kinds.count(kind) for kind in ("occupation", "minor", "disaster") if kind in kinds
    }


class Travel(Automatic, tag="travel", frozen=True):
    def run(self, state: State, seat: int) -> None:
        if state.rules.seats > 1:
            left = state.order(seat)[1]
            state.gone = tuple(it for it in state.gone if it != self.card)
            set_hand(state, left, (*hand(state, left), self.card))
            state.say(seat, f"passed {CARDS[self.card].name} to {who(left)}")
            follows = effect(CARDS[self.card].on_pass, Me(state, left, self.card, left))
            push(state.players[left].todo, [*follows, *PASSED.fire(state, left, Deed(self.card))])


class PassOn(Automatic, tag="pass-on", frozen=True):
    """The card leaves play for the next player's hand, or in a solo game for good."""

    def run(self, state: State, seat: int) -> Steps:
        if state.rules.seats == 1:
            return [Leave(card=self.card)]
        unplay(state, seat, self.card, to_hand=False)
        return [Travel(card=self.card)]


def unplay(state: State, seat: int, key: str, *, to_hand: bool, fate: Fate = "top") -> None:
    """Take a card out of play, with all that hangs on it. ``fate`` is for a major, and ``to_hand`` for the rest."""
    player = state.players[seat]
    farm = player.farm
    player.cards = tuple(it for it in player.cards if it != key)
    player.promises = tuple(it for it in player.promises if it.card != key)
    for anyone in state.players:
        anyone.standing = tuple(it for it in anyone.standing if it != key)
        anyone.answers.pop(key, None)
        anyone.chances = tuple(it for it in anyone.chances if it.card != key)
    for kept in (player.stores, player.counts, player.notes):
        kept.pop(key, None)
    player.crops = {place: crop for place, crop in player.crops.items() if holder(place) != key}
    player.marks.pop(f"game/{key}", None)
    state.touch(seat, farm.tile(key))
    farm.tiles = tuple(it for it in farm.tiles if it[0] != key)
    farm.caches = tuple(it for it in farm.caches if it.card != key)
    vacate(state, seat, key)
    for made in state.made:
        if made.card == key:
            state.piles.pop(made.space, None)
            state.markers = {card: space for card, space in state.markers.items() if space != made.space}
    state.made = tuple(it for it in state.made if it.card != key)
    state.markers = {card: space for card, space in state.markers.items() if card != key}
    state.specials = tuple(it for it in state.specials if it.card != key)
    player.lying = tuple(it for it in player.lying if it != key)
    dislodge(player, key)
    lends = any(hook.anyone and hook.name == PENS.name for hook in CARDS[key].hooks)
    for keeper in state.players if lends else [player]:
        keeper.crowded = True
    if CARDS[key].kind == "major" and fate != "out":
        home = CARDS[key].stack
        stack = (key, *state.stacks[home]) if fate == "top" else (*state.stacks[home], key)
        state.stacks = (*state.stacks[:home], stack, *state.stacks[home + 1 :])
    elif to_hand:
        set_hand(state, seat, (*hand(state, seat), key))
    else:
        state.gone += (key,)


def give_back(*kinds_or_tags: str) -> Step:
    """Return one such card from play to the hand, or a major to its stack."""
    return Return(kinds_or_tags)


class Leave(Automatic, tag="leave", frozen=True):
    """The card leaves the game."""

    def run(self, state: State, seat: int) -> None:
        unplay(state, seat, self.card, to_hand=False)
        state.say(seat, f"removed {CARDS[self.card].name} from the game")


class Return(Question, tag="return", frozen=True):
    tags: tuple[str, ...] = ()
    """Kinds or tags, any of which will do. With none, any improvement will."""
    owed: int = 0
    """If it is a payment, the cards still to be given, this one included. A minor then leaves the game."""
    fate: Fate = "top"
    honoured: bool = False

    heading = "Choose a card to give up"

    def choices(self, state: State, seat: int) -> Iterator[str]:
        return (f"return {key}" for key in owned(state.players[seat], *self.tags or ("minor", "major")))

    def standing(self, state: State, seat: int) -> str | None:
        moves = list(self.choices(state, seat))
        return moves[0] if 0 < len(moves) <= self.owed else None

    def do(self, state: State, seat: int, move: str) -> Steps:
        key = move.split()[1]
        player = state.players[seat]
        sown = {place: good for place, (good, _) in player.crops.items() if good != "wood"}
        promises = player.promises
        unplay(state, seat, key, to_hand=not self.owed, fate=self.fate)
        if self.honoured:
            player.promises = promises
        state.say(seat, _HANDED_BACK[self.fate].format(CARDS[key].name) + credit(self.card))
        # A field that goes with its card gives up one of its crops, as one on the farm does.
        saved = tally(good for place, good in sown.items() if place not in player.crops)
        if not saved or state.rules.revision < 2:
            return ()
        state.say(seat, f"saved {words(saved)}")
        return receive(state, seat, saved, self.card)

    def explain(self, state: State, seat: int, move: str) -> Offer:
        card = CARDS[move.split()[1]]
        return Offer(move, f"Hand back {card.name}", groups.IN_PLAY, card.text, card=card.key)

    def title(self, state: State, seat: int) -> str:
        return self.heading + credit(self.card)


class Discard(Question, tag="discard", frozen=True):
    """Discard this many cards of this kind from the hand, unseen, or all that there are.

    Everyone knows how many cards of a kind are held, so skipping it when all must go betrays nothing.
    """

    card_kind: str
    count: int = 1

    heading = "Choose a card to discard"

    def choices(self, state: State, seat: int) -> Iterator[str]:
        return (f"discard {key}" for key in hand(state, seat) if CARDS[key].kind == self.card_kind)

    def standing(self, state: State, seat: int) -> str | None:
        all_go = state.players[seat].held.get(self.card_kind, 0) <= self.count
        return next(self.choices(state, seat), None) if all_go else None

    def do(self, state: State, seat: int, move: str) -> Steps:
        key = move.split()[1]
        set_hand(state, seat, tuple(it for it in hand(state, seat) if it != key))
        piles = state.secrets.discards
        state.secrets = replace(state.secrets, discards=(*piles[:seat], (*piles[seat], key), *piles[seat + 1 :]))
        state.say(seat, f"discarded a card{credit(self.card)}")
        state.say(seat, f"discarded {CARDS[key].name}", private=True)
        return [replace(self, count=self.count - 1)] if self.count > 1 else ()

    def explain(self, state: State, seat: int, move: str) -> Offer:
        card = CARDS[move.split()[1]]
        return Offer(move, f"Discard {card.name}", groups.HAND, card.text, card=card.key)

    def title(self, state: State, seat: int) -> str:
        return self.heading + credit(self.card)


class DrawMinor(Automatic, tag="draw-minor", frozen=True):
    """Draw from the minor improvements that were not dealt."""

    most: int = 1

    reason = "No minor improvements are left to draw."

    def possible(self, state: State, seat: int) -> bool:
        return state.undealt > 0

    def run(self, state: State, seat: int) -> None:
        uncover(state)
        drawn, rest = state.secrets.undealt[: self.most], state.secrets.undealt[self.most :]
        state.secrets = replace(state.secrets, undealt=rest)
        state.undealt -= len(drawn)
        set_hand(state, seat, (*hand(state, seat), *drawn))
        what = f"{len(drawn)} minor improvements" if len(drawn) > 1 else "a minor improvement"
        state.say(seat, f"drew {what}{credit(self.card)}")
        state.say(seat, f"drew {listed(CARDS[key].name for key in drawn)}", private=True)
