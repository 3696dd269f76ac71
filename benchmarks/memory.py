"""The memory of all the bot's processes through an hour of mixed use, with computers thinking and pages open.

Run ``python -m benchmarks.memory``. It needs Linux. Tables of the three games each make a whole move in the chat every
half minute, and one whose game ends gives way to another. Some have five pages open, which fetch each new picture.
At two more a person plays against as many strong computers as fit. Every minute someone asks for a hint, and every
other minute someone has a finished game animated and steps into it.

The total is of the bot, its drawing process, its workers and multiprocessing's resource tracker, and a page of memory
that they share counts once. Each one's own memory (RssAnon) is read five times a second. The files that they map, such
as Python and its libraries, are added once. That is the sum of their PSS on a machine where nothing else maps those
files; PSS itself would come out lower, since this process maps them too. With more cores the bot may start more
workers, and so hold more.

On a busy machine a tap may go unanswered. The run goes on, and is judged on having done nine tenths of what it offered.
"""

import asyncio
from collections import Counter, deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from statistics import linear_regression, mean
from time import monotonic
from typing import Annotated, NamedTuple

import typer

from benchmarks.figures import Figures, measure
from benchmarks.load import MOST_GROWTH, offer
from benchmarks.page_load import ONLOOKERS, SAMPLE_EVERY, follow_table, serving
from benchmarks.thinking import deal, take_turn
from bot.store.model import Status
from engine.computer import COMPUTERS
from render.registry import ARTS
from tests.standin.party import PATIENCE, Party
from tests.standin.rig import Rig, labelled, until
from tests.standin.stock import PLAYERS, originals, service, stock

MOST_MEGABYTES = 300
LEAST_DONE = 0.9
FEWEST_MOVES_LEFT = 4
"""At a stored table, on average. It decides how many are stored."""
COMPUTER_TABLES = 2
PAGES_A_TABLE = PLAYERS + ONLOOKERS

# In seconds
MOVE_EVERY = 30
AGAINST_COMPUTERS_EVERY = 15
HINT_EVERY = 60
REPLAY_EVERY = 120
FILES_EVERY = 10
PRINT_EVERY = 300
SHORTEST_FOR_FLATNESS = 1200
"""The first quarter is left to the caches, which take five minutes to fill."""


class Sample(NamedTuple):
    at: float
    bot: float
    drawing: float
    others: float
    files: float
    pages: int

    @property
    def total(self) -> float:
        return self.bot + self.drawing + self.others + self.files

    def __str__(self) -> str:
        parts = f"bot {self.bot:.0f}, drawing {self.drawing:.0f}, workers {self.others:.0f}, files {self.files:.0f}"
        return f"{self.total:.0f} MB: {parts}"


class Crowd:
    """All the people. Each of its endless methods is one table's or one person's part."""

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.idle = deque[int]()
        """The tables that are ready for a move in the chat."""
        self.following: set[asyncio.Task[None]] = set()
        self.done = Counter[str]()
        self.failed = Counter[str]()
        self._unused = iter(rig.stock.open)
        self._arriving = asyncio.Lock()

    @contextmanager
    def attempt(self, what: str = "a move in the chat") -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if not self.rig.bot.running:
                raise
            self.failed[f"{what}: {type(error).__name__} {str(error).partition(chr(10))[0][:80]}"] += 1

    async def in_chat(self, *, with_pages: bool) -> None:
        for table_id in self._unused:
            async with AsyncExitStack() as stack:
                if with_pages:
                    await self._open_pages(stack, table_id)
                self.idle.append(table_id)
                playing = True
                while playing:
                    await asyncio.sleep(3)
                    playing = (await self.rig.table(table_id)).status is Status.PLAYING
            self.done["games finished"] += 1

    async def _open_pages(self, stack: AsyncExitStack, table_id: int) -> None:
        async with self._arriving:
            with self.attempt("opening pages"):
                for task in await follow_table(stack, await Party.at(self.rig, table_id)):
                    self.following.add(task)
                    task.add_done_callback(self._page_closed)

    def _page_closed(self, task: asyncio.Task[None]) -> None:
        self.following.discard(task)
        if not task.cancelled() and self.rig.bot.running:
            with self.attempt("an open page"):
                task.result()
                raise ConnectionError("the bot closed it")

    async def against_computers(self, guild_id: int, games: Iterator[str]) -> None:
        for user_id in count(guild_id * 10):
            party = None
            with self.attempt("dealing"):
                party = await deal(self.rig, next(games), user_id, guild_id, self.rig.stock.guilds[guild_id][0])
            await asyncio.sleep(1)
            while party and party.playing:
                with self.attempt("a turn against computers"):
                    self.done["turns against computers"] += await take_turn(party, user_id)
                await asyncio.sleep(AGAINST_COMPUTERS_EVERY)
                party.table = await self.rig.table(party.table.id)

    async def now_and_then(
        self, what: str, seconds: int, ask: Callable[[int], Awaitable[None]], tables: list[int]
    ) -> None:
        for table_id in cycle(tables):
            pause = asyncio.create_task(asyncio.sleep(seconds))
            with self.attempt(what):
                await ask(table_id)
                self.done[what] += 1
            await pause

    async def hint(self, table_id: int) -> None:
        with service(self.rig.stock.path, "rw") as tables:
            async with tables.edit(table_id) as edit:
                edit.table.hints = True
        table = (await Party.at(self.rig, table_id)).table
        labelled(
            await self.rig.slash(table.user_at(table.due_seats[0]), table.guild_id, table.channel_id, "hint"), "Try"
        )

    async def replay(self, table_id: int) -> None:
        table = await self.rig.table(table_id)
        asker = table.user_at(0), table.guild_id
        shown = await self.rig.slash(*asker, table.channel_id, "replay", game=str(table_id))
        for label in ("Step through", "▶▶", "End"):
            shown = await self.rig.press(*asker, shown, labelled(shown, label))


