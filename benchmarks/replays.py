"""What looking back at a finished game costs: a step against one picture, and an animation's time and memory.

Run ``python -m benchmarks.replays``. It needs Linux. Times are the CPU time of the real bot with its other processes,
for a whole click, once the sprites are cached. The picture is that of ``/board`` for the same finished game, and the
steps are through the first, the middle and the last turns of a random two-player game with every option on.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from http import HTTPStatus
from pathlib import Path

import typer

from benchmarks.figures import Figures, measure
from benchmarks.page_load import serving
from bot.store.database import prepare
from bot.store.model import Table
from bot.tables.addresses import Addresses
from render.registry import ARTS
from tests.standin import payloads
from tests.standin.rig import BUTTON, CLICK, Rig, controls
from tests.standin.stock import Originals, played, service, stock
from tests.web.visitor import Browser, Tab

OPTIONS = {"dorfromantik": {"unlocks": "all"}}
STEPS = 4
MOST_PICTURES = 1.5
PATIENCE = 600


async def finished_games(path: Path) -> Originals:
    prepare(path)
    with service(path, "rw") as tables:
        games = [await played(tables, name, OPTIONS.get(name, {}), 1, channel) for channel, name in enumerate(ARTS)]
    return Originals(path, [], [table_id for table_id, _ in games])


async def ask(rig: Rig, table: Table, route: str, *numbers: int) -> bool:
    """The table's opener presses a button, once. Says whether they got what it is for."""
    data = {"custom_id": ":".join(map(str, (route, table.id, *numbers))), "component_type": BUTTON}
    place = table.members[0].user_id, table.guild_id, table.channel_id
    answer = await rig.discord.interact(CLICK, data, *place, payloads.message(1, table.channel_id), PATIENCE)
    assert answer, f"{route} went unanswered"
    ways_on = [control for control in controls(answer) if control.label != "Play"]  # which a refusal offers too
    return bool(ways_on) or answer["content"].startswith(("**Review", "Knowing what you knew"))


async def open_page(stack: AsyncExitStack, rig: Rig, table: Table) -> Tab:
    """An onlooker's, once it has its slider."""
    url = rig.config.read_text().partition('web_url = "')[2].partition('"')[0]
    with rig.reading() as tables:
        link = (await Addresses.load(tables.db, url)).link(table.id)
    browser = Browser()
    stack.push_async_callback(browser.http.close)
    tab = await browser.open(link)
    if not tab.screen.get("slider"):
        await tab.next(lambda message: message.get("slider"))
    return tab


async def slide(tab: Tab, fetched: set[str], turn: int, *, wide: bool = False) -> bool:
    """A step, with the pictures that a page would then fetch: those in sight that it has not had."""
    if (await tab.ask("at", turn=turn))["type"] != "screen":
        return False
    urls = set(tab.pictures if wide else tab.pictures[:1]) - fetched
    fetched |= urls
    return all([(await tab.fetch(url)).status == HTTPStatus.OK for url in urls])


async def cost(rig: Rig, requests: list[Callable[[], Awaitable[object]]]) -> float:
    """Mean CPU seconds."""
    before = rig.bot.cpu
    for request in requests:
        assert await request()
    return (rig.bot.cpu - before) / len(requests)


async def steps(
    rig: Rig, length: int, step: Callable[[int], Awaitable[object]], picture: float, shift: int = 0
) -> dict[str, float]:
    """A step's cost in pictures, in each part of a game of this length."""
    starts = {"first": shift, "middle": (length - STEPS) // 2 + shift, "last": length - STEPS - shift}
    return {
        name: await cost(rig, [partial(step, start + at) for at in range(STEPS)]) / picture
        for name, start in starts.items()
    }


def shown(costs: dict[str, float]) -> str:
    return ", ".join(f"{name} {each:.1f}" for name, each in costs.items())


async def animate(figures: Figures, rig: Rig, table: Table) -> None:
    before, began = rig.bot.megabytes_with_workers(), rig.bot.cpu
    asking, most = asyncio.create_task(ask(rig, table, "replay")), before
    while not (await asyncio.wait([asking], timeout=0.05))[0]:
        most = max(most, rig.bot.megabytes_with_workers())
    assert asking.result()
    figures.note("an animation", f"{rig.bot.cpu - began:.1f} s, and {most - before:.0f} MB more at the peak")


async def run(figures: Figures, folder: Path) -> None:
    stored = await stock(folder / "acreage.db", await finished_games(folder / "originals.db"), 0, len(ARTS))
    async with serving(stored, 1800) as rig, AsyncExitStack() as stack:
        for table_id in range(1, len(ARTS) + 1):
            table = await rig.table(table_id)
            print(f"{table.game}, {table.moves} moves")
            await ask(rig, table, "replay")  # which fills the caches of sprites
            await animate(figures, rig, table)
            picture = await cost(rig, [partial(ask, rig, table, "picture")] * STEPS)
            figures.note("one picture", f"{picture * 1e3:.0f} ms")
            tab = await open_page(stack, rig, table)
            chat = await steps(rig, table.moves, lambda move, table=table: ask(rig, table, "at", move, 0), picture)
            met = max(chat.values()) <= MOST_PICTURES
            figures.judge("a step in the chat, in pictures", shown(chat), f"at most {MOST_PICTURES}", met)
            turns = tab.screen["slider"]["turns"]
            phone = await steps(rig, turns, partial(slide, tab, set()), picture)
            met = max(phone.values()) <= MOST_PICTURES
            figures.judge("a step of the slider on a phone", shown(phone), f"at most {MOST_PICTURES}", met)
            if table.game == "agricola":  # the others draw as much for a phone; these turns are not at hand yet
                wide = await steps(rig, turns, partial(slide, tab, set(), wide=True), picture, shift=STEPS + 1)
                figures.note(f"on a wide screen, which shows {len(tab.panes)} panes", shown(wide))
    figures.errors(rig.errors)


def main() -> None:
    """Step through finished games, and animate them."""
    measure(run)


if __name__ == "__main__":
    typer.run(main)
