"""Whole mid-game moves offered at a steady rate to the real process, with many tables stored.

Run ``python -m benchmarks.load``. It needs Linux, and some gigabytes in the temporary folder. A whole move is Play,
at least one preview, Confirm and the new board. Each is made at another table, the games taking turns. The stand-in
for Discord and the players run in this process, on the same cores, and there is no network delay.

The rate follows the machine's speed, so a little chess is timed every second as a yardstick. Caches take five
minutes to fill, so only a longer run, such as ``--rate 15 --seconds 1200``, can tell slow growth from flat memory.
"""

import asyncio
from collections import Counter, deque
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean
from time import monotonic, process_time
from typing import Annotated

import typer

from benchmarks.engine_speed import PLIES, chess_seconds
from benchmarks.figures import Figures, measure, percentile, spread
from bot.store.model import Delay
from bot.tables import outbox, persons
from render.registry import ARTS
from tests.standin.party import Party
from tests.standin.rig import Rig, rigged, until
from tests.standin.server import REQUESTS_A_SECOND
from tests.standin.stock import originals, service, stock

MOST_UNDER_WAY = 40
"""A move that is offered while so many are unfinished is turned away, so that an overloaded bot shows its real rate."""
MOST_MEGABYTES = 250
MOST_GROWTH = 1.05
"""Flat memory: the last quarter of the run against the one before."""
PLIES_A_SECOND = 200


@dataclass
class Phase:
    """What happened while moves were offered."""

    offered: int = 0
    made: list[float] = field(default_factory=list)
    """How long each move took."""
    seconds: float = 0
    """Until the last move was finished."""
    megabytes: list[float] = field(default_factory=list)
    with_workers: list[float] = field(default_factory=list)
    chess: list[float] = field(default_factory=list)
    """The CPU time of each second's yardstick."""


async def offer(
    rig: Rig, idle: deque[int], rate: float, seconds: float, guard: Callable[[], AbstractContextManager] = nullcontext
) -> Phase:
    """A move that fails ends it all, unless the ``guard`` around each takes the error."""
    phase, began = Phase(round(rate * seconds)), monotonic()
    under_way: set[asyncio.Task[None]] = set()
    files = rig.bot.file_megabytes()  # slow to count, and they hardly change

    async def move(table_id: int) -> None:
        start, party = monotonic(), await Party.at(rig, table_id)
        with guard():
            await party.move()
            phase.made.append(monotonic() - start)
            phase.seconds = monotonic() - began
        if party.playing:
            idle.append(table_id)

    async with asyncio.TaskGroup() as group:
        for number in range(phase.offered):
            await asyncio.sleep(began + number / rate - monotonic())
            if number % max(1, round(rate)) == 0:
                phase.megabytes.append(rig.bot.megabytes())
                phase.with_workers.append(sum(rig.bot.own_megabytes().values()) + files)
                phase.chess.append(chess_seconds(len(phase.chess), PLIES_A_SECOND))
            if len(under_way) < MOST_UNDER_WAY and idle:
                under_way.add(task := group.create_task(move(idle.popleft())))
                task.add_done_callback(under_way.discard)
    with guard():
        await rig.delivered()
    return phase


async def one_by_one(figures: Figures, rig: Rig, idle: deque[int], moves: int) -> None:
    """Warm each game's sprites, and then measure its moves with nothing else going on."""
    print("One move at a time")
    for counting in (False, True):
        cpu, taps = Counter[str](), Counter[str]()
        for _ in range(moves * len(ARTS)):
            party, before = await Party.at(rig, idle.popleft()), (rig.bot.cpu, rig.taps)
            await party.move()
            await rig.delivered()
            cpu[party.table.game] += rig.bot.cpu - before[0]
            taps[party.table.game] += rig.taps - before[1]
        for game in cpu if counting else ():
            figures.note(f"CPU a move, {game}", f"{cpu[game] / moves * 1e3:.0f} ms, {taps[game] / moves:.1f} clicks")


