"""Looking a few cards ahead: a beam search over placements, from one seat's view."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from operator import attrgetter, itemgetter
from random import Random
from typing import NamedTuple

from engine.agropolis.bitboard import Area, Frame
from engine.agropolis.computer.evaluation import Outlook, Supply
from engine.agropolis.farm import Farm, Piece, piece, survey
from engine.agropolis.grid import START, Placement, spots
from engine.agropolis.scoring import farm_total
from engine.agropolis.state import after, imagined
from engine.agropolis.view import View

WIDTHS = (16, 15, 14, 13, 12)
"""How many plans are carried on to the second card, to the third, and so on."""
OPENINGS = 80
"""How many of the first card's best-scoring placements are judged by their outlook too."""
JUDGED = 13
"""The same for each later card of a plan."""
BRANCHES = 6
"""How many ways one plan may go on, so that one good start does not fill the beam."""
FAVOURITES = 6
"""How many of a card's best places are tried again after another card has been laid."""
MOST_COVERED = 2
"""A card after the first is not tried where it would cover more blocks than this, unless it is one of the last two."""
ENDING = 5
"""With this many cards left a solo player knows their order, so the best plan can really be played."""
ENDING_WIDTH = 3
"""How many times wider the beam is then."""
VOTERS = 32
"""How many of the best plans choose the opening, before the ending."""
NEAR = 400
"""A plan this many hundredths of a point behind the best has no vote."""

_MARGIN = 4
_AROUND = spots(Placement(0, 0, 0).cells)

Face = tuple[int, bool]
"""A card's number, and whether it is turned."""
Step = tuple[Face, int]
"""A face on a spot, which is the number of cells from the frame's first to the card's top left block."""
Trial = tuple[int, Step, Farm]
"""The total after a step, and the farm."""


class Verdict(NamedTuple):
    """The best plan found that starts with a placement."""

    placements: tuple[Placement, ...]
    """Those after the first may use cards that were only imagined."""
    total: int
    """The score after them all."""
    value: int
    """That score and its outlook, in hundredths of a point."""


class _Plan(NamedTuple):
    rank: tuple[int, ...]
    """The value after each step, the latest first, so that of equal plans the one that gains sooner wins."""
    steps: tuple[Step, ...]
    total: int
    farm: Farm
    hand: tuple[int, ...]
    """What the next turn can choose from."""
    favourites: dict[int, list[Step]]


