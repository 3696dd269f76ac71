"""The campaign sheet as its players may see it. Nothing in it names what has not been earned."""

from msgspec import Struct


class Stop(Struct, frozen=True):
    """The hiker, or one of the path's 14 hexes."""

    label: str
    """A capital letter, by which the choices for spending circles name it. The hiker's is empty."""
    row: int
    """0 for the hiker, to 7 for the last hex."""
    lane: int
    """From -2 to 2 across the path; 0 is the middle."""
    reached: bool
    key: str = ""
    """Its unlock, once reached."""
    name: str = ""


class Road(Struct, frozen=True):
    """The circles between two stops. It can be marked from either end."""

    start: int
    """An index into the sheet's stops."""
    end: int
    marked: tuple[bool, ...]
    """One a circle, from the start."""
    heart: int | None = None
    """The index of the circle that holds a red heart, once the team knows of hearts."""


class Earned(Struct, frozen=True):
    """An unlock that the team has."""

    key: str
    name: str
    box: int
    text: str


class Challenge(Struct, frozen=True):
    """A condition from an opened box."""

    box: int
    """The box that it came in."""
    text: str
    reward: str = ""
    """The name of what it gave; empty until it is met."""


class Result(Struct, frozen=True):
    """One finished game."""

    score: int
    title: str
    circles: int
    stage: int
    """How many unlocks it was played with."""


class CampaignSheet(Struct, frozen=True):
    """All that a picture of the campaign needs."""

    stops: tuple[Stop, ...]
    roads: tuple[Road, ...]
    unspent: int
    """Circles earned and not yet marked."""
    boxes: tuple[bool, ...]
    """Whether each of boxes 1 to 5 is open."""
    earned: tuple[Earned, ...]
    challenges: tuple[Challenge, ...]
    results: tuple[Result, ...]
    """Oldest first."""
