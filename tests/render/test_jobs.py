from io import BytesIO

import pytest
from PIL import Image as Images

from render.art import Picture
from render.jobs import for_page
from render.palette import MEADOW


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P"])
def test_a_picture_for_the_page_is_what_its_media_type_says_and_keeps_its_colour(mode):
    image = Images.new("RGB", (40, 30), MEADOW)
    file = for_page(Picture(image.quantize() if mode == "P" else image.convert(mode), "A meadow"))
    opened = Images.open(BytesIO(file.data))
    assert (file.media_type, file.size, file.alt) == (opened.get_format_mimetype(), (40, 30), "A meadow")
    assert opened.convert("RGBA").getpixel((5, 5))[:3] == pytest.approx(MEADOW, abs=2)


def test_a_piece_keeps_its_transparency():
    image = Images.new("RGBA", (40, 30))
    image.paste((*MEADOW, 255), (10, 10, 30, 20))
    opened = Images.open(BytesIO(for_page(Picture(image, "")).data)).convert("RGBA")
    assert (opened.getpixel((0, 0))[3], opened.getpixel((20, 15))[3]) == (0, 255)
