"""The major improvements: the ten of the base game, then the fourteen that the Moor adds."""

from functools import partial

from engine.agricola.basics.goods import Goods, words
from engine.agricola.cards.patterns import at, bakes, converts, cooks, discount, next_rounds, on_special, scores
from engine.agricola.core.card import Hook, Me, TradeIn, credit, define
from engine.agricola.core.flow import Automatic, Steps
from engine.agricola.core.queries import HEAT, SKIPS_HARVEST, SPENDING
from engine.agricola.core.triggers import ANY_TIME, GAME_END, ROUND_START
from engine.agricola.farm.scoring import sheet
from engine.agricola.state import State, Step
from engine.agricola.steps.control import Bonus, once
from engine.agricola.steps.fields import Bake
from engine.agricola.steps.menus import may
from engine.agricola.steps.supply import gain, pay, spend

base = partial(define, "major", "basic")
moor = partial(define, "major", "moor")

MAY_BAKE = may("Bake now?", Bake())


def _cashes_in(good: str, *amounts: int) -> Hook:
    ways = [({good: amount}, points) for points, amount in enumerate(amounts, 1)]
    return SPENDING.own(lambda me, offers, _: {**offers, me.card: ways})


def _workshop(name: str, stack: int, good: str, food: int, amounts: tuple[int, int, int]) -> None:
    base(
        name,
        f"Once a harvest, turn 1 {good} into {food} food. "
        f"At the end, {'/'.join(map(str, amounts))} {good} score 1/2/3 points.",
        converts(({good: 1}, {"food": food}), when="harvest", limit=1),
        _cashes_in(good, *amounts),
        stack=stack,
    )


def _swaps(good: str, *others: str) -> Hook:
    return converts(*(({good: 1}, {other: 1}) for other in others))


def _with_horse(good: str, me: Me) -> Step:
    return gain({good: 2 if me.goods["horse"] else 1})


for _stack, _key in enumerate(("fireplace-2", "fireplace-3")):
    base(
        "Fireplace",
        "At any time, cook a vegetable, sheep or boar for 2 food, or cattle for 3. Bake any grain for 2 food each.",
        cooks(vegetable=2, sheep=2, boar=2, cattle=3),
        bakes(2),
        key=_key,
        stack=_stack,
        tags=("fireplace", "cooking", "baking"),
    )
for _stack, _key in enumerate(("hearth-4", "hearth-5"), 2):
    base(
        "Cooking Hearth",
        "At any time, cook a sheep for 2 food, a vegetable or boar for 3, or cattle for 4. "
        "Bake any grain for 3 food each.",
        cooks(vegetable=3, sheep=2, boar=3, cattle=4),
        bakes(3),
        key=_key,
        stack=_stack,
        tags=("hearth", "cooking", "baking"),
        trade_in=TradeIn("a Fireplace", ("fireplace",), instead=True),
    )
base(
    "Clay Oven",
    "Bake 1 grain for 5 food. You may bake when you build it.",
    bakes(5, limit=1),
    stack=4,
    tags=("oven", "baking"),
    on_play=MAY_BAKE,
)
base(
    "Stone Oven",
    "Bake up to 2 grain for 4 food each. You may bake when you build it.",
    bakes(4, limit=2),
    stack=5,
    tags=("oven", "baking"),
    on_play=MAY_BAKE,
)
_workshop("Joinery", 6, "wood", 2, (3, 5, 7))
_workshop("Pottery", 7, "clay", 2, (3, 5, 7))
_workshop("Basketmaker's Workshop", 8, "reed", 3, (2, 4, 5))
base("Well", "Get 1 food at the start of each of the next 5 rounds.", stack=9, on_play=next_rounds(5, food=1))