async def steady(figures: Figures, rig: Rig, idle: deque[int], rate: float, seconds: float) -> float:
    """Gives the rate that was sustained."""
    print(f"{rate:.1f} moves a second offered for {seconds:.0f} s")
    discord = rig.discord
    discord.acknowledgements.clear()
    discord.answers.clear()
    before = rig.bot.cpu, process_time(), discord.counted.total(), discord.limited
    with rig.reading():
        phase = await offer(rig, idle, rate, seconds)
    made, kept_up = len(phase.made), len(phase.made) == phase.offered and phase.seconds <= seconds + 2
    sustained = rate if kept_up else made / max(seconds, phase.seconds)
    figures.judge(f"moves a second ({made} of {phase.offered} made)", f"{sustained:.1f}", f"{rate:.1f}", kept_up)
    ours, theirs = (rig.bot.cpu - before[0]) / made, (process_time() - before[1] - sum(phase.chess)) / made
    yardstick = mean(phase.chess) * PLIES / PLIES_A_SECOND
    figures.note("CPU a move, the bot with its workers", f"{ours * 1e3:.0f} ms")
    figures.note(f"against {PLIES} plies of python-chess", f"{ours / yardstick:.2f} of {yardstick * 1e3:.0f} ms")
    figures.note("CPU a move, the stand-in and the players", f"{theirs * 1e3:.0f} ms")
    requests = (discord.counted.total() - before[2]) / made
    figures.judge("counted requests a move", f"{requests:.2f}", "at most 2", requests <= 2)
    figures.note("requests refused with 429", discord.limited - before[3])
    figures.acknowledgements(discord.acknowledgements)
    figures.note("from click to panel", spread(discord.answers))
    figures.note("from Play to the new board", spread(phase.made))
    _memory(figures, "the bot process", phase.megabytes, rig.bot.megabytes("VmHWM"))
    _memory(figures, "with its workers", phase.with_workers, max(phase.with_workers))
    return sustained


