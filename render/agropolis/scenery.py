"""Art that says nothing about the score: the grass around the farm, and the farmstead above a finished one."""

from random import Random

from PIL.Image import Image

from render.agropolis.blocks import height
from render.cache import sprite
from render.canvas import Canvas, arc
from render.motifs import animals, buildings, plants
from render.palette import APPLE, GOLD, GRASS, MEADOW, PAPER, WHITE, lighter, rgb

PASTURE = rgb("#d5e0a6")
HEDGE = rgb("#b7c884")
PATCHES = 8


@sprite
def grass(variant: int, width: int) -> Image:
    """An empty cell, with a few blades of grass and perhaps a daisy: too faint to be taken for a block."""
    rng = Random(variant)
    canvas = Canvas(width, height(width), width / 120, PASTURE)
    for _ in range(1 + variant % 3):
        plants.tuft(canvas.at(rng.uniform(14, 106), rng.uniform(20, 86), rng.uniform(0.08, 0.12)), HEDGE)
    if variant % 3 == 0:
        daisy = canvas.at(rng.uniform(16, 104), rng.uniform(16, 80))
        for x, y in arc(0, 0, 3, 3, 0, 288, 4):
            daisy.circle(x, y, 2.1, WHITE)
        daisy.circle(0, 0, 1.7, GOLD)
    return canvas.finish()


@sprite
def farmstead(won: bool) -> Image:
    """A barn on a hill, under the sun for a win and under a cloud for a loss."""
    canvas = Canvas(420, 226, ground=PAPER)
    if won:
        for ray in range(0, 360, 30):
            canvas.at(335, 72, turn=ray).line([(44, 0), (58, 0)], lighter(GOLD, 0.3), 6)
        canvas.circle(335, 72, 34, GOLD)
    else:
        for x, y, radius in ((300, 66, 20), (330, 52, 28), (362, 66, 20), (330, 68, 18)):
            canvas.circle(x, y, radius, rgb("#c9c2b8"))
        canvas.rect(300, 66, 362, 86, rgb("#c9c2b8"))
    canvas.ellipse(370, 250, 190, 110, GRASS)
    plants.tree(canvas.at(372, 170, 0.85), Random(1), fruit=APPLE)
    canvas.ellipse(255, 285, 290, 112, MEADOW)
    buildings.barn(canvas.at(222, 186, 1.35))
    animals.cow(canvas.at(108, 213, 0.72))
    animals.hen(canvas.at(285, 215, 0.42, flip=True))
    animals.pig(canvas.at(358, 218, 0.62, flip=True))
    return canvas.finish()
