"""Positions that the tests of the Interactive deck share."""

from tests.engine.agricola.positions import Table

ALL = "moor expansion disasters"
FIELDS = ".PPP. H.... H...."


def owning(*cards, seats=2, round=1, on=""):  # noqa: A002
    """A game with the Interactive deck in which seat 0 has these cards in play."""
    return Table(seats, f"cards interactive {on}", round).own(*cards)


def playing(table, card, *moves):
    """Seat 0 plays this minor improvement on the Improvement space."""
    return table.deal(card).play("go improvement", f"play {card}", *moves)


def playable(table, card):
    return "go improvement" in table.deal(card).moves() and f"play {card}" in table.play("go improvement").moves()


def fencing(table, *cells):
    """Enclose these cells. A move that leaves no choice has been made already."""
    for move in (*(f"cell {it}" for it in cells), "fence"):
        if move in table.moves():
            table.play(move)
    return table


def promised(table, seat=0):
    """Each round that will bring the seat goods, with them."""
    return sorted(((it.round, it.goods) for it in table.player(seat).promises), key=lambda it: it[0])


def each(rounds, **goods):
    return [(number, goods) for number in rounds]
