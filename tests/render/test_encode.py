from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from render.canvas import Canvas
from render.encode import encode, encode_preview
from render.motifs import animals, buildings
from render.palette import GHOST, MEADOW


def test_flat_art_survives_as_a_png():
    canvas = Canvas(300, 120, ground=MEADOW)
    for x, motif in ((50, animals.cow), (150, buildings.barn), (250, animals.hen)):
        motif(canvas.at(x, 105))
    picture = canvas.finish()
    decoded = Image.open(BytesIO(encode(picture)))
    assert (decoded.format, decoded.size) == ("PNG", (300, 120))
    assert max(ImageStat.Stat(ImageChops.difference(picture, decoded.convert("RGB"))).mean) < 1.5


def test_a_mark_one_pixel_wide_on_a_phone_keeps_its_colour_wherever_it_falls():
    for at in range(30, 36):
        picture = Image.new("RGB", (1050, 90), MEADOW)
        picture.paste(GHOST, (at, at, at + 3, at + 3))
        assert Image.open(BytesIO(encode(picture))).convert("RGB").getpixel((at, at)) == GHOST


def test_a_preview_is_a_jpeg_that_looks_the_same_on_a_phone():
    canvas = Canvas(300, 120, ground=MEADOW)
    buildings.barn(canvas.at(150, 105))
    picture = canvas.finish()
    decoded = Image.open(BytesIO(encode_preview(picture)))
    assert (decoded.format, decoded.size) == ("JPEG", (300, 120))
    assert max(ImageStat.Stat(ImageChops.difference(picture.reduce(3), decoded.reduce(3))).mean) < 2


def test_the_ground_keeps_its_exact_colour_beside_a_very_like_one():
    picture = Image.new("RGB", (300, 300), (211, 231, 231))
    picture.paste((207, 227, 227), (0, 0, 30, 30))
    assert Image.open(BytesIO(encode(picture))).convert("RGB").getpixel((150, 150)) == (211, 231, 231)


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (1050, 2)])
def test_a_png_of_any_size_has_sound_checksums_and_every_pixel_in_its_place(size):
    picture = Image.new("RGB", size, MEADOW)
    picture.paste(GHOST, (0, 0, size[0] // 2, size[1]))
    data = encode(picture)
    Image.open(BytesIO(data)).verify()
    assert Image.open(BytesIO(data)).convert("RGB").tobytes() == picture.tobytes()
