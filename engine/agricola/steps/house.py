"""Rooms, stables, renovation and the family."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from engine.agricola import groups
from engine.agricola.basics import grid
from engine.agricola.basics.farmyard import Farm
from engine.agricola.basics.goods import Goods, cheapest, counted, listed, price_words
from engine.agricola.core.card import CARDS, credit, listeners
from engine.agricola.core.flow import Automatic, Question, Steps, stamped
from engine.agricola.core.queries import BEDS, COST, INSTEAD_OF, RENOVATIONS, Purchase
from engine.agricola.core.triggers import BUILT, GREW, RENOVATED, Deed
from engine.agricola.farm.paying import Purse
from engine.agricola.state import MAX_PEOPLE, MAX_STABLES, Person, State, Step
from engine.agricola.steps.control import remember
from engine.agricola.steps.ground import occupy
from engine.agricola.steps.supply import pay, pay_price
from engine.agricola.view import Offer

Building = Literal["room", "stable"]

FREE: Goods = {}
RENOVATED_TO = "game/renovated to "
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


def room(price: Goods | None = None) -> Question:
    """Build one room. A price given here takes no discounts."""
    return Build("room", price)


def stable(price: Goods | None = None) -> Question:
    """Build one stable, at this price before discounts."""
    return Build("stable", price)


def _sites(farm: Farm, what: str) -> int:
    if what == "room":
        return farm.unused & grid.beside(farm.rooms)
    return farm.untiled & ~farm.stables if farm.stables.bit_count() < MAX_STABLES else 0


class Build(Question, tag="build", frozen=True):
    what: Building
    price: Goods | None = None
    """In place of the usual one. A room's then takes no discounts."""

    heading = "Choose where to build"
    settles = False  # a stable may be what makes the animals fit

    def _usual(self, state: State, seat: int) -> tuple[list[Goods], Purchase]:
        if self.what == "stable":
            return [self.price or {"wood": 2}], Purchase("stable")
        house = state.players[seat].farm.house
        return [{house: 5, "reed": 2}], Purchase("room", house)

    @property
    def _fixed(self) -> list[Goods]:
        """The price, if no card can lower it."""
        return [] if self.price is None or (self.price and self.what == "stable") else [self.price]

    def _costs(self, state: State, seat: int) -> list[Goods]:
        return self._fixed or prices(state, seat, *self._usual(state, seat))

    def choices(self, state: State, seat: int) -> Iterator[str]:
        sites = _sites(state.players[seat].farm, self.what)
        if sites and any(map(Purse(state, seat).affords, self._costs(state, seat))):
            for cell in grid.each(sites):
                yield f"{self.what} {grid.NAME[cell]}"

    def do(self, state: State, seat: int, move: str) -> Steps:
        what, cell = move.split()
        cards = "" if self._fixed else with_discounts(state, seat, *self._usual(state, seat))
        payment = pay_price(state, seat, lambda it: self._costs(it, seat), f"built a {what} at {cell}{cards}")
        return [stamped(payment, self.card), Built(self.what, grid.CELL[cell], card=self.card)]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        what, cell = move.split()
        note = f"Costs {price_words(self._costs(state, seat))}"
        return Offer(
            move, f"Build a {what} at {cell}", groups.ROOMS if what == "room" else groups.STABLES, note, cells=(cell,)
        )

    def obstacle(self, state: State, seat: int) -> str:
        farm = state.players[seat].farm
        if self.what == "stable" and farm.stables.bit_count() == MAX_STABLES:
            return f"You have built all {MAX_STABLES} stables."
        if not _sites(farm, self.what):
            return f"Your farm has no place for a {self.what}."
        return f"A {self.what} costs {price_words(self._costs(state, seat))}."


class Built(Automatic, tag="built", frozen=True):
    what: Building
    cell: int

    def run(self, state: State, seat: int) -> Steps:
        farm = state.players[seat].farm
        follows = occupy(state, seat, self.cell)
        if self.what == "room":
            farm.rooms |= self.cell
        else:
            farm.stables |= self.cell
        total = (farm.rooms if self.what == "room" else farm.stables).bit_count()
        return [*follows, *BUILT.fire(state, seat, Deed(self.what, self.card, total, self.cell))]


def _renovation(farm: Farm, material: str) -> tuple[list[Goods], Purchase]:
    rooms = farm.rooms.bit_count()
    return [{material: rooms, "reed": 1}], Purchase("renovation", material, rooms)


