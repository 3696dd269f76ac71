"""What one seat, or the room, knows of a game, and what can be worked out from that alone."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.agropolis.cards import Block, Card
from engine.agropolis.grid import Cell, Placement, spots

Mode = Literal["standard", "easy", "fees"]


class Plot(Struct, frozen=True):
    """A block that can be seen on the map, as it lies."""

    row: int
    column: int
    block: Block
    layer: int | None = None
    """The index in ``View.laid`` of the placement that it came from. None on a map typed from a real table."""


class View(Struct, frozen=True, kw_only=True):
    """A map typed from a real table is a finished view with any number of goals, and no cards or placements."""

    plots: tuple[Plot, ...]
    """In reading order; never empty."""
    goals: tuple[int, ...]
    """Keys of ``goals.GOALS``."""
    mode: Mode
    target: int
    """Feed fees included."""
    laid: tuple[Placement, ...] = ()
    """Every card on the map in the order laid, from the one that started it."""
    cards: tuple[Card, ...] = ()
    """All 18 block sides that this table plays with, by number. It says nothing of where they are."""
    top: Card | None = None
    """The top of the deck."""
    deck_size: int = 0
    """The cards in the deck, its top one included."""
    hand_sizes: tuple[int, ...] = (0,)
    """One a seat."""
    active: int | None = None
    """The seat on turn; None once the game is over."""
    shown: Card | None = None
    """The card that the seat on turn has shown, and must place. It still counts as in that hand."""
    seat: int | None = None
    """Whose view this is; None is the room."""
    hand: tuple[Card, ...] = ()
    """That seat's cards, by number."""
    revision: int = 1
    """Of the rules that the game began under."""

    @property
    def finished(self) -> bool:
        return self.active is None

    @property
    def cards_left(self) -> int:
        """The cards still to be placed, in hands and deck together."""
        return self.deck_size + sum(self.hand_sizes)

    @property
    def last(self) -> Placement | None:
        """The latest placement by a player."""
        return self.laid[-1] if len(self.laid) > 1 else None

    @property
    def blocks(self) -> dict[Cell, Block]:
        """The map by cell, made afresh on each use."""
        return {(plot.row, plot.column): plot.block for plot in self.plots}

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards that this seat may place now."""
        if self.seat is None or self.seat != self.active:
            return ()
        return (self.shown,) if self.shown else self.hand

    def card(self, number: int) -> Card:
        return self.cards[number - 1]


def plots_of(cards: Sequence[Card], laid: Iterable[Placement]) -> tuple[Plot, ...]:
    """What can be seen of these placements, each covering those before it."""
    seen = {
        cell: Plot(*cell, block, layer)
        for layer, placement in enumerate(laid)
        for cell, block in zip(placement.cells, cards[placement.card - 1].facing(placement.turned), strict=True)
    }
    return tuple(seen[cell] for cell in sorted(seen))


def placements(view: View, card: int) -> list[Placement]:
    """Every way that a card fits the map, whoever holds it: in reading order, upright before turned."""
    return [Placement(card, *cell, turned) for cell in spots(view.blocks) for turned in (False, True)]


def with_placement(view: View, placement: Placement) -> View:
    """The view with one of :func:`placements` on its map, as its ``last``. It works for any card, on turn or not.

    Only the map changes: hands, deck and turn stay as they were, so nothing is revealed.
    """
    laid = (*view.laid, placement)
    return replace(view, laid=laid, plots=plots_of(view.cards, laid))
