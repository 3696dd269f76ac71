"""What the real process spends with ten times the tables stored, and whether any query of its scans a table.

Run ``python -m benchmarks.scaling``. It needs Linux. Both databases have the same servers, and the server that is
used has the same games in both. The two take turns, and the cheapest round counts. Costs are the process's CPU time;
start-up includes importing the program.
"""

import ast
import asyncio
import re
import sqlite3
from collections.abc import Awaitable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.figures import Figures, measure
from bot.store import people
from bot.store import tables as sql
from render.registry import ARTS
from tests.standin.party import Party
from tests.standin.payloads import OWNER
from tests.standin.rig import SUBCOMMAND, Rig, controls, rigged, until
from tests.standin.stock import Stock, originals, service, stock

MOST_RATIO = 1.5
SERVERS = 100
HOME = (15, 60)
"""The open and finished tables of the server that is used."""
REPEATS = 8
STANDINGS = 4
SCRUBBING = re.compile(r"sqlite_master|pragma_index|FROM kept|DELETE FROM \w+\s*;?$")
"""After /forget-me, ``bot/store/scrubbing.py`` rewrites whole tables in the background, on purpose."""


async def _remind(rig: Rig, parties: list[Party]) -> None:
    """Bring a reminder due at each table, and wait until all are sent."""
    with service(rig.stock.path, "rw") as tables:
        for party in parties:
            async with tables.edit(party.table.id) as edit:
                for seat in edit.table.due_seats:
                    edit.table.seats[seat].wait.remind_at = edit.now

    async def sent() -> bool:
        with service(rig.stock.path) as tables:
            return not await sql.to_wake(tables.db, tables.clock()) and not await people.to_remind(tables.db, 1e18)

    posts = rig.discord.counted["post"]
    await until(sent)
    await rig.delivered()
    assert rig.discord.counted["post"] > posts, "nobody was reminded"


async def _move(rig: Rig, parties: list[Party]) -> None:
    for party in parties:
        await party.move()
    await rig.delivered()


async def _ask(rig: Rig, party: Party, command: str, times: int, **options: str) -> None:
    for _ in range(times):
        await rig.slash(party.table.user_at(0), party.table.guild_id, party.table.channel_id, command, **options)


async def costs(rig: Rig) -> dict[str, float]:
    await rig.start()
    parties = [await Party.at(rig, table_id) for table_id in rig.stock.open[: HOME[0]]]
    await _ask(rig, parties[0], "turns", 1)  # answered only after Discord's list of servers has been read
    found = {"start-up": rig.bot.cpu}

    async def cost(what: str, edit: Awaitable[None], count: int) -> None:
        before = rig.bot.cpu
        await edit
        found[what] = (rig.bot.cpu - before) / count

    # A move at every table, after a look at each has warmed the sprites: a few cold moves vary by half.
    movers = [party for party in parties if party.playing]
    for party in movers:
        await party.panel(party.table.due_seats[0])
    await cost("one move", _move(rig, movers), len(movers))
    await cost(f"a sweep with {len(parties)} reminders", _remind(rig, parties), 1)
    for command in ("turns", "stats", "tables"):
        await _ask(rig, parties[0], command, 1)
        await cost(f"/{command}", _ask(rig, parties[0], command, REPEATS), REPEATS)
    for game in ARTS:
        for label, options in (("", {}), (" since a date", {"since": "this year"})):
            party = parties[len(found) % len(parties)]  # one person would soon be over their limit
            ask = partial(_ask, rig, party, "standings", game=game, **options)
            await ask(1)
            await cost(f"/standings {game}{label}", ask(STANDINGS), STANDINGS)
    first = parties[0].table
    listed = await rig.slash(first.user_at(0), first.guild_id, first.channel_id, "tables")
    assert "Page 1 of 3" in listed["content"], "/tables did not list the server's games"
    await rig.kill()
    rig.may_tap.set()
    return found


