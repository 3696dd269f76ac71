"""Computers' moves and everyone's clicks while ten people use their allowances all at once, against when nobody does.

Run ``python -m benchmarks.fairness``, which takes under two minutes and needs Linux. At six tables, two of each game, a
person plays a strong computer. There are three copies of those tables, and the same moves are made on each: to warm the
caches, in calm, and under load. A reply is timed from the person's Confirm until the computer's last move is stored.

The load is every allowance that costs a worker or a picture: hints, animations, reviews, steps, charts, games played
again, and the page's slider. Each person asks for all of them at once, and for the next of a kind as soon as one has
arrived. A rewind's list and an upload of cards are left out; they would queue as a game played again does.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from time import monotonic
from typing import Annotated

import typer

from benchmarks.figures import Figures, measure, spread
from benchmarks.page_load import serving
from benchmarks.replays import ask, finished_games, open_page, slide
from bot.store import tables as sql
from bot.store.model import Table
from bot.tables import lobby, play, rate_limits
from bot.tables.service import Actor, Tables
from engine.registry import find_game
from engine.review import default_draft
from render.registry import ARTS
from tests.standin.party import Party
from tests.standin.rig import Rig
from tests.standin.stock import PAIRS, Originals, Stock, played, service, stock
from tests.web.visitor import Tab

PEOPLE = 10
FINISHED_EACH = 8
TABLES_A_GAME = 2
TURNS_IN = {"agropolis": 2, "dorfromantik": 20, "agricola": 20}
MOST_SLOWER = 2
MOST_MEGABYTES = 300
SAMPLE = 0.005


async def hinting_games(games: Originals) -> None:
    """Add a table of each cooperative game at which its opener is due."""
    with service(games.path, "rw") as tables:
        for channel, (name, more) in enumerate(product(ARTS, (0, 1)), 100):
            if find_game(name).cooperative:
                table_id, _ = await played(tables, name, {}, 0, channel, TURNS_IN[name] + more)
                table = await sql.by_id(tables.db, table_id)
                if table.seats[table.due_seats[0]].member == 0:
                    games.open.append(table_id)


async def against_computer(tables: Tables, name: str, seed: int, guild_id: int, channel_id: int) -> int:
    """A table some way into its game, with its person due."""
    game, person = find_game(name), Actor(channel_id + 1, "Elsewhere")
    table = lobby.new_table(tables, game, guild_id, channel_id, person, None)
    table.fixed_order = True
    async with tables.edit(await tables.create(table)) as edit:
        lobby.add_computer(edit, person, "strong")
        await lobby.start(edit, person, seed)
        made = 0
        while made < TURNS_IN[name] or edit.table.thinking_seats:
            seat, made = edit.table.due_seats[0], made + 1
            await play.commit(edit, seat, default_draft(game, edit.state(), seat))
    return table.id


async def copies_of_tables(stored: Stock) -> list[list[int]]:
    guild_id, copies = max(stored.guilds) + 1, [[], [], []]
    channels = stored.guilds[guild_id] = []
    with service(stored.path, "rw") as tables:
        for copy, seed, name in product(copies, range(TABLES_A_GAME), ARTS):
            channels.append(guild_id + 10 * (len(channels) + 1))
            copy.append(await against_computer(tables, name, seed, guild_id, channels[-1]))
    return copies


async def reply(party: Party) -> float | None:
    """Seconds for the computer to answer one move; None if it was not its turn next."""
    rig, table_id = party.rig, party.table.id
    ready = await party.compose(0)
    made, began = party.table.moves + len(ready[2]), monotonic()
    confirming = asyncio.create_task(party.confirm(*ready))
    while (table := await rig.table(table_id)).moves < made or table.thinking_seats:
        await asyncio.sleep(SAMPLE)
        if confirming.done():
            confirming.result()
    took = monotonic() - began
    await confirming
    party.table = table
    return took if table.moves > made else None


async def replies(rig: Rig, table_ids: list[int], rounds: int, seconds: float = 0) -> dict[str, list[float]]:
    """By game. The moves are spread over so many seconds."""
    parties = [await Party.at(rig, table_id, seed=number) for number, table_id in enumerate(table_ids)]
    found, began, moves = defaultdict(list), monotonic(), rounds * len(parties)
    for number, party in enumerate(parties * rounds):
        await asyncio.sleep(began + seconds * number / moves - monotonic())
        if party.playing and (took := await reply(party)) is not None:
            found[party.table.game].append(took)
    return found


class Crowd:
    """The ten people, and what became of their requests."""

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.allowed, self.refused = Counter[str](), Counter[str]()
        self.waits: dict[str, list[float]] = defaultdict(list)

    async def use(self, limit: rate_limits.Limit, request: Callable[..., Awaitable[bool]], things: Sequence) -> None:
        self.allowed[limit.name] += limit.a_minute
        for thing in islice(cycle(things), limit.a_minute):
            began = monotonic()
            if await request(thing):
                self.waits[limit.name].append(monotonic() - began)
            else:
                self.refused[limit.name] += 1

    async def person(self, playing: list[Table], finished: list[Table], tab: Tab) -> None:
        rng, stepped, fetched = Random(finished[0].id), finished[0], set[str]()

        def click(route: str, *more: int) -> Callable[[Table], Awaitable[bool]]:
            return lambda table: ask(self.rig, table, route, *more)

        def slide_to(turn: int) -> Awaitable[bool]:
            return slide(tab, fetched, turn, wide=True)

        turns = tab.screen["slider"]["turns"]
        moves = rng.sample(range(stepped.moves), stepped.moves)
        await asyncio.gather(
            self.use(rate_limits.HINTS, click("hint"), playing),
            self.use(rate_limits.REPLAYS, click("replay"), finished),
            self.use(rate_limits.REVIEWS, click("review", 0), finished),
            self.use(rate_limits.CHARTS, click("chart"), finished),
            self.use(rate_limits.REPLAY_STEPS, lambda move: ask(self.rig, stepped, "at", move, 0), moves),
            self.use(rate_limits.PAGE_SLIDES, slide_to, rng.sample(range(turns), turns)),
        )


async def tables_by_person(rig: Rig, count: int) -> list[tuple[list[Table], list[Table]]]:
    """The open and the finished tables of the first person in each server."""
    tables = [await rig.table(table_id) for table_id in range(1, count + 1)]
    people = [table.members[0].user_id for table in tables[:PEOPLE]]
    owned = [[table for table in tables if table.members[0].user_id == person] for person in people]
    return [([it for it in own if it.due_seats], [it for it in own if not it.due_seats]) for own in owned]


async def watch_memory(rig: Rig, samples: list[list[float]]) -> None:
    while True:
        samples.append([*rig.bot.own_megabytes().values(), rig.bot.file_megabytes()])
        await asyncio.sleep(1)


async def run(figures: Figures, folder: Path, seconds: int, rounds: int) -> None:
    games = await finished_games(folder / "originals.db")
    await hinting_games(games)
    counts = [PEOPLE * PAIRS * each for each in (rate_limits.HINTS.a_minute, FINISHED_EACH)]
    stored = await stock(folder / "acreage.db", games, *counts, servers=PEOPLE)
    warming, calm_copy, busy_copy = await copies_of_tables(stored)
    async with serving(stored, 600 + 10 * seconds) as rig, AsyncExitStack() as stack:
        stack.enter_context(rig.reading())
        people, crowd, memory = await tables_by_person(rig, sum(counts)), Crowd(rig), []
        await rig.delivered()
        await replies(rig, warming, rounds)
        calm = await replies(rig, calm_copy, rounds)
        # Each page has its game played again now, so that steps and animations begin beside the hints, not after them.
        tabs = [await open_page(stack, rig, finished[0]) for _, finished in people]
        rig.discord.acknowledgements.clear()
        async with asyncio.TaskGroup() as group:
            load = [group.create_task(crowd.person(*tables, tab)) for tables, tab in zip(people, tabs, strict=True)]
            load.append(group.create_task(watch_memory(rig, memory)))
            began = monotonic()
            busy = await replies(rig, busy_copy, rounds, seconds)
            for task in load:
                task.cancel()
    print(f"What {PEOPLE} people got in {monotonic() - began:.0f} s, of a minute's allowance")
    for name, allowed in crowd.allowed.items():
        waits, refused = crowd.waits[name], crowd.refused[name]
        figures.note(f"{name}: {len(waits)} of {allowed}, {refused} refused", spread(waits) if waits else "")
    print("Computers' replies elsewhere")
    for name, usual in calm.items():
        slower = sum(busy[name]) / sum(usual)
        figures.note(f"{name}, {len(usual)} in calm", spread(usual))
        figures.note(f"the same {len(busy[name])} under load", spread(busy[name]))
        figures.judge("their time, over that in calm", f"{slower:.2f}", f"at most {MOST_SLOWER}", slower <= MOST_SLOWER)
    print("Under load")
    figures.acknowledgements(rig.discord.acknowledgements)
    most = sum(peak := max(memory, key=sum))
    figures.note("MB of the bot, each child, and their files", ", ".join(f"{each:.0f}" for each in peak))
    figures.judge("memory of all processes", f"{most:.0f} MB", f"under {MOST_MEGABYTES} MB", most < MOST_MEGABYTES)
    figures.none("computers that fell back on the default move", rig.log.count("played the default"))
    figures.errors(rig.errors)


def main(
    seconds: Annotated[int, typer.Option(min=3, max=60, help="How long the load lasts.")] = 60,
    rounds: Annotated[int, typer.Option(min=1, max=5, help="Moves at each of the computers' tables.")] = 3,
) -> None:
    """Play against computers while ten people use every allowance."""
    measure(run, seconds, rounds)


if __name__ == "__main__":
    typer.run(main)
