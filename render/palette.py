"""The colours that the games share: flat and warm.

The encoder may merge two colours that are within 16 of each other in every channel, so keep a pattern further
than that from its ground.
"""

Colour = tuple[int, int, int]
Tint = tuple[int, int, int, int]
"""A colour with an opacity, which blends with what is under it."""
Paint = Colour | Tint


def rgb(code: str) -> Colour:
    """The colour written as ``#rrggbb``."""
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red, green, blue


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The first colour with this share, from 0 to 1, of the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def darker(colour: Colour, share: float = 0.2) -> Colour:
    """Shade leans to brown, never to grey."""
    return mix(colour, INK, share)


def lighter(colour: Colour, share: float = 0.2) -> Colour:
    return mix(colour, WHITE, share)


def tint(colour: Colour, opacity: float) -> Tint:
    return (*colour, round(255 * opacity))


# The page
PAPER = rgb("#f6ecd6")
CARD = rgb("#fffaf0")
RULE = rgb("#dfcda8")
INK = rgb("#3b2a20")
MUTED = rgb("#77614c")
WHITE = rgb("#fffdf6")
GOOD = rgb("#2c7236")
BAD = rgb("#b8352b")
MARK = rgb("#e8501e")
"""The last move."""
GHOST = rgb("#1673d2")
"""A move that is only being considered."""
GOLD = rgb("#f2b632")
SHADOW = tint(INK, 0.22)

# The land
MEADOW = rgb("#b5d272")
GRASS = rgb("#8cba55")
LEAF = rgb("#5a9e45")
FOREST = rgb("#2f6e45")
WHEAT = rgb("#f3cd5c")
STRAW = rgb("#d9a23a")
SOIL = rgb("#8d5f3c")
SAND = rgb("#ecd9ae")
WOOD = rgb("#9a6538")
CLAY = rgb("#cf7a48")
STONE = rgb("#a5a39c")
WATER = rgb("#62b3d9")
ROOF = rgb("#c9503a")
WALL = rgb("#f8ead0")
APPLE = rgb("#e2412f")
GRAPE = rgb("#67307f")
CARROT = rgb("#ee8228")
PINK = rgb("#f4a3a4")

SEATS = tuple(map(rgb, ("#d2402f", "#2f74c4", "#f0b429", "#7d4aa8", "#2f8f5b", "#4d4038")))
"""A colour for each seat. Pair it with a name or a number, for those who cannot tell them apart."""
