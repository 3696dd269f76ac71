"""Make the README's picture of the map page on a phone: ``python -m scripts.page_picture``.

It needs chromium and a font with emoji, such as Debian's fonts-noto-color-emoji.
"""

import asyncio
from io import BytesIO
from math import dist
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import font_source_sans_pro
import pytest
from PIL import Image

from engine.computer import find_computer
from engine.dorfromantik.game import GAME
from tests.browser.phone import Phone, chromium
from tests.browser.positions import play_on
from tests.web.hosting import hosting

FILE = Path(__file__).parents[1] / "docs" / "pictures" / "page.png"
TURNS = 25
"""Odd, so that it is Blue's turn, since a player's own ghost is blue."""


async def photograph(folder: Path, patch: pytest.MonkeyPatch) -> bytes:
    """Dorfromantik, with the player trying a place and a teammate pointing elsewhere."""
    async with chromium() as browser, hosting(folder, patch) as server:
        people = [server.person(colour) for colour in ("Red", "Blue")]
        await server.start("dorfromantik", people)
        await play_on(server, TURNS)
        (player,) = await server.due()
        phone = await (await Phone.new(browser, device_scale_factor=1.5)).open_as(player)
        teammate = await (await Phone.new(browser)).open_as(next(it for it in people if it is not player))
        view = GAME.view(await server.state(), people.index(player))
        (best,) = find_computer(GAME.name).choose(view, Random(1), "strong")
        await phone.aim(best)
        await teammate.aim(max(spots := teammate.spots(), key=lambda move: dist(spots[move][1], spots[best][1])))
        await phone.page.locator("button.tag").wait_for()
        await phone.settle()
        return await phone.page.screenshot(animations="disabled")


def main() -> None:
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        # The page prefers the pictures' own typeface where the machine has it.
        (Path(folder) / "fonts").symlink_to(Path(font_source_sans_pro.__file__).parent)
        patch.setenv("XDG_DATA_HOME", folder)
        screenshot = asyncio.run(photograph(Path(folder), patch))
    Image.open(BytesIO(screenshot)).convert("RGB").quantize(256).save(FILE, optimize=True)


if __name__ == "__main__":
    main()
