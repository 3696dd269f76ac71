"""Agricola for the conformance suite."""

from collections import Counter

from engine.agricola.basics import grid
from engine.agricola.core.card import CARDS
from engine.agricola.deal import deck
from engine.agricola.farm.animals import homeless
from engine.agricola.game import GAME
from engine.agricola.state import Packs, Secrets
from engine.values import Setup
from tests.conformance.games import agricola_aims
from tests.conformance.kit import Kit

HAND_KINDS = ("occupation", "minor", "disaster")


def public_cards(state):
    return [*state.gone, *(card for player in state.players for card in player.cards + player.disasters)]


def reshuffle(state, seat, rng):
    """Hidden are the seed, the undealt cards, others' hands and discards, and every pack but the seat's open one.

    Prophet sees the Disasters.
    """
    secrets = state.secrets
    known = set(public_cards(state))
    if seat is not None:
        known.update(secrets.hands[seat] + secrets.discards[seat])
        known.update(secrets.packs[seat].open if secrets.packs else ())
        if "prophet" in state.players[seat].cards:
            known.update(card for hand in secrets.hands for card in hand if CARDS[card].kind == "disaster")
    piles = {kind: [card for card in deck(state.rules, kind) if card not in known] for kind in HAND_KINDS}
    for pile in piles.values():
        rng.shuffle(pile)

    def redealt(cards):
        return tuple(card if card in known else piles[CARDS[card].kind].pop() for card in cards)

    def repacked(pack):
        return tuple(sorted(redealt(pack), key=lambda card: (HAND_KINDS.index(CARDS[card].kind), card)))

    twin = state.fork()
    twin.secrets = Secrets(
        rng.getrandbits(32),
        tuple(tuple(sorted(redealt(hand))) for hand in secrets.hands),
        tuple(map(redealt, secrets.discards)),
        redealt(secrets.undealt),
        packs=tuple(Packs(repacked(it.open), tuple(map(repacked, it.waiting))) for it in secrets.packs),
    )
    return twin


def invariants(state):
    secrets = state.secrets
    packs = [pack for it in secrets.packs for pack in (it.open, *it.waiting) if pack]
    assert bool(packs) == (state.phase == "packs"), "packs outlast the card draft"
    piles = (*secrets.hands, *packs, *secrets.discards, secrets.undealt, *state.stacks, public_cards(state))
    cards = [card for pile in piles for card in pile]
    assert len(cards) == len(set(cards)), "a card is in two places"
    assert set(cards).isdisjoint(state.rules.banned), "a banned card is in the game"
    assert sum(CARDS[card].kind == "major" for card in cards) == (24 if state.rules.moor else 10)
    assert state.undealt == len(secrets.undealt)
    assert all(count > 0 for pile in state.piles.values() for count in pile.values())
    assert (state.log, state.revealed, state.peeking) == ([], False, False)
    for seat, player in enumerate(state.players):
        farm = player.farm
        assert min(player.goods.values()) >= 0
        assert 1 <= len(player.people) <= 5
        assert len(player.people) + player.lodgers <= 5
        assert len(player.lying) <= player.goods["horse"]
        assert all(guest.home in player.cards for guest in player.guests) or state.phase in ("start", "work")
        assert farm.rooms
        assert farm.stables.bit_count() <= 4
        # Only a Disaster that leaves no other choice can ask for more fences than there are.
        enclosures = [*farm.pastures, *grid.each(farm.reserves)]
        fences = grid.union(map(grid.outline, enclosures)).bit_count() + farm.tile("moor-archaeology").bit_count()
        assert fences <= 15 or state.rules.disasters
        assert all(len(grid.parts(pasture)) == 1 for pasture in farm.pastures)
        layers = [farm.rooms, farm.fields | farm.gravel, farm.forests, farm.moors, farm.water]
        layers += [cells for _, cells in farm.tiles]
        assert sum(layers + list(farm.pastures)) == grid.union(layers + list(farm.pastures)), "cells overlap"
        assert not farm.stables & farm.tiled
        assert not (farm.tiled | farm.fenced | farm.stables) & ~farm.yard
        assert farm.added.bit_count() in (0, 2, 4)
        assert not farm.stacks & ~farm.forests
        assert not farm.covered_forests & farm.covered_moors
        assert not farm.reserves & ~(farm.forests | farm.moors)
        assert all(it.card in player.cards for it in farm.deposits)
        assert all(cache.cell & farm.gravel for cache in farm.caches)
        untilled = farm.unused if "no-till-farming" in player.cards else 0
        sowable = {*grid.names(farm.open_fields | farm.water | untilled), *player.cards}
        assert all(place.partition("+")[0] in sowable and count > 0 for place, (_, count) in player.crops.items())
        assert player.held == Counter(CARDS[card].kind for card in secrets.hands[seat])
        asked_about_them = player.todo and (player.crowded or any(step.kind == "house" for step in player.todo))
        assert asked_about_them or not homeless(state, seat), "animals do not fit"


