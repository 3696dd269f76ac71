"""Killing the bot at random moments while people play, and checking what it kept."""

import asyncio
import sqlite3
from collections import Counter, defaultdict
from contextlib import aclosing, closing
from itertools import cycle
from random import Random

from tests.standin import audit
from tests.standin.moderated_party import ModeratedParty
from tests.standin.page_party import PageParty
from tests.standin.party import PATIENCE, Party

LONGEST_PLAY = 1.0
"""The most seconds of play, after a restart's first whole move, before a kill."""
FIRST_REACH = 0.04
"""A commit is too brief to be hit often by chance, so every other kill falls within some reach of a Confirm."""
REACH_STEP = 1.5
"""The reach grows by this when a kill comes before the commit, and otherwise shrinks. So it suits any machine."""


def is_intact(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as connection:
        sound = connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return sound and not connection.execute("PRAGMA foreign_key_check").fetchall()


class Crashes:
    """Moves in the chat. Whoever gets no answer taps again after the restart, so what could be doubled would be."""

    AIMS = ("chat",)
    """The kinds of Confirm that kills are aimed at, in turn."""

    def __init__(self, rig, seed):
        self.rig, self._rng = rig, Random(seed)
        self.seen = Counter()
        """Kills, moves, and the kills that fell in a "confirm" or with a "delivery" owed."""
        self.pressed, self.cut_short, self.stored = Counter(), Counter(), Counter()
        """By kind: Confirms, the kills that left one unanswered, and those of them that came after its commit."""
        self.faults = Counter()
        """Each broken promise, by the number of times that a check found it."""
        self.parties, self._moving, self._recent = [], set(), set()
        self._unused = iter(rig.stock.open)
        self._moved, self._confirming = asyncio.Event(), defaultdict(asyncio.Event)
        self._reach = dict.fromkeys(self.AIMS, FIRST_REACH)
        self._going = True

    async def run(self, kills, at_once, progress=lambda: None):
        """So many kills, or more if none of those has interrupted a tap."""
        await self.rig.start()
        aims = cycle(self.AIMS)
        async with asyncio.TaskGroup() as group:
            for part in self._parts(at_once):
                group.create_task(part)
            while (number := self.seen["kills"]) < kills or not self.rig.interrupted:
                await self._after(self._moved, LONGEST_PLAY)
                if aim := number % 2 and next(aims):
                    await self._after(self._confirming[aim], self._reach[aim])
                await self._crash(aim)
                progress()
            self._going = False
        await self._check(self.parties)

    def _parts(self, at_once):
        return [self._in_chat() for _ in range(at_once)]

    async def _after(self, event, longest):
        event.clear()
        await asyncio.wait_for(event.wait(), PATIENCE)
        await asyncio.sleep(self._rng.uniform(0, longest))

    async def _sit_down(self, table_ids, people=Party):
        """One party after another, until the last kill is over."""
        while self._going and (table_id := next(table_ids, None)):
            party = await people.at(self.rig, table_id)
            party.on_confirm = lambda party=party: self._confirms(party)
            self.parties.append(party)
            yield party

    def _confirms(self, party):
        self._recent.add(party)
        self.pressed[party.kind] += 1
        self._confirming[party.kind].set()

    async def _move(self, party):
        self._moving.add(party)
        await party.move()
        self._moving.remove(party)
        self.seen["moves"] += 1
        self._moved.set()

    async def _play_out(self, party):
        while self._going and party.playing:
            await self._move(party)

    async def _in_chat(self):
        async for party in self._sit_down(self._unused):
            await self._play_out(party)

    async def _crash(self, aim):
        await self.rig.kill()
        waiting = [party for party in self._recent if party.unanswered]
        stored = {party.kind for party in waiting if await party.stored_moves() != party.confirmed}
        self.cut_short.update({party.kind for party in waiting})
        self.stored.update(stored)
        if aim:
            too_early = aim not in stored and any(party.kind == aim for party in waiting)
            self._reach[aim] *= REACH_STEP if too_early else 1 / REACH_STEP
        self.seen["kills"] += 1
        self.seen["confirm"] += bool(waiting)
        self.seen["delivery"] += any([(await self.rig.table(party.table.id)).post.behind for party in self._recent])
        await self.rig.start()
        await self._check(self._recent | self._moving)
        self._recent = {party for party in self._recent if party.unanswered}
        self.rig.may_tap.set()

    async def _check(self, parties):
        await self.rig.delivered(PATIENCE)
        self.faults["failed integrity checks"] += not is_intact(self.rig.stock.path)
        self.faults["tables with a move lost or doubled"] += sum([not await it.has_its_moves() for it in parties])
        self.faults["channels not on their current board"] += sum([not await it.shows_its_board() for it in parties])


class DraftParty(Party):
    kind = "draft"

    async def is_drafting(self):
        game, state = await self.position()
        return game.view(state, None).phase == "packs"


class MixedCrashes(Crashes):
    """Also card drafts, moves on the page, rated games that finish, and rewinds of running and of finished games.

    The bot has to serve its page. It takes the ids of tables in mid-play, in a draft and near a rated game's end.
    """

    AIMS = ("finish", "reopen", "rewind", "page", "draft", "chat")
    REWINDS_A_TABLE = 3

    def __init__(self, rig, seed, midway, drafts, endings):
        super().__init__(rig, seed)
        self._unused, self._drafts, self._endings = iter(midway), iter(drafts), iter(endings)
        self._finished, self._has_finished = [], asyncio.Event()

    def _parts(self, at_once):
        further = self._draft(), self._on_page(), self._rewind(), self._finish(), self._reopen()
        return [*super()._parts(at_once), *further]

    async def _draft(self):
        async for party in self._sit_down(self._drafts, DraftParty):
            while self._going and await party.is_drafting():
                await self._move(party)

    async def _on_page(self):
        async for party in self._sit_down(self._unused, PageParty):
            async with aclosing(party):
                await self._play_out(party)

    async def _rewind(self):
        async for party in self._sit_down(self._unused, ModeratedParty):
            for _ in range(self.REWINDS_A_TABLE):
                if self._going and party.playing:
                    await party.rewind()
                    await self._move(party)

    async def _finish(self):
        async for party in self._sit_down(self._endings, ModeratedParty):
            await self._play_out(party)
            self._finished.append(party)
            self._has_finished.set()
        self._has_finished.set()

    async def _reopen(self):
        """Any of the finished games, so that often there are later ones to rate again."""
        await self._has_finished.wait()
        while self._going and self._finished:
            party = self._rng.choice(self._finished)
            await party.rewind()
            await self._play_out(party)

    async def _check(self, parties):
        await super()._check(parties)
        halves = [not await party.rewound_wholly() for party in parties if isinstance(party, ModeratedParty)]
        self.faults["tables half rewound or half finished"] += sum(halves)
        (guild_id,) = self.rig.stock.guilds
        with self.rig.reading() as tables:
            self.faults["results or counts of games that are out"] += await audit.miscounted(tables.db, guild_id)
            self.faults["ratings that the results do not give"] += await audit.misrated(tables.db, guild_id)
