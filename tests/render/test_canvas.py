import math

import pytest
from PIL import Image, ImageStat

from render.canvas import Canvas, bezier, frame, paste, plate

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)


def test_a_circle_has_its_area_and_a_soft_edge():
    canvas = Canvas(60, 60)
    canvas.circle(30, 30, 25, RED)
    alpha = canvas.finish().getchannel("A")
    assert ImageStat.Stat(alpha).sum[0] / 255 == pytest.approx(math.pi * 25**2, rel=0.02)
    assert len(alpha.getcolors()) > 8


def test_a_soft_edge_has_no_dark_fringe():
    canvas = Canvas(20, 20)
    canvas.circle(10, 10, 7, RED)
    picture = Image.new("RGB", (20, 20), RED)
    paste(picture, canvas.finish(), 0, 0)
    assert picture.getextrema()[0][0] >= 253


@pytest.mark.parametrize("ground", [None, BLACK])
def test_a_tint_blends_with_what_is_under_it(ground):
    canvas = Canvas(10, 10, ground=ground)
    canvas.rect(0, 0, 10, 10, RED)
    canvas.rect(-5, -5, 15, 15, (*BLUE, 128))
    assert canvas.finish().convert("RGBA").getpixel((5, 5)) == pytest.approx((127, 0, 128, 255), abs=1)


@pytest.mark.parametrize(
    ("change", "place"),
    [({}, (30, 20)), ({"flip": True}, (10, 20)), ({"turn": 90}, (20, 30)), ({"scale": 0.5}, (25, 20))],
)
def test_at_moves_mirrors_turns_clockwise_and_scales(change, place):
    canvas = Canvas(40, 40, unit=2, ground=BLACK)
    canvas.at(10, 10, **change).circle(5, 0, 2, RED)
    assert canvas.finish().getpixel(place) == RED


def test_a_line_without_caps_stops_at_its_ends():
    canvas = Canvas(40, 20, ground=BLACK)
    canvas.line(bezier((10, 10), (20, 10), (30, 10)), RED, 8, caps=False)
    image = canvas.finish()
    assert [image.getpixel((x, 10)) for x in (8, 11, 28, 32)] == [BLACK, RED, RED, BLACK]


@pytest.mark.parametrize("side", [40, 200])
def test_a_plate_fills_its_box_but_for_the_corners(side):
    picture = Image.new("RGB", (220, 220))
    plate(picture, (5, 5, 5 + side, 5 + side), RED, 12)
    assert picture.getbbox() == (5, 5, 5 + side, 5 + side)
    assert picture.getpixel((5, 5)) == BLACK
    assert ImageStat.Stat(picture).sum[0] / 255 == pytest.approx(side**2 - (4 - math.pi) * 12**2, abs=10)


def test_a_frame_leaves_its_middle_alone():
    picture = Image.new("RGB", (50, 50))
    frame(picture, (5, 5, 45, 45), RED, 3, 10)
    assert [picture.getpixel((x, 25)) for x in (4, 5, 7, 8, 41, 42, 44, 45)] == [BLACK, RED, RED, BLACK] * 2
