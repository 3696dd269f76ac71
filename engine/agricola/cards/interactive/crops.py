"""Cards for ploughing, sowing and reaping."""

from engine.agricola.basics import grid
from engine.agricola.basics.goods import listed
from engine.agricola.cards.field_patterns import (
    STANDING_TIMBER,
    card_fields,
    plough_card,
    ploughs_more,
    sown_fields,
    stacks_note,
    with_a_plough,
)
from engine.agricola.cards.interactive.deck import LAST_CALL, by_opponent, minor, occupation
from engine.agricola.cards.patterns import at
from engine.agricola.core.card import CARDS, FIRST, Me, Need, credit
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.queries import YIELD
from engine.agricola.core.triggers import (
    CROPS_IN,
    FEEDING_START,
    PLOUGHED,
    REAPED,
    ROUND_END,
    SOWING_OVER,
    SOWN,
    Deed,
    for_seat,
)
from engine.agricola.farm.animals import herd
from engine.agricola.state import HARVESTS, State, Step
from engine.agricola.steps.chances import leave_open
from engine.agricola.steps.control import Jot, Report, mark, once
from engine.agricola.steps.fields import Plough, Reap, Sow, TopDress, grown, is_field, place_name, thin, unsown
from engine.agricola.steps.menus import Menu, may, offer, one_of, option, recurring
from engine.agricola.steps.supply import gain, pay, receive
from engine.values import who

# Ploughing

minor(
    "Moldboard Plough",
    "Twice in the game, the Plough space lets you plough 2 fields instead of 1. Use only one such plough in an action.",
    ploughs_more(1, 2, "plough"),
    **plough_card(2),
)


def _harrowers(me: Me) -> tuple[str, ...]:
    return me.player.notes.get(me.card, ())


def _lend_harrow(me: Me, deed: Deed) -> Step | None:
    if deed.card or str(me.subject) in _harrowers(me):
        return None
    used = for_seat(me.seat, Jot(str(me.subject)))
    if me.subject == me.seat:
        return offer("Plough 1 more field", with_a_plough(used, Plough()))
    hire = with_a_plough(pay(food=2), for_seat(me.seat, gain(food=2)), used, Plough())
    return offer(f"Pay {who(me.seat)} 2 food to plough 1 more field", hire)


minor(
    "Harrow",
    "Once in the game, each player may plough 2 fields instead of 1 on a ploughing space. An opponent pays you 2 food "
    "for that. Use only one such plough in an action.",
    PLOUGHED.lent(_lend_harrow),
    tags=("plough",),
    note=lambda me: f"Used by {listed(who(int(it)) for it in _harrowers(me))}" if _harrowers(me) else "",
)


def _follow_the_plough(me: Me, deed: Deed) -> Step | None:
    return once("turn", me.card, leave_open(Plough())) if deed.card and "plough" in CARDS[deed.card].tags else None


minor(
    "Punner",
    "When an opponent ploughs more with a plough card or the Harrow, you may plough a field. Nobody waits: do so "
    "before your next other move.",
    by_opponent(PLOUGHED, _follow_the_plough),
    LAST_CALL,
)

# Sowing

minor(
    "Copse",
    "You can sow wood on this card, in 2 stacks, and it grows like grain. It does not score as a field, but its wood "
    "counts for the Joinery's points.",
    card_fields("wood", 2),
    STANDING_TIMBER,
    note=stacks_note,
)


def _boxed(me: Me, place: str, good: str) -> int:
    by_the_house = grid.CELL.get(place, 0) & me.farm.open_fields & grid.beside(me.farm.rooms)
    return (2 if good == "grain" else 1) if by_the_house else 0


def _tell_of_box(me: Me, deed: Deed) -> Step | None:
    (good,) = deed.goods
    return Report(f"put {more} more {good} on the field") if (more := _boxed(me, deed.key, good)) else None


minor(
    "Planter Box",
    "Each field that you sow beside a room grows 2 more grain or 1 more vegetable.",
    YIELD.own(lambda me, count, sown: count + _boxed(me, *sown)),
    SOWN.own(_tell_of_box),
)


def _tend(me: Me, deed: Deed) -> Step | None:
    fields = tuple(place for place in deed.key.split() if is_field(me.player, place))
    return TopDress(fields, 3 - len(fields)) if len(fields) in (1, 2) else None


