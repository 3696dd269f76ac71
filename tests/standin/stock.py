"""Databases full of games: a few are played through the service, and the rest are copies of those."""

import sqlite3
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import msgspec

from bot.config import Config
from bot.store import tables as sql
from bot.store.database import prepare
from bot.store.model import Board, Table
from bot.tables import lobby, outbox, play
from bot.tables.presets import presets_of
from bot.tables.service import Actor, Tables
from engine.errors import BadInput
from engine.registry import find_game
from engine.values import Setup
from render.registry import ARTS
from tests.standin.payloads import name_of

PLAYERS = 2
PAIRS = 5
"""How many pairs of players a server has."""
_GUILDS, _CHANNELS, _USERS = 10**17, 2 * 10**17, 3 * 10**17
_MOST_STEPS = 1000
_CHANGES = {
    "table_id": "c.id",
    "guild_id": "c.guild_id",
    "channel_id": "c.channel_id",
    "user_id": "iif(o.user_id, o.user_id + c.shift, 0)",
    "sequence": "c.id",
    **{
        people: f"(SELECT json_group_array(value + c.shift) FROM json_each(o.{people}))"
        for people in ("holders", "players")
    },
}
"""What these columns hold in a copy. User 0 is a server as a whole."""


class Direct:
    """What the store's functions need of a ``Database``, on a plain connection that never waits for the disk."""

    def __init__(self, connection):
        self.connection = connection

    async def rows(self, statement, *values):
        return self.connection.execute(statement, values).fetchall()

    by_key = rows

    async def row(self, statement, *values):
        return next(iter(await self.rows(statement, *values)), None)

    async def write(self, *statements):
        with self.connection:
            ids = [self.connection.execute(*statement).lastrowid for statement in statements]
        return ids[0] or 0


@cache
def _components():
    return Config().read_components()


@contextmanager
def service(path, mode="ro"):
    """The service on a database that a bot may be using. Read-only, it leaves a crashed bot's files for the next."""
    with closing(sqlite3.connect(f"{path.as_uri()}?mode={mode}", uri=True)) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        yield Tables(Direct(connection), time.time, Random(0), _components())


@cache
def startable_presets(name):
    """The game's ways to play that this version can deal."""
    game, found = find_game(name), []
    for preset in presets_of(game):
        try:
            game.start(Setup(PLAYERS, game.resolve(preset.options), 0))
        except BadInput:
            continue
        found.append(preset)
    return found


def random_draft(game, state, seat, rng):
    draft = ()
    for _ in range(_MOST_STEPS):
        preview = game.preview(state, seat, draft)
        if draft and preview.complete:
            return draft
        draft = (*draft, rng.choice(preview.moves)) if preview.moves else ()
    raise AssertionError(f"random steps never completed a draft in {game.title}")


async def played(tables, name, options, seed, channel_id, commits=None):
    """A table after so many random commits, or with None finished, whose channel is up to date.

    Gives its id and the number of commits. The same seed plays the same game.
    """
    game, rng, tables.rng = find_game(name), Random(seed), Random(seed)
    opener, *others = (Actor(_USERS + seat, name_of(_USERS + seat)) for seat in range(PLAYERS))
    table_id = await tables.create(lobby.new_table(tables, game, _GUILDS, channel_id, opener, options))
    async with tables.edit(table_id) as edit:
        for other in others:
            lobby.join(edit, other)
        await lobby.start(edit, opener)
        made = 0
        while edit.table.due_seats and made != commits:
            seat = edit.table.due_seats[0]
            await play.commit(edit, seat, random_draft(game, edit.state(), seat, rng))
            made += 1
        outbox.board_sent(
            edit.table.post, edit.table.version, Board(channel_id, 1, edit.table.lines - 1, edit.table.lines)
        )
        outbox.notices_sent(edit.table.post, list(edit.table.post.notices))
    return table_id, made


@dataclass(frozen=True)
class Originals:
    """The games that are copied, the hosted games taking turns."""

    path: Path
    open: list[int]
    finished: list[int]


async def originals(path, variety):
    """For each game, ``variety`` finished tables and as many between a third and two thirds played."""
    prepare(path)
    found = Originals(path, [], [])
    with service(path, "rw") as tables:
        for seed, (number, name) in enumerate(product(range(variety), ARTS)):
            options = startable_presets(name)[number % len(startable_presets(name))].options
            finished, length = await played(tables, name, options, seed, 2 * seed)
            midway = round(length * Random(seed).uniform(1 / 3, 2 / 3))
            found.finished.append(finished)
            found.open.append((await played(tables, name, options, seed, 2 * seed + 1, midway))[0])
    return found


@dataclass(frozen=True)
class Stock:
    path: Path
    open: list[int]
    """The open tables' ids, the games taking turns."""
    guilds: dict[int, list[int]]
    """Each server's channels: a spare one, then those with an open table."""


async def stock(path, source, open_tables, finished=0, servers=1, home=(0, 0)):
    """A new database of copies. The first server has just the ``home`` numbers of open and finished tables, if given.

    Rows with a ``table_id`` are copied for each table, and others with a ``guild_id`` for each server's players.
    """
    prepare(path)
    with service(source.path) as tables:
        bodies = {number: sql.body(await sql.by_id(tables.db, number)) for number in source.open + source.finished}
    made = Stock(path, [], {_GUILDS + server: [_CHANNELS - 1 - server] for server in range(servers)})
    decode, copies = msgspec.json.Decoder(Table).decode, []
    for kinds, wanted, at_home in ((source.finished, finished, home[1]), (source.open, open_tables, home[0])):
        for index in range(wanted):
            turn, server = (index, 0) if index < at_home else divmod(index, servers - any(home))
            server += any(home) and index >= at_home
            shift = (server * PAIRS + turn % PAIRS) * PLAYERS
            original = kinds[index % len(kinds)]
            table = _moved(decode(bodies[original]), len(copies) + 1, _GUILDS + server, shift)
            copies.append((table.id, original, table.guild_id, table.channel_id, shift, sql.body(table)))
            if kinds is source.open:
                made.open.append(table.id)
                made.guilds[table.guild_id].append(table.channel_id)
    _copy(path, source.path, copies)
    return made


def _moved(table, table_id, guild_id, shift):
    table.id, table.guild_id = table_id, guild_id
    table.channel_id = table.post.board.channel_id = _CHANNELS + table_id
    for member in table.members:
        member.user_id += shift
        member.name = name_of(member.user_id)
    return table


def _copy(path, source, copies):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -200000")
        connection.execute("ATTACH ? AS source", (str(source),))
        connection.execute("CREATE TEMP TABLE c (id INTEGER PRIMARY KEY, original, guild_id, channel_id, shift, body)")
        connection.executemany("INSERT INTO c VALUES (?, ?, ?, ?, ?, ?)", copies)
        for (name,) in connection.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'").fetchall():
            columns = [column[1] for column in connection.execute(f"PRAGMA main.table_info({name})")]
            changes = _CHANGES | {"id": "c.id", "body": "c.body"} if name == "tables" else _CHANGES
            values = ", ".join(changes.get(column, f"o.{column}") for column in columns)
            if name == "tables" or "table_id" in columns:
                rows = f"c CROSS JOIN source.{name} o ON o.{'id' if name == 'tables' else 'table_id'} = c.original"
            elif "guild_id" in columns:
                rows = f"(SELECT DISTINCT guild_id, shift FROM c) c CROSS JOIN source.{name} o"
            else:
                continue
            connection.execute(f"INSERT OR IGNORE INTO main.{name} SELECT {values} FROM {rows}")
        connection.commit()
    prepare(path)
