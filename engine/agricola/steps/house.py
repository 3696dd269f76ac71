"""Rooms, stables, renovation and the family."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.agricola.basics import grid
from engine.agricola.basics.goods import Goods, cheapest, counted, listed, price_words
from engine.agricola.core.card import CARDS, credit, listeners
from engine.agricola.core.flow import Question, Steps, automatic
from engine.agricola.core.queries import COST, RENOVATIONS, Purchase
from engine.agricola.core.triggers import BUILT, GREW, RENOVATED, Deed
from engine.agricola.farm.paying import Purse
from engine.agricola.state import MAX_PEOPLE, MAX_STABLES, Farm, Person, State, Step
from engine.agricola.steps.supply import pay
from engine.agricola.view import Offer

FREE: Goods = {}
_NEXT_MATERIAL = {"wood": ("clay",), "clay": ("stone",), "stone": ()}


def prices(state: State, seat: int, base: list[Goods], purchase: Purchase) -> list[Goods]:
    """What something costs this seat: any one of these."""
    costs = COST.ask(state, seat, base, purchase)
    return costs if costs is base else cheapest(costs)


def with_discounts(state: State, seat: int, base: list[Goods], purchase: Purchase) -> str:
    """What follows a purchase in the log to name the cards that changed its prices."""
    names, costs = [], base
    for me, hook in listeners(state, seat, COST.name):
        before, costs = costs, cheapest(hook.function(me, costs, purchase))
        if costs != before:
            names.append(CARDS[me.card].name)
    return f" with {listed(names)}" if names else ""


def room(price: Goods | None = None) -> Step:
    """Build one room. A price given here takes no discounts."""
    return Step("build", key="room", costs=() if price is None else (price,))


def stable(price: Goods | None = None) -> Step:
    """Build one stable. A price given here takes no discounts."""
    return Step("build", key="stable", costs=() if price is None else (price,))


def _sites(farm: Farm, what: str) -> int:
    if what == "room":
        return farm.unused & grid.beside(farm.rooms)
    return grid.YARD & ~farm.tiled & ~farm.stables if farm.stables.bit_count() < MAX_STABLES else 0


class Build(Question):
    kind = "build"
    heading = "Choose where to build"
    settles = False  # a stable may be what makes the animals fit

    def _usual(self, state: State, seat: int, step: Step) -> tuple[list[Goods], Purchase]:
        if step.key == "stable":
            return [{"wood": 2}], Purchase("stable")
        house = state.players[seat].farm.house
        return [{house: 5, "reed": 2}], Purchase("room", house)

    def _costs(self, state: State, seat: int, step: Step) -> list[Goods]:
        return list(step.costs) or prices(state, seat, *self._usual(state, seat, step))

    def choices(self, state: State, seat: int, step: Step) -> Iterator[str]:
        sites = _sites(state.players[seat].farm, step.key)
        if sites and any(map(Purse(state, seat).affords, self._costs(state, seat, step))):
            for cell in grid.each(sites):
                yield f"{step.key} {grid.NAME[cell]}"

    def do(self, state: State, seat: int, step: Step, move: str) -> Steps:
        what, cell = move.split()
        cards = "" if step.costs else with_discounts(state, seat, *self._usual(state, seat, step))
        payment = pay(*self._costs(state, seat, step), label=f"built a {what} at {cell}{cards}")
        return [replace(payment, card=step.card), _built(card=step.card, key=what, cells=grid.CELL[cell])]

    def explain(self, state: State, seat: int, step: Step, move: str) -> Offer:
        what, cell = move.split()
        note = f"Costs {price_words(self._costs(state, seat, step))}"
        return Offer(move, f"Build a {what} at {cell}", f"{what.title()}s", note, cells=(cell,))

    def obstacle(self, state: State, seat: int, step: Step) -> str:
        farm = state.players[seat].farm
        if step.key == "stable" and farm.stables.bit_count() == MAX_STABLES:
            return f"You have built all {MAX_STABLES} stables."
        if not _sites(farm, step.key):
            return f"Your farm has no place for a {step.key}."
        return f"A {step.key} costs {price_words(self._costs(state, seat, step))}."


@automatic("built")
def _built(state: State, seat: int, step: Step) -> Steps:
    farm = state.players[seat].farm
    if step.key == "room":
        farm.rooms |= step.cells
    else:
        farm.stables |= step.cells
    state.touch(seat, step.cells)
    total = (farm.rooms if step.key == "room" else farm.stables).bit_count()
    return BUILT.fire(state, seat, Deed(step.key, step.card, total, step.cells))


def renovate(to: str = "") -> Step:
    """Renovate once. Naming the material allows only that ordinary step."""
    return Step("renovate", key=to)


def _renovation(farm: Farm, material: str) -> tuple[list[Goods], Purchase]:
    rooms = farm.rooms.bit_count()
    return [{material: rooms, "reed": 1}], Purchase("renovation", material, rooms)


class Renovate(Question):
    kind = "renovate"
    heading = "Choose a material"

    def _costs(self, state: State, seat: int, step: Step) -> dict[str, list[Goods]]:
        farm = state.players[seat].farm
        usual = _NEXT_MATERIAL[farm.house]
        materials = [it for it in usual if it == step.key] if step.key else RENOVATIONS.ask(state, seat, usual, None)
        return {it: prices(state, seat, *_renovation(farm, it)) for it in materials}

    def choices(self, state: State, seat: int, step: Step) -> Iterator[str]:
        purse = Purse(state, seat)
        for material, costs in self._costs(state, seat, step).items():
            if any(map(purse.affords, costs)):
                yield f"renovate {material}"

    def do(self, state: State, seat: int, step: Step, move: str) -> Steps:
        material = move.split()[1]
        cards = with_discounts(state, seat, *_renovation(state.players[seat].farm, material))
        payment = pay(*self._costs(state, seat, step)[material], label=f"renovated to {material}{cards}")
        return [replace(payment, card=step.card), _renovated(card=step.card, key=material)]

    def explain(self, state: State, seat: int, step: Step, move: str) -> Offer:
        material = move.split()[1]
        note = f"Costs {price_words(self._costs(state, seat, step)[material])}"
        return Offer(move, f"Renovate to {material}", "Renovate", note)

    def obstacle(self, state: State, seat: int, step: Step) -> str:
        costs = [cost for costs in self._costs(state, seat, step).values() for cost in costs]
        return f"Renovating costs {price_words(costs)}." if costs else "Your house cannot be renovated further."


@automatic("renovated")
def _renovated(state: State, seat: int, step: Step) -> Steps:
    farm = state.players[seat].farm
    farm.house = step.key
    state.touch(seat, farm.rooms)
    return RENOVATED.fire(state, seat, Deed(step.key, step.card))


def grow(*, needs_room: bool = True) -> Step:
    return Step("grow" if needs_room else "grow-without-room")


def _small_family(state: State, seat: int, step: Step) -> bool:
    return len(state.players[seat].people) < MAX_PEOPLE


def _spare_room(state: State, seat: int, step: Step) -> bool:
    player = state.players[seat]
    return len(player.people) < min(MAX_PEOPLE, player.farm.rooms.bit_count())


def _grow(state: State, seat: int, step: Step) -> Steps:
    state.players[seat].people += (Person(state.place, newborn=True),)
    state.say(seat, f"had a child{credit(step.card)}")
    return GREW.fire(state, seat, Deed(card=step.card))


automatic("grow", _spare_room, f"You need more rooms than people, and fewer than {MAX_PEOPLE} people.")(_grow)
automatic("grow-without-room", _small_family, f"You already have {MAX_PEOPLE} people.")(_grow)


def sicken(state: State, seat: int, people: list[int], card: str = "") -> None:
    """Send these people, given by index, to bed."""
    player = state.players[seat]
    if falling := [at for at in people if not player.people[at].sick]:
        player.people = tuple(replace(it, sick=True) if at in falling else it for at, it in enumerate(player.people))
        state.say(seat, f"had {counted(len(falling), 'person', 'people')} fall sick{credit(card)}")


@automatic("cure", lambda state, seat, step: sum(it.sick for it in state.players[seat].people) >= step.n)
def cure(state: State, seat: int, step: Step) -> None:
    """``cure(n=1)``: get this many people out of bed."""
    player = state.players[seat]
    cured = [at for at, person in enumerate(player.people) if person.sick][: step.n]
    player.people = tuple(replace(it, sick=False) if at in cured else it for at, it in enumerate(player.people))
    state.say(seat, f"cured {counted(step.n, 'person', 'people')}{credit(step.card)}")


@automatic("remove-person")
def remove_person(state: State, seat: int, step: Step) -> None:
    """``remove_person(n=INDEX)``. Their space is free again if nobody else is on it."""
    player = state.players[seat]
    player.people = player.people[: step.n] + player.people[step.n + 1 :]
    state.touch(seat)
    state.say(seat, f"lost a member of the family{credit(step.card)}")
