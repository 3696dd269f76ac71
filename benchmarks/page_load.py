"""What the map page costs the server: CPU for a move against the chat's, and memory and delay for many open pages.

Run ``python -m benchmarks.page_load``. It needs Linux. The real process talks to the stand-in for Discord, and the
pages are sockets that fetch what a phone would. The same moves are made on two copies of one database, each with a
process of its own. The places are drawn at random, and the chat takes the shortest way to each through its panel.
"""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median
from typing import Annotated

import typer

from benchmarks.figures import Figures, measure, spread
from benchmarks.load import offer
from bot.panels.seat import screen_for
from bot.tables import seat_snapshot
from bot.tables.acts import Act
from bot.tables.seat_snapshot import SeatSnapshot
from tests.standin.party import Party
from tests.standin.rig import Control, Rig, controls, rigged
from tests.standin.stock import Originals, Stock, originals, stock
from tests.web.hosting import free_port
from tests.web.visitor import Browser, Tab

TRIES = 5
MOST_SHARE = 0.5
MOST_MEGABYTES = 60
ONLOOKERS = 3
SAMPLE_EVERY = 0.2
PLACING_GAMES = ("agropolis", "dorfromantik")


@asynccontextmanager
async def serving(stored: Stock, seconds: float) -> AsyncIterator[Rig]:
    """A running bot with its map page, and otherwise the default config."""
    async with rigged(stored, seconds=seconds, hurry=False) as rig:
        rig.config.write_text(f'database = "{stored.path.name}"')
        rig.serve_page(free_port())
        await rig.start()
        yield rig


@asynccontextmanager
async def hosting(path: Path, games: Originals, tables: int) -> AsyncIterator[Rig]:
    async with serving(await stock(path, games, tables, servers=tables), 1800) as rig:
        yield rig


class Phone:
    """An open page. It fetches each picture that it would show, once."""

    def __init__(self, tab: Tab) -> None:
        self.tab = tab
        self._had: set[str] = set()

    async def draw(self) -> None:
        tab = self.tab
        hidden = {pane["image"]["url"] for pane in list(tab.panes.values())[1:] if pane["key"] != tab.screen["focus"]}
        for picture in set(tab.pictures) - hidden - self._had:
            self._had.add(picture)
            await tab.fetch(picture)
        tab.heard.clear()

    async def follow(self) -> None:
        async for frame in self.tab.socket:
            self.tab.note(frame.json())
            await self.draw()


async def open_page(stack: AsyncExitStack, link: str) -> Phone:
    browser = Browser()
    stack.push_async_callback(browser.http.close)
    phone = Phone(await browser.open(link))
    await phone.draw()
    return phone


async def follow_table(stack: AsyncExitStack, party: Party) -> list[asyncio.Task[None]]:
    """Open a page for each player and some onlookers. Each task follows the game until its page is closed."""
    links, following = [await party.map_link(seat) for seat in party.table.held_seats], []
    for link in links + [links[0].partition("#")[0]] * ONLOOKERS:
        following.append(asyncio.create_task((await open_page(stack, link)).follow()))
        stack.callback(following[-1].cancel)
    return following


async def move_on_page(party: Party, phones: list[Phone], rng: Random) -> list[str] | None:
    """The ghost rests on each place, so each has its preview fetched. Both players have the page open.

    Gives the places tried, of which the last was confirmed; None for a move that places nothing.
    """
    tab = phones[party.table.due_seats[0]].tab
    pieces = zip(tab.placing["pieces"], tab.screen["uses"], strict=True) if tab.placing else ()
    piece, (_, public) = next(((piece, use) for piece, use in pieces if use[0] == "confirm"), (None, ("", False)))
    tried = [spot[2] for spot in rng.choices(piece["spots"], k=TRIES)] if piece and piece["spots"] else None
    if tried is None:
        await party.move()
    else:
        for move in tried:
            if public:
                await tab.point(move)
            await tab.act(f"go:{move}")
        await tab.act(f"confirm:{tried[-1]}")
        before, party.table = party.table.moves, await party.rig.table(party.table.id)
        assert party.table.moves > before, tab.last["notice"]
        await party.board_arrives()
    for seat, phone in enumerate(phones):
        if party.playing and phone.tab.screen["stamp"][1] != (decision := party.table.seats[seat].decision):
            await phone.tab.next(lambda it, decision=decision: it["type"] == "screen" and it["stamp"][1] == decision)
        await phone.draw()
    return tried


def shortest_way(snapshot: SeatSnapshot, start: str, move: str, known: dict[str, list[Act]]) -> list[str]:
    """The cursors to go through, from this one, until the panel offers to confirm the move."""
    ways, queue = {start: list[str]()}, deque([start])
    while True:
        cursor = snapshot.draft.cursor = queue.popleft()
        if cursor not in known:
            known[cursor] = screen_for(snapshot).acts
        if Act("confirm", move) in known[cursor]:
            return ways[cursor]
        for act in known[cursor]:
            if act.verb == "go" and act.argument not in ways:
                ways[act.argument] = [*ways[cursor], act.argument]
                queue.append(act.argument)


