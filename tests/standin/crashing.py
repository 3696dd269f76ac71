"""Killing the bot at random moments while people play, and checking what it kept."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

from tests.standin.party import Party

LONGEST_PLAY = 1.0
"""The most seconds of play, after a restart's first whole move, before a kill."""
LONGEST_CONFIRM = 0.04
"""A commit is too brief to be hit often by chance, so every other kill falls within this of a press of Confirm."""


def is_intact(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        sound = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return sound and not connection.execute("PRAGMA foreign_key_check").fetchall()


class Crashes:
    """Whoever gets no answer taps again after the restart, so a move that could be doubled would be."""

    def __init__(self, rig, seed):
        self.rig, self._rng = rig, Random(seed)
        self.seen = Counter()
        """Kills, moves, and the kills that fell in a "confirm" or with a "delivery" owed."""
        self.faults = Counter()
        """Each broken promise, by the number of times that a check found it."""
        self.parties, self._recent = [], []
        self._unused = iter(rig.stock.open)
        self._moved, self._confirming = asyncio.Event(), asyncio.Event()
        self._going = True

    async def run(self, kills, at_once, progress=lambda: None):
        await self.rig.start()
        async with asyncio.TaskGroup() as group:
            for _ in range(at_once):
                group.create_task(self._play())
            for number in range(kills):
                await self._after(self._moved, LONGEST_PLAY)
                if number % 2:
                    await self._after(self._confirming, LONGEST_CONFIRM)
                await self._crash()
                progress()
            self._going = False
        await self._check(self.parties)

    async def _after(self, event, longest):
        event.clear()
        await asyncio.wait_for(event.wait(), 60)
        await asyncio.sleep(self._rng.uniform(0, longest))

    async def _play(self):
        for table_id in self._unused:
            party = await Party.at(self.rig, table_id)
            party.on_confirm = self._confirming.set
            self.parties.append(party)
            self._recent.append(party)
            while party.playing:
                if not self._going:
                    return
                await party.move()
                self.seen["moves"] += 1
                self._moved.set()

    async def _crash(self):
        await self.rig.kill()
        tables = [await self.rig.table(party.table.id) for party in self._recent]
        self.seen["kills"] += 1
        self.seen["confirm"] += any(party.in_doubt for party in self._recent)
        self.seen["delivery"] += any(table.post.behind for table in tables)
        await self.rig.start()
        await self._check(self._recent)
        self._recent = [party for party in self._recent if party.playing]
        self.rig.may_tap.set()

    async def _check(self, parties):
        await self.rig.delivered()
        self.faults["failed integrity checks"] += not is_intact(self.rig.stock.path)
        self.faults["tables with a move lost or doubled"] += sum([not await it.has_its_moves() for it in parties])
        self.faults["channels not on their current board"] += sum([not await it.shows_its_board() for it in parties])
