"""An animation, drawn as a job for each frame so that other pictures go between them."""

from collections.abc import Awaitable, Callable
from functools import partial
from io import BytesIO

from bot.painting.painters import Painter
from render import animation
from render.art import Picture

NARROWEST = 100

Board = Callable[[int], Awaitable[Callable[[], Picture]]]
"""Gives the job that draws a board, by its number."""


async def animate(painter: Painter, board: Board, boards: int, most_bytes: int) -> bytes:
    """A GIF of at most so many bytes."""
    schedule = animation.schedule(boards)
    sampled = sorted({0, boards // 2, max(boards - 2, 0), boards - 1})  # the last is a result, and has another shape
    samples = [await painter.run(await board(at), animation.frame) for at in sampled]
    size = animation.size_for(samples, len(schedule), most_bytes)
    while True:
        file = BytesIO()
        file.write(animation.beginning(size))
        for at, milliseconds in schedule.items():
            frame = await painter.run(await board(at), partial(animation.frame, size=size, milliseconds=milliseconds))
            file.write(frame.data)
            if file.tell() >= most_bytes and size[0] > NARROWEST:
                break
        else:
            file.write(animation.END)
            return file.getvalue()
        size = animation.shrunk(size, 0.75)
