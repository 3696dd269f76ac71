"""Ploughing, sowing, reaping and baking."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Farm
from engine.agricola.basics.goods import CROPS, tally, words
from engine.agricola.core.card import CARDS, credit, listeners
from engine.agricola.core.flow import Automatic, Question, Steps
from engine.agricola.core.queries import BEFORE_PLOUGHING, EXCHANGES, PLOTS, YIELD, Exchange
from engine.agricola.core.triggers import (
    BAKED,
    CROPS_IN,
    FIELD_PHASE,
    NOTHING,
    PLOUGHED,
    REAPED,
    SOWING_OVER,
    SOWN,
    Deed,
)
from engine.agricola.farm.paying import Purse, merit
from engine.agricola.state import Player, State, Step
from engine.agricola.steps.ground import occupy
from engine.agricola.steps.supply import Pay, convert, receive
from engine.agricola.view import Offer


def by_fields(farm: Farm) -> int:
    """Where a new field may lie: anywhere for the first, then beside another."""
    return grid.beside(farm.fields) if farm.fields else grid.ANYWHERE


def unsown(player: Player) -> int:
    """The farmyard's fields that have neither crops nor gravel on them."""
    return grid.union(cell for cell in grid.each(player.farm.open_fields) if grid.NAME[cell] not in player.crops)


class Plough(Question, tag="plough", frozen=True):
    """Plough one field, on one of these cells."""

    within: int = grid.ANYWHERE

    heading = "Choose where to plough"
    reason = "You have no empty space where a field could go."

    def _preludes(self, state: State, seat: int) -> list[Question]:
        return [] if self.card else BEFORE_PLOUGHING.ask(state, seat, [], None)

    def _prelude(self, state: State, seat: int, move: str) -> Question:
        return next(it for it in self._preludes(state, seat) if it.allows(state, seat, move))

    def choices(self, state: State, seat: int) -> Iterator[str]:
        farm = state.players[seat].farm
        for name in grid.names(farm.unused & by_fields(farm) & self.within):
            yield f"plough {name}"
        for prelude in self._preludes(state, seat):
            yield from prelude.choices(state, seat)

    def do(self, state: State, seat: int, move: str) -> Steps:
        verb, _, name = move.partition(" ")
        if verb != "plough":
            return [*self._prelude(state, seat, move).do(state, seat, move), self]
        state.say(seat, f"ploughed {name}{credit(self.card)}")
        follows = occupy(state, seat, grid.CELL[name])
        state.players[seat].farm.fields |= grid.CELL[name]
        return [*follows, *PLOUGHED.fire(state, seat, Deed(card=self.card, cells=grid.CELL[name]))]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        verb, _, name = move.partition(" ")
        if verb != "plough":
            prelude = self._prelude(state, seat, move)
            return replace(prelude.explain(state, seat, move), group=groups.before_ploughing(CARDS[prelude.card].name))
        return Offer(move, f"Plough {name}", groups.PLOUGH, cells=(name,))


def holder(place: str) -> str:
    """The cell or card that a place lies on."""
    return place.partition("+")[0]


def stacks_on(player: Player, card: str) -> list[tuple[str, int]]:
    """What is sown on a card."""
    return [crop for place, crop in sorted(player.crops.items()) if holder(place) == card]


def is_field(player: Player, place: str) -> bool:
    """Whether a place is a field tile or lies on a card, and so is neither water nor bare ground."""
    return place not in grid.CELL or bool(grid.CELL[place] & player.farm.open_fields)


def place_name(place: str) -> str:
    return place if place in grid.CELL else CARDS[holder(place)].name


class Sow(Question, tag="sow", frozen=True):
    """Sow one place, with this good if one is named."""

    only: str = ""
    field: int = 0
    """If any, the place is one of these cells, for as long as it is a field."""
    less: int = 0
    """It grows this many fewer than usual."""

    heading = "Choose what to sow"

    def _empty(self, state: State, seat: int) -> dict[str, tuple[str, ...]]:
        player = state.players[seat]
        plots = PLOTS.ask(state, seat, dict.fromkeys(grid.names(player.farm.open_fields), CROPS), None)
        if self.field:
            plots = {place: plots[place] for place in grid.names(self.field & player.farm.open_fields)}
        return {place: goods for place, goods in plots.items() if place not in player.crops}

    def choices(self, state: State, seat: int) -> Iterator[str]:
        purse = Purse(state, seat)
        empty = self._empty(state, seat)
        for place, goods in empty.items():
            # A card's empty stacks are all alike, so only the first is offered.
            if "+" in place and place != next(it for it in empty if holder(it) == holder(place)):
                continue
            for good in goods:
                if self.only in ("", good) and purse.affords({good: 1}):
                    yield f"sow {good} {place}"

    def do(self, state: State, seat: int, move: str) -> Steps:
        _, good, place = move.split()
        return [Pay(({good: 1},), silent=True), Sown(place, good, self.less, card=self.card)]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        _, good, place = move.split()
        label, note = f"Sow {good} on {place_name(place)}", f"Grows to {grown(state, seat, place, good) - self.less}"
        if place in grid.CELL:
            return Offer(move, label, groups.sowing(good), note, cells=(place,))
        return Offer(move, label, groups.sowing(good), note, card=holder(place))

    def obstacle(self, state: State, seat: int) -> str:
        return "You have nothing to sow." if self._empty(state, seat) else "You have no empty field to sow."