def _memory(figures: Figures, whose: str, samples: list[float], peak: float) -> None:
    size = len(samples)
    quarters = [mean(samples[size * part // 4 : size * (part + 1) // 4]) for part in range(4)]
    flat = quarters[3] <= quarters[2] * MOST_GROWTH
    figures.judge(f"MB by quarters, {whose}", " ".join(f"{each:.0f}" for each in quarters), "flat", flat)
    figures.judge(f"most memory, {whose}", f"{peak:.0f} MB", f"under {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)


async def by_dm(figures: Figures, rig: Rig, idle: deque[int]) -> None:
    print("Both players get their hands by DM")
    requests, moves = Counter[str](), 0
    for _ in ARTS:
        party = await Party.at(rig, idle.popleft(), by_dm=True)
        with service(rig.stock.path, "rw") as tables:
            for seat in party.table.held_seats:
                async with persons.edit(tables, party.table.user_at(seat)) as person:
                    persons.choose(person, "dm", hands_by_dm=True)
        for number in range(5):
            if not party.playing:
                break
            before = rig.discord.counted.copy()
            await party.move()
            await rig.delivered()
            if number >= 2:  # until then a hand may not have come by DM
                requests, moves = requests + (rig.discord.counted - before), moves + 1
    del requests["open-dm"]  # once for a person, not for a move
    each = requests.total() / moves
    figures.judge("counted requests a move", f"{each:.2f}", "at most 5", each <= 5)
    figures.note("of which", ", ".join(f"{route} {count / moves:.2f}" for route, count in requests.items()))


async def past_the_limit(figures: Figures, rig: Rig, idle: deque[int], backlog: int) -> None:
    """Many boards fall due for an edit at once, as in a wave of reminders. Meanwhile some tables make three moves."""
    print(f"Past the request limit: {backlog} edits fall due at once, and play goes on")
    discord, parties = rig.discord, [await Party.at(rig, idle.popleft()) for _ in ARTS]
    waiting = [await Party.at(rig, idle.pop()) for _ in range(backlog)]
    before, limited = discord.counted.total(), discord.limited
    with service(rig.stock.path, "rw") as tables:
        due = tables.clock() + backlog / 100  # by when all are written, so that one sweep finds them
        for party in waiting:
            async with tables.edit(party.table.id) as edit:
                edit.owe_edit()
                edit.table.post.delays[outbox.EDIT] = Delay(0, due)

    async def sent(share: float) -> float:
        await until(lambda: discord.counted.total() >= before + share * backlog, 60 + backlog / 10)
        return monotonic()

    # The first second's requests go out in a burst, so the rate is taken after it.
    began, nearly_all, moves = await sent(0.25), asyncio.create_task(sent(0.95)), 0
    discord.acknowledgements.clear()
    discord.answers.clear()
    for _ in range(3):
        moves += len(await asyncio.gather(*(party.move(wait=False) for party in parties if party.playing)))
    rate = 0.7 * backlog / (await nearly_all - began)
    await rig.delivered(120)
    near = rate >= 0.8 * REQUESTS_A_SECOND  # any lower, and it was the CPU that bound
    figures.judge("counted requests a second", f"{rate:.1f}", f"about {REQUESTS_A_SECOND}", near)
    figures.note("requests refused with 429", discord.limited - limited)
    boards = sum(party.new_boards for party in parties)
    figures.note(f"boards posted for {moves} moves", boards)  # they go ahead of the edits, so few become stale
    figures.none("channels not on their current board", sum([not await party.shows_its_board() for party in parties]))
    figures.acknowledgements(discord.acknowledgements)
    slow = percentile(discord.answers, 90)
    figures.judge("90% of panels within", f"{slow * 1e3:.0f} ms", "1000 ms", slow <= 1)


async def run(
    figures: Figures, folder: Path, tables: int, rate: float, seconds: int, variety: int, backlog: int, backup: bool
) -> None:
    games = await originals(folder / "originals.db", variety)
    stored = await stock(folder / "acreage.db", games, tables, 10 * tables, servers=tables // 10)
    print(
        f"{tables} open and {10 * tables} finished tables in {len(stored.guilds)} servers,"
        f" {stored.path.stat().st_size / 1e9:.2f} GB, copied from {len(games.open)} games of {', '.join(ARTS)}"
    )
    async with rigged(stored, seconds=600 + 2 * seconds + backlog / 10, hurry=False, backups=backup) as rig:
        await rig.start()
        idle = deque(stored.open)
        await one_by_one(figures, rig, idle, variety)
        sustained = await steady(figures, rig, idle, rate, seconds)
        if sustained < rate:
            print(f"{rate:.1f} a second is not sustained: {sustained:.1f} is, flat out. Now with a fifth to spare.")
            await steady(figures, rig, idle, max(1, 0.8 * sustained), max(4, seconds / 2))
        await past_the_limit(figures, rig, idle, min(backlog, len(idle) - 2 * len(ARTS)))
        await by_dm(figures, rig, idle)
    figures.errors(rig.errors)


def main(
    tables: Annotated[int, typer.Option(min=300, max=50_000, help="Open ones; ten times as many are over.")] = 10_000,
    rate: Annotated[float, typer.Option(min=1, max=100, help="Moves offered a second.")] = 20,
    seconds: Annotated[int, typer.Option(min=4, max=3600)] = 120,
    variety: Annotated[int, typer.Option(min=1, max=30, help="Games of each kind that are really played.")] = 12,
    backlog: Annotated[int, typer.Option(min=200, max=5000, help="Edits that fall due at once.")] = 600,
    backup: Annotated[bool, typer.Option(help="Let the scheduled backup begin with the bot.")] = False,
) -> None:
    """Offer the bot whole moves at a steady rate."""
    measure(run, tables, rate, seconds, variety, backlog, backup)


if __name__ == "__main__":
    typer.run(main)
