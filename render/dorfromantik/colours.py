"""The land's colours. From dark to light in greyscale: forest, track, village, stream, meadow, grain."""

from engine.dorfromantik.map import Heart
from engine.dorfromantik.tiles import CLOUD, FOREST, GRAIN, MEADOW, STREAM, TRACK, VILLAGE
from render.palette import GOLD, Colour, rgb

SKY = rgb("#d3e7e6")
HAZE = rgb("#a9c8c8")
GROUND = {
    FOREST: rgb("#2c6642"),
    GRAIN: rgb("#f6d364"),
    VILLAGE: rgb("#cf9873"),
    TRACK: rgb("#6d5648"),
    STREAM: rgb("#3b95d3"),
    MEADOW: rgb("#a6cb68"),
    CLOUD: rgb("#b9d6ee"),
}
DEEP = {
    FOREST: rgb("#1f5536"),
    GRAIN: rgb("#96650c"),
    VILLAGE: rgb("#b23f2c"),
    TRACK: rgb("#54433a"),
    STREAM: rgb("#1c69a8"),
}
"""For a task's marker: dark enough to carry white lettering."""
HEARTS: dict[Heart, Colour] = {"red": rgb("#e02f45"), "golden": GOLD}
SLATE = rgb("#55677d")