def grown(state: State, seat: int, place: str, good: str) -> int:
    """How many goods a place would hold if it were sown now."""
    return YIELD.ask(state, seat, 2 if good == "vegetable" else 3, (place, good))


class Sown(Automatic, tag="sown", frozen=True):
    place: str
    good: str
    less: int = 0

    def _join_sowing(self, todo: list[Step]) -> None:
        """The sowing goes on while the steps on top of the stack offer more of it, so its end waits under those."""
        at = len(todo)
        while at and any(isinstance(it, Sow) and it.card == self.card for it in todo[at - 1].steps):
            at -= 1
        if at and isinstance(end := todo[at - 1], SowingOver) and end.card == self.card:
            todo[at - 1] = replace(end, places=(*end.places, self.place))
        else:
            todo.insert(at, SowingOver((self.place,), card=self.card))

    def run(self, state: State, seat: int) -> Steps:
        place, good = self.place, self.good
        if listeners(state, seat, SOWING_OVER.name):
            self._join_sowing(state.players[seat].todo)
        count = grown(state, seat, place, good) - self.less
        state.players[seat].crops[place] = (good, count)
        cell = grid.CELL.get(place, 0)
        state.touch(seat, cell)
        state.say(seat, f"sowed {good} on {place_name(place)}{credit(self.card)}")
        return SOWN.fire(state, seat, Deed(place, self.card, cells=cell, goods={good: count}))


class SowingOver(Automatic, tag="sowing-over", frozen=True):
    places: tuple[str, ...]

    def run(self, state: State, seat: int) -> Steps:
        return SOWING_OVER.fire(state, seat, Deed(" ".join(self.places), self.card))


class TopDress(Automatic, tag="top-dress", frozen=True):
    """Add this many of its own crop to each of these places that is sown."""

    places: tuple[str, ...]
    more: int = 1

    def run(self, state: State, seat: int) -> None:
        crops = state.players[seat].crops
        if sown := {place: crops[place] for place in self.places if place in crops}:
            crops.update({place: (good, count + self.more) for place, (good, count) in sown.items()})
            state.touch(seat, grid.union(grid.CELL.get(place, 0) for place in sown))
            added = tally(good for good, _ in sown.values() for _ in range(self.more))
            state.say(seat, f"added {words(added)} to what is sown{credit(self.card)}")


def thin(player: Player, spared: Container[str] = ()) -> dict[str, str]:
    """Take one good off every sown place but these, and say which came from where."""
    taken = {place: player.crops[place][0] for place in sorted(player.crops) if place not in spared}
    left = {place: (good, count - (place in taken)) for place, (good, count) in player.crops.items()}
    player.crops = {place: crop for place, crop in left.items() if crop[1]}
    return taken


class Reap(Automatic, tag="reap", frozen=True):
    """A seat's field phase. A card's reaping is no field phase, and takes from fields alone."""

    def run(self, state: State, seat: int) -> Steps:
        player = state.players[seat]
        before = player.crops
        taken = thin(player, [place for place in before if not is_field(player, place)] if self.card else ())
        goods = tally(taken.values())
        if goods:
            state.say(seat, f"harvested {words(goods)}{credit(self.card)}")
        places = sorted(taken, key=lambda place: before[place][1])
        follows = [*receive(state, seat, goods), *(REAPED.step(Deed(it, goods={taken[it]: 1})) for it in places)]
        if not self.card:
            follows.append(FIELD_PHASE.step(NOTHING))
        if listeners(state, seat, CROPS_IN.name):
            follows.append(CROPS_IN.step(Deed(card=self.card)))
        return follows


def ovens(state: State, seat: int) -> list[Exchange]:
    """Best first."""
    found = [it for it in EXCHANGES.ask(state, seat, [], None) if it.when == "baking"]
    return sorted(found, key=merit, reverse=True)


class Bake(Question, tag="bake", frozen=True):
    """Bake once, with any of the seat's ovens: this much grain, or with 0 any amount."""

    exactly: int = 0

    heading = "Choose how much to bake"

    def choices(self, state: State, seat: int) -> Iterator[str]:
        purse = Purse(state, seat)
        if not state.players[seat].cards or not purse.affords({"grain": 1}):
            return
        for grain in range(1, min(20, sum(it.limit or 20 for it in ovens(state, seat))) + 1):
            if not purse.affords({"grain": grain}):
                return
            if self.exactly in (0, grain):
                yield f"bake {grain}"

    def converts(self, state: State, seat: int) -> bool:
        return state.players[seat].goods["grain"] < self.exactly

    def do(self, state: State, seat: int, move: str) -> Steps:
        grain = int(move.split()[1])
        return [Pay(({"grain": grain},), silent=True), Baked(grain, card=self.card)]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        return Offer(move, f"Bake {move.split()[1]} grain", groups.BAKE)

    def obstacle(self, state: State, seat: int) -> str:
        return "You have no grain to bake." if ovens(state, seat) else "You have nothing to bake with."


class Baked(Automatic, tag="baked", frozen=True):
    grain: int

    def run(self, state: State, seat: int) -> Steps:
        # The payment only made sure of the grain, converting if need be; the ovens take it.
        state.players[seat].goods["grain"] += self.grain
        follows: list[Step] = []
        left = self.grain
        for oven in ovens(state, seat):
            if batch := min(left, oven.limit or left):
                follows += convert(state, seat, oven, batch)
                left -= batch
        return [*follows, BAKED.step(Deed(card=self.card, n=self.grain))]
