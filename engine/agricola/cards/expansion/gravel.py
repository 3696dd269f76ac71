"""Cards that lay gravel, and put goods on it."""

from engine.agricola.basics import grid
from engine.agricola.cards.expansion.deck import minor, on_the_moor
from engine.agricola.cards.patterns import at
from engine.agricola.core.card import Me
from engine.agricola.core.flow import Steps, automatic, stamped
from engine.agricola.core.triggers import FIELD_PHASE, GAINED, Deed
from engine.agricola.state import Player, State, Step
from engine.agricola.steps.control import if_able, may
from engine.agricola.steps.tiles import bury, choose_cells, lay, unearth


def unsown(player: Player) -> int:
    """The farmyard's fields that have neither crops nor gravel on them."""
    return grid.union(cell for cell in grid.each(player.farm.open_fields) if grid.NAME[cell] not in player.crops)


def _gravel(cells: int, *steps: Step, title: str = "Choose a space for the gravel") -> Step:
    return choose_cells(title, grid.each(cells), lay(key="gravel"), *steps)


minor(
    "Natural Gas",
    "Put gravel with 3 fuel on an unused space. Take 1 of them in each field phase. Clearing it loses the rest.",
    at(FIELD_PHASE, unearth(key="fuel")),
    on_play=lambda me: _gravel(me.farm.unused, bury(key="forfeit", goods={"fuel": 3})),
    dealt=on_the_moor,
)


def _dig(me: Me, deed: Deed) -> Step | None:
    dug = []
    for good in reversed([it.good for it in me.farm.caches if it.card == me.card]):
        if good not in deed.goods or deed.card == me.card:
            break
        dug.append(unearth(key=good))
    return if_able(*dug) if dug else None


minor(
    "Gravel Pit",
    "Put gravel on an unused space, with 1 clay on top of 1 stone. When you gain the good that is on top, take that "
    "one too. Clearing it loses the rest.",
    GAINED.own(_dig),
    on_play=lambda me: _gravel(me.farm.unused, bury(key="forfeit", goods={"stone": 1, "clay": 1})),
    dealt=on_the_moor,
)


@automatic("strip-mine")
def _clay_seam(state: State, seat: int, step: Step) -> Steps:
    seam = _gravel(state.players[seat].farm.unused, bury(goods={"clay": 2}), title="Choose a space for the clay")
    return [stamped(seam, step.card)]


def _mine(me: Me) -> Step:
    cells = me.farm.unused if me.farm.unused.bit_count() >= 2 else 0
    return _gravel(cells, bury(goods={"stone": 2}), _clay_seam(), title="Choose a space for the stone")


minor(
    "Strip Mine",
    "Put gravel on 2 unused spaces, with 2 stone on one and 2 clay on the other. You get them by clearing it.",
    on_play=_mine,
    dealt=on_the_moor,
)


@automatic("rocky-fields")
def _rocks(state: State, seat: int, step: Step) -> Steps:
    """``n`` is how many more fields may be covered."""
    cover = _gravel(unsown(state.players[seat]), bury(goods={"stone": 1}), _rocks(n=step.n - 1))
    return [stamped(may("Cover a field with gravel and 1 stone?", cover), step.card)] if step.n else ()


minor(
    "Rocky Fields",
    "Cover up to 2 of your unsown fields with gravel, and put 1 stone on each. You get it by clearing the gravel.",
    on_play=_rocks(n=2),
    dealt=on_the_moor,
)


def _oats(me: Me) -> Step:
    if me.farm.gravel:
        return bury(cells=me.farm.gravel, goods={"grain": 1})
    return may("Add gravel with 1 grain?", _gravel(me.farm.unused, bury(goods={"grain": 1})))


minor(
    "Wild Oats",
    "Every gravel tile of yours gains 1 grain, which you get by clearing it. "
    "With no gravel, you may first put some on an unused space.",
    on_play=_oats,
    travels=True,
    dealt=on_the_moor,
)
