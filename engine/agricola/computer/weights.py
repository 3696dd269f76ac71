"""What the computer thinks things are worth, in points. The figures are in ``weights.toml``."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import msgspec

from engine.agricola.state import ROUNDS


@dataclass(frozen=True, slots=True, eq=False)
class Weights:
    action: float
    """One placement still to come."""
    horizon: float
    """With fewer placements left than this, hopes fade."""
    stock_horizon: float
    """The same, for building resources."""
    token: float
    tempo: float
    """What it costs to let the others place first."""

    fields: float
    """What a point for fields counts while there is hope. The next seven are the same for their parts of the score."""
    pastures: float
    unused: float
    stables: float
    rooms: float
    cards: float
    crops: float
    herds: float
    rung: float
    """How much of the way to a category's next point counts."""

    food: float
    cheap_food: float
    spare_food: float
    hunger: float
    """How food gets dearer as more of what the board will offer is needed."""
    forage: float
    """The share of the board's food that can be counted on before a harvest."""
    scraps: float
    """The food that any placement can find."""
    caution: float
    """The cost of food that is missing for the next harvest, but still in reach."""
    cooker: float
    """For each harvest left, and each food that an animal cooks for."""
    oven: float
    workshop: float
    baking: float
    """The share of an oven's gain that is left after the placements it takes."""
    first_clay: float
    """The share of a first cooker's use that the clay for it has."""

    fuel: float
    sickness: float
    cold: float
    """How much each placement before the harvest eases a lack of fuel."""
    peat: float
    forest: float

    spare_room: float
    """The share of a child's worth that its room has."""
    second_room: float
    saving: float
    """The share of a room's worth that its materials have, beyond their own."""
    saving_more: float
    """The same, for a second room to be built with it."""
    room: float
    """Any room, for what it will score once renovated."""
    site: float
    """The share of a room's worth that an empty cell beside the house has."""
    renovation: float
    fencing: float
    """More for wood that could be fences."""
    long_fence: float
    """More again as it nears a full set, since all are built in one action."""
    major: float
    """For each point of the best major improvement whose price is in hand."""

    wood: float
    clay: float
    reed: float
    stone: float
    spare_wood: float
    """With no use in sight."""
    spare_clay: float
    spare_reed: float
    spare_stone: float
    clay_wanted: float
    """How much has a use besides the house."""
    reed_wanted: float
    stone_wanted: float
    pile: float
    """The share of their worth that goods have while they wait on the board."""
    herd_pile: float
    food_pile: float

    field: float
    seed: float
    """The share of a sowing's gain that seed and an empty field have."""
    grain: float
    vegetable: float
    crop: float
    """For each crop that will be harvested in time to be sown again."""
    births: float
    mate: float
    """The chance that a lone animal gets one."""
    pair: float
    horse: float
    """For each of the first two."""
    vacancy: float
    """The share of their points that animals have when there is only the room for them."""
    expansion: float
    """The room that a herd can expect to be given."""
    land: float
    """For each empty cell that could be fenced."""
    clearing: float
    """For each of a few empty cells, while there is time to use them."""
    fence: float
    """For each fence still in stock."""
    stable: float
    habit: float
    """How often in a round the seat uses a space that its card improves."""


_FITTED = msgspec.toml.decode(
    files(__package__).joinpath("weights.toml").read_bytes(), type=dict[str, dict[str, tuple[float, float]]]
)


@cache
def weights_for(seats: int, round_: int) -> Weights:
    """Each weight moves from its first round's figure to its last's by the same factor every round."""
    table = "solo" if seats == 1 else "two" if seats == 2 else "more"
    gone = max(0, round_ - 1) / (ROUNDS - 1)
    ends = {name: by_table[table] for name, by_table in _FITTED.items()}
    return Weights(**{name: first * (last / first) ** gone for name, (first, last) in ends.items()})
