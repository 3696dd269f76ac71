"""A game in progress: how it is dealt, who sees what, and what a move does to it."""

import re
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine.agropolis.deck import read_deck, write_deck
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import START, Placement, cell_label, is_spot
from engine.agropolis.notation import Show, read_numbers
from engine.agropolis.scoring import target
from engine.agropolis.view import Mode, View, plots_of
from engine.chance import shuffled
from engine.errors import BadInput, IllegalMove
from engine.text_files import quoted
from engine.values import Setup


class State(Struct, frozen=True, kw_only=True):
    """Cards are known by their numbers. The one shuffle happens at the start, so no seed is kept."""

    components: str
    """The deck file that the game began with."""
    mode: Mode
    goals: tuple[int, ...]
    laid: tuple[Placement, ...]
    hands: tuple[tuple[int, ...], ...]
    """One a seat, each in rising order."""
    deck: tuple[int, ...]
    """Top card first."""
    active: int | None
    shown: int | None = None
    revision: int = 1


def deal(setup: Setup, mode: Mode) -> State:
    """The first state: the parts that the setup fixes, with the other cards shuffled in. Raises BadInput."""
    sizes = {"goals": 3, "start": 1, "hand 1": 3} | {f"hand {seat + 1}": 1 for seat in range(1, setup.seats)}
    sizes["deck"] = len(GOALS) - sum(sizes.values())
    fixed: dict[str, list[int]] = {}
    for part, text in setup.deal.items():
        if part not in sizes:
            raise BadInput(f"this game's deal has no part called {quoted(part)}; it has {', '.join(sizes)}")
        cards = read_numbers(re.findall(r"[^\s,;]+", text), "card")
        if len(cards) > sizes[part]:
            raise BadInput(f"the deal's '{part}' lists {len(cards)} cards, and has room for {sizes[part]}")
        for other, taken in fixed.items():
            if twice := sorted(set(cards) & set(taken)):
                raise BadInput(f"the deal has card {twice[0]} in both '{other}' and '{part}'")
        fixed[part] = cards

    used = {card for cards in fixed.values() for card in cards}
    pile = [card for card in shuffled(GOALS, setup.seed, "cards") if card not in used]
    parts = {part: fixed.get(part, []) for part in sizes}
    for part, cards in parts.items():
        cards += [pile.pop() for _ in range(sizes[part] - len(cards))]
    return State(
        components=write_deck(read_deck(setup.components)),
        mode=mode,
        goals=tuple(sorted(parts["goals"])),
        laid=(Placement(parts["start"][0], *START),),
        hands=tuple(tuple(sorted(parts[f"hand {seat + 1}"])) for seat in range(setup.seats)),
        deck=tuple(parts["deck"]),
        active=0,
        revision=setup.revision,
    )


def view_of(state: State, seat: int | None) -> View:
    cards = read_deck(state.components)
    return View(
        plots=plots_of(cards, state.laid),
        goals=state.goals,
        mode=state.mode,
        target=target(state.goals, state.mode),
        laid=state.laid,
        cards=cards,
        top=cards[state.deck[0] - 1] if state.deck else None,
        deck_size=len(state.deck),
        hand_sizes=tuple(map(len, state.hands)),
        active=state.active,
        shown=cards[state.shown - 1] if state.shown else None,
        seat=seat,
        hand=() if seat is None else tuple(cards[number - 1] for number in state.hands[seat]),
        revision=state.revision,
    )


def imagined(view: View, rng: Random) -> State:
    """A state that gives this view, with the cards that it lacks dealt at random."""
    hands: list[list[int]] = [[] for _ in view.hand_sizes]
    if view.shown and view.active is not None:
        hands[view.active] = [view.shown.number]
    if view.seat is not None:
        hands[view.seat] = [card.number for card in view.hand]
    deck = [view.top.number] if view.top else []
    known = {*view.goals, *(placement.card for placement in view.laid), *deck, *(n for hand in hands for n in hand)}
    unknown = [number for number in GOALS if number not in known]
    rng.shuffle(unknown)
    for hand, size in zip(hands, view.hand_sizes, strict=True):
        hand += [unknown.pop() for _ in range(size - len(hand))]
    return State(
        components=write_deck(view.cards),
        mode=view.mode,
        goals=view.goals,
        laid=view.laid,
        hands=tuple(tuple(sorted(hand)) for hand in hands),
        deck=(*deck, *unknown),
        active=view.active,
        shown=view.shown.number if view.shown else None,
        revision=view.revision,
    )


def playable(state: State, seat: int) -> tuple[int, ...]:
    """The cards that this seat may place now."""
    if seat != state.active:
        return ()
    return (state.shown,) if state.shown else state.hands[seat]


def covered(state: State) -> set[tuple[int, int]]:
    """The cells that have a block."""
    return {cell for placement in state.laid for cell in placement.cells}


def check(state: State, seat: int, move: Placement | Show) -> None:
    """Raises IllegalMove, with the reason, unless this seat may make the move now."""
    if state.active is None:
        raise IllegalMove("The game is over.")
    if seat != state.active:
        raise IllegalMove("It is not your turn.")
    if state.shown and (isinstance(move, Show) or move.card != state.shown):
        raise IllegalMove(f"You have shown card {state.shown}, so that is the card to place.")
    if move.card not in state.hands[seat]:
        raise IllegalMove(f"Card {move.card} is not in your hand.")
    if isinstance(move, Placement) and not is_spot(covered(state), (move.row, move.column)):
        raise IllegalMove(
            f"A card with its top left block at {cell_label((move.row, move.column))} would not join the map: "
            "it must cover a block or share a side with one, and a corner is not enough."
        )


def after(state: State, seat: int, move: Placement | Show) -> State:
    """The state after a legal move. A placement passes the rest of the hand on, and then draws."""
    if isinstance(move, Show):
        return replace(state, shown=move.card)
    following = (seat + 1) % len(state.hands)
    hands = list(state.hands)
    # Alone, the player is also the one on their left, and so keeps the hand.
    hands[seat] = state.deck[:1]
    hands[following] = tuple(sorted([*hands[following], *(card for card in state.hands[seat] if card != move.card)]))
    return replace(
        state,
        laid=(*state.laid, move),
        hands=tuple(hands),
        deck=state.deck[1:],
        active=following if hands[following] else None,
        shown=None,
    )


def has_secrets(state: State) -> bool:
    """False once the face-down cards are all in one hand, when anyone can tell which they are by counting."""
    return len(state.deck) > 1 or sum(map(bool, state.hands)) > 1
