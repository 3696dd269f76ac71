"""The one way in for a person, from any front end: which tables they may reach, and which one they mean."""

from collections.abc import AsyncIterator, Callable, Collection, Iterable
from contextlib import asynccontextmanager

from bot.store import tables as sql
from bot.store import upkeep
from bot.store.model import HOLDS_CHANNEL, ServerSettings, Status, Table
from bot.tables import drafts, membership, persons, seat_snapshot
from bot.tables.drafts import Stamp
from bot.tables.refusal import NotSeated, Refusal, Why
from bot.tables.seat_snapshot import SeatSnapshot
from bot.tables.service import Actor, Tables
from bot.tables.table_edit import TableEdit

Members = Callable[[Table], Iterable[int | None]]


class Caller:
    """A person, and the server and channel that they ask from. Without a server, as in a DM, they must prove theirs."""

    def __init__(
        self,
        tables: Tables,
        actor: Actor,
        guild_id: int | None = None,
        channel_id: int = 0,
        *,
        within: Collection[int | None] = (),
        checks_looks: bool = True,
    ) -> None:
        self.tables = tables
        self.actor = actor
        self.guild_id = guild_id
        self.channel_id = channel_id
        self._within = within
        """The channel and the category that theirs lies in."""
        self._proven: set[int] = set()
        """The servers that they have been found to be in. Once is enough for one command or click."""
        self._checks_looks = checks_looks
        """Without this only what they do needs that proof. An open page looks again after every move."""
        self.settings = ServerSettings()
        self.table: Table | None = None
        """The table last opened, whose people a refusal may name."""
        self.candidates: list[Table] = []
        """The games that their command could have meant."""
        self.assumed: Table | None = None
        """The one that it was taken to mean, if that has to be said."""
        self.awaits_board = False
        """They have made a table owe a board, and its channel was not behind already."""

    async def read_settings(self, has_role: Callable[[int], bool]) -> None:
        """Learn what this server's admins have chosen, which may make the caller a moderator."""
        if self.guild_id is not None:
            self.settings = await upkeep.settings(self.tables.db, self.guild_id)
            if self.settings.moderator_role and has_role(self.settings.moderator_role):
                self.actor = self.actor._replace(moderator=True)

    async def can_see(self, table: Table) -> bool:
        """Whether the caller can see a table's channel. A front end that knows other channels overrides this."""
        return table.channel_id == self.channel_id

    def require_admin(self) -> int:
        """The caller's server, if they may change its settings."""
        if self.guild_id is None or not self.actor.admin:
            raise Refusal(Why.NOT_AN_ADMIN)
        return self.guild_id

    async def change_settings(self, settings: ServerSettings) -> None:
        guild_id = self.require_admin()
        if settings.players_role == guild_id:  # the role that everyone has
            raise Refusal(Why.EVERYONE_IS_NO_ROLE)
        await self.tables.db.write(upkeep.put_settings(guild_id, settings))
        self.settings = settings
        self.tables.access_changed(guild_id=self.guild_id)

    def require_games_allowed(self) -> int:
        """The caller's server, if it allows games in their channel or in one that it lies within."""
        if self.guild_id is None:
            raise Refusal(Why.NEEDS_A_SERVER)
        allowed = self.settings.channels
        if allowed and {self.channel_id, *self._within}.isdisjoint(allowed):
            raise Refusal(Why.WRONG_CHANNEL, channels=allowed)
        return self.guild_id

    @asynccontextmanager
    async def edit(
        self, table_id: int, *, acting: bool = True, panel: Stamp | None = None, roll_call: Members | None = None
    ) -> AsyncIterator[TableEdit]:
        """The table, locked, if the caller is in its server. From outside it that takes a request, before the lock.

        Trying out a move on a ``panel`` needs none while its decision is open: they were there when it was sent.
        A ``roll_call`` first finds out which of those members have left the server. Whoever acts in a lobby finds
        that out of its opener, so that it passes on before anyone is told to ask them.
        """
        if (acting or roll_call or self.guild_id is None) and (table := await sql.by_id(self.tables.db, table_id)):
            self._require_reach(table)
            trying_out = not acting and (not self._checks_looks or (panel is not None and drafts.is_open(table, panel)))
            if self.guild_id is None and table.daily is None and not trying_out:
                await self._prove_membership(table, fresh=acting)
            if asked_about := roll_call or (membership.opener if acting else None):
                await membership.roll_call(self.tables, table, asked_about(table), asker=self.actor.user_id)
        async with self.tables.edit(table_id) as edit:
            self._require_reach(edit.table)
            self.table, behind = edit.table, edit.table.post.owes_board
            if self._checks_looks:  # a page looks by itself, so it says when its person is there
                watching = edit.table.started and edit.table.channel_id == self.channel_id
                self.tables.presence.note(self.actor.user_id, table_id, watching=watching)
            yield edit
            self.awaits_board |= edit.table.post.owes_board and not behind

    async def _prove_membership(self, table: Table, *, fresh: bool) -> None:
        if table.guild_id in self._proven:
            return
        if not await membership.in_server(self.tables, table, self.actor.user_id, fresh=fresh):
            raise NotSeated(Why.LEFT_THE_SERVER)
        if fresh:
            self._proven.add(table.guild_id)

    def _require_reach(self, table: Table) -> None:
        if table.daily is not None:
            if table.seat_of(self.actor.user_id) is None:
                raise NotSeated(Why.OTHERS_DAILY)
        elif self.guild_id not in (None, table.guild_id):
            raise Refusal(Why.OTHER_SERVER)

    async def look(self, table_id: int) -> Table:
        async with self.edit(table_id, acting=False) as edit:
            return edit.table

    async def own_side(self, table_id: int) -> SeatSnapshot:
        """All that the caller's panel may know."""
        async with self.edit(table_id, acting=False) as edit:
            edit.require(Status.PLAYING, Status.PAUSED)
            return await seat_snapshot.snapshot(edit, edit.seat(self.actor))

    async def local_table(self) -> Table | None:
        """The present table of the caller's channel, or else the last game that was dealt there."""
        return await sql.latest_in(self.tables.db, self.channel_id) if self.guild_id else None

    async def here(self, *, looking: bool = False) -> int:
        """The game that a command of play is about. If there are several ``candidates``, the one last open.

        With none lately open the caller is asked, unless they are only ``looking`` and their channel has a table.
        """
        user_id, local = self.actor.user_id, await self.local_table()
        mine = [table for table in await persons.turns(self.tables, user_id, None) if table.status is Status.PLAYING]
        held = [local] if local and local.status in HOLDS_CHANNEL else []
        if self.guild_id is None:
            found = [table for table in mine if table.seat_of(user_id) in table.due_seats] or mine
        else:
            playable = [table for table in held if table.started and table.seat_of(user_id) is not None]
            found = [*(held if looking else playable), *(table for table in mine if table.daily is not None)]
        if not found:
            if self.guild_id is None:
                raise Refusal(Why.WHICH_GAME)
            if local is None:
                raise Refusal(Why.NO_GAME_HERE)
            return local.id
        self.candidates = found
        chosen = self.tables.presence.last_opened(user_id, found)
        if chosen is None and len(found) > 1 and not (looking and held):
            raise Refusal(Why.SEVERAL_GAMES)
        chosen = chosen or found[0]
        if len(found) > 1 or (held and chosen is not local):
            self.assumed = chosen
        return chosen.id

    async def managed_table(self) -> int:
        """The table that a command about seats, settings or a table's life is for. It prefers any to a daily deal."""
        user_id, local = self.actor.user_id, await self.local_table()
        if local and local.status in HOLDS_CHANNEL:
            return local.id
        if self.guild_id is None:
            mine = await persons.turns(self.tables, user_id, None)
            shared = [table for table in mine if table.status is Status.PLAYING and table.daily is None]
            found = [table for table in shared if table.seat_of(user_id) in table.due_seats] or shared
            if len(found) > 1:
                raise Refusal(Why.WHICH_GAME)
            if found:
                return found[0].id
        return await self.here()
