"""Editing a table: lock it, load it, change it, and store all of the change or none."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from operator import attrgetter
from random import Random
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache, TTLCache

from bot.faults import log_fault
from bot.store import tables as sql
from bot.store.database import Database, Statement
from bot.store.model import Member, Table
from bot.tables import outbox, plans
from bot.tables.addresses import Addresses
from bot.tables.pace import LINK_LIFE, wake_at
from bot.tables.presence import Presence
from bot.tables.rate_limits import Limit, RateLimits
from bot.tables.refusal import Busy, Refusal, Why
from bot.tables.replays import Replay
from bot.tables.table_edit import TableEdit
from bot.tables.workers import Workers
from engine.values import Preview

MOST_OPEN_TABLES = 500
MOST_REMEMBERED = 48
MOST_OUTLOOKS = 24
MOST_TRUSTED = 4096
MOST_REPLAY_BYTES = 3 * 2**20
ANIMATIONS_AT_ONCE = 2


class Actor(NamedTuple):
    """Whoever is asking."""

    user_id: int
    name: str
    moderator: bool = False
    username: str = ""
    admin: bool = False
    """They may change the server's settings."""
    bot: bool = False

    def as_member(self, *, invited: bool = False) -> Member:
        """Raises Refusal for a bot."""
        if self.bot:
            raise Refusal(Why.NO_BOTS)
        return Member(self.user_id, self.name, invited=invited, username=self.username)


MemberLookup = Callable[[int, int], Awaitable[bool | None]]
"""Whether a server has this person as a member; None if the bot may not ask. Raises Refusal if there is no answer."""


async def _always_a_member(guild_id: int, user_id: int) -> bool:
    return True


@dataclass
class Tables:
    """The service's surroundings. The modules beside this one hold its rules, as functions of a :class:`TableEdit`."""

    db: Database
    clock: Callable[[], float]
    rng: Random
    components: Mapping[str, str]
    """Each game's data file, for tables that start from now on."""
    listeners: list[Callable[[Table], None]] = field(default_factory=list)
    """Each is told of a table after every commit that changed it, with no lock held. None may change it or wait."""
    access_listeners: list[Callable[[int | None, int | None], None]] = field(default_factory=list)
    """Each is told of a person, or else of a server, whose right to see tables may have changed."""
    addresses: Addresses | None = None
    """None if there is no map page."""
    is_member: MemberLookup = _always_a_member
    workers: Workers = field(default_factory=Workers)
    rate_limits: RateLimits = field(init=False)
    presence: Presence = field(init=False)
    states: LRUCache[Hashable, Any] = field(default_factory=lambda: LRUCache(MOST_REMEMBERED))
    previews: LRUCache[Hashable, Preview[Any]] = field(default_factory=lambda: LRUCache(MOST_REMEMBERED))
    """Both are keyed by the table and its stored state itself, so neither can be out of date."""
    outlooks: LRUCache[Hashable, plans.Outlook] = field(default_factory=lambda: LRUCache(MOST_OUTLOOKS))
    suggestions: LRUCache[Hashable, frozenset[str]] = field(default_factory=lambda: LRUCache(MOST_REMEMBERED))
    replays: LRUCache[Hashable, Replay] = field(default_factory=lambda: LRUCache(MOST_REPLAY_BYTES, attrgetter("size")))
    under_way: set[tuple[int, Limit]] = field(default_factory=set)
    """Who has a review or an animation in the making."""
    animating: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(ANIMATIONS_AT_ONCE))
    """Each animation holds its growing file."""
    recent_links: TTLCache[int, str] = field(init=False)
    """By person, a sign-in secret that has at least half its life left."""
    erasing: asyncio.Task[None] | None = None
    erase_after: float = 0
    """The background work of ``erasure``, and the time before which a fault keeps it from starting again."""
    trusted: LRUCache[tuple[int, int, int], float] = field(default_factory=lambda: LRUCache(MOST_TRUSTED))
    """Until when a person is taken to be in a table's server, by table, person and move."""
    _locks: WeakValueDictionary[Hashable, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    def __post_init__(self) -> None:
        self.rate_limits = RateLimits(self.clock)
        self.presence = Presence(self.clock)
        self.recent_links = TTLCache(MOST_TRUSTED, LINK_LIFE / 2, self.clock)

    def lock(self, key: Hashable) -> asyncio.Lock:
        """The lock for a resource. It exists only while someone holds it or waits for it."""
        return self._locks.setdefault(key, asyncio.Lock())

    async def create(self, table: Table) -> int:
        """Store a new lobby and give its id. Raises Busy."""
        if await sql.count_open(self.db, table.guild_id) >= MOST_OPEN_TABLES:
            raise Refusal(Why.TOO_MANY_TABLES, count=MOST_OPEN_TABLES)
        table.id = await self.write(*sql.insert(table, wake_at(table)))
        self._tell_listeners(table)
        return table.id

    @asynccontextmanager
    async def edit(self, table_id: int) -> AsyncIterator[TableEdit]:
        """A table, locked. What the block changes is committed at its end, unless it raises."""
        async with AsyncExitStack() as locks:
            await locks.enter_async_context(self.lock(table_id))
            if (found := await sql.with_state(self.db, table_id)) is None:
                raise Refusal(Why.NO_SUCH_TABLE)
            table, stored = found
            before, members, version = sql.body(table), sql.member_rows(table), table.version
            edit = TableEdit(self, table, stored, self.clock(), locks)
            yield edit
            outbox.tidy(table, edit.now)
            if members != sql.member_rows(table):
                edit.statements[:0] = sql.replace_members(table)
            if table.damaged and not version and not edit.statements:
                await self.write(sql.unschedule(table_id))  # neither a look nor the clock replaces a damaged body
                return
            if not edit.statements and before == sql.body(table):
                return
            await self.write(*sql.update(table, wake_at(table), outbox.deliver_at(table)), *edit.statements)
        self._tell_listeners(table)

    def _tell_listeners(self, table: Table) -> None:
        for listener in tuple(self.listeners):
            try:
                listener(table)
            except Exception as error:  # the change is stored, and the other listeners still have to hear of it
                log_fault(f"table {table.id}, telling a listener", error)

    def access_changed(self, *, user_id: int | None = None, guild_id: int | None = None) -> None:
        for listener in self.access_listeners:
            listener(user_id, guild_id)

    async def until(self, table_id: int, holds: Callable[[Table], bool], patience: float) -> Table | None:
        """The table once this holds of it; None if it still does not after so many seconds."""
        found: asyncio.Future[Table] = asyncio.get_running_loop().create_future()

        def hear(table: Table | None) -> None:
            if table and table.id == table_id and not found.done() and holds(table):
                found.set_result(table)

        self.listeners.append(hear)
        try:
            hear(await sql.by_id(self.db, table_id))
            await asyncio.wait([found], timeout=patience)
        finally:
            self.listeners.remove(hear)
        return found.result() if found.done() else None

    async def write(self, *statements: Statement) -> int:
        """One transaction. Raises Busy if it would put two tables in a channel."""
        try:
            return await self.db.write(*statements)
        except sqlite3.IntegrityError as error:
            if "tables.channel_id" in str(error):
                raise Busy(Why.CHANNEL_BUSY) from None
            raise
