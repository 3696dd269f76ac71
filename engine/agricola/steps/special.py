"""The Moor's special action cards."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics import grid
from engine.agricola.basics.goods import Goods, listed, plus, words
from engine.agricola.core.card import credit
from engine.agricola.core.flow import Automatic, Question, Steps
from engine.agricola.core.queries import BARS, SPECIAL_FEE
from engine.agricola.core.triggers import SPECIAL, Deed
from engine.agricola.state import Player, Special, State, Step
from engine.agricola.steps.card_play import play
from engine.agricola.steps.control import Report, Tally, mark, seq
from engine.agricola.steps.land import arable, lift
from engine.agricola.steps.menus import hangs_on_hand
from engine.agricola.steps.supply import gain, pay, receive
from engine.agricola.steps.tiles import OnCells, cached, choose_cells
from engine.agricola.view import Offer

CLEARING = ("fell-trees", "slash-and-burn", "cut-peat")
CARDS_TAKEN = "round/special cards"
"""The mark that counts the special cards that a seat has taken this round."""
HEALTHY_DUE = "round/healthy due"
"""The mark of a seat that has taken a special card and not placed a healthy person since."""
_DONE = "turn/special "
"""With an action's key, the mark of a seat that has done it from the card that it took last."""
_MARKETS = ("black-market", "clandestine-work")

SPECIALS: dict[str, tuple[str, ...]] = {
    "s1": CLEARING,
    "s2": ("horse-coper", "hiring-fair", *_MARKETS),
    "s3": ("horse-coper", "slash-and-burn", "cut-peat"),
    "s4": ("fell-trees", "hiring-fair", *_MARKETS),
    "s5": ("slash-and-burn", "cut-peat"),
    "s6": ("fell-trees", "horse-coper"),
    "s7": ("hiring-fair", *_MARKETS),
    "s8": ("horse-coper",),
    "s9": ("fell-trees", "hiring-fair"),
    "s10": _MARKETS,
}
BY_SEATS = {1: (), 2: ("s1", "s2"), 3: ("s3", "s4"), 4: ("s5", "s6", "s7"), 5: ("s5", "s8", "s9", "s10")}
_HORSE_PRICE = {"s2": 1, "s8": 1}
_WAGE = {"s4": 2}
_PRICES: dict[str, Goods] = {"black-market": {"fuel": 1}, "clandestine-work": {"fuel": 1, "food": 1}}

NAMES = {
    "fell-trees": "Fell Trees",
    "slash-and-burn": "Slash and Burn",
    "cut-peat": "Cut Peat",
    "clear-gravel": "Clear Gravel",
    "horse-coper": "Horse Coper",
    "hiring-fair": "Hiring Fair",
    "black-market": "Black Market",
    "clandestine-work": "Clandestine Work",
}


def special_text(card: str, action: str) -> str:
    return {
        "fell-trees": "Remove a forest for 2 wood.",
        "slash-and-burn": "Turn a forest into a field.",
        "cut-peat": "Remove a moor for 3 fuel.",
        "clear-gravel": "Remove a gravel tile and take what lies on it.",
        "horse-coper": "Pay 1 food for a horse." if card in _HORSE_PRICE else "Take a horse.",
        "hiring-fair": f"Take {_WAGE.get(card, 1)} food.",
        "black-market": "Pay 1 fuel to play a minor improvement.",
        "clandestine-work": "Pay 1 fuel and 1 food to build a major improvement.",
    }[action]


def actions(state: State, card: str) -> tuple[str, ...]:
    """What a special card allows: its printed actions, and Clear Gravel in place of any that clears land."""
    shown = SPECIALS[card]
    return (*shown, "clear-gravel") if state.rules.expansion and any(it in CLEARING for it in shown) else shown


def special_label(state: State, card: str, action: str) -> str:
    """The action's name and, if another card has it too, its card's: the first action that tells that card apart."""
    if sum(action in actions(state, special.key) for special in state.specials) < 2:
        return NAMES[action]
    known_by = next((it for it in SPECIALS[card] if it != "horse-coper"), "horse-coper")
    return f"{NAMES[action]} ({NAMES[known_by]} card)"


def special_action(state: State, seat: int, card: str, action: str, fee: Goods) -> Step:
    """One action of a special card, with this fee paid first along with its price."""
    farm = state.players[seat].farm
    if action in _MARKETS:
        return seq(play(action, **plus(fee, _PRICES[action])), SPECIAL.step(Deed(action)))
    if action == "horse-coper":
        return seq(pay(plus(fee, {"food": _HORSE_PRICE.get(card, 0)})), gain(horse=1), SPECIAL.step(Deed(action)))
    if action == "hiring-fair":
        return seq(pay(fee), gain(food=_WAGE.get(card, 1)), SPECIAL.step(Deed(action)))
    cells, what = {
        "fell-trees": (farm.forests, "forest"),
        "slash-and-burn": (arable(farm, farm.forests), "forest where a field could go"),
        "cut-peat": (farm.moors, "moor"),
        "clear-gravel": (farm.gravel, "gravel"),
    }[action]
    title = f"{NAMES[action]}: choose a cell"
    payment = pay(fee, clause="took a special card" if any(fee.values()) else "")
    return seq(payment, choose_cells(title, grid.each(cells), Clear(action), reason=f"You have no {what}."))