occupation(
    "Fieldsman",
    "When you sow only 1 field, it grows 2 more. When you sow exactly 2, each grows 1 more.",
    SOWING_OVER.own(_tend),
)


class SowEverywhere(Automatic, tag="sow-everywhere", frozen=True):
    """Sow the grain that is in hand, where it grows most first."""

    steps: tuple[Sow]

    def possible(self, state: State, seat: int) -> bool:
        return bool(state.players[seat].goods["grain"] and unsown(state.players[seat]))

    def run(self, state: State, seat: int) -> Steps:
        best = max(grid.names(unsown(state.players[seat])), key=lambda it: grown(state, seat, it, "grain"))
        return [*self.steps[0].do(state, seat, f"sow grain {best}"), self]


_RESOW = Sow("grain", grid.ANYWHERE, less=1)
_STORED_SEED = Menu(
    "Sow grain on empty fields?",
    (option("all", "Sow as many as you can", SowEverywhere((_RESOW,))), _RESOW),
    may_stop=True,
    repeats=(False, True),
)
minor(
    "Corn Storehouse",
    "After each field phase, you may sow grain on your empty field tiles. Each grows 1 less than usual.",
    at(CROPS_IN, recurring(_STORED_SEED)),
)

# Reaping


def _spread_manure(me: Me) -> Step | None:
    ripe = me.round not in HARVESTS and any(is_field(me.player, place) for place in me.player.crops)
    return recurring(offer("Take 1 crop from each of your fields", Reap())) if ripe else None


minor(
    "Manure",
    "At the end of a round with no harvest, you may take 1 crop from every one of your fields. You may then use your "
    "Corn Storehouse and Water Mill.",
    at(ROUND_END, _spread_manure),
    needs=(Need("2 animals", lambda me: sum(herd(me.goods).values()) >= 2),),
)


class Regrow(Automatic, tag="gardener", frozen=True):
    """Put back the vegetable that has just been reaped. The emptiest fields are reaped first."""

    place: str

    def possible(self, state: State, seat: int) -> bool:
        return not state.rules.moor or state.players[seat].marks.get(f"turn/{self.card}", 0) < 2

    def run(self, state: State, seat: int) -> None:
        player = state.players[seat]
        mark(player, f"turn/{self.card}")
        player.crops[self.place] = ("vegetable", player.crops.get(self.place, ("", 0))[1] + 1)
        state.say(seat, f"kept the vegetable on {place_name(self.place)}{credit(self.card)}")


def _garden(me: Me, deed: Deed) -> Step | None:
    return Regrow(deed.key) if "vegetable" in deed.goods and is_field(me.player, deed.key) else None


occupation(
    "Gardener",
    "Your fields lose no vegetables when you harvest them. With the Moor, this holds for only the 2 with the fewest.",
    REAPED.own(_garden),
)


class Glean(Automatic, tag="harvest-helper", frozen=True):
    farmer: int
    place: str

    def run(self, state: State, seat: int) -> Steps:
        farmer = state.players[self.farmer]
        thin(farmer, farmer.crops.keys() - {self.place})
        state.touch(self.farmer, grid.CELL.get(self.place, 0))
        state.say(seat, f"took 1 grain from {who(self.farmer)}'s {place_name(self.place)}{credit(self.card)}")
        wage = stamped(gain(food=2), self.card)
        return [*receive(state, seat, {"grain": 1}, self.card), for_seat(self.farmer, wage)]


def _lend_a_hand(me: Me, deed: Deed) -> Step | None:
    """The fullest field has a word of its own, so that a standing answer finds it each time."""
    players = me.state.players
    fields = [(other, place) for other in me.opponents for place in sorted(sown_fields(players[other], "grain"))]
    fields.sort(key=lambda it: -players[it[0]].crops[it[1]][1])
    ways = [
        option(
            f"{other + 1}-{place}" if at else "fullest",
            f"Take from {'' if at else 'the fullest field, now '}{who(other)}'s {place_name(place)} "
            f"({players[other].crops[place][1]} grain)",
            Glean(other, place),
        )
        for at, (other, place) in enumerate(fields)
    ]
    return recurring(may("Take 1 grain from a field?", ways[0], one_of("", *ways[1:]))) if ways else None


occupation(
    "Harvest Helper",
    "At the start of each feeding phase, you may take 1 grain from an opponent's field. They get 2 food from the "
    "supply.",
    FEEDING_START.own(_lend_a_hand, FIRST - 1),
)
