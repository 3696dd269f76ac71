"""The pure questions that the core asks of the cards in play."""

from typing import Literal, NamedTuple

from engine.agricola.basics.goods import Goods
from engine.agricola.core.card import Query
from engine.agricola.core.flow import Question
from engine.agricola.state import Step


class Purchase(NamedTuple):
    what: Literal["room", "renovation", "stable", "fences", "card"]
    key: str = ""
    """The material, or the card."""
    n: int = 1
    """The rooms renovated, or all the fences of this action."""
    standing: int = 0
    """The fences that stood before this action."""


COST = Query[list[Goods], Purchase]("cost")
"""The alternative prices. Add base prices with order FIRST; the core drops those that are plainly worse."""

ADVANCE = Query[dict[str, Goods], str]("advance")
"""Goods received just before paying for this card, by the card that gives them."""

RENOVATIONS = Query[tuple[str, ...], None]("renovations")
"""The materials that a renovation action can reach."""

INSTEAD_OF = Query[dict[str, tuple[str, Step]], Question]("instead-of")
"""By card, a label and a step that may take this question's place: a renovation action, or choosing an occupation."""

BEDS = Query[int, None]("beds")
"""How many people the home has room for."""

ON_SALE = Query[list[str], str]("on-sale")
"""The major improvements that this action can build: see ``steps.card_play.play``."""


class Exchange(NamedTuple):
    card: str
    give: Goods
    get: Goods
    when: Literal["any time", "harvest", "baking"] = "any time"
    limit: int | None = None
    """Uses per harvest, shared by the card's exchanges; per bake; or, at any time, the uses left."""


EXCHANGES = Query[list[Exchange], None]("exchanges")
"""All the ways to convert goods. Change rates with order LAST."""


class Gift(NamedTuple):
    """Goods that ``use CARD`` brings at any time, for no goods in return."""

    card: str
    goods: Goods
    cost: Step
    """What one use takes instead, such as one of the card's uses."""
    times: int = 1
    """How often in a row it brings as much."""


GIFTS = Query[list[Gift], Goods]("gifts")
"""Given the goods in hand. Prices count on taking them in this order, so add one that tops goods up FIRST, and one
that costs points LAST."""

HALF_FOOD = "half-food"
EXTRAS = Query[Goods, Exchange | None]("extras")
"""What a card's reaction to ``CONVERTED`` will add to one such exchange, so that a price can count on it. It may
hold ``HALF_FOOD``. With None for an exchange, it is the half that earlier ones have left over."""

PLOTS = Query[dict[str, tuple[str, ...]], None]("plots")
"""What each cell or card could be sown with if it were empty. A card's further stacks are ``KEY+2`` and so on."""

YIELD = Query[int, tuple[str, str]]("yield")
"""How many goods lie on a (place, good) that has just been sown."""

BEFORE_PLOUGHING = Query[list[Question], None]("before-ploughing")
"""What the seat may do on a ploughing space just before it ploughs. Each offers only what leaves a place to plough."""

FENCE_STOCK = Query[int, None]("fence-stock")
"""How many fences the seat has for pastures, built or not."""


class Pen(NamedTuple):
    kind: Literal["house", "stable", "pasture", "card"]
    size: int
    cells: int = 0
    card: str = ""
    mixes: tuple[str, ...] = ()
    """The animals that may share it. Any other kind needs it alone. Of two pens' lists, one must contain the other."""
    extra: tuple[str, int] = ("", 0)
    """More room for one kind only."""
    only: tuple[str, ...] = ()
    """If any are named, it takes no other kind, and one kind at a time."""
    host: int | None = None
    """The other seat that lends it. A seat can borrow one pen, for one animal: see ``farm.lodging``."""


PENS = Query[list[Pen], None]("pens")
"""Where animals can live. Add pens with order FIRST, so that other cards can enlarge them."""

YOUNG = Query[Goods, None]("young")
"""What a harvest's breeding would bring, room permitting."""

GOES_LAST = Query[bool, Literal["feeding", "breeding"]]("goes-last")
"""Whether the seat takes this part of a harvest only after everyone else."""

SKIPS_HARVEST = Query[bool, None]("skips-harvest")
"""Whether the seat takes no part in the next harvest, or in the one that is under way."""

FOOD = Query[int, int]("food")
"""The food owed at a harvest, given how many newborns eat less."""


class Heating(NamedTuple):
    """The fuel owed is ``min(cap, max(0, rooms - insulation - saved)) + extra - rebate``, or else none."""

    rooms: int
    insulation: int
    saved: int = 0
    cap: int = 99
    extra: int = 0
    rebate: int = 0
    first_wood: int = 1
    """How much fuel the first wood that is burnt stands in for."""


HEAT = Query[Heating, None]("heat")


class Bar(NamedTuple):
    """A reason why a space or special action is closed. Of several, the seat is told the one of lowest rank."""

    rank: int
    key: str
    """Its own name, or its card's."""
    text: str


TAKEN = Bar(10, "taken", "Another player is there.")
EARLY = Bar(30, "early", "Its round has not come.")
MINE = Bar(40, "mine", "One of your people is there.")
ONLY_SICK = Bar(50, "only-sick", "Sick people can only go to the Infirmary.")

BARS = Query[frozenset[Bar], str]("bars")
"""What closes this space or special action to a seat. A card adds a bar of its own, or lifts one of the first three."""

SPACE_ACTION = Query[Step, str]("space-action")
"""What a person does on this space. A card can put a toll or a gift before it, which then decides if it is open."""

INFIRMARY_PAYS = Query[bool, None]("infirmary-pays")
"""Whether a visit to the Infirmary brings anything besides the cure."""

KEPT_HOME = Query[int, None]("kept-home")
"""How many of the family may not be placed this round. ``NOBODY_WORKS`` or more holds guests back too."""
NOBODY_WORKS = 99

REFILL = Query[Goods, str]("refill")
"""What this space gains in this round. It is asked once for the table, so hooks are ``anyone``."""

SPECIAL_FEE = Query[Goods, tuple[str, str]]("special-fee")
"""What taking a (special card, action) costs, before the action's own price."""

SEES = Query[tuple[str, ...], None]("sees")
"""The kinds of card that a seat may look at in other hands. Grant it only after an ``unveil`` step."""

COUNTS = Query[dict[str, int], None]("counts")
"""What is counted for scoring, by the keys of ``scoring.LABELS``."""

POINTS = Query[dict[str, int], dict[str, int]]("points")
"""The points of each category, given the counts."""

SPENDING = Query[dict[str, list[tuple[Goods, int]]], None]("spending")
"""By card, the goods that can be turned into points at the end. The core picks the best affordable set.

All of a card's ways take the same kinds of goods. Crops and animals that are spent no longer score."""


class Reckoning(NamedTuple):
    counts: dict[str, int]
    points: dict[str, int]


BONUS = Query[dict[str, int], Reckoning]("bonus")
"""Bonus points by card. It starts with those earned in play and by spending."""