def _plain_commands(rig: Rig) -> Iterator[str]:
    for command in rig.discord.application.commands:
        parts = [part for part in command.get("options", ()) if part["type"] == SUBCOMMAND]
        for part in parts or [command]:
            if not any(option.get("required") for option in part.get("options", ())):
                yield f"{command['name']} {part['name']}" if parts else command["name"]


async def tour(rig: Rig, trace: Path) -> None:
    """Play, be reminded, finish a game, and use every command that needs no option and the buttons in its answer."""
    await rig.start("--trace", str(trace))
    parties = [await Party.at(rig, table_id) for table_id in rig.stock.open[: len(ARTS)]]
    await _move(rig, parties)
    await _remind(rig, parties)
    shortest = min(parties, key=lambda party: party.table.moves)
    while shortest.playing:
        await shortest.move()
    playing = next(party for party in parties if party.playing)
    for name in sorted(_plain_commands(rig), key=lambda name: name in ("table end", "table leave", "forget-me")):
        for party in (playing, shortest):
            table = party.table
            user_id = OWNER if name == "status" else table.user_at(0)
            answer = await rig.slash(user_id, table.guild_id, table.channel_id, name)
            for control in [control for control in controls(answer) if control.value is None][:4]:
                await rig.press(user_id, table.guild_id, answer, control)
    await rig.delivered(120)
    await asyncio.sleep(0.3)
    await rig.kill()


def scans(path: Path, trace: Path) -> tuple[int, dict[str, str]]:
    """How many different queries were run, and those that scan, each with that step of its plan."""
    shapes = {}
    for line in trace.read_text().splitlines():
        statement = ast.literal_eval(line)
        if re.match(r"\s*(SELECT|INSERT|UPDATE|DELETE|WITH)", statement) and not SCRUBBING.search(statement):
            shapes[re.sub(r"x?'(?:[^']|'')*'|-?\b\d[\d.e+]*", "?", statement)] = statement
    found = {}
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA foreign_keys = ON")
        for shape, statement in shapes.items():
            for *_, step in connection.execute(f"EXPLAIN QUERY PLAN {statement}"):
                if re.match(r"SCAN (?!CONSTANT|\(subquery|.*VIRTUAL TABLE)", step):
                    found[shape] = step
    return len(shapes), found


async def run(figures: Figures, folder: Path, tables: int, rounds: int) -> None:
    games, stocks = await originals(folder / "originals.db", 2), []
    for size in (tables, 10 * tables):
        made = await stock(folder / f"{size}.db", games, size, 10 * size, SERVERS, HOME)
        home = next(iter(made.guilds))  # /tables lists only the channels that Discord has told of
        guilds = {guild: channels if guild == home else channels[:1] for guild, channels in made.guilds.items()}
        stocks.append(Stock(made.path, made.open, guilds))
    print(f"{tables} open and {10 * tables} finished tables, against ten times as many")
    async with (
        rigged(stocks[0], seconds=600, backups=False) as small,
        rigged(stocks[1], seconds=600, backups=False) as large,
    ):
        taken = [(await costs(small), await costs(large)) for _ in range(rounds)]
        for what in taken[0][0]:
            few, many = (min(pair[side][what] for pair in taken) for side in (0, 1))
            figure = f"{few * 1e3:.1f}, {many * 1e3:.1f} ms: {many / few:.2f}"
            figures.judge(what, figure, f"at most {MOST_RATIO}", many / few <= MOST_RATIO)
        await tour(small, folder / "statements")
    count, found = scans(small.stock.path, folder / "statements")
    figures.none(f"queries that scan a table, of {count} traced", len(found))
    for shape, step in found.items():
        print(f"    {step}: {shape}")
    figures.errors(small.errors + large.errors)


def main(
    tables: Annotated[int, typer.Option(min=100, max=5000, help="Open ones in the smaller database.")] = 1000,
    rounds: Annotated[int, typer.Option(min=1, max=4)] = 3,
) -> None:
    """Compare the bot's costs on two sizes of database."""
    measure(run, tables, rounds)


if __name__ == "__main__":
    typer.run(main)
