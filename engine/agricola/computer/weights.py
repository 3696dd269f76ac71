"""What the computer thinks things are worth, in points."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class Weights:
    action: float = 2.2
    """One placement still to come."""
    patience: float = 0.8
    """The share of a point that counts at the start, when it could as well be scored later."""
    horizon: float = 7.0
    """With fewer placements left than this, hopes and stocks fade."""
    token: float = 0.7

    food: float = 0.4
    cheap_food: float = 0.28
    hunger: float = 0.15
    """How food gets dearer as more of what the board will offer is needed."""
    forage: float = 0.8
    """The share of the board's food that can be counted on before a harvest."""
    scraps: float = 1.8
    """The food that any placement can find."""
    cooker: float = 0.15
    """For each harvest left, and each food that an animal cooks for."""
    oven: float = 0.08
    baking: float = 0.6
    """The share of an oven's gain that is left after the placements it takes."""
    fuel: float = 0.35
    sickness: float = 1.4

    spare_room: float = 0.65
    """The share of a child's worth that its room has."""
    second_room: float = 0.7
    saving: float = 0.35
    """The share of a room's worth that its materials have, beyond their own."""
    room: float = 0.8
    """Any room, for what it will score once renovated."""
    site: float = 0.12
    """The share of a room's worth that an empty cell beside the house has."""
    fencing: float = 0.1
    """More for wood that could be fences, once it is time for them."""
    renovation: float = 0.25
    wood: float = 0.33
    clay: float = 0.28
    reed: float = 0.4
    stone: float = 0.6
    glut: float = 0.25
    """The share of its worth that a resource keeps when there is no use in sight."""
    first_clay: float = 0.45
    """The share of a first cooker's use that the clay for it has."""
    pile: float = 0.0
    """The share of their worth that goods have while they wait on the board."""
    herd_pile: float = 0.0
    food_pile: float = 0.0

    field: float = 0.5
    seed: float = 0.4
    """The share of a sowing's gain that seed and an empty field have."""
    grain: float = 0.35
    vegetable: float = 0.4
    crop: float = 0.25
    """For each crop that will be harvested in time to be sown again."""
    ripening: float = 0.8
    """As ``patience``, for crops and herds."""
    births: float = 0.95
    mate: float = 0.3
    """The chance that a lone animal gets one."""
    vacancy: float = 0.45
    """The share of their points that animals have when there is only the room for them."""
    expansion: float = 1.5
    """The room that a herd can expect to be given."""
    land: float = 0.3
    """For each empty cell that could be fenced."""
    clearing: float = 0.3
    """For each of a few empty cells, while there is time to use them."""
    fence: float = 0.08
    """For each fence still in stock."""
    stable: float = 0.3
    peat: float = 0.3

    knack: float = 0.07
    """For each round left, a card whose effect cannot be measured."""
    habit: float = 0.25
    """How often in a round the seat uses a space that its card improves."""
    tempo: float = 0.8
    """What it costs to let the others place first."""


TABLE = Weights()
SOLO = Weights(
    action=2.07,
    patience=0.82,
    horizon=6.56,
    food=0.35,
    cheap_food=0.17,
    hunger=0.14,
    forage=1.04,
    scraps=0.5,
    cooker=0.12,
    oven=0.11,
    baking=0.45,
    spare_room=0.69,
    second_room=0.57,
    saving=0.22,
    room=0.84,
    fencing=0.09,
    renovation=0.35,
    wood=0.28,
    clay=0.3,
    reed=0.9,
    stone=0.32,
    glut=0.51,
    first_clay=0.79,
    pile=0.23,
    herd_pile=0.31,
    food_pile=0.4,
    field=0.67,
    seed=0.47,
    grain=0.47,
    vegetable=0.4,
    crop=0.22,
    ripening=0.67,
    births=0.99,
    mate=0.16,
    vacancy=0.36,
    expansion=0.86,
    land=0.34,
    fence=0.14,
    stable=0.18,
)


def weights_for(seats: int) -> Weights:
    return SOLO if seats == 1 else TABLE
