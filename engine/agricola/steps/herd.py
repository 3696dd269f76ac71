"""Breeding, and what to do with animals that do not fit."""

from collections.abc import Iterator
from itertools import product

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics.goods import NO_GOODS, Goods, covers, listed, plus, words
from engine.agricola.core.card import credit, owned
from engine.agricola.core.flow import Automatic, Question, Steps
from engine.agricola.core.queries import GOES_LAST, YOUNG, Exchange
from engine.agricola.farm.animals import arrange, herd, homeless, pens
from engine.agricola.farm.lodging import breeders, host_of, lodgeable, lodger
from engine.agricola.farm.paying import Purse, cooker_for, trade_move
from engine.agricola.state import Note, State, Step
from engine.agricola.steps.control import later
from engine.agricola.steps.supply import convert, receive, spend, trade_offer, traded
from engine.agricola.view import Offer
from engine.values import who

_ALWAYS = "always accept"


class Settle(Automatic, tag="settle", frozen=True):
    """Ask the seat about its animals, if they do not fit."""

    def run(self, state: State, seat: int) -> Steps:
        return [House()] if homeless(state, seat) else ()


def _fitting(state: State, seat: int, adults: Goods, young: Goods) -> Goods:
    """As many of the young as can live beside the adults, the dearest first."""
    places = pens(state, seat)
    litters = sorted(product(*(range(count + 1) for count in young.values())), key=lambda it: (sum(it), it[::-1]))
    for counts in reversed(litters):
        kept = plus({}, dict(zip(young, counts, strict=True)))
        if not arrange(places, plus(adults, kept))[1]:
            return kept
    return {}


class House(Question, tag="house", frozen=True):
    after_breeding: bool = False
    """Only grown animals may be cooked then, as if before it."""
    young: Goods = NO_GOODS
    batch_begun: bool = False
    """Some have been cooked in a batch, which animals that do fit may join."""

    heading = "Some animals do not fit"
    settles = False

    def _cookers(self, state: State, seat: int) -> list[Exchange]:
        if self.after_breeding and state.rules.revision < 2:
            return []
        trades = [it for it in Purse(state, seat).trades() if herd(it.give)]
        return [it for it in trades if not self.after_breeding or self._could_spare(state, seat, it, 1)]

    def _could_spare(self, state: State, seat: int, exchange: Exchange, times: int) -> bool:
        """Whether the same young would have been born if this had been done before breeding."""
        before = state.fork()
        spend(before, seat, plus(self.young, exchange.give, times))
        enough = min(before.players[seat].goods.values()) >= 0
        return enough and not herd(exchange.get) and covers(young_due(before, seat), self.young)

    def _surplus(self, state: State, seat: int) -> Goods:
        """Who goes, unless the owner says otherwise. After breeding it is only ever the young."""
        animals = herd(state.players[seat].goods)
        young = herd({kind: min(count, animals.get(kind, 0)) for kind, count in self.young.items()})
        if young:
            return plus(young, _fitting(state, seat, plus(animals, young, -1), young), -1)
        return homeless(state, seat)

    def choices(self, state: State, seat: int) -> Iterator[str]:
        crowded = homeless(state, seat)
        if not crowded and not self.batch_begun:
            return
        yield "accept"
        kinds = herd(state.players[seat].goods)
        cookers = self._cookers(state, seat)
        yield from map(trade_move, cookers)
        if crowded and (len(kinds) > 1 or cookers):
            yield from (f"release {kind}" for kind in kinds)
            if self._drovers(state, seat):
                yield _ALWAYS

    def _drovers(self, state: State, seat: int) -> list[str]:
        """The cards that may have caused this as the round began, and will again."""
        return owned(state.players[seat], "drover") if state.phase == "start" else []

    def standing(self, state: State, seat: int) -> str | None:
        told = any(card in state.players[seat].standing for card in self._drovers(state, seat))
        return "accept" if told and homeless(state, seat) else None

    def _plan(self, state: State, seat: int) -> Iterator[tuple[Goods, Exchange | None]]:
        cookers = self._cookers(state, seat)
        for kind, count in self._surplus(state, seat).items():
            cooker = cooker_for(kind, cookers)
            spared = cooker and (not self.after_breeding or self._could_spare(state, seat, cooker, count))
            yield {kind: count}, cooker if spared else None

    def do(self, state: State, seat: int, move: str) -> Steps:
        if move == _ALWAYS:
            state.players[seat].standing += tuple(self._drovers(state, seat))
            return [self]
        if move.startswith("trade"):
            batch = bool(owned(state.players[seat], "batches"))
            return [*convert(state, seat, traded(Purse(state, seat), move)), replace(self, batch_begun=batch)]
        follows: list[Step] = []
        plan = list(self._plan(state, seat)) if move == "accept" else [({move.split()[1]: 1}, None)]
        for animals, cooker in plan:
            if cooker:
                follows += convert(state, seat, cooker, sum(animals.values()))
            else:
                spend(state, seat, animals)
                state.log.append(Note(seat, f"let {words(animals)} go", released=animals))
        return [*follows, replace(self, batch_begun=False) if move == "accept" else self]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        if move.startswith("trade"):
            return trade_offer(move, groups.COOK)
        if move == _ALWAYS:
            return Offer(move, "Always: do as proposed when a round starts", groups.STANDING)
        if move != "accept":
            return Offer(move, f"Release {words({move.split()[1]: 1})}", groups.RELEASE)
        plan = [f"{'cook' if way else 'release'} {words(animals)}" for animals, way in self._plan(state, seat)]
        return Offer(move, listed(plan).capitalize() if plan else "Keep the rest", groups.PROPOSAL)

    def proposal(self, state: State, seat: int) -> str:
        return "accept"

    def detail(self, state: State, seat: int) -> str:
        if surplus := self._surplus(state, seat):
            return f"The rest would fit without {words(surplus)}."
        return "The rest fit, but you may cook more in this batch."


