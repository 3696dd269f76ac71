"""Cards that give an action beyond the usual ones: a special action, a sowing or a guest."""

from engine.agricola.basics import grid
from engine.agricola.cards.moor.deck import MAY_SOW, holding, minor
from engine.agricola.cards.patterns import at, on_space
from engine.agricola.core.card import LAST, Me, credit
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.triggers import IDLE, SPECIAL, TURNED, WRECKED, Deed
from engine.agricola.state import State, Step
from engine.agricola.steps.control import if_able, seq
from engine.agricola.steps.guests import Invite
from engine.agricola.steps.herd import Settle
from engine.agricola.steps.menus import may, offer
from engine.agricola.steps.special import NAMES, TakeSpecial, actions_done, actions_left, further_action
from engine.agricola.steps.supply import Holds, schedule_offer
from engine.agricola.steps.tiles import OnCells, choose_cells

_MAY_TAKE = may("Take a special action card?", TakeSpecial())

minor(
    "Taps",
    "Once a round, when your turn comes and you have nobody left to place, you may take a special action card at its "
    "usual fee.",
    at(IDLE, _MAY_TAKE),
)
minor(
    "Agricultural Implement",
    "After using Plough or Plough and Sow, you may take a special action card at its usual fee, even with nobody at "
    "home.",
    on_space("ploughing", _MAY_TAKE),
)


def _rights(me: Me) -> Step:
    cut = may("Take the card and Cut Peat?", TakeSpecial("cut-peat"))
    return schedule_offer([me.round + 4, me.round + 7], "a chance to Cut Peat", cut)


minor(
    "Peat-Cutting Rights",
    "In 4 and in 7 rounds' time, you may begin the round by taking the card that shows Cut Peat and doing that. "
    "It uses no turn.",
    on_play=_rights,
    **holding(horse=1),
)

_PARTNER = {"cut-peat": "slash-and-burn", "slash-and-burn": "cut-peat"}


class UseShed(Automatic, tag="tool-shed", frozen=True):
    """It is worked out only now, since the first action and what follows from it change the land."""

    action: str

    def run(self, state: State, seat: int) -> Steps:
        if self.action not in actions_left(state, state.place, actions_done(state.players[seat])):
            return ()
        step = offer(f"Also {NAMES[self.action]}", further_action(state, seat, self.action, {}))
        return [stamped(step, self.card)]


minor(
    "Tool Shed",
    "When you take a special action card that shows both Cut Peat and Slash and Burn, you may do both, in either "
    "order, for one fee.",
    SPECIAL.own(lambda me, deed: UseShed(_PARTNER[deed.key]) if deed.key in _PARTNER else None, LAST),
)


minor(
    "Sowing Machine",
    "After each of your special actions, you may sow if you then have at least 2 horses.",
    # A horse that has just been bought counts only if it finds room.
    at(SPECIAL, if_able(Settle(), seq(Holds({"horse": 2}), MAY_SOW))),
    **holding(horse=1),
)


class PitchHut(OnCells, tag="forest-hut", frozen=True):
    """The card's own number is the cell that it marks. With no cell, the mark goes."""

    def run(self, state: State, seat: int) -> None:
        state.players[seat].counts[self.card] = self.cells
        if self.cells:
            state.touch(seat, self.cells)
            state.say(seat, f"marked the forest at {grid.NAME[self.cells]}{credit(self.card)}")


def _pitch(me: Me) -> Step | None:
    return choose_cells("Choose a forest", grid.each(me.farm.forests), PitchHut()) if me.farm.forests else None


def _hut_lost(me: Me, deed: Deed) -> Step | None:
    return PitchHut() if deed.cells & me.counter else None


minor(
    "Forest Hut",
    "Mark one of your forest spaces. The first time that a special action takes a forest off it, you get a guest: "
    "one more person to place in that round.",
    SPECIAL.own(lambda me, deed: seq(PitchHut(), Invite()) if deed.cells & me.counter else None),
    WRECKED.own(_hut_lost),
    TURNED.own(_hut_lost),
    on_play=_pitch,
    marker=lambda me: me.counter,
    note=lambda me: f"On {grid.NAME[me.counter]}" if me.counter else "No forest is marked",
)
