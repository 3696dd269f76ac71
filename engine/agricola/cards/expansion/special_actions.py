"""Cards that change the Moor's special actions, or what ploughing gives."""

from engine.agricola.basics import grid
from engine.agricola.basics.goods import Goods, plus
from engine.agricola.cards.expansion.deck import in_company_on_the_moor, occupation, on_the_moor
from engine.agricola.cards.patterns import on_special
from engine.agricola.core.card import FIRST, LAST, Me, credit, owned
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.queries import BARS, PLOTS, SPECIAL_FEE, Bar
from engine.agricola.core.triggers import PLOUGHED, SPECIAL, Deed
from engine.agricola.course.board import is_space
from engine.agricola.state import State, Step
from engine.agricola.steps.control import Report, once
from engine.agricola.steps.fields import Plough
from engine.agricola.steps.menus import may, offer, option
from engine.agricola.steps.special import (
    CARDS_TAKEN,
    CLEARING,
    NAMES,
    AddSpecial,
    actions_done,
    actions_left,
    further_action,
    special_fee,
)
from engine.agricola.steps.supply import gain, pay

_GROUNDWORK = {*CLEARING, "clear-gravel"}
_WORKED_TWICE = "round/hard-worker"


def _second_hand(state: State) -> bool:
    """Whether the special card that was just taken had been taken before."""
    return any(special.key == state.place and special.spent for special in state.specials)


def _plough_the_peat(me: Me, deed: Deed) -> Step | None:
    return offer("Pay 1 fuel to plough it", pay(fuel=1), Plough(deed.cells)) if deed.key == "cut-peat" else None


occupation(
    "Clear Cutter",
    "Slash and Burn gives you 1 wood. After Cut Peat, you may pay 1 fuel to plough that space, if a field fits.",
    on_special("slash-and-burn", gain(wood=1)),
    SPECIAL.own(_plough_the_peat),
    dealt=on_the_moor,
)


def _waived(me: Me, deed: Deed) -> Step | None:
    first = _WORKED_TWICE not in me.player.marks and len(actions_done(me.player)) <= 1
    spared = first and deed.key in _GROUNDWORK and _second_hand(me.state)
    return Report("paid no fee") if spared else None


occupation(
    "Groundskeeper",
    "You pay no 2 food for a special card that another player has taken, if you use it to Cut Peat, Fell Trees, "
    "Slash and Burn or Clear Gravel.",
    SPECIAL_FEE.own(lambda me, fee, taken: {} if taken[1] in _GROUNDWORK else fee, FIRST),
    SPECIAL.own(_waived),
    dealt=in_company_on_the_moor,
)


class WorkOn(Automatic, tag="hard-worker", frozen=True):
    """There is one fee, so the second action pays only what the first was let off."""

    first: str
    """The action just done."""

    def run(self, state: State, seat: int) -> Steps:
        card = state.place
        paid = special_fee(state, seat, card, self.first, second=_second_hand(state))
        ways = []
        for action in actions_left(state, card, {self.first, *actions_done(state.players[seat])}):
            if not BARS.ask(state, seat, frozenset(), action):
                fee = plus(special_fee(state, seat, card, action, second=_second_hand(state)), paid, -1)
                work = further_action(state, seat, action, fee)
                ways.append(option(action, NAMES[action], once("round", self.card, work)))
        return [stamped(may("Take a second action, and no more cards this round?", *ways), self.card)]


def _first_card(me: Me, deed: Deed) -> Step | None:
    marks = me.player.marks
    first = marks.get(CARDS_TAKEN) == 1 and _WORKED_TWICE not in marks and len(actions_done(me.player)) <= 1
    return WorkOn(first=deed.key) if first else None


def _worn_out(me: Me, bars: frozenset[Bar], key: str) -> frozenset[Bar]:
    done = key in NAMES and _WORKED_TWICE in me.player.marks
    return bars | {Bar(80, me.card, "You took two actions with the Hard Worker this round.")} if done else bars


occupation(
    "Hard Worker",
    "You may take 2 different actions from your first special card of a round. If you do, you take no more of those "
    "cards that round.",
    SPECIAL.own(_first_card, LAST + 1),  # after whatever makes one action of two
    BARS.own(_worn_out),
    dealt=on_the_moor,
)


def _toll(me: Me, fee: Goods, taken: tuple[str, str]) -> Goods:
    return plus(fee, {"food": 1}) if taken[0] == "s8" and me.subject != me.seat else fee


occupation(
    "Horse Salesman",
    "Bring out the five-player Horse Coper card, which sells a horse for 1 food. "
    "An opponent who takes it also pays you 1 food.",
    SPECIAL_FEE.anyone(_toll),
    SPECIAL.anyone(lambda me, deed: gain(food=1) if me.state.place == "s8" and me.subject != me.seat else None),
    on_play=AddSpecial("s8"),
    dealt=in_company_on_the_moor,
)


class DigPool(Automatic, tag="fish-hatcher", frozen=True):
    cell: int

    def possible(self, state: State, seat: int) -> bool:
        """Another card may have let the new field be sown already."""
        return grid.NAME[self.cell] not in state.players[seat].crops

    def run(self, state: State, seat: int) -> None:
        farm = state.players[seat].farm
        farm.fields &= ~self.cell
        farm.water |= self.cell
        state.say(seat, f"made {grid.NAME[self.cell]} water instead{credit(self.card)}")


def _hatch(me: Me, cells: int) -> Step:
    return offer(f"Make {grid.NAME[cells]} water instead", once("turn", me.card, DigPool(cell=cells)))


def _ploughed(me: Me, deed: Deed) -> Step | None:
    state = me.state
    on_its_space = state.turn == me.seat and is_space(state.place, "ploughing") and deed.card != "punner"
    return _hatch(me, deed.cells) if on_its_space or deed.card in owned(me.player, "extra-field") else None


def _pools(me: Me, plots: dict[str, tuple[str, ...]], _: None) -> dict[str, tuple[str, ...]]:
    pools = grid.names(me.farm.water)
    return plots if any(pool in me.player.crops for pool in pools) else plots | dict.fromkeys(pools, ("food",))


occupation(
    "Fish Hatcher",
    "On a plough space or with Slash and Burn, you may make 1 water instead of a field. "
    "You may sow food like grain, on one water tile at a time.",
    PLOUGHED.own(_ploughed, FIRST),
    SPECIAL.own(lambda me, deed: _hatch(me, deed.cells) if deed.key == "slash-and-burn" else None),
    PLOTS.own(_pools),
)
