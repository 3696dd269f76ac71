"""Why a draft is good, in the game's terms, from what it changes."""

from engine.agricola.basics.goods import ANIMALS, CROPS, RESOURCES, Goods, counted, covers, listed, plural, plus, words
from engine.agricola.computer.abilities import Abilities
from engine.agricola.computer.evaluation import Evaluator
from engine.agricola.core.card import CARDS
from engine.agricola.display.prompts import change, sick
from engine.agricola.farm.animals import herd, homeless, pens
from engine.agricola.farm.scoring import sheet
from engine.agricola.state import MAX_PEOPLE, ROUNDS, Player, State
from engine.agricola.steps.feeding import Feed, food_needed, fuel_needed
from engine.agricola.steps.herd import House
from engine.agricola.steps.house import beds

_LONGEST = 150
_NTH = ("first", "second", "third", "fourth", "fifth")


def _purpose(before: Player, after: Player, gained: Goods, abilities: Abilities, round_: int) -> str:
    """What goods that were just taken are for."""
    rooms = after.farm.rooms.bit_count()
    aims = (
        [(f"a {_NTH[rooms]} room", abilities.room)] if len(after.people) <= rooms < MAX_PEOPLE and round_ < 11 else []
    )
    for aim, cost in [*aims, ("renovating", abilities.renovation)]:
        if any(before.goods[good] < cost.get(good, 0) for good in gained):
            return f", enough for {aim}" if covers(after.goods, cost) else f" towards {aim}"
    if round_ < ROUNDS and gained.keys() <= set(CROPS) and after.farm.open_fields.bit_count() > len(after.crops):
        return " to sow"
    if round_ < ROUNDS and gained.keys() <= set(RESOURCES):
        return " for fences and stables" if "wood" in gained else " towards an improvement"
    return ""


def _food_purpose(before: State, after: State, seat: int, gained: Goods) -> str:
    """Food that just covers the next harvest is left to :func:`_upkeep`."""
    if before.phase != "work" or gained.keys() != {"food"}:
        return ""
    needed = food_needed(after, seat)
    if after.players[seat].goods["food"] < needed:
        return " towards the next harvest"
    return " to spare" if before.players[seat].goods["food"] >= needed else ""


def _deeds(before: State, after: State, seat: int) -> list[str]:
    old, new = before.players[seat], after.players[seat]
    said = []
    if len(new.people) > len(old.people):
        turns = ROUNDS - after.round
        said.append(f"a child, who can work for {counted(turns, 'round')}" if turns else "a child")
    if rooms := (new.farm.rooms & ~old.farm.rooms).bit_count():
        spare = len(new.people) < min(MAX_PEOPLE, beds(after, seat))
        builds = f"builds {counted(rooms, 'room')}"
        said.append(f"{builds}, making space for a child" if spare else builds)
    if new.farm.house != old.farm.house:
        said.append(f"renovates to {new.farm.house}")
    said += [
        f"{'builds' if CARDS[it].kind == 'major' else 'plays'} {CARDS[it].name}"
        for it in after.played[len(before.played) :]
    ]
    said += [f"gives up {CARDS[card].name}" for card in old.cards if card not in new.cards]
    if fields := (new.farm.fields & ~old.farm.fields).bit_count():
        said.append(f"adds {counted(fields, 'field')}")
    if sown := [good for place, (good, _) in new.crops.items() if place not in old.crops]:
        said.append(f"sows {words({good: sown.count(good) for good in sown})}")
    built = {"pasture": len(new.farm.pastures) - len(old.farm.pastures)}
    built["stable"] = new.farm.stables.bit_count() - old.farm.stables.bit_count()
    if added := [counted(count, what) for what, count in built.items() if count > 0]:
        said.append(f"adds {listed(added)}, for {counted(sum(pen.size for pen in pens(after, seat)), 'animal')} in all")
    if after.starting == seat != before.starting:
        said.append("goes first next round")
    if sick(after, seat) < sick(before, seat):
        said.append("gets someone out of bed")
    return said


def _upkeep(before: State, after: State, seat: int) -> list[str]:
    old, new = before.players[seat], after.players[seat]
    said = []
    if begged := new.begging - old.begging:
        said.append(f"takes {counted(begged, 'begging card')}")
    elif any(isinstance(step, Feed) for step in old.todo):
        spent = {good: -count for good, count in change(before, after, seat).items() if count < 0}
        said.append(f"feeds everyone, using {words(spent)}")
    elif before.phase == "work":
        if old.goods["food"] < food_needed(after, seat) <= new.goods["food"]:
            said.append("covers the next harvest")
        if old.goods["fuel"] < fuel_needed(after, seat) <= new.goods["fuel"]:
            said.append("heats the home")
    if (cold := sick(after, seat) - sick(before, seat)) > 0:
        said.append(f"{counted(cold, 'person falls', 'people fall')} sick")
    if pairs := [kind for kind in ANIMALS if old.goods[kind] < 2 <= new.goods[kind]]:
        said.append(f"{listed(map(plural, pairs))} can now breed")
    if any(isinstance(step, House) for step in old.todo):
        said.append(f"keeps {words(herd(new.goods))}")
    return said


def reason(evaluator: Evaluator, before: State, after: State, seat: int) -> str:
    said = _deeds(before, after, seat)
    upkeep = _upkeep(before, after, seat)
    old, new = before.players[seat], after.players[seat]
    gained = plus({}, change(before, after, seat))
    if before.phase == "feeding" and herd(gained):
        upkeep.append(f"breeds {words(herd(gained))}")
    elif gained:
        purpose = _purpose(old, new, gained, evaluator.abilities(after, seat), after.round)
        taken = words(gained) + (purpose or _food_purpose(before, after, seat, gained))
        (upkeep if before.phase == "feeding" else said).append(taken)
    said += upkeep
    points = sheet(after, seat).total - sheet(before, seat).total
    if points and not homeless(before, seat):
        said.append(f"{'scores' if points > 0 else 'costs'} {counted(abs(points), 'point')} now")
    said += [f"“{CARDS[card].text}”" for card in after.played[len(before.played) :]]
    while len("; ".join(said)) > _LONGEST and len(said) > 1:
        said.pop()
    return "; ".join(said)[:_LONGEST] or "leaves your farm and goods as they are"
