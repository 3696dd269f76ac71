"""Cards that lay gravel, and put goods on it."""

from engine.agricola.basics import grid
from engine.agricola.cards.expansion.deck import minor, on_the_moor
from engine.agricola.cards.patterns import at
from engine.agricola.core.card import Me
from engine.agricola.core.flow import Automatic, Question, Steps, stamped
from engine.agricola.core.triggers import FIELD_PHASE, GAINED, Deed
from engine.agricola.state import State, Step
from engine.agricola.steps.control import if_able
from engine.agricola.steps.fields import unsown
from engine.agricola.steps.menus import may
from engine.agricola.steps.tiles import Bury, Lay, Unearth, choose_cells


def _gravel(cells: int, *steps: Step, title: str = "Choose a space for the gravel") -> Question:
    return choose_cells(title, grid.each(cells), Lay("gravel"), *steps)


minor(
    "Natural Gas",
    "Put gravel with 3 fuel on an unused space. Take 1 of them in each field phase. Clearing it loses the rest.",
    at(FIELD_PHASE, Unearth("fuel")),
    on_play=lambda me: _gravel(me.farm.unused, Bury({"fuel": 3}, kept=False)),
    dealt=on_the_moor,
)


def _dig(me: Me, deed: Deed) -> Step | None:
    dug = []
    for good in reversed([it.good for it in me.farm.caches if it.card == me.card]):
        if good not in deed.goods or deed.card == me.card:
            break
        dug.append(Unearth(good))
    return if_able(*dug) if dug else None


minor(
    "Gravel Pit",
    "Put gravel on an unused space, with 1 clay on top of 1 stone. When you gain the good that is on top, take that "
    "one too. Clearing it loses the rest.",
    GAINED.own(_dig),
    on_play=lambda me: _gravel(me.farm.unused, Bury({"stone": 1, "clay": 1}, kept=False)),
    dealt=on_the_moor,
)


class ClaySeam(Automatic, tag="strip-mine", frozen=True):
    def run(self, state: State, seat: int) -> Steps:
        seam = _gravel(state.players[seat].farm.unused, Bury({"clay": 2}), title="Choose a space for the clay")
        return [stamped(seam, self.card)]


def _mine(me: Me) -> Step:
    cells = me.farm.unused if me.farm.unused.bit_count() >= 2 else 0
    return _gravel(cells, Bury({"stone": 2}), ClaySeam(), title="Choose a space for the stone")


minor(
    "Strip Mine",
    "Put gravel on 2 unused spaces, with 2 stone on one and 2 clay on the other. You get them by clearing it.",
    on_play=_mine,
    dealt=on_the_moor,
)


class Rocks(Automatic, tag="rocky-fields", frozen=True):
    fields: int
    """How many more may be covered."""

    def run(self, state: State, seat: int) -> Steps:
        cover = _gravel(unsown(state.players[seat]), Bury({"stone": 1}), Rocks(fields=self.fields - 1))
        return [stamped(may("Cover a field with gravel and 1 stone?", cover), self.card)] if self.fields else ()


minor(
    "Rocky Fields",
    "Cover up to 2 of your unsown fields with gravel, and put 1 stone on each. You get it by clearing the gravel.",
    on_play=Rocks(fields=2),
    dealt=on_the_moor,
)


def _oats(me: Me) -> Step:
    if me.farm.gravel:
        return Bury({"grain": 1}, cells=me.farm.gravel)
    return may("Add gravel with 1 grain?", _gravel(me.farm.unused, Bury({"grain": 1})))


minor(
    "Wild Oats",
    "Every gravel tile of yours gains 1 grain, which you get by clearing it. "
    "With no gravel, you may first put some on an unused space.",
    on_play=_oats,
    travels=True,
    dealt=on_the_moor,
)
