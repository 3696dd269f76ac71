"""Every request that counts against Discord's limit: a queue for each channel or DM, and one throttle over them all."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar

import discord
from cachetools import TLRUCache

from bot.chat import platform
from bot.chat.message import Message
from bot.chat.throttle import Throttle, Urgency
from bot.faults import log
from bot.store.model import Board
from bot.tables.refusal import Refusal, Why
from bot.tables.service import Tables

T = TypeVar("T")

SLOTS = 8
"""Sends of one urgency that may be getting ready at once. The rest have loaded and drawn nothing, so cost no memory."""
_EVERYTHING = "everything"


class Outlet:
    """What all sends share."""

    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self.client = client
        self.tables = tables
        self.throttle = Throttle()
        self.slots = {urgency: asyncio.Semaphore(SLOTS) for urgency in Urgency}
        self.closed_until = TLRUCache[Hashable, float](10_000, lambda _, until, __: until, tables.clock)
        """The queues that Discord has told to wait."""

    @asynccontextmanager
    async def sender(self, urgency: Urgency) -> AsyncIterator["Sender"]:
        """A slot in which to read and draw. The first request gives it up, so a send that waits holds none."""
        await self.slots[urgency].acquire()
        sender = Sender(self, urgency)
        try:
            yield sender
        finally:
            sender.give_up_slot()

    def in_outage(self, guild_id: int) -> bool:
        """While a server is down, no refusal from it is final."""
        guild = self.client.get_guild(guild_id)
        return guild is not None and guild.unavailable

    async def is_member(self, guild_id: int, user_id: int) -> bool | None:
        """The service's ``MemberLookup``, for someone who is waiting for an answer."""
        try:
            async with self.sender(Urgency.ASKED) as sender:
                return await sender.is_member(guild_id, user_id)
        except platform.SEND_ERRORS as error:
            log.warning("Discord did not say who is in a server: %s", type(error).__name__)
            raise Refusal(Why.SERVER_SILENT) from None


class Sender:
    """Makes requests of one urgency. Each raises one of ``platform.SEND_ERRORS``.

    None is ever given a time limit: cancelling discord.py while it waits out a global 429 would stop every later one.
    """

    def __init__(self, outlet: Outlet, urgency: Urgency) -> None:
        self._outlet = outlet
        self._client = outlet.client
        self._urgency = urgency
        self._has_slot = True

    def give_up_slot(self) -> None:
        if self._has_slot:
            self._has_slot = False
            self._outlet.slots[self._urgency].release()

    async def request(self, make: Callable[[], Awaitable[T]], queue: Hashable = None) -> T:
        """Nothing is asked while Discord has told this queue, or the whole bot, to wait."""
        outlet = self._outlet
        self._require_open(queue)
        await outlet.throttle.wait(self._urgency)
        self.give_up_slot()
        self._require_open(_EVERYTHING)
        try:
            return await make()
        except platform.SEND_ERRORS as error:
            closed = _EVERYTHING if platform.is_ban(error) else queue
            if closed and (seconds := platform.told_to_wait(error)):
                outlet.closed_until[closed] = outlet.tables.clock() + seconds
            raise

    def _require_open(self, queue: Hashable) -> None:
        if until := self._outlet.closed_until.get(queue):
            raise discord.RateLimited(until - self._outlet.tables.clock())

    async def _in_queue(self, queue: Hashable, make: Callable[[], Awaitable[T]]) -> T:
        lock = self._outlet.tables.lock(queue)
        if lock.locked():
            self.give_up_slot()
        async with lock:
            return await self.request(make, queue)

    async def post(self, channel_id: int, message: Message, nonce: str, *, dm: bool = False) -> discord.Message:
        """For a few minutes, Discord answers a repeat of a nonce with the first message instead of posting again."""
        channel = self._client.get_partial_messageable(channel_id)

        async def send(shown: Message) -> discord.Message:
            return await self._in_queue(("post", channel_id), partial(channel.send, **shown.to_send(), nonce=nonce))

        try:
            return await send(message)
        except discord.HTTPException as error:
            if message.upload is None or not platform.may_be_the_upload(error, dm=dm):
                raise
            log.warning("Discord refused an upload with code %d, so its message goes without it.", error.code)
            return await send(message.without_upload())

    async def change(self, board: Board, message: Message | None, *, keep_picture: bool = False) -> None:
        """Edit a posted message, or with None delete it. Old messages have a tight limit, so they queue apart."""
        posted = self._client.get_partial_messageable(board.channel_id).get_partial_message(board.message_id)
        queue = ("edit", board.channel_id, self._urgency)
        if message is None:
            await self._in_queue(queue, posted.delete)
        else:
            await self._in_queue(queue, partial(posted.edit, **message.to_edit(keep_picture=keep_picture)))

    async def open_dm(self, user_id: int) -> int:
        return (await self.request(partial(self._client.create_dm, discord.Object(user_id)))).id

    async def is_member(self, guild_id: int, user_id: int) -> bool | None:
        """None if the bot may not ask, as when it has been removed from the server."""
        try:
            await self.request(partial(self._client.http.get_member, guild_id, user_id))
        except (discord.NotFound, discord.Forbidden) as error:
            if self._outlet.in_outage(guild_id):
                raise TimeoutError from None
            return False if error.code == platform.UNKNOWN_MEMBER else None
        return True
