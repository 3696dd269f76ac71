from itertools import combinations

import pytest
from PIL import ImageStat

from engine.agropolis.cards import ROADS, parse_block
from render.agropolis.blocks import ROAD, VARIANTS, block_image


def is_road(pixel):
    return pixel == pytest.approx(ROAD, abs=6)


@pytest.mark.parametrize("crop", "COV")
def test_a_road_crosses_the_middle_of_its_two_sides_and_no_other_at_one_width(crop):
    for road in ROADS:
        image = block_image(parse_block(crop + road), 0, 180)
        sides = {
            "n": [image.getpixel((x, 0)) for x in range(180)],
            "s": [image.getpixel((x, 143)) for x in range(180)],
            "w": [image.getpixel((0, y)) for y in range(144)],
            "e": [image.getpixel((179, y)) for y in range(144)],
        }
        for side, pixels in sides.items():
            paved = [at - len(pixels) // 2 for at, pixel in enumerate(pixels) if is_road(pixel)]
            # A road is 19.5 pixels wide here, so the pixel at either edge is only partly paved.
            assert set(paved) - {-10, 9} == set(range(-9, 9) if side in road else ()), (road, side)


def test_the_crops_differ_in_tone_without_colour():
    tones = [ImageStat.Stat(block_image(parse_block(f"{crop}ew"), 0, 30).convert("L")).mean[0] for crop in "COV"]
    assert all(abs(one - other) > 10 for one, other in combinations(tones, 2))


@pytest.mark.parametrize("word", ["Cew", "Ons", "Vne", "cow", "pig2"])
def test_no_two_variants_of_a_block_are_alike(word):
    assert len({block_image(parse_block(word), variant, 60).tobytes() for variant in range(VARIANTS)}) == VARIANTS
