"""Sending the reminders that have fallen due: all of one person's in one message, and everyone's side by side."""

from contextlib import suppress
from hashlib import blake2b

from bot.chat import notify, platform
from bot.chat.host import Host
from bot.chat.platform import Failure
from bot.chat.reminder_message import Owed, reminder_message
from bot.chat.sender import Sender
from bot.chat.throttle import Urgency
from bot.faults import log_fault
from bot.store import people
from bot.store import tables as sql
from bot.store.model import Person, Status
from bot.tables import clocks, lifecycle, membership
from bot.tables.hours import free_at
from bot.tables.pace import backoff
from bot.tables.tasks import Tasks

PATIENCE = 5
"""Seconds that a person's other games wait for a channel that does not answer, before they use their own."""


class Reminders:
    """A reminder's row is deleted only after it is sent, so a crash loses none.

    The game that has waited longest *leads*: the message goes to its channel, and carries the person's other games.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self._db = host.tables.db
        self.people = Tasks("reminding", self._remind)
        self.messages = Tasks("table {0[1]}, reminding", self._send_or_put_off)
        """By person and leading table."""

    def start(self, user_id: int) -> None:
        self.people.start(user_id)

    async def start_due(self) -> None:
        for user_id in await people.to_remind(self._db, self._host.tables.clock()):
            self.people.start(user_id, again=False)

    async def _remind(self, user_id: int) -> None:
        tried: set[int] = set()
        while any(row.table_id not in tried for row in await people.reminders(self._db, user_id)):
            async with self._host.outlet.sender(Urgency.LOOKUP) as sender:
                await clocks.wake_tables_of(self._host.tables, user_id)  # so that all that is due comes as one message
                person, owed = await people.person(self._db, user_id), await self._owed(user_id)
                due = [item.table for item in owed if item.reminder.due_at <= self._host.tables.clock()]
                if (lead := next((table for table in due if table.id not in tried), None)) is None:
                    return
                tried.add(lead.id)
                await self._check_servers(sender, user_id, owed)
            await self._host.let_board_go_first(lead.id)
            self.messages.start((user_id, lead.id))
            await self.messages.finish([(user_id, lead.id)], None if notify.place(person) == "dm" else PATIENCE)

    async def _owed(self, user_id: int, lead: int | None = None) -> list[Owed]:
        """The reminders that still hold and lead no other message, the longest wait first. Stale ones are dropped."""
        owed = []
        for reminder in await people.reminders(self._db, user_id):
            if reminder.table_id != lead and (user_id, reminder.table_id) in self.messages:
                continue
            table = await sql.by_id(self._db, reminder.table_id)
            seat = table.seat_of(user_id) if table and table.status is Status.PLAYING else None
            wait = table.seats[seat].wait if table and seat is not None else None
            if table and wait and wait.number == reminder.wait:
                owed.append(Owed(reminder, table, wait))
            else:
                await self._db.write(people.drop_reminder(reminder))
        return sorted(owed, key=lambda item: (item.table.id != lead, item.wait.since, item.table.id))

    async def _check_servers(self, sender: Sender, user_id: int, owed: list[Owed]) -> None:
        """Open the seats of someone who has left. A reminder holds nothing hidden, so it goes if that is not known."""
        for table in {item.table.guild_id: item.table for item in owed}.values():
            with suppress(*platform.SEND_ERRORS):
                await membership.in_server(self._host.tables, table, user_id, ask=sender.is_member)

    async def _send_or_put_off(self, key: tuple[int, int]) -> None:
        try:
            async with self._host.outlet.sender(Urgency.REMINDER) as sender:
                await self._send(sender, *key)
        except Exception as error:
            await self._put_off(*key, error)

    async def _put_off(self, user_id: int, lead: int, error: Exception) -> None:
        """Or give it up, if Discord would only refuse it again."""
        failure = platform.classify(error)
        if failure is Failure.OUR_FAULT:
            log_fault(f"table {lead}, reminding", error)
        hopeless = failure is Failure.OUR_FAULT and isinstance(error, platform.SEND_ERRORS)
        for row in await people.reminders(self._db, user_id):
            if row.table_id == lead:
                until = self._host.tables.clock() + (platform.told_to_wait(error) or backoff(row.attempts))
                await self._db.write(people.drop_reminder(row) if hopeless else people.delay_reminder(row, until))

    async def _send(self, sender: Sender, user_id: int, lead: int) -> None:
        person, owed = await people.person(self._db, user_id), await self._owed(user_id, lead)
        # Someone who wants no reminders has rows only so that their leaving the server is noticed.
        silenced = [item for item in owed if person.where == "off" or item.table.is_muted_by(user_id)]
        if unwanted := [item for item in silenced if not item.warns]:
            await self._drop(unwanted)
            owed = [item for item in owed if item not in unwanted]
        if not owed or owed[0].table.id != lead:
            return
        now = self._host.tables.clock()
        if (free := free_at(person, now)) > now:  # they have gone away, or to bed, since it fell due
            await self._db.write(*(people.delay_reminder(item.reminder, free) for item in owed))
            return
        if notify.place(person) == "dm":
            message = reminder_message(user_id, person, owed)
            if await notify.by_dm(self._host, sender, user_id, person, message, _nonce(owed)):
                await self._drop(owed)
                return
            person = await people.person(self._db, user_id)
        await self._in_channel(sender, user_id, person, owed)

    async def _in_channel(self, sender: Sender, user_id: int, person: Person, owed: list[Owed]) -> None:
        # A channel hears nothing of another server but a count. A warning has to be read, so it waits for its own.
        host, lead = self._host, owed[0].table
        named = [item for item in owed if item.table.guild_id == lead.guild_id]
        counted = [item for item in owed if item not in named and not item.warns]
        message = reminder_message(user_id, person, named, len(counted))
        try:
            await notify.in_channel(host, sender, lead.channel_id, user_id, person, message, _nonce(owed))
        except platform.SEND_ERRORS as error:
            if platform.classify(error) is not Failure.SHUT_OUT or host.outlet.in_outage(lead.guild_id):
                raise
            async with host.tables.edit(lead.id) as edit:
                if edit.table.channel_id == lead.channel_id:
                    await lifecycle.park(edit, platform.park_reason(error))
        else:
            await self._drop(named + counted)

    async def _drop(self, owed: list[Owed]) -> None:
        await self._db.write(*(people.drop_reminder(item.reminder) for item in owed))


def _nonce(owed: list[Owed]) -> str:
    """The lead's alone, as the games that it carries may differ when it is tried again."""
    reminder, _, wait = owed[0]
    facts = (reminder.user_id, reminder.table_id, wait.number, wait.reminders, wait.remind_at, wait.warned)
    return blake2b(repr(facts).encode(), digest_size=12).hexdigest()
