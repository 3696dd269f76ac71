"""Setting a game up: farms, hands and stacks, shuffled or as a fixed deal gives them; and making up a hidden part."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from engine.agricola.components import farm_from
from engine.agricola.core.card import CARDS, printed
from engine.agricola.course.board import STAGES, starting_spaces
from engine.agricola.course.rounds import NextRound
from engine.agricola.decks import WITH_BASIC, card_list
from engine.agricola.notation import slug
from engine.agricola.state import Packs, Player, Rules, Secrets, Special, State
from engine.agricola.steps.hand import set_hand
from engine.agricola.steps.packs import KINDS, as_pack, begin_card_draft
from engine.agricola.steps.special import BY_SEATS, SPECIALS
from engine.chance import number, shuffled
from engine.errors import BadInput
from engine.text_files import quoted
from engine.wording import counted

PLAIN_FARM = "..... H.... H...."
_FROM_EXPANSION = 3
_MORE_IN_A_BIG_PACK = 3
_DISASTERS_TO_CHOOSE_FROM = 2
_NOUNS = {"occupation": "occupations", "minor": "minor improvements", "disaster": "Disasters"}
_DECKS = {"basic": "the basic deck", "moor": "the Moor's deck", "expansion": "the expansion"}


def deck(rules: Rules, kind: str, *decks: str) -> list[str]:
    """The hand cards of this kind that a game uses, from these decks or else from all."""
    used = {"basic": rules.cards, "expansion": rules.cards and rules.expansion, "moor": rules.moor_minors}
    used |= {"interactive": rules.interactive, "complex": rules.complex}
    allowed = [name for name, on in used.items() if on]
    if kind == "disaster" and not rules.disasters:
        return []
    names = [name for name in allowed if name in (decks or allowed)]
    cards = [CARDS[key] for name in names for key in card_list(name, kind, rules.revision) if key not in rules.banned]
    return sorted(
        card.key
        for card in cards
        if printed(rules, card.key).players <= rules.seats and (card.dealt is None or card.dealt(rules))
    )


def _pile(rules: Rules, kind: str, name: str) -> list[str]:
    """The cards from which a deck's share of each hand is dealt."""
    return deck(rules, kind, name, *(WITH_BASIC if name == "basic" else ()))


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
    part = _cards_part(rules)
    hands = _hands(rules, seed, {at: given[key] for at in range(rules.seats) if (key := f"{part}{at + 1}") in given})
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
    if rules.card_draft != "none":
        begin_card_draft(state, hands)
        return state
    for seat, hand in enumerate(hands):
        set_hand(state, seat, tuple(hand))
    return state


def _cards_part(rules: Rules) -> str:
    """What a fixed deal calls a seat's cards."""
    return "hand" if rules.card_draft == "none" else "pack"


def _parts(rules: Rules, deal: Mapping[str, str]) -> dict[str, list[str]]:
    known = ["rounds", "starting"]
    if rules.moor:
        known += ["starts", "specials"] if rules.seats == 1 else ["starts"]
    if rules.hands:
        known += [f"{_cards_part(rules)}{seat + 1}" for seat in range(rules.seats)]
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
    size = rules.hand_sizes[kind]
    if not size:
        return {}
    if kind == "disaster":
        return {"expansion": size}
    if not rules.cards:
        return {"moor": size}
    if rules.moor_minors and kind == "minor":
        moor, expansion = (3, 2) if rules.expansion else (4, 0)
    else:
        moor, expansion = 0, min(size, _FROM_EXPANSION, len(deck(rules, kind, "expansion")) // rules.seats)
    return {"moor": moor, "expansion": expansion, "basic": size - moor - expansion}


def _dealt(rules: Rules, kind: str) -> dict[str, int]:
    """How many cards of this kind each deck gives to a seat: its hand, and any more that it is to pick from."""
    counts = shares(rules, kind)
    if counts and kind == "disaster" and rules.card_draft != "none":
        counts["expansion"] = _DISASTERS_TO_CHOOSE_FROM
    elif counts and rules.card_draft in ("7of10", "keep7"):
        counts["moor" if kind == "minor" and rules.moor_minors else "basic"] += _MORE_IN_A_BIG_PACK
    return counts


def _check_pack(rules: Rules, seat: int, pack: list[str]) -> None:
    for kind, noun in _NOUNS.items():
        wanted, given = sum(_dealt(rules, kind).values()), sum(CARDS[key].kind == kind for key in pack)
        if given != wanted:
            raise BadInput(f"pack {seat + 1} needs {wanted} {noun}, not {given}")


def _too_few(rules: Rules, kind: str, name: str, needed: int, left: int) -> BadInput:
    lost = len(_pile(replace(rules, banned=()), kind, name)) - len(_pile(rules, kind, name))
    mixed = name == "basic" and (rules.interactive or rules.complex)
    source = "the basic deck with those shuffled into it" if mixed else _DECKS[name]
    why = f"with {lost} banned it has" if lost else "it has"
    return BadInput(
        f"there are too few {_NOUNS[kind]} for {counted(rules.seats, 'player')}: "
        f"the deal takes {needed} from {source}, and {why} only {left}"
    )


def _hands(rules: Rules, seed: int, given: dict[int, list[str]]) -> list[list[str]]:
    """The cards that each seat is dealt. With a card draft they are its first pack."""
    hands = [list(given.get(seat, ())) for seat in range(rules.seats)]
    fixed = [card for hand in hands for card in hand]
    _check_all(fixed, [card for kind in KINDS for card in deck(rules, kind)], "hand card")
    for seat in given if rules.card_draft != "none" else ():
        _check_pack(rules, seat, hands[seat])
    empty = [hand for seat, hand in enumerate(hands) if seat not in given]
    for kind in KINDS:
        for name, count in _dealt(rules, kind).items():
            pile = [it for it in shuffled(_pile(rules, kind, name), seed, f"{name} {kind}") if it not in fixed]
            if len(pile) < count * len(empty):
                raise _too_few(rules, kind, name, count * len(empty), len(pile))
            for at, hand in enumerate(empty):
                hand += pile[at * count : (at + 1) * count]
    return hands


def make_up(known: State, rng: Random) -> State:
    """A whole state, from one whose secrets hold only what a seat has seen."""
    state = known.fork()
    secrets = known.secrets
    seen = {*state.gone, *(card for cards in secrets.hands + secrets.discards for card in cards)}
    seen.update(card for player in state.players for card in player.cards + player.disasters)
    seen.update(card for packs in secrets.packs for card in packs.open)
    piles = {kind: [card for card in deck(state.rules, kind) if card not in seen] for kind in KINDS}
    hands = [list(hand) for hand in secrets.hands]
    for kind, pile in piles.items():
        rng.shuffle(pile)
        for hand, player in zip(hands, state.players, strict=True):
            missing = player.held.get(kind, 0) - sum(CARDS[card].kind == kind for card in hand)
            hand += pile[:missing]
            del pile[:missing]

    def face_up(pack: tuple[str, ...]) -> tuple[str, ...]:
        return as_pack([piles[card].pop() if card in piles else card for card in pack])

    packs = tuple(Packs(face_up(it.open), tuple(map(face_up, it.waiting))) for it in secrets.packs)
    made_up = tuple(tuple(sorted(hand)) for hand in hands)
    undealt = tuple(piles["minor"][: state.undealt])
    state.secrets = Secrets(rng.getrandbits(63), made_up, secrets.discards, undealt, packs=packs)
    return state
