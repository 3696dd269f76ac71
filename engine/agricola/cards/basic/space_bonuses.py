"""Cards that add to what a person brings back from an action space."""

from collections.abc import Callable

from engine.agricola.basics.goods import Goods, covers, plus, words
from engine.agricola.cards.basic.deck import minor, occupation
from engine.agricola.cards.patterns import on_space, on_taking
from engine.agricola.core.card import LAST, Hook, Me, credit, owned
from engine.agricola.core.flow import Automatic, Steps, stamped
from engine.agricola.core.triggers import GAINED, TOOK, Deed, for_seat
from engine.agricola.course.board import is_space
from engine.agricola.farm.paying import Purse
from engine.agricola.state import State, Step
from engine.agricola.steps.control import if_able
from engine.agricola.steps.menus import offer
from engine.agricola.steps.supply import gain, gain_one_of, pay, spend


def from_pile(key_or_tag: str, reaction: Callable[[Me, Deed], Step | None], order: int = 0) -> Hook:
    """After the owner has taken what such a space gives, which is not so if they built a room there instead."""
    return TOOK.own(lambda me, deed: reaction(me, deed) if is_space(deed.key, key_or_tag) else None, order)


YIELDED = "turn/yielded "
"""With a good, the tally of how much of what a person took has gone to another player."""

DOUBLED = "turn/doubled"


def carried_off(state: State, seat: int, space: str, taken: Goods) -> Goods:
    """What a person took, less what was left behind or given up."""
    yielded = {good: state.players[seat].marks.get(YIELDED + good, 0) for good in taken}
    return plus(plus(taken, state.piles.get(space, {}), -1), yielded, -1)


class LeaveBehind(Automatic, tag="leave-behind", frozen=True):
    """Put goods back on a space."""

    space: str
    goods: Goods
    taken: Goods
    """The pile as it was taken. No more than that can go back."""

    def possible(self, state: State, seat: int) -> bool:
        kept = carried_off(state, seat, self.space, self.taken)
        return covers(kept, self.goods) and covers(state.players[seat].goods, self.goods)

    def run(self, state: State, seat: int) -> None:
        spend(state, seat, self.goods)
        state.piles[self.space] = plus(state.piles.get(self.space, {}), self.goods)
        state.say(seat, f"left {words(self.goods)} behind{credit(self.card)}")


def leave(deed: Deed, left: Goods, reward: Goods) -> Step | None:
    if not covers(deed.source, left):
        return None
    back = LeaveBehind(deed.key, left, deed.source)
    return offer(f"Leave {words(left)} for {words(reward)}", back, gain(reward))


# Crops and animals

minor("Corn Scoop", "The Grain space gives you 1 more grain.", on_space("grain", gain(grain=1)))
occupation("Greengrocer", "The Grain space also gives you 1 vegetable.", on_space("grain", gain(vegetable=1)))
occupation(
    "Land Agent",
    "Get 1 vegetable now. The Vegetable space also gives you 1 grain.",
    on_space("vegetable", gain(grain=1)),
    on_play=gain(vegetable=1),
)
occupation("Swineherd", "The Boar space gives you 1 more boar.", on_space("boar", gain(boar=1)))

# Day Labourer

minor(
    "Quarry",
    "Day Labourer also gives you 3 stone (2 with the Moor).",
    on_space("day-labourer", lambda me: gain(stone=2 if me.state.rules.moor else 3)),
)
occupation("Undergardener", "Day Labourer also gives you 1 vegetable.", on_space("day-labourer", gain(vegetable=1)))
occupation(
    "Seasonal Worker",
    "Day Labourer also gives you 1 grain. From round 6 you may take 1 vegetable instead.",
    on_space(
        "day-labourer", lambda me: gain_one_of({"grain": 1}, {"vegetable": 1}) if me.round >= 6 else gain(grain=1)
    ),
)

# Fishing