def illegal(state, seat):
    theirs = [hand[0] for other, hand in enumerate(state.secrets.hands) if hand and other != seat]
    early = [] if "renovate-fences" in state.rounds else ["go renovate-fences"]
    named = [f"{verb} {card}" for card in theirs[:1] for verb in ("play", "free", "discard")]
    packs = [
        pack for other, it in enumerate(state.secrets.packs) for pack in (*it.waiting, () if other == seat else it.open)
    ]
    named += [f"{verb} {pack[-1]}" for pack in packs if pack for verb in ("keep", "discard")][:4]
    return ["go nowhere", "trade 1food 1stone", "special s1 horse-coper", "play no-such-card", *early, *named]


def pick(state, seat, moves, rng):
    """Chance alone squanders its goods and keeps its family in bed, and so builds next to nothing."""
    thrifty = [move for move in moves if not move.startswith(("trade", "heat", "beg", "release"))]
    keen = [move for move in thrifty if move.startswith(("go build", "go growth", "go renovate", "go impr", "go sow"))]
    chance = rng.random()
    return rng.choice((chance < 0.4 and keen) or (chance < 0.85 and thrifty) or moves)


def pick_cards(state, seat, moves, rng):
    """As :func:`pick`, but it takes most chances to play a card, and gathers what cards cost."""
    if "stone-house-extension" in state.secrets.hands[seat]:
        # Chance alone all but never reaches a stone house with stone to spare.
        goods, house = state.players[seat].goods, state.players[seat].farm.house
        short = {"reed": goods["reed"] < 2, "clay": house == "wood" and goods["clay"] < 2, "stone": goods["stone"] < 5}
        aims = ("play stone-house", "go renovate", *(f"go {good}" for good, wanted in short.items() if wanted))
        if aimed := [move for aim in aims for move in moves if move.startswith(aim)]:
            return aimed[0]
    if (
        (state.rules.moor_minors or state.rules.more_decks)
        and rng.random() < 0.9
        and (move := agricola_aims.aimed(state, seat, moves))
    ):
        return move
    chance = rng.random()
    plays = [move for move in moves if move.startswith(("play", "free", "use"))]
    from_hand = [move for move in plays if CARDS[move.split()[1]].kind != "major"]
    if plays and chance < (0.9 if from_hand else 0.5):
        return rng.choice((chance < 0.7 and from_hand) or plays)
    wanted = ("go occ", "go impr", "go start") if chance < 0.35 else ("go wood", "go clay", "go stone", "go reed")
    keen = [move for move in moves if move.startswith(wanted)] if chance < 0.55 else []
    return rng.choice(keen) if keen else pick(state, seat, moves, rng)


def setup(seats, seed, *on, **others):
    return Setup(seats, {it.key: "true" if it.key in on else it.off for it in GAME.options} | others, seed)


KIT = Kit(
    setups=[
        setup(1, 1),
        setup(2, 2, "cards", draft="keep7", ban="axe+tutor"),
        setup(3, 3, "moor", "moor-minors", draft="7of7"),
        setup(4, 4, "cards", "expansion", "disasters"),
        setup(1, 6, "cards", "moor", "expansion", "disasters", draft="7of7"),
        setup(2, 7, "moor", "expansion"),
        setup(3, 8, "cards", "moor", "moor-minors", draft="7of10", bans="tournament"),
        setup(4, 9, "moor"),
        setup(5, 10, "cards", "moor", "expansion", "disasters", "interactive", "complex"),
        setup(5, 5),
        setup(2, 11, "cards", "moor", "expansion", "disasters", "moor-minors"),
    ],
    reshuffle=reshuffle,
    invariants=invariants,
    malformed=["go", "plough g1", "plough a5", "sow gold b1", "bake 0", "bake", "trade 1grain", "pay wood", "done b1"],
    illegal=illegal,
    pick=pick,
    samples=2,
)
