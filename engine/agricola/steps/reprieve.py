"""Cooking a herd after a card has taken some of it, as if that had been done first, so that nobody need be waited for.

Whatever is cooked first, the card takes its share of what is left. So only cooking the whole herd saves any.
"""

from engine.agricola import groups
from engine.agricola.basics.goods import Goods, ordered, plus, words
from engine.agricola.core.card import CARDS
from engine.agricola.core.flow import Automatic, Steps
from engine.agricola.core.queries import Exchange
from engine.agricola.farm.animals import herd
from engine.agricola.farm.paying import Purse, cooker_for
from engine.agricola.state import Reprieve, State, Step
from engine.agricola.steps.supply import Lose, convert
from engine.agricola.view import Offer


def _cookers(state: State, seat: int, animals: Goods, among: tuple[str, ...] | None = None) -> dict[str, Exchange]:
    known = [it for it in Purse(state, seat).exchanges if among is None or it.card in among]
    return {kind: cooker for kind in animals if (cooker := cooker_for(kind, known))}


def _still_there(state: State, seat: int, reprieve: Reprieve) -> Goods:
    goods = state.players[seat].goods
    return herd({kind: min(count, goods[kind]) for kind, count in reprieve.left.items()})


class GrantReprieve(Automatic, tag="reprieve", frozen=True):
    """The card has just taken these animals."""

    lost: Goods

    def possible(self, state: State, seat: int) -> bool:
        return bool(_cookers(state, seat, self.lost))

    def run(self, state: State, seat: int) -> None:
        player = state.players[seat]
        left = herd(player.goods)
        cookers = tuple(dict.fromkeys(it.card for it in _cookers(state, seat, self.lost | left).values()))
        player.reprieve = Reprieve(self.card, self.lost, left, cookers)
        what = "the whole herd, those included" if left else "them"
        state.say(seat, f"may still cook {what}, up to the next feeding", private=True)


class CookFirst(Automatic, tag="cook-first", frozen=True):
    def possible(self, state: State, seat: int) -> bool:
        reprieve = state.players[seat].reprieve
        return reprieve is not None and bool(_cookers(state, seat, reprieve.lost, reprieve.cookers))

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        reprieve, player.reprieve = player.reprieve, None
        assert reprieve is not None
        left = _still_there(state, seat, reprieve)
        animals = plus(reprieve.lost, left)
        cookers = _cookers(state, seat, animals, reprieve.cookers)
        saved = {kind: count for kind, count in reprieve.lost.items() if kind in cookers}
        state.say(seat, f"got to {words(saved)} before {CARDS[reprieve.card].name} did")
        follows: list[Step] = []
        for kind, cooker in cookers.items():
            player.goods[kind] += saved.get(kind, 0)
            follows += convert(state, seat, cooker, animals[kind])
        # Those that cannot be cooked are taken in their place.
        owed = sum(saved.values())
        for kind, count in ordered(left):
            if kind not in cookers:
                follows.append(Lose({kind: min(count, owed)}, card=reprieve.card))
                owed -= min(count, owed)
        return follows


def costs_nothing(state: State, seat: int) -> bool:
    """Whether the seat can cook what was taken, and has nothing left of that herd to give up for it."""
    reprieve = state.players[seat].reprieve
    return reprieve is not None and not _still_there(state, seat, reprieve) and CookFirst().possible(state, seat)


def reprieve_offer(state: State, seat: int, move: str, reprieve: Reprieve) -> Offer:
    name, left = CARDS[reprieve.card].name, _still_there(state, seat, reprieve)
    label = f"Cook your whole herd before {name} takes any" if left else f"Cook what {name} took"
    note = f"It took {words(reprieve.lost)}. This is open until you next feed your family."
    return Offer(move, label, groups.ANY_TIME, note)
