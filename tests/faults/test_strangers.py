"""Nothing waits for a stranger. Each test's trouble outlasts it, so whatever waited for that would never come."""

import time

import pytest

from tests.standin import waiting
from tests.standin.party import Party
from tests.standin.rig import rigged, until
from tests.standin.stock import stock

FOR_EVER = 3600


@pytest.fixture
async def rig(tmp_path, games):
    """Twenty tables, each in a server of its own."""
    async with rigged(await stock(tmp_path / "acreage.db", games, 20, servers=20), seconds=200) as made:
        made.discord.traffic.limits_routes = True
        yield made


async def test_channels_that_hang_or_are_told_to_wait_hold_up_no_board_reminder_or_deadline_elsewhere(rig):
    reminded, overdue, *stuck = [await Party.at(rig, table_id) for table_id in rig.stock.open]
    traffic = rig.discord.traffic
    limited, hung = stuck[:2], stuck[2:]
    for party in limited:
        traffic.tell_to_wait("post", party.table.channel_id, FOR_EVER)
    for party in hung:
        traffic.hang(party.table.channel_id)
    await waiting.remind_at(rig, [party.table.id for party in stuck], 0)
    await rig.start()
    await until(lambda: len(traffic.refused) == len(limited) and len(traffic.hanging) == 2 * len(hung), 90)

    await waiting.remind_at(rig, [reminded.table.id], time.time())
    await waiting.run_out_at(rig, overdue.table.id, time.time())
    await until(lambda: waiting.reminders_in(rig, reminded.table.channel_id))
    assert "time is up" in (await until(lambda: overdue.boards))[0].body["content"]
    await reminded.move()
    await limited[0].move(wait=False)
    await until(lambda: "table 3: a send will be tried again" in rig.log)
    assert len(traffic.refused) == len(limited), "a channel that was told to wait was asked again"

    traffic.release_all()
    await until(lambda: all(waiting.reminders_in(rig, party.table.channel_id) for party in hung))
    assert [len(waiting.reminders_in(rig, party.table.channel_id)) for party in hung] == [1] * len(hung)
    assert not rig.errors


async def test_the_next_hand_goes_by_dm_though_old_boards_cannot_be_edited_and_then_though_the_channel_hangs(rig):
    party = await Party.at(rig, rig.stock.open[0], by_dm=True)
    await waiting.hands_by_dm(rig, party.table)
    for route in ("edit", "delete"):
        rig.discord.traffic.tell_to_wait(route, party.table.channel_id, FOR_EVER)
    await rig.start()
    await party.pass_the_turn()
    await until(lambda: rig.discord.traffic.refused)
    await party.pass_the_turn()
    await party.board_arrives()
    rig.discord.traffic.hang(party.table.channel_id)
    await party.pass_the_turn()
    await party.panel(party.table.due_seats[0])
    assert sum(len(rig.discord.channels[party.table.user_at(seat)]) for seat in party.table.held_seats) == 3
    assert len(rig.discord.traffic.refused) == 1
    assert not rig.errors


async def test_a_removal_during_a_reconnect_is_noticed_and_a_server_that_is_only_down_is_kept(rig):
    removed, down, kept = [await Party.at(rig, table_id) for table_id in rig.stock.open[:3]]
    await rig.start()
    await kept.move()
    gateway = rig.discord.gateway
    del gateway.guilds[removed.table.guild_id]
    gateway.down.add(down.table.guild_id)
    await gateway.end_session()

    async def parked():
        return (await rig.table(removed.table.id)).status == "parked"

    async def only_one_is_down():
        """A server whose details came late is down for a moment too."""
        return await waiting.servers_down(rig) == [down.table.guild_id]

    await until(parked, 60)
    await kept.move()
    assert (await rig.table(down.table.id)).status == "playing"
    await until(only_one_is_down)
    assert not rig.errors


async def test_a_ban_of_the_whole_address_stops_every_request_until_it_is_over(rig):
    banned, other = [await Party.at(rig, table_id) for table_id in rig.stock.open[:2]]
    await rig.start()
    rig.discord.faults["post"] = ["ban"]
    await banned.move(wait=False)
    await until(lambda: "table 1: a send will be tried again" in rig.log)
    await other.move(wait=False)
    await until(lambda: "table 2: a send will be tried again" in rig.log)
    assert rig.discord.counted["post"] == 1