moor(
    "Peat-charcoal Kiln",
    "Cut Peat gives 1 more fuel, or 2 if you have a horse. At the end, 3/5 fuel score 1/2 points.",
    on_special("cut-peat", partial(_with_horse, "fuel")),
    _cashes_in("fuel", 3, 5),
    stack=10,
)
moor(
    "Forester's Lodge",
    "Fell Trees gives 1 more wood, or 2 if you have a horse. At the end, each forest scores 1 point.",
    on_special("fell-trees", partial(_with_horse, "wood")),
    scores(lambda me, _: me.farm.forest_count),
    stack=11,
)
moor(
    "Riding Stables",
    "At the start of each round, get 1 food if you have at least 2 horses.",
    at(ROUND_START, lambda me: gain(food=1) if me.goods["horse"] >= 2 else None),
    stack=11,
)
for _stack, _key in enumerate(("horse-slaughterhouse-a", "horse-slaughterhouse-b")):
    moor(
        "Horse Slaughterhouse",
        "At any time, cook a sheep or boar for 1 food, or cattle or a horse for 2.",
        cooks(sheep=1, boar=1, cattle=2, horse=2),
        key=_key,
        stack=_stack,
        tags=("cooking",),
    )

_EXHIBITS: dict[str, Goods] = {
    "well": {"stone": 1},
    "stone-oven": {"stone": 1},
    "joinery": {"wood": 1},
    "pottery": {"clay": 1},
    "clay-oven": {"clay": 1},
    "foresters-lodge": {"clay": 1},
    "basketmakers-workshop": {"reed": 1},
}
moor(
    "Museum of the Moors",
    "Pay 1 less: stone for the Well and Stone Oven, wood for the Joinery, reed for the Basketmaker's Workshop, "
    "and clay for the Pottery, Clay Oven and Forester's Lodge.",
    discount(lambda me, purchase: _EXHIBITS.get(purchase.key)),
    stack=10,
)
moor(
    "Furnace",
    "Get 2 fuel now. You heat one room fewer.",
    HEAT.own(lambda me, heat, _: heat._replace(saved=heat.saved + 1)),
    stack=4,
    on_play=gain(fuel=2),
)
moor(
    "Heating Stove",
    "Heating your home costs at most 1 fuel.",
    HEAT.own(lambda me, heat, _: heat._replace(cap=min(heat.cap, 1))),
    stack=5,
)


def _tithed(state: State, seat: int, card: str, gift: Goods) -> int:
    after = state.fork()
    spend(after, seat, gift)
    Bonus(1, card=card).run(after, seat)
    return sheet(after, seat).total


class LastTithe(Automatic, tag="village-church", frozen=True):
    """The last harvest's point is bought unasked if that can only help."""

    def possible(self, state: State, seat: int) -> bool:
        return not SKIPS_HARVEST.ask(state, seat, False, None)

    def run(self, state: State, seat: int) -> Steps:
        gifts = [{good: 1} for good in ("fuel", "wood") if state.players[seat].goods[good]]
        totals = [_tithed(state, seat, self.card, gift) for gift in gifts]
        if not gifts or max(totals) <= sheet(state, seat).total:
            return ()
        gift = gifts[totals.index(max(totals))]
        spend(state, seat, gift)
        state.say(seat, f"paid {words(gift)}{credit(self.card)}")
        return [Bonus(1, card=self.card)]


moor(
    "Village Church",
    "Get 2 food now. Once a harvest, you may pay 1 fuel for 1 point.",
    ANY_TIME.own(lambda me, deed: once("round", me.card, pay(fuel=1), Bonus(1)) if deed.key == "feed" else None),
    at(GAME_END, lambda me: once("round", me.card, LastTithe())),
    stack=9,
    on_play=gain(food=2),
)
moor("Furniture Stall", "At any time, trade wood for clay, one for one.", _swaps("wood", "clay"), stack=6)
moor("Ceramics Stall", "At any time, trade clay for wood, one for one.", _swaps("clay", "wood"), stack=7)
moor(
    "Basket Stall",
    "At any time, trade reed for wood, clay or stone, one for one.",
    _swaps("reed", "wood", "clay", "stone"),
    stack=8,
)
for _stack, _key in enumerate(("cookhouse-a", "cookhouse-b"), 2):
    moor(
        "Cookhouse",
        "At any time, cook a sheep or horse for 2 food, a vegetable or boar for 3, or cattle for 4. "
        "Bake any grain for 3 food each.",
        cooks(vegetable=3, sheep=2, boar=3, cattle=4, horse=2),
        bakes(3),
        key=_key,
        stack=_stack,
        tags=("hearth", "cookhouse", "cooking", "baking"),
        trade_in=TradeIn("a Fireplace or Cooking Hearth", ("fireplace", "hearth"), instead=True),
    )