class Clear(OnCells, tag="clear", frozen=True):
    action: str

    def run(self, state: State, seat: int) -> Steps:
        farm, cell = state.players[seat].farm, self.cells
        goods = {"fell-trees": {"wood": 2}, "cut-peat": {"fuel": 3}}.get(self.action) or cached(
            farm, cell, kept_only=True
        )
        farm.gravel &= ~cell
        farm.caches = tuple(it for it in farm.caches if it.cell != cell)
        outcome = " for a field" if self.action == "slash-and-burn" else f" for {words(goods)}" if goods else ""
        state.say(seat, f"used {NAMES[self.action]} on {grid.NAME[cell]}{outcome}")
        lift(state, seat, cell)
        if self.action == "slash-and-burn":
            farm.fields |= cell
        return [*receive(state, seat, goods), SPECIAL.step(Deed(self.action, cells=cell))]


def special_fee(state: State, seat: int, card: str, action: str, *, second: bool) -> Goods:
    """What the first or second taker of a special card pays for this action, before its own price."""
    return SPECIAL_FEE.ask(state, seat, {"food": 2} if second else {}, (card, action))


def _taking(state: State, seat: int, special: Special, action: str) -> Step:
    fee = special_fee(state, seat, special.key, action, second=special.holder is not None)
    return special_action(state, seat, special.key, action, fee)


def _bar(state: State, seat: int, special: Special, action: str, *, as_turn: bool = True) -> str:
    if special.spent:
        return "That card has been taken twice this round."
    if special.holder == seat and state.rules.seats > 1:
        return "You took that card this round."
    player = state.players[seat]
    if as_turn and all(person.place or person.sick or person.newborn for person in player.people + player.guests):
        return "You need a healthy person at home."
    bars = BARS.ask(state, seat, frozenset(), action)
    return min(bars).text if bars else ""


def special_closed(state: State, seat: int, special: Special, action: str) -> str:
    """Why the seat cannot take this action, or ""."""
    if bar := _bar(state, seat, special, action):
        return bar
    step = _taking(state, seat, special, action)
    return "" if step.possible(state, seat) else step.obstacle(state, seat)


def special_moves(state: State, seat: int) -> Iterator[str]:
    for special in state.specials:
        for action in actions(state, special.key):
            if not _bar(state, seat, special, action) and _taking(state, seat, special, action).possible(state, seat):
                yield f"special {special.key} {action}"


def take_special(state: State, seat: int, card: str, action: str) -> Steps:
    special = next(it for it in state.specials if it.key == card)
    step = _taking(state, seat, special, action)
    taken = replace(special, holder=seat, spent=special.holder is not None)
    state.specials = tuple(taken if it is special else it for it in state.specials)
    mark(state.players[seat], CARDS_TAKEN)
    if action not in (*CLEARING, "clear-gravel"):  # these are named along with their cell
        state.say(seat, f"chose {NAMES[action]}")
    return [*_noted(state, action), *step.steps]


def _noted(state: State, action: str) -> Steps:
    """Only the Moor's minor improvements let more than one card add an action, so only then is there a list."""
    return [Tally(_DONE + action)] if state.rules.moor_minors else []


def special_offer(state: State, move: str) -> Offer:
    _, card, action = move.split()
    return Offer(
        move, special_label(state, card, action), groups.SPECIAL_ACTIONS, special_text(card, action), space=card
    )


def actions_done(player: Player) -> set[str]:
    """From the special card that is being used."""
    return {key.removeprefix(_DONE) for key in player.marks if key.startswith(_DONE)}


def actions_left(state: State, card: str, done: set[str]) -> list[str]:
    """Clear Gravel stands in for a printed action, which is then not there to be taken as well."""
    land = {*CLEARING, "clear-gravel"}
    more_land = len(done & land) < len(land.intersection(SPECIALS[card]))
    return [it for it in actions(state, card) if it not in done and (more_land or it not in land)]


def further_action(state: State, seat: int, action: str, fee: Goods) -> Step:
    """Another action from the special card that is being used."""
    work = special_action(state, seat, state.place, action, fee)
    return seq(Report(f"also chose {NAMES[action]}"), *_noted(state, action), work)


class TakeSpecial(Question, tag="take-special", frozen=True):
    """Take a special card for its usual fee, using no turn and needing nobody at home."""

    only: str = ""
    """The one action that it may be taken for."""

    heading = "Choose a special action"

    def _open(self, state: State, seat: int) -> Iterator[tuple[str, Step]]:
        for special in state.specials:
            for action in actions(state, special.key):
                if self.only in ("", action) and not _bar(state, seat, special, action, as_turn=False):
                    yield f"special {special.key} {action}", _taking(state, seat, special, action)

    def choices(self, state: State, seat: int) -> Iterator[str]:
        return (move for move, step in self._open(state, seat) if step.possible(state, seat))

    def always_asked(self, state: State, seat: int) -> bool:
        return any(hangs_on_hand(state, seat, step) for _, step in self._open(state, seat))

    def do(self, state: State, seat: int, move: str) -> Steps:
        _, card, action = move.split()
        back = [BackTo(state.place)] if state.turn == seat else []
        if not back:
            state.changes, state.losses = ((seat, 0),), {}
        state.place = card
        state.say(seat, f"took an extra action{credit(self.card)}")
        return [*take_special(state, seat, card, action), *back]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        return special_offer(state, move)


class BackTo(Automatic, tag="back-to", frozen=True):
    """The action of this space goes on, after a special action in the middle of it."""

    place: str

    def run(self, state: State, seat: int) -> None:
        state.place = self.place


class AddSpecial(Automatic, tag="add-special", frozen=True):
    """Bring out a special card, unless it is out, while this card is in play."""

    special: str

    def run(self, state: State, seat: int) -> None:
        if all(special.key != self.special for special in state.specials):
            state.specials += (Special(self.special, card=self.card),)
            shown = listed(NAMES[action] for action in SPECIALS[self.special])
            state.say(seat, f"brought out a {shown} card{credit(self.card)}")
