"""Setting a game up: farms, hands and stacks, shuffled or as a fixed deal gives them; and making up a hidden part."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from engine.agricola.components import farm_from
from engine.agricola.core.card import CARDS, printed
from engine.agricola.course.board import STAGES, starting_spaces
from engine.agricola.course.rounds import NextRound
from engine.agricola.decks import card_list
from engine.agricola.notation import slug
from engine.agricola.state import Player, Rules, Secrets, Special, State
from engine.agricola.steps.hand import set_hand
from engine.agricola.steps.special import BY_SEATS, SPECIALS
from engine.chance import number, shuffled
from engine.errors import BadInput
from engine.text_files import quoted

PLAIN_FARM = "..... H.... H...."
_HAND = 7
_FROM_EXPANSION = 3


def deck(rules: Rules, kind: str, *decks: str) -> list[str]:
    """The hand cards of this kind that a game uses, from these decks or else from all."""
    used = {"basic": rules.cards, "expansion": rules.cards and rules.expansion, "moor": rules.moor_minors}
    allowed = [name for name, on in used.items() if on]
    if kind == "disaster" and not rules.disasters:
        return []
    names = [name for name in allowed if name in (decks or allowed)]
    cards = [CARDS[key] for name in names for key in card_list(name, kind, rules.revision)]
    return sorted(
        card.key
        for card in cards
        if printed(rules, card.key).players <= rules.seats and (card.dealt is None or card.dealt(rules))
    )


def _stacks(rules: Rules) -> tuple[tuple[str, ...], ...]:
    """The major improvements on offer, each stack from the top."""
    names = ("basic", "moor") if rules.moor else ("basic",)
    majors = [CARDS[key] for name in names for key in card_list(name, "major", rules.revision)]
    return tuple(tuple(it.key for it in majors if it.stack == at) for at in sorted({it.stack for it in majors}))


def new_game(rules: Rules, seed: int, deal: Mapping[str, str]) -> State:
    """The table before round 1. Raises BadInput."""
    given = _parts(rules, deal)
    starts = _start_cards(rules, seed, given.get("starts"))
    players = [Player(farm_from(rules.components.starts.get(it, PLAIN_FARM)), start_card=it) for it in starts]
    starting = _starting(rules, seed, starts, given.get("starting"))
    for seat, player in enumerate(players):
        player.goods["food"] = 0 if rules.seats == 1 else 2 if seat == starting else 3
    hands = _hands(
        rules, seed, {seat: given[key] for seat in range(rules.seats) if (key := f"hand{seat + 1}") in given}
    )
    held = {card for hand in hands for card in hand}
    undealt = tuple(card for card in shuffled(deck(rules, "minor"), seed, "undealt") if card not in held)
    fixed = {"rounds": _rounds(rules, given.get("rounds", ())), "specials": _specials(given.get("specials", ()))}
    state = State(
        rules,
        Secrets(seed, ((),) * rules.seats, ((),) * rules.seats, undealt, {key: it for key, it in fixed.items() if it}),
        players,
        starting_spaces(rules),
        _stacks(rules),
        starting,
        agenda=[NextRound()],
        specials=tuple(map(Special, BY_SEATS[rules.seats])) if rules.moor else (),
        undealt=len(undealt),
    )
    for seat, hand in enumerate(hands):
        set_hand(state, seat, tuple(hand))
    return state


def _parts(rules: Rules, deal: Mapping[str, str]) -> dict[str, list[str]]:
    known = ["rounds", "starting"]
    if rules.moor:
        known += ["starts", "specials"] if rules.seats == 1 else ["starts"]
    if rules.hands:
        known += [f"hand{seat + 1}" for seat in range(rules.seats)]
    parts = {}
    for name, value in deal.items():
        key = slug(name).replace("-", "")
        if key not in known:
            raise BadInput(f"this game's deal has no part called {quoted(name)}; it has {', '.join(known)}")
        parts[key] = [word for word in re.findall(r"[^\s,;]+", value.lower()) if word != "none"]
    return parts


def _check_all(items: Sequence[str], known: Sequence[str], what: str) -> None:
    for at, item in enumerate(items):
        if item not in known:
            raise BadInput(f"this game has no {what} called {quoted(item)}")
        if item in items[:at]:
            raise BadInput(f"the deal gives the {what} {quoted(item)} twice")


def _rounds(rules: Rules, keys: Sequence[str]) -> tuple[str, ...]:
    _check_all(keys, [key for stage in STAGES for key in stage], "round card")
    for at, (key, stage) in enumerate(zip(keys, STAGES, strict=False)):
        options = ("improvement",) if rules.moor and not at else stage
        if key not in options:
            raise BadInput(f"round {at + 1} cannot bring '{key}'; it brings one of {', '.join(options)}")
    return tuple(keys)


def _specials(keys: Sequence[str]) -> tuple[str, ...]:
    _check_all(keys, list(SPECIALS), "special card")
    return tuple(keys)


def _start_cards(rules: Rules, seed: int, given: Sequence[str] | None) -> list[str]:
    if not rules.moor:
        return [""] * rules.seats
    names = ("moor", "expansion") if rules.expansion else ("moor",)
    cards = sorted(key for name in names for key in card_list(name, "start", rules.revision))
    if given is None:
        return shuffled(cards, seed, "starts")[: rules.seats]
    keys = [key.upper() for key in given]
    _check_all(keys, cards, "start card")
    if len(keys) != rules.seats:
        raise BadInput(f"the deal needs one start card for each of the {rules.seats} seats")
    return keys


def _starting(rules: Rules, seed: int, starts: list[str], given: Sequence[str] | None) -> int:
    if given is not None:
        seats = [str(seat + 1) for seat in range(rules.seats)]
        if len(given) != 1 or given[0] not in seats:
            raise BadInput(f"the starting player must be a seat from 1 to {rules.seats}")
        return seats.index(given[0])
    if rules.moor and rules.expansion:
        return starts.index(max(starts))
    return number(seed, "starting") % rules.seats


def shares(rules: Rules, kind: str) -> dict[str, int]:
    """How many cards of this kind each deck gives to a hand."""
    if not rules.cards:
        return {"moor": _HAND} if rules.moor_minors and kind == "minor" else {}
    size = {"occupation": _HAND, "minor": _HAND - rules.disasters, "disaster": int(rules.disasters)}[kind]
    if rules.moor_minors and kind == "minor":
        moor, expansion = (3, 2) if rules.expansion else (4, 0)
    else:
        moor, expansion = 0, min(size, _FROM_EXPANSION, len(deck(rules, kind, "expansion")) // rules.seats)
    return {"moor": moor, "expansion": expansion, "basic": size - moor - expansion}


def _hands(rules: Rules, seed: int, given: dict[int, list[str]]) -> list[list[str]]:
    hands = [list(given.get(seat, ())) for seat in range(rules.seats)]
    fixed = [card for hand in hands for card in hand]
    _check_all(fixed, [card for kind in ("occupation", "minor", "disaster") for card in deck(rules, kind)], "hand card")
    empty = [hand for seat, hand in enumerate(hands) if seat not in given]
    if not rules.hands or not empty:
        return hands
    for kind in ("occupation", "minor", "disaster"):
        for name, count in shares(rules, kind).items():
            pile = [it for it in shuffled(deck(rules, kind, name), seed, f"{name} {kind}") if it not in fixed]
            if len(pile) < count * len(empty):
                raise BadInput(f"there are too few {kind} cards for {rules.seats} players")
            for at, hand in enumerate(empty):
                hand += pile[at * count : (at + 1) * count]
    return hands


def make_up(known: State, rng: Random) -> State:
    """A whole state, from one whose secrets hold only what a seat has seen."""
    state = known.fork()
    secrets = known.secrets
    seen = {*state.gone, *(card for cards in secrets.hands + secrets.discards for card in cards)}
    seen.update(card for player in state.players for card in player.cards + player.disasters)
    hands = [list(hand) for hand in secrets.hands]
    undealt: list[str] = []
    for kind in ("occupation", "minor", "disaster"):
        pile = [card for card in deck(state.rules, kind) if card not in seen]
        rng.shuffle(pile)
        for hand, player in zip(hands, state.players, strict=True):
            missing = player.held.get(kind, 0) - sum(CARDS[card].kind == kind for card in hand)
            hand += pile[:missing]
            del pile[:missing]
        if kind == "minor":
            undealt = pile[: state.undealt]
    made_up = tuple(tuple(sorted(hand)) for hand in hands)
    state.secrets = Secrets(rng.getrandbits(63), made_up, secrets.discards, tuple(undealt))
    return state
