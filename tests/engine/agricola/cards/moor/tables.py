"""Positions that the tests of the Moor's minor improvements share."""

from engine.agricola.basics import grid
from tests.engine.agricola.positions import moor

WOODED = "FFFMM H...M H...."
"""Three forests and three moors."""
FELL, PEAT, FAIR = (
    ("special s1 fell-trees", "cell a1"),
    ("special s1 cut-peat", "cell e1"),
    ("special s2 hiring-fair",),
)


def owning(*cards, layout=WOODED, **table):
    return moor(**table).farm(layout).own(*cards)


def cells(table, layer):
    """One of the masks of the first seat's farm, as ``"a1 b1"``."""
    return " ".join(grid.names(getattr(table.player().farm, layer)))


def offered(table):
    """The cells that the first seat may choose, as ``"a1 b1"``."""
    return " ".join(move.split()[1] for move in table.moves("cell", seat=0))


def promised(table, seat=0):
    return {it.round: it.goods for it in table.player(seat).promises}


def obstacle(table, card):
    """What the first seat is told stops it playing this card, which is dealt to it."""
    if card not in table.state.secrets.hands[0]:
        table.deal(card)
    return next(it.obstacle for it in table.view().hand if it.key == card)
