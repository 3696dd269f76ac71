"""The campaign's branching path, and the circles that a score earns on it. This file spoils it."""

from typing import NamedTuple

HIKER = "hiker"


class Hex(NamedTuple):
    """Where a stop is drawn, and the letter that stands for it while it is a secret."""

    label: str
    row: int
    lane: int


class Leg(NamedTuple):
    """The circles between two stops."""

    start: str
    end: str
    circles: int
    heart: str = ""
    """The unlock on its circle numbered ``HEART_CIRCLE``."""

    @property
    def key(self) -> str:
        return f"{self.start}>{self.end}"


HEXES = {
    HIKER: Hex("", 0, 0),
    "box-1": Hex("A", 1, 0),
    "box-2": Hex("B", 2, 0),
    "warehouse": Hex("C", 3, -1),
    "circus": Hex("D", 3, 1),
    "grain-tunnel": Hex("E", 4, -2),
    "signalman": Hex("F", 4, 0),
    "deer": Hex("G", 4, 2),
    "village-tunnel": Hex("H", 5, -2),
    "shepherdess": Hex("J", 5, 0),
    "castle": Hex("K", 5, 2),
    "forest-tunnel": Hex("L", 6, -2),
    "hill": Hex("M", 6, 0),
    "farm": Hex("N", 6, 2),
    "clouds": Hex("P", 7, 0),
}

HEART_CIRCLE = 4
"""Counting from 1 at a leg's start."""

LEGS = (
    Leg(HIKER, "box-1", 2),
    Leg("box-1", "box-2", 5),
    Leg("box-2", "warehouse", 4),
    Leg("box-2", "circus", 4),
    Leg("warehouse", "grain-tunnel", 6),
    Leg("warehouse", "signalman", 6),
    Leg("circus", "signalman", 6),
    Leg("circus", "deer", 6),
    Leg("grain-tunnel", "village-tunnel", 8, "heart-2"),
    Leg("signalman", "shepherdess", 8, "heart-3"),
    Leg("deer", "castle", 8, "heart-4"),
    Leg("village-tunnel", "forest-tunnel", 10),
    Leg("shepherdess", "hill", 10),
    Leg("castle", "farm", 10),
    Leg("forest-tunnel", "clouds", 10),
    Leg("hill", "clouds", 10),
    Leg("farm", "clouds", 10),
)


class Rank(NamedTuple):
    """A row of the score table."""

    least: int
    circles: int
    title: str


RANKS = (
    Rank(0, 1, "Day Trippers"),
    Rank(100, 2, "Ramblers"),
    Rank(110, 3, "Berry Pickers"),
    Rank(120, 3, "Goose Herds"),
    Rank(130, 4, "Hedge Layers"),
    Rank(140, 4, "Haymakers"),
    Rank(150, 5, "Beekeepers"),
    Rank(160, 5, "Thatchers"),
    Rank(170, 6, "Ferry Hands"),
    Rank(180, 6, "Orchard Keepers"),
    Rank(190, 7, "Wheelwrights"),
    Rank(200, 7, "Millers"),
    Rank(210, 8, "Woodwards"),
    Rank(220, 8, "Lock Keepers"),
    Rank(230, 9, "Bell Founders"),
    Rank(240, 9, "Bridge Builders"),
    Rank(250, 10, "Surveyors"),
    Rank(260, 10, "Mapmakers"),
    Rank(270, 11, "Village Elders"),
    Rank(280, 11, "Reeves"),
    Rank(290, 12, "Stewards of the Vale"),
    Rank(300, 12, "Wardens of the Woods"),
    Rank(310, 13, "Keepers of the Rivers"),
    Rank(320, 13, "Landscape Painters"),
    Rank(330, 14, "Poets of the Plough"),
    Rank(340, 14, "Shapers of the Shire"),
    Rank(350, 15, "Toast of the County"),
    Rank(375, 15, "Stuff of Folk Songs"),
    Rank(400, 15, "Makers of Arcadia"),
)


def rank(score: int) -> Rank:
    """The highest row that a score reaches."""
    return next(row for row in reversed(RANKS) if score >= row.least)
