"""Cards that house, bring and breed animals."""

from collections.abc import Iterator
from itertools import combinations, product

from engine.agricola.basics.goods import Goods, plus, words
from engine.agricola.cards.basic.livestock import FARM_ANIMALS, repay
from engine.agricola.cards.interactive.deck import growing, minor, occupation
from engine.agricola.cards.patterns import at, housed_note
from engine.agricola.core.card import FIRST, Me, credit
from engine.agricola.core.flow import Automatic
from engine.agricola.core.queries import PENS, Pen
from engine.agricola.core.triggers import GAME_END, ROUND_END
from engine.agricola.farm.animals import arrange, herd, pens
from engine.agricola.farm.scoring import sheet
from engine.agricola.state import State
from engine.agricola.steps.herd import Breed
from engine.agricola.steps.supply import gain, spend

_LOAN = "tenant-farmer"


def _reserve(me: Me, known: list[Pen], _: None) -> list[Pen]:
    """Each place is a pen of its own. The trough's two list their kinds differently, so that no two pens are equal."""
    places: list[tuple[tuple[str, ...], int]] = [(("sheep",), 3 if "shepherds-pipe" in me.player.cards else 1)]
    places += [(("boar",), 1), (("cattle",), 1)]
    if "drinking-trough" in me.player.cards:
        places += [(FARM_ANIMALS, 1), (FARM_ANIMALS[::-1], 1)]
    return [*known, *(Pen("card", size, card=me.card, only=kinds) for kinds, size in places)]


minor(
    "Wildlife Reserve",
    "This card houses 1 sheep, 1 boar and 1 cattle. The Shepherd's Pipe adds 2 sheep, and the Drinking Trough 2 of any "
    "of the three. It does not score as a pasture.",
    PENS.own(_reserve, FIRST),
    note=housed_note,
)
occupation(
    "Pig Breeder",
    "Get 1 boar now. Your boar also breed at the end of round 12.",
    at(ROUND_END, lambda me: Breed(only="boar") if me.round == 12 else None),
    on_play=gain(boar=1),
)


def _culls(places: tuple[Pen, ...], animals: Goods) -> Iterator[Goods]:
    """The ways to make a herd fit that release no animal needlessly."""
    enough: list[tuple[int, ...]] = []
    # Nothing is gained by releasing more than a couple of pens would hold.
    for counts in sorted(product(*(range(min(count, 6) + 1) for count in animals.values())), key=sum):
        if not any(all(map(int.__le__, fewer, counts)) for fewer in enough):
            gone = plus({}, dict(zip(animals, counts, strict=True)))
            if not arrange(places, plus(animals, gone, -1))[1]:
                enough.append(counts)
                yield gone


class Fatten(Automatic, tag="animal-feed", frozen=True):
    """Add the animals, and let go of whichever leave the best score. A loan is repaid first, and needs no room."""

    def _settle(self, state: State, seat: int, repaid: tuple[str, ...], gone: Goods) -> State:
        if _LOAN in state.players[seat].cards:
            repay(state, seat, _LOAN, repaid)
        spend(state, seat, gone)
        return state

    def run(self, state: State, seat: int) -> None:
        player = state.players[seat]
        if not (added := dict.fromkeys(herd(player.goods), 1)):
            return
        player.goods.update(plus(herd(player.goods), added))
        owed = [kind for kind in FARM_ANIMALS if kind in added and _LOAN in player.cards]
        ways = [
            (repaid, gone)
            for size in range(len(owed) + 1)
            for repaid in combinations(owed, size)
            for gone in _culls(pens(state, seat), plus(herd(player.goods), dict.fromkeys(repaid, 1), -1))
        ]
        repaid, gone = max(ways, key=lambda way: sheet(self._settle(state.fork(), seat, *way), seat).total)
        self._settle(state, seat, repaid, gone)
        state.touch(seat)
        state.say(seat, f"got {words(added)}{credit(self.card)}")
        if repaid:
            state.say(seat, f"gave back {words(dict.fromkeys(repaid, 1))}{credit(_LOAN)}")
        if gone:
            state.say(seat, f"had no room for {words(gone)}")


minor(
    "Animal Feed",
    "Just before scoring, get 1 more of each kind of animal that you keep. If they do not all fit, you keep those that "
    "score best.",
    GAME_END.own(lambda me, deed: Fatten(), FIRST),
    needs=(growing(4),),
)
