"""Crops and herds, projected to the end of the game: what they would score, and what they could feed."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from engine.agricola.basics.goods import ANIMALS
from engine.agricola.computer.time_left import Clock
from engine.agricola.computer.weights import Weights
from engine.agricola.farm.scoring import LADDERS

Helping = tuple[float, float]
"""Food that can be had: the points that each unit of it costs, and how much there is."""


class Outlook(NamedTuple):
    points: float
    """If nothing were eaten."""
    eventually: tuple[Helping, ...]
    at_once: tuple[Helping, ...]
    """What could be eaten at the next harvest, at what it costs to eat it so early."""


def ladder(kind: str, count: float, hope: float) -> float:
    """A category's points. While there is hope, part of the way to the next rung counts."""
    if kind not in LADDERS:
        return count if count >= 1 else 2 * count - 1
    rungs = LADDERS[kind]
    reached = bisect_right(rungs, count)
    if reached == len(rungs):
        return reached
    if not reached:
        return -1 + 2 * hope * count / rungs[0]
    return reached + hope * (count - rungs[reached - 1]) / (rungs[reached] - rungs[reached - 1])


def _slope(kind: str) -> float:
    """The points of each one after the first."""
    return 3 / (LADDERS[kind][-1] - 1) if kind in LADDERS else 1.0


def _surplus(kind: str, count: float) -> float:
    return max(0.0, count - LADDERS[kind][-1]) if kind in LADDERS else 0.0


@lru_cache(maxsize=256)
def crop_outlook(
    kind: str, held: int, sown: tuple[int, ...], seeds: int, rates: tuple[int, float], clock: Clock, weights: Weights
) -> Outlook:
    """``seeds`` of those held have an empty field. ``rates`` are the food from one at once, and given time to bake."""
    harvests = len(clock.harvests)
    now, later = rates
    gain = seeds * weights.seed * clock.hope * (2 if kind == "grain" else 1)
    total = held + sum(sown) + gain
    edible = held + sum([min(count, harvests) for count in sown]) + gain * (harvests > 2)
    spare = min(edible, _surplus(kind, total))
    plenty = clock.ripened(weights.crops)
    slope = _slope(kind) * plenty
    scoring = max(0.0, min(edible, total - 1) - spare)
    early = clock.hope * min(1.0, (harvests - 1) / 3)
    liking = (weights.grain if kind == "grain" else weights.vegetable) * early
    points = ladder(kind, total, clock.hope * min(1.0, weights.rung)) * plenty + liking * min(2, held + len(sown))
    points += weights.crop * early * sum([min(count, harvests - 1) for count in sown])
    ready = held + len(sown)
    loss = max(later * weights.food, 0.0 if spare >= 1 else slope) - now * weights.food + liking / 2
    last = ready > 0 and total < ready + 1
    at_once = [(max(0.0, loss) / now, (ready - last) * now)]
    if last:
        at_once.append(((2 * plenty + liking) / now - weights.food, now))
    return Outlook(points, ((0.0, spare * later), (slope / later, scoring * later)), tuple(at_once))


def _share_out(pens: tuple[int, ...], herd: tuple[int, ...]) -> list[int]:
    """The room that each kind can count on, from pens given largest first."""
    large = [size for size in pens if size > 1]
    singles = len(pens) - len(large)
    room = [0] * len(herd)
    order = sorted(range(len(herd)), key=lambda at: -herd[at])
    for at in order:
        if herd[at] == 1 and singles and len(large) < sum(count > 0 for count in herd) - sum(map(bool, room)):
            room[at], singles = 1, singles - 1
        while room[at] < herd[at] and large:
            room[at] += large.pop(0)
            if herd[at] - room[at] <= singles:
                break
        lodgers = max(0, herd[at] - room[at])
        room[at] += lodgers
        singles = max(0, singles - lodgers)
    for at in order:
        if not room[at] and large:
            room[at] = large.pop(0)
        elif singles and (not room[at] or room[at] == herd[at] > 1):
            room[at], singles = room[at] + 1, singles - 1
    room[order[0]] += sum(large) + singles
    return room


@lru_cache(maxsize=512)
def herd_outlook(
    herd: tuple[int, ...],
    pens: tuple[int, ...],
    rates: tuple[int, ...],
    on_offer: tuple[int, ...],
    clock: Clock,
    weights: Weights,
) -> Outlook:
    """Each tuple but ``pens`` goes by the order of ``ANIMALS``. ``on_offer`` is how many more could be had."""
    harvests = len(clock.harvests)
    early = clock.hope * min(1.0, (harvests - 1) / 2) if harvests else 0.0
    plenty, partly = clock.ripened(weights.herds), clock.hope * min(1.0, weights.rung)
    points = 0.0
    eventually: list[Helping] = []
    at_once: list[Helping] = []
    for kind, count, room, rate, more in zip(ANIMALS, herd, _share_out(pens, herd), rates, on_offer, strict=False):
        births = 0.0
        if count >= 2 and harvests:
            births = (room > count or (rate > 0 and room > 2 and harvests > 1)) + (harvests - 1) * weights.births
        elif count and more and harvests:
            births = (harvests - 1) * weights.mate * clock.hope
        if room < 3:
            births /= 2
        kept = min(count + births, room + weights.expansion * early)
        scored = ladder(kind, kept, partly)
        hoped = ladder(kind, min(room, kept + more), partly)
        points += scored * plenty + max(0.0, hoped - scored) * weights.vacancy * clock.hope
        points += early * (weights.pair * (count >= 2) + weights.horse * min(2, count) * (kind not in LADDERS))
        if not rate or not count:
            continue
        slope = _slope(kind) * plenty
        spare = count + births - kept + _surplus(kind, kept)
        if harvests == 1:
            spare = min(spare, max(0, count - 2))
        eventually += [(0.0, spare * rate), (slope / rate, max(0.0, count + births - spare - 3) * rate)]
        each = max(slope, rate * weights.food)
        if count > 2:
            at_once.append((0.03 if spare >= 1 else 0.03 + each / rate - weights.food, (count - 2) * rate))
        last = max(0.0, 2 * plenty / rate - weights.food)
        if count > 1:
            pair = max(0.0, each * (1 + births * (1 - weights.mate * early)) / rate - weights.food)
            at_once.append((pair, rate))
            last = max(last, pair)
        at_once.append((last, rate))
    return Outlook(points, tuple(eventually), tuple(at_once))
