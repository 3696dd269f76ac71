"""Agropolis's computer player."""

from random import Random

from engine.agropolis.computer.reasons import reason
from engine.agropolis.computer.search import WIDTHS, Search, Verdict
from engine.agropolis.grid import Placement, cell_label
from engine.agropolis.notation import Show, read_move
from engine.agropolis.view import View
from engine.computer import Advice, Computer, Strength

SLACK = 1
"""How many points short of the best immediate score an easy move may fall."""


class AgropolisComputer(Computer[View]):
    """It never shows a card, since it takes no suggestions."""

    def choose(self, view: View, rng: Random, strength: Strength) -> tuple[str, ...]:
        if strength == "strong":
            return (str(Search(view).verdicts(rng, 1)[0].placements[0]),)
        totals = Search(view).totals()
        enough = totals[0][0] - (SLACK if view.cards_left > 1 else 0)
        return (str(rng.choice([placement for total, placement in totals if total >= enough])),)

    def advise(self, view: View, rng: Random, count: int, played: tuple[str, ...] = ()) -> list[Advice]:
        """Showing a card is worth as much as that card's best placement."""
        move = read_move(played[0]) if played else None

        def is_played(placement: Placement) -> bool:
            return placement.card == move.card if isinstance(move, Show) else placement == move

        # More openings than the beam holds would cost more than a move's work.
        count = min(count, WIDTHS[0])
        verdicts = Search(view).verdicts(rng, max(1, count), is_played)

        def advice(verdict: Verdict, draft: Placement | Show, lead: str = "") -> Advice:
            sequel = verdict.placements[1] if len(verdict.placements) > 1 else None
            return Advice((str(draft),), verdict.value / 100, reason(view, verdict.placements[0], sequel, lead))

        found = [advice(verdict, verdict.placements[0]) for verdict in verdicts[:count]]
        if move is not None and all(each.moves != (str(move),) for each in found):
            verdict = next(verdict for verdict in verdicts if is_played(verdict.placements[0]))
            lead = f"at {cell_label(verdict.placements[0].cells[0])} it " if isinstance(move, Show) else ""
            found.append(advice(verdict, move, lead))
        # A shown card may be among the best, and then takes the last one's place.
        found.sort(key=lambda each: -each.value)
        return found[:count] + [each for each in found[count:] if each.moves == (str(move),)]


COMPUTER = AgropolisComputer()
