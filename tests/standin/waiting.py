"""Setting a stocked table's clocks, and finding what they brought."""

from bot.store import upkeep
from bot.tables import persons
from bot.tables.pace import DEADLINES
from tests.standin.rig import controls
from tests.standin.stock import service


async def remind_at(rig, table_ids, moment):
    """Have the first player who is due at each table reminded at this time."""
    with service(rig.stock.path, "rw") as tables:
        for table_id in table_ids:
            async with tables.edit(table_id) as edit:
                edit.table.seats[edit.table.due_seats[0]].wait.remind_at = moment
                rig.discord.plant(edit.table.channel_id, edit.table.post.board.message_id)


async def run_out_at(rig, table_id, moment):
    """Give a table a deadline that has had its warning, and ends at this time."""
    with service(rig.stock.path, "rw") as tables:
        async with tables.edit(table_id) as edit:
            edit.table.deadline, wait = DEADLINES[1], edit.table.seats[edit.table.due_seats[0]].wait
            wait.warned, wait.counted_to, wait.used = True, edit.now, DEADLINES[1] - (moment - edit.now)


async def hands_by_dm(rig, table):
    with service(rig.stock.path, "rw") as tables:
        for seat in table.held_seats:
            async with persons.edit(tables, table.user_at(seat)) as person:
                persons.choose(person, "dm", hands_by_dm=True)


async def outages(rig):
    with rig.reading() as tables:
        return await upkeep.outages(tables.db, 0)


def reminders_in(rig, channel_id):
    posts = rig.discord.channels[channel_id].values()
    return [posted for posted in posts if any(control.label == "Snooze" for control in controls(posted.body))]


async def servers_down(rig):
    with rig.reading() as tables:
        return list(await upkeep.server_outages(tables.db))
