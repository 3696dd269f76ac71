"""How the soak gets to play the minor improvements whose prices and prerequisites chance all but never meets."""

from typing import NamedTuple

_CHEAP_MAJORS = ("fireplace-2", "fireplace-3", "peat-charcoal-kiln", "foresters-lodge", "horse-slaughterhouse")


class Aim(NamedTuple):
    goods: dict[str, int]
    """Gathered first, whenever there is less."""
    builds: tuple[str, ...] = ()
    """The only major improvements that are built meanwhile."""
    moves: tuple[str, ...] = ()
    """Parts of moves, in order of preference."""
    sown: tuple[str, int] = ("", 0)
    """A crop, and how many fields must hold it at once."""


_THREE_MAJORS = Aim({"clay": 3, "stone": 1, "wood": 1, "food": 1}, _CHEAP_MAJORS)
AIMS = {
    "church": Aim({"stone": 4, "wood": 2}, ("village-church", "well")),
    "built-in-oven": Aim({"stone": 1, "clay": 3}, ("furnace", "clay-oven")),
    "reforestation": _THREE_MAJORS._replace(moves=("fell-trees",)),
    "tinker": _THREE_MAJORS,
    "riverside-woods": _THREE_MAJORS,
    "fire-brigade": Aim({"stone": 1, "clay": 1, "fuel": 4, "food": 4}),
    "wedding-coach": Aim({"wood": 8, "horse": 4, "vegetable": 1}, moves=("fence", "cell")),
    "stock-breeding-prize": Aim({"grain": 1}, moves=("go plough", "stable ", "go build", "fence", "go wood")),
    "weekly-market": Aim({"grain": 3}),
    "schnaps-distillery": Aim({"vegetable": 1, "stone": 2}),
    "milking-shed": Aim({"clay": 2, "stone": 3}),
    "water-mill": Aim({"wood": 1, "clay": 2, "reed": 1, "stone": 2}),
    "brewery": Aim({"grain": 2, "stone": 2}),
    "sleeping-corner": Aim({"wood": 1}, sown=("grain", 2)),
    "ox-team": Aim({"wood": 8, "cattle": 2}, moves=("fence", "cell")),
    "strawberry-patch": Aim({}, sown=("vegetable", 2)),
    "straw-thatched-roof": Aim({}, sown=("grain", 3)),
    "animal-feed": Aim({}, sown=("grain", 4)),
}
_SOURCES = {
    "cattle": ("go fences", "go cattle"),
    "fuel": ("cut-peat",),
    "food": ("go day-labourer", "go fishing"),
    "horse": ("go fences", "horse-coper"),
}


def _sowing(player, crop, fields):
    """Parts of the moves that get so many fields sown."""
    lacking = fields - sum(good == crop for good, _ in player.crops.values())
    if lacking <= 0:
        return []
    if player.farm.open_fields.bit_count() < fields:
        return ["plough ", "go plough", f"go {crop}"]
    return [f"sow {crop}", "go sow" if player.goods[crop] else "", f"go {crop}"]


def aimed(state, seat, moves):
    """The move that best serves the first such card in the seat's hand, or None."""
    card = next((key for key in state.secrets.hands[seat] if key in AIMS), None)
    if card is None:
        return None
    aim, goods = AIMS[card], state.players[seat].goods
    short = [good for good, count in aim.goods.items() if goods[good] < count]
    gathering = [part for good in short for part in _SOURCES.get(good, (f"go {good}",))]
    building = [f"play {major}" for major in aim.builds]
    gathering += filter(None, _sowing(state.players[seat], *aim.sown))
    playing = ["go improvement", "go start"] if not gathering else []
    wanted = [f"play {card}", *building, *gathering, *playing, *aim.moves, "accept"]
    sensible = [move for move in moves if not move.startswith(("trade", "release"))]
    return next((move for part in wanted for move in sensible if part in move), "done" if "done" in moves else None)
