from functools import partial
from random import Random

from PIL import Image as Images

from bot.painting.painters import Painter
from bot.panels.touch import Undrawn
from bot.web import gallery
from bot.web.gallery import Gallery, Viewer
from render.art import Picture

ANN, BOB = Viewer(1, 0), Viewer(1, 1)


class CountingPainter(Painter):
    jobs = 0

    async def run(self, draw, finish):
        self.jobs += 1
        return await super().run(draw, finish)


def noise(seed, side):
    return Picture(Images.frombytes("RGB", (side, side), Random(seed).randbytes(3 * side**2)), f"Noise {seed}")


def pieces(*seeds):
    return [partial(noise, seed, 20) for seed in seeds]


def name_of(image):
    return image.url.removeprefix("picture/")


async def test_the_pictures_of_a_piece_take_one_job_and_come_back_in_order():
    pictures = Gallery(painter := CountingPainter())
    await pictures.images(ANN, pieces(2))
    images = await pictures.images(BOB, pieces(1, 2, 3, 1))
    assert [image.alt for image in images] == ["Noise 1", "Noise 2", "Noise 3", "Noise 1"]
    assert await pictures.images(BOB, pieces(3, 3)) == [images[2], images[2]]
    assert painter.jobs == 2
    assert all(pictures.file(BOB, name_of(image)) for image in images)
    assert [bool(pictures.file(ANN, name_of(image))) for image in images] == [False, True, False, False]


async def test_maps_push_out_older_maps_but_never_a_piece(monkeypatch):
    monkeypatch.setattr(gallery, "MOST_BYTES", 200_000)
    pictures = Gallery(Painter())
    [piece] = await pictures.images(ANN, pieces(0))
    maps = await pictures.images(ANN, [partial(noise, seed, 300) for seed in range(6)])
    assert [bool(pictures.file(ANN, name_of(it))) for it in (piece, maps[0], maps[-1])] == [True, False, True]


async def test_pictures_that_cannot_be_drawn_are_left_out(caplog):
    assert await Gallery(Painter()).images(ANN, [partial(noise, 1, -1), *pieces(2)]) == [None, None]
    assert "drawing for the page" in caplog.text


async def test_a_promised_picture_is_drawn_once_and_only_when_a_viewer_who_was_promised_it_asks():
    pictures = Gallery(painter := CountingPainter())
    image = pictures.promise(ANN, *pieces(1), Undrawn("Noise 1", (20, 20)))
    await pictures.keep_promise(BOB, name := name_of(image))
    assert painter.jobs == 0
    for _ in range(2):
        await pictures.keep_promise(ANN, name)
        assert pictures.promise(ANN, *pieces(1), Undrawn("Noise 1", (20, 20))) == image
    assert (painter.jobs, pictures.file(ANN, name).alt, pictures.file(BOB, name)) == (1, "Noise 1", None)
