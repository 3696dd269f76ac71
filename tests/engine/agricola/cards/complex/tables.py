"""Positions that the tests of the Complex deck share."""

from tests.engine.agricola.positions import Table

ALL = "moor expansion disasters"


def owning(*cards, seats=2, round=1, on=""):  # noqa: A002
    """A game with the Complex deck in which seat 0 has these cards in play."""
    return Table(seats, f"cards complex {on}", round).own(*cards)


def next_round(table):
    """On to the first question of the next round, taking the proposals at any harvest."""
    now = table.state.round
    table.end_round()
    while table.waiting and table.state.round == now:
        table.play(table.prompt().proposal)
    return table
