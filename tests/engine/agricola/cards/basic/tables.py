"""The positions that most tests of the basic deck start from."""

from tests.engine.agricola.positions import Table


def owning(*cards, seats=2, round=1, on=""):  # noqa: A002
    """A card game in which seat 0 has these cards in play."""
    return Table(seats, f"cards {on}", round).own(*cards)


def buying(card, *owned, **goods):
    """Seat 0 has just played this card on the Improvement space, with these others in play and these goods."""
    table = owning(*owned).give(**goods)
    if not any(card in stack for stack in table.state.stacks):
        table.deal(card)
    table.play("go improvement")
    return table if card in table.player().cards else table.play(f"play {card}")  # the only major is bought unasked


def playable(table, card):
    """Whether seat 0, once dealt this minor improvement, could play it."""
    table.deal(card)
    return "go improvement" in table.moves() and f"play {card}" in table.play("go improvement").moves()
