"""What a late turn costs on the map page, in real Chromium at a phone's size: taps, requests and the first load.

Run ``python -m benchmarks.page_taps``. It needs ``chromium`` on PATH.
"""

import json
import sys
from pathlib import Path
from random import Random
from typing import Annotated, Any

import pytest
import typer

from benchmarks.figures import Figures, measure
from tests.browser.phone import CHROMIUM, Phone, Wire, chromium
from tests.browser.positions import moves_made, play_on
from tests.web.hosting import hosting

LATE = {"agropolis": 11, "dorfromantik": 55, "agricola": 70}
"""The turns that are played first, by two people."""
KB = 1000


async def first_load(figures: Figures, phone: Phone) -> None:
    """Bodies as they are sent, which is with no compression, and the socket's first screen."""
    await phone.page.wait_for_load_state("networkidle")
    sizes = {response.url: len(await response.body()) for response in phone.fetched}
    code = sum(size for url, size in sizes.items() if url.endswith((".js", ".css")))
    screen = sum(len(json.dumps(it, ensure_ascii=False, separators=(",", ":")).encode()) for it in phone.received)
    total = sum(sizes.values()) + screen
    figures.judge("first load", f"{total / KB:.0f} KB", "under 600 KB", total < 600 * KB)
    figures.judge("of which script and style", f"{code / KB:.1f} KB", "under 60 KB", code < 60 * KB)


def unturned(phone: Phone) -> list[list[str]]:
    """For each piece, the first spot of each place: the placements that need no turning."""
    return [
        list({place: move for place, _, move, *_ in reversed(piece["spots"])}.values())
        for piece in phone.screen["placing"]["pieces"]
    ]


async def placing(figures: Figures, server: Any, phone: Phone, wire: Wire, tries: int) -> None:
    rng = Random(1)
    moves = unturned(phone)[-1]  # the last piece is not the one in hand, if there are several
    known = rng.choice(moves)
    wire.hold()
    asked = len(phone.fetched)
    await phone.aim(known)
    await phone.page.locator(".mine img").wait_for()
    figures.none("requests answered before the ghost is drawn", len(phone.fetched) - asked)
    wire.release()
    aiming, costs = phone.taps, []

    for move in [*rng.sample([move for move in moves if move != known], tries), known]:
        before = phone.taps
        await phone.aim(move)
        costs.append(phone.taps - before)
    before = phone.taps
    await phone.press("Confirm")
    await phone.until(lambda: any(message.get("notice") for message in phone.received))
    taps, played = aiming + phone.taps - before, (await moves_made(server))[-1] == known
    figures.judge("taps for a known placement, with Confirm", taps, "at most 3", taps <= 3 and played)
    figures.judge(f"taps for another place, the most of {len(costs)}", max(costs), "1", max(costs) == 1)


async def work(figures: Figures, folder: Path, tries: int) -> None:
    async with chromium() as browser:
        for game, turns in LATE.items():
            print(f"{game}, after {turns} turns")
            (folder / game).mkdir()
            with pytest.MonkeyPatch.context() as patch:
                async with hosting(folder / game, patch) as server:
                    await server.start(game, [server.person("ann"), server.person("bob")])
                    await play_on(server, turns)
                    phone = await Phone.new(browser)
                    wire = await Wire.on(phone)
                    await phone.open_as((await server.due())[0])
                    await first_load(figures, phone)
                    if phone.spots():
                        await placing(figures, server, phone, wire, tries)
                    figures.errors(phone.errors)
                    await phone.page.context.close()


def main(tries: Annotated[int, typer.Option(min=1, max=20, help="Other places to try in each game.")] = 20) -> None:
    if CHROMIUM is None:
        sys.exit("This needs chromium on PATH.")
    measure(work, tries)


if __name__ == "__main__":
    typer.run(main)
