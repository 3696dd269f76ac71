"""What a placement does, in the game's terms."""

from engine.agropolis.bitboard import Area, Frame, largest
from engine.agropolis.farm import Farm, survey
from engine.agropolis.goals import GOALS
from engine.agropolis.grid import Placement, is_spot
from engine.agropolis.view import View

LONGEST = 150

_GROUPS = ("cornfield", "orchard", "vineyard", "herd")
_NUMBERS = {2: "two", 3: "three", 4: "four"}
# What has happened when a goal earns more than it did.
_GAINS = {
    1: "takes a road through two vineyards",
    2: "fills out a solid square",
    3: "gives cows a row and column to themselves",
    4: "sets chickens facing across a road",
    5: "brings pigs beside the longest road",
    6: "pairs orchards with vineyards in more lines",
    7: "feeds cows from the cornfields",
    8: "puts chickens inside a loop",
    9: "keeps cows beside one road at most",
    10: "brings pigs beside the largest vineyard",
    11: "gives the longest road more bends",
    12: "makes a road mostly corn",
    13: "gives the orchards better sizes",
    14: "puts pigs and chickens side by side",
    15: "puts corn on a corner",
    16: "makes the orchards differ in size",
    17: "makes a mixed herd with even pens",
    18: "lines up pens in the fullest row or column",
}

_Remark = tuple[int, str]
"""The points that something is worth, and the words for it."""


def reason(view: View, placement: Placement, sequel: Placement | None = None, lead: str = "") -> str:
    """Gains and then costs, each from the largest, as far as they fit after the lead.

    The sequel is the placement planned next. It is named only if it builds on this one with a card that the seat sees.
    """
    blocks = view.blocks | dict(zip(placement.cells, view.card(placement.card).facing(placement.turned), strict=True))
    frame = Frame(blocks)
    before, now = survey(view.blocks, frame), survey(blocks, frame)
    remarks = [*_roads(before, now, frame.area(placement.cells), view.mode == "easy"), *_groups(before, now)]
    remarks += [remark for number in view.goals for remark in _goal(before, now, number)]
    remarks.sort(key=lambda remark: (remark[0] < 0, -abs(remark[0])))
    in_sight = [card.number for card in (*view.hand, view.top) if card]
    if sequel and sequel.card in in_sight and is_spot(placement.cells, sequel.cells[0]):
        remarks.insert(sum(points > 0 for points, _ in remarks), (1, f"makes a place for card {sequel.card}"))
    while len(text := lead + "; ".join(words for _, words in remarks)) > LONGEST:
        remarks.remove(min(reversed(remarks), key=lambda remark: abs(remark[0])))
    return text if remarks else f"{lead}leaves the groups, roads and goals as they stand"


def _roads(before: Farm, now: Farm, card: Area, are_free: bool) -> list[_Remark]:
    # A road is joined or extended only if it is all still there, which is to say that the card covers none of it.
    whole = [road for road in before.roads if not road & card]
    taken_in = max((sum(bool(old & road) for old in whole) for road in now.roads if road & card), default=0)
    remarks = []
    if taken_in > 1:
        remarks.append((taken_in, f"joins {_NUMBERS[taken_in]} roads"))
    elif taken_in:
        remarks.append((0, "extends a road"))
    more = len(now.roads) - len(before.roads)
    if more > 0 and not are_free:
        remarks.append((-more, f"adds {_NUMBERS.get(more, more)} roads" if more > 1 else "adds a road"))
    elif more < 0 and taken_in < 2 and not are_free:
        remarks.append(
            (-more, f"leaves {_NUMBERS.get(-more, -more)} roads fewer" if more < -1 else "leaves one road fewer")
        )
    return remarks


def _groups(before: Farm, now: Farm) -> list[_Remark]:
    remarks = []
    for name, old, new in zip(_GROUPS, before.groups, now.groups, strict=True):
        was, size = largest(old)[0].bit_count(), largest(new)[0].bit_count()
        if size != was and max(size, was) > 1:
            remarks.append((size - was, f"{'grows' if size > was else 'cuts'} the largest {name} to {size}"))
    return remarks


def _goal(before: Farm, now: Farm, number: int) -> list[_Remark]:
    goal = GOALS[number]
    old, new = ([award[0] for award in goal.awards(farm)] for farm in (before, now))
    change = sum(new) - sum(old)
    if change < 0:
        return [(change, f"costs {-change} in {goal.name}")]
    if change == 0:
        return []
    earns_more = sum(points for points in new if points > 0) > sum(points for points in old if points > 0)
    return [(change, f"{_GAINS[number]} (+{change})" if earns_more else f"saves {change} in {goal.name}")]