async def move_in_chat(party: Party, tried: list[str] | None) -> None:
    if tried is None:
        await party.move()
        return
    seat, known, cursor = party.table.due_seats[0], dict[str, list[Act]](), ""
    with party.rig.reading() as tables:
        async with tables.edit(party.table.id) as edit:
            snapshot = await seat_snapshot.snapshot(edit, seat)
    panel = await party.panel(seat)
    for move in tried:
        way = shortest_way(snapshot, cursor, move, known)
        for cursor in way:
            panel = await party.press(seat, panel, control_for(panel, Act("go", cursor)))
    await party.confirm(panel, control_for(panel, Act("confirm", tried[-1])), [(seat, tried[-1])])
    await party.board_arrives()


def control_for(panel: dict, act: Act) -> Control:
    return next(it for it in controls(panel) if it.value == str(act) or it.custom_id.endswith(f":{act}"))


async def cpu_a_move(figures: Figures, folder: Path, games: Originals, moves: int) -> None:
    print(f"A whole move that tries {TRIES} places, with the channel's new board")
    spent, counted, tables = Counter[tuple[str, str]](), Counter[str](), len(games.open)
    async with (
        hosting(folder / "page.db", games, tables) as page,
        hosting(folder / "chat.db", games, tables) as chat,
        AsyncExitStack() as stack,
    ):
        for table_id in page.stock.open:
            here, there, rng = await Party.at(page, table_id), await Party.at(chat, table_id), Random(table_id)
            if (game := here.table.game) not in PLACING_GAMES:
                continue
            phones = [await open_page(stack, await here.map_link(seat)) for seat in here.table.held_seats]
            for number in range(moves + 1):
                if not here.playing:
                    break
                before = page.bot.cpu, chat.bot.cpu, chat.taps
                tried = await move_on_page(here, phones, rng)
                await page.delivered()
                on_page = page.bot.cpu - before[0]
                await move_in_chat(there, tried)
                await chat.delivered()
                if tried and number and here.playing:  # the first fills the caches, and the last draws a chart
                    spent.update({(game, "page"): on_page, (game, "chat"): chat.bot.cpu - before[1]})
                    spent[game, "clicks"] += chat.taps - before[2]
                    counted[game] += 1
    for game, count in counted.items():
        on_page, in_chat = (spent[game, where] / count * 1e3 for where in ("page", "chat"))
        figures.note(f"{game}, CPU over {count} moves", f"page {on_page:.0f} ms, chat {in_chat:.0f} ms")
        figures.note("clicks a move in the chat", f"{spent[game, 'clicks'] / count:.1f}")
        share = on_page / in_chat
        figures.judge("the page's, over the chat's", f"{share:.2f}", f"at most {MOST_SHARE}", share <= MOST_SHARE)
    figures.errors(page.errors + chat.errors)


async def clicks(rig: Rig, idle: deque[int], rate: float, seconds: int) -> tuple[list[float], float]:
    """How long each click of some moves in the chat took to be acknowledged, and the most memory meanwhile.

    A single reading would not do, as the drawing process's memory swings by 20 MB from one picture to the next.
    """
    rig.discord.acknowledgements.clear()
    moving, most = asyncio.create_task(offer(rig, idle, rate, seconds)), 0.0
    while not moving.done():
        most = max(most, sum(rig.bot.own_megabytes().values()))
        await asyncio.wait([moving], timeout=SAMPLE_EVERY)
    await moving
    return list(rig.discord.acknowledgements), most + rig.bot.file_megabytes()


async def many_pages(figures: Figures, folder: Path, games: Originals, tables: int, rate: float) -> None:
    print(f"{tables * (2 + ONLOOKERS)} open pages on {tables} tables, with {rate:.0f} moves a second in the chat")
    async with hosting(folder / "many.db", games, tables) as rig, AsyncExitStack() as stack:
        idle, seconds = deque(rig.stock.open), round(tables / rate)
        await clicks(rig, idle, rate, seconds)  # which fills the caches of sprites
        calm, before = await clicks(rig, idle, rate, seconds)
        following = []
        for table_id in idle:
            following += await follow_table(stack, await Party.at(rig, table_id))
        busy, after = await clicks(rig, idle, rate, seconds)
        more = after - before
        figures.none("pages that were closed", sum(task.done() for task in following))
        figures.note("most memory with its workers, before", f"{before:.0f} MB")
        figures.judge("more with the pages", f"{more:.0f} MB", f"under {MOST_MEGABYTES} MB", more < MOST_MEGABYTES)
        figures.note("acknowledging clicks, before", spread(calm))
        figures.acknowledgements(busy)
        figures.note("the median with pages, over that before", f"{median(busy) / median(calm):.2f}")
    figures.errors(rig.errors)


async def run(figures: Figures, folder: Path, variety: int, moves: int, tables: int, rate: float) -> None:
    games = await originals(folder / "originals.db", variety)
    await cpu_a_move(figures, folder, games, moves)
    await many_pages(figures, folder, games, tables, rate)


def main(
    variety: Annotated[int, typer.Option(min=1, max=30, help="Games of each kind that are really played.")] = 6,
    moves: Annotated[int, typer.Option(min=1, max=20, help="Moves that are timed in each of those.")] = 4,
    tables: Annotated[int, typer.Option(min=12, max=150, help="Tables with five pages open on each.")] = 100,
    rate: Annotated[float, typer.Option(min=1, max=20, help="Moves a second while the pages are open.")] = 3,
) -> None:
    """Make the same moves on the page and in the chat, and then open many pages."""
    measure(run, variety, moves, tables, rate)


if __name__ == "__main__":
    typer.run(main)
