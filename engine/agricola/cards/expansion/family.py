"""Cards for the family, its health and its animals."""

from engine.agricola.cards.expansion.deck import in_company_on_the_moor, minor, occupation, on_the_moor
from engine.agricola.cards.patterns import at, on_space
from engine.agricola.core.card import LAST, Me, Need, owned
from engine.agricola.core.queries import INFIRMARY_PAYS, PENS, Pen
from engine.agricola.core.triggers import FEEDING_START, GREW, ROUND_END, ROUND_START, USED, Deed
from engine.agricola.state import Step
from engine.agricola.steps.control import seq
from engine.agricola.steps.herd import Breed
from engine.agricola.steps.house import Cure, Grow
from engine.agricola.steps.menus import may, offer, option, recurring
from engine.agricola.steps.supply import gain, pay

occupation(
    "Farmer's Daughter",
    "Whenever you have a child, get 1 food for each of your other occupations.",
    at(GREW, lambda me: gain(food=len(owned(me.player, "occupation")) - 1)),
)


def _visit_pays(me: Me) -> bool:
    return INFIRMARY_PAYS.ask(me.state, me.seat, True, None)


occupation(
    "Nursemaid",
    "Whenever you use the Infirmary, you may have a child if you have a spare room.",
    on_space("infirmary", lambda me: offer("Have a child", Grow()) if _visit_pays(me) else None),
    dealt=on_the_moor,
)


def _nurse(me: Me, deed: Deed) -> Step | None:
    if deed.key != "infirmary":
        return None
    wage = gain(food=1, fuel=1)
    if me.subject != me.seat:
        return wage
    return seq(wage, USED.step(Deed("day-labourer"))) if _visit_pays(me) else None


occupation(
    "Nurse",
    "Whenever anyone uses the Infirmary, get 1 food and 1 fuel. "
    "What your cards add to Day Labourer, they also add to your visits there.",
    USED.anyone(_nurse),
    dealt=on_the_moor,
)


def _remedies(me: Me) -> Step | None:
    """The largest cure is always called "all", so that a standing answer fits any number of sick."""
    most = min(2, sum(person.sick for person in me.player.people))
    cures = [
        option(
            "all" if people == most else "one", f"Pay {people} food to cure {people}", pay(food=people), Cure(people)
        )
        for people in range(most, 0, -1)
    ]
    return recurring(may("Cure the sick?", *cures)) if cures else None


occupation(
    "Witch Woman",
    "At the start of each round, you may cure up to 2 of your people, for 1 food each.",
    at(ROUND_START, _remedies),
    dealt=on_the_moor,
)
occupation(
    "Cowboy",
    "Get 1 horse now. Your horses also breed at the end of round 8.",
    at(ROUND_END, lambda me: Breed(only="horse") if me.round == 8 else None),
    on_play=gain(horse=1),
    dealt=on_the_moor,
)


def _stray(me: Me) -> Step | None:
    behind = any(me.state.players[other].goods["horse"] > me.goods["horse"] for other in me.opponents)
    return gain(horse=1) if behind else None


minor(
    "Wild Horses",
    "If any opponent has more horses than you, get 1 horse.",
    on_play=_stray,
    travels=True,
    dealt=in_company_on_the_moor,
)


def _no_pet(me: Me, pens: list[Pen], _: None) -> list[Pen]:
    return [pen for pen in pens if pen.kind != "house"]


minor(
    "Chief's Dog",
    "Get 1 fuel in each feeding phase. No animal can live in your house. "
    "When an opponent plays the Chief, you may play this for nothing.",
    at(FEEDING_START, gain(fuel=1)),
    PENS.own(_no_pet, LAST),
    needs=(Need("a house without the House Goat", lambda me: "house-goat" not in me.player.cards),),
    free_after="chief",
    dealt=on_the_moor,
)
# Whoever is dealt it draws another, which comes to the same as leaving it out of the shuffle.
minor(
    "Llama, Llama, Duck",
    "It needs a deck with llamas, which this game lacks, so another card is always dealt in its place.",
    dealt=lambda rules: False,
)
