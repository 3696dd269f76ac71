from io import BytesIO

from PIL import Image, ImageChops, ImageStat

from render.canvas import Canvas
from render.encode import encode
from render.motifs import animals, buildings
from render.palette import MEADOW


def test_flat_art_survives_as_a_png():
    canvas = Canvas(300, 120, ground=MEADOW)
    for x, motif in ((50, animals.cow), (150, buildings.barn), (250, animals.hen)):
        motif(canvas.at(x, 105))
    picture = canvas.finish()
    decoded = Image.open(BytesIO(encode(picture)))
    assert (decoded.format, decoded.size) == ("PNG", (300, 120))
    assert max(ImageStat.Stat(ImageChops.difference(picture, decoded.convert("RGB"))).mean) < 1.5