class Renovate(Question, tag="renovate", frozen=True):
    """Renovate once. Naming the material allows only that ordinary step, and nothing in its place."""

    to: str = ""

    heading = "Choose a material"

    def _costs(self, state: State, seat: int) -> dict[str, list[Goods]]:
        farm = state.players[seat].farm
        usual = _NEXT_MATERIAL[farm.house]
        materials = [it for it in usual if it == self.to] if self.to else RENOVATIONS.ask(state, seat, usual, None)
        return {it: prices(state, seat, *_renovation(farm, it)) for it in materials}

    def choices(self, state: State, seat: int) -> Iterator[str]:
        purse = Purse(state, seat)
        for material, costs in self._costs(state, seat).items():
            if any(map(purse.affords, costs)):
                yield f"renovate {material}"
        for card, (_, step) in self._substitutes(state, seat).items():
            if step.possible(state, seat):
                yield f"pick {card}"

    def _substitutes(self, state: State, seat: int) -> dict[str, tuple[str, Step]]:
        return INSTEAD_OF.ask(state, seat, {}, self) if state.rules.moor and not self.to else {}

    def do(self, state: State, seat: int, move: str) -> Steps:
        if move.startswith("pick "):
            card = move.split()[1]
            return [stamped(self._substitutes(state, seat)[card][1], card)]
        material = move.split()[1]
        cards = with_discounts(state, seat, *_renovation(state.players[seat].farm, material))
        payment = pay(*self._costs(state, seat)[material], clause=f"renovated to {material}{cards}")
        return [stamped(payment, self.card), Renovated(material, card=self.card)]

    def explain(self, state: State, seat: int, move: str) -> Offer:
        if move.startswith("pick "):
            card = move.split()[1]
            return Offer(move, self._substitutes(state, seat)[card][0], groups.RENOVATE, card=card)
        material = move.split()[1]
        note = f"Costs {price_words(self._costs(state, seat)[material])}"
        return Offer(move, f"Renovate to {material}", groups.RENOVATE, note)

    def obstacle(self, state: State, seat: int) -> str:
        costs = [cost for costs in self._costs(state, seat).values() for cost in costs]
        return f"Renovating costs {price_words(costs)}." if costs else "Your house cannot be renovated further."


class Renovated(Automatic, tag="renovated", frozen=True):
    material: str

    def run(self, state: State, seat: int) -> Steps:
        farm = state.players[seat].farm
        farm.house = self.material
        state.touch(seat, farm.rooms)
        remember(state, seat, RENOVATED_TO + self.material)
        return RENOVATED.fire(state, seat, Deed(self.material, self.card))


def beds(state: State, seat: int) -> int:
    """How many people the home has room for."""
    return BEDS.ask(state, seat, state.players[seat].farm.rooms.bit_count(), None)


def _most_people(state: State, seat: int) -> int:
    """A lodger is one of the five. They can become the child of any growth but their own."""
    guests = state.players[seat].guests
    acting = guests and state.turn == seat and any(it.home and it.place and it.place == state.place for it in guests)
    return MAX_PEOPLE - 1 if acting else MAX_PEOPLE


class GrowWithoutRoom(Automatic, tag="grow-without-room", frozen=True):
    at_home: bool = False
    """The child stands on no action space."""

    reason = f"You already have {MAX_PEOPLE} people."

    def possible(self, state: State, seat: int) -> bool:
        return len(state.players[seat].people) < _most_people(state, seat)

    def run(self, state: State, seat: int) -> Steps:
        state.players[seat].people += (Person("" if self.at_home else state.place, newborn=True),)
        state.say(seat, f"had a child{credit(self.card)}")
        return GREW.fire(state, seat, Deed(card=self.card))


class Grow(GrowWithoutRoom, tag="grow", frozen=True):
    reason = f"You need more rooms than people, and fewer than {MAX_PEOPLE} people."

    def possible(self, state: State, seat: int) -> bool:
        return len(state.players[seat].people) < min(_most_people(state, seat), beds(state, seat))


def sicken(state: State, seat: int, people: list[int], card: str = "") -> None:
    """Send these people, given by index, to bed."""
    player = state.players[seat]
    if falling := [at for at in people if not player.people[at].sick]:
        player.people = tuple(replace(it, sick=True) if at in falling else it for at, it in enumerate(player.people))
        state.say(seat, f"had {counted(len(falling), 'person', 'people')} fall sick{credit(card)}")


class Cure(Automatic, tag="cure", frozen=True):
    """Get this many people out of bed."""

    people: int

    def possible(self, state: State, seat: int) -> bool:
        return sum(it.sick for it in state.players[seat].people) >= self.people

    def run(self, state: State, seat: int) -> None:
        player = state.players[seat]
        cured = [at for at, person in enumerate(player.people) if person.sick][: self.people]
        player.people = tuple(replace(it, sick=False) if at in cured else it for at, it in enumerate(player.people))
        state.say(seat, f"cured {counted(self.people, 'person', 'people')}{credit(self.card)}")


class RemovePerson(Automatic, tag="remove-person", frozen=True):
    """Lose one of ``Player.people``. Their space is free again if nobody else is on it."""

    index: int

    def run(self, state: State, seat: int) -> None:
        player = state.players[seat]
        player.people = player.people[: self.index] + player.people[self.index + 1 :]
        state.touch(seat)
        state.say(seat, f"lost a member of the family{credit(self.card)}")
