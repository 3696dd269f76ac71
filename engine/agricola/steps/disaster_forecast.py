"""Whom a Disaster would hit, and how, from what everyone can see."""

from engine.agricola.basics.goods import listed
from engine.agricola.core.card import CARDS, Me, listeners
from engine.agricola.core.triggers import THREATENED
from engine.agricola.state import State
from engine.values import who


def _toll(state: State, victim: int, seat: int, disaster: str) -> str:
    toll = CARDS[disaster].toll
    return toll(Me(state, victim, disaster, seat)) if toll else "something"


def shielders(state: State, seat: int, disaster: str) -> list[int]:
    """The opponents who have something to lose to this seat's Disaster, and a card that might keep it off."""
    others = state.order(seat)[1:] if CARDS[disaster].shieldable else []
    return [it for it in others if listeners(state, it, THREATENED.name) and _toll(state, it, seat, disaster)]


def _stand(state: State, seats: list[int]) -> str:
    if len(seats) == 1:
        return f"{who(seats[0])} stands"
    return "Everyone stands" if len(seats) == state.rules.seats else f"{listed(map(who, seats))} stand"


def forecast(state: State, seat: int, disaster: str) -> str:
    """A sentence for each group of seats that stand to lose the same, and one for each seat that might escape."""
    by_toll: dict[str, list[int]] = {}
    for victim in state.order(seat):
        by_toll.setdefault(_toll(state, victim, seat, disaster), []).append(victim)
    if list(by_toll) == [""]:
        return "Nobody stands to lose anything on their farm."
    said = [
        f"{_stand(state, victims)} to lose {toll or 'nothing'}."
        for toll, victims in sorted(by_toll.items(), key=lambda it: not it[0])
    ]
    for other in shielders(state, seat, disaster):
        cards = listed(CARDS[me.card].name for me, _ in listeners(state, other, THREATENED.name))
        said.append(f"{who(other)} may be able to escape it ({cards}).")
    return " ".join(said)