def double_for_a_fee(me: Me, deed: Deed, rivals: tuple[str, ...], *also: Step) -> Step | None:
    """Take the pile's food again, and pay each opponent 1 food for each of these cards of theirs."""
    more = {"food": deed.source.get("food", 0)}
    if not more["food"]:
        return None
    owed = {seat: len(owned(me.state.players[seat], *rivals)) for seat in me.opponents}
    fee = sum(owed.values())
    if not fee:
        return if_able(gain(more), *also) if also else gain(more)
    if not Purse(me.state, me.seat, more).affords({"food": fee}):
        return None
    shares = [for_seat(seat, gain(food=cards)) for seat, cards in owed.items() if cards]
    return offer(f"Take {words(more)} more and pay {fee}", if_able(gain(more), pay(food=fee), *shares, *also))


_TACKLE = ("fishing-rod", "raft", "canoe", "fish-trap", "landing-net")


minor(
    "Fishing Rod",
    "Fishing gives you 1 more food, or 2 more from round 8.",
    on_space("fishing", lambda me: gain(food=2 if me.round >= 8 else 1)),
)
minor("Raft", "Fishing also gives you 1 food or 1 reed.", on_space("fishing", gain_one_of({"food": 1}, {"reed": 1})))
minor("Canoe", "Fishing also gives you 1 food and 1 reed.", on_space("fishing", gain(food=1, reed=1)))
occupation(
    "Fisherman",
    "You may double the food on Fishing. Then pay each opponent 1 food for each Fishing Rod, Raft, Canoe, Fish Trap "
    "and Landing Net of theirs.",
    from_pile("fishing", lambda me, deed: double_for_a_fee(me, deed, _TACKLE)),
)

# Travelling Players


class TopUp(Automatic, tag="dancer", frozen=True):
    space: str
    food: int
    """What lay on the space. Any that has been left there was not taken."""

    def possible(self, state: State, seat: int) -> bool:
        return DOUBLED not in state.players[seat].marks

    def run(self, state: State, seat: int) -> Steps:
        taken = self.food - state.piles.get(self.space, {}).get("food", 0)
        return [stamped(gain(food=4 - taken), self.card)]


occupation(
    "Conjurer",
    "Taking the Travelling Players' food also gives you 1 grain.",
    from_pile("players", lambda me, deed: gain(grain=1)),
)
occupation(
    "Storyteller",
    "When you take the Travelling Players' food, you may leave 1 there and get 1 vegetable.",
    from_pile("players", lambda me, deed: leave(deed, {"food": 1}, {"vegetable": 1})),
)
occupation(
    "Dancer",
    "When you take less than 4 food from Travelling Players, it is made up to 4.",
    from_pile("players", lambda me, deed: TopUp(space=deed.key, food=deed.source.get("food", 0)), LAST),
)

# Building resources


def _carry_stone(me: Me, deed: Deed) -> Step:
    if deed.goods.keys().isdisjoint(("wood", "clay", "reed")):
        return gain(stone=1)
    return offer("Pay 1 food for 1 more stone", pay(food=1), gain(stone=1))


minor(
    "Basket",
    "When you take a pile of wood, you may leave 2 of it there and get 3 food.",
    on_taking("wood", lambda me, deed: leave(deed, {"wood": 2}, {"food": 3})),
)
occupation(
    "Mushroom Collector",
    "When you take a pile of wood, you may leave 1 of it there and get 2 food.",
    on_taking("wood", lambda me, deed: leave(deed, {"wood": 1}, {"food": 2})),
)
occupation(
    "Woodcutter",
    "When one of your people takes wood from a space, get 1 more.",
    on_taking("wood", lambda me, deed: gain(wood=1)),
)
occupation(
    "Berry Picker",
    "When one of your people takes wood from a space, or you get wood from Building Material, get 1 food.",
    on_taking("wood", lambda me, deed: gain(food=1)),
    GAINED.own(lambda me, deed: gain(food=1) if deed.card == "building-material" and "wood" in deed.goods else None),
)
occupation(
    "Clay Mixer",
    "When one of your people takes only clay from a space, get 2 more.",
    on_taking("clay", lambda me, deed: gain(clay=2) if len(deed.goods) == 1 else None),
)
minor("Stone Tongs", "West Stone and East Stone give you 1 more stone.", on_space("stone", gain(stone=1)))
occupation(
    "Stone Carrier",
    "When one of your people takes stone from a space, get 1 more. If wood, clay or reed comes with it, you may buy "
    "that stone for 1 food instead.",
    on_taking("stone", _carry_stone),
)
