"""Ploughing, sowing, reaping and baking."""

from collections.abc import Iterator

from engine.agricola.basics import grid
from engine.agricola.basics.goods import CROPS, tally, words
from engine.agricola.core.card import CARDS, credit
from engine.agricola.core.flow import Question, Steps, automatic
from engine.agricola.core.queries import EXCHANGES, PLOTS, YIELD, Exchange
from engine.agricola.core.triggers import BAKED, FIELD_PHASE, NOTHING, PLOUGHED, REAPED, SOWN, Deed
from engine.agricola.farm.paying import Purse, merit
from engine.agricola.state import Farm, Player, State, Step
from engine.agricola.steps.supply import SILENT, convert, pay, receive
from engine.agricola.view import Offer


def by_fields(farm: Farm) -> int:
    """Where a new field may lie: anywhere for the first, then beside another."""
    return grid.beside(farm.fields) if farm.fields else grid.YARD


def plough(within: int = grid.YARD) -> Step:
    """Plough one field."""
    return Step("plough", cells=within)


class Plough(Question):
    kind = "plough"
    heading = "Choose where to plough"
    reason = "You have no empty space where a field could go."

    def choices(self, state: State, seat: int, step: Step) -> Iterator[str]:
        farm = state.players[seat].farm
        for cell in grid.each(farm.unused & by_fields(farm) & step.cells):
            yield f"plough {grid.NAME[cell]}"

    def do(self, state: State, seat: int, step: Step, move: str) -> Steps:
        name = move.split()[1]
        state.players[seat].farm.fields |= grid.CELL[name]
        state.touch(seat, grid.CELL[name])
        state.say(seat, f"ploughed {name}{credit(step.card)}")
        return PLOUGHED.fire(state, seat, Deed(card=step.card, cells=grid.CELL[name]))

    def explain(self, state: State, seat: int, step: Step, move: str) -> Offer:
        name = move.split()[1]
        return Offer(move, f"Plough {name}", "Plough", cells=(name,))


def sow(only: str = "") -> Step:
    """Sow one place, with this good if one is named."""
    return Step("sow", key=only)


def place_name(place: str) -> str:
    return place if place in grid.CELL else CARDS[place].name


class Sow(Question):
    kind = "sow"
    heading = "Choose what to sow"

    def _empty(self, state: State, seat: int) -> dict[str, tuple[str, ...]]:
        player = state.players[seat]
        plots = PLOTS.ask(state, seat, dict.fromkeys(grid.names(player.farm.open_fields), CROPS), None)
        return {place: goods for place, goods in plots.items() if place not in player.crops}

    def choices(self, state: State, seat: int, step: Step) -> Iterator[str]:
        purse = Purse(state, seat)
        for place, goods in self._empty(state, seat).items():
            for good in goods:
                if step.key in ("", good) and purse.affords({good: 1}):
                    yield f"sow {good} {place}"

    def do(self, state: State, seat: int, step: Step, move: str) -> Steps:
        _, good, place = move.split()
        return [pay({good: 1}, label=SILENT), _sown(card=step.card, key=place, label=good)]

    def explain(self, state: State, seat: int, step: Step, move: str) -> Offer:
        _, good, place = move.split()
        label, note = f"Sow {good} on {place_name(place)}", f"Grows to {_grown(state, seat, place, good)}"
        on_farm = place in grid.CELL
        return Offer(move, label, f"Sow {good}", note, cells=(place,) * on_farm, card="" if on_farm else place)

    def obstacle(self, state: State, seat: int, step: Step) -> str:
        return "You have nothing to sow." if self._empty(state, seat) else "You have no empty field to sow."


def _grown(state: State, seat: int, place: str, good: str) -> int:
    return YIELD.ask(state, seat, 2 if good == "vegetable" else 3, (place, good))


@automatic("sown")
def _sown(state: State, seat: int, step: Step) -> Steps:
    place, good = step.key, step.label
    count = _grown(state, seat, place, good)
    state.players[seat].crops[place] = (good, count)
    cell = grid.CELL.get(place, 0)
    state.touch(seat, cell)
    state.say(seat, f"sowed {good} on {place_name(place)}{credit(step.card)}")
    return SOWN.fire(state, seat, Deed(place, step.card, cells=cell, goods={good: count}))


def thin(player: Player) -> dict[str, str]:
    """Take one good off every sown place, and say which came from where."""
    taken = {place: player.crops[place][0] for place in sorted(player.crops)}
    player.crops = {place: (good, count - 1) for place, (good, count) in player.crops.items() if count > 1}
    return taken


@automatic("reap")
def reap(state: State, seat: int, step: Step) -> Steps:
    taken = thin(state.players[seat])
    goods = tally(taken.values())
    if goods:
        state.say(seat, f"harvested {words(goods)}")
    reaped = [REAPED.step(Deed(place, goods={good: 1})) for place, good in taken.items()]
    return [*receive(state, seat, goods), *reaped, FIELD_PHASE.step(NOTHING)]


def bake(exactly: int = 0) -> Step:
    """Bake once, with any of the seat's ovens."""
    return Step("bake", n=exactly)


def ovens(state: State, seat: int) -> list[Exchange]:
    """Best first."""
    found = [it for it in EXCHANGES.ask(state, seat, [], None) if it.when == "baking"]
    return sorted(found, key=merit, reverse=True)


class Bake(Question):
    kind = "bake"
    heading = "Choose how much to bake"

    def choices(self, state: State, seat: int, step: Step) -> Iterator[str]:
        purse = Purse(state, seat)
        if not state.players[seat].cards or not purse.affords({"grain": 1}):
            return
        for grain in range(1, min(20, sum(it.limit or 20 for it in ovens(state, seat))) + 1):
            if not purse.affords({"grain": grain}):
                return
            if step.n in (0, grain):
                yield f"bake {grain}"

    def converts(self, state: State, seat: int, step: Step) -> bool:
        return state.players[seat].goods["grain"] < step.n

    def do(self, state: State, seat: int, step: Step, move: str) -> Steps:
        grain = int(move.split()[1])
        return [pay(grain=grain, label=SILENT), _baked(card=step.card, n=grain)]

    def explain(self, state: State, seat: int, step: Step, move: str) -> Offer:
        return Offer(move, f"Bake {move.split()[1]} grain", "Bake")

    def obstacle(self, state: State, seat: int, step: Step) -> str:
        return "You have no grain to bake." if ovens(state, seat) else "You have nothing to bake with."


@automatic("baked")
def _baked(state: State, seat: int, step: Step) -> Steps:
    # The payment only made sure of the grain, converting if need be; the ovens take it.
    state.players[seat].goods["grain"] += step.n
    follows: list[Step] = []
    left = step.n
    for oven in ovens(state, seat):
        if batch := min(left, oven.limit or left):
            follows += convert(state, seat, oven, batch)
            left -= batch
    return [*follows, BAKED.step(Deed(card=step.card, n=step.n))]
