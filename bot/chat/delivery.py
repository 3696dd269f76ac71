"""Bringing a channel up to date with its table, one send at a time, each noted before the next."""

from functools import partial
from typing import Any

from bot.chat import board, notices, platform
from bot.chat.formatting import fitting, log_line
from bot.chat.host import Host
from bot.chat.message import Message, drawn
from bot.chat.platform import Failure
from bot.faults import log, log_fault
from bot.store import people
from bot.store import tables as sql
from bot.store.model import Attempt, Board, Table
from bot.tables import lifecycle, outbox
from bot.tables.refusal import Refusal
from bot.tables.tasks import TableTasks
from render.registry import find_art

AT_ONCE = 16
"""Tables being delivered together. The rest wait their turn, and then skip straight to their latest board."""


class Delivery(TableTasks):
    def __init__(self, host: Host) -> None:
        super().__init__("delivering to table", self._catch_up, AT_ONCE)
        self._host = host
        self._tables = host.tables

    async def retry_due(self) -> None:
        """Deliver what a restart or a failure left owing."""
        owed = await sql.to_deliver(self._tables.db, self._tables.clock())
        for table_id in owed:
            self.start(table_id, again=False)
        await self.finish(owed)

    async def _catch_up(self, table_id: int) -> bool:
        """Send all that is owed, and say whether that worked."""
        try:
            while await self._step(table_id):
                pass
        except platform.SEND_ERRORS as error:
            failure, cause = platform.classify(error), error
        except Refusal:
            raise
        except Exception as error:
            failure, cause = Failure.OUR_FAULT, error  # type: ignore[assignment]
        else:
            return True
        async with self._tables.edit(table_id) as edit:
            if failure is Failure.OUR_FAULT:
                log_fault(f"table {table_id}, after move {edit.table.moves}, delivering", cause)
            if failure is Failure.PASSING or not isinstance(cause, platform.SEND_ERRORS):
                log.warning("table %d: delivery will be tried again after %s", table_id, type(cause).__name__)
                outbox.failed(edit)
            else:
                log.warning("table %d is parked: %s", table_id, platform.parked_because(cause))
                await lifecycle.park(edit, platform.parked_because(cause))
        return False

    async def _step(self, table_id: int) -> bool:
        """Make the most urgent send; False once none is left. The lock is held only to read and to keep the books."""
        async with self._tables.edit(table_id) as edit:
            outbox.tidy(edit)
            table, post = edit.table, edit.table.post
            if post.held_until > edit.now:
                return False
            unsure = outbox.attempt(edit) if post.board_owed > post.board_sent else None
            view = None
            if post.notices or post.board_owed > post.board_sent or post.edit_owed > post.edit_sent:
                try:
                    view = edit.game.view(edit.state(), None)
                except Refusal:
                    view = None  # a lobby, or a game that will not load: its words still go out
        if unsure:
            await self._settle(table, unsure)
        elif post.board_owed > post.board_sent:
            await self._post(table, view)
        elif post.board and post.edit_owed > post.edit_sent:
            await self._edit(table, view, post.board)
        elif post.to_shrink:
            return await self._shrink(table, post.to_shrink[0])
        elif post.notices:
            await notices.send(self._host, table, view, post.notices[0])
        else:
            return False
        return True

    async def _lines(self, table: Table, after: int, through: int) -> list[str]:
        return [log_line(table, line) for line in await sql.lines(self._tables.db, table.id, None, after, through)]

    async def _away(self, table: Table) -> dict[int, float]:
        until = {
            seat: (await people.person(self._tables.db, table.user_at(seat))).away_until for seat in table.held_seats
        }
        return {seat: moment for seat, moment in until.items() if moment > self._tables.clock()}

    async def _settle(self, table: Table, attempt: Attempt) -> None:
        """Send a superseded board's lines under its nonce. If it did arrive, Discord answers with it instead."""
        after = table.post.lines_sent
        lines = await self._lines(table, after, attempt.through)
        if fitting(lines, platform.CONTENT) < len(lines):  # then it was lines that were on their way, not the board
            async with self._tables.edit(table.id) as edit:
                outbox.lines_sent(edit, after)
            return
        sent = await self._host.post(
            table.channel_id, Message("\n".join(lines) or "…"), f"t{table.id}v{attempt.version}"
        )
        arrived = [
            notice
            for notice in table.post.notices
            if notice.number <= attempt.notices_to and f"<@{table.members[notice.member].user_id}>" in sent.content
        ]
        async with self._tables.edit(table.id) as edit:
            outbox.board_sent(edit, attempt.version, Board(table.channel_id, sent.id, after, attempt.through))
            outbox.notices_sent(edit, [notice for notice in arrived if notice.kind in ("turn", "invite")])
            edit.owe_board()

    async def _post(self, table: Table, view: Any) -> None:
        after = table.post.lines_sent
        owed = await sql.lines(self._tables.db, table.id, None, after, table.lines)
        lines = [log_line(table, line) for line in owed]
        pings, away = await notices.pings(self._host, table, "turn", "invite"), await self._away(table)
        room = platform.CONTENT - len(board.board(table, view, [], pings.members, away).text) - 1
        if fitting(lines, room) < len(lines):  # too many for the board: the earliest go ahead of it
            count = fitting(lines, platform.CONTENT)
            through = owed[count - 1].number
            await self._host.send(table.channel_id, Message("\n".join(lines[:count])), f"t{table.id}l{through}")
            async with self._tables.edit(table.id) as edit:
                outbox.lines_sent(edit, through)
            return
        message = pings.onto(table, board.board(table, view, lines, pings.members, away))
        if view is not None:
            try:
                draw = partial(find_art(table.game).board, view, table.names)
                message.upload = await drawn(self._host.painter, draw, "board")
            except Exception as error:  # the game can go on without its picture
                log_fault(f"table {table.id}, after move {table.moves}, drawing", error)
        message_id = await self._host.send(table.channel_id, message, f"t{table.id}v{table.post.board_owed}")
        async with self._tables.edit(table.id) as edit:
            outbox.board_sent(
                edit, table.version, Board(table.channel_id, message_id, after, table.lines, pings.members)
            )
            outbox.notices_sent(edit, pings.notices)

    async def _edit(self, table: Table, view: Any, live: Board) -> None:
        lines, away = await self._lines(table, live.after, live.through), await self._away(table)
        message = board.board(table, view, lines, live.mentioned, away)
        try:
            await self._host.change(live, message, keep_picture=True)
        except platform.SEND_ERRORS as error:
            if platform.classify(error) is not Failure.MESSAGE_GONE:
                raise
            async with self._tables.edit(table.id) as edit:
                outbox.board_lost(edit, deleted=platform.is_deleted(error))
        else:
            async with self._tables.edit(table.id) as edit:
                outbox.board_edited(edit, table.version)

    async def _shrink(self, table: Table, old: Board) -> bool:
        """Leave an old board its log lines and nothing else. Says whether more is owed, which is seldom."""
        lines = await self._lines(table, old.after, old.through)
        try:
            await self._host.change(old, Message("\n".join(lines)) if lines else None)
        except platform.SEND_ERRORS as error:
            if platform.classify(error) is Failure.PASSING:
                raise
        async with self._tables.edit(table.id) as edit:
            outbox.shrunk(edit, old)
        return edit.table.post.behind