def young_due(state: State, seat: int) -> Goods:
    """The young that a harvest would bring now, room permitting."""
    return herd(YOUNG.ask(state, seat, young_of(state, seat), None))


def litter(state: State, seat: int) -> Goods:
    """The young that a harvest would bring now and find room for."""
    young = young_due(state, seat)
    return _fitting(state, seat, herd(state.players[seat].goods), young) if young else {}


def young_of(state: State, seat: int) -> Goods:
    """One of each kind that has a pair."""
    return {kind: 1 for kind, count in breeders(state, seat).items() if count >= 2}


class Lodge(Question, tag="lodge", frozen=True):
    """Choose which animal stands in a borrowed pen, where it counts for the lender's breeding and not its owner's."""

    young: Goods = NO_GOODS
    """Those just born. The adults have had their places settled, so it is one of these if it can be."""

    heading = "Choose the animal that stands on another farm"

    def choices(self, state: State, seat: int) -> Iterator[str]:
        kinds = [] if state.players[seat].lodged else lodgeable(state, seat)
        return (f"pick {kind}" for kind in [it for it in kinds if it in self.young] or kinds)

    def do(self, state: State, seat: int, move: str) -> Steps:
        kind, host = move.split()[1], host_of(state, seat)
        assert host is not None
        state.players[seat].lodged = kind
        state.say(seat, f"kept {words({kind: 1})} on {who(host)}'s farm")
        return ()

    def explain(self, state: State, seat: int, move: str) -> Offer:
        return Offer(move, f"Leave {words({move.split()[1]: 1})} there", groups.OPTIONS)

    def proposal(self, state: State, seat: int) -> str:
        usual = f"pick {lodger(state, seat)}"
        return usual if self.allows(state, seat, usual) else next(self.choices(state, seat))

    def detail(self, state: State, seat: int) -> str:
        return "It stays yours, but for this breeding it counts as that farm's."


class LayDown(Automatic, tag="lay-down", frozen=True):
    """Lay a standing horse down, for as long as the card is in play."""

    def possible(self, state: State, seat: int) -> bool:
        player = state.players[seat]
        return player.goods["horse"] > len(player.lying)

    def run(self, state: State, seat: int) -> None:
        state.players[seat].lying += (self.card,)
        state.touch(seat)
        state.say(seat, "laid a horse down")


class Breed(Automatic, tag="breed", frozen=True):
    """A harvest's breeding, or that of one kind of animal alone."""

    only: str = ""
    waited: bool = False
    """Everyone else has bred."""

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        if not self.only and not self.waited and GOES_LAST.ask(state, seat, False, "breeding"):
            return [later(seat, replace(self, waited=True))]
        borrows = state.rules.moor_minors and host_of(state, seat) is not None
        if borrows and Lodge().possible(state, seat):
            return [Lodge(), self]
        young = young_of(state, seat)
        young = {self.only: 1} if self.only in young else {} if self.only else herd(YOUNG.ask(state, seat, young, None))
        adults = herd(player.goods)
        if young and len(adults) == 1:
            young = _fitting(state, seat, adults, young)
        if not young:
            return ()
        # The young join the herd and their owner chooses who goes, which is the same as choosing who is born.
        state.say(seat, f"bred {words(young)}{credit(self.card)}")
        follows = receive(state, seat, young, self.card)
        player.crowded = False
        return [House(after_breeding=True, young=young), *([Lodge(young)] if borrows else ()), *follows]
