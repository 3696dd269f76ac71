"""Ploughing, sowing, reaping and baking."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics import grid
from engine.agricola.basics.goods import CROPS, tally, words
from engine.agricola.core.card import CARDS, credit
from engine.agricola.core.flow import Automatic, Question, Steps
from engine.agricola.core.queries import BEFORE_PLOUGHING, EXCHANGES, PLOTS, YIELD, Exchange
from engine.agricola.core.triggers import BAKED, FIELD_PHASE, NOTHING, PLOUGHED, REAPED, SOWN, Deed
from engine.agricola.farm.paying import Purse, merit
from engine.agricola.state import Farm, Player, State, Step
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


def place_name(place: str) -> str:
    return place if place in grid.CELL else CARDS[place].name


class Sow(Question, tag="sow", frozen=True):
    """Sow one place, with this good if one is named."""

    only: str = ""
    field: int = 0
    """If any, the place is this cell, for as long as it is a field."""

    heading = "Choose what to sow"

    def _empty(self, state: State, seat: int) -> dict[str, tuple[str, ...]]:
        player = state.players[seat]
        plots = PLOTS.ask(state, seat, dict.fromkeys(grid.names(player.farm.open_fields), CROPS), None)
        if self.field:
            plots = {place: plots[place] for place in grid.names(self.field & player.farm.open_fields)}
        return {place: goods for place, goods in plots.items() if place not in player.crops}

    def choices(self, state: State, seat: int) -> Iterator[str]:
        purse = Purse(state, seat)
        for place, goods in self._empty(state, seat).items():
            for good in goods:
                if self.only in ("", good) and purse.affords({good: 1}):
                    yield f"sow {good} {place}"

    def do(self, state: State, seat: int, move: str) -> Steps:
        _, good, place = move.split()
        return [Pay(({good: 1},), silent=True), Sown(place, good, card=self.card)]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        _, good, place = move.split()
        label, note = f"Sow {good} on {place_name(place)}", f"Grows to {_grown(state, seat, place, good)}"
        if place in grid.CELL:
            return Offer(move, label, groups.sowing(good), note, cells=(place,))
        return Offer(move, label, groups.sowing(good), note, card=place)

    def obstacle(self, state: State, seat: int) -> str:
        return "You have nothing to sow." if self._empty(state, seat) else "You have no empty field to sow."


def _grown(state: State, seat: int, place: str, good: str) -> int:
    return YIELD.ask(state, seat, 2 if good == "vegetable" else 3, (place, good))


class Sown(Automatic, tag="sown", frozen=True):
    place: str
    good: str

    def run(self, state: State, seat: int) -> Steps:
        place, good = self.place, self.good
        count = _grown(state, seat, place, good)
        state.players[seat].crops[place] = (good, count)
        cell = grid.CELL.get(place, 0)
        state.touch(seat, cell)
        state.say(seat, f"sowed {good} on {place_name(place)}{credit(self.card)}")
        return SOWN.fire(state, seat, Deed(place, self.card, cells=cell, goods={good: count}))


def thin(player: Player) -> dict[str, str]:
    """Take one good off every sown place, and say which came from where."""
    taken = {place: player.crops[place][0] for place in sorted(player.crops)}
    player.crops = {place: (good, count - 1) for place, (good, count) in player.crops.items() if count > 1}
    return taken


class Reap(Automatic, tag="reap", frozen=True):
    def run(self, state: State, seat: int) -> Steps:
        taken = thin(state.players[seat])
        goods = tally(taken.values())
        if goods:
            state.say(seat, f"harvested {words(goods)}")
        reaped = [REAPED.step(Deed(place, goods={good: 1})) for place, good in taken.items()]
        return [*receive(state, seat, goods), *reaped, FIELD_PHASE.step(NOTHING)]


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
