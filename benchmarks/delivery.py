"""Whether anything waits for a stranger, when Discord is slow or limits one channel.

Run ``python -m benchmarks.delivery``. The real process, with its real clock, talks to the stand-in, which keeps a limit
for each channel and answers after a delay. The first, second and fourth parts each compare the same sends with and
without the trouble, in one run. The delay comes after a request is counted, as if Discord were slow and not the line.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from time import monotonic
from typing import Annotated

import typer

from benchmarks.figures import Figures, measure, spread
from bot.app import TICK
from bot.store import upkeep
from bot.tables.pace import DAY
from tests.standin import waiting
from tests.standin.party import Party
from tests.standin.rig import Rig, rigged, until
from tests.standin.stock import PAIRS, Originals, originals, service, stock

BRISK, SLOW = (0.1, 0.1), (0.2, 2)
"""Seconds of latency."""
UNAFFECTED = 1.5
LEAST_RATE = 35


@asynccontextmanager
async def hosting(path: Path, games: Originals, tables: int, servers: int, seconds: float) -> AsyncIterator[Rig]:
    async with rigged(await stock(path, games, tables, servers=servers), seconds=seconds, hurry=False) as rig:
        rig.discord.traffic.latency, rig.discord.traffic.limits_routes = BRISK, True
        yield rig


def compare(figures: Figures, what: str, troubled: list[float], calm: list[float]) -> None:
    figures.note(f"{what}, without", spread(calm))
    figures.note(f"{what}, with", spread(troubled))
    ratio = max(troubled) / max(calm)
    figures.judge("worst with, over worst without", f"{ratio:.2f}", f"at most {UNAFFECTED}", ratio <= UNAFFECTED)


async def lateness(rig: Rig, parties: list[Party], seconds: float) -> list[float]:
    """Spread reminders and deadlines over a period, and give how late each reached its channel."""

    async def one(number: int, party: Party) -> float:
        due = began + 1 + number * (seconds - 1) / len(parties)
        if number % 2:
            await waiting.run_out_at(rig, party.table.id, time.time() + due - monotonic())
            return (await until(lambda: party.boards, seconds + 300))[0].at - due
        await waiting.remind_at(rig, [party.table.id], time.time() + due - monotonic())
        return (await until(lambda: waiting.reminders_in(rig, party.table.channel_id), seconds + 300))[0].at - due

    began = monotonic()
    return await asyncio.gather(*(one(number, party) for number, party in enumerate(parties)))


async def one_bad_channel(figures: Figures, path: Path, games: Originals, seconds: int) -> None:
    print(f"One channel answers 429, and another hangs, for {seconds} s. The clock ticks every {TICK} s")
    async with hosting(path, games, 42, 42, 400 + 2 * seconds) as rig:
        await rig.start()
        limited, hung, *others = [await Party.at(rig, table_id) for table_id in rig.stock.open]
        calm = await lateness(rig, others[:12], 3.3 * TICK)
        traffic = rig.discord.traffic
        for route in ("post", "edit"):
            traffic.tell_to_wait(route, limited.table.channel_id, seconds)
        asyncio.get_running_loop().call_later(seconds, traffic.hang(hung.table.channel_id).set)
        await waiting.remind_at(rig, [limited.table.id, hung.table.id], time.time())
        compare(figures, "others' lateness", await lateness(rig, others[12:], seconds), calm)
        for party in (limited, hung):
            await until(lambda party=party: waiting.reminders_in(rig, party.table.channel_id), 120)
        figures.note("429s that the limited channel gave", len(traffic.refused))
        figures.none("outages recorded", len(await waiting.outages(rig)))
    figures.errors(rig.errors)


async def board_times(parties: list[Party]) -> list[float]:
    times = []
    for party in parties:
        await party.move(wait=False)
        began = monotonic()
        await party.board_arrives()
        times.append(monotonic() - began)
    return times


async def many_waiting(figures: Figures, path: Path, games: Originals) -> None:
    print("16 channels are told to wait 60 s, and 16 more 25 s, which discord.py sleeps out")
    async with hosting(path, games, 50, 50, 400) as rig:
        await rig.start()
        parties = [await Party.at(rig, table_id) for table_id in rig.stock.open]
        await board_times(parties[:6])  # which fills the caches of sprites
        calm = await board_times(parties[6:12])
        ready = [(party, await party.compose(party.table.due_seats[0])) for party in parties[18:]]
        for number, (party, move) in enumerate(ready):
            rig.discord.traffic.tell_to_wait("post", party.table.channel_id, 60 if number % 2 else 25)
            await party.confirm(*move)
        await until(lambda: len(rig.discord.traffic.refused) >= len(ready))
        compare(figures, "Confirm to board", await board_times(parties[12:18]), calm)
    figures.errors(rig.errors)


async def after_three_days(figures: Figures, path: Path, games: Originals, people: int) -> None:
    print(f"A restart after three days, with {people} people due and {SLOW[0]} to {SLOW[1]} s of latency")
    async with hosting(path, games, people + 1, people // PAIRS + 1, 600 + people / 5) as rig:
        *due, live = rig.stock.open
        await waiting.remind_at(rig, due, time.time() - 2.5 * DAY)
        with service(path, "rw") as tables:
            await tables.db.write(upkeep.put_fact("heartbeat", repr(time.time() - 3 * DAY)))
        traffic, party = rig.discord.traffic, await Party.at(rig, live)
        traffic.latency = SLOW
        await rig.start()
        began = monotonic()
        await until(lambda: rig.discord.counted["post"] > people / 4, 600)
        (board,) = await board_times([party])
        await rig.delivered(300 + people / 5)
        requests = [request for request in traffic.taken if request.place != party.table.channel_id]
        reminders = [request.at for request in requests if request.route == "post"]
        first, last = reminders[0], reminders[-1]
        meanwhile = [request for request in requests if first <= request.at <= last]
        figures.note("first reminder, after connecting", f"{first - began:.1f} s")
        figures.note("last reminder", f"{last - began:.0f} s")
        rate = len(meanwhile) / (last - first)
        figures.judge("requests a second meanwhile", f"{rate:.1f}", f"at least {LEAST_RATE}", rate >= LEAST_RATE)
        edits = [request.at for request in requests if request.route == "edit"]
        early = sum(moment < last - 2 * SLOW[1] for moment in edits)  # the last reminders wait for two lookups each
        figures.judge("tidying edits ahead of reminders", f"{early} of {len(edits)}", "a tenth", early <= people / 10)
        figures.note("the median edit came after", f"{median(edits) - began:.0f} s")
        figures.judge("a live table's board meanwhile", f"{board:.1f} s", "within 1 s of latency", board <= SLOW[1] + 1)
        heard = Counter(request.place for request in requests if request.route == "post")
        figures.none("people not reminded exactly once", people - sum(times == 1 for times in heard.values()))
        figures.none("refused by a route's limit", len(traffic.refused))
        refused, sent = rig.discord.limited, len(traffic.taken)
        figures.judge("refused by the global limit", f"{refused} of {sent}", "under 1%", refused < sent / 100)
    figures.errors(rig.errors)


async def hand_times(parties: list[Party]) -> list[float]:
    """Move until the turn has passed twice at each table, and give the time from each such Confirm to its DM."""
    times = []
    for party in parties:
        for _ in range(2):
            await party.pass_the_turn()
            began = monotonic()
            hand = await party.panel(party.table.due_seats[0])
            assert int(hand["channel_id"]) != party.table.channel_id, "the hand did not come by DM"
            times.append(monotonic() - began)
    return times


async def old_boards_limited(figures: Figures, path: Path, games: Originals) -> None:
    print("Editing old boards is rate limited, at half the tables for 20 minutes and at the rest for 25 s")
    async with hosting(path, games, 15, 15, 400) as rig:
        await rig.start()
        parties = [await Party.at(rig, table_id, by_dm=True) for table_id in rig.stock.open]
        for party in parties:
            await waiting.hands_by_dm(rig, party.table)
        await hand_times(parties[:3])
        calm, troubled = await hand_times(parties[3:9]), []
        for number, party in enumerate(parties[9:]):
            for route in ("edit", "delete"):
                rig.discord.traffic.tell_to_wait(route, party.table.channel_id, 1200 if number % 2 else 25)
            troubled += await hand_times([party])
        compare(figures, "Confirm to the next hand", troubled, calm)
        figures.note("edits refused", len(rig.discord.traffic.refused))
    figures.errors(rig.errors)


async def run(figures: Figures, folder: Path, seconds: int, people: int) -> None:
    games = await originals(folder / "originals.db", 1)
    await one_bad_channel(figures, folder / "one.db", games, seconds)
    await many_waiting(figures, folder / "many.db", games)
    await after_three_days(figures, folder / "restart.db", games, people)
    await old_boards_limited(figures, folder / "edits.db", games)


def main(
    seconds: Annotated[int, typer.Option(min=10, max=280, help="How long the bad channels stay bad.")] = 140,
    people: Annotated[int, typer.Option(min=100, max=10_000, help="How many are due after the restart.")] = 2000,
) -> None:
    """Slow Discord down, limit some channels, and see who else is held up."""
    measure(run, seconds, people)


if __name__ == "__main__":
    typer.run(main)