async def watch(crowd: Crowd, samples: list[Sample]) -> None:
    bot, began, counted, printed = crowd.rig.bot, monotonic(), -FILES_EVERY, 0
    while bot.running:
        now, own = monotonic() - began, bot.own_megabytes()
        if now >= counted + FILES_EVERY:
            with crowd.attempt("reading the memory"):  # a worker may end as it is looked at
                counted, files, painter = now, bot.file_megabytes(), bot.painter
        samples.append(
            Sample(now, own.pop(bot.pid), own.pop(painter, 0), sum(own.values()), files, len(crowd.following))
        )
        if now >= printed + PRINT_EVERY:
            most, printed = max(sample.total for sample in samples if sample.at >= printed), printed + PRINT_EVERY
            print(f"  {now / 60:3.0f} min  {samples[-1]}; at most {most:.0f}; {samples[-1].pages} pages", flush=True)
        await asyncio.sleep(SAMPLE_EVERY)
    raise AssertionError(f"the bot has stopped:\n{bot.log[-2000:]}")


def judge_memory(figures: Figures, samples: list[Sample], seconds: int) -> None:
    peak, size = max(samples, key=lambda sample: sample.total), len(samples)
    figures.judge("most memory", f"{peak.total:.0f} MB", f"under {MOST_MEGABYTES} MB", peak.total < MOST_MEGABYTES)
    figures.note(f"which was after {peak.at:.0f} s", peak)
    figures.note("at the end", samples[-1])
    quarters = [mean(each.total for each in samples[size * part // 4 : size * (part + 1) // 4]) for part in range(4)]
    shown = " ".join(f"{each:.0f}" for each in quarters)
    if seconds < SHORTEST_FOR_FLATNESS:
        figures.note("MB by quarters, too short to judge", shown)
        return
    flat = quarters[3] <= quarters[1] * MOST_GROWTH
    figures.judge("MB by quarters", shown, f"4th at most {MOST_GROWTH} of 2nd", flat)
    slope = linear_regression(*zip(*((each.at, each.total) for each in samples[size // 2 :]), strict=True)).slope
    figures.note("trend of the second half", f"{slope * 3600:+.0f} MB an hour")


async def run(figures: Figures, folder: Path, seconds: int, rate: float, pages: int, variety: int) -> None:
    watched, hints = pages // PAGES_A_TABLE, seconds // HINT_EVERY + 1
    at_once = max(round(rate * MOVE_EVERY), watched)
    tables = at_once + round(rate * seconds / FEWEST_MOVES_LEFT) + hints
    games = await originals(folder / "originals.db", variety)
    stored = await stock(folder / "acreage.db", games, tables, len(games.finished), max(COMPUTER_TABLES, tables // 10))
    for_hints, finished = [stored.open.pop() for _ in range(hints)], list(range(1, len(games.finished) + 1))
    print(f"{rate:.1f} moves a second at {at_once} tables for {seconds} s, with {pages} pages open", flush=True)
    samples: list[Sample] = []
    async with serving(stored, 2 * seconds + 900) as rig:
        rig.patience, crowd = PATIENCE, Crowd(rig)
        names = cycle(name for name in reversed(ARTS) if name in COMPUTERS)
        parts = [
            watch(crowd, samples),
            *(crowd.in_chat(with_pages=number < watched) for number in range(at_once)),
            *(crowd.against_computers(guild_id, names) for guild_id in islice(stored.guilds, COMPUTER_TABLES)),
            crowd.now_and_then("hints", HINT_EVERY, crowd.hint, for_hints),
            crowd.now_and_then("replays", REPLAY_EVERY, crowd.replay, finished),
        ]
        with rig.reading():
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(part) for part in parts]
                with crowd.attempt("setting up"):
                    await until(lambda: len(crowd.idle) == at_once, PATIENCE)  # by when the pages are open
                phase = await offer(rig, crowd.idle, rate, seconds, crowd.attempt)
                for task in tasks:
                    task.cancel()
    judge_memory(figures, samples, seconds)
    open_pages = round(mean(sample.pages for sample in samples[len(samples) // 2 :]))
    for what, done, wanted in (
        ("moves in the chat", len(phase.made), phase.offered),
        ("pages open, on average in the second half", open_pages, watched * PAGES_A_TABLE),
        ("hints", crowd.done.pop("hints", 0), max(1, seconds // HINT_EVERY)),
        ("replays", crowd.done.pop("replays", 0), max(1, seconds // REPLAY_EVERY)),
    ):
        figures.judge(what, done, f"about {wanted}", done >= LEAST_DONE * wanted)
    for what, done in crowd.done.items():
        figures.note(what, done)
    for failure, times in crowd.failed.most_common(5):
        figures.note(f"failed {times} times", failure)
    figures.errors(rig.errors)


def main(
    seconds: Annotated[int, typer.Option(min=20, max=86_400)] = 3600,
    rate: Annotated[float, typer.Option(min=0.5, max=20, help="Moves offered a second in the chat.")] = 2,
    pages: Annotated[int, typer.Option(min=0, max=500, help="Open at once, five to a table.")] = 100,
    variety: Annotated[int, typer.Option(min=1, max=30, help="Games of each kind that are really played.")] = 12,
) -> None:
    """Use the bot in every way at once, and watch its memory."""
    measure(run, seconds, rate, pages, variety)


if __name__ == "__main__":
    typer.run(main)
