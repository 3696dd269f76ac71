"""Sending what tables owe: a task for each lane that has something due, making one send at a time."""

from typing import Any

from bot.chat import board_posts, notices, platform
from bot.chat.host import Host
from bot.chat.platform import Failure
from bot.chat.sender import Sender
from bot.chat.throttle import Urgency
from bot.faults import log, log_fault
from bot.store import tables as sql
from bot.store.model import Table
from bot.tables import lifecycle, outbox, pings
from bot.tables.refusal import Refusal
from bot.tables.table_edit import TableEdit
from bot.tables.tasks import Tasks

_URGENCY = {outbox.EDIT: Urgency.EDIT, outbox.SHRINK: Urgency.SHRINK}


class Delivery(Tasks[tuple[int, str]]):
    """Noting a send is itself a change to the table, which starts whichever lanes are due next."""

    def __init__(self, host: Host) -> None:
        super().__init__("table {0[0]}, delivering", self._deliver)
        self._host = host
        self._tables = host.tables

    def table_changed(self, table: Table, *, again: bool = True) -> None:
        for lane in outbox.due(table, self._tables.clock()):
            self.start((table.id, lane), again=again)

    async def start_due(self) -> None:
        """Take up what a restart or a failure left owing."""
        for table in await sql.to_deliver(self._tables.db, self._tables.clock()):
            self.table_changed(table, again=False)

    async def _deliver(self, key: tuple[int, str]) -> None:
        table_id, lane = key
        if lane == outbox.SHRINK:  # an edit that began while the board was live would bring its buttons back
            await self.finish([(table_id, outbox.LOBBY), (table_id, outbox.EDIT)])
        async with self._host.outlet.sender(_URGENCY.get(lane, Urgency.PLAY)) as sender:
            async with self._tables.edit(table_id) as edit:
                outbox.tidy(edit.table, edit.now)
                await pings.withhold(edit)
                if lane not in outbox.due(edit.table, edit.now):
                    return
                unsure = outbox.attempt(edit.table) if lane == outbox.CHANNEL and edit.table.post.owes_board else None
            try:
                if unsure:
                    await board_posts.settle(self._host, sender, edit.table, unsure)
                else:
                    await self._send(sender, edit, lane)
            except Refusal:
                raise
            except Exception as error:
                await self._failed(edit.table, lane, error)

    async def _send(self, sender: Sender, read: TableEdit, lane: str) -> None:
        host, table = self._host, read.table
        if lane == outbox.CHANNEL and table.post.owes_board:
            await board_posts.post(host, sender, table, await _room_view(read))
        elif lane == outbox.CHANNEL:
            if notice := await notices.next_for_channel(host, table):
                await notices.send_to_channel(host, sender, table, await _room_view(read), notice)
        elif lane in (outbox.LOBBY, outbox.EDIT):
            await board_posts.refresh(host, sender, table, await _room_view(read))
        elif lane == outbox.SHRINK:
            await board_posts.shrink(host, sender, table)
        elif await notices.send_by_dm(host, sender, table, lane) == "refused":
            self.start((table.id, outbox.CHANNEL))

    async def _failed(self, table: Table, lane: str, error: Exception) -> None:
        failure = platform.classify(error)
        if failure is Failure.OUR_FAULT:
            log_fault(f"table {table.id}, after move {table.moves}, delivering", error)
        final = failure is not Failure.PASSING and isinstance(error, platform.SEND_ERRORS)
        async with self._tables.edit(table.id) as edit:
            if edit.table.channel_id != table.channel_id:
                return  # it has been resumed elsewhere since
            if final and not self._host.outlet.in_outage(table.guild_id):
                log.warning("table %d is parked: %s", table.id, platform.park_reason(error))
                await lifecycle.park(edit, platform.park_reason(error))
            else:
                log.warning("table %d: a send will be tried again after %s", table.id, type(error).__name__)
                outbox.failed(edit.table.post, lane, edit.now, platform.told_to_wait(error))


async def _room_view(read: TableEdit) -> Any:
    """None for a lobby, or a game that will not load: its words still go out."""
    try:
        return await read.view(None)
    except Refusal:
        return None
