"""Agropolis for the conformance suite."""

from itertools import product

from msgspec.structs import replace

from engine.values import Setup
from tests.conformance.kit import Kit


def reshuffle(state, seat, rng):
    """Hidden are the deck below its top card, and other seats' hands but for a card that has been shown."""
    known = {*state.deck[:1], state.shown, *(() if seat is None else state.hands[seat])}
    hidden = [card for pile in (*state.hands, state.deck) for card in pile if card not in known]
    rng.shuffle(hidden)

    def redealt(pile):
        return [card if card in known else hidden.pop() for card in pile]

    hands = tuple(tuple(sorted(redealt(hand))) for hand in state.hands)
    return replace(state, hands=hands, deck=tuple(redealt(state.deck)))


def invariants(state):
    held = [card for hand in state.hands for card in hand]
    assert sorted([*state.goals, *(laid.card for laid in state.laid), *held, *state.deck]) == list(range(1, 19))
    assert (state.active is None) == (len(state.laid) == 15)
    if state.deck:
        assert [len(hand) for hand in state.hands] == [3 if s == state.active else 1 for s in range(len(state.hands))]
    assert state.shown is None or state.shown in state.hands[state.active]


def illegal(state, seat):
    others = [card for card in range(1, 19) if card not in state.hands[seat]]
    adrift = [f"place {card} A1" for card in state.hands[seat]]
    return [*adrift, *(f"place {card} M30" for card in others), *(f"show {card}" for card in others)]


def pick(state, seat, moves, rng):
    """Chance alone would almost never show a card, among hundreds of placements."""
    shows = [move for move in moves if move.startswith("show")]
    return rng.choice(shows if shows and rng.random() < 0.3 else moves)


KIT = Kit(
    setups=[
        Setup(seats, {"mode": mode}, seed)
        for seed, (seats, mode) in enumerate(product((1, 2, 3, 4), ("standard", "easy", "fees")))
    ],
    reshuffle=reshuffle,
    invariants=invariants,
    malformed=[
        "place",
        "place 7",
        "place M30",
        "place 19 M30",
        "place 7 QQ30",
        "place 7 M30 sideways",
        "show",
        "show 0",
    ],
    illegal=illegal,
    pick=pick,
    samples=2,
)
