"""The groups that a seat's legal moves are sorted into."""

from msgspec import Struct


class Group(Struct, frozen=True):
    key: str
    heading: str
    rank: int = 0
    """The lowest comes first. Groups of the same rank keep the order of their moves."""


PROPOSAL = Group("proposal", "Proposal", -9)
ENCLOSE = Group("enclose", "Enclose", -9)
RESOURCES = Group("resources", "Resources", -5)
FOOD = Group("food", "Food and crops", -4)
ANIMALS = Group("animals", "Animals", -3)
FARM = Group("farm", "Farm", -2)
FAMILY = Group("family", "Cards and family", -1)
BAKE = Group("bake", "Bake")
IN_PLAY = Group("in-play", "Cards in play")
CELLS = Group("cells", "Cells")
CONVERT_FIRST = Group("convert-first", "Convert first")
COOK = Group("cook", "Cook")
DISASTERS = Group("disasters", "Disasters")
HAND = Group("hand", "Hand")
HEATING = Group("heating", "Heating")
MAJORS = Group("majors", "Major improvements")
MINORS = Group("minors", "Minor improvements")
OCCUPATIONS = Group("occupations", "Occupations")
OPTIONS = Group("options", "Options")
PAY = Group("pay", "Pay")
PLOUGH = Group("plough", "Plough")
RELEASE = Group("release", "Release")
RENOVATE = Group("renovate", "Renovate")
ROOMS = Group("rooms", "Rooms")
SPECIAL_ACTIONS = Group("special-actions", "Special actions")
STABLES = Group("stables", "Stables")
PEOPLE = Group("people", "Your people")
ANY_TIME = Group("any-time", "At any time", 1)
FINISH = Group("finish", "Finish", 2)
STANDING = Group("standing", "From now on", 3)
OPTIONAL = Group("optional", "Optional", 4)


def before_ploughing(card: str) -> Group:
    return Group("before-ploughing", f"{card} first")


def sowing(good: str) -> Group:
    return Group(f"sow-{good}", f"Sow {good}")