class Search:
    """The work on one decision."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.frame = frame = Frame(view.blocks, _MARGIN)
        self.farm = survey(view.blocks, frame)
        self._corner = Placement(0, frame.top + 1, frame.left + 1)
        self._footprint = frame.area(self._corner.cells)
        self._outside = ~sum(frame.rows)
        self._spots = [
            (row - self._corner.row) * frame.stride + column - self._corner.column for row, column in spots(view.blocks)
        ]
        self._pieces: dict[Step, Piece] = {}
        self._wants: dict[Face, int] = {}
        self._supplies: dict[tuple[frozenset[int], frozenset[int]], Supply] = {}

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self.view.goals, self.view.mode, self.view.cards)

    def totals(self) -> list[tuple[int, Placement]]:
        """Every legal placement with the score that it gives at once, the best first."""
        options = dict.fromkeys(self._spots, _faces(card.number for card in self.view.playable))
        return [(total, self._placement(step)) for total, step, _ in self._tried(self.farm, options)]

    def verdicts(self, rng: Random, count: int, wanted: Callable[[Placement], bool] = lambda _: False) -> list[Verdict]:
        """The best ``count`` first placements in order, and then the best wanted one if it is not among them."""

        def leaders(plans: list[_Plan]) -> list[Step]:
            openings = list(dict.fromkeys(plan.steps[0] for plan in plans))
            sought = [step for step in openings if wanted(self._placement(step))]
            return list(dict.fromkeys(openings[:count] + sought[:1]))

        widths = _widths(self.view.cards_left)
        # The outlook after a plan's last card needs the hand of one turn more.
        arrivals = [*_arrivals(self.view, rng, len(widths) + 1), ()]
        plans = self._openings(arrivals[0], [card for cards in arrivals[: len(widths)] for card in cards], wanted)
        for (fresh, arriving), width in zip(pairwise(arrivals), widths, strict=False):
            kept = _narrowed(plans, width, leaders(plans))
            plans = [longer for plan in kept for longer in self._grown(plan, fresh, arriving)]
            plans.sort(key=attrgetter("rank"), reverse=True)
        if self.view.cards_left > ENDING:
            plans.insert(0, _elected(_narrowed(plans, VOTERS, [])))
        best = [next(plan for plan in plans if plan.steps[0] == opening) for opening in leaders(plans)]
        return [Verdict(tuple(map(self._placement, plan.steps)), plan.total, plan.rank[0]) for plan in best]

    def _openings(
        self, arriving: tuple[int, ...], later: list[int], wanted: Callable[[Placement], bool]
    ) -> list[_Plan]:
        hand, playable = tuple(card.number for card in self.view.hand), [card.number for card in self.view.playable]
        waiting = _faces(card for card in (*hand, *later) if card not in playable)
        trials = _interleaved(self._tried(self.farm, dict.fromkeys(self._spots, _faces(playable))))
        previews = self._tried(self.farm, self._likely(self.farm, waiting, self._spots))
        root = _Plan((), (), 0, self.farm, hand, _favourites(previews))
        sought = [trial for trial in trials[OPENINGS:] if wanted(self._placement(trial[1]))]
        return self._judged(root, arriving, trials, trials[:OPENINGS] + sought[:1])

    def _grown(self, plan: _Plan, fresh: tuple[int, ...], arriving: tuple[int, ...]) -> list[_Plan]:
        """A card changes little far from where it lies, so the next is tried around it and where it did well before.

        A card that is ``fresh`` in the hand has yet to be tried around the plan's earlier cards.
        """
        farm, last = plan.farm, self._around(plan.steps[-1:])
        if self.view.cards_left - len(plan.steps) > 2:
            options = self._likely(farm, _faces(plan.hand), last)
        else:
            options = {spot: _faces(plan.hand) for spot in last}
        earlier = [spot for spot in self._around(plan.steps[:-1]) if spot not in last]
        options |= self._likely(farm, _faces(fresh), earlier)
        for card in plan.hand:
            for face, spot in plan.favourites[card]:
                if face not in options.setdefault(spot, []):
                    options[spot].append(face)
        trials = _interleaved(self._tried(farm, options))
        return self._judged(plan, arriving, trials, trials[:JUDGED])[:BRANCHES]

    def _around(self, steps: Sequence[Step]) -> list[int]:
        """The spots in the frame that cover or touch these cards."""
        near = dict.fromkeys([spot + down * self.frame.stride + right for _, spot in steps for down, right in _AROUND])
        return [spot for spot in near if spot >= 0 and not self._footprint << spot & self._outside]

    def _likely(self, farm: Farm, faces: list[Face], near: list[int]) -> dict[int, list[Face]]:
        """By spot, the faces that would cover little and join a road or a group. If none joins, any spot will do."""
        places = [spot for spot in near if (self._footprint << spot & farm.blocks).bit_count() <= MOST_COVERED]
        kinds = farm.cornfields, farm.orchards, farm.vineyards, farm.livestock
        offers = self._stacked((*kinds, farm.south, farm.west, farm.north, farm.east))
        options: dict[int, list[Face]] = {}
        for face in faces:
            wants = self._wants.get(face) or self._wanted(face)
            for spot in [spot for spot in places if wants << spot & offers] or places:
                options.setdefault(spot, []).append(face)
        return options

    def _wanted(self, face: Face) -> int:
        """Where a face on the first spot could meet each kind of block, and a road in each direction."""
        card = self._piece(face, 0)
        groups = card.by_corn, card.by_orchard, card.by_vineyard, card.by_livestock
        _, *roads = (sum(cells) for cells in zip(*card.exits, strict=True))
        self._wants[face] = wants = self._stacked(area & ~self._footprint for area in (*groups, *roads))
        return wants

    def _stacked(self, areas: Iterable[Area]) -> int:
        """Areas one after another in one number, so that a single ``&`` compares them all."""
        size = (len(self.frame.rows) + 3) * self.frame.stride
        return sum(area << index * size for index, area in enumerate(areas))

    def _tried(self, farm: Farm, options: dict[int, list[Face]]) -> list[Trial]:
        """These faces on these spots, the highest total first."""
        goals, mode, pieces, trials = self.view.goals, self.view.mode, self._pieces, []
        for spot, faces in options.items():
            cleared = farm.cleared(self._footprint << spot)
            for face in faces:
                step = face, spot
                grown = cleared.plus(pieces.get(step) or self._piece(face, spot))
                trials.append((farm_total(grown, goals, mode), step, grown))
        trials.sort(key=itemgetter(0), reverse=True)
        return trials

    def _judged(self, plan: _Plan, arriving: tuple[int, ...], trials: list[Trial], best: list[Trial]) -> list[_Plan]:
        """The plan, carried on by each of the best trials, the most promising first."""
        planned = frozenset(card for (card, _), _ in plan.steps)
        hands = {card: tuple(other for other in plan.hand if other != card) + arriving for card in plan.hand}
        supplies = {card: self._supply(frozenset(hand), planned | {card}) for card, hand in hands.items()}
        favourites = plan.favourites | _favourites(trials)
        plans = [
            _Plan(
                (100 * total + self._outlook.points(farm, supplies[step[0][0]]), *plan.rank),
                (*plan.steps, step),
                total,
                farm,
                hands[step[0][0]],
                favourites,
            )
            for total, step, farm in best
        ]
        return sorted(plans, key=attrgetter("rank"), reverse=True)

    def _supply(self, hand: frozenset[int], planned: frozenset[int]) -> Supply:
        """Every card but the goals is placed in the end, so only the order of those to come is unknown."""
        if (hand, planned) not in self._supplies:
            gone = planned.union(self.view.goals, (placement.card for placement in self.view.laid))
            rest = [card.number for card in self.view.cards if card.number not in gone]
            self._supplies[hand, planned] = self._outlook.supply(hand, rest)
        return self._supplies[hand, planned]

    def _piece(self, face: Face, spot: int) -> Piece:
        if (face, 0) not in self._pieces:
            blocks = self.view.card(face[0]).facing(face[1])
            self._pieces[face, 0] = piece(dict(zip(self._corner.cells, blocks, strict=True)), self.frame)
        self._pieces[face, spot] = moved = self._pieces[face, 0].moved(spot)
        return moved

    def _placement(self, step: Step) -> Placement:
        (card, turned), (down, right) = step[0], divmod(step[1], self.frame.stride)
        return Placement(card, self._corner.row + down, self._corner.column + right, turned)


def _widths(cards_left: int) -> Sequence[int]:
    if cards_left <= ENDING:
        return [ENDING_WIDTH * width for width in WIDTHS]
    # The game's last card needs no outlook, which makes it cheap to plan for.
    return (*WIDTHS, WIDTHS[-1]) if cards_left == len(WIDTHS) + 2 else WIDTHS


def _faces(cards: Iterable[int]) -> list[Face]:
    return [(card, turned) for card in cards for turned in (False, True)]


def _arrivals(view: View, rng: Random, turns: int) -> list[tuple[int, ...]]:
    """What joins the passed cards on each of the next turns that there are, in one way that the deal might lie."""
    state, arrivals = imagined(view, rng), list[tuple[int, ...]]()
    while state.active is not None and len(arrivals) < min(turns, view.cards_left - 1):
        held = state.hands[state.active]
        state = after(state, state.active, Placement(held[0], *START))
        arrivals.append(tuple(card for card in state.hands[state.active or 0] if card not in held))
    return arrivals


def _interleaved(trials: list[Trial]) -> list[Trial]:
    """In order of total less three fifths of its card's best, since a card that scores well now will do so later."""
    best = {step[0][0]: total for total, step, _ in reversed(trials)}
    return sorted(trials, key=lambda trial: 3 * best[trial[1][0][0]] - 5 * trial[0])


