import asyncio
import threading
import weakref
from functools import partial
from io import BytesIO
from random import Random

from PIL import Image, ImageSequence

from bot.fair_queue import Rank
from bot.painting.animations import animate
from bot.painting.painters import Painter
from render.art import Picture
from render.palette import PAPER

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def boards(*draws):
    async def board(number):
        return draws[number]

    return board, len(draws)


def plain(colour, height=16):
    return Picture(Image.new("RGB", (1280, height), colour), "")


async def test_each_frame_has_its_own_colours_and_nothing_of_a_taller_one_and_the_last_rests():
    draws = [partial(plain, *board) for board in ((RED, 40), (BLUE, 80), (GREEN, 20), (BLUE, 40))]
    film = Image.open(BytesIO(await animate(Painter(), *boards(*draws), 10**6)))
    assert (film.size, film.info["loop"]) == ((640, 20), 0)
    seen = [
        (*(frame.convert("RGB").getpixel(at) for at in ((0, 0), (320, 19))), frame.info["duration"])
        for frame in ImageSequence.Iterator(film)
    ]
    paper = tuple(PAPER[:3])
    assert seen == [(RED, RED, 800), (paper, BLUE, 800), (GREEN, paper, 800), (BLUE, BLUE, 4000)]


async def test_a_long_game_shows_eighty_boards_and_holds_one_at_a_time():
    held, most = weakref.WeakValueDictionary(), []

    def draw(number):
        held[number] = (picture := plain(RED, 2)).image
        most.append(len(held))
        return picture

    data = await animate(Painter(), *boards(*(partial(draw, number) for number in range(300))), 10**6)
    assert (Image.open(BytesIO(data)).n_frames, max(most)) == (80, 1)


async def test_a_file_keeps_within_its_limit_even_if_the_boards_sampled_were_the_simplest():
    noise = Picture(Image.frombytes("RGB", (640, 40), Random(1).randbytes(3 * 640 * 40)), "")
    simple = partial(plain, RED, 80)
    data = await animate(Painter(), *boards(simple, lambda: noise, simple, simple, simple), 20_000)
    assert len(data) <= 20_000
    assert Image.open(BytesIO(data)).n_frames == 5


async def test_a_board_waits_behind_one_frame_however_many_are_asked_for_and_a_step_goes_next():
    painter, order, may_end = Painter(), [], threading.Event()

    def draw(name):
        may_end.wait()
        order.append(name)

    asking = {f"frame {person}": painter.in_turn(Rank.BULK, person) for person in (1, 2, 3)}
    asking |= {"step": painter.in_turn(Rank.LOOK, 4), "board": painter}
    jobs = [asyncio.create_task(asker.run(partial(draw, name), str)) for name, asker in asking.items()]
    await asyncio.sleep(0)
    may_end.set()
    await asyncio.gather(*jobs)
    assert order == ["frame 1", "board", "step", "frame 2", "frame 3"]
