"""How promptly clicks are acknowledged while four strong computers think, against when none does.

Run ``python -m benchmarks.thinking``. Four tables each seat a person and as many computers as fit. Each person answers
at once, and a table whose game ends opens another. Meanwhile people at other tables open their panels at a steady rate.
"""

import asyncio
from itertools import count, cycle
from pathlib import Path
from time import monotonic
from typing import Annotated

import typer

from benchmarks.figures import Figures, measure, spread
from bot.store import tables as sql
from engine.computer import COMPUTERS
from engine.registry import find_game
from render.registry import ARTS
from tests.standin.party import Party
from tests.standin.rig import Rig, labelled, rigged, until
from tests.standin.stock import originals, service, stock

THINKERS = 4
CLICKS_A_SECOND = 8
SAMPLE = 0.1


async def deal(rig: Rig, name: str, user_id: int, guild_id: int, channel_id: int) -> Party:
    """Open a table as a person would, and fill it with strong computers."""
    await rig.slash(user_id, guild_id, channel_id, f"play {name}")
    with service(rig.stock.path) as tables:
        table_id = (await sql.holding(tables.db, channel_id)).id

    async def board() -> object:
        return (await rig.table(table_id)).post.board

    lobby = rig.discord.channels[channel_id][(await until(board)).message_id].body
    offer = await rig.press(user_id, guild_id, lobby, labelled(lobby, "Add computer"))
    for _ in range(find_game(name).players[-1] - 1):
        await rig.press(user_id, guild_id, offer, labelled(offer, "Strong"))
    started = await rig.press(user_id, guild_id, lobby, labelled(lobby, "Start"))
    assert "has started" in started["content"], started["content"]
    return await Party.at(rig, table_id)


async def take_turn(party: Party, user_id: int) -> bool:
    """Wait for the computers, and then move. False if the game ended first."""
    while party.playing:
        if (seat := party.table.seat_of(user_id)) in party.table.due_seats and not party.table.thinking_seats:
            await party.confirm(*await party.compose(seat))
            return True
        await asyncio.sleep(SAMPLE)
        party.table = await party.rig.table(party.table.id)
    return False


async def keep_playing(rig: Rig, name: str, guild_id: int, parties: dict[int, Party]) -> None:
    for user_id in count(guild_id * 10):  # a new person each game, as one may open only so many tables a minute
        party = parties[guild_id] = await deal(rig, name, user_id, guild_id, rig.stock.guilds[guild_id][0])
        while party.playing:
            await take_turn(party, user_id)


async def click(rig: Rig, seconds: float, parties: dict[int, Party]) -> tuple[list[float], list[float], float]:
    """Times to acknowledge and to answer, and the mean number of tables at which a computer was due."""
    rig.discord.acknowledgements.clear()
    rig.discord.answers.clear()
    others, began, due = cycle([await Party.at(rig, table_id) for table_id in rig.stock.open]), monotonic(), []
    async with asyncio.TaskGroup() as group:
        for number in range(round(seconds * CLICKS_A_SECOND)):
            await asyncio.sleep(began + number / CLICKS_A_SECOND - monotonic())
            other = next(others)
            group.create_task(other.panel(other.table.due_seats[0]))
            due.append(sum(bool(party.table.thinking_seats) for party in parties.values()))
    return [*rig.discord.acknowledgements], [*rig.discord.answers], sum(due) / len(due)


async def run(figures: Figures, folder: Path, seconds: int) -> None:
    names = [name for name in ARTS if name in COMPUTERS]
    if not names:
        print("No hosted game has a computer player, so nothing was measured.")
        figures.missed = True
        return
    stored = await stock(folder / "acreage.db", await originals(folder / "originals.db", 1), 12, servers=THINKERS)
    async with rigged(stored, seconds=300 + 2 * seconds, hurry=False) as rig:
        await rig.start()
        for table_id in stored.open[: len(ARTS)]:  # warms the sprites
            await (await Party.at(rig, table_id)).move()
        idle, idle_answers, _ = await click(rig, seconds / 3, {})
        parties: dict[int, Party] = {}
        async with asyncio.TaskGroup() as group:
            tables = zip(cycle(names), stored.guilds)
            playing = [group.create_task(keep_playing(rig, name, guild_id, parties)) for name, guild_id in tables]
            await until(lambda: len(parties) == THINKERS)
            busy, busy_answers, due = await click(rig, seconds, parties)
            megabytes = rig.bot.megabytes_with_workers()
            for task in playing:
                task.cancel()
    print(f"{CLICKS_A_SECOND} panels opened a second, with no computer")
    figures.note(f"acknowledging {len(idle)} clicks", spread(idle))
    figures.note("from click to panel", spread(idle_answers))
    print(f"The same for {seconds} s, with computers at {THINKERS} tables of {', '.join(names)}")
    figures.judge("tables with a computer due, on average", f"{due:.1f}", f"over {THINKERS - 1}", due > THINKERS - 1)
    figures.acknowledgements(busy)
    figures.note("from click to panel", spread(busy_answers))
    figures.note("memory at the end, with every worker", f"{megabytes:.0f} MB")
    figures.none("computers that fell back on the default move", rig.log.count("played the default"))
    figures.errors(rig.errors)


def main(seconds: Annotated[int, typer.Option(min=3, max=600)] = 60) -> None:
    """Click while computers think."""
    measure(run, seconds)


if __name__ == "__main__":
    typer.run(main)
