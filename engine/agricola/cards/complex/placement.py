"""Cards that move people and goods about the action board."""

from engine.agricola.cards.complex.crops import is_for_growth
from engine.agricola.cards.complex.deck import minor, occupation
from engine.agricola.cards.field_patterns import sown_fields
from engine.agricola.cards.patterns import at
from engine.agricola.core.card import Me, Need
from engine.agricola.core.queries import BARS, TAKEN
from engine.agricola.core.triggers import ALL_PLACED, TOOK, WORK_START
from engine.agricola.course.board import in_play, is_space, space
from engine.agricola.course.moving import MovePerson
from engine.agricola.state import Step
from engine.agricola.steps.control import Report, Tally
from engine.agricola.steps.menus import may, offer, option, recurring
from engine.agricola.steps.supply import PileUp, gain

minor(
    "Sleeping Corner",
    "You may use any family growth space that an opponent is on.",
    BARS.own(lambda me, bars, key: bars - {TAKEN} if TAKEN in bars and is_for_growth(me, key) else bars),
    needs=(Need("2 fields of grain", lambda me: len(sown_fields(me.player, "grain")) >= 2),),
)


def _tumble(me: Me) -> Step:
    stages = tuple(key for key in in_play(me.state) if f"round/{me.card} {key}" in me.player.marks)
    return MovePerson(stages, ("grain", "plough", "plough-sow"))


occupation(
    "Acrobat",
    "Once everyone has placed, your person who took the Travelling Players' food may move on to Grain, Plough, or "
    "Plough and Sow, if it is free, and use it.",
    TOOK.own(lambda me, deed: Tally(f"round/{me.card} {deed.key}") if is_space(deed.key, "players") else None),
    at(ALL_PLACED, _tumble),
)
occupation(
    "Countryman",
    "Once everyone has placed, one of your people on Grain or Vegetable may move on to Sow and Bake or to Plough and "
    "Sow, if it is free, and use it.",
    at(ALL_PLACED, MovePerson(("grain", "vegetable"), ("sow", "plough-sow"))),
)

_DEPOTS = ("clay", "reed", "fishing")


def _distribute(me: Me) -> Step | None:
    share = me.state.piles.get("wood", {}).get("wood", 0) // len(_DEPOTS)
    moves = [PileUp("wood", {"wood": -share * len(_DEPOTS)}), *(PileUp(key, {"wood": share}) for key in _DEPOTS)]
    what = f"{share} wood from Wood to each of Clay, Reed and Fishing"
    return recurring(offer(f"Move {what}", *moves, Report(f"moved {what}"))) if share else None


occupation(
    "Wood Distributor",
    "Get 2 wood now. As each work phase starts, you may share the pile on Wood evenly among Clay, Reed and Fishing. "
    "What is left over stays.",
    at(WORK_START, _distribute),
    on_play=gain(wood=2),
)


def _tip(me: Me) -> Step:
    names = {key: space(me.state, key).name for key in in_play(me.state)}
    ways = [option(key, name, PileUp(key, {"food": 1}), Report(f"put 1 food on {name}")) for key, name in names.items()]
    return recurring(may("Put 1 food on a space?", *ways))


occupation(
    "Foreman",
    "As each work phase starts, you may put 1 food from the general supply on any action space. The next person there "
    "takes it.",
    at(WORK_START, _tip),
)