def _favourites(trials: list[Trial]) -> dict[int, list[Step]]:
    favourites: dict[int, list[Step]] = {}
    for _, step, _ in trials:
        steps = favourites.setdefault(step[0][0], [])
        if len(steps) < FAVOURITES:
            steps.append(step)
    return favourites


def _elected(plans: list[_Plan]) -> _Plan:
    """The best plan of the opening with the most good plans, which depends least on the cards that were imagined.

    A vote halves for about every third of a point behind the best plan. The winner takes that plan's value.
    """
    votes = Counter[Step]()
    for plan in plans:
        votes[plan.steps[0]] += max(0, NEAR + plan.rank[0] - plans[0].rank[0]) ** 7
    winner = max(votes, key=votes.__getitem__)
    return next(plan for plan in plans if plan.steps[0] == winner)._replace(rank=plans[0].rank)


def _narrowed(plans: Sequence[_Plan], width: int, leaders: list[Step]) -> list[_Plan]:
    """The best plans that differ in more than order, and a share for each leading opening so that all can be valued."""
    share = max(1, width // (2 * len(leaders))) if len(leaders) > 1 else 1
    kept, seen, counts = list[_Plan](), set[frozenset[Step]](), Counter[Step]()
    for plan in plans:
        opening, steps = plan.steps[0], frozenset(plan.steps)
        if (len(kept) < width and steps not in seen) or (opening in leaders and counts[opening] < share):
            kept.append(plan)
            seen.add(steps)
            counts[opening] += 1
    return kept
