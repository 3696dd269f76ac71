"""Pictures made of boards: one under a banner, two side by side, or a whole game as an animation."""

from collections.abc import Callable, Sequence
from io import BytesIO

from PIL import Image as Images
from PIL.Image import Dither, Image, Quantize, Resampling

from render.art import Picture
from render.canvas import frame
from render.lettering import write
from render.palette import GHOST, MARK, PAPER

MOST_FRAMES = 80
WIDEST_FRAME = 640
_HALF = 720
_HEADING = 84
_STEP_MS, _WHOLE_MS, _LAST_MS = (160, 800), 16_000, 4000


def _scaled(image: Image, width: int) -> Image:
    return image.resize((width, max(1, round(image.height * width / image.width))), Resampling.BICUBIC, reducing_gap=2)


def side_by_side(left: Picture, right: Picture, captions: tuple[str, str]) -> Picture:
    halves = [_scaled(picture.image, _HALF) for picture in (left, right)]
    both = Images.new("RGB", (2 * _HALF + 16, _HEADING + max(half.height for half in halves)), PAPER)
    for place, (half, caption, colour) in enumerate(zip(halves, captions, (MARK, GHOST), strict=True)):
        x = place * (_HALF + 16)
        both.paste(colour, (x, 0, x + _HALF, _HEADING))
        write(both, caption, x + _HALF / 2, _HEADING / 2, 56, PAPER, "Black", "centre")
        both.paste(half, (x, _HEADING))
    return Picture(both, f"Left, {captions[0]}: {left.alt[:450]} Right, {captions[1]}: {right.alt[:450]}")


def under_banner(picture: Picture, caption: str) -> Picture:
    """A picture of what is only being considered, framed in the ghost's colour so as not to be taken for the board."""
    width, height = picture.image.size
    framed = Images.new("RGB", (width, _HEADING + height), GHOST)
    framed.paste(picture.image, (0, _HEADING))
    frame(framed, (0, 0, *framed.size), GHOST, 8)
    write(framed, caption, width / 2, _HEADING / 2, 50, PAPER, "Black", "centre")
    return Picture(framed, f"{caption}. {picture.alt}"[:1024])


def animation(draws: Sequence[Callable[[], Picture]], limit: int) -> bytes:
    """A GIF of at most ``limit`` bytes that rests on its last frame. A long game is shown by evenly spaced boards."""
    count = min(len(draws), MOST_FRAMES)
    boards = [
        _scaled(draws[round(at * (len(draws) - 1) / max(count - 1, 1))]().image, WIDEST_FRAME) for at in range(count)
    ]
    while len(data := _gif(boards)) > limit and boards[0].width > 100:
        boards = [_scaled(board, board.width * 3 // 4) for board in boards]
    return data


def _gif(boards: Sequence[Image]) -> bytes:
    width, height = boards[0].width, max(board.height for board in boards)
    frames = []
    for board in boards:
        still = Images.new("RGB", (width, height), PAPER)
        still.paste(board)
        frames.append(still.quantize(256, Quantize.FASTOCTREE, dither=Dither.NONE))
    step = min(max(_WHOLE_MS // len(frames), _STEP_MS[0]), _STEP_MS[1])
    file = BytesIO()
    durations = [step] * (len(frames) - 1) + [_LAST_MS]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0, optimize=False)
    return file.getvalue()
